#include "hanoi/search/distance_table.h"
#include "hanoi/search/near_search.h"
#include "hanoi/search/two_ended.h"
#include "hanoi/solver.h"
#include "unit/hanoi/games.h"

/* By pegs: as many disks as the plain search does quickly. */
static int most_disks(int pegs) {
    return pegs <= 4 ? 7 : pegs <= 6 ? 5 : pegs <= 10 ? 4 : 3;
}

START_TEST(random_rules_and_positions_are_solved_shortest) {
    uint64_t seed = _i;
    for (int sample = 0; sample < 40; sample++) {
        struct game game = random_game(&seed, sample % (most_disks(_i) + 1), _i);
        ck_assert_uint_eq(assert_solves(&game, HANOI_SEARCH), game_shortest(&game));
    }
    struct game game = random_game(&seed, 3, _i);
    assert_seeks(&game, HANOI_SEARCH);
}
END_TEST

START_TEST(search_is_as_long_as_recursion) {
    uint64_t seed = _i;
    struct game three_pegs = three_peg_game(_i, 10);
    scatter(&seed, &three_pegs);
    ck_assert_uint_eq(total_of(&three_pegs, HANOI_SEARCH), total_of(&three_pegs, HANOI_RECURSIVE));

    int pegs = 4 + _i % 13;
    struct game tower = game_named("classic", most_disks(pegs) + 2, pegs);
    ck_assert_uint_eq(total_of(&tower, HANOI_SEARCH), total_of(&tower, HANOI_RECURSIVE));
}
END_TEST

static struct effort any_effort(void) {
    return (struct effort){.max_states = HANOI_MOST_STATES, .steps = ANY_STEPS};
}

/* Random rules on each number of pegs, and then more of them on four. */
START_TEST(a_table_has_every_distance) {
    uint64_t seed = _i;
    int pegs = _i <= HANOI_MAX_PEGS ? _i : 4;
    struct game game = random_game(&seed, _i == pegs ? most_disks(pegs) - 1 : _i % 9, pegs);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    struct distance_table table;
    struct effort effort = any_effort();
    ck_assert(distance_table_init(&table, puzzle, &effort));

    struct game reversed = game;
    memcpy(reversed.start, game.goal, sizeof game.goal);
    for (int pair = 0; pair < pegs * pegs; pair++)
        reversed.allowed[pair / pegs][pair % pegs] = game.allowed[pair % pegs][pair / pegs];
    uint32_t *distances = game_distances(&reversed);
    for (uint32_t state = 0; state < game_size(&game); state += 1 + state / 512) {
        game_position(&game, state, &puzzle->start.peg_of[1]);
        REQUIRE(distance_table_get(&table, puzzle) == distances[state], "state %u", state);
    }
    free(distances);
    pool_release(effort.pool);
    hanoi_puzzle_free(puzzle);
}
END_TEST

static void assert_path_solves(const struct game *game, struct path path) {
    struct game played = *game;
    for (const hanoi_move *move = path.moves; move < path.moves + path.count; move++)
        REQUIRE(game_play(game, played.start, move->disk, move->from, move->to), "illegal move");
    ck_assert_mem_eq(played.start, game->goal, game->disks);
}

START_TEST(a_search_by_words_is_shortest) {
    uint64_t seed = _i;
    struct game game = random_game(&seed, 3 + _i % 7, 4);
    enum bits_kept kept = _i < 42 ? WAY_BACK : REACHED_ONLY;
    game.goal[game.disks - 1] = (game.start[game.disks - 1] + 1 + _i % 3) % 4;
    hanoi_puzzle *puzzle = puzzle_of(&game);
    struct path path = {0};
    struct effort effort = any_effort();
    ck_assert(search_words(puzzle, kept, &effort, &path));
    assert_path_solves(&game, path);
    ck_assert_uint_eq(path.count, game_shortest(&game));
    pool_release(effort.pool);
    hanoi_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_near_search_finds_the_same_moves_as_a_full_one) {
    uint64_t seed = _i;
    int pegs = 3 + _i % 14;
    struct game game = _i < 28 ? random_game(&seed, most_disks(pegs), pegs)
                               : game_named("classic", most_disks(pegs), pegs);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    struct path near = {0};
    struct path full = {0};
    struct effort effort = any_effort();
    ck_assert(near_search(puzzle, &effort, &near) && search_states(puzzle, &effort, &full));
    ck_assert_uint_eq(near.count, full.count);
    ck_assert_mem_eq(near.moves, full.moves, full.count * sizeof *full.moves);
    pool_release(effort.pool);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/* Disk 1 and the two largest go from the first peg to the last. All others stay on the second. */
START_TEST(a_near_goal_is_found_at_any_size) {
    int pegs = 4 + _i % 3;
    int disks = _i < 3 ? 30 : 1000;
    struct game game = game_named("classic", disks, pegs);
    memset(&game.start[1], 1, disks - 3);
    memset(&game.goal[1], 1, disks - 3);
    ck_assert_uint_eq(assert_solves(&game, HANOI_AUTO), 5);
}
END_TEST

START_TEST(the_limit_is_exact_and_never_overflows) {
    hanoi_error error;
    ck_assert(search_fits(4, 12, 16777216, NULL));
    ck_assert(!search_fits(4, 12, 16777215, &error));
    assert_contains(error.message, "works is 11");
    ck_assert(!search_fits(16, 1000, HANOI_MOST_STATES, &error));
    assert_contains(error.message, "works is 8");
    ck_assert(!search_fits(4, 1000, HANOI_MOST_STATES, &error));
    assert_contains(error.message, "works is 20");
}
END_TEST

START_TEST(only_the_default_limit_stands_for_another) {
    static const uint64_t limits[] = {HANOI_DEFAULT_STATES, 4294967297, UINT64_MAX};
    static const char *const reach[] = {"works is 14", "works is 16", "works is 20"};
    hanoi_error error;
    hanoi_solver *solver = hanoi_solver_new(limits[_i], SIZE_MAX, NULL);
    hanoi_puzzle *puzzle = hanoi_puzzle_new(21, 4, NULL);
    ck_assert_ptr_null(hanoi_solver_solve(solver, puzzle, HANOI_SEARCH, &error));
    assert_contains(error.message, reach[_i]);
    hanoi_puzzle_free(puzzle);
    hanoi_solver_free(solver);
}
END_TEST

/*
 * The largest disk can move at once, and the others but for the 11 smallest are on their goal. So
 * the way is too long for a near search, and one move longer than that of the 11.
 */
static struct game game_with_a_tower_to_carry(int disks) {
    struct game game = game_named("classic", disks, 4);
    memset(game.start, 1, disks - 1);
    memset(&game.goal[11], 1, disks - 12);
    game.goal[disks - 1] = 2;
    return game;
}

START_TEST(up_to_twenty_disks_are_searched) {
    struct game game = game_with_a_tower_to_carry(_i);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    struct path path = {0};
    atomic_size_t levels = 0;
    struct effort effort = any_effort();
    effort.levels = &levels;
    ck_assert(search_path(puzzle, &effort, &path, NULL));
    assert_path_solves(&game, path);
    ck_assert_uint_eq(path.count, 1 + 65); /* OEIS A007664 */
    ck_assert_uint_eq(levels, 65);
    pool_release(effort.pool);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/* No table is so large, so each of its distances is a search. */
START_TEST(seventeen_disks_get_a_hint) {
    struct game game = game_with_a_tower_to_carry(17);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solver *solver = hanoi_solver_new(HANOI_MOST_STATES, SIZE_MAX, NULL);
    ck_assert_int_eq(hanoi_solver_hint_cost(solver, puzzle, HANOI_AUTO), HANOI_SLOW);
    hanoi_hint *hint = hanoi_solver_hint(solver, puzzle, HANOI_AUTO, NULL);
    hanoi_move move;
    ck_assert_uint_eq(mpz_get_ui(hanoi_hint_choice(hint, 0, &move)), 65);
    hanoi_hint_free(hint);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/* Each limit fails a different allocation. */
START_TEST(a_search_by_halves_gives_all_memory_back) {
    struct game game = game_with_a_tower_to_carry(17);
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_error error;
    hanoi_solver *solver = hanoi_solver_new(HANOI_MOST_STATES, 0, NULL);
    int failures = 0;
    hanoi_solution *solution;
    for (; !(solution = hanoi_solver_solve(solver, puzzle, HANOI_SEARCH, &error)); failures++) {
        ck_assert_int_eq(error.code, HANOI_OUT_OF_MEMORY);
        ck_assert_uint_eq(solver->budget->used + solver->share->held, 0);
        solver->budget->limit += 3 << 20;
    }
    ck_assert_int_gt(failures, 3);
    ck_assert_uint_eq(solver->budget->used, 0); /* the moves alone are too few to count */
    hanoi_solution_free(solution);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

/* With a limit that fits, one that leaves only the search for a near goal, and a table at hand. */
START_TEST(the_moves_depend_on_neither_limits_nor_tables) {
    struct game game = game_named("classic", _i, 4);
    memset(game.start, 1, _i - 2);
    memset(game.goal, 1, _i - 2);
    game.start[0] = game.start[2] = game.goal[3] = 0;
    game.start[1] = game.start[5] = game.goal[4] = 2;
    hanoi_puzzle *puzzle = puzzle_of(&game);
    hanoi_solution *expected = solve_game(&game, HANOI_SEARCH);
    size_t count;
    hanoi_move *moves = read_moves(expected, NULL, 100, &count);
    static const uint64_t limits[] = {HANOI_MOST_STATES, 100000, HANOI_DEFAULT_STATES};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        hanoi_solver *solver = hanoi_solver_new(limits[i], SIZE_MAX, NULL);
        ck_assert(i < 2 || _i > 10 || solver_hold_table(solver, puzzle, NULL));
        hanoi_solution *solution = hanoi_solver_solve(solver, puzzle, HANOI_SEARCH, NULL);
        hanoi_move *found = read_moves(solution, NULL, 100, &count);
        ck_assert_mem_eq(found, moves, 100 * sizeof *moves);
        free(found);
        hanoi_solution_free(solution);
        hanoi_solver_free(solver);
    }
    free(moves);
    hanoi_solution_free(expected);
    hanoi_puzzle_free(puzzle);
}
END_TEST

START_TEST(a_search_can_be_stopped) {
    hanoi_error error;
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    hanoi_solver_stop(solver);
    hanoi_puzzle *puzzle = hanoi_puzzle_new(8, 4, NULL);
    ck_assert_ptr_null(hanoi_solver_solve(solver, puzzle, HANOI_SEARCH, &error));
    ck_assert_int_eq(error.code, HANOI_STOPPED);
    ck_assert_uint_eq(solver->share->held, 0);
    hanoi_solver_free(solver);
    hanoi_puzzle_free(puzzle);
}
END_TEST

SUITE(search) {
    TCase *tests = suite_begin(runner, "search");
    tcase_add_loop_test(tests, random_rules_and_positions_are_solved_shortest, 3, 17);
    tcase_add_loop_test(tests, search_is_as_long_as_recursion, 0, THREE_PEG_GRAPHS);
    tcase_add_loop_test(tests, a_table_has_every_distance, 3, 44);
    tcase_add_loop_test(tests, a_search_by_words_is_shortest, 0, 126);
    tcase_add_loop_test(tests, a_near_search_finds_the_same_moves_as_a_full_one, 0, 42);
    tcase_add_loop_test(tests, a_near_goal_is_found_at_any_size, 0, 6);
    tcase_add_loop_test(tests, the_moves_depend_on_neither_limits_nor_tables, 10, 21);
    tcase_add_test(tests, the_limit_is_exact_and_never_overflows);
    tcase_add_loop_test(tests, only_the_default_limit_stands_for_another, 0, 3);
    tcase_add_loop_test(tests, up_to_twenty_disks_are_searched, 17, 21);
    tcase_add_test(tests, seventeen_disks_get_a_hint);
    tcase_add_test(tests, a_search_by_halves_gives_all_memory_back);
    tcase_add_test(tests, a_search_can_be_stopped);
}
