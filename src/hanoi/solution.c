#include "hanoi/solution.h"

void hanoi_solution_free(hanoi_solution *solution) {
    if (!solution)
        return;
    cache_let_go(solution->kept);
    mpz_clear(solution->total);
    pool_release(solution->pool);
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
