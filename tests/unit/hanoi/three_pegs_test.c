#include "hanoi/solution.h"
#include "unit/hanoi/games.h"

START_TEST(every_pair_of_positions_is_solved_shortest) {
    for (int disks = 0; disks <= 4; disks++) {
        struct game game = three_peg_game(_i, disks);
        for (uint32_t start = 0; start < game_size(&game); start++) {
            game_position(&game, start, game.start);
            uint32_t *distances = game_distances(&game);
            for (uint32_t goal = 0; goal < game_size(&game); goal++) {
                game_position(&game, goal, game.goal);
                REQUIRE(assert_solves(&game, HANOI_RECURSIVE) == distances[goal],
                        "%d disks, from %u to %u", disks, start, goal);
            }
            free(distances);
        }
    }
}
END_TEST

START_TEST(larger_samples_are_solved_shortest) {
    uint64_t seed = _i;
    for (int sample = 0; sample < 20; sample++) {
        struct game game = three_peg_game(_i, 5 + sample % 5);
        scatter(&seed, &game);
        ck_assert_uint_eq(assert_solves(&game, HANOI_RECURSIVE), game_shortest(&game));
    }
}
END_TEST

START_TEST(seeking_equals_walking) {
    uint64_t seed = _i;
    struct game game = three_peg_game(_i, 5);
    assert_seeks(&game, HANOI_RECURSIVE);
    scatter(&seed, &game);
    assert_seeks(&game, HANOI_RECURSIVE);
}
END_TEST

/* Too far to walk, but a window must lead, by legal moves, from one state to the next. */
START_TEST(windows_of_1000_disks_join_up) {
    enum { WINDOW = 200 };
    uint64_t seed = _i;
    struct game game = three_peg_game(_i, 1000);
    scatter(&seed, &game);
    hanoi_solution *solution = solve_game(&game, HANOI_RECURSIVE);
    mpz_t step;
    mpz_init(step);
    for (unsigned seventh = 0; seventh <= 7; seventh++) {
        uint8_t position[1000];
        uint8_t after[1000];
        size_t count;
        mpz_sub_ui(step, solution->total, WINDOW);
        mpz_mul_ui(step, step, seventh);
        mpz_fdiv_q_ui(step, step, 7);
        hanoi_move *moves = read_moves(solution, step, WINDOW, &count);
        hanoi_solution_state(solution, step, position, NULL, NULL);
        mpz_add_ui(step, step, WINDOW);
        hanoi_solution_state(solution, step, after, NULL, NULL);

        ck_assert(seventh > 0 || memcmp(position, game.start, 1000) == 0);
        ck_assert_uint_eq(count, WINDOW);
        for (size_t i = 0; i < count; i++)
            ck_assert(game_play(&game, position, moves[i].disk, moves[i].from, moves[i].to));
        ck_assert_mem_eq(position, after, 1000);
        ck_assert(seventh < 7 || memcmp(position, game.goal, 1000) == 0);
        free(moves);
    }
    mpz_clear(step);
    hanoi_solution_free(solution);
}
END_TEST

START_TEST(totals_follow_the_closed_forms) {
    mpz_t expected;
    mpz_init(expected);
    for (int disks = 1000; disks >= 0; disks -= disks > 130 ? 87 : 1) {
        struct game game = game_named(_i == 2 ? "classic" : "adjacent", disks, 3);
        hanoi_solution *solution = solve_game(&game, HANOI_RECURSIVE);
        mpz_ui_pow_ui(expected, _i, disks);
        mpz_sub_ui(expected, expected, 1);
        ck_assert_int_eq(mpz_cmp(hanoi_solution_total(solution), expected), 0);
        hanoi_solution_free(solution);
    }
    mpz_clear(expected);
}
END_TEST

/* Where both ways are equally long, the largest disk moves once. */
START_TEST(a_tie_goes_straight) {
    struct game game = game_named("classic", 2, 3);
    memcpy(game.start, (uint8_t[]){2, 0}, 2);
    memcpy(game.goal, (uint8_t[]){0, 2}, 2);
    hanoi_solution *solution = solve_game(&game, HANOI_RECURSIVE);
    size_t count;
    hanoi_move *moves = read_moves(solution, NULL, 10, &count);
    ck_assert_uint_eq(count, 3);
    ck_assert_mem_eq(moves, ((hanoi_move[]){{1, 2, 1}, {2, 0, 2}, {1, 1, 0}}), 3 * sizeof *moves);
    free(moves);
    hanoi_solution_free(solution);
}
END_TEST

SUITE(three_pegs) {
    TCase *tests = suite_begin(runner, "three pegs");
    tcase_add_loop_test(tests, every_pair_of_positions_is_solved_shortest, 0, THREE_PEG_GRAPHS);
    tcase_add_loop_test(tests, larger_samples_are_solved_shortest, 0, THREE_PEG_GRAPHS);
    tcase_add_loop_test(tests, seeking_equals_walking, 0, THREE_PEG_GRAPHS);
    tcase_add_loop_test(tests, windows_of_1000_disks_join_up, 0, THREE_PEG_GRAPHS);
    tcase_add_loop_test(tests, totals_follow_the_closed_forms, 2, 4);
    tcase_add_test(tests, a_tie_goes_straight);
}
