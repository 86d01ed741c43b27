/*
 * The stack method: three real stacks and the last move. Of the moves that the rules allow, a few
 * tests refuse all but one, in constant time. It neither counts nor seeks, so a plan does both.
 */
#pragma once

#include "hanoi/model/board.h"

struct stacks {
    bool adjacent;
    int goal_peg;
    int turn; /* how many pegs onward disk 1 goes, where it has the choice */
    int last_disk;
    int last_from;
    struct board board;
};

bool stacks_can_solve(const hanoi_puzzle *puzzle);

/* Starts from a position on the solution, to which `last` has led. At first it has NO_DISK. */
void stacks_init(struct stacks *stacks, const hanoi_puzzle *puzzle, const struct position *position,
                 hanoi_move last);

size_t stacks_read(struct stacks *stacks, hanoi_move *moves, size_t capacity);

/* As hanoi_cursor_weigh. */
bool stacks_weigh(const struct stacks *stacks, hanoi_move *move, hanoi_refusal *refusal);
