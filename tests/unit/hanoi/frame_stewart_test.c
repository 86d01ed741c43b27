#include "hanoi/solution.h"
#include "unit/hanoi/games.h"

/* The textbook's table, which tries every split. Lengths that are out of reach stay at TOO_LONG. */
#define TOO_LONG (UINT64_C(1) << 60)
static uint64_t lengths[HANOI_MAX_PEGS + 1][HANOI_MAX_DISKS + 1];
static int fewest_parked[HANOI_MAX_PEGS + 1][HANOI_MAX_DISKS + 1];

static void fill_textbook_table(void) {
    for (int disks = 1; disks <= HANOI_MAX_DISKS; disks++) {
        lengths[3][disks] = disks < 60 ? (UINT64_C(1) << disks) - 1 : TOO_LONG;
        for (int pegs = 4; pegs <= HANOI_MAX_PEGS; pegs++) {
            lengths[pegs][disks] = disks == 1 ? 1 : TOO_LONG;
            for (int parked = 1; parked < disks; parked++) {
                uint64_t length = 2 * lengths[pegs][parked] + lengths[pegs - 1][disks - parked];
                if (length < lengths[pegs][disks]) {
                    lengths[pegs][disks] = length;
                    fewest_parked[pegs][disks] = parked;
                }
            }
        }
    }
}

START_TEST(totals_and_splits_are_the_textbooks) {
    fill_textbook_table();
    mpz_t zero;
    mpz_init(zero);
    for (int pegs = 4; pegs <= HANOI_MAX_PEGS; pegs++) {
        for (int disks = HANOI_MAX_DISKS; disks >= 2; disks -= disks > 150 ? 17 : 1) {
            struct game game = game_named("classic", disks, pegs);
            hanoi_solution *solution = solve_game(&game, HANOI_RECURSIVE);
            uint8_t position[HANOI_MAX_DISKS];
            hanoi_call calls[HANOI_MAX_DISKS + 1];
            hanoi_solution_state(solution, zero, position, calls, NULL);
            REQUIRE(mpz_cmp_ui(solution->total, lengths[pegs][disks]) == 0 &&
                        calls[1].disks == fewest_parked[pegs][disks] && calls[1].to == 1 &&
                        (hanoi_solution_optimality(solution) == HANOI_PROVEN) ==
                            (pegs == 4 || disks < pegs),
                    "%d disks on %d pegs", disks, pegs);
            hanoi_solution_free(solution);
        }
    }
    mpz_clear(zero);
}
END_TEST

START_TEST(small_towers_are_shortest_between_any_pegs) {
    for (int from = 0; from < _i; from++) {
        for (int to = 0; to < _i; to++) {
            struct game game = game_named("classic", 3 + (from + to) % 4, _i);
            memset(game.start, from, game.disks);
            memset(game.goal, to, game.disks);
            ck_assert_uint_eq(assert_solves(&game, HANOI_RECURSIVE), game_shortest(&game));
        }
    }
}
END_TEST

START_TEST(large_towers_are_legal_and_seekable) {
    struct game large = game_named("classic", _i == 4 ? 70 : _i == 5 ? 250 : 1000, _i);
    assert_solves(&large, HANOI_RECURSIVE);
    struct game small = game_named("classic", 22, _i);
    assert_seeks(&small, HANOI_RECURSIVE);
}
END_TEST

SUITE(frame_stewart) {
    TCase *tests = suite_begin(runner, "Frame-Stewart");
    tcase_add_test(tests, totals_and_splits_are_the_textbooks);
    tcase_add_loop_test(tests, small_towers_are_shortest_between_any_pegs, 4, 7);
    tcase_add_loop_test(tests, large_towers_are_legal_and_seekable, 4, HANOI_MAX_PEGS + 1);
}
