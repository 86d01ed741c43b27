/*
 * All positions of a puzzle, numbered, and breadth-first waves through them. A position's number
 * has its disks' pegs as digits, disk 1 lowest, so most moves lead to a nearby number.
 */
#pragma once

#include "hanoi/allowance.h"
#include "hanoi/puzzle.h"

/* Positions are numbered in 32 bits. */
#define MAZE_MOST_STATES (UINT64_C(1) << 32)
#define MAZE_DEFAULT_STATES (UINT64_C(1) << 24)

struct maze {
    int disks;
    int pegs;
    size_t size;
    uint8_t *way_back; /* by position: the move toward the origin of the wave that reached it */
    struct allowance *allowance;
};

struct frontier {
    uint32_t *places;
    size_t count;
    size_t capacity;
};

struct wave {
    struct rules rules;
    uint64_t *seen; /* a bit a position: an eighth of way_back, and so more often in cache */
    size_t seen_count;
    struct frontier frontier;
    struct frontier next;
};

/* Where a wave ran into another: `move` leads from its own `near` to the other's `far`. */
struct meeting {
    bool happened;
    uint32_t near;
    uint32_t far;
    hanoi_move move;
};

/* Fails with HANOI_TOO_MANY_STATES, and the most disks that would fit. */
bool maze_fits(const hanoi_puzzle *puzzle, uint64_t max_states, hanoi_error *error);

/* The puzzle must fit. After any init, failed or not, call the matching release. */
bool maze_init(struct maze *maze, const hanoi_puzzle *puzzle, struct allowance *allowance,
               hanoi_error *error);
void maze_release(struct maze *maze);

uint32_t maze_place(const struct maze *maze, const struct position *position);

/* Takes `*place` one move toward its wave's origin; false if it is there. */
bool maze_step_back(const struct maze *maze, uint32_t *place, hanoi_move *move);
size_t maze_steps_back(const struct maze *maze, uint32_t place);

bool wave_init(struct wave *wave, struct maze *maze, struct rules rules,
               const struct position *origin, hanoi_error *error);
void wave_release(struct wave *wave, struct maze *maze);

/* Moves the frontier one move outward, or until it meets `other`, where that is not NULL. */
bool wave_advance(struct wave *wave, struct maze *maze, const struct wave *other,
                  struct meeting *meeting, hanoi_error *error);
