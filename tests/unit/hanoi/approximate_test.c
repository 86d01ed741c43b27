#include "unit/hanoi/games.h"

static const char *const named_rules[] = {"classic", "star", "adjacent", "cyclic"};

/* The named rules and random ones in turn. Every third goal is a tower. */
static struct game any_game(int index, int disks, int pegs) {
    uint64_t seed = index;
    struct game game = index % 5 < 4 ? game_named(named_rules[index % 5], disks, pegs)
                                     : random_game(&seed, disks, pegs);
    scatter(&seed, &game);
    if (index % 3 == 0)
        memset(game.goal, game.goal[0], disks);
    return game;
}

START_TEST(any_rules_and_positions_are_solved) {
    int pegs = 4 + _i % 13;
    struct game game = any_game(_i, pegs < 8 ? 9 : 6, pegs);
    assert_solves(&game, HANOI_APPROXIMATE);
}
END_TEST

/* One lower table has them all. */
START_TEST(a_few_disks_are_solved_shortest) {
    struct game game = any_game(_i, _i % 7, 4);
    ck_assert_uint_eq(assert_solves(&game, HANOI_APPROXIMATE), game_shortest(&game));
}
END_TEST

START_TEST(a_plan_can_be_sought) {
    struct game game = any_game(_i, 9, 4 + _i % 2);
    assert_seeks(&game, HANOI_APPROXIMATE);
}
END_TEST

START_TEST(the_most_disks_are_solved) {
    struct game game = any_game(_i, HANOI_MAX_APPROXIMATE_DISKS, 16 - 6 * _i);
    assert_solves(&game, HANOI_APPROXIMATE);
}
END_TEST

/* Round a cycle of four pegs, the length is past what a double holds. */
START_TEST(a_very_long_plan_is_counted_exactly) {
    struct game game = any_game(_i == 0 ? 3 : 8, HANOI_MAX_APPROXIMATE_DISKS, 4);
    hanoi_solution *solution = solve_game(&game, HANOI_APPROXIMATE);
    ck_assert_uint_gt(mpz_sizeinbase(hanoi_solution_total(solution), 2), 53);
    hanoi_solution_free(solution);
    assert_windows_are_legal(&game, HANOI_APPROXIMATE);
}
END_TEST

/* Larger disks stand on the goal, so that one solver's tables serve for each height. */
START_TEST(classic_towers_take_frame_stewarts_total) {
    static const int sizes[][2] = {{38, 4}, {40, 5}, {64, 7}, {24, 16}};
    struct game game = game_named("classic", sizes[_i][0], sizes[_i][1]);
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    for (int disks = game.disks; disks > 0; game.start[--disks] = game.pegs - 1) {
        hanoi_puzzle *puzzle = puzzle_of(&game);
        hanoi_solution *solution = hanoi_solver_solve(solver, puzzle, HANOI_APPROXIMATE, NULL);
        struct game tower = game_named("classic", disks, game.pegs);
        ck_assert_uint_eq(mpz_get_ui(hanoi_solution_total(solution)),
                          total_of(&tower, HANOI_RECURSIVE));
        ck_assert_int_eq(hanoi_solution_optimality(solution), HANOI_NEARLY);
        hanoi_solution_free(solution);
        hanoi_puzzle_free(puzzle);
    }
    hanoi_solver_free(solver);
}
END_TEST

static void assert_hints_reach_the_goal(struct game game) {
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    unsigned long promised = hinted_total(&game);
    ck_assert_uint_le(total_of(&game, HANOI_APPROXIMATE), promised);
    while (promised > 0) {
        hanoi_puzzle *puzzle = puzzle_of(&game);
        hanoi_hint *hint = hanoi_solver_hint(solver, puzzle, HANOI_APPROXIMATE, NULL);
        hanoi_move move;
        unsigned long remaining = mpz_get_ui(hanoi_hint_choice(hint, 0, &move));
        REQUIRE(mpz_cmp_ui(hanoi_hint_remaining(hint), promised) == 0, "it was to be %lu",
                promised);
        REQUIRE(remaining < promised, "no nearer than %lu", promised);
        REQUIRE(game_play(&game, game.start, move.disk, move.from, move.to), "illegal move");
        promised = remaining;
        hanoi_hint_free(hint);
        hanoi_puzzle_free(puzzle);
    }
    ck_assert_mem_eq(game.start, game.goal, game.disks);
    hanoi_solver_free(solver);
}

START_TEST(following_hints_reaches_the_goal) {
    assert_hints_reach_the_goal(any_game(_i, _i % 5 < 2 ? 14 : 9, 4 + _i / 5 * 2));
}
END_TEST

/* From end to end of a row whose pegs are shuffled. */
static struct game shuffled_row(uint64_t *seed, int disks, int pegs) {
    int order[HANOI_MAX_PEGS] = {0};
    for (int peg = 0; peg < pegs; peg++) {
        int place = random_below(seed, peg + 1);
        order[peg] = order[place];
        order[place] = peg;
    }
    struct game game = {.disks = disks, .pegs = pegs};
    for (int i = 1; i < pegs; i++)
        game.allowed[order[i - 1]][order[i]] = game.allowed[order[i]][order[i - 1]] = true;
    memset(game.start, order[0], disks);
    memset(game.goal, order[pegs - 1], disks);
    return game;
}

/* The bounds are the better of release 1.1.0, and of Dijkstra's method over two blocks' pegs. */
START_TEST(a_tower_goes_along_a_row_in_few_moves) {
    static const int rows[][3] = {
        {4, 20, 4084}, {5, 32, 4108}, {6, 32, 2126}, {8, 16, 426}, {8, 64, 4970}};
    uint64_t seed = _i;
    struct game named = game_named("adjacent", rows[_i][1], rows[_i][0]);
    struct game shuffled = shuffled_row(&seed, rows[_i][1], rows[_i][0]);
    unsigned long total = assert_solves(&named, HANOI_APPROXIMATE);
    ck_assert_uint_le(total, rows[_i][2]);
    ck_assert_uint_eq(assert_solves(&shuffled, HANOI_APPROXIMATE), total);
}
END_TEST

/* The disks lie in towers of about `height`, on any pegs. */
static void pile(uint64_t *seed, const struct game *game, int height, uint8_t *position) {
    for (int i = 0; i < game->disks; i++)
        position[i] =
            i > 0 && random_below(seed, height) ? position[i - 1] : random_below(seed, game->pegs);
}

START_TEST(hints_along_a_row_reach_the_goal) {
    static const int heights[] = {1, 4, 100};
    uint64_t seed = _i;
    struct game game = shuffled_row(&seed, 14, 7 + _i % 5);
    pile(&seed, &game, heights[_i % 3], game.start);
    pile(&seed, &game, heights[_i / 3 % 3], game.goal);
    assert_hints_reach_the_goal(game);
    assert_seeks(&game, HANOI_APPROXIMATE);
}
END_TEST

/* Without two blocks, carrying a tower of these even once takes millions of moves. */
START_TEST(scattered_disks_gain_from_two_blocks) {
    uint64_t seed = _i;
    struct game game = shuffled_row(&seed, HANOI_MAX_APPROXIMATE_DISKS, 8);
    scatter(&seed, &game);
    ck_assert_uint_lt(assert_solves(&game, HANOI_APPROXIMATE), 200000);
}
END_TEST

START_TEST(only_disks_that_move_count_toward_the_limit) {
    hanoi_error error;
    struct game game = game_named("cyclic", 1000, 16);
    memset(&game.start[HANOI_MAX_APPROXIMATE_DISKS + 1], 15, 999 - HANOI_MAX_APPROXIMATE_DISKS);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    ck_assert_ptr_null(hanoi_solve(puzzle, HANOI_APPROXIMATE, &error));
    assert_contains(error.message, "up to 64 disks, and here disk 65 has to move");
    memset(&game.start[5], 15, 995);
    assert_solves(&game, HANOI_APPROXIMATE);
    hanoi_puzzle_free(puzzle);
}
END_TEST

SUITE(approximate) {
    TCase *tests = suite_begin(runner, "approximate");
    tcase_add_loop_test(tests, any_rules_and_positions_are_solved, 0, 26);
    tcase_add_loop_test(tests, a_few_disks_are_solved_shortest, 0, 35);
    tcase_add_loop_test(tests, a_plan_can_be_sought, 0, 5);
    tcase_add_loop_test(tests, the_most_disks_are_solved, 0, 2);
    tcase_add_loop_test(tests, a_very_long_plan_is_counted_exactly, 0, 2);
    tcase_add_loop_test(tests, classic_towers_take_frame_stewarts_total, 0, 4);
    tcase_add_loop_test(tests, following_hints_reaches_the_goal, 0, 10);
    tcase_add_loop_test(tests, a_tower_goes_along_a_row_in_few_moves, 0, 5);
    tcase_add_loop_test(tests, hints_along_a_row_reach_the_goal, 0, 9);
    tcase_add_test(tests, scattered_disks_gain_from_two_blocks);
    tcase_add_test(tests, only_disks_that_move_count_toward_the_limit);
}
