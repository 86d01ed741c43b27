#include "hanoi/search/distance_table.h"

#include <string.h>

static bool is_by_words(const struct distance_table *table) {
    return table->rules.pegs == WORD_PEGS && table->goal.disks >= WORD_DISKS;
}

/* Rules may be one-way, so both searches run from the goal over reversed moves. */
static bool search_by_states(struct distance_table *table, const hanoi_puzzle *puzzle,
                             struct listing *listing, struct effort *effort) {
    struct bfs bfs;
    if (!state_space_init(&table->space, puzzle, &effort->pool) ||
        !bfs_init(&bfs, &table->space, rules_reversed(&table->rules), &table->goal, &effort->pool))
        return false;
    for (size_t distance = 0; bfs.frontier.count > 0; distance++) {
        listing->greatest = distance;
        for (size_t i = 0; distance >= listing->least && i < bfs.frontier.count; i++)
            listing->visit(listing->context, bfs.frontier.states[i], distance);
        if (distance == listing->most)
            break;
        if (!bfs_advance(&bfs, &table->space, NULL, NULL, effort))
            return false;
    }
    pool_free_all_but(&effort->pool, table->space.way_back);
    return true;
}

/* `earlier` has the positions of earlier levels, by word. */
static void list_level(const struct word_search *search, uint64_t *earlier,
                       const struct listing *listing, size_t distance) {
    for (size_t i = 0; i < search->frontier_count; i++) {
        struct frontier_word word = search->frontier[i];
        uint32_t first = (uint32_t)word.index * WORD_BITS;
        uint64_t bits = distance >= listing->least ? word.reached & ~earlier[word.index] : 0;
        for (; bits; bits &= bits - 1)
            listing->visit(listing->context, first + (uint32_t)__builtin_ctzll(bits), distance);
        earlier[word.index] = word.reached;
    }
}

static bool search_by_words(struct distance_table *table, struct listing *listing,
                            struct effort *effort) {
    struct word_search *search = &table->words;
    struct pool *pool = &effort->pool;
    size_t words = (size_t)state_count(WORD_PEGS, table->goal.disks - WORD_DISKS);
    uint64_t *earlier = listing->visit ? pool_alloc(pool, words * sizeof *earlier) : NULL;
    if (!word_search_init(search, rules_reversed(&table->rules), &table->goal,
                          listing->visit ? REACHED_ONLY : WAY_BACK, pool))
        return false;
    /* A table will need every page, and so learns at once whether they fit. */
    if (!listing->visit && !word_search_reserve(search, search->all_pages, pool))
        return false;
    for (size_t distance = 0; search->frontier_count > 0; distance++) {
        listing->greatest = distance;
        if (earlier)
            list_level(search, earlier, listing, distance);
        if (distance == listing->most)
            break;
        if (!word_search_advance(search, effort))
            return false;
    }
    pool_free(pool, search->frontier);
    pool_free(pool, search->listed);
    return true;
}

static bool search_from_goal(struct distance_table *table, const hanoi_puzzle *puzzle,
                             struct listing *listing, struct effort *effort) {
    *table = (struct distance_table){puzzle->rules, puzzle->goal};
    return is_by_words(table) ? search_by_words(table, listing, effort)
                              : search_by_states(table, puzzle, listing, effort);
}

bool distance_table_init(struct distance_table *table, const hanoi_puzzle *puzzle,
                         struct effort *effort) {
    struct listing of_nothing = {.least = SIZE_MAX, .most = SIZE_MAX};
    return search_from_goal(table, puzzle, &of_nothing, effort);
}

bool list_by_distance(const hanoi_puzzle *puzzle, struct listing *listing,
                      struct budget_share *share, hanoi_error *error) {
    struct distance_table table;
    struct effort effort = {share, .steps = ANY_STEPS, .pool.share = share};
    bool ok = search_from_goal(&table, puzzle, listing, &effort) || effort_fail(&effort, error);
    pool_release(effort.pool);
    return ok;
}

size_t distance_table_get(const struct distance_table *table, const hanoi_puzzle *puzzle) {
    struct position position = table->goal;
    memcpy(&position.peg_of[1], &puzzle->start.peg_of[1], (size_t)puzzle_unsettled(puzzle));
    uint32_t state = (uint32_t)state_number(&position.peg_of[1], table->rules.pegs, position.disks);
    return trail_length(is_by_words(table) ? word_search_trail(&table->words, state)
                                           : state_space_trail(&table->space, state));
}
