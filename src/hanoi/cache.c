#include "hanoi/cache.h"

#include "hanoi/error.h"
#include "hanoi/search/insertion.h"
#include "hanoi/search/two_ended.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

/* Small entries are not counted against the budget, so their number needs a bound of its own. */
enum { MOST_KEPT = 64, NANOSECONDS_BETWEEN_LOOKS = 2000000 };

enum progress { WANTED, BEING_MADE, MADE };

struct cache_entry {
    struct cache *cache;
    struct cache_entry *next;
    enum cache_kind kind;
    hanoi_puzzle puzzle;
    _Atomic enum progress progress;
    int holders;
    uint64_t steps; /* that it took */
    uint64_t worth;
    struct budget_share share;
    struct pool pool; /* has all that the value points to */
    union cache_value value;
};

static bool make_value(struct cache_entry *entry, struct effort *effort, hanoi_error *error) {
    if (entry->kind == KEPT_PATH)
        return search_path(&entry->puzzle, effort, &entry->value.path, error);
    if (entry->kind == KEPT_INSERTION)
        return insertion_search(&entry->puzzle, effort, &entry->value.path) ||
               effort_fail(effort, error);
    bool ok = entry->kind == KEPT_TABLE
                  ? distance_table_init(&entry->value.table, &entry->puzzle, effort)
                  : approximation_init(&entry->value.approximation, &entry->puzzle, effort);
    return ok || effort_fail(effort, error);
}

static void entry_free(struct cache_entry *entry) {
    if (entry)
        pool_release(entry->pool);
    free(entry);
}

static void drop(struct cache *cache, struct cache_entry *entry) {
    struct cache_entry **link = &cache->newest;
    while (*link != entry)
        link = &(*link)->next;
    *link = entry->next;
    cache->count--;
    entry_free(entry);
}

/* Among entries of at least `bytes`. It frees under the lock, so all who wait find the room. */
static bool drop_least_worth(struct cache *cache, size_t bytes) {
    struct cache_entry *least = NULL;
    pthread_mutex_lock(&cache->lock);
    for (struct cache_entry *entry = cache->newest; entry; entry = entry->next)
        if (entry->holders == 0 && entry->share.held >= bytes &&
            (!least || entry->worth <= least->worth))
            least = entry;
    if (least) {
        cache->last_worth = least->worth;
        drop(cache, least);
    }
    pthread_mutex_unlock(&cache->lock);
    return least != NULL;
}

static bool reclaim(void *cache) {
    return drop_least_worth(cache, SHARE_FREE_BYTES + 1);
}

void cache_init(struct cache *cache, struct budget *budget) {
    pthread_mutex_init(&cache->lock, NULL);
    budget->reclaim = reclaim;
    budget->reclaim_context = cache;
}

void cache_release(struct cache *cache) {
    while (drop_least_worth(cache, 0))
        continue;
    pthread_mutex_destroy(&cache->lock);
}

static bool is_for(const struct cache_entry *entry, enum cache_kind kind,
                   const hanoi_puzzle *puzzle) {
    const hanoi_puzzle *kept = &entry->puzzle;
    int disks = puzzle_disks(puzzle);
    bool serves_any_start = kind == KEPT_TABLE || kind == KEPT_APPROXIMATION;
    return entry->kind == kind &&
           (kind == KEPT_TABLE ? puzzle_disks(kept) >= disks : puzzle_disks(kept) == disks) &&
           rules_equal(&kept->rules, &puzzle->rules) &&
           memcmp(&kept->goal.peg_of[1], &puzzle->goal.peg_of[1], (size_t)disks) == 0 &&
           (serves_any_start || position_equal(&kept->start, &puzzle->start));
}

bool cache_serves(struct cache_entry *entry, enum cache_kind kind, const hanoi_puzzle *puzzle) {
    return cache_value(entry) && is_for(entry, kind, puzzle);
}

/* One that is made comes first. One that is not must be of the same size, or the wait is longer. */
static struct cache_entry *best_entry(const struct cache *cache, enum cache_kind kind,
                                      const hanoi_puzzle *puzzle) {
    struct cache_entry *best = NULL;
    for (struct cache_entry *entry = cache->newest; entry; entry = entry->next)
        if (is_for(entry, kind, puzzle) && (!best || entry->progress > best->progress) &&
            (entry->progress == MADE || puzzle_disks(&entry->puzzle) == puzzle_disks(puzzle)))
            best = entry;
    return best;
}

static struct cache_entry *entry_new(struct cache *cache, enum cache_kind kind,
                                     const hanoi_puzzle *puzzle) {
    struct cache_entry *entry = malloc(sizeof *entry);
    if (entry)
        *entry = (struct cache_entry){cache, cache ? cache->newest : NULL, kind, *puzzle};
    if (entry && cache) {
        cache->newest = entry;
        cache->count++;
    }
    return entry;
}

struct cache_entry *cache_hold(struct cache *cache, enum cache_kind kind,
                               const hanoi_puzzle *puzzle, bool *is_new) {
    if (!cache)
        return NULL;
    pthread_mutex_lock(&cache->lock);
    struct cache_entry *entry = best_entry(cache, kind, puzzle);
    if (!entry && is_new) {
        entry = entry_new(cache, kind, puzzle);
        *is_new = true;
    }
    if (entry)
        entry->holders++;
    pthread_mutex_unlock(&cache->lock);
    return entry;
}

static bool make(struct cache_entry *entry, struct effort *effort, hanoi_error *error) {
    struct effort own = *effort;
    own.pool = (struct pool){&entry->share};
    entry->share.budget = effort->asker ? effort->asker->budget : NULL;
    entry->share.beside = effort->asker ? share_counted(effort->asker) + effort->asker->beside : 0;
    bool ok = make_value(entry, &own, error);
    effort_report(effort, 0);
    entry->steps = effort->steps - own.steps;
    effort->steps = own.steps;
    entry->pool = own.pool;
    if (!ok) {
        if (effort->asker)
            effort->asker->never_fits = entry->share.never_fits;
        pool_free_all_but(&entry->pool, NULL);
        memset(&entry->value, 0, sizeof entry->value);
    }
    entry->progress = ok ? MADE : WANTED;
    return ok;
}

/* Waiting is by sleep, since the signal to stop must be looked at as well. */
static bool make_or_wait(struct cache_entry *entry, struct effort *effort, hanoi_error *error) {
    for (;;) {
        enum progress progress = WANTED;
        if (atomic_compare_exchange_strong(&entry->progress, &progress, BEING_MADE))
            return make(entry, effort, error);
        if (progress == MADE)
            return true;
        if (!effort_spend(effort, 0))
            return effort_fail(effort, error);
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN_LOOKS}, NULL);
    }
}

struct cache_entry *cache_get(struct cache *cache, enum cache_kind kind, const hanoi_puzzle *puzzle,
                              struct effort *effort, hanoi_error *error) {
    bool is_new;
    struct cache_entry *entry =
        cache ? cache_hold(cache, kind, puzzle, &is_new) : entry_new(NULL, kind, puzzle);
    if (entry ? make_or_wait(entry, effort, error) : fail_for_memory(error))
        return entry;
    cache_let_go(entry);
    return NULL;
}

const union cache_value *cache_value(struct cache_entry *entry) {
    return entry && entry->progress == MADE ? &entry->value : NULL;
}

size_t cache_bytes(struct cache_entry *entry) {
    return cache_value(entry) ? share_counted(&entry->share) : 0;
}

void cache_let_go(struct cache_entry *entry) {
    struct cache *cache = entry ? entry->cache : NULL;
    if (!cache) {
        entry_free(entry);
        return;
    }
    pthread_mutex_lock(&cache->lock);
    entry->holders--;
    if (entry->progress == MADE) {
        entry->worth = cache->last_worth + entry->steps;
    } else if (entry->holders == 0) {
        drop(cache, entry);
    }
    bool is_overfull = cache->count > MOST_KEPT;
    pthread_mutex_unlock(&cache->lock);
    if (is_overfull)
        drop_least_worth(cache, 0);
}
