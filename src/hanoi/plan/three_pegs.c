/*
 * One planner for three pegs, whatever the rules and positions. A task's largest disk goes from a
 * to b either straight, or by the third peg c, whichever is shorter. docs/methods.md says why.
 */
#include "hanoi/plan/plan.h"

#include <string.h>

enum {
    PEGS = 3,
    PLACES = PEGS + 1, /* a tower on each peg, or SCATTERED */
};

enum three_peg_way { STRAIGHT, BY_THIRD_PEG, WAYS };

struct decision {
    uint32_t first_limb; /* of its length */
    uint8_t limb_count;
    uint8_t way;
    bool is_wanted;
};

struct three_pegs {
    struct plan plan;
    int start_tower_height;
    int goal_tower_height;
    /* All lengths, end to end: as thousands of GMP's own numbers, they would cost mostly malloc. */
    mp_limb_t *limbs;
    uint32_t limbs_used;
    struct decision decisions[];
};

static int decision_index(struct task task) {
    int from = task.from == SCATTERED ? PEGS : task.from;
    int to = task.to == SCATTERED ? PEGS : task.to;
    return ((task.disks - 1) * PLACES + from) * PLACES + to;
}

static struct task task_at(int index) {
    static const int places[PLACES] = {0, 1, 2, SCATTERED};
    int disks = index / (PLACES * PLACES) + 1;
    return task_of(disks, disks, all_pegs(PEGS), places[index / PLACES % PLACES],
                   places[index % PLACES]);
}

static int peg_of(const struct position *scattered, int place, int disk) {
    return place == SCATTERED ? scattered->peg_of[disk] : place;
}

/* Equal work must be an equal task, so that it is planned, and later encoded, only once. */
static inline struct task subtask(const struct three_pegs *self, int disks, int from, int to) {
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

/* Returns 0 for a way that is closed, or cannot be the shorter. */
static int split_by(const struct three_pegs *self, struct task task, enum three_peg_way way,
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
    /* From a tower to a tower, the straight way is the shorter wherever it is open. */
    bool is_needless =
        task.from != SCATTERED && task.to != SCATTERED && rules_allow(&puzzle->rules, a, b);
    if (is_needless || !rules_allow(&puzzle->rules, a, c) || !rules_allow(&puzzle->rules, c, b))
        return 0;
    parts[0] = subtask(self, smaller, task.from, b);
    parts[1] = task_of_move(disk, a, c);
    parts[2] = subtask(self, smaller, b, a);
    parts[3] = task_of_move(disk, c, b);
    parts[4] = subtask(self, smaller, a, task.to);
    return 5;
}

/* `view` is only a place for the result to live in, and is not to be cleared. */
static mpz_srcptr length_of(const struct three_pegs *self, struct task task, mpz_t view) {
    struct decision decision = self->decisions[decision_index(task)];
    return mpz_roinit_n(view, &self->limbs[decision.first_limb], decision.limb_count);
}

/* Tasks and single moves take turns among the parts. */
static void add_up(const struct three_pegs *self, const struct task *parts, int count, mpz_t sum) {
    mpz_t view;
    mpz_set_ui(sum, (unsigned)count / 2);
    for (int i = 0; i < count; i += 2)
        if (parts[i].disks > 0)
            mpz_add(sum, sum, length_of(self, parts[i], view));
}

static void want_parts(struct three_pegs *self, struct task task) {
    struct task parts[TASK_MAX_PARTS];
    for (enum three_peg_way way = 0; way < WAYS; way++)
        for (int i = split_by(self, task, way, parts) - 1; i >= 0; i -= 2)
            if (parts[i].disks > 0)
                self->decisions[decision_index(parts[i])].is_wanted = true;
}

/* Chooses the way for a task whose parts are decided. `sums` is scratch space. */
static void decide(struct three_pegs *self, struct task task, mpz_t sums[WAYS]) {
    int counts[WAYS];
    for (enum three_peg_way way = 0; way < WAYS; way++) {
        struct task parts[TASK_MAX_PARTS];
        counts[way] = split_by(self, task, way, parts);
        add_up(self, parts, counts[way], sums[way]);
    }
    bool goes_straight = counts[BY_THIRD_PEG] == 0 ||
                         (counts[STRAIGHT] > 0 && mpz_cmp(sums[STRAIGHT], sums[BY_THIRD_PEG]) <= 0);
    enum three_peg_way way = goes_straight ? STRAIGHT : BY_THIRD_PEG;
    size_t limb_count = mpz_size(sums[way]);
    self->decisions[decision_index(task)] =
        (struct decision){self->limbs_used, (uint8_t)limb_count, (uint8_t)way};
    memcpy(&self->limbs[self->limbs_used], mpz_limbs_read(sums[way]),
           limb_count * sizeof(mp_limb_t));
    self->limbs_used += (uint32_t)limb_count;
}

static int split(const struct plan *plan, struct task task, struct task parts[TASK_MAX_PARTS]) {
    const struct three_pegs *self = (const struct three_pegs *)plan;
    return split_by(self, task, self->decisions[decision_index(task)].way, parts);
}

static void length(const struct plan *plan, struct task task, mpz_t result) {
    mpz_t view;
    mpz_set(result, length_of((const struct three_pegs *)plan, task, view));
}

/* Parts are smaller than their task, so two passes do what a recursion 1000 deep would. */
static bool decide_all(struct three_pegs *self, struct pool *pool) {
    int root = decision_index(self->plan.root);
    self->decisions[root].is_wanted = true;
    size_t most_limbs = 0;
    for (int i = root; i >= 0; i--) {
        if (self->decisions[i].is_wanted) {
            want_parts(self, task_at(i));
            /* k disks take fewer than 3^k moves, and 3 < 2^1.6. */
            most_limbs += (size_t)task_at(i).disks * 8 / 5 / GMP_NUMB_BITS + 1;
        }
    }
    self->limbs = pool_alloc(pool, most_limbs * sizeof *self->limbs);
    mpz_t sums[WAYS];
    mpz_inits(sums[STRAIGHT], sums[BY_THIRD_PEG], NULL);
    for (int i = 0; self->limbs && i <= root; i++)
        if (self->decisions[i].is_wanted)
            decide(self, task_at(i), sums);
    mpz_clears(sums[STRAIGHT], sums[BY_THIRD_PEG], NULL);
    return self->limbs != NULL;
}

struct plan *three_pegs_plan(const hanoi_puzzle *puzzle, struct pool *pool) {
    int disks = puzzle_disks(puzzle);
    size_t table_bytes = (size_t)disks * PLACES * PLACES * sizeof(struct decision);
    struct three_pegs *self = pool_alloc(pool, sizeof *self + table_bytes);
    if (!self)
        return NULL;
    self->plan = (struct plan){split, length, puzzle};
    self->start_tower_height = position_tower_height(&puzzle->start);
    self->goal_tower_height = position_tower_height(&puzzle->goal);
    self->plan.root = subtask(self, disks, SCATTERED, SCATTERED);
    return self->plan.root.disks == 0 || decide_all(self, pool) ? &self->plan : NULL;
}
