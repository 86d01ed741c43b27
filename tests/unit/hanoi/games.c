#include "unit/hanoi/games.h"

#include "hanoi/solution.h"

struct game three_peg_game(int graph, int disks) {
    struct game chosen = {0};
    int connected = 0;
    for (unsigned arrows = 0; arrows < 64; arrows++) {
        struct game game = game_named("classic", disks, 3);
        for (int arrow = 0; arrow < 6; arrow++)
            game.allowed[arrow / 2][(arrow / 2 + 1 + arrow % 2) % 3] = (arrows >> arrow) & 1;
        if (game_is_connected(&game) && connected++ == graph)
            chosen = game;
    }
    ck_assert_int_eq(connected, THREE_PEG_GRAPHS);
    return chosen;
}

void scatter(uint64_t *seed, struct game *game) {
    for (int i = 0; i < game->disks; i++) {
        game->start[i] = random_below(seed, game->pegs);
        game->goal[i] = random_below(seed, game->pegs);
    }
}

struct game random_game(uint64_t *seed, int disks, int pegs) {
    struct game game = {.disks = disks, .pegs = pegs};
    while (!game_is_connected(&game)) {
        unsigned from = random_below(seed, pegs);
        game.allowed[from][(from + 1 + random_below(seed, pegs - 1)) % pegs] = true;
    }
    scatter(seed, &game);
    return game;
}

hanoi_puzzle *puzzle_of(const struct game *game) {
    uint16_t targets[HANOI_MAX_PEGS] = {0};
    for (int from = 0; from < game->pegs; from++)
        for (int to = 0; to < game->pegs; to++)
            targets[from] |= game->allowed[from][to] << to;
    hanoi_error error;
    hanoi_puzzle *puzzle = hanoi_puzzle_new(game->disks, game->pegs, &error);
    REQUIRE(puzzle && hanoi_puzzle_set_allowed(puzzle, targets, &error) &&
                hanoi_puzzle_set_positions(puzzle, game->start, game->goal, &error),
            "%s", error.message);
    return puzzle;
}

hanoi_solution *solve_game(const struct game *game, hanoi_method method) {
    hanoi_error error;
    hanoi_puzzle *puzzle = puzzle_of(game);
    hanoi_solution *solution = hanoi_solve(puzzle, method, &error);
    hanoi_puzzle_free(puzzle);
    REQUIRE(solution, "%s", error.message);
    return solution;
}

unsigned long total_of(const struct game *game, hanoi_method method) {
    hanoi_solution *solution = solve_game(game, method);
    unsigned long total = mpz_get_ui(hanoi_solution_total(solution));
    hanoi_solution_free(solution);
    return total;
}

unsigned long hinted_total(const struct game *game) {
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    hanoi_puzzle *puzzle = puzzle_of(game);
    hanoi_hint *hint = hanoi_solver_hint(solver, puzzle, HANOI_APPROXIMATE, NULL);
    unsigned long total = mpz_get_ui(hanoi_hint_remaining(hint));
    hanoi_hint_free(hint);
    hanoi_puzzle_free(puzzle);
    hanoi_solver_free(solver);
    return total;
}

hanoi_move *read_moves(const hanoi_solution *solution, mpz_srcptr offset, size_t limit,
                       size_t *count) {
    hanoi_move *moves = calloc(limit + 1, sizeof *moves);
    hanoi_cursor *cursor = hanoi_cursor_new(solution, offset, NULL);
    *count = hanoi_cursor_read(cursor, moves, limit);
    hanoi_cursor_free(cursor);
    return moves;
}

unsigned long assert_solves(const struct game *game, hanoi_method method) {
    hanoi_solution *solution = solve_game(game, method);
    hanoi_cursor *cursor = hanoi_cursor_new(solution, NULL, NULL);
    struct game played = *game;
    unsigned long count = 0;
    for (hanoi_move move; hanoi_cursor_read(cursor, &move, 1) == 1; count++)
        REQUIRE(game_play(game, played.start, move.disk, move.from, move.to),
                "move %lu of %d disks is illegal", count + 1, game->disks);
    REQUIRE(memcmp(played.start, game->goal, game->disks) == 0, "the goal is not reached");
    REQUIRE(mpz_cmp_ui(hanoi_solution_total(solution), count) == 0, "the total is not %lu", count);
    hanoi_cursor_free(cursor);
    hanoi_solution_free(solution);
    return count;
}

void assert_seeks(const struct game *game, hanoi_method method) {
    enum { WINDOW = 7 };
    hanoi_solution *solution = solve_game(game, method);
    size_t total;
    hanoi_move *all = read_moves(solution, NULL, mpz_get_ui(solution->total), &total);
    struct game played = *game;
    mpz_t offset;
    mpz_init(offset);
    for (size_t step = 0; step <= total + 2; step++) {
        size_t left = step < total ? total - step : 0;
        size_t count;
        uint8_t position[HANOI_MAX_DISKS];
        mpz_set_ui(offset, step);
        hanoi_move *window = read_moves(solution, offset, WINDOW, &count);
        REQUIRE(count == (left < WINDOW ? left : WINDOW), "%zu moves at %zu", count, step);
        REQUIRE(left == 0 || memcmp(window, &all[step], count * sizeof *all) == 0,
                "other moves at %zu", step);
        REQUIRE(hanoi_solution_state(solution, offset, position, NULL, NULL) &&
                    memcmp(position, played.start, game->disks) == 0,
                "another position at %zu", step);
        if (left > 0)
            game_play(game, played.start, all[step].disk, all[step].from, all[step].to);
        free(window);
    }
    mpz_clear(offset);
    free(all);
    hanoi_solution_free(solution);
}

void assert_windows_are_legal(const struct game *game, hanoi_method method) {
    enum { WINDOWS = 12, WINDOW = 300 };
    hanoi_solution *solution = solve_game(game, method);
    uint8_t played[HANOI_MAX_DISKS];
    uint8_t expected[HANOI_MAX_DISKS];
    mpz_t offset;
    mpz_init(offset);
    for (int i = 0; i <= WINDOWS; i++) {
        mpz_sub_ui(offset, solution->total, WINDOW);
        mpz_mul_ui(offset, offset, i);
        mpz_fdiv_q_ui(offset, offset, WINDOWS);
        size_t count;
        hanoi_move *moves = read_moves(solution, offset, WINDOW + 1, &count);
        ck_assert_uint_eq(count, WINDOW + (i < WINDOWS));
        hanoi_solution_state(solution, offset, played, NULL, NULL);
        for (size_t j = 0; j < count; j++)
            REQUIRE(game_play(game, played, moves[j].disk, moves[j].from, moves[j].to),
                    "move %zu of window %d is illegal", j + 1, i);
        mpz_add_ui(offset, offset, count);
        hanoi_solution_state(solution, offset, expected, NULL, NULL);
        ck_assert_mem_eq(played, expected, game->disks);
        free(moves);
    }
    ck_assert_mem_eq(played, game->goal, game->disks);
    mpz_clear(offset);
    hanoi_solution_free(solution);
}
