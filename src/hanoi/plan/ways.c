#include "hanoi/plan/ways.h"

#include <math.h>

/* A task, and the cheapest way found for it so far. */
struct way_choice {
    const struct costs *costs;
    struct task task;
    int pegs;
    struct way best;
};

static inline int source_of(const struct costs *costs, struct task task, int disk) {
    return task.from == SCATTERED ? costs->start->peg_of[disk] : task.from;
}

static inline int target_of(const struct costs *costs, struct task task, int disk) {
    return task.to == SCATTERED ? costs->goal.peg_of[disk] : task.to;
}

/* The task's `disks` smallest disks, between other places. */
static inline struct task upper(struct task task, int disks, int from, int to) {
    return task_of(disks, task.largest - task.disks + disks, task.pegs, from, to);
}

static inline double cost_of(const struct way_choice *choice, struct task part) {
    return part.disks == 0 ? 0 : *cost_cell(choice->costs, part, choice->pegs);
}

/* A shared lower table is for a tower on peg 0, so its pegs count on from the real one. */
static int turn_of(const struct costs *costs, int to) {
    return costs->turns && to != SCATTERED ? to : 0;
}

/* The largest disk moves before or after all the others, if they leave its pegs free. */
static void try_alone(struct way_choice *choice, int from, int to) {
    struct task task = choice->task;
    unsigned its_pegs = peg_bit(from) | peg_bit(to);
    bool before = rules_allow(&choice->costs->rules, from, to);
    bool after = before;
    for (int disk = task.largest - task.disks + 1; disk < task.largest && (before || after);
         disk++) {
        before = before && !(its_pegs & peg_bit(source_of(choice->costs, task, disk)));
        after = after && !(its_pegs & peg_bit(target_of(choice->costs, task, disk)));
    }
    struct task move = task_of_move(task.largest, from, to);
    struct task others = upper(task, task.disks - 1, task.from, task.to);
    if (before || after)
        choice->best = (struct way){1 + cost_of(choice, others),
                                    {before ? move : others, before ? others : move}};
}

/* On three pegs the largest disk goes straight or by the third, as in three_pegs.c. */
static void try_three_pegs(struct way_choice *choice, int a, int b) {
    const struct rules *rules = &choice->costs->rules;
    struct task task = choice->task;
    int smaller = task.disks - 1;
    int c = lowest_peg(task.pegs & ~peg_bit(a) & ~peg_bit(b));
    bool is_straight = rules_allow(rules, a, b);
    struct task gather = upper(task, smaller, task.from, is_straight ? c : b);
    struct task carry = upper(task, is_straight ? 0 : smaller, b, a);
    struct task spread = upper(task, smaller, is_straight ? c : a, task.to);
    double cost = cost_of(choice, gather) + cost_of(choice, carry) + cost_of(choice, spread);
    struct way way = {cost + 1, {gather, task_of_move(task.largest, a, b), spread}};
    if (!is_straight)
        way = (struct way){cost + 2,
                           {gather, task_of_move(task.largest, a, c), carry,
                            task_of_move(task.largest, c, b), spread}};
    if (way.cost < choice->best.cost)
        choice->best = way;
}

static inline void try_parking_on(struct way_choice *choice, int parked, unsigned spares) {
    struct task task = choice->task;
    struct task carry = task_of(task.disks - parked, task.largest, 0, task.from, task.to);
    double carry_cost = *cost_cell(choice->costs, carry, choice->pegs - 1);
    for (; spares; spares &= spares - 1) {
        int spare = lowest_peg(spares);
        struct task park = upper(task, parked, task.from, spare);
        struct task fetch = upper(task, parked, spare, task.to);
        double cost = cost_of(choice, park) + carry_cost + cost_of(choice, fetch);
        if (cost < choice->best.cost) {
            carry.pegs = (uint16_t)(task.pegs & ~peg_bit(spare));
            choice->best = (struct way){cost, {park, carry, fetch}};
        }
    }
}

/* As Frame-Stewart: the upper disks wait on a peg that no lower one starts or ends on. */
static void try_parking(struct way_choice *choice) {
    struct task task = choice->task;
    unsigned spares = task.pegs & choice->costs->closable;
    for (int parked = task.disks - 1, disk = task.largest; parked >= 0; parked--, disk--) {
        spares &= ~peg_bit(source_of(choice->costs, task, disk));
        spares &= ~peg_bit(target_of(choice->costs, task, disk));
        if (!spares)
            return;
        try_parking_on(choice, parked, spares);
    }
}

/* Along a row, all the disks may first go to a peg that the largest has to pass. */
static void try_halting(struct way_choice *choice, int from, int to) {
    struct task task = choice->task;
    int step = from < to ? 1 : -1;
    for (int peg = task.from == SCATTERED ? from : from + step; peg != to; peg += step) {
        struct task first = upper(task, task.disks, task.from, peg);
        struct task second = upper(task, task.disks, peg, task.to);
        double cost = cost_of(choice, first) + cost_of(choice, second);
        if (cost < choice->best.cost)
            choice->best = (struct way){cost, {first, second}};
    }
}

/* The pegs from one to the other, both included. */
static inline unsigned pegs_between(int a, int b) {
    return all_pegs((a > b ? a : b) + 1) & ~all_pegs(a < b ? a : b);
}

static inline void try_two_blocks_on(struct way_choice *choice, struct task lower,
                                     unsigned spares) {
    struct task task = choice->task;
    for (; spares; spares &= spares - 1) {
        int spare = lowest_peg(spares);
        struct task park = upper(task, task.disks - lower.disks, task.from, spare);
        struct task fetch = upper(task, park.disks, spare, task.to);
        lower.pegs = (uint16_t)pegs_beside(task.pegs, spare, lower.to);
        double cost = cost_of(choice, park) + cost_of(choice, fetch) +
                      *cost_cell(choice->costs, lower, stretch_length(lower.pegs));
        if (cost < choice->best.cost)
            choice->best = (struct way){cost, {park, lower, fetch}};
    }
}

/*
 * Parking along a row. The upper block waits on a peg beyond the lower block's way, and leaves it
 * the stretch on that side. The lower block must end as a tower. It must also start as one, unless
 * the upper block is already waiting: the stretch is then the one that the start leaves it.
 */
static void try_two_blocks(struct way_choice *choice, int from, int to) {
    const struct costs *costs = choice->costs;
    struct task task = choice->task;
    int smallest = task.largest - task.disks + 1;
    int top_peg = source_of(costs, task, smallest);
    int first_lower = smallest; /* the smallest disk that is not in the tower on `top_peg` */
    while (task.from == SCATTERED && first_lower < task.largest &&
           source_of(costs, task, first_lower) == top_peg)
        first_lower++;
    unsigned spares = task.pegs & ~pegs_between(from, to);
    bool is_tower = true;
    for (int disk = task.largest; disk > smallest && spares && target_of(costs, task, disk) == to;
         disk--) {
        int source = source_of(costs, task, disk);
        spares &= ~pegs_between(source, to);
        is_tower &= source == from;
        struct task lower =
            task_of(task.largest - disk + 1, task.largest, 0, is_tower ? from : SCATTERED, to);
        if (is_tower || disk == first_lower)
            try_two_blocks_on(choice, lower, is_tower ? spares : spares & peg_bit(top_peg));
    }
}

static struct task task_at_node(const struct costs *costs, struct task task, int height,
                                unsigned node) {
    int pegs = costs->rules.pegs;
    if (node >= (unsigned)pegs)
        return task_of(task.disks, task.largest, node, IN_LOWER_TABLE + height, task.to);
    int peg = ((int)node + turn_of(costs, task.to)) % pegs;
    return task_of(height, height, all_pegs(pegs), peg, task.to);
}

/* The upper disks gather in a tower, and a lower table does the rest. */
static void try_lower_tables(struct way_choice *choice) {
    const struct costs *costs = choice->costs;
    struct task task = choice->task;
    int pegs = choice->pegs;
    unsigned lower = 0;
    for (int disk = task.disks; disk > 0 && disk > task.disks - costs->lower_disks; disk--) {
        lower += peg_digit(source_of(costs, task, disk), target_of(costs, task, disk), pegs);
        lower *= (unsigned)pegs;
        const struct lower_table *table = lower_table_for(costs, disk - 1, task.to);
        for (int peg = 0; peg < pegs; peg++) {
            unsigned node = lower + peg_digit(peg, turn_of(costs, task.to), pegs);
            struct task gather = upper(task, disk - 1, task.from, peg);
            double cost = cost_of(choice, gather) + table->costs[node];
            if (cost < choice->best.cost)
                choice->best =
                    (struct way){cost, {gather, task_at_node(costs, task, disk - 1, node)}};
        }
    }
}

static struct way step_in_lower_table(const struct costs *costs, struct task task) {
    int pegs = costs->rules.pegs;
    int height = task.from - IN_LOWER_TABLE;
    unsigned node = task.pegs;
    hanoi_move step = lower_table_step(lower_table_for(costs, height, task.to), &node);
    int from = (step.from + turn_of(costs, task.to)) % pegs;
    int to = (step.to + turn_of(costs, task.to)) % pegs;
    struct task first = step.disk > 0 ? task_of_move(height + step.disk, from, to)
                                      : task_of(height, height, all_pegs(pegs), from, to);
    return (struct way){task_cost(costs, task), {first, task_at_node(costs, task, height, node)}};
}

struct way cheapest_way(const struct costs *costs, struct task task) {
    if (task.from >= IN_LOWER_TABLE)
        return step_in_lower_table(costs, task);
    struct way_choice choice = {costs, task, __builtin_popcount(task.pegs), {.cost = INFINITY}};
    int from = source_of(costs, task, task.largest);
    int to = target_of(costs, task, task.largest);
    if (from == to) {
        struct task others = upper(task, task.disks - 1, task.from, task.to);
        return (struct way){cost_of(&choice, others), {others}};
    }
    try_alone(&choice, from, to);
    if (costs->is_row) {
        try_halting(&choice, from, to);
        try_two_blocks(&choice, from, to);
    } else if (choice.pegs == HANOI_MIN_PEGS) {
        try_three_pegs(&choice, from, to);
    } else {
        try_parking(&choice);
    }
    if (choice.pegs == costs->rules.pegs)
        try_lower_tables(&choice);
    return choice.best;
}

double task_cost(const struct costs *costs, struct task task) {
    if (task.disks == 0 || task_is_move(task))
        return task.disks;
    if (task.from >= IN_LOWER_TABLE)
        return lower_table_for(costs, task.from - IN_LOWER_TABLE, task.to)->costs[task.pegs];
    return *cost_cell(costs, task, __builtin_popcount(task.pegs));
}

struct task task_trimmed(const struct costs *costs, struct task task) {
    while (task.disks > 0 && task.from < IN_LOWER_TABLE &&
           source_of(costs, task, task.largest) == target_of(costs, task, task.largest))
        task = upper(task, task.disks - 1, task.from, task.to);
    return task;
}
