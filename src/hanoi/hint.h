/* Every legal move from a puzzle's start, with the distance that it leaves. */
#pragma once

#include "hanoi/gauge.h"

/* Between two pegs at most one move is legal. */
enum { HINT_MOST_CHOICES = HANOI_MAX_PEGS * (HANOI_MAX_PEGS - 1) / 2 };

struct choice {
    hanoi_move move;
    mpz_t remaining;
};

struct hint {
    mpz_t remaining;
    int count;
    struct choice choices[HINT_MOST_CHOICES]; /* best first, then by `from`, then by `to` */
};

/* The gauge must measure every position. Call hint_release whether or not this fails. */
bool hint_init(struct hint *hint, struct gauge *gauge, hanoi_error *error);
void hint_release(struct hint *hint);
