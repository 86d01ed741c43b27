/* Someone's moves, played from the start up to the first illegal one. grade.c judges them. */
#pragma once

#include "hanoi/distance.h"
#include "hanoi/model/board.h"

struct hanoi_replay {
    hanoi_solver *solver;
    hanoi_puzzle puzzle;
    struct board board; /* after the last legal move */
    size_t count;       /* of legal moves */
    hanoi_legality legality;
    uint8_t *history; /* the legal moves: each is `from * HANOI_MAX_PEGS + to` */
    struct pool pool; /* has the history, and this structure */

    bool has_begun_verdict; /* on the moves played so far */
    hanoi_verdict verdict;  /* as far as it is known */
    struct distances distances;
    mpz_t minimum;
    mpz_t remaining;
};
