/*
 * What one search, or the making of one table, may use. Work that is given an effort just returns
 * false when that runs out. Its memory stays in the pool, and effort_fail tells the cause.
 */
#pragma once

#include "hanoi/pool.h"

#include <hanoi/hanoi.h>

/* A step is one position or one word of positions, and takes about 100 ns. */
#define ANY_STEPS UINT64_MAX

struct effort {
    struct budget_share *asker; /* the share of the one who asked, who can stop the work */
    uint64_t max_states;
    uint64_t steps;         /* that are left */
    atomic_size_t *levels;  /* where a search tells how far it has come, or NULL */
    struct pool pool;       /* a cache entry's own, if the result is kept */
    uint64_t moves_to_beat; /* for an insertion: the length of the plan that it competes with */
};

static inline void effort_report(const struct effort *effort, size_t levels) {
    if (effort->levels)
        atomic_store_explicit(effort->levels, levels, memory_order_relaxed);
}

/* False once the work is stopped, or if there are too few steps; then none are left. */
bool effort_spend(struct effort *effort, uint64_t steps);

/* With HANOI_OUT_OF_MEMORY, HANOI_STOPPED, or for want of steps HANOI_TOO_MANY_STATES. */
bool effort_fail(const struct effort *effort, hanoi_error *error);
