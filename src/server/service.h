/* What all connections share. */
#pragma once

#include "server/config.h"
#include "server/jobs.h"
#include "server/log.h"
#include "server/metrics.h"
#include "server/watchdog.h"

struct service {
    struct config config;
    struct api api;
    struct budget budget;
    /* Apart, so that a verification never waits behind a search. */
    struct jobs *searches;
    struct jobs *long_reads;
    struct watchdog *watchdog;
    struct log *log; /* NULL where it is off */
    struct metrics metrics;
    atomic_size_t open_streams;
    atomic_size_t open_requests;
    atomic_bool is_draining;
};

/* The service must be zeroed. Call service_release whether or not this fails. */
bool service_init(struct service *service, const struct config *config);
void service_release(struct service *service);

/* A slot is given back by lowering `open_streams`. */
bool service_take_stream_slot(struct service *service);

void service_account(struct service *service, const struct record *record);
void service_write_metrics(struct service *service, struct buffer *out);
