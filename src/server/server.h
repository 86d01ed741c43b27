/* The HTTP server's life: start, drain, stop. */
#pragma once

#include "server/config.h"

struct server;

/* Says on standard error where it listens, or why it cannot. */
struct server *server_start(const struct config *config);

/* Refuses new connections, fails /readyz and stops searches. Other requests go on. */
void server_begin_drain(struct server *server);
bool server_is_idle(const struct server *server);

/* After server_begin_drain: cuts what is still running, and frees the server. */
void server_stop(struct server *server);
