#include "server/service.h"

#include "server/system.h"

bool service_init(struct service *service, const struct config *config) {
    bool has_log = !text_is(span_of(config->log), "off");
    service->config = *config;
    service->budget.limit = (size_t)config->max_memory;
    service->api = (struct api){config->max_moves, config->max_states, shelf_new(&service->budget)};
    service->searches = jobs_new((size_t)config->threads);
    service->long_reads = jobs_new((size_t)config->threads);
    service->watchdog = watchdog_new(config->timeout);
    service->log = has_log ? log_new(text_is(span_of(config->log), "json")) : NULL;
    if (!service->api.shelf || !service->searches || !service->long_reads || !service->watchdog ||
        (has_log && !service->log))
        return complain("cannot start the threads; try a lower --threads");
    return true;
}

void service_release(struct service *service) {
    jobs_free(service->searches);
    jobs_free(service->long_reads);
    watchdog_free(service->watchdog);
    log_free(service->log);
    shelf_free(service->api.shelf);
}

bool service_take_stream_slot(struct service *service) {
    size_t open = service->open_streams;
    while (open < service->config.max_streams)
        if (atomic_compare_exchange_weak(&service->open_streams, &open, open + 1))
            return true;
    return false;
}

void service_account(struct service *service, const struct record *record) {
    metrics_count_request(&service->metrics, record);
    if (service->log && !routes[record->route].is_probe && !log_write(service->log, record))
        service->metrics.log_lines_dropped++;
}

void service_write_metrics(struct service *service, struct buffer *out) {
    metrics_write(out, &service->metrics,
                  (struct gauges){
                      .open_streams = service->open_streams,
                      .max_streams = service->config.max_streams,
                      .memory = service->budget.used,
                      .max_memory = service->budget.limit,
                      .jobs = jobs_count(service->searches) + jobs_count(service->long_reads),
                  });
}
