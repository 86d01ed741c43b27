#include "hanoi/plan/cursor.h"

#include "base/count.h"
#include "base/least.h"
#include "hanoi/error.h"
#include "hanoi/plan/stacks.h"
#include "hanoi/solution.h"

#include <string.h>

struct hanoi_cursor {
    const hanoi_solution *solution;
    struct walk *walk;     /* recursive */
    struct stacks *stacks; /* stack */
    size_t path_index;     /* search or insertion */
    struct pool pool;
};

/* The stacks need the position at the offset, and the move before it. The plan gives both. */
static bool seek_stacks(hanoi_cursor *cursor, mpz_srcptr offset) {
    bool has_moved = mpz_sgn(offset) > 0;
    struct position position;
    mpz_t before;
    mpz_init(before);
    mpz_sub_ui(before, offset, has_moved);
    struct walk *walk = walk_new(cursor->solution->plan, before, &position, NULL, &cursor->pool);
    mpz_clear(before);
    cursor->stacks = pool_alloc(&cursor->pool, sizeof *cursor->stacks);
    if (!walk || !cursor->stacks)
        return false;
    hanoi_move last = {NO_DISK};
    if (has_moved && walk_read(walk, &last, 1) == 1)
        position_apply(&position, last);
    stacks_init(cursor->stacks, &cursor->solution->puzzle, &position, last);
    pool_free(&cursor->pool, walk);
    return true;
}

static bool seek(hanoi_cursor *cursor, mpz_srcptr offset) {
    const hanoi_solution *solution = cursor->solution;
    if (mpz_cmp(offset, solution->total) > 0)
        offset = solution->total;

    if (!solution->plan) {
        cursor->path_index = (size_t)count_clamped(offset);
        return true;
    }
    if (solution->method == HANOI_STACK)
        return seek_stacks(cursor, offset);
    cursor->walk = walk_new(solution->plan, offset, NULL, NULL, &cursor->pool);
    return cursor->walk != NULL;
}

hanoi_cursor *hanoi_cursor_new(const hanoi_solution *solution, mpz_srcptr offset,
                               hanoi_error *error) {
    static mp_limb_t no_limbs[1];
    static const mpz_t zero = MPZ_ROINIT_N(no_limbs, 0);
    if (offset && mpz_sgn(offset) < 0) {
        fail(error, HANOI_INVALID_ARGUMENT, "the offset must not be negative");
        return NULL;
    }
    struct pool pool = {solution->pool.share};
    hanoi_cursor *cursor = pool_alloc(&pool, sizeof *cursor);
    if (cursor) {
        *cursor = (hanoi_cursor){solution, .pool = pool};
        if (seek(cursor, offset ? offset : zero))
            return cursor;
    }
    hanoi_cursor_free(cursor);
    fail_for_memory(error);
    return NULL;
}

void hanoi_cursor_free(hanoi_cursor *cursor) {
    if (cursor)
        pool_release(cursor->pool);
}

size_t hanoi_cursor_read(hanoi_cursor *cursor, hanoi_move *moves, size_t capacity) {
    if (cursor->walk)
        return walk_read(cursor->walk, moves, capacity);
    if (cursor->stacks)
        return stacks_read(cursor->stacks, moves, capacity);

    const struct path *path = &cursor->solution->path;
    size_t count = (size_t)least(path->count - cursor->path_index, capacity);
    if (count > 0)
        memcpy(moves, &path->moves[cursor->path_index], count * sizeof *moves);
    cursor->path_index += count;
    return count;
}

bool hanoi_cursor_weigh(const hanoi_cursor *cursor, hanoi_move *move, hanoi_refusal *refusal) {
    return cursor->stacks && stacks_weigh(cursor->stacks, move, refusal);
}

struct walk *cursor_walk(hanoi_cursor *cursor) {
    return cursor->walk;
}

bool hanoi_solution_state(const hanoi_solution *solution, mpz_srcptr step, uint8_t *position,
                          hanoi_call *calls, hanoi_error *error) {
    if (mpz_sgn(step) < 0)
        return fail(error, HANOI_INVALID_ARGUMENT, "the step must not be negative");
    struct position reached = solution->puzzle.start;
    if (calls)
        calls[0] = (hanoi_call){0};
    if (solution->plan) {
        bool has_calls =
            solution->method == HANOI_RECURSIVE && puzzle_is_tower_to_tower(&solution->puzzle);
        struct pool pool = {solution->pool.share};
        if (!walk_new(solution->plan, step, &reached, has_calls ? calls : NULL, &pool))
            return fail_for_memory(error);
        pool_release(pool);
    }
    uint64_t moves_made = least(solution->path.count, count_clamped(step));
    for (size_t i = 0; i < moves_made; i++)
        position_apply(&reached, solution->path.moves[i]);
    memcpy(position, &reached.peg_of[1], (size_t)reached.disks);
    return true;
}
