/*
 * Frame-Stewart's recursion (docs/methods.md), for classic towers on four or more pegs, and for a
 * star of four. A task's length and split depend only on how many disks and pegs it has, so one
 * small table serves every set of pegs.
 */
#include "base/count.h"
#include "hanoi/plan/plan.h"

struct best_split {
    uint64_t length; /* may wrap for three pegs, but only past the 45 disks that 1000 ask of them */
    int parked;
};

struct frame_stewart {
    struct plan plan;
    int centre; /* of a star; -1 under classic rules */
    struct best_split splits[];
};

static size_t split_index(const struct plan *plan, int pegs, int disks) {
    return (size_t)(pegs - HANOI_MIN_PEGS) * (size_t)(plan->root.disks + 1) + (size_t)disks;
}

static const struct best_split *split_for(const struct plan *plan, struct task task) {
    size_t index = split_index(plan, __builtin_popcount(task.pegs), task.disks);
    return &((const struct frame_stewart *)plan)->splits[index];
}

static uint64_t length_with(const struct best_split *row, const struct best_split *fewer, int disks,
                            int parked) {
    return 2 * row[parked].length + fewer[disks - parked].length;
}

/*
 * Each further disk costs no less than the one before, whether it is parked or carried. So the best
 * split for one disk more is the last one, with that disk added to the cheaper side. `fewer` is the
 * row for one peg fewer.
 */
static void fill_row(struct best_split *row, const struct best_split *fewer, int max_disks) {
    for (int disks = 1; disks <= max_disks; disks++) {
        int parked = row[disks - 1].parked;
        if (disks > 1 && (parked == 0 || length_with(row, fewer, disks, parked + 1) <
                                             length_with(row, fewer, disks, parked)))
            parked++;
        row[disks] = (struct best_split){length_with(row, fewer, disks, parked), parked};
    }
}

/* The largest disk stops on the centre, and the others pass it three times. */
static int split_along_row(struct task task, int centre, struct task parts[TASK_MAX_PARTS]) {
    task.pegs = (uint16_t)(peg_bit(task.from) | peg_bit(centre) | peg_bit(task.to));
    parts[0] = parts[4] = task_of(task.disks - 1, task.largest - 1, task.pegs, task.from, task.to);
    parts[1] = task_of_move(task.largest, task.from, centre);
    parts[2] = task_of(task.disks - 1, task.largest - 1, task.pegs, task.to, task.from);
    parts[3] = task_of_move(task.largest, centre, task.to);
    return 5;
}

static int split(const struct plan *plan, struct task task, struct task parts[TASK_MAX_PARTS]) {
    int centre = ((const struct frame_stewart *)plan)->centre;
    int parked = split_for(plan, task)->parked;
    if (centre >= 0 && parked == 0)
        return split_along_row(task, centre, parts);
    int carried = task.disks - parked;
    unsigned taken = peg_bit(task.from) | peg_bit(task.to) | (centre >= 0 ? peg_bit(centre) : 0);
    int spare = lowest_peg(task.pegs & ~taken);

    parts[0] = task_of(parked, task.largest - carried, task.pegs, task.from, spare);
    parts[1] =
        carried == 1 && centre < 0
            ? task_of_move(task.largest, task.from, task.to)
            : task_of(carried, task.largest, task.pegs & ~peg_bit(spare), task.from, task.to);
    parts[2] = task_of(parked, task.largest - carried, task.pegs, spare, task.to);
    return 3;
}

static void length(const struct plan *plan, struct task task, mpz_t result) {
    count_set(result, split_for(plan, task)->length);
}

struct plan *frame_stewart_plan(const hanoi_puzzle *puzzle, struct pool *pool) {
    struct plan plan = {split, length, puzzle};
    int disks = puzzle_unsettled(puzzle);
    int pegs = puzzle_pegs(puzzle);
    int from = puzzle->start.peg_of[1];
    int to = puzzle->goal.peg_of[1];
    plan.root = task_of(disks, disks, all_pegs(pegs), from, to);
    size_t table_bytes = split_index(&plan, pegs + 1, 0) * sizeof(struct best_split);
    struct frame_stewart *self = pool_alloc(pool, sizeof *self + table_bytes);
    if (!self)
        return NULL;
    self->plan = plan;
    self->centre = rules_star_centre(&puzzle->rules);
    struct best_split *row = self->splits; /* for three pegs */
    for (int n = 1; n <= disks; n++)
        row[n] = self->centre < 0 ? (struct best_split){2 * row[n - 1].length + 1, n - 1}
                                  : (struct best_split){3 * row[n - 1].length + 2, 0};
    for (int row_pegs = HANOI_MIN_PEGS + 1; row_pegs <= pegs; row_pegs++, row += disks + 1)
        fill_row(row + disks + 1, row, disks);
    return &self->plan;
}
