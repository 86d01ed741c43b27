#include "server/service.h"

#include "base/least.h"
#include "hanoi/solver.h"

#include <sys/eventfd.h>
#include <sys/random.h>

/* One that runs, and those that wait. */
enum { LONG_JOBS_A_THREAD = 9 };

static void write_metrics(void *context, struct buffer *out) {
    struct service *service = context;
    const struct metrics *metrics = &service->metrics;
    size_t jobs =
        service->slow_jobs.count + service->moderate_jobs.count + service->short_jobs.count;
    const struct plain_metric plain_metrics[] = {
        {"moves_sent_total", metrics->moves_sent, "Moves sent by /solve."},
        {"sent_bytes_total", metrics->bytes_sent, "Bytes of bodies sent, after compression."},
        {"streams_cut_total", metrics->streams_cut, "Responses that did not end whole."},
        {"log_lines_dropped_total", service->log.lines_dropped,
         "Log lines lost because standard output was broken or not read."},
        {"connections_displaced_total", metrics->connections_displaced,
         "Connections closed to make room for new ones."},
        {"connections_open", service->open_connections, "Connections, idle ones included."},
        {"connections_limit", service->config.max_connections, "The cap on connections."},
        {"streams_open", service->open_streams, "Long responses being sent."},
        {"streams_limit", service->config.max_streams, "The cap on long responses."},
        {"memory_held_bytes", service->budget->used, "Memory that counts against --max-memory."},
        {"memory_limit_bytes", service->budget->limit, "The value of --max-memory."},
        {"jobs", jobs, "Jobs running or waiting."},
        {0},
    };
    metrics_write(out, metrics, plain_metrics);
}

struct service *service_start(const struct config *config) {
    static struct service the_service;
    struct service *service = &the_service;
    uint64_t seed;
    bool is_random = getrandom(&seed, sizeof seed, GRND_NONBLOCK) == sizeof seed;
    service->next_id = is_random ? seed : (uint64_t)system_now() << 24;
    service->config = *config;
    service->timeout = (int64_t)config->timeout * MICROSECONDS_PER_SECOND;
    service->closing_places =
        (size_t)least((config->max_connections - config->max_streams) / 8, 32);
    service->api = (struct api){config->max_moves, false, write_metrics, service};
    service->solver = hanoi_solver_new(config->max_states, (size_t)config->max_memory, NULL);
    service->news = eventfd(0, EFD_CLOEXEC);
    service->call_for_room = eventfd(0, EFD_CLOEXEC);
    if (!service->solver || service->news < 0 || service->call_for_room < 0)
        system_fail_to_start();
    service->budget = service->solver->budget;
    size_t threads = (size_t)config->threads;
    jobs_start(&service->slow_jobs, threads, threads * LONG_JOBS_A_THREAD);
    jobs_start(&service->moderate_jobs, threads, threads * LONG_JOBS_A_THREAD);
    jobs_start(&service->short_jobs, threads, SIZE_MAX);
    log_start(&service->log, config->log);
    return service;
}

void service_finish(struct service *service) {
    log_finish(&service->log);
    hanoi_solver_free(service->solver);
}

/* The event is never read: each write is an edge for every epoll that watches it. */
void service_announce(struct service *service) {
    eventfd_write(service->news, 1);
}

bool service_has_time_for(const struct service *service, hanoi_cost cost) {
    return cost == HANOI_MODERATE ? !service->is_stopping : !service->api.is_draining;
}

static bool count_up_to(atomic_size_t *count, size_t most) {
    for (size_t seen = *count; seen < most;)
        if (atomic_compare_exchange_weak(count, &seen, seen + 1))
            return true;
    return false;
}

bool service_hold_place(struct service *service) {
    return count_up_to(&service->held_places,
                       service->config.max_connections - 3 * service->closing_places);
}

bool service_take_stream_slot(struct service *service) {
    if (!count_up_to(&service->open_streams, service->config.max_streams))
        return false;
    bool has_place = service_hold_place(service);
    if (!has_place)
        service->open_streams--;
    return has_place;
}

void service_return_stream_slot(struct service *service) {
    service->open_streams--;
    service->held_places--;
}
