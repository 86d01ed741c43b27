/* How a replay compares with the shortest solutions, as far as a gauge can tell. */
#pragma once

#include "hanoi/gauge.h"
#include "hanoi/replay.h"

struct grade {
    bool has_minimum; /* and so `is_proven` and `is_optimal` */
    bool has_remaining;
    bool has_first_detour;
    bool is_proven;
    bool is_optimal;
    mpz_t minimum;
    mpz_t remaining;
    size_t first_detour; /* the first legal move that leaves every shortest way; 0 for none */
};

void grade_init(struct grade *grade);
void grade_release(struct grade *grade);

/* Works out what is still missing, so it can be called again with a better gauge. */
bool grade_fill(struct grade *grade, const struct replay *replay, struct gauge *gauge,
                hanoi_error *error);

static inline bool grade_is_complete(const struct grade *grade) {
    return grade->has_minimum && grade->has_remaining && grade->has_first_detour;
}
