#include "hanoi/atlas.h"
#include "hanoi/solution.h"
#include "unit/suites.h"

START_TEST(small_work_passes_when_the_budget_is_spent) {
    struct budget budget = {.limit = 1000};
    struct allowance large = {.budget = &budget};
    struct allowance small = {.budget = &budget};
    ck_assert(allowance_take(&large, ALLOWANCE_FREE_BYTES + 1000));
    ck_assert(!allowance_take(&large, 1));
    ck_assert(allowance_take(&small, ALLOWANCE_FREE_BYTES));
    ck_assert(!allowance_take(&small, 1));
    allowance_give(&large, 400);
    ck_assert(allowance_take(&small, 400));
    allowance_give(&large, large.held);
    allowance_give(&small, small.held);
    ck_assert_uint_eq(budget.used, 0);
}
END_TEST

/* Each limit fails a different allocation. */
START_TEST(work_that_runs_out_gives_all_back) {
    hanoi_puzzle *puzzle =
        hanoi_puzzle_new(_i == HANOI_SEARCH ? 8 : 300, _i == HANOI_SEARCH ? 4 : 3, NULL);
    int failures = 0;
    for (hanoi_cursor *cursor = NULL; !cursor; failures += !cursor) {
        struct budget budget = {.limit = 1500 * (size_t)failures};
        struct allowance allowance = {.budget = &budget};
        hanoi_error error;
        hanoi_solution *solution = solution_new(puzzle, _i, &allowance, &error);
        cursor = solution ? hanoi_cursor_new(solution, solution->total, &error) : NULL;
        ck_assert(cursor || error.code == HANOI_OUT_OF_MEMORY);
        hanoi_cursor_free(cursor);
        hanoi_solution_free(solution);
        ck_assert_uint_eq(allowance.held + budget.used, 0);
    }
    ck_assert_int_gt(failures, 10);
    hanoi_puzzle_free(puzzle);
}
END_TEST

START_TEST(kept_atlases_give_way_unless_in_use) {
    struct budget budget = {.limit = 1 << 20};
    struct allowance request = {.budget = &budget};
    struct shelf *shelf = shelf_new(&budget);
    hanoi_puzzle *puzzle = hanoi_puzzle_new(9, 4, NULL);
    struct atlas *atlas = shelf_make(shelf, puzzle, &request, NULL);
    ck_assert_uint_eq(budget.used, (1 << 18) - ALLOWANCE_FREE_BYTES);
    ck_assert(!allowance_take(&request, budget.limit));

    shelf_put_back(shelf, atlas);
    ck_assert(!allowance_take(&request, 2 * budget.limit));
    ck_assert_uint_gt(budget.used, 0);
    ck_assert(allowance_take(&request, budget.limit));
    ck_assert_ptr_null(shelf_find(shelf, puzzle));
    hanoi_puzzle_free(puzzle);
    shelf_free(shelf);
}
END_TEST

void allowance_suite(SRunner *runner) {
    TCase *tests = suite_begin(runner, "allowance");
    tcase_add_test(tests, small_work_passes_when_the_budget_is_spent);
    tcase_add_loop_test(tests, work_that_runs_out_gives_all_back, HANOI_RECURSIVE,
                        HANOI_SEARCH + 1);
    tcase_add_test(tests, kept_atlases_give_way_unless_in_use);
}
