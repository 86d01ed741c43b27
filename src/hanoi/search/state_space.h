/*
 * All positions of a puzzle, numbered, and breadth-first searches through them. A state, which is
 * a position's number in 32 bits, has its disks' pegs as digits, disk 1 lowest, so most moves lead
 * to a nearby one. Each state that is reached keeps the move back toward its search's origin, so a
 * search takes a byte and a bit for each state, beside its frontier.
 */
#pragma once

#include "hanoi/search/path.h"

/* The most states whose numbers fit in 32 bits, as tables and the search by states need. */
#define MOST_TABLE_STATES (UINT64_C(1) << 32)

/* For an inner loop, so that it is compiled once for each constant that it is given. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Between two pegs at most one move is legal. */
enum { MOST_NEIGHBOURS = HANOI_MAX_PEGS * (HANOI_MAX_PEGS - 1) / 2 };

struct state_space {
    int disks;
    int pegs;
    size_t size;
    uint8_t *way_back; /* by position: the move toward the origin of the search that reached it */
};

struct frontier {
    uint32_t *states;
    size_t count;
};

struct bfs {
    struct rules rules;
    uint64_t *seen; /* a bit a position: an eighth of way_back, and so more often in cache */
    struct frontier frontier;
    struct frontier next;
};

/* Pegs to the power of disks, or some number past HANOI_MOST_STATES. */
uint64_t state_count(int pegs, int disks);

/* The state of so many disks, from their pegs, the smallest's first. */
uint64_t state_number(const uint8_t *peg_of, int pegs, int disks);

/* The reverse: it sets the pegs of all the disks that the position has. */
void state_position(uint64_t state, int pegs, struct position *position);

/* For up to MOST_TABLE_STATES. */
bool state_space_init(struct state_space *space, const hanoi_puzzle *puzzle, struct pool *pool);

struct trail state_space_trail(const struct state_space *space, uint32_t state);

bool bfs_init(struct bfs *bfs, struct state_space *space, struct rules rules,
              const struct position *origin, struct pool *pool);

/* Moves the frontier one move outward, or until it meets `other`, where that is not NULL. */
bool bfs_advance(struct bfs *bfs, struct state_space *space, const struct bfs *other,
                 struct meeting *meeting, struct effort *effort);
