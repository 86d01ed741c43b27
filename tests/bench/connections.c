/* What a request pays for the other connections that are open. */
#include "bench/bench.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

enum { IDLE = 10000, STREAMS = 1000, BURST = 200, PROBES_ALONE = 5, SMALL_REQUESTS = 101 };

static void await_answer(int client) {
    char answer[2048];
    if (!raw_read_until(client, "}\n", answer, sizeof answer))
        die("/healthz answered %s", answer);
}

static double time_small(int port) {
    return median_get(port, "/solve?n=3", SMALL_REQUESTS);
}

static double time_stream(int port) {
    return time_get(port, "/solve?n=22", CLOSE, NULL);
}

static void compare(const char *work, double (*time_at)(int port), int crowded_port,
                    int empty_port) {
    struct race times = {AT_MOST, 1.2};
    while (race_goes_on(&times))
        race_add(&times, time_at(crowded_port), time_at(empty_port));
    report_race(work, times, "%.2f ms; alone %.2f", 1e3 * times.first, 1e3 * times.second);
}

static void beside_idle_connections(void) {
    static int idle[IDLE];
    struct process crowded = start_hanoi("--timeout 600 --metrics-port 0");
    struct process empty = start_hanoi("");
    for (int i = 0; i < IDLE; i++)
        await_answer(idle[i] = raw_get(crowded.port, "/healthz", ""));
    compare("`/solve?n=3` beside 10,000 idle connections: time, beside none", time_small,
            crowded.port, empty.port);
    compare("… a stream of 22 disks", time_stream, crowded.port, empty.port);
    if (raw_metric(crowded.metrics_port, "hanoi_connections_open") < IDLE)
        die("the idle connections were not kept");
    for (int i = 0; i < IDLE; i++)
        close(idle[i]);
    process_stop(&empty);
    process_stop(&crowded);
}

struct readers {
    int epoll;
    atomic_bool is_done;
};

/* The bytes are dropped without a copy, so that the server is the slower side. */
static void *keep_reading(void *context) {
    struct readers *readers = context;
    struct epoll_event ready[STREAMS];
    while (!readers->is_done)
        for (int i = epoll_wait(readers->epoll, ready, STREAMS, 100); i-- > 0;)
            recv(ready[i].data.fd, NULL, 1 << 20, MSG_TRUNC);
    return NULL;
}

static double time_probe_behind_burst(int port) {
    int burst[BURST];
    for (int i = 0; i < BURST; i++)
        burst[i] = raw_get(port, "/solve?n=3", "");
    double seconds = time_get(port, "/healthz", CLOSE, NULL);
    for (int i = 0; i < BURST; i++)
        close(burst[i]);
    return seconds;
}

static void behind_streams(void) {
    struct process hanoi = start_hanoi("--metrics-port 0");
    struct readers readers = {.epoll = epoll_create1(0)};
    int streams[STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        streams[i] = raw_get(hanoi.port, "/solve?n=32", "");
        epoll_ctl(readers.epoll, EPOLL_CTL_ADD, streams[i],
                  &(struct epoll_event){EPOLLIN, {.fd = streams[i]}});
    }
    if (!raw_await_metric(hanoi.metrics_port, "hanoi_streams_open", STREAMS))
        die("the streams did not start");
    pthread_t reader;
    pthread_create(&reader, NULL, keep_reading, &readers);
    pause_seconds(0.5);

    /* Either waits a turn or two of the loop. The burst must not cost a turn a connection. */
    struct race times = {AT_MOST, 4};
    while (race_goes_on(&times)) {
        double alone = median_get(hanoi.port, "/healthz", PROBES_ALONE);
        race_add(&times, time_probe_behind_burst(hanoi.port), alone);
    }
    report_race(
        "`/healthz` among 1000 running streams: time behind 200 new connections, beside none",
        times, "%.0f ms; behind none %.0f", 1e3 * times.first, 1e3 * times.second);

    readers.is_done = true;
    pthread_join(reader, NULL);
    for (int i = 0; i < STREAMS; i++)
        close(streams[i]);
    close(readers.epoll);
    process_stop(&hanoi);
}

BENCH_PART(connections) {
    raw_allow_many_sockets();
    beside_idle_connections();
    behind_streams();
}
