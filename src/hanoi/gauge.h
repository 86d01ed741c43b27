/* Measures the distance from a position to a puzzle's goal: by an atlas, or else by a plan. */
#pragma once

#include "hanoi/atlas.h"

/* Set the first three members, and zero the last. */
struct gauge {
    const hanoi_puzzle *puzzle;
    const struct atlas *atlas; /* may be NULL */
    struct allowance *allowance;
    hanoi_solution *last; /* most of its plan serves the next measurement too */
};

void gauge_release(struct gauge *gauge);

static inline bool gauge_measures_all(const struct gauge *gauge) {
    return gauge->atlas || puzzle_pegs(gauge->puzzle) == 3;
}

/* One that does not measure all still knows the goal itself, and classic towers. */
bool gauge_can_measure(const struct gauge *gauge, const struct position *position);

bool gauge_measure(struct gauge *gauge, const struct position *position, mpz_t distance,
                   hanoi_error *error);
