/*
 * Each loop drives a libmicrohttpd daemon of its own, because the library's threads either poll
 * every connection for every request or, with epoll, can abort at shutdown and sleep on ready
 * sockets.
 *
 * Only its loop touches a connection, so nothing here is locked. Sockets come through a pipe, and a
 * job that has ended sets a flag and announces it.
 *
 * A turn is one pass of the loop. It gives one chunk to each socket that is ready, and costs
 * nothing for the others.
 */
#include "server/loop.h"

#include "server/deadlines.h"
#include "server/handler.h"
#include "server/system.h"

#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

enum { EVENTS_A_TURN = 256, ARRIVALS_A_TURN = 256, CHECK_MILLISECONDS = 100 };

struct loop {
    struct service *service;
    pthread_t thread;
    struct MHD_Daemon *daemon;
    int arrivals[2]; /* a pipe */
    struct connection_set connections;
};

static void take_arrivals(struct loop *loop) {
    struct arrival arrivals[ARRIVALS_A_TURN];
    ssize_t size = read(loop->arrivals[0], arrivals, sizeof arrivals);
    for (ssize_t i = 0; i < size / (ssize_t)sizeof *arrivals; i++) {
        const struct arrival *arrival = &arrivals[i];
        struct sockaddr_in6 peer = {.sin6_family = AF_INET6, .sin6_addr = arrival->peer};
        MHD_add_connection(loop->daemon, arrival->socket, (struct sockaddr *)&peer, sizeof peer);
        /* The hand-over counted it. If libmicrohttpd took it, connection_new has done so too. */
        loop->service->open_connections--;
    }
}

static int milliseconds_to_wait(struct loop *loop) {
    MHD_UNSIGNED_LONG_LONG wanted;
    if (MHD_get_timeout(loop->daemon, &wanted) == MHD_YES && wanted < CHECK_MILLISECONDS)
        return (int)wanted;
    return loop->service->open_connections > 0 ? CHECK_MILLISECONDS : -1;
}

/* Returns whether the service has announced anything. */
static bool await_events(struct loop *loop) {
    bool has_news = false;
    struct epoll_event events[EVENTS_A_TURN];
    int count =
        epoll_wait(loop->connections.epoll, events, EVENTS_A_TURN, milliseconds_to_wait(loop));
    loop->connections.turn_due = system_now();
    for (int i = 0; i < count; i++) {
        void *source = events[i].data.ptr;
        if (source == loop->arrivals)
            take_arrivals(loop);
        else if (source == loop->service)
            has_news = true;
        else if (source)
            connection_on_event(source);
    }
    return has_news;
}

static void *run(void *context) {
    struct loop *loop = context;
    int64_t next_check = 0;
    for (bool has_ended = false; !has_ended;) {
        bool has_news = await_events(loop);
        int64_t now = system_now();
        if (has_news || now >= next_check)
            deadlines_check_work(&loop->connections, now);
        if (now >= next_check) {
            deadlines_check_clients(&loop->connections, now);
            next_check = now + CHECK_MILLISECONDS * INT64_C(1000);
        }
        MHD_run(loop->daemon);
        deadlines_make_room(&loop->connections, now);
        /* libmicrohttpd aborts if it is stopped while a connection is suspended. */
        has_ended = loop->service->is_stopping && list_is_empty(&loop->connections.working);
    }
    deadlines_cut_all(&loop->connections);
    return NULL;
}

/* libmicrohttpd 1.0's usual decoder empties a value with a stray %, so it would seem absent. */
static size_t unescape(void *unused, struct MHD_Connection *mhd, char *text) {
    (void)unused;
    (void)mhd;
    return MHD_http_unescape(text);
}

static struct MHD_Daemon *start_daemon(struct loop *loop) {
    /* Without MHD_USE_NO_THREAD_SAFETY, which 0.9.75 ignores, 1.0 reports new connections late. */
    enum { NO_THREAD_SAFETY = 1 << 19 };
    unsigned flags =
        MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME | NO_THREAD_SAFETY;
    /* clang-format off */
    return MHD_start_daemon(flags, 0, NULL, NULL, handler_step, NULL,
                            MHD_OPTION_NOTIFY_CONNECTION, connection_on_change, &loop->connections,
                            MHD_OPTION_URI_LOG_CALLBACK, connection_on_first_line, NULL,
                            MHD_OPTION_NOTIFY_COMPLETED, connection_on_completed, NULL,
                            MHD_OPTION_UNESCAPE_CALLBACK, unescape, NULL,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BUFFER_BYTES,
                            MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
                            MHD_OPTION_END);
    /* clang-format on */
}

/* A file with no source only wakes the loop. */
static bool watch_own_files(struct loop *loop) {
    struct connection_set *set = &loop->connections;
    int sockets = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    return connection_set_watch(set, sockets, EPOLLIN, NULL) &&
           connection_set_watch(set, loop->service->call_for_room, EPOLLIN | EPOLLET, NULL) &&
           connection_set_watch(set, loop->arrivals[0], EPOLLIN, loop->arrivals) &&
           connection_set_watch(set, loop->service->news, EPOLLIN | EPOLLET, loop->service);
}

struct loop *loop_start(struct service *service, size_t number) {
    struct loop *loop = malloc(sizeof *loop);
    if (!loop)
        system_fail_to_start();
    loop->service = service;
    loop->connections = (struct connection_set){service, number, epoll_create1(EPOLL_CLOEXEC)};
    list_init(&loop->connections.idle);
    list_init(&loop->connections.working);
    list_init(&loop->connections.busy);
    loop->daemon = start_daemon(loop);
    if (!loop->daemon || pipe2(loop->arrivals, O_CLOEXEC) != 0 || !watch_own_files(loop))
        system_fail_to_start();
    loop->thread = system_start_thread("network", run, loop);
    return loop;
}

void loop_hand_over(struct loop *loop, const struct arrival *arrival) {
    loop->service->open_connections++;
    if (write(loop->arrivals[1], arrival, sizeof *arrival) < 0) {
        close(arrival->socket);
        loop->service->open_connections--;
    }
}

void loop_join(struct loop *loop) {
    pthread_join(loop->thread, NULL);
    MHD_stop_daemon(loop->daemon);
    free(loop);
}
