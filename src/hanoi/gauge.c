#include "hanoi/gauge.h"

#include "hanoi/count.h"
#include "hanoi/solution.h"

static hanoi_puzzle rest_of_puzzle(const struct gauge *gauge, const struct position *position) {
    return (hanoi_puzzle){gauge->puzzle->rules, *position, gauge->puzzle->goal};
}

bool gauge_can_measure(const struct gauge *gauge, const struct position *position) {
    hanoi_puzzle rest = rest_of_puzzle(gauge, position);
    return gauge->atlas || position_equal(position, &rest.goal) || recursion_can_solve(&rest);
}

bool gauge_measure(struct gauge *gauge, const struct position *position, mpz_t distance,
                   hanoi_error *error) {
    if (position_equal(position, &gauge->puzzle->goal)) {
        mpz_set_ui(distance, 0);
        return true;
    }
    if (gauge->atlas) {
        count_set(distance, atlas_distance(gauge->atlas, position));
        return true;
    }
    if (gauge->last && puzzle_pegs(gauge->puzzle) == 3) {
        solution_restart(gauge->last, position);
    } else {
        hanoi_puzzle rest = rest_of_puzzle(gauge, position);
        gauge_release(gauge);
        gauge->last = solution_new(&rest, HANOI_RECURSIVE, gauge->allowance, error);
        if (!gauge->last)
            return false;
    }
    mpz_set(distance, gauge->last->total);
    return true;
}

void gauge_release(struct gauge *gauge) {
    hanoi_solution_free(gauge->last);
    gauge->last = NULL;
}
