#include "hanoi/allowance.h"

#include <stdlib.h>

static size_t counted(size_t held) {
    return held > ALLOWANCE_FREE_BYTES ? held - ALLOWANCE_FREE_BYTES : 0;
}

static bool budget_take(struct budget *budget, size_t bytes) {
    for (;;) {
        size_t used = atomic_load(&budget->used);
        if (bytes <= budget->limit - used) {
            if (atomic_compare_exchange_weak(&budget->used, &used, used + bytes))
                return true;
        } else if (!budget->reclaim || !budget->reclaim(budget->reclaim_context)) {
            return false;
        }
    }
}

bool allowance_take(struct allowance *allowance, size_t bytes) {
    if (!allowance)
        return true;
    size_t wanted = counted(allowance->held + bytes);
    size_t more = wanted - counted(allowance->held);
    struct budget *budget = allowance->budget;
    /* What can never fit must not push out what is kept. */
    if (more > 0 && budget && (wanted > budget->limit || !budget_take(budget, more)))
        return false;
    allowance->held += bytes;
    return true;
}

void allowance_give(struct allowance *allowance, size_t bytes) {
    if (!allowance)
        return;
    size_t less = counted(allowance->held) - counted(allowance->held - bytes);
    if (less > 0 && allowance->budget)
        atomic_fetch_sub(&allowance->budget->used, less);
    allowance->held -= bytes;
}

void *allowance_alloc(struct allowance *allowance, size_t bytes) {
    if (!allowance_take(allowance, bytes))
        return NULL;
    void *memory = calloc(1, bytes > 0 ? bytes : 1);
    if (!memory)
        allowance_give(allowance, bytes);
    return memory;
}

void allowance_free(struct allowance *allowance, void *memory, size_t bytes) {
    if (!memory)
        return;
    free(memory);
    allowance_give(allowance, bytes);
}

void *allowance_grow(struct allowance *allowance, void *memory, size_t old_bytes,
                     size_t new_bytes) {
    if (!allowance_take(allowance, new_bytes - old_bytes))
        return NULL;
    void *grown = realloc(memory, new_bytes);
    if (!grown)
        allowance_give(allowance, new_bytes - old_bytes);
    return grown;
}

bool allowance_says_stop(const struct allowance *allowance) {
    return allowance && atomic_load_explicit(&allowance->stop, memory_order_relaxed);
}
