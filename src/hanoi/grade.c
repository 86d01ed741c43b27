/*
 * How a replay compares with the shortest solutions. What no plan, table or bounded search can tell
 * is left unknown. Beyond playing the moves again, a verdict costs O(log moves) distances.
 */
#include "base/count.h"
#include "base/least.h"
#include "hanoi/error.h"
#include "hanoi/method.h"
#include "hanoi/replay.h"
#include "hanoi/search/two_ended.h"

/* Up to here, the dozen distances or so of a verdict, and its replay, take about a millisecond. */
enum { QUICK_DISKS = 100, QUICK_MOVES = 1 << 18 };

static bool is_on_course(const hanoi_replay *replay, size_t moves_made, mpz_srcptr distance_left) {
    mpz_t length;
    mpz_init(length);
    mpz_add_ui(length, distance_left, moves_made);
    bool is_shortest = mpz_cmp(length, replay->minimum) <= 0;
    mpz_clear(length);
    return is_shortest;
}

static int unsettled_at(const hanoi_replay *replay, const struct position *position) {
    return puzzle_unsettled(&(hanoi_puzzle){.start = *position, .goal = replay->puzzle.goal});
}

/* The moves made plus the distance left never falls, so its first rise can be bisected. */
static bool find_first_detour(hanoi_replay *replay, struct distances *distances,
                              hanoi_error *error) {
    struct board last_good;
    board_init(&last_good, &replay->puzzle.start);
    size_t good_step = 0;
    size_t bad_step = replay->count;
    if (count_clamped(replay->minimum) < bad_step)
        bad_step = (size_t)count_clamped(replay->minimum) + 1;
    int unsettled = puzzle_unsettled(&replay->puzzle);
    mpz_t distance;
    mpz_init(distance);

    bool ok = true;
    while (ok && bad_step - good_step > 1) {
        size_t step = good_step + (bad_step - good_step) / 2;
        struct board board = last_good;
        for (size_t i = good_step; i < step; i++)
            board_play(&board, replay->history[i] / HANOI_MAX_PEGS,
                       replay->history[i] % HANOI_MAX_PEGS);
        bool moved_settled = unsettled_at(replay, &board.position) > unsettled;
        ok = moved_settled || distances_get(distances, &board.position, distance, error);
        if (!moved_settled && is_on_course(replay, step, distance)) {
            good_step = step;
            last_good = board;
        } else {
            bad_step = step;
        }
    }
    mpz_clear(distance);
    replay->verdict.first_detour = ok ? bad_step : 0;
    replay->verdict.knows_first_detour = ok;
    return ok;
}

/* Leaves `*known` NULL where the distance cannot be told, and then fails only for other causes. */
static bool measure(struct distances *distances, const struct position *position, mpz_t distance,
                    mpz_srcptr *known, hanoi_error *error) {
    if (!*known && distances_get(distances, position, distance, error))
        *known = distance;
    return *known || error->code == HANOI_TOO_MANY_STATES;
}

/* Works out what is still missing, so it can be called again with more at hand. */
static bool compare(void *question, struct distances *distances, hanoi_error *error) {
    hanoi_replay *replay = question;
    hanoi_verdict *verdict = &replay->verdict;
    if (!measure(distances, &replay->puzzle.start, replay->minimum, &verdict->minimum, error) ||
        !measure(distances, &replay->board.position, replay->remaining, &verdict->remaining, error))
        return false;
    verdict->is_optimal =
        verdict->is_solved && verdict->minimum && mpz_cmp_ui(verdict->minimum, verdict->count) == 0;
    if (!verdict->minimum || !verdict->remaining)
        return false;
    verdict->knows_first_detour |= is_on_course(replay, verdict->count, verdict->remaining);
    return verdict->knows_first_detour || find_first_detour(replay, distances, error);
}

/*
 * Under the default limit a verdict does not wait seconds for a table, unless the moves solve the
 * puzzle, when their score hangs on it. Under classic rules a few searches are much quicker. Under
 * any limit it stops where tables do, since one search past that may take minutes and gigabytes.
 */
static struct distances distances_for(hanoi_replay *replay) {
    hanoi_solver *solver = replay->solver;
    const hanoi_puzzle *puzzle = &replay->puzzle;
    int pegs = puzzle_pegs(puzzle);
    bool is_default = solver->max_states == HANOI_DEFAULT_STATES;
    bool is_classic = rules_are(&puzzle->rules, HANOI_CLASSIC);
    bool goes_far = !is_default || is_classic || replay->verdict.is_solved;
    uint64_t max_states =
        least(solver_max_states(solver, pegs), goes_far ? MOST_TABLE_STATES : PLAIN_STATES);
    int disks = puzzle_unsettled(puzzle);
    int at_end = unsettled_at(replay, &replay->board.position);
    if (at_end > disks && search_fits(pegs, at_end, max_states, NULL))
        disks = at_end;
    struct distances distances = {solver, puzzle, compare, replay, disks, max_states};
    distances.is_verdict = true;
    distances.searches_are_short = is_default && is_classic;
    return distances;
}

/* Fills in all that needs no distance, unless that is done. */
static void begin_verdict(hanoi_replay *replay) {
    const hanoi_puzzle *puzzle = &replay->puzzle;
    if (replay->has_begun_verdict)
        return;
    replay->has_begun_verdict = true;
    replay->verdict = (hanoi_verdict){
        .legality = replay->legality,
        .count = replay->count,
        .position = &replay->board.position.peg_of[1],
        .is_solved = replay->legality == HANOI_LEGAL &&
                     position_equal(&replay->board.position, &puzzle->goal),
        .optimality = recursion_is_chosen(puzzle) ? recursion_optimality(puzzle) : HANOI_PROVEN,
    };
    replay->distances = distances_for(replay);
}

hanoi_cost hanoi_replay_grade_cost(hanoi_replay *replay) {
    bool has_three_pegs = puzzle_pegs(&replay->puzzle) == 3;
    bool is_long = replay->count > QUICK_MOVES ||
                   (has_three_pegs && puzzle_disks(&replay->puzzle) > QUICK_DISKS);
    hanoi_cost cost = HANOI_QUICK;
    if (!has_three_pegs && !replay->pool.has_failed) {
        begin_verdict(replay);
        cost = distances_cost(&replay->distances);
    }
    return is_long && cost == HANOI_QUICK ? HANOI_MODERATE : cost;
}

const hanoi_verdict *hanoi_replay_grade(hanoi_replay *replay, hanoi_error *error) {
    if (replay->pool.has_failed) {
        fail_for_memory(error);
        return NULL;
    }
    begin_verdict(replay);
    hanoi_error why;
    if (distances_answer(&replay->distances, &why) || why.code == HANOI_TOO_MANY_STATES)
        return &replay->verdict;
    replay->has_begun_verdict = false;
    fail(error, why.code, "%s", why.message);
    return NULL;
}
