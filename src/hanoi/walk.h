/* The recursive method: a plan's call stack, kept as data so that it can pause and can seek. */
#pragma once

#include "hanoi/plan.h"

struct walk {
    const struct plan *plan;
    size_t depth;
    struct task pending[]; /* what is still to do, with the next on top */
};

/* The calls that lead to one move, outermost first. */
struct calls {
    int count;
    struct task tasks[HANOI_MAX_DISKS];
};

/* A task that is next as a whole. Blocks of one plan with the same key have the same moves. */
struct block {
    uint64_t key; /* never 0 */
    uint64_t moves;
};

/* The memory that a walk of this plan needs. */
size_t walk_size(const struct plan *plan);

/*
 * Starts a walk after `offset` moves. Where they are not NULL, `position` becomes the position
 * there, and `calls` the calls that make the next move.
 */
void walk_init(struct walk *walk, const struct plan *plan, mpz_srcptr offset,
               struct position *position, struct calls *calls);

size_t walk_read(struct walk *walk, hanoi_move *moves, size_t capacity);

/* The largest block of at most `max_moves` (1 or more) that is next. The walk must not be over. */
struct block walk_peek_block(struct walk *walk, uint64_t max_moves);

/* Passes over the block that walk_peek_block has just given. */
void walk_skip_block(struct walk *walk);
