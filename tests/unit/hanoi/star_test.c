#include "unit/hanoi/games.h"

/* Each centre, with each pair of its leaves. */
static struct game star_game(int index, int disks) {
    int centre = index % 4;
    int from = (centre + 1 + index / 4 % 3) % 4;
    int to = (centre + 1 + (index / 4 + 1 + index / 12) % 3) % 4;
    struct game game = {.disks = disks, .pegs = 4};
    for (int leaf = 0; leaf < 4; leaf++)
        game.allowed[centre][leaf] = game.allowed[leaf][centre] = leaf != centre;
    memset(game.start, from, disks);
    memset(game.goal, to, disks);
    return game;
}

START_TEST(the_recursion_is_shortest) {
    for (int disks = 1; disks <= 7; disks++) {
        struct game game = star_game(_i, disks);
        ck_assert_uint_eq(assert_solves(&game, HANOI_RECURSIVE), game_shortest(&game));
    }
    struct game game = star_game(_i, 8);
    assert_seeks(&game, HANOI_RECURSIVE);
    game = star_game(_i, 20 + _i);
    assert_solves(&game, HANOI_AUTO);
}
END_TEST

/* Against the recurrence with every split, in numbers that cannot overflow. */
START_TEST(every_total_is_that_of_the_best_split) {
    static mpz_t best[HANOI_MAX_DISKS + 1];
    mpz_t length;
    mpz_inits(length, best[0], NULL);
    for (int disks = 1; disks <= HANOI_MAX_DISKS; disks++) {
        mpz_init(best[disks]);
        for (int carried = 1; carried <= disks && carried < 60; carried++) {
            mpz_ui_pow_ui(length, 3, carried);
            mpz_sub_ui(length, length, 1);
            mpz_addmul_ui(length, best[disks - carried], 2);
            if (carried == 1 || mpz_cmp(length, best[disks]) < 0)
                mpz_set(best[disks], length);
        }
        struct game game = game_named("star", disks, 4);
        hanoi_solution *solution = solve_game(&game, HANOI_AUTO);
        REQUIRE(mpz_cmp(hanoi_solution_total(solution), best[disks]) == 0, "%d disks", disks);
        REQUIRE(hanoi_solution_is_proven(solution), "%d disks", disks);
        hanoi_solution_free(solution);
    }
    mpz_clear(length);
}
END_TEST

START_TEST(a_thousand_disks_can_be_sought) {
    struct game game = game_named("star", HANOI_MAX_DISKS, 4);
    assert_windows_are_legal(&game, HANOI_RECURSIVE);
}
END_TEST

START_TEST(the_centre_and_more_pegs_are_searched) {
    struct game game = game_named("star", 4, 4 + _i);
    memset(game.start, _i == 0, 4);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    ck_assert_ptr_null(hanoi_solve(puzzle, HANOI_RECURSIVE, NULL));
    ck_assert_uint_eq(assert_solves(&game, HANOI_AUTO), game_shortest(&game));
    hanoi_puzzle_free(puzzle);
}
END_TEST

SUITE(star) {
    TCase *tests = suite_begin(runner, "star");
    tcase_add_loop_test(tests, the_recursion_is_shortest, 0, 24);
    tcase_add_test(tests, every_total_is_that_of_the_best_split);
    tcase_add_test(tests, a_thousand_disks_can_be_sought);
    tcase_add_loop_test(tests, the_centre_and_more_pegs_are_searched, 0, 2);
}
