/* A memory budget for all requests. Each has a share: what it holds, and a signal to stop it. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

/* So much of each share is not counted, so that small work passes when the budget is spent. */
enum { SHARE_FREE_BYTES = 32 * 1024 };

/* Shared between threads. */
struct budget {
    size_t limit;
    atomic_size_t used;
    /* Optional: frees something that is merely kept, and says whether there was anything. */
    bool (*reclaim)(void *context);
    void *reclaim_context;
};

/* One thread uses it at a time, though any may set `stop`. A NULL share has no limits. */
struct budget_share {
    struct budget *budget;
    size_t held;
    size_t beside;   /* counted bytes that the same work needs in other shares; for `never_fits` */
    bool never_fits; /* its last refusal would have come even with the budget to itself */
    atomic_bool stop;
};

/* What it holds that counts against the budget. */
size_t share_counted(const struct budget_share *share);

/* These only count: they are for memory that is allocated in some other way. */
bool share_take(struct budget_share *share, size_t bytes);
void share_give(struct budget_share *share, size_t bytes);

/* Zeroed memory that is counted until share_free is given the same size. */
void *share_alloc(struct budget_share *share, size_t bytes);
void share_free(struct budget_share *share, void *memory, size_t bytes);

/* Like realloc: it shrinks too, does not zero, and on failure leaves the memory as it was. */
void *share_grow(struct budget_share *share, void *memory, size_t old_bytes, size_t new_bytes);

bool share_is_stopped(const struct budget_share *share);
