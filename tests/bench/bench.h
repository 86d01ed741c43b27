/* Every figure is a median, and every comparison is of two things measured in turn in one run. */
#pragma once

#include "support/basics.h"
#include "support/process.h"
#include "support/raw.h"

enum { ROUNDS = 15, MOST_ROUNDS = 201 };

#define CLOSE "Connection: close\r\n"

/* Sorts the values. */
double quantile(double *values, int count, double fraction);

static inline double median(double *values, int count) {
    return quantile(values, count, 0.5);
}

enum goal { AT_LEAST, AT_MOST, NO_TARGET };

/* Prints a row of the table, and counts a miss. `detail` is a printf format. */
void report(const char *work, double figure, const char *unit, enum goal goal, double target,
            const char *detail, ...) __attribute__((format(printf, 6, 7)));

/*
 * Two things measured in turn, for as many rounds as it takes to tell on which side of the target
 * their ratio lies. Set the goal and the target, and call race_add once while race_goes_on.
 */
struct race {
    enum goal goal;
    double target;
    double ratio, first, second; /* the medians, once it is over */
    int rounds;
    double began;
    double ratios[MOST_ROUNDS], firsts[MOST_ROUNDS], seconds[MOST_ROUNDS];
};

bool race_goes_on(struct race *race);

/* The round's ratio is `first` over `second`. */
void race_add(struct race *race, double first, double second);

#define report_race(work, race, detail, ...)                                                       \
    report(work, (race).ratio, "×", (race).goal, (race).target, detail "; %d rounds", __VA_ARGS__, \
           (race).rounds)

/* Servers run on one CPU and clients on another, where there are two. */
void pin_as_server(void);
void pin_as_client(void);

/* Runs a command, which must succeed. The caller frees its output. */
char *output_of(const char *command);

/* With --threads 1 --log off. */
struct process start_hanoi(const char *flags);

/* Seconds from connecting to the last byte, for a client that only reads. It must get a 200. */
double time_get(int port, const char *target, const char *headers, uint64_t *bytes);
double time_post(int port, const char *target, const char *body, int status);
double median_get(int port, const char *target, int rounds);

/* Returns the socket, which is on loopback. */
int listen_on_free_port(int *port);

/* A bare libmicrohttpd server, which gives every request hanoi's answer to `target`. */
struct process bare_start(int hanoi_port, const char *target);

/* Debian's nginx with one worker, serving what `nginx_store` has saved. */
struct nginx {
    struct process process;
    char folder[64];
};

#define NGINX_COPYING "/copying"
#define NGINX_SENDFILE "/sendfile"
#define NGINX_GZIP "/gzip"
/* Copies 64 KiB for each connection in turn. Left to itself, it may stay with one for seconds. */
#define NGINX_IN_TURNS "/turns"

struct nginx nginx_start(void);
void nginx_stop(struct nginx *nginx);

/* Saves hanoi's answer as the file that those paths serve. */
void nginx_store(const struct nginx *nginx, int hanoi_port, const char *target, const char *name);

/* Defines a part of the bench. It is run by being linked in. */
#define BENCH_PART(name)                                           \
    static void bench_##name(void);                                \
    __attribute__((constructor)) static void enlist_##name(void) { \
        bench_enlist(#name, bench_##name);                         \
    }                                                              \
    static void bench_##name(void)

void bench_enlist(const char *name, void (*run)(void));
