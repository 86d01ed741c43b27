#include "hanoi/search/insertion.h"
#include "hanoi/solver.h"
#include "unit/hanoi/games.h"

/* Replays what insertion finds by itself, and returns the number of moves. */
static size_t assert_inserts(const struct game *game, uint64_t moves_to_beat) {
    hanoi_puzzle *puzzle = puzzle_of(game);
    struct effort effort = {.steps = ANY_STEPS, .moves_to_beat = moves_to_beat};
    struct path path = {0};
    ck_assert(insertion_search(puzzle, &effort, &path));
    struct game played = *game;
    for (const hanoi_move *move = path.moves; move != NULL && move < &path.moves[path.count];
         move++)
        REQUIRE(game_play(game, played.start, move->disk, move->from, move->to), "illegal move");
    REQUIRE(path.count == 0 || memcmp(played.start, game->goal, game->disks) == 0, "no goal");
    pool_release(effort.pool);
    hanoi_puzzle_free(puzzle);
    return path.count;
}

START_TEST(any_rules_are_solved) {
    uint64_t seed = _i;
    struct game game = random_game(&seed, 9, 4 + _i);
    ck_assert_uint_gt(assert_inserts(&game, UINT64_MAX), 0);
}
END_TEST

START_TEST(disks_that_fit_one_group_are_solved_shortest) {
    uint64_t seed = _i;
    struct game game = random_game(&seed, 1 + _i % 5, 4 + _i % 4);
    uint32_t shortest = game_shortest(&game);
    ck_assert_uint_eq(assert_inserts(&game, shortest + 1), shortest);
    ck_assert_uint_eq(assert_inserts(&game, shortest), 0);
}
END_TEST

/* Two disks more than a group holds. */
START_TEST(solutions_are_nearly_shortest) {
    static const char *const rules[] = {"classic", "star", "adjacent", "cyclic"};
    uint64_t seed = _i;
    unsigned long moves = 0;
    unsigned long fewest = 0;
    for (int i = 0; i < 4; i++) {
        struct game game = _i < 4 ? game_named(rules[_i], 8, 5) : random_game(&seed, 8, 5);
        scatter(&seed, &game);
        moves += assert_solves(&game, HANOI_APPROXIMATE);
        fewest += game_shortest(&game);
    }
    ck_assert_uint_le(100 * moves, 105 * fewest);
}
END_TEST

START_TEST(a_tower_goes_round_a_ring_in_few_moves) {
    static const int rings[][3] = {{16, 12, 1236}, {5, 16, 3700}, {8, 32, 28300}, {16, 64, 88000}};
    struct game game = game_named("cyclic", rings[_i][1], rings[_i][0]);
    ck_assert_uint_le(assert_solves(&game, HANOI_APPROXIMATE), rings[_i][2]);
}
END_TEST

START_TEST(inserted_moves_can_be_sought) {
    struct game game = game_named("cyclic", 100, 6);
    memset(&game.start[7], 5, 93);
    ck_assert_uint_lt(total_of(&game, HANOI_APPROXIMATE), hinted_total(&game));
    assert_seeks(&game, HANOI_APPROXIMATE);
}
END_TEST

/* A stopped solver cannot insert, so it answers only with what is kept. */
START_TEST(moves_are_kept_and_a_new_start_can_be_stopped) {
    struct game game = game_named("cyclic", 8, 5);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    hanoi_solution_free(hanoi_solver_solve(solver, puzzle, HANOI_APPROXIMATE, NULL));
    hanoi_solver_stop(solver);
    hanoi_solution *kept = hanoi_solver_solve(solver, puzzle, HANOI_APPROXIMATE, NULL);
    ck_assert_ptr_nonnull(kept);
    hanoi_solution_free(kept);

    hanoi_error error;
    puzzle->start.peg_of[1] = 1;
    ck_assert_int_eq(hanoi_solver_solve_cost(solver, puzzle, HANOI_APPROXIMATE), HANOI_MODERATE);
    ck_assert_ptr_null(hanoi_solver_solve(solver, puzzle, HANOI_APPROXIMATE, &error));
    ck_assert_int_eq(error.code, HANOI_STOPPED);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/* Each limit fails a different allocation, and none gives the plan's longer solution. */
START_TEST(a_lack_of_memory_never_changes_the_moves) {
    struct game game = game_named("cyclic", 8, 5);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, 0, NULL);
    hanoi_error error;
    hanoi_solution *solution;
    while (!(solution = hanoi_solver_solve(solver, puzzle, HANOI_APPROXIMATE, &error))) {
        ck_assert(error.code == HANOI_OUT_OF_MEMORY && solver->share->held == 0);
        solver->budget->limit += 50000;
    }
    ck_assert_uint_eq(mpz_get_ui(hanoi_solution_total(solution)),
                      total_of(&game, HANOI_APPROXIMATE));
    hanoi_solution_free(solution);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

SUITE(insertion) {
    TCase *tests = suite_begin(runner, "insertion");
    tcase_add_loop_test(tests, any_rules_are_solved, 0, 13);
    tcase_add_loop_test(tests, disks_that_fit_one_group_are_solved_shortest, 0, 20);
    tcase_add_loop_test(tests, solutions_are_nearly_shortest, 0, 5);
    tcase_add_loop_test(tests, a_tower_goes_round_a_ring_in_few_moves, 0, 4);
    tcase_add_test(tests, inserted_moves_can_be_sought);
    tcase_add_test(tests, moves_are_kept_and_a_new_start_can_be_stopped);
    tcase_add_test(tests, a_lack_of_memory_never_changes_the_moves);
}
