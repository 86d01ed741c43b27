/* What all connections share. */
#pragma once

#include "server/config.h"
#include "server/jobs.h"
#include "server/log.h"
#include "server/metrics.h"
#include "server/system.h"

/* At least so many connections are never given to streams. */
enum { SPARE_CONNECTIONS = 64 };

struct service {
    struct config config;
    int64_t timeout;       /* --timeout, in microseconds */
    size_t closing_places; /* of --max-connections, 8 to 32 are kept for those being closed */
    struct api api;
    hanoi_solver *solver;  /* each request has a fork of it */
    struct budget *budget; /* the solver's, which uploads and streams draw on too */
    /* Apart, so that no work waits behind a slower kind. */
    struct jobs slow_jobs;
    struct jobs moderate_jobs;
    struct jobs short_jobs; /* short verdicts, which come in bursts: any number may wait */
    int news;               /* an eventfd that has every loop check its jobs */
    int call_for_room;      /* one that has every loop look for a connection to drop */
    struct log log;
    struct metrics metrics;
    atomic_uint_fast64_t next_id; /* from a random start, to keep replicas and restarts apart */
    atomic_size_t open_connections;
    atomic_int places_needed; /* how many connections must yet be dropped for new ones */
    _Atomic(int64_t) least_worth[SYSTEM_MOST_THREADS]; /* for each thread; see deadlines.c */
    atomic_size_t held_places; /* by streams and jobs, each of which lowers it as it ends */
    atomic_size_t open_streams;
    atomic_size_t open_requests;
    _Atomic(int64_t) memory_refused_at; /* when a request was last refused for memory */
    atomic_bool is_stopping;            /* the drain is over */
};

/* There is one service, which lasts as long as the process, since its threads do. */
struct service *service_start(const struct config *config);

/* Once no connection is left. */
void service_finish(struct service *service);

/* Has every loop check its connections at once: a job has ended, or shutdown has moved on. */
void service_announce(struct service *service);

/* Moderate work goes on through the drain; searches, and waiting for them, do not. */
bool service_has_time_for(const struct service *service, hanoi_cost cost);

/* Streams and jobs are never closed to make room, so together they must leave some for probes. */
bool service_hold_place(struct service *service);

/* Counts a long stream against --max-streams. */
bool service_take_stream_slot(struct service *service);
void service_return_stream_slot(struct service *service);
