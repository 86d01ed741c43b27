/* What one piece of work may use: its share of a common memory budget, and a signal to stop. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* So much of each allowance is not counted, so that small work passes when the budget is spent. */
enum { ALLOWANCE_FREE_BYTES = 32 * 1024 };

/* Shared between threads. */
struct budget {
    size_t limit;
    atomic_size_t used;
    /* Optional: frees something that is merely kept, and says whether there was anything. */
    bool (*reclaim)(void *context);
    void *reclaim_context;
};

/* Used by one thread at a time, but for `stop`. A NULL allowance has no limits. */
struct allowance {
    struct budget *budget;
    size_t held;
    atomic_bool stop;
};

bool allowance_take(struct allowance *allowance, size_t bytes);
void allowance_give(struct allowance *allowance, size_t bytes);

/* Zeroed memory that is counted until allowance_free is given the same size. */
void *allowance_alloc(struct allowance *allowance, size_t bytes);
void allowance_free(struct allowance *allowance, void *memory, size_t bytes);

/* Like realloc: new bytes are not zeroed, and on failure the memory stays as it was. */
void *allowance_grow(struct allowance *allowance, void *memory, size_t old_bytes, size_t new_bytes);

bool allowance_says_stop(const struct allowance *allowance);
