/*
 * A plan is a solution as a small grammar: a task splits into a few smaller tasks with single moves
 * between them, and knows its exact length. Equal tasks make equal moves, so no moves are stored.
 */
#pragma once

#include "hanoi/model/puzzle.h"
#include "hanoi/pool.h"

enum {
    TASK_MAX_PARTS = 5,
    /* In place of a peg: the disks lie as they do in the puzzle's start (`from`) or goal (`to`). */
    SCATTERED = HANOI_MAX_PEGS,
};

/* Carry `disks` disks of consecutive sizes, up to `largest`, from one place to another. */
struct task {
    uint16_t disks;
    uint16_t largest;
    uint16_t pegs; /* the set that it may use; empty for a single move, which does not split */
    uint8_t from;
    uint8_t to;
};

static inline struct task task_of(int disks, int largest, unsigned pegs, int from, int to) {
    return (struct task){(uint16_t)disks, (uint16_t)largest, (uint16_t)pegs, (uint8_t)from,
                         (uint8_t)to};
}

static inline struct task task_of_move(int disk, int from, int to) {
    return task_of(1, disk, 0, from, to);
}

static inline bool task_is_move(struct task task) {
    return task.pegs == 0;
}

/* The first member of each planner's own structure. Its functions get no move and no empty task. */
struct plan {
    /* Writes the parts in order, and returns their number. Some may have no disks. */
    int (*split)(const struct plan *plan, struct task task, struct task parts[TASK_MAX_PARTS]);
    void (*length)(const struct plan *plan, struct task task, mpz_t length);
    const hanoi_puzzle *puzzle;
    struct task root;
};

/* Each returns NULL for want of memory. The puzzle must outlive it. */
struct plan *three_pegs_plan(const hanoi_puzzle *puzzle, struct pool *pool);
struct plan *frame_stewart_plan(const hanoi_puzzle *puzzle, struct pool *pool);

static inline void plan_length(const struct plan *plan, struct task task, mpz_t length) {
    if (task.disks == 0 || task_is_move(task))
        mpz_set_ui(length, task.disks);
    else
        plan->length(plan, task, length);
}
