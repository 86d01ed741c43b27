/*
 * One planner for three pegs, whatever the rules and positions. A task's largest disk goes from a
 * to b either straight, or by the third peg c; the smaller disks must make way, which is the same
 * question with one disk fewer. docs/methods.md says why the shorter of the two is shortest.
 */
#include "hanoi/count.h"
#include "hanoi/plan.h"

#include <stdlib.h>

enum {
    PEGS = 3,
    PLACES = PEGS + 1, /* a tower on each peg, or SCATTERED */
    MALLOC_OVERHEAD = 24,
};

enum way { UNDECIDED, STRAIGHT, BY_THIRD_PEG };

struct decision {
    mpz_t length; /* initialised once `way` is decided */
    enum way way;
};

struct three_pegs {
    struct plan plan;
    int start_tower_height;
    int goal_tower_height;
    int decision_count;
    struct decision decisions[];
};

static int decision_index(struct task task) {
    int from = task.from == SCATTERED ? PEGS : task.from;
    int to = task.to == SCATTERED ? PEGS : task.to;
    return ((task.disks - 1) * PLACES + from) * PLACES + to;
}

static int peg_of(const struct position *scattered, int place, int disk) {
    return place == SCATTERED ? scattered->peg_of[disk] : place;
}

/* The task in its one spelling, so that equal work is planned, and later encoded, once. */
static struct task subtask(const struct three_pegs *self, int disks, int from, int to) {
    const struct position *start = &self->plan.puzzle->start;
    const struct position *goal = &self->plan.puzzle->goal;
    while (disks > 0 && peg_of(start, from, disks) == peg_of(goal, to, disks))
        disks--;
    if (disks <= self->start_tower_height)
        from = peg_of(start, from, 1);
    if (disks <= self->goal_tower_height)
        to = peg_of(goal, to, 1);
    return task_of(disks, disks, all_pegs(PEGS), from, to);
}

/* Returns 0 where the rules close this way. */
static int split_by(const struct three_pegs *self, struct task task, enum way way,
                    struct task parts[TASK_MAX_PARTS]) {
    const hanoi_puzzle *puzzle = self->plan.puzzle;
    int disk = task.largest;
    int smaller = disk - 1;
    int a = peg_of(&puzzle->start, task.from, disk);
    int b = peg_of(&puzzle->goal, task.to, disk);
    int c = PEGS - a - b;

    if (way == STRAIGHT) {
        if (!rules_allow(&puzzle->rules, a, b))
            return 0;
        parts[0] = subtask(self, smaller, task.from, c);
        parts[1] = task_of_move(disk, a, b);
        parts[2] = subtask(self, smaller, c, task.to);
        return 3;
    }
    if (!rules_allow(&puzzle->rules, a, c) || !rules_allow(&puzzle->rules, c, b))
        return 0;
    parts[0] = subtask(self, smaller, task.from, b);
    parts[1] = task_of_move(disk, a, c);
    parts[2] = subtask(self, smaller, b, a);
    parts[3] = task_of_move(disk, c, b);
    parts[4] = subtask(self, smaller, a, task.to);
    return 5;
}

/* Chooses the way for a task and for all below it, each once. `sum` is scratch space. */
static void decide(struct three_pegs *self, struct task task, mpz_t sum) {
    if (task.disks == 0 || task_is_move(task))
        return;
    struct decision *decision = &self->decisions[decision_index(task)];
    if (decision->way != UNDECIDED)
        return;

    mpz_init(decision->length);
    for (enum way way = STRAIGHT; way <= BY_THIRD_PEG; way++) {
        struct task parts[TASK_MAX_PARTS];
        int count = split_by(self, task, way, parts);
        for (int i = 0; i < count; i++)
            decide(self, parts[i], sum);

        /* Tasks and single moves take turns. */
        mpz_set_ui(sum, (unsigned)count / 2);
        for (int i = 0; i < count; i += 2)
            if (parts[i].disks > 0)
                mpz_add(sum, sum, self->decisions[decision_index(parts[i])].length);
        if (count > 0 && (decision->way == UNDECIDED || mpz_cmp(sum, decision->length) < 0)) {
            decision->way = way;
            mpz_set(decision->length, sum);
        }
    }
    self->plan.bytes += mpz_size(decision->length) * sizeof(mp_limb_t) + MALLOC_OVERHEAD;
}

static const struct decision *decision_for(const struct plan *plan, struct task task) {
    return &((const struct three_pegs *)plan)->decisions[decision_index(task)];
}

static int split(const struct plan *plan, struct task task, struct task parts[TASK_MAX_PARTS]) {
    return split_by((const struct three_pegs *)plan, task, decision_for(plan, task)->way, parts);
}

static void length(const struct plan *plan, struct task task, mpz_t result) {
    mpz_set(result, decision_for(plan, task)->length);
}

static uint64_t short_length(const struct plan *plan, struct task task) {
    return count_clamped(decision_for(plan, task)->length);
}

static void destroy(struct plan *plan) {
    struct three_pegs *self = (struct three_pegs *)plan;
    for (int i = 0; i < self->decision_count; i++)
        if (self->decisions[i].way != UNDECIDED)
            mpz_clear(self->decisions[i].length);
    free(self);
}

struct plan *three_pegs_plan(const hanoi_puzzle *puzzle) {
    static const struct planner planner = {split, length, short_length, destroy};
    int decision_count = puzzle_disks(puzzle) * PLACES * PLACES;
    size_t bytes = sizeof(struct three_pegs) + (size_t)decision_count * sizeof(struct decision);
    struct three_pegs *self = calloc(1, bytes);
    if (!self)
        return NULL;
    self->plan = (struct plan){.planner = &planner, .puzzle = puzzle, .bytes = bytes};
    self->start_tower_height = position_tower_height(&puzzle->start);
    self->goal_tower_height = position_tower_height(&puzzle->goal);
    self->decision_count = decision_count;
    self->plan.root = subtask(self, puzzle_disks(puzzle), SCATTERED, SCATTERED);

    mpz_t sum;
    mpz_init(sum);
    decide(self, self->plan.root, sum);
    mpz_clear(sum);
    return &self->plan;
}
