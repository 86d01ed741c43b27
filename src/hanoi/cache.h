/*
 * What is costly to make, shared between threads and made once however many ask: distance tables,
 * the paths that searches and insertions found, and the tables of the approximate method.
 *
 * An entry exists from when it is first wanted, so that others can tell that it is coming. Only
 * someone who is making it is ever waited for, and a maker waits for no one, so none can deadlock.
 *
 * An entry that is held stays. When the budget needs memory, the entry of least worth goes. Each
 * use sets an entry's worth to the steps that it took to make, plus the worth of the last entry
 * that went (GreedyDual). So cheap entries push out each other, and a costly one ages slowly.
 */
#pragma once

#include "hanoi/plan/approximate.h"
#include "hanoi/search/distance_table.h"

#include <pthread.h>

enum cache_kind { KEPT_TABLE, KEPT_PATH, KEPT_APPROXIMATION, KEPT_INSERTION };

union cache_value {
    struct distance_table table;        /* serves the same goal, or its smaller disks */
    struct path path;                   /* serves the same puzzle */
    struct approximation approximation; /* serves the same goal */
};

struct cache {
    pthread_mutex_t lock;
    struct cache_entry *newest;
    int count;
    uint64_t last_worth; /* of the last to go */
};

/* The cache starts as zero. It makes itself the budget's way to reclaim memory. */
void cache_init(struct cache *cache, struct budget *budget);
void cache_release(struct cache *cache);

/*
 * Holds the entry for the puzzle, made or not. Where there is none, it returns NULL if `is_new` is
 * NULL, and else adds one and sets that; NULL then means a want of memory.
 */
struct cache_entry *cache_hold(struct cache *cache, enum cache_kind kind,
                               const hanoi_puzzle *puzzle, bool *is_new);

/*
 * Holds it after making the value or waiting for whoever is at it; NULL on failure. The entry's
 * own share pays, not the effort's. With no cache, the entry is the caller's alone.
 */
struct cache_entry *cache_get(struct cache *cache, enum cache_kind kind, const hanoi_puzzle *puzzle,
                              struct effort *effort, hanoi_error *error);

/* Whether an entry that is held, or NULL, is made and serves the puzzle. */
bool cache_serves(struct cache_entry *entry, enum cache_kind kind, const hanoi_puzzle *puzzle);

/* NULL until it is made. */
const union cache_value *cache_value(struct cache_entry *entry);

/* What it counts against the budget, once it is made. */
size_t cache_bytes(struct cache_entry *entry);

/* Ends one hold. NULL is passed over. */
void cache_let_go(struct cache_entry *entry);
