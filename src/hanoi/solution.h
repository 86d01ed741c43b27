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
    struct cache_entry *kept; /* owns the path, or the tables of an approximate plan */
    struct pool pool; /* has the plan, and this structure. Its share also pays for cursors */
};
