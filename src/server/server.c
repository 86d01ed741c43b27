/*
 * The main thread. It accepts connections, and gives the loops one each in turn. So they spread
 * evenly, and a loop that is busy with streams keeps no one waiting in the kernel's queue.
 *
 * There are never more than --max-connections. For each that comes near that limit another is
 * closed, so the limit is met only for a moment, and a health probe always gets in.
 */
#include "server/server.h"

#include "server/address.h"
#include "server/loop.h"
#include "server/sockets.h"
#include "server/system.h"

#include <err.h>
#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum {
    OWN_FILES = 16,
    FILES_A_LOOP = 6,
    PAUSE_MILLISECONDS = 1,
    TRIM_MILLISECONDS = 1000,
    DRAIN_CHECK_MILLISECONDS = 5,
};

static void fit_to_open_files(struct config *config) {
    uint64_t own_files = OWN_FILES + FILES_A_LOOP * config->threads;
    uint64_t files = system_allow_open_files();
    if (files < own_files + CONFIG_FEWEST_CONNECTIONS)
        errx(EXIT_FAILURE,
             "the limit on open files, %" PRIu64 ", is too low; raise it with ulimit -n", files);
    if (files < own_files + config->max_connections) {
        config->max_connections = files - own_files;
        warnx("--max-connections is lowered to %" PRIu64 ", as only %" PRIu64 " files may be open",
              config->max_connections, files);
    }
    if (config->max_streams > config->max_connections - SPARE_CONNECTIONS) {
        config->max_streams = config->max_connections - SPARE_CONNECTIONS;
        warnx("--max-streams is lowered to %" PRIu64 ", to fit --max-connections",
              config->max_streams);
    }
}

/* False where there is no room, here or in the system, so that trying again at once would spin. */
static bool accept_one(struct service *service, int listener, struct loop *loop) {
    uint64_t open = service->open_connections;
    uint64_t most = service->config.max_connections;
    if (open >= most)
        return false;
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    int socket = accept4(listener, (struct sockaddr *)&peer, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (socket < 0)
        return errno == EAGAIN || errno == ECONNABORTED;
    if (service->closing_places >= most - open) {
        service->places_needed++;
        eventfd_write(service->call_for_room, 1);
    }
    loop_hand_over(loop, &(struct arrival){socket, address_of_peer(&peer)});
    return true;
}

/* `metrics_listener` may be -1, which poll passes over. */
static void accept_until_signal(struct service *service, int listener, int metrics_listener,
                                struct loop **loops, int signals) {
    struct pollfd awaited[] = {
        {signals, POLLIN, 0}, {listener, POLLIN, 0}, {metrics_listener, POLLIN, 0}};
    size_t turn = 0;
    for (int64_t next_trim = 0; !awaited[0].revents;) {
        /* This is slow, so it is left to the one thread that serves no request. */
        if (system_now() >= next_trim) {
            system_return_free_memory();
            next_trim = system_now() + TRIM_MILLISECONDS * INT64_C(1000);
        }
        if (poll(awaited, 3, TRIM_MILLISECONDS) <= 0 || awaited[0].revents)
            continue;
        /* Metrics go first, since they are wanted most when the other queue is long. */
        if (accept_one(service, awaited[2].revents ? metrics_listener : listener, loops[turn]))
            turn = (turn + 1) % service->config.threads;
        else
            poll(awaited, 1, PAUSE_MILLISECONDS);
    }
}

/* Ends when the requests have, when the time is up, or at a second signal. */
static void drain(struct service *service, int signals) {
    int64_t deadline = system_now() + (int64_t)service->config.drain * MICROSECONDS_PER_SECOND;
    service_announce(service);
    while (service->open_requests > 0 && system_now() < deadline)
        if (system_take_signal(signals, DRAIN_CHECK_MILLISECONDS))
            break;
}

void server_run(struct config config) {
    fit_to_open_files(&config);
    int signals = system_catch_signals();
    if (signals < 0)
        system_fail_to_start();
    int listener = socket_listen(config.host, "--port", config.port);
    int metrics_listener = -1;
    if (config.metrics_port != CONFIG_NO_PORT) {
        metrics_listener = socket_listen(config.host, "--metrics-port", config.metrics_port);
        config.metrics_port = socket_local_port(metrics_listener);
        socket_announce("metrics", metrics_listener);
    }
    struct service *service = service_start(&config);
    struct loop *loops[SYSTEM_MOST_THREADS] = {NULL};
    for (size_t i = 0; i < config.threads; i++)
        loops[i] = loop_start(service, i);
    socket_announce("listening", listener);

    accept_until_signal(service, listener, metrics_listener, loops, signals);
    system_take_signal(signals, 0);

    service->api.is_draining = true;
    close(listener);
    if (metrics_listener >= 0)
        close(metrics_listener);
    drain(service, signals);

    service->is_stopping = true;
    service_announce(service);
    for (size_t i = 0; i < config.threads; i++)
        loop_join(loops[i]);
    service_finish(service);
}
