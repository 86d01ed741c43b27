#include "hanoi/grade.h"
#include "hanoi/hint.h"
#include "unit/hanoi/games.h"

/* A random game, with a gauge that measures all of it. */
struct table {
    uint64_t seed;
    struct game game;
    hanoi_puzzle *puzzle;
    struct budget budget;
    struct shelf *shelf;
    struct atlas *atlas;
    struct gauge gauge;
};

static void set_table(struct table *table, int index) {
    int pegs = 3 + index % 3;
    *table = (struct table){.seed = index, .budget.limit = SIZE_MAX / 2};
    table->game = random_game(&table->seed, pegs == 3 ? 5 : 4, pegs);
    table->puzzle = puzzle_of(&table->game);
    table->shelf = shelf_new(&table->budget);
    table->atlas = pegs > 3 ? shelf_make(table->shelf, table->puzzle, NULL, NULL) : NULL;
    table->gauge = (struct gauge){table->puzzle, table->atlas, NULL};
}

static void clear_table(struct table *table) {
    gauge_release(&table->gauge);
    shelf_put_back(table->shelf, table->atlas);
    shelf_free(table->shelf);
    hanoi_puzzle_free(table->puzzle);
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
    struct table table;
    set_table(&table, _i);
    struct hint hint;
    hanoi_move legal[HINT_MOST_CHOICES];
    ck_assert(hint_init(&hint, &table.gauge, NULL));
    ck_assert_uint_eq(mpz_get_ui(hint.remaining), game_shortest(&table.game));
    ck_assert_int_eq(hint.count, legal_moves(&table.game, legal));
    long last_rank = -1;
    for (int i = 0; i < hint.count; i++) {
        hanoi_move move = hint.choices[i].move;
        long remaining = distance_after(table.game, move);
        ck_assert_int_eq(mpz_get_si(hint.choices[i].remaining), remaining);
        long rank = (remaining * 16 + move.from) * 16 + move.to;
        ck_assert_int_gt(rank, last_rank);
        last_rank = rank;
    }
    hint_release(&hint);
    clear_table(&table);
}
END_TEST

/* Plays well for a while, then at random, and asks the reference after every move. */
START_TEST(the_first_detour_is_found) {
    struct table table;
    set_table(&table, _i);
    struct game game = table.game;
    uint32_t minimum = game_shortest(&game);
    uint32_t good_moves = random_below(&table.seed, minimum + 1);
    size_t first_detour = 0;
    struct replay replay;
    replay_init(&replay, table.puzzle, NULL);
    for (uint32_t made = 1; made <= good_moves + _i % 7; made++) {
        hanoi_move legal[HINT_MOST_CHOICES];
        int count = legal_moves(&game, legal);
        hanoi_move move = legal[random_below(&table.seed, count)];
        while (made <= good_moves && made + distance_after(game, move) > minimum)
            move = legal[--count];
        if (first_detour == 0 && made + distance_after(game, move) > minimum)
            first_detour = made;
        game_play(&game, game.start, move.disk, move.from, move.to);
        replay_try(&replay, (struct attempt){move.disk, move.from, move.to});
    }

    struct grade grade;
    grade_init(&grade);
    ck_assert(grade_fill(&grade, &replay, &table.gauge, NULL) && grade_is_complete(&grade));
    ck_assert_int_eq(replay.foul, FOUL_NONE);
    ck_assert_uint_eq(mpz_get_ui(grade.minimum), minimum);
    ck_assert_uint_eq(mpz_get_ui(grade.remaining), game_shortest(&game));
    ck_assert_uint_eq(grade.first_detour, first_detour);
    grade_release(&grade);
    replay_release(&replay);
    clear_table(&table);
}
END_TEST

void grade_suite(SRunner *runner) {
    TCase *tests = suite_begin(runner, "hints and grades");
    tcase_add_loop_test(tests, a_hint_has_every_move_in_order, 0, 30);
    tcase_add_loop_test(tests, the_first_detour_is_found, 0, 42);
}
