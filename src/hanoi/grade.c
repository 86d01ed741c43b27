#include "hanoi/grade.h"

#include "hanoi/solution.h"

void grade_init(struct grade *grade) {
    *grade = (struct grade){0};
    mpz_inits(grade->minimum, grade->remaining, NULL);
}

void grade_release(struct grade *grade) {
    mpz_clears(grade->minimum, grade->remaining, NULL);
}

static bool is_on_course(const struct grade *grade, size_t moves_made, mpz_srcptr distance_left) {
    mpz_t length;
    mpz_init(length);
    mpz_add_ui(length, distance_left, moves_made);
    bool is_shortest = mpz_cmp(length, grade->minimum) <= 0;
    mpz_clear(length);
    return is_shortest;
}

/* The moves made plus the distance left never falls, so its first rise can be bisected. */
static bool find_first_detour(struct grade *grade, const struct replay *replay, struct gauge *gauge,
                              hanoi_error *error) {
    struct board last_good;
    board_init(&last_good, &replay->puzzle->start);
    size_t good_step = 0;
    size_t bad_step = replay->count;
    mpz_t distance;
    mpz_init(distance);

    bool ok = true;
    while (ok && bad_step - good_step > 1) {
        size_t step = good_step + (bad_step - good_step) / 2;
        struct board board = last_good;
        replay_advance(replay, &board, good_step, step);
        ok = gauge_measure(gauge, &board.position, distance, error);
        if (is_on_course(grade, step, distance)) {
            good_step = step;
            last_good = board;
        } else {
            bad_step = step;
        }
    }
    mpz_clear(distance);
    grade->first_detour = bad_step;
    return ok;
}

bool grade_fill(struct grade *grade, const struct replay *replay, struct gauge *gauge,
                hanoi_error *error) {
    const hanoi_puzzle *puzzle = replay->puzzle;
    if (!grade->has_minimum && gauge_can_measure(gauge, &puzzle->start)) {
        if (!gauge_measure(gauge, &puzzle->start, grade->minimum, error))
            return false;
        grade->has_minimum = true;
        grade->is_proven = !recursion_can_solve(puzzle) || recursion_is_proven(puzzle);
        grade->is_optimal =
            replay_is_solved(replay) && mpz_cmp_ui(grade->minimum, replay->count) == 0;
    }
    if (!grade->has_remaining && gauge_can_measure(gauge, &replay->board.position)) {
        if (!gauge_measure(gauge, &replay->board.position, grade->remaining, error))
            return false;
        grade->has_remaining = true;
    }
    if (grade->has_first_detour || !grade->has_minimum || !grade->has_remaining)
        return true;
    if (is_on_course(grade, replay->count, grade->remaining)) {
        grade->has_first_detour = true;
        return true;
    }
    grade->has_first_detour = gauge_measures_all(gauge);
    return !grade->has_first_detour || find_first_detour(grade, replay, gauge, error);
}
