#include "server/metrics.h"

#include <inttypes.h>

/* The last stands for any other. */
static const unsigned statuses[METRICS_STATUSES] = {
    200, 204, 304, 308, 400, 404, 405, 408, 413, 415, 422, 431, STATUS_ABANDONED, 503, 500};

static const struct {
    int64_t microseconds;
    const char *label;
} buckets[METRICS_BUCKETS] = {
    {250, "0.00025"}, {1000, "0.001"},  {5000, "0.005"},  {25000, "0.025"}, {100000, "0.1"},
    {500000, "0.5"},  {2500000, "2.5"}, {10000000, "10"}, {60000000, "60"}, {INT64_MAX, "+Inf"},
};

void metrics_count_request(struct metrics *metrics, const struct log_entry *entry) {
    size_t status = 0;
    while (status + 1 < METRICS_STATUSES && statuses[status] != entry->status)
        status++;
    size_t bucket = 0;
    while (entry->microseconds > buckets[bucket].microseconds)
        bucket++;

    struct route_metrics *route = &metrics->routes[entry->route - routes];
    route->by_status[status]++;
    route->by_duration[bucket]++;
    route->microseconds += (uint64_t)entry->microseconds;
    if (entry->is_cut)
        metrics->streams_cut++;
}

static void declare(struct buffer *out, const char *name, const char *type, const char *help) {
    buffer_printf(out, "# HELP hanoi_%s %s\n# TYPE hanoi_%s %s\n", name, help, name, type);
}

static void write_requests(struct buffer *out, const struct metrics *metrics) {
    declare(out, "requests_total", "counter", "Requests that have ended.");
    for (size_t route = 0; &routes[route] <= unknown_route; route++) {
        for (size_t status = 0; status < METRICS_STATUSES; status++) {
            uint64_t count = metrics->routes[route].by_status[status];
            if (count > 0 || (status == 0 && &routes[route] != unknown_route))
                buffer_printf(out, "hanoi_requests_total{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                              routes[route].path, statuses[status], count);
        }
    }
}

static void write_durations(struct buffer *out, const struct metrics *metrics) {
    static const char name[] = "request_duration_seconds";
    declare(out, name, "histogram", "Time from a request's first line to its last byte.");
    for (size_t route = 0; &routes[route] <= unknown_route; route++) {
        const char *path = routes[route].path;
        uint64_t count = 0;
        for (size_t bucket = 0; bucket < METRICS_BUCKETS; bucket++) {
            count += metrics->routes[route].by_duration[bucket];
            buffer_printf(out, "hanoi_%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n", name, path,
                          buckets[bucket].label, count);
        }
        buffer_printf(out, "hanoi_%s_sum{route=\"%s\"} %.6f\n", name, path,
                      (double)metrics->routes[route].microseconds / 1e6);
        buffer_printf(out, "hanoi_%s_count{route=\"%s\"} %" PRIu64 "\n", name, path, count);
    }
}

void metrics_write(struct buffer *out, const struct metrics *metrics,
                   const struct plain_metric *plain_metrics) {
    declare(out, "build_info", "gauge", "The version, as a label.");
    buffer_add_text(out, "hanoi_build_info{version=\"" HANOI_VERSION "\"} 1\n");
    write_requests(out, metrics);
    write_durations(out, metrics);
    for (const struct plain_metric *one = plain_metrics; one->name; one++) {
        declare(out, one->name, strstr(one->name, "_total") ? "counter" : "gauge", one->help);
        buffer_printf(out, "hanoi_%s %" PRIu64 "\n", one->name, one->value);
    }
}
