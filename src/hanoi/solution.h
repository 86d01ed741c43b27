/* Which method solves a puzzle, and what it leaves behind: a plan, or a path of moves. */
#pragma once

#include "hanoi/plan.h"
#include "hanoi/search.h"

struct hanoi_solution {
    hanoi_puzzle puzzle;
    hanoi_method method; /* never HANOI_AUTO */
    mpz_t total;
    struct plan *plan; /* NULL for a search. The stack method has one to count and to seek by */
    struct path path;
    struct allowance *allowance; /* also pays for the solution's cursors */
};

const char *method_name(hanoi_method method);
bool recursion_can_solve(const hanoi_puzzle *puzzle);
bool recursion_is_proven(const hanoi_puzzle *puzzle);

/* Turns HANOI_AUTO into a method, and checks that the method solves the puzzle. Quick. */
bool method_choose(const hanoi_puzzle *puzzle, hanoi_method *method, uint64_t max_states,
                   hanoi_error *error);

/* Solves by a method that method_choose has passed. */
hanoi_solution *solution_new(const hanoi_puzzle *puzzle, hanoi_method method,
                             struct allowance *allowance, hanoi_error *error);

/* Solves again from another start. Only for three pegs by recursion, with no cursor open. */
void solution_restart(hanoi_solution *solution, const struct position *start);
