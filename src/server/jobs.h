/* A pool of threads for long work, which yield the CPU to the network threads. */
#pragma once

#include "server/list.h"

#include <pthread.h>
#include <stdatomic.h>

struct job {
    void *context;
    /* The pool does not touch the job after calling this. */
    void (*run)(void *context);
    struct list_link link;
};

struct jobs {
    pthread_mutex_t lock;
    pthread_cond_t has_work;
    struct list_link waiting;
    atomic_size_t count; /* of those running and those waiting */
    size_t capacity;
};

/* The threads last as long as the process, and so must the pool. */
void jobs_start(struct jobs *jobs, size_t threads, size_t capacity);

/* False where the queue is full. */
bool jobs_submit(struct jobs *jobs, struct job *job);

/* Takes a job that was submitted out of the queue. False where it has begun. */
bool jobs_cancel(struct jobs *jobs, struct job *job);
