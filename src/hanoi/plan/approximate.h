/*
 * The approximate method: a plan for any rules and positions. It fills tables of costs from the
 * fewest disks up, and each task then splits by its cheapest way (ways.h). Most of the tables
 * depend only on the rules and the goal, so they are made once, as an approximation that plans
 * share.
 */
#pragma once

#include "hanoi/effort.h"
#include "hanoi/plan/ways.h"

/* What plans to one goal share. In `costs`, the pegs of a row are numbered along it. */
struct approximation {
    struct costs costs;
    uint8_t order[HANOI_MAX_PEGS]; /* by a peg of `costs`: the puzzle's peg */
    uint8_t rank[HANOI_MAX_PEGS];  /* the reverse */
    int places;                    /* the pegs, and SCATTERED unless the goal is a tower */
    mpz_srcptr *lengths; /* of tasks from a tower on all pegs, where a cost is not exact */
};

/* For up to HANOI_MAX_APPROXIMATE_DISKS. */
bool approximation_init(struct approximation *self, const hanoi_puzzle *puzzle,
                        struct effort *effort);

/* Roughly what approximation_init and approximate_plan take. */
uint64_t approximation_steps(const hanoi_puzzle *puzzle);
uint64_t approximate_plan_steps(const hanoi_puzzle *puzzle);

/* As three_pegs_plan. The approximation must outlive it, and cover every disk that has to move. */
struct plan *approximate_plan(const hanoi_puzzle *puzzle, const struct approximation *shared,
                              struct pool *pool);

/* Plans again after the puzzle's start has changed. */
void approximate_restart(struct plan *plan);
