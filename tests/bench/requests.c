/* Small answers: how many a second, and how long they wait behind long ones. */
#include "bench/bench.h"

#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { STREAMS = 8, PROBES = 1000, READ_BYTES = 256 * 1024 };

struct side {
    int port;
    const char *small;
    const char *small_end;
    const char *long_target;
    atomic_bool is_done;
};

static double rate_of(const struct side *side) {
    char *command =
        format_text("exec wrk -t1 -c32 -d1s 'http://127.0.0.1:%d%s'", side->port, side->small);
    char *output = output_of(command);
    const char *line = strstr(output, "Requests/sec:");
    if (!line || strstr(output, "Non-2xx"))
        die("wrk failed: %s", output);
    double rate = strtod(line + strlen("Requests/sec:"), NULL);
    free(output);
    free(command);
    return rate;
}

static void *keep_streaming(void *context) {
    static char bytes[READ_BYTES];
    struct side *side = context;
    struct pollfd streams[STREAMS];
    for (int i = 0; i < STREAMS; i++)
        streams[i] = (struct pollfd){raw_get(side->port, side->long_target, CLOSE), POLLIN, 0};
    while (!side->is_done && poll(streams, STREAMS, 1000) > 0) {
        for (int i = 0; i < STREAMS; i++) {
            if (streams[i].revents && recv(streams[i].fd, bytes, sizeof bytes, 0) <= 0) {
                close(streams[i].fd);
                streams[i].fd = raw_get(side->port, side->long_target, CLOSE);
            }
        }
    }
    for (int i = 0; i < STREAMS; i++)
        close(streams[i].fd);
    return NULL;
}

static double tail_latency_of(struct side *side) {
    pthread_t loader;
    side->is_done = false;
    pthread_create(&loader, NULL, keep_streaming, side);
    pause_seconds(0.2);

    double times[PROBES];
    int client = raw_connect(side->port, 0);
    for (int i = 0; i < PROBES; i++) {
        char answer[2048];
        pause_seconds(0.001);
        double start = now_seconds();
        if (!raw_send_get(client, side->small, "") ||
            !raw_read_until(client, side->small_end, answer, sizeof answer))
            die("%s failed under load", side->small);
        times[i] = now_seconds() - start;
    }
    close(client);
    side->is_done = true;
    pthread_join(loader, NULL);
    return quantile(times, PROBES, 0.99);
}

BENCH_PART(requests) {
    struct process hanoi = start_hanoi("");
    struct nginx nginx = nginx_start();
    struct side ours = {hanoi.port, "/solve?n=3", LAST_CHUNK, "/solve?n=24"};
    struct side theirs = {nginx.process.port, NGINX_COPYING "/small", "}\n]\n",
                          NGINX_IN_TURNS "/long"};
    nginx_store(&nginx, hanoi.port, ours.small, "small");
    nginx_store(&nginx, hanoi.port, ours.long_target, "long");

    struct process bare = bare_start(hanoi.port, ours.small);
    struct race rates = {AT_LEAST, 0.95};
    while (race_goes_on(&rates))
        race_add(&rates, rate_of(&ours), rate_of(&(struct side){bare.port, ours.small}));
    report_race("`/solve?n=3` on 32 connections: rate, beside a bare libmicrohttpd server", rates,
                "%.0f requests a second; bare %.0f", rates.first, rates.second);
    process_stop(&bare);

    rates = (struct race){NO_TARGET};
    while (race_goes_on(&rates))
        race_add(&rates, rate_of(&ours), rate_of(&theirs));
    report_race("… beside nginx, which sends no chunks", rates, "nginx %.0f", rates.second);

    /* libmicrohttpd takes two turns to send a chunked answer, where nginx takes one for a file. */
    struct race waits = {AT_MOST, 3};
    while (race_goes_on(&waits))
        race_add(&waits, tail_latency_of(&ours), tail_latency_of(&theirs));
    report_race("… the 99th percentile of 1000 among 8 streams, beside nginx's", waits,
                "%.2f ms; nginx %.2f", 1e3 * waits.first, 1e3 * waits.second);
    nginx_stop(&nginx);
    process_stop(&hanoi);
}
