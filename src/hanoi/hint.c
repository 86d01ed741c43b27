#include "hanoi/distance.h"
#include "hanoi/error.h"
#include "hanoi/method.h"
#include "hanoi/model/board.h"

#include <stdlib.h>

struct hinted_move {
    hanoi_move move;
    mpz_t remaining;
};

struct hanoi_hint {
    struct distances distances; /* of use only while the hint is being made */
    mpz_t remaining;
    int unsettled;
    size_t count;
    struct hinted_move choices[MOST_NEIGHBOURS]; /* best first, then by `from`, then by `to` */
};

static int compare_choices(const void *left, const void *right) {
    const struct hinted_move *a = left;
    const struct hinted_move *b = right;
    int by_distance = mpz_cmp(a->remaining, b->remaining);
    if (by_distance != 0)
        return by_distance;
    return a->move.from != b->move.from ? a->move.from - b->move.from : a->move.to - b->move.to;
}

/* After a settled disk has moved, nothing is shorter than to take that back, if the rules allow. */
static bool is_taken_back(const hanoi_hint *hint, const hanoi_puzzle *puzzle, hanoi_move move) {
    return move.disk > hint->unsettled && rules_allow(&puzzle->rules, move.to, move.from);
}

static bool measure(void *question, struct distances *distances, hanoi_error *error) {
    hanoi_hint *hint = question;
    const hanoi_puzzle *puzzle = distances->puzzle;
    bool ok = distances_get(distances, &puzzle->start, hint->remaining, error);
    for (struct hinted_move *choice = hint->choices; ok && choice < &hint->choices[hint->count];
         choice++) {
        struct position after = puzzle->start;
        position_apply(&after, choice->move);
        if (is_taken_back(hint, puzzle, choice->move))
            mpz_add_ui(choice->remaining, hint->remaining, 1);
        else
            ok = distances_get(distances, &after, choice->remaining, error);
    }
    return ok;
}

/* With its moves, but not their distances. */
static hanoi_hint *hint_new(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_method method) {
    hanoi_hint *hint = calloc(1, sizeof *hint);
    if (!hint)
        return NULL;
    mpz_init(hint->remaining);
    hint->unsettled = puzzle_unsettled(puzzle);
    int disks = hint->unsettled;
    struct board board;
    board_init(&board, &puzzle->start);
    for (int from = 0; from < puzzle_pegs(puzzle); from++) {
        for (int to = 0; to < puzzle_pegs(puzzle); to++) {
            hanoi_move move = move_of(board.top[from], from, to);
            if (board_check(&board, &puzzle->rules, move) != HANOI_LEGAL)
                continue;
            hint->choices[hint->count].move = move;
            mpz_init(hint->choices[hint->count++].remaining);
            if (move.disk > disks && !is_taken_back(hint, puzzle, move))
                disks = move.disk;
        }
    }
    uint64_t max_states = solver_max_states(solver, puzzle_pegs(puzzle));
    hint->distances = (struct distances){solver, puzzle, measure, hint, disks, max_states};
    hint->distances.approximates = method == HANOI_APPROXIMATE && puzzle_pegs(puzzle) > 3;
    return hint;
}

hanoi_cost hanoi_solver_hint_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                                  hanoi_method method) {
    hanoi_hint *hint = puzzle_pegs(puzzle) > 3 ? hint_new(solver, puzzle, method) : NULL;
    hanoi_cost cost = HANOI_QUICK;
    if (hint && !hint->distances.approximates)
        cost = distances_cost(&hint->distances);
    else if (hint && hanoi_solver_choose(solver, puzzle, &method, NULL))
        cost = solver_approximation_cost(solver, puzzle, (int)hint->count + 1);
    hanoi_hint_free(hint);
    return cost;
}

hanoi_hint *hanoi_solver_hint(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_method method,
                              hanoi_error *error) {
    hanoi_hint *hint = hint_new(solver, puzzle, method);
    if (!hint)
        fail_for_memory(error);
    if (!hint || !distances_answer(&hint->distances, error)) {
        suggest_approximation(puzzle, error);
        hanoi_hint_free(hint);
        return NULL;
    }
    qsort(hint->choices, hint->count, sizeof *hint->choices, compare_choices);
    return hint;
}

void hanoi_hint_free(hanoi_hint *hint) {
    if (!hint)
        return;
    for (size_t i = 0; i < hint->count; i++)
        mpz_clear(hint->choices[i].remaining);
    mpz_clear(hint->remaining);
    free(hint);
}

mpz_srcptr hanoi_hint_remaining(const hanoi_hint *hint) {
    return hint->remaining;
}

mpz_srcptr hanoi_hint_choice(const hanoi_hint *hint, size_t rank, hanoi_move *move) {
    if (rank >= hint->count)
        return NULL;
    *move = hint->choices[rank].move;
    return hint->choices[rank].remaining;
}
