/* What a method leaves behind: a plan, or a path of moves. */
#pragma once

#include "hanoi/cache.h"
#include "hanoi/plan/plan.h"
#include "hanoi/search/path.h"

struct hanoi_solution {
    hanoi_puzzle puzzle;
    hanoi_method method; /* never HANOI_AUTO */
    hanoi_optimality optimality;
    mpz_t total;
    struct plan *plan; /* NULL for a path. The stack method has one to count and to seek by */
    struct path path;
    struct cache_entry *kept;   /* owns the path, or the tables of an approximate plan */
    struct budget_share *share; /* also pays for the solution's cursors */
};

/* Takes over the hold on a path that is made, in place of any plan. */
void solution_take_path(hanoi_solution *solution, struct cache_entry *entry);
