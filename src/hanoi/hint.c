#include "hanoi/hint.h"

#include "hanoi/board.h"

#include <stdlib.h>

static int compare_choices(const void *left, const void *right) {
    const struct choice *a = left;
    const struct choice *b = right;
    int by_distance = mpz_cmp(a->remaining, b->remaining);
    if (by_distance != 0)
        return by_distance;
    return a->move.from != b->move.from ? a->move.from - b->move.from : a->move.to - b->move.to;
}

static bool add_choice(struct hint *hint, struct gauge *gauge, hanoi_move move,
                       hanoi_error *error) {
    struct position after = gauge->puzzle->start;
    position_apply(&after, move);
    struct choice *choice = &hint->choices[hint->count++];
    choice->move = move;
    mpz_init(choice->remaining);
    return gauge_measure(gauge, &after, choice->remaining, error);
}

bool hint_init(struct hint *hint, struct gauge *gauge, hanoi_error *error) {
    const hanoi_puzzle *puzzle = gauge->puzzle;
    hint->count = 0;
    mpz_init(hint->remaining);
    if (!gauge_measure(gauge, &puzzle->start, hint->remaining, error))
        return false;

    struct board board;
    board_init(&board, &puzzle->start);
    for (int from = 0; from < puzzle_pegs(puzzle); from++) {
        for (int to = 0; to < puzzle_pegs(puzzle); to++) {
            struct attempt attempt = {ANY_DISK, from, to};
            if (board_judge(&board, &puzzle->rules, attempt) == FOUL_NONE &&
                !add_choice(hint, gauge, move_of(board.top[from], from, to), error))
                return false;
        }
    }
    qsort(hint->choices, (size_t)hint->count, sizeof *hint->choices, compare_choices);
    return true;
}

void hint_release(struct hint *hint) {
    for (int i = 0; i < hint->count; i++)
        mpz_clear(hint->choices[i].remaining);
    mpz_clear(hint->remaining);
}
