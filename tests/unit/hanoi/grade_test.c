#include "hanoi/solver.h"
#include "unit/hanoi/games.h"

enum { MOST_LEGAL_MOVES = HANOI_MAX_PEGS * HANOI_MAX_PEGS };

struct trial {
    uint64_t seed;
    struct game game;
    hanoi_puzzle *puzzle;
    hanoi_solver *solver;
};

static struct trial trial_begin(int index) {
    int pegs = 3 + index % 3;
    struct trial trial = {.seed = index};
    trial.game = random_game(&trial.seed, pegs == 3 ? 5 : 4, pegs);
    /* Two in three have settled disks. */
    for (int disk = trial.game.disks - index / 3 % 3; disk < trial.game.disks; disk++)
        trial.game.start[disk] = trial.game.goal[disk];
    trial.puzzle = puzzle_of(&trial.game);
    trial.solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    return trial;
}

static void trial_end(struct trial *trial) {
    hanoi_solver_free(trial->solver);
    hanoi_puzzle_free(trial->puzzle);
}

static int legal_moves(const struct game *game, hanoi_move *moves) {
    int count = 0;
    for (int disk = 1; disk <= game->disks; disk++) {
        for (int to = 0; to < game->pegs; to++) {
            struct game after = *game;
            if (game_play(game, after.start, disk, game->start[disk - 1], to))
                moves[count++] = move_of(disk, game->start[disk - 1], to);
        }
    }
    return count;
}

static uint32_t distance_after(struct game game, hanoi_move move) {
    ck_assert(game_play(&game, game.start, move.disk, move.from, move.to));
    return game_shortest(&game);
}

START_TEST(a_hint_has_every_move_in_order) {
    struct trial trial = trial_begin(_i);
    hanoi_move legal[MOST_LEGAL_MOVES];
    hanoi_hint *hint = hanoi_solver_hint(trial.solver, trial.puzzle, HANOI_AUTO, NULL);
    ck_assert_uint_eq(mpz_get_ui(hanoi_hint_remaining(hint)), game_shortest(&trial.game));
    int count = legal_moves(&trial.game, legal);
    ck_assert_ptr_null(hanoi_hint_choice(hint, count, legal));
    long last_rank = -1;
    for (int i = 0; i < count; i++) {
        hanoi_move move;
        long remaining = mpz_get_si(hanoi_hint_choice(hint, i, &move));
        ck_assert_int_eq(remaining, distance_after(trial.game, move));
        long rank = (remaining * 16 + move.from) * 16 + move.to;
        ck_assert_int_gt(rank, last_rank);
        last_rank = rank;
    }
    hanoi_hint_free(hint);
    trial_end(&trial);
}
END_TEST

/* Plays well for a while, then at random, and asks the reference after every move. */
START_TEST(the_first_detour_is_found) {
    struct trial trial = trial_begin(_i);
    struct game game = trial.game;
    uint32_t minimum = game_shortest(&game);
    uint32_t good_moves = random_below(&trial.seed, minimum + 1);
    size_t first_detour = 0;
    hanoi_replay *replay = hanoi_replay_new(trial.solver, trial.puzzle, NULL);
    for (uint32_t made = 1; made <= good_moves + _i % 7; made++) {
        hanoi_move legal[MOST_LEGAL_MOVES];
        int count = legal_moves(&game, legal);
        hanoi_move move = legal[random_below(&trial.seed, count)];
        while (made <= good_moves && made + distance_after(game, move) > minimum)
            move = legal[--count];
        if (first_detour == 0 && made + distance_after(game, move) > minimum)
            first_detour = made;
        game_play(&game, game.start, move.disk, move.from, move.to);
        hanoi_replay_play(replay, move);
        /* A verdict on the way must not spoil the last. */
        ck_assert(made % 5 != 0 || hanoi_replay_grade(replay, NULL));
    }

    const hanoi_verdict *verdict = hanoi_replay_grade(replay, NULL);
    ck_assert(verdict && verdict->knows_first_detour);
    ck_assert_int_eq(verdict->legality, HANOI_LEGAL);
    ck_assert_uint_eq(mpz_get_ui(verdict->minimum), minimum);
    ck_assert_uint_eq(mpz_get_ui(verdict->remaining), game_shortest(&game));
    ck_assert_uint_eq(verdict->first_detour, first_detour);
    hanoi_replay_free(replay);
    trial_end(&trial);
}
END_TEST

/* Disks 1 to 4 are to be carried, on top of 996 others. */
START_TEST(settled_disks_do_not_count) {
    static const char *const rules[] = {"classic", "cyclic", "adjacent"};
    struct game small = game_named(rules[_i], 5, 4);
    struct game large = game_named(rules[_i], 1000, 4);
    small.start[4] = 3;
    memset(&large.start[4], 3, 996);
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    hanoi_puzzle *puzzle = puzzle_of(&large);
    ck_assert_uint_eq(assert_solves(&large, HANOI_AUTO), game_shortest(&small));

    hanoi_move move;
    hanoi_hint *hint = hanoi_solver_hint(solver, puzzle, HANOI_AUTO, NULL);
    mpz_srcptr remaining;
    size_t rank = 0;
    for (; (remaining = hanoi_hint_choice(hint, rank, &move)); rank++)
        ck_assert_uint_eq(mpz_get_ui(remaining), distance_after(small, move));
    hanoi_move legal[MOST_LEGAL_MOVES];
    ck_assert_uint_eq(rank, legal_moves(&small, legal));

    hanoi_replay *replay = hanoi_replay_new(solver, puzzle, NULL);
    hanoi_replay_play(replay, move);
    const hanoi_verdict *verdict = hanoi_replay_grade(replay, NULL);
    ck_assert_uint_eq(mpz_get_ui(verdict->minimum), game_shortest(&small));
    ck_assert_uint_eq(mpz_get_ui(verdict->remaining), distance_after(small, move));
    ck_assert_uint_eq(verdict->first_detour, distance_after(small, move) >= game_shortest(&small));
    hanoi_replay_free(replay);
    hanoi_hint_free(hint);
    hanoi_puzzle_free(puzzle);
    hanoi_solver_free(solver);
}
END_TEST

/* Plays up to so many of the recursion's moves, and returns the last. */
static hanoi_move play_recursion(hanoi_replay *replay, const struct game *game, size_t most) {
    hanoi_solution *solution = solve_game(game, HANOI_RECURSIVE);
    size_t count;
    hanoi_move *moves = read_moves(solution, NULL, most, &count);
    for (size_t i = 0; i < count; i++)
        hanoi_replay_play(replay, moves[i]);
    hanoi_move last = moves[count - 1];
    free(moves);
    hanoi_solution_free(solution);
    return last;
}

/* Frame-Stewart's first 20 moves are on a shortest way, and the 20th taken back is not. */
START_TEST(thirteen_disks_are_graded_without_a_table) {
    struct game game = game_named("classic", 13, 4);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, 20 << 20, NULL);
    hanoi_replay *replay = hanoi_replay_new(solver, puzzle, NULL);
    hanoi_move last = play_recursion(replay, &game, 20);
    hanoi_replay_play(replay, move_of(0, last.to, last.from));
    ck_assert_int_eq(hanoi_replay_grade_cost(replay), HANOI_MODERATE);
    const hanoi_verdict *verdict = hanoi_replay_grade(replay, NULL);
    ck_assert_uint_eq(mpz_get_ui(verdict->remaining), 97 - 19);
    ck_assert_uint_eq(verdict->first_detour, 21);
    hanoi_replay_free(replay);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

static const struct {
    const char *rules;
    int disks;
    int pegs;
    uint64_t max_states;
} out_of_reach[] = {
    {"classic", 40, 4, HANOI_DEFAULT_STATES}, {"classic", 1000, 16, HANOI_DEFAULT_STATES},
    {"classic", 12, 5, HANOI_DEFAULT_STATES}, {"cyclic", 14, 4, HANOI_DEFAULT_STATES},
    {"classic", 17, 4, HANOI_MOST_STATES},
};

START_TEST(a_verdict_does_without_what_is_out_of_reach) {
    struct game game =
        game_named(out_of_reach[_i].rules, out_of_reach[_i].disks, out_of_reach[_i].pegs);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solver *solver = hanoi_solver_new(out_of_reach[_i].max_states, 256 << 20, NULL);
    hanoi_replay *replay = hanoi_replay_new(solver, puzzle, NULL);
    hanoi_replay_play(replay, move_of(1, 0, 1));
    ck_assert_int_eq(hanoi_replay_grade_cost(replay), HANOI_QUICK);
    const hanoi_verdict *verdict = hanoi_replay_grade(replay, NULL);
    ck_assert(verdict && verdict->count == 1 && !verdict->remaining &&
              !verdict->knows_first_detour);
    hanoi_replay_free(replay);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/*
 * Others hold the memory, and give it back bit by bit. In turn: a tower that takes long searches,
 * the same when earlier verdicts have made a table seem worth while, and a goal that a trial finds.
 */
START_TEST(a_verdict_is_whole_or_refused) {
    enum { MEMORY = 16 << 20 }; /* too little for the table */
    bool is_near = _i == 2;
    struct game game = game_named("classic", is_near ? 100 : 13, 4);
    if (is_near) {
        memset(&game.start[3], 1, 96);
        memset(&game.goal[3], 1, 96);
    }
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, MEMORY, NULL);
    struct budget_share others = {.budget = solver->budget};
    ck_assert(share_take(&others, MEMORY + SHARE_FREE_BYTES));
    hanoi_replay *replay = hanoi_replay_new(solver, puzzle, NULL);
    hanoi_replay_play(replay, move_of(1, 0, 1));

    hanoi_error error;
    const hanoi_verdict *verdict = NULL;
    int refusals = -1;
    for (size_t spare = 4096; !verdict; refusals++, spare *= 2) {
        ck_assert(refusals < 0 || error.code == HANOI_OUT_OF_MEMORY);
        ck_assert_uint_gt(others.held, 0);
        share_give(&others, spare < others.held ? spare : others.held);
        *solver->credit = _i == 1 ? UINT32_MAX : 0;
        hanoi_replay_grade_cost(replay);
        verdict = hanoi_replay_grade(replay, &error);
    }
    ck_assert_int_gt(refusals, 0);
    ck_assert(verdict->minimum && verdict->remaining && verdict->knows_first_detour);
    share_give(&others, others.held);
    hanoi_replay_free(replay);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/* The solution is kept, but only a limit that was set lets a verdict go so far. */
START_TEST(a_verdict_does_not_depend_on_what_is_kept) {
    struct game game = game_named("star", 13, 4);
    game.start[0] = 1;
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solver *solver = hanoi_solver_new(_i ? 1 << 26 : HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    hanoi_solution_free(hanoi_solver_solve(solver, puzzle, HANOI_SEARCH, NULL));
    hanoi_replay *replay = hanoi_replay_new(solver, puzzle, NULL);
    if (_i)
        ck_assert_int_eq(hanoi_replay_grade_cost(replay), HANOI_SLOW);
    else
        ck_assert_ptr_null(hanoi_replay_grade(replay, NULL)->minimum);
    hanoi_replay_free(replay);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/* A move there and back, and then a shortest solution. */
START_TEST(a_solution_is_graded_under_any_rules) {
    struct game game = game_named("star", 13, 4);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    hanoi_replay *replay = hanoi_replay_new(solver, puzzle, NULL);
    hanoi_replay_play(replay, move_of(1, 0, 1));
    hanoi_replay_play(replay, move_of(1, 1, 0));
    play_recursion(replay, &game, 1000);
    ck_assert_int_eq(hanoi_replay_grade_cost(replay), HANOI_SLOW);
    ck_assert_uint_eq(hanoi_replay_grade(replay, NULL)->first_detour, 2);
    hanoi_replay_free(replay);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/* Gives the verdict on a move of disk 1 and its undoing, through a fork as on a server. */
static void assert_graded(hanoi_solver *solver, const struct game *game, uint32_t minimum) {
    hanoi_solver *fork = hanoi_solver_fork(solver, NULL);
    hanoi_puzzle *puzzle = puzzle_of(game);
    hanoi_replay *replay = hanoi_replay_new(fork, puzzle, NULL);
    hanoi_replay_play(replay, move_of(1, game->start[0], (game->start[0] + 1) % game->pegs));
    hanoi_replay_play(replay, move_of(1, (game->start[0] + 1) % game->pegs, game->start[0]));
    const hanoi_verdict *verdict = hanoi_replay_grade(replay, NULL);
    ck_assert(verdict && verdict->count == 2 && verdict->first_detour > 0);
    ck_assert_uint_eq(mpz_get_ui(verdict->minimum), minimum);
    ck_assert_uint_eq(mpz_get_ui(verdict->remaining), minimum);
    hanoi_replay_free(replay);
    hanoi_puzzle_free(puzzle);
    hanoi_solver_free(fork);
}

static bool has_table(hanoi_solver *solver, const struct game *game) {
    hanoi_puzzle *puzzle = puzzle_of(game);
    bool is_kept = solver_find_table(solver, puzzle, game->disks);
    solver_hold(solver, NULL);
    hanoi_puzzle_free(puzzle);
    return is_kept;
}

START_TEST(a_table_is_made_only_for_a_goal_that_comes_again) {
    struct game game = game_named("classic", 4, 16);
    hanoi_solver *solver = hanoi_solver_new(_i ? 1 << 20 : HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    int verdicts = 0;
    for (; verdicts < 100 && !has_table(solver, &game); verdicts++)
        assert_graded(solver, &game, 7);
    ck_assert_int_gt(verdicts, 2);
    ck_assert_int_lt(verdicts, 100);
    assert_graded(solver, &game, 7);
    hanoi_solver_free(solver);
}
END_TEST

/* Along a row, one search takes longer than the table. It also needs more than this memory. */
START_TEST(long_searches_give_way_to_a_table) {
    struct game game = game_named("adjacent", 10, 4);
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, _i ? 1 << 20 : SIZE_MAX, NULL);
    assert_graded(solver, &game, game_shortest(&game));
    ck_assert(has_table(solver, &game));
    hanoi_solver_free(solver);
}
END_TEST

/*
 * Moving the settled disk takes the puzzle past the limit. What is then left to do is known while
 * it is near, in the same cases for a solver that is new and for one that has the table.
 */
START_TEST(a_table_changes_no_verdict_past_the_limit) {
    uint64_t seed = _i;
    struct game game = game_named("classic", 9, 5);
    memset(game.start, 0, 8);
    memset(game.goal, 0, 8);
    game.start[8] = game.goal[8] = 4;
    for (int i = 0; i <= _i; i++)
        game.goal[i] = 1 + random_below(&seed, 2);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    long remaining[2];
    for (int is_kept = 0; is_kept < 2; is_kept++) {
        hanoi_solver *solver = hanoi_solver_new(400000, SIZE_MAX, NULL);
        if (is_kept)
            hanoi_hint_free(hanoi_solver_hint(solver, puzzle, HANOI_AUTO, NULL));
        hanoi_replay *replay = hanoi_replay_new(solver, puzzle, NULL);
        ck_assert_int_eq(hanoi_replay_play(replay, move_of(9, 4, 3)), HANOI_LEGAL);
        const hanoi_verdict *verdict = hanoi_replay_grade(replay, NULL);
        ck_assert(verdict && verdict->minimum);
        remaining[is_kept] = verdict->remaining ? mpz_get_si(verdict->remaining) : -1;
        hanoi_replay_free(replay);
        hanoi_solver_free(solver);
    }
    ck_assert_int_eq(remaining[0], remaining[1]);
    ck_assert(_i != 0 || remaining[0] == 2);
    ck_assert(_i != 7 || remaining[0] == -1);
    hanoi_puzzle_free(puzzle);
}
END_TEST

SUITE(grade) {
    TCase *tests = suite_begin(runner, "hints and grades");
    tcase_add_loop_test(tests, a_hint_has_every_move_in_order, 0, 30);
    tcase_add_loop_test(tests, the_first_detour_is_found, 0, 42);
    tcase_add_loop_test(tests, settled_disks_do_not_count, 0, 3);
    tcase_add_test(tests, thirteen_disks_are_graded_without_a_table);
    tcase_add_loop_test(tests, a_table_is_made_only_for_a_goal_that_comes_again, 0, 2);
    tcase_add_loop_test(tests, long_searches_give_way_to_a_table, 0, 2);
    tcase_add_loop_test(tests, a_table_changes_no_verdict_past_the_limit, 0, 8);
    tcase_add_test(tests, a_solution_is_graded_under_any_rules);
    tcase_add_loop_test(tests, a_verdict_is_whole_or_refused, 0, 3);
    tcase_add_loop_test(tests, a_verdict_does_not_depend_on_what_is_kept, 0, 2);
    tcase_add_loop_test(tests, a_verdict_does_without_what_is_out_of_reach, 0,
                        COUNT_OF(out_of_reach));
}
