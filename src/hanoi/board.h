/* A position being played on: it knows each peg's top disk, and which moves are legal. */
#pragma once

#include "hanoi/puzzle.h"

enum { NO_PEG = -1, NO_DISK = 0, ANY_DISK = -1 };

/* In the order in which they are looked for. */
enum foul {
    FOUL_NONE,
    FOUL_UNKNOWN_PEG,
    FOUL_SAME_PEG,
    FOUL_NOT_ALLOWED,
    FOUL_EMPTY_PEG,
    FOUL_WRONG_DISK,
    FOUL_LARGER_ON_SMALLER,
};

/* A move as someone gave it: a peg may be NO_PEG, and the disk ANY_DISK. */
struct attempt {
    int disk;
    int from;
    int to;
};

struct board {
    struct position position;
    uint16_t top[HANOI_MAX_PEGS]; /* NO_DISK on an empty peg */
    uint16_t under[HANOI_MAX_DISKS + 1];
};

void board_init(struct board *board, const struct position *position);
enum foul board_judge(const struct board *board, const struct rules *rules, struct attempt attempt);

/* The move must be legal. */
void board_play(struct board *board, int from, int to);
