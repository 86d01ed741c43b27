/* Puts the reference's games to the solver, and its answers to the reference. */
#pragma once

#include "support/reference.h"
#include "support/suite.h"

#include <hanoi/hanoi.h>

enum { THREE_PEG_GRAPHS = 18 };

/* Fails the test unless there are exactly 18 to choose from. */
struct game three_peg_game(int graph, int disks);

/* Connected rules, often sparse and one-way, and any positions. */
struct game random_game(uint64_t *seed, int disks, int pegs);
void scatter(uint64_t *seed, struct game *game);

hanoi_puzzle *puzzle_of(const struct game *game);
hanoi_solution *solve_game(const struct game *game, hanoi_method method);
unsigned long total_of(const struct game *game, hanoi_method method);

/* The `remaining` of an approximate hint, which is the length of the plan. */
unsigned long hinted_total(const struct game *game);

/* Reads up to `limit` moves after `offset`, for the caller to free. */
hanoi_move *read_moves(const hanoi_solution *solution, mpz_srcptr offset, size_t limit,
                       size_t *count);

/* The moves are legal, reach the goal, and are as many as the total says. Returns that. */
unsigned long assert_solves(const struct game *game, hanoi_method method);

/* From every offset, the moves and the position are those that walking there gives. */
void assert_seeks(const struct game *game, hanoi_method method);

/* For a solution too long to play: here and there, some moves lead from one state to the next. */
void assert_windows_are_legal(const struct game *game, hanoi_method method);
