/*
 * The cheapest way for a few lower disks to reach their targets, while all smaller disks stand on
 * one peg as a tower. The tower closes that peg to them, and can be carried elsewhere at a price.
 *
 * A node is `lower * pegs + tower's peg`. Each digit of `lower` is a disk's peg counted on from its
 * target, smallest disk first. So large disks on their targets are leading zeros, and one table
 * serves for fewer disks too. It is filled backward from the targets, by Bellman-Ford with a queue,
 * which visits a node a few times and is quicker here than a heap.
 */
#pragma once

#include "hanoi/search/state_space.h"

/* A task has 16 bits for a node. */
enum { LOWER_MOST_NODES = 1 << 16, LOWER_MOST_DISKS = 7 };

struct lower_table {
    int pegs;
    int disks;
    uint8_t targets[LOWER_MOST_DISKS];
    double *costs;  /* by node */
    uint8_t *moves; /* by node: the pegs of the first step */
};

struct tower_costs {
    double carry[HANOI_MAX_PEGS][HANOI_MAX_PEGS];
    double finish[HANOI_MAX_PEGS]; /* from a peg, once the lower disks are done */
};

static inline unsigned peg_digit(int peg, int target, int pegs) {
    return (unsigned)(peg >= target ? peg - target : peg - target + pegs);
}

static inline size_t lower_table_nodes(int pegs, int disks) {
    return (size_t)state_count(pegs, disks + 1);
}

/* The caller sets every member, with room for all nodes. Fails only for want of memory. */
bool lower_table_fill(struct lower_table *table, const struct rules *rules,
                      const struct tower_costs *tower, struct pool *pool);

/* Fills the table from that for the opposite target on a row, which is many times quicker. */
void lower_table_mirror(struct lower_table *table, const struct lower_table *opposite);

/* Takes a step from a node whose `lower` is not 0. Lower disks count from 1; 0 is the tower. */
hanoi_move lower_table_step(const struct lower_table *table, unsigned *node);
