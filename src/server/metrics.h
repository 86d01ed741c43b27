/* Counters in Prometheus's text format. Every label comes from a fixed list. */
#pragma once

#include "server/log_entry.h"

enum { METRICS_STATUSES = 15, METRICS_BUCKETS = 10 };

struct route_metrics {
    atomic_uint_fast64_t by_status[METRICS_STATUSES];
    atomic_uint_fast64_t by_duration[METRICS_BUCKETS];
    atomic_uint_fast64_t microseconds;
};

/* Ready when zeroed, and safe to share between threads. */
struct metrics {
    struct route_metrics routes[MOST_ROUTES];
    atomic_uint_fast64_t moves_sent;
    atomic_uint_fast64_t bytes_sent;
    atomic_uint_fast64_t streams_cut;
    atomic_uint_fast64_t connections_displaced;
};

/* Moves and bytes are not taken from the entry: they are counted as they go out. */
void metrics_count_request(struct metrics *metrics, const struct log_entry *entry);

/* A metric with no labels. It is a counter if its name ends in "_total", and else a gauge. */
struct plain_metric {
    const char *name;
    uint64_t value;
    const char *help;
};

/* Writes the version, the requests by route, and the plain metrics, up to one with no name. */
void metrics_write(struct buffer *out, const struct metrics *metrics,
                   const struct plain_metric *plain_metrics);
