/* A line a request on standard output, from a thread of its own: a slow reader holds up no one. */
#pragma once

#include "server/log_entry.h"

#include <pthread.h>

/* A zeroed log is off. */
struct log {
    bool is_on;
    bool as_json;
    atomic_uint_fast64_t lines_dropped; /* for want of room to wait, or refused by the output */
    pthread_t thread;
    int waiting[2]; /* a pipe, which takes each line whole or not at all */
};

/* `style` is --log. The log must last as long as the process. */
void log_start(struct log *log, const char *style);

/* Writes what is waiting, unless standard output stays blocked. */
void log_finish(struct log *log);

void log_write(struct log *log, const struct log_entry *entry);
