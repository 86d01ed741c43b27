/* The listening sockets, the health check's, and what is done to a client's. */
#pragma once

#include "server/config.h"

/*
 * A socket that holds this much unsent takes no more, and asks for more only below half of it. By
 * default the kernel would hold megabytes for each client that does not read.
 */
enum { SOCKET_UNSENT_BYTES = 32 * 1024 };

/* Where these two fail, they say why and end the process with status 1. */
int socket_listen(const char *host, const char *port_flag, uint64_t port);
void socket_check_health(const struct config *config);

/* Says on standard error where it listens: "WHAT on http://HOST:PORT". */
void socket_announce(const char *what, int listener);

unsigned socket_local_port(int socket);

/*
 * Has epoll report anew that the client has closed its side. libmicrohttpd misses that where it
 * comes together with the last bytes.
 */
void socket_repeat_hang_up(int socket);

/* Reads and drops what the client has sent. False once it has hung up. */
bool socket_discard(int socket);

/* The time since the client last sent anything; or, if it has not, since it connected. */
int64_t socket_microseconds_silent(int socket);

/* What has been written, but not yet taken by the other side. */
uint64_t socket_bytes_waiting(int socket);

/* While a socket is corked, what is written to it waits, to go out together. */
void socket_cork(int socket, bool corked);

/*
 * HTTP/1.0 ends a body by closing, so a cut one would look whole. While a socket is armed, the
 * death of the process resets it instead; socket_reset does so at once.
 */
void socket_arm_reset(int socket, bool armed);
void socket_reset(int socket);
