#include "server/sockets.h"

#include "base/text.h"

#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

enum { HEALTH_CHECK_SECONDS = 3, DISCARD_BYTES = 256 * 1024 };

static void set_option(int socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

/* Opens a socket for each of the host's addresses until `use` succeeds with one. */
static int open_socket(const char *host, uint64_t port, bool (*use)(int, const struct addrinfo *),
                       const char **failure) {
    char bare_host[NI_MAXHOST];
    char service[NI_MAXSERV];
    snprintf(bare_host, sizeof bare_host, "%.*s", (int)strcspn(host + (host[0] == '['), "]"),
             host + (host[0] == '['));
    snprintf(service, sizeof service, "%u", (unsigned)port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int error = getaddrinfo(bare_host, service, &hints, &found);
    if (error != 0) {
        *failure = gai_strerror(error);
        return -1;
    }
    int opened = -1;
    for (struct addrinfo *address = found; address && opened < 0; address = address->ai_next) {
        opened = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
        if (opened >= 0 && use(opened, address))
            break;
        *failure = strerror(errno);
        if (opened >= 0)
            close(opened);
        opened = -1;
    }
    freeaddrinfo(found);
    return opened;
}

static bool listen_at(int socket, const struct addrinfo *address) {
    set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
    if (address->ai_family == AF_INET6)
        set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    /* Accepted sockets inherit this. */
    set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, SOCKET_UNSENT_BYTES);
    return fcntl(socket, F_SETFL, O_NONBLOCK) == 0 &&
           bind(socket, address->ai_addr, address->ai_addrlen) == 0 &&
           listen(socket, SOMAXCONN) == 0;
}

void socket_announce(const char *what, int listener) {
    struct sockaddr_storage storage = {0};
    socklen_t size = sizeof storage;
    char host[NI_MAXHOST] = "";
    char port[NI_MAXSERV] = "";
    if (getsockname(listener, (struct sockaddr *)&storage, &size) == 0)
        getnameinfo((struct sockaddr *)&storage, size, host, sizeof host, port, sizeof port,
                    NI_NUMERICHOST | NI_NUMERICSERV);
    fprintf(stderr, strchr(host, ':') ? "%s on http://[%s]:%s\n" : "%s on http://%s:%s\n", what,
            host, port);
}

unsigned socket_local_port(int socket) {
    /* An IPv4 address has its port in the same place. */
    struct sockaddr_in6 address = {0};
    getsockname(socket, (struct sockaddr *)&address, &(socklen_t){sizeof address});
    return ntohs(address.sin6_port);
}

static bool is_every_address(const char *host) {
    return strcmp(host, "::") == 0 || strcmp(host, "[::]") == 0 || strcmp(host, "0.0.0.0") == 0;
}

int socket_listen(const char *host, const char *port_flag, uint64_t port) {
    const char *failure = "";
    int listener = open_socket(host, port, listen_at, &failure);
    /* The kernel may have no IPv6. */
    if (listener < 0 && is_every_address(host) && errno != EADDRINUSE)
        listener = open_socket("0.0.0.0", port, listen_at, &failure);
    if (listener < 0)
        errx(EXIT_FAILURE, "cannot listen on --host %s %s %u: %s", excerpt_of(span_of(host)).text,
             port_flag, (unsigned)port, failure);
    return listener;
}

static bool connect_to(int socket, const struct addrinfo *address) {
    struct timeval patience = {.tv_sec = HEALTH_CHECK_SECONDS};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

void socket_check_health(const struct config *config) {
    static const char request[] = "GET /healthz HTTP/1.0\r\n\r\n";
    const char *host = is_every_address(config->host) ? "127.0.0.1" : config->host;
    const char *failure = "/healthz did not answer with 200";
    char status[sizeof "HTTP/1.1 200"] = "";
    int server = open_socket(host, config->port, connect_to, &failure);
    if (server >= 0 && send(server, request, strlen(request), MSG_NOSIGNAL) > 0)
        recv(server, status, sizeof status - 1, MSG_WAITALL);
    if (strcmp(status, "HTTP/1.1 200") != 0 && strcmp(status, "HTTP/1.0 200") != 0)
        errx(EXIT_FAILURE, "no healthy server at %s port %u: %s", host, (unsigned)config->port,
             failure);
}

void socket_repeat_hang_up(int socket) {
    shutdown(socket, SHUT_RD);
}

bool socket_discard(int socket) {
    /* With MSG_TRUNC, TCP drops the bytes without copying them. */
    char unused[DISCARD_BYTES];
    ssize_t size = recv(socket, unused, sizeof unused, MSG_TRUNC);
    return size > 0 || (size < 0 && errno == EAGAIN);
}

int64_t socket_microseconds_silent(int socket) {
    struct tcp_info info = {0};
    getsockopt(socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info});
    return info.tcpi_last_data_recv * INT64_C(1000);
}

uint64_t socket_bytes_waiting(int socket) {
    int bytes = 0;
    ioctl(socket, TIOCOUTQ, &bytes);
    return (uint64_t)bytes;
}

void socket_cork(int socket, bool corked) {
    set_option(socket, IPPROTO_TCP, TCP_CORK, corked);
}

void socket_arm_reset(int socket, bool armed) {
    struct linger linger = {.l_onoff = armed, .l_linger = 0};
    setsockopt(socket, SOL_SOCKET, SO_LINGER, &linger, sizeof linger);
}

/* Being armed is not enough: libmicrohttpd shuts a socket down in good order before closing. */
void socket_reset(int socket) {
    struct sockaddr nowhere = {.sa_family = AF_UNSPEC};
    if (connect(socket, &nowhere, sizeof nowhere) != 0)
        socket_arm_reset(socket, true);
}
