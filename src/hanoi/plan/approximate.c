#include "hanoi/plan/approximate.h"

#include "base/least.h"

#include <string.h>

/* Bounds nodes times pegs, over all lower tables for one height of the tower: about 20 ms. */
enum { MOST_WORK_A_DISK = 1200000 };

#define EXACT_BELOW 0x1p53

struct approximate_plan {
    struct plan plan;
    const struct approximation *shared;
    struct costs costs;
    struct position start; /* as far as `from_start` is filled for it */
    double from_start[];
};

static int place_at(const struct costs *costs, int index) {
    return index == costs->rules.pegs ? SCATTERED : index;
}

static size_t cell_count(const struct costs *costs) {
    return line_start(costs, costs->rules.pegs + 1, 1, 0);
}

/* Along a row, a scattered range of disks has only one number of pegs. */
static size_t range_cell_count(const struct costs *costs) {
    return costs->is_row ? line_start(costs, fewest_pegs(costs) + 1, 1, 0) : cell_count(costs);
}

static size_t place_count(const struct costs *costs, int disks) {
    return (size_t)disks * (size_t)(costs->rules.pegs + 1);
}

static size_t length_index(const struct costs *costs, struct task task) {
    return place_count(costs, (task.disks - 1) * costs->rules.pegs + task.from) +
           (size_t)place_index(costs, task.to);
}

/* Adds the exact length, by splitting the task until its parts are short enough for a double. */
static void add_length(const struct approximation *shared, const struct costs *costs,
                       struct task task, mpz_t sum) {
    while (task_cost(costs, task) >= EXACT_BELOW) {
        if (task.from < SCATTERED && shared->lengths[length_index(costs, task)]) {
            mpz_add(sum, sum, shared->lengths[length_index(costs, task)]);
            return;
        }
        struct way way = cheapest_way(costs, task);
        add_length(shared, costs, way.parts[0], sum); /* only ways of two parts get so long */
        task = way.parts[1];
    }
    mpz_t rest;
    mpz_init_set_d(rest, task_cost(costs, task));
    mpz_add(sum, sum, rest);
    mpz_clear(rest);
}

/* Fills the task's cell for its pegs. */
static void decide(struct costs *costs, struct task task) {
    *cost_cell(costs, task, __builtin_popcount(task.pegs)) = cheapest_way(costs, task).cost;
}

/* Fills the task's cell for each number of pegs that has room for the `used` ones. */
static void decide_each(struct costs *costs, struct task task, unsigned used) {
    int most_pegs = costs->rules.pegs - (task.largest > task.disks); /* less one for those above */
    used = (used | peg_bit(task.from) | peg_bit(task.to)) & all_pegs(costs->rules.pegs);
    for (int pegs = __builtin_popcount(used); pegs <= most_pegs; pegs++, used |= used + 1) {
        task.pegs = (uint16_t)used;
        if (pegs >= fewest_pegs(costs))
            decide(costs, task);
    }
}

/*
 * The pegs from `origin` down to 0, and then upward. Along a row a task may be made of two that go
 * less far, and in this order those are decided first.
 */
static int outward_from(int origin, int index) {
    return index <= origin ? origin - index : index;
}

static bool fill_lower_table(struct costs *costs, int height, int to, struct pool *pool) {
    int pegs = costs->rules.pegs;
    struct tower_costs tower;
    for (int a = 0; a < pegs; a++) {
        tower.finish[a] = task_cost(costs, task_of(height, height, all_pegs(pegs), a, to));
        for (int b = 0; b < pegs; b++)
            tower.carry[a][b] = task_cost(costs, task_of(height, height, all_pegs(pegs), a, b));
    }
    struct lower_table *table = lower_table_for(costs, height, to);
    table->pegs = pegs;
    for (int disk = height + 1; disk <= costs->goal.disks && table->disks < costs->lower_disks;
         disk++)
        table->targets[table->disks++] = to == SCATTERED ? costs->goal.peg_of[disk] : (uint8_t)to;
    size_t nodes = lower_table_nodes(pegs, table->disks);
    table->costs = pool_alloc(pool, nodes * sizeof *table->costs);
    table->moves = pool_alloc(pool, nodes);
    if (pool->has_failed)
        return false;
    if (!costs->is_row || to == SCATTERED || to <= pegs - 1 - to)
        return lower_table_fill(table, &costs->rules, &tower, pool);
    lower_table_mirror(table, lower_table_for(costs, height, pegs - 1 - to));
    return true;
}

/* Saves add_length from splitting the same long towers again and again. */
static void keep_length(struct approximation *self, struct task task, struct pool *pool) {
    if (task_cost(&self->costs, task) < EXACT_BELOW)
        return;
    mpz_t length;
    mpz_init(length);
    add_length(self, &self->costs, task, length);
    size_t bytes = mpz_size(length) * sizeof(mp_limb_t);
    mpz_ptr copy = pool_alloc(pool, sizeof(mpz_t) + bytes); /* with its limbs after it */
    if (copy)
        self->lengths[length_index(&self->costs, task)] = mpz_roinit_n(
            copy, memcpy(copy + 1, mpz_limbs_read(length), bytes), (mp_size_t)mpz_size(length));
    mpz_clear(length);
}

static void decide_from_towers(struct approximation *self, int largest, struct pool *pool) {
    struct costs *costs = &self->costs;
    int pegs = costs->rules.pegs;
    for (int far = 1; far < pegs; far++) {
        unsigned used = costs->is_row ? all_pegs(far) : ~costs->closable;
        for (int near = far - 1; near >= 0; near--) {
            decide_each(costs, task_of(largest, largest, 0, near, far), used);
            decide_each(costs, task_of(largest, largest, 0, far, near), used);
        }
    }
    for (int i = 0; i < pegs; i++) {
        int from = outward_from(costs->goal.peg_of[largest], i);
        unsigned used = ~costs->closable;
        for (int disks = 1; disks <= largest && self->places > pegs; disks++) {
            used |= peg_bit(costs->goal.peg_of[largest - disks + 1]);
            decide_each(costs, task_of(disks, largest, 0, from, SCATTERED), used);
        }
        for (int to = 0; to < self->places; to++)
            keep_length(self, task_of(largest, largest, all_pegs(pegs), from, place_at(costs, to)),
                        pool);
    }
}

static bool add_disk(struct approximation *self, int disk, struct effort *effort) {
    struct costs *costs = &self->costs;
    if (!effort_spend(effort, lower_table_nodes(costs->rules.pegs, costs->lower_disks)))
        return false;
    for (int i = 0; i < self->places; i++) {
        int to = place_at(costs, i);
        if (!lower_table_for(costs, disk - 1, to)->costs &&
            !fill_lower_table(costs, disk - 1, to, &effort->pool))
            return false;
    }
    decide_from_towers(self, disk, &effort->pool);
    return !effort->pool.has_failed;
}

static bool look_alike_from_every_peg(const struct rules *rules) {
    for (int a = 0; a < rules->pegs; a++)
        for (int b = 0; b < rules->pegs; b++)
            if (rules_allow(rules, a, b) !=
                rules_allow(rules, 0, (int)peg_digit(b, a, rules->pegs)))
                return false;
    return true;
}

static int tables_a_disk(const struct costs *costs) {
    return costs->turns ? 2 : costs->rules.pegs + 1;
}

static struct costs costs_without_tables(const hanoi_puzzle *puzzle) {
    int pegs = puzzle_pegs(puzzle);
    struct costs costs = {.rules = puzzle->rules, .goal = puzzle->goal};
    int centre = rules_star_centre(&costs.rules);
    if (centre >= 0 || rules_are(&costs.rules, HANOI_CLASSIC))
        costs.closable = centre >= 0 ? costs.rules.targets[centre] : all_pegs(pegs);
    costs.turns = look_alike_from_every_peg(&costs.rules);
    size_t most_nodes = MOST_WORK_A_DISK / (size_t)(tables_a_disk(&costs) * pegs);
    while (lower_table_nodes(pegs, costs.lower_disks + 1) <= least(most_nodes, LOWER_MOST_NODES))
        costs.lower_disks++;
    return costs;
}

uint64_t approximation_steps(const hanoi_puzzle *puzzle) {
    struct costs costs = costs_without_tables(puzzle);
    int disks = puzzle_disks(puzzle);
    size_t nodes =
        lower_table_nodes(costs.rules.pegs, disks < costs.lower_disks ? disks : costs.lower_disks);
    return (uint64_t)(disks * tables_a_disk(&costs)) * nodes;
}

uint64_t approximate_plan_steps(const hanoi_puzzle *puzzle) {
    int pegs = puzzle_pegs(puzzle);
    return (uint64_t)(puzzle_unsettled(puzzle) * pegs * pegs * pegs * pegs / 16);
}

bool approximation_init(struct approximation *self, const hanoi_puzzle *puzzle,
                        struct effort *effort) {
    *self =
        (struct approximation){costs_without_tables(puzzle),
                               .places = puzzle_pegs(puzzle) + !position_is_tower(&puzzle->goal)};
    struct costs *costs = &self->costs;
    costs->is_row = rules_form_row(&puzzle->rules, self->order);
    if (costs->is_row)
        costs->rules = rules_named(HANOI_ADJACENT, costs->rules.pegs);
    for (int peg = 0; peg < costs->rules.pegs; peg++) {
        self->order[peg] = costs->is_row ? self->order[peg] : (uint8_t)peg;
        self->rank[self->order[peg]] = (uint8_t)peg;
    }
    for (int disk = 1; disk <= costs->goal.disks; disk++)
        costs->goal.peg_of[disk] = self->rank[costs->goal.peg_of[disk]];
    struct pool *pool = &effort->pool;
    size_t places = place_count(costs, costs->goal.disks);
    costs->between_towers = pool_alloc(pool, cell_count(costs) * sizeof(double));
    costs->to_goal = pool_alloc(pool, range_cell_count(costs) * sizeof(double));
    costs->lower_tables = pool_alloc(pool, places * sizeof(struct lower_table));
    self->lengths = pool_alloc(pool, places * (size_t)costs->rules.pegs * sizeof(mpz_srcptr));

    bool ok = !pool->has_failed;
    for (int disk = 1; ok && disk <= puzzle_disks(puzzle); disk++)
        ok = add_disk(self, disk, effort);
    return ok;
}

static struct task renumbered(struct task task, const uint8_t *new_peg) {
    task.from = task.from < SCATTERED ? new_peg[task.from] : task.from;
    task.to = task.to < SCATTERED ? new_peg[task.to] : task.to;
    return task;
}

static int split(const struct plan *plan, struct task task, struct task parts[TASK_MAX_PARTS]) {
    const struct approximate_plan *self = (const struct approximate_plan *)plan;
    struct way way = cheapest_way(&self->costs, renumbered(task, self->shared->rank));
    for (int i = 0; i < TASK_MAX_PARTS; i++)
        parts[i] = renumbered(task_trimmed(&self->costs, way.parts[i]), self->shared->order);
    return TASK_MAX_PARTS;
}

static void length(const struct plan *plan, struct task task, mpz_t result) {
    const struct approximate_plan *self = (const struct approximate_plan *)plan;
    mpz_set_ui(result, 0);
    add_length(self->shared, &self->costs, renumbered(task, self->shared->rank), result);
}

/* Along a row, a range of disks can move only on the stretch that the smaller disks leave free. */
static unsigned free_stretch(const struct costs *costs, int smallest) {
    unsigned stretch = all_pegs(costs->rules.pegs);
    for (int disk = 1; disk < smallest && stretch; disk++)
        stretch = pegs_beside(stretch, costs->start->peg_of[disk], costs->start->peg_of[smallest]);
    return stretch;
}

/*
 * Decides the ranges of disks that end at `largest`. It skips those that no changed disk bears on,
 * and those that cannot move while smaller disks stay: they leave no peg free to park those on.
 */
static void decide_from_start(struct approximate_plan *self, int largest, int last_changed) {
    struct costs *costs = &self->costs;
    unsigned in_start = 0;
    unsigned in_goal = 0;
    for (int disks = 1, smallest = largest; smallest >= 1; disks++, smallest--) {
        in_start |= peg_bit(self->start.peg_of[smallest]);
        in_goal |= peg_bit(costs->goal.peg_of[smallest]);
        bool has_changed = costs->is_row ? last_changed > 0 : smallest <= last_changed;
        unsigned stretch = has_changed && costs->is_row ? free_stretch(costs, smallest) : 0;
        bool has_room = costs->is_row ? !(in_start & ~stretch) : costs->closable & ~in_start;
        if (!has_changed || (smallest > 1 && !has_room))
            continue;
        for (int i = 0; i < self->shared->places; i++) {
            int to = place_at(costs, outward_from(self->start.peg_of[largest], i));
            struct task task = task_of(disks, largest, stretch, SCATTERED, to);
            if (!costs->is_row || smallest == 1)
                decide_each(costs, task,
                            ~costs->closable | in_start | (to == SCATTERED ? in_goal : 0));
            else if (stretch & peg_bit(to) && stretch != peg_bit(to))
                decide(costs, task);
        }
    }
}

void approximate_restart(struct plan *plan) {
    struct approximate_plan *self = (struct approximate_plan *)plan;
    int disks = puzzle_unsettled(plan->puzzle);
    int last_changed = 0;
    for (int disk = 1; disk <= disks; disk++) {
        uint8_t peg = self->shared->rank[plan->puzzle->start.peg_of[disk]];
        if (disk > self->start.disks || self->start.peg_of[disk] != peg)
            last_changed = disk;
        self->start.peg_of[disk] = peg;
        decide_from_start(self, disk, last_changed);
    }
    self->start.disks = disks;
    int pegs = puzzle_pegs(plan->puzzle);
    int to = self->shared->places > pegs ? SCATTERED : plan->puzzle->goal.peg_of[1];
    plan->root = task_of(disks, disks, all_pegs(pegs), SCATTERED, to);
}

struct plan *approximate_plan(const hanoi_puzzle *puzzle, const struct approximation *shared,
                              struct pool *pool) {
    size_t table_bytes = range_cell_count(&shared->costs) * sizeof(double);
    struct approximate_plan *self = pool_alloc(pool, sizeof *self + table_bytes);
    if (!self)
        return NULL;
    self->plan = (struct plan){split, length, puzzle};
    self->shared = shared;
    self->costs = shared->costs;
    self->costs.start = &self->start;
    self->costs.from_start = self->from_start;
    approximate_restart(&self->plan);
    return &self->plan;
}
