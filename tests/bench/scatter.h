#pragma once

#include "hanoi/model/puzzle.h"
#include "support/basics.h"

/* The largest disk is off its goal, so that every disk counts. */
static inline void scatter(hanoi_puzzle *puzzle, bool scatters_goal, uint64_t *seed) {
    do {
        for (int disk = 1; disk <= puzzle_disks(puzzle); disk++) {
            puzzle->start.peg_of[disk] = random_below(seed, puzzle_pegs(puzzle));
            if (scatters_goal)
                puzzle->goal.peg_of[disk] = random_below(seed, puzzle_pegs(puzzle));
        }
    } while (puzzle_unsettled(puzzle) < puzzle_disks(puzzle));
}
