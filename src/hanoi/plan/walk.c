#include "hanoi/plan/walk.h"

#include "base/count.h"

#include <string.h>

static struct task top(const struct walk *walk) {
    return walk->pending[walk->depth - 1];
}

static void push(struct walk *walk, struct task task) {
    if (task.disks > 0)
        walk->pending[walk->depth++] = task;
}

static void split_top(struct walk *walk) {
    struct task parts[TASK_MAX_PARTS];
    int count = walk->plan->split(walk->plan, top(walk), parts);
    walk->depth--;
    while (count > 0)
        push(walk, parts[--count]);
}

static void carry_out(const struct plan *plan, struct task task, struct position *position) {
    int smallest = task.largest - task.disks + 1;
    if (task.to == SCATTERED)
        memcpy(&position->peg_of[smallest], &plan->puzzle->goal.peg_of[smallest], task.disks);
    else
        memset(&position->peg_of[smallest], task.to, task.disks);
}

struct walk *walk_new(const struct plan *plan, mpz_srcptr offset, struct position *position,
                      hanoi_call *calls, struct pool *pool) {
    /* Each split leaves all its parts but one pending, and the next split has fewer disks. */
    size_t most_pending = 1 + (size_t)plan->root.disks * (TASK_MAX_PARTS - 1);
    struct walk *walk = pool_alloc(pool, sizeof *walk + most_pending * sizeof(struct task));
    if (!walk)
        return NULL;
    walk->plan = plan;
    push(walk, plan->root);
    if (position)
        *position = plan->puzzle->start;

    mpz_t to_skip;
    mpz_t length;
    mpz_init_set(to_skip, offset);
    mpz_init(length);
    while (walk->depth > 0) {
        struct task task = top(walk);
        if (mpz_sgn(to_skip) == 0 && (!calls || task_is_move(task)))
            break;
        plan_length(plan, task, length);
        if (mpz_cmp(length, to_skip) <= 0) {
            mpz_sub(to_skip, to_skip, length);
            walk->depth--;
            if (position)
                carry_out(plan, task, position);
        } else {
            split_top(walk);
            if (calls)
                *calls++ = (hanoi_call){task.disks, task.largest, task.from, task.to};
        }
    }
    if (calls)
        *calls = (hanoi_call){0};
    mpz_clears(to_skip, length, NULL);
    return walk;
}

size_t walk_read(struct walk *walk, hanoi_move *moves, size_t capacity) {
    size_t count = 0;
    while (count < capacity && walk->depth > 0) {
        struct task task = top(walk);
        if (task_is_move(task)) {
            moves[count++] = move_of(task.largest, task.from, task.to);
            walk->depth--;
        } else {
            split_top(walk);
        }
    }
    return count;
}

struct block walk_peek_block(struct walk *walk, uint64_t max_moves) {
    mpz_t length;
    mpz_init(length);
    for (;; split_top(walk)) {
        plan_length(walk->plan, top(walk), length);
        if (count_clamped(length) <= max_moves)
            break;
    }
    struct block block = {.moves = count_clamped(length)};
    mpz_clear(length);
    _Static_assert(sizeof(struct task) == sizeof block.key, "a task is its own key");
    memcpy(&block.key, &walk->pending[walk->depth - 1], sizeof block.key);
    return block;
}

void walk_skip_block(struct walk *walk) {
    walk->depth--;
}
