#include "hanoi/solver.h"
#include "unit/hanoi/games.h"

#include <pthread.h>

static hanoi_solver *solver;
static hanoi_puzzle *puzzle;

static void begin(int disks, size_t memory) {
    struct game game = game_named("cyclic", disks, 4);
    puzzle = puzzle_of(&game);
    solver = hanoi_solver_new(HANOI_DEFAULT_STATES, memory, NULL);
}

static void end(void) {
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}

/* A hint, a solution by search, and an approximate one each need one kind of entry. */
static const hanoi_method questions[] = {HANOI_AUTO, HANOI_SEARCH, HANOI_APPROXIMATE};

static hanoi_cost cost(hanoi_solver *fork, hanoi_method question) {
    return question == HANOI_AUTO ? hanoi_solver_hint_cost(fork, puzzle, question)
                                  : hanoi_solver_solve_cost(fork, puzzle, question);
}

/* Returns the distance, or 0 on failure. */
static unsigned long ask(hanoi_solver *fork, hanoi_method question) {
    hanoi_hint *hint =
        question == HANOI_AUTO ? hanoi_solver_hint(fork, puzzle, question, NULL) : NULL;
    hanoi_solution *solution =
        question != HANOI_AUTO ? hanoi_solver_solve(fork, puzzle, question, NULL) : NULL;
    unsigned long distance = hint       ? mpz_get_ui(hanoi_hint_remaining(hint))
                             : solution ? mpz_get_ui(hanoi_solution_total(solution))
                                        : 0;
    hanoi_hint_free(hint);
    hanoi_solution_free(solution);
    return distance;
}

START_TEST(the_first_to_ask_makes_it_and_others_are_pending) {
    begin(9, SIZE_MAX);
    hanoi_solver *fork = hanoi_solver_fork(solver, NULL);
    hanoi_cost first = cost(solver, questions[_i]);
    ck_assert(first == HANOI_MODERATE || first == HANOI_SLOW);
    ck_assert_int_eq(cost(fork, questions[_i]), HANOI_PENDING);
    ck_assert_int_eq(cost(solver, questions[_i]), first);
    unsigned long distance = ask(solver, questions[_i]);
    ck_assert_uint_gt(distance, 0);
    bool may_insert = questions[_i] == HANOI_APPROXIMATE;
    ck_assert_int_eq(cost(fork, questions[_i]), may_insert ? HANOI_MODERATE : HANOI_QUICK);
    ck_assert_uint_eq(ask(fork, questions[_i]), distance);
    hanoi_solver_free(fork);
    end();
}
END_TEST

START_TEST(a_claim_ends_with_its_fork_or_its_failure) {
    begin(9, SIZE_MAX);
    hanoi_solver *freed = hanoi_solver_fork(solver, NULL);
    hanoi_solver *stopped = hanoi_solver_fork(solver, NULL);
    hanoi_cost first = cost(freed, questions[_i]);
    hanoi_solver_free(freed);
    ck_assert_int_eq(cost(stopped, questions[_i]), first);
    hanoi_solver_stop(stopped);
    ck_assert_uint_eq(ask(stopped, questions[_i]), 0);
    ck_assert_uint_eq(solver->budget->used, 0);
    ck_assert_int_eq(cost(solver, questions[_i]), first);
    hanoi_solver_free(stopped);
    end();
}
END_TEST

static void *ask_for_hint(void *distance) {
    hanoi_solver *fork = hanoi_solver_fork(solver, NULL);
    *(unsigned long *)distance = ask(fork, HANOI_AUTO);
    hanoi_solver_free(fork);
    return NULL;
}

/* There is memory for one table only, and the one who has claimed it never goes on. */
START_TEST(those_who_go_ahead_share_one_table) {
    begin(10, 700000);
    ck_assert_int_eq(cost(solver, HANOI_AUTO), HANOI_MODERATE);
    memset(&puzzle->start.peg_of[1], 1, 10);
    pthread_t threads[8];
    unsigned long distances[COUNT_OF(threads)];
    for (int i = 0; i < COUNT_OF(threads); i++)
        pthread_create(&threads[i], NULL, ask_for_hint, &distances[i]);
    for (int i = 0; i < COUNT_OF(threads); i++) {
        pthread_join(threads[i], NULL);
        ck_assert_uint_eq(distances[i], 1052); /* OEIS A292764 */
    }
    end();
}
END_TEST

START_TEST(a_tiny_question_does_not_wait_for_a_large_table) {
    begin(14, SIZE_MAX);
    hanoi_solver *fork = hanoi_solver_fork(solver, NULL);
    ck_assert_int_eq(cost(solver, HANOI_AUTO), HANOI_SLOW);
    memset(&puzzle->start.peg_of[4], 3, 11);
    for (int i = 0; i < 2; i++) {
        struct game small = game_named("cyclic", 3, 4);
        ck_assert_int_eq(cost(fork, questions[i]), HANOI_QUICK);
        ck_assert_uint_eq(ask(fork, questions[i]), game_shortest(&small));
    }
    hanoi_solver_free(fork);
    end();
}
END_TEST

START_TEST(small_tables_do_not_push_out_a_costly_one) {
    begin(10, SIZE_MAX);
    ck_assert_uint_gt(ask(solver, HANOI_AUTO), 0);
    uint64_t seed = 1;
    for (int i = 0; i < 500; i++) {
        struct game game = random_game(&seed, 4, 4);
        hanoi_puzzle *small = puzzle_of(&game);
        REQUIRE(solver_hold_table(solver, small, NULL), "table %d", i);
        hanoi_puzzle_free(small);
    }
    ck_assert_int_eq(cost(solver, HANOI_AUTO), HANOI_QUICK);
    end();
}
END_TEST

START_TEST(a_table_gives_way_unless_it_is_held) {
    begin(10, 1 << 20);
    struct budget_share upload = {.budget = solver->budget};
    ck_assert(solver_hold_table(solver, puzzle, NULL));
    ck_assert(!share_take(&upload, 1 << 20));

    solver_hold(solver, NULL);
    ck_assert(!share_take(&upload, 2 << 20));
    ck_assert_uint_gt(solver->budget->used, 0);
    ck_assert(share_take(&upload, 1 << 20));
    ck_assert_int_eq(cost(solver, HANOI_AUTO), HANOI_MODERATE);
    end();
}
END_TEST

/* Each limit fails a different allocation. */
START_TEST(what_runs_out_of_memory_gives_all_back) {
    begin(_i == 1 ? 13 : 9, 0);
    hanoi_puzzle_set_rules(puzzle, HANOI_CLASSIC, NULL);
    int failures = 0;
    for (; ask(solver, questions[_i]) == 0; failures++) {
        /* An insertion that fails leaves the plan's tables, which give way. */
        if (questions[_i] == HANOI_APPROXIMATE)
            solver->budget->reclaim(solver->budget->reclaim_context);
        ck_assert_uint_eq(solver->budget->used + solver->share->held, 0);
        ck_assert(solver->share->never_fits);
        solver->budget->limit += solver->budget->limit / 2 + 5000;
    }
    ck_assert_int_gt(failures, 4);
    end();
}
END_TEST

/* No table fits, so this hint is made of searches that are not kept. */
START_TEST(searches_for_a_near_goal_are_within_the_budget) {
    begin(30, _i ? 4 << 20 : 100000);
    hanoi_puzzle_set_rules(puzzle, HANOI_CLASSIC, NULL);
    memset(&puzzle->start.peg_of[7], 1, 23);
    memset(&puzzle->goal.peg_of[7], 1, 23);
    hanoi_error error = {0};
    hanoi_hint_free(hanoi_solver_hint(solver, puzzle, HANOI_AUTO, &error));
    ck_assert_int_eq(ask(solver, HANOI_AUTO) > 0, _i);
    ck_assert(_i || error.code == HANOI_TOO_MANY_STATES);
    end();
}
END_TEST

/* A stopped solver cannot search, so the answer can only be that of the trial. */
START_TEST(a_trial_is_not_run_again_for_the_solution) {
    begin(30, SIZE_MAX);
    hanoi_puzzle_set_rules(puzzle, HANOI_CLASSIC, NULL);
    memset(&puzzle->start.peg_of[2], 1, 28);
    memset(&puzzle->goal.peg_of[2], 1, 28);
    ck_assert_int_eq(cost(solver, HANOI_SEARCH), HANOI_QUICK);
    hanoi_solver_stop(solver);
    ck_assert_uint_eq(ask(solver, HANOI_SEARCH), 3);
    end();
}
END_TEST

START_TEST(a_trial_serves_no_other_question) {
    begin(30, SIZE_MAX);
    hanoi_puzzle_set_rules(puzzle, HANOI_CLASSIC, NULL);
    memset(&puzzle->start.peg_of[2], 1, 28);
    memset(&puzzle->goal.peg_of[2], 1, 28);
    ck_assert_int_eq(cost(solver, questions[_i]), HANOI_QUICK);
    puzzle->start.peg_of[1] = 2;
    ck_assert_uint_eq(ask(solver, questions[_i]), 2);
    end();
}
END_TEST

SUITE(cache) {
    TCase *tests = suite_begin(runner, "cache");
    tcase_add_loop_test(tests, the_first_to_ask_makes_it_and_others_are_pending, 0,
                        COUNT_OF(questions));
    tcase_add_loop_test(tests, a_claim_ends_with_its_fork_or_its_failure, 0, COUNT_OF(questions));
    tcase_add_test(tests, a_trial_is_not_run_again_for_the_solution);
    tcase_add_loop_test(tests, a_trial_serves_no_other_question, 0, 2);
    tcase_add_test(tests, those_who_go_ahead_share_one_table);
    tcase_add_test(tests, a_tiny_question_does_not_wait_for_a_large_table);
    tcase_add_test(tests, small_tables_do_not_push_out_a_costly_one);
    tcase_add_test(tests, a_table_gives_way_unless_it_is_held);
    tcase_add_loop_test(tests, searches_for_a_near_goal_are_within_the_budget, 0, 2);
    tcase_add_loop_test(tests, what_runs_out_of_memory_gives_all_back, 0, COUNT_OF(questions));
}
