/* Configure, start, wait for a signal, drain. */
#include "server/server.h"
#include "server/sockets.h"
#include "server/system.h"

#include <hanoi/hanoi.h>
#include <malloc.h>
#include <signal.h>
#include <stdlib.h>

enum { EXIT_BAD_SETTING = 2, LARGE_ALLOCATION_BYTES = 128 * 1024 };

/* Ends when the requests have, when the time is up, or at a second signal. */
static void drain(struct server *server, const sigset_t *signals, uint64_t seconds) {
    static const struct timespec pause = {.tv_nsec = 5000000};
    int64_t deadline = system_now() + (int64_t)seconds * MICROSECONDS_PER_SECOND;
    server_begin_drain(server);
    while (!server_is_idle(server) && system_now() < deadline)
        if (sigtimedwait(signals, NULL, &pause) > 0)
            break;
}

static int serve(const struct config *config) {
#ifdef M_MMAP_THRESHOLD
    /* Left to itself, glibc keeps freed uploads and tables, and the process outgrows its budget. */
    mallopt(M_MMAP_THRESHOLD, LARGE_ALLOCATION_BYTES);
#endif
    /* Blocked before there are threads, so that only this one sees them. */
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    signal(SIGPIPE, SIG_IGN);

    struct server *server = server_start(config);
    if (!server)
        return EXIT_FAILURE;
    int received;
    sigwait(&signals, &received);
    drain(server, &signals, config->drain);
    server_stop(server);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv) {
    struct config config;
    if (!config_read(&config, argc, argv))
        return EXIT_BAD_SETTING;
    switch (config.action) {
    case ACTION_HELP:
        config_print_help(stdout);
        return EXIT_SUCCESS;
    case ACTION_VERSION:
        puts("hanoi " HANOI_VERSION);
        return EXIT_SUCCESS;
    case ACTION_HEALTH_CHECK:
        return socket_check_health(&config) ? EXIT_SUCCESS : EXIT_FAILURE;
    default:
        return serve(&config);
    }
}
