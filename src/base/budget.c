#include "base/budget.h"

#include <stdlib.h>

static size_t counted(size_t held) {
    return held > SHARE_FREE_BYTES ? held - SHARE_FREE_BYTES : 0;
}

/* The system may refuse memory before the budget does, so a failed allocation asks too. */
static bool share_reclaim(struct budget_share *share) {
    const struct budget *budget = share ? share->budget : NULL;
    return budget && budget->reclaim && budget->reclaim(budget->reclaim_context);
}

static bool budget_take(struct budget_share *share, size_t bytes) {
    struct budget *budget = share->budget;
    for (;;) {
        size_t used = atomic_load(&budget->used);
        if (bytes <= budget->limit - used) {
            if (atomic_compare_exchange_weak(&budget->used, &used, used + bytes))
                return true;
        } else if (!share_reclaim(share)) {
            return false;
        }
    }
}

size_t share_counted(const struct budget_share *share) {
    return counted(share->held);
}

bool share_take(struct budget_share *share, size_t bytes) {
    if (!share)
        return true;
    size_t wanted = counted(share->held + bytes);
    size_t more = wanted - counted(share->held);
    struct budget *budget = share->budget;
    /* What can never fit must not push out what is kept. */
    if (more > 0 && budget && (wanted > budget->limit || !budget_take(share, more))) {
        share->never_fits = wanted + share->beside > budget->limit;
        return false;
    }
    share->held += bytes;
    return true;
}

void share_give(struct budget_share *share, size_t bytes) {
    if (!share)
        return;
    size_t less = counted(share->held) - counted(share->held - bytes);
    if (less > 0 && share->budget)
        atomic_fetch_sub(&share->budget->used, less);
    share->held -= bytes;
}

void *share_alloc(struct budget_share *share, size_t bytes) {
    if (!share_take(share, bytes))
        return NULL;
    void *memory;
    while (!(memory = calloc(1, bytes > 0 ? bytes : 1)) && share_reclaim(share))
        continue;
    if (!memory)
        share_give(share, bytes);
    return memory;
}

void share_free(struct budget_share *share, void *memory, size_t bytes) {
    if (!memory)
        return;
    free(memory);
    share_give(share, bytes);
}

void *share_grow(struct budget_share *share, void *memory, size_t old_bytes, size_t new_bytes) {
    size_t most = new_bytes > old_bytes ? new_bytes : old_bytes;
    if (!share_take(share, most - old_bytes))
        return NULL;
    void *moved;
    while (!(moved = realloc(memory, new_bytes)) && share_reclaim(share))
        continue;
    share_give(share, most - (moved ? new_bytes : old_bytes));
    return moved;
}

bool share_is_stopped(const struct budget_share *share) {
    return share && atomic_load_explicit(&share->stop, memory_order_relaxed);
}
