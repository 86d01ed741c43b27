/* The solver's insides, for the questions in this folder and for a program that has a budget. */
#pragma once

#include "hanoi/cache.h"

struct hanoi_solver {
    uint64_t max_states; /* may be HANOI_DEFAULT_STATES */
    struct budget *budget;
    struct cache *cache;
    _Atomic uint64_t *credit; /* steps that all forks' verdicts have searched, less their tables' */
    /* What the question at hand needs, or NULL. To hold one that is not made is to claim it. */
    struct cache_entry *held;
    atomic_size_t levels; /* of the search that is running */
    /* `own_share`, or one that the program also draws on for the same piece of work. */
    struct budget_share *share;
    struct budget_share own_share;
    struct budget own_budget; /* unused in a fork, like the next two */
    struct cache own_cache;
    _Atomic uint64_t own_credit;
};

uint64_t solver_max_states(const hanoi_solver *solver, int pegs);

/* Takes over a hold, which may be NULL, in place of the last. Returns whether there is one. */
bool solver_hold(hanoi_solver *solver, struct cache_entry *entry);

/* Whether the limit allows a table of all the puzzle's disks. */
bool solver_table_fits(const hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_error *error);

/* What it takes to make the table for all the puzzle's disks, if no one has. */
uint64_t table_steps(const hanoi_puzzle *puzzle);
hanoi_cost table_cost_by_size(const hanoi_puzzle *puzzle);

/* What solver_hold_table will cost. The table is held or claimed from now on. */
hanoi_cost solver_table_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle);

/* Makes `solver->held` a table for the puzzle's goal and smallest `disks`, if one is kept. */
bool solver_find_table(hanoi_solver *solver, const hanoi_puzzle *puzzle, int disks);

/* Makes `solver->held` the distance table for the puzzle's goal, and all its disks. It must fit. */
bool solver_hold_table(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_error *error);

/* As hanoi_solver_solve, but unless it may insert, an approximate solution is a plan. */
hanoi_solution *solver_solve(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_method method,
                             bool may_insert, hanoi_error *error);

/* What so many approximate plans to the puzzle's goal will cost. */
hanoi_cost solver_approximation_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle, int plans);
