/*
 * The recursive method: a plan's call stack, kept as data so that it can pause and can seek. The
 * pending tasks, from the top down, always make just the moves that are left. A seek splits one
 * task for each disk, and a move costs a constant number of splits on average.
 */
#pragma once

#include "hanoi/plan/plan.h"

struct walk {
    const struct plan *plan;
    size_t depth;
    struct task pending[]; /* what is still to do, with the next on top */
};

/* A task that is next as a whole. Blocks of one plan with the same key have the same moves. */
struct block {
    uint64_t key; /* never 0 */
    uint64_t moves;
};

/*
 * Starts a walk after `offset` moves. Where they are not NULL, `position` becomes the position
 * there, and `calls` the calls that make the next move, as hanoi_solution_state gives them.
 */
struct walk *walk_new(const struct plan *plan, mpz_srcptr offset, struct position *position,
                      hanoi_call *calls, struct pool *pool);

size_t walk_read(struct walk *walk, hanoi_move *moves, size_t capacity);

/* The largest block of at most `max_moves` (1 or more) that is next. The walk must not be over. */
struct block walk_peek_block(struct walk *walk, uint64_t max_moves);

/* Passes over the block that walk_peek_block has just given. */
void walk_skip_block(struct walk *walk);
