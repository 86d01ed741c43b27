#include "hanoi/solution.h"

#include "base/count.h"

static void let_go_of_moves(hanoi_solution *solution) {
    if (solution->plan)
        share_free(solution->share, solution->plan, solution->plan->bytes);
    solution->plan = NULL;
    cache_let_go(solution->kept);
}

void solution_take_path(hanoi_solution *solution, struct cache_entry *entry) {
    let_go_of_moves(solution);
    solution->kept = entry;
    solution->path = cache_value(entry)->path;
    count_set(solution->total, solution->path.count);
}

void hanoi_solution_free(hanoi_solution *solution) {
    if (!solution)
        return;
    let_go_of_moves(solution);
    mpz_clear(solution->total);
    share_free(solution->share, solution, sizeof *solution);
}

mpz_srcptr hanoi_solution_total(const hanoi_solution *solution) {
    return solution->total;
}

hanoi_optimality hanoi_solution_optimality(const hanoi_solution *solution) {
    return solution->optimality;
}

bool hanoi_solution_is_proven(const hanoi_solution *solution) {
    return solution->optimality == HANOI_PROVEN;
}
