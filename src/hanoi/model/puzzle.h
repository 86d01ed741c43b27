#pragma once

#include "hanoi/model/position.h"
#include "hanoi/model/rules.h"

struct hanoi_puzzle {
    struct rules rules;
    struct position start;
    struct position goal;
};

static inline int puzzle_disks(const hanoi_puzzle *puzzle) {
    return puzzle->start.disks;
}

static inline int puzzle_pegs(const hanoi_puzzle *puzzle) {
    return puzzle->rules.pegs;
}

/*
 * The largest disk that is not on its goal, or 0. A disk never hinders a smaller one, so under any
 * rules no shortest way moves those beyond it, which are called settled.
 */
int puzzle_unsettled(const hanoi_puzzle *puzzle);

/* The puzzle of only the `disks` smallest disks. */
static inline hanoi_puzzle puzzle_part(const hanoi_puzzle *puzzle, int disks) {
    hanoi_puzzle part = *puzzle;
    part.start.disks = part.goal.disks = disks;
    return part;
}

static inline bool puzzle_is_tower_to_tower(const hanoi_puzzle *puzzle) {
    return position_is_tower(&puzzle->start) && position_is_tower(&puzzle->goal);
}
