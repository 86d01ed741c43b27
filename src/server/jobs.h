/* A bounded pool of threads for long work, which yield the CPU to the network threads. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/queue.h>

/* So many jobs may wait for each thread. */
enum { JOBS_WAITING_PER_THREAD = 8 };

struct job {
    void *context;
    /* Called by jobs_submit once the job is sure to run, and before it can. */
    void (*accepted)(void *context);
    /* The pool does not touch the job after calling this. */
    void (*run)(void *context);
    STAILQ_ENTRY(job) link;
};

struct jobs;

struct jobs *jobs_new(size_t threads);

/* False where the queue is full, or the pool has finished. */
bool jobs_submit(struct jobs *jobs, struct job *job);

/* Those running and those waiting. */
size_t jobs_count(struct jobs *jobs);

/* Takes no more jobs, and waits for those that it has. */
void jobs_finish(struct jobs *jobs);

void jobs_free(struct jobs *jobs);
