/* Plays someone's moves from a puzzle's start, up to the first illegal one. */
#pragma once

#include "hanoi/allowance.h"
#include "hanoi/board.h"

struct replay {
    const hanoi_puzzle *puzzle;
    struct allowance *allowance;
    struct board board; /* after the last legal move */
    size_t count;       /* of legal moves */
    enum foul foul;
    struct attempt illegal; /* where there is a foul */
    uint8_t *history;       /* the legal moves, a byte each */
    size_t capacity;
};

void replay_init(struct replay *replay, const hanoi_puzzle *puzzle, struct allowance *allowance);
void replay_release(struct replay *replay);

/* Does nothing after a foul. Fails only for want of memory. */
bool replay_try(struct replay *replay, struct attempt attempt);

bool replay_is_solved(const struct replay *replay);

/* Plays the legal moves again, on a board that stands after `from_step` of them. */
void replay_advance(const struct replay *replay, struct board *board, size_t from_step,
                    size_t to_step);
