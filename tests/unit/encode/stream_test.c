#include "support/known.h"
#include "unit/api/asking.h"
#include "unit/hanoi/games.h"

#include <stdio.h>

#define FIELDS                                                                                     \
    "\"total\":3,\"offset\":1,\"count\":2,\"optimality\":\"proven\",\"names\":[\"a\\\"\",\"中\"," \
    "\"c\\\\\"]"
#define SECOND "{\"disk\":2,\"from\":\"a\\\"\",\"to\":\"c\\\\\"}"
#define THIRD "{\"disk\":1,\"from\":\"中\",\"to\":\"c\\\\\"}"
#define NO_FIELDS                                                                                 \
    "\"total\":0,\"offset\":0,\"count\":0,\"optimality\":\"proven\",\"names\":[\"left\",\"mid\"," \
    "\"right\"]"

static const struct {
    const char *format;
    const char *window;
    const char *empty;
} bodies[FORMAT_COUNT] = {
    {"json", "[\n" SECOND ",\n" THIRD ",\n{" FIELDS "}\n]\n", "[\n{" NO_FIELDS "}\n]\n"},
    {"object", "{" FIELDS ",\"moves\":[\n" SECOND ",\n" THIRD "\n]}\n",
     "{" NO_FIELDS ",\"moves\":[\n]}\n"},
    {"compact", "{" FIELDS ",\"moves\":[[2,0,2],[1,1,2]]}\n", "{" NO_FIELDS ",\"moves\":[]}\n"},
    {"ndjson", SECOND "\n" THIRD "\n{" FIELDS "}\n", "{" NO_FIELDS "}\n"},
    {"jsonl", SECOND "\n" THIRD "\n{" FIELDS "}\n", "{" NO_FIELDS "}\n"},
    {"sse",
     "id: 2\ndata: " SECOND "\n\nid: 3\ndata: " THIRD "\n\nevent: done\nid: done\ndata: {" FIELDS
     "}\n\n",
     "event: done\nid: done\ndata: {" NO_FIELDS "}\n\n"},
    {"csv", "disk,from,to\r\n2,\"a\"\"\",c\\\r\n1,中,c\\\r\n", "disk,from,to\r\n"},
    {"text", "Move 2 from a\" to c\\\nMove 1 from 中 to c\\\nIt needs 3 steps!\n",
     "It needs 0 steps!\n"},
};

START_TEST(each_format_is_spelled_and_escaped) {
    char target[128];
    snprintf(target, sizeof target, "/solve?n=2&offset=1&names=a\",中,c\\&format=%s",
             bodies[_i].format);
    assert_answer(target, NULL, bodies[_i].window);
    snprintf(target, sizeof target, "/solve?n=0&format=%s", bodies[_i].format);
    assert_answer(target, NULL, bodies[_i].empty);
}
END_TEST

static const struct {
    const char *name;
    const char *cell;
} csv_cells[] = {
    {"a;=1+1;", "\"a;=1+1;\""},  {"a;b", "\"a;b\""}, {"a\"b", "\"a\"\"b\""}, {"＝1+1", "'＝1+1"},
    {"＠a;\"", "\"'＠a;\"\"\""}, {"－x", "'－x"},    {"a=1", "a=1"},         {"'a", "'a"},
};

static void assert_csv_solves(const char *name, const char *cell) {
    char *target = format_text("/verify?n=2&names=%s,b,c", name);
    char *body = format_text("disk,from,to\r\n1,%s,b\r\n2,%s,c\r\n1,b,c\r\n", cell, cell);
    assert_answer_has(target, body, "\"outcome\":\"optimal\"");
    free(body);
    free(target);
}

START_TEST(a_name_is_one_cell_and_no_formula) {
    const char *name = csv_cells[_i].name;
    char *target = format_text("/solve?n=1&format=csv&names=%s,b,c", name);
    char *expected = format_text("disk,from,to\r\n1,%s,c\r\n", csv_cells[_i].cell);
    assert_answer(target, NULL, expected);
    assert_csv_solves(name, csv_cells[_i].cell);
    if (!strchr(name, '"'))
        assert_csv_solves(name, name); /* as solutions that are already saved have it */
    free(expected);
    free(target);
}
END_TEST

START_TEST(the_known_text_matches_to_the_byte) {
    assert_answer("/solve?n=3&rules=adjacent&format=text&method=recursive", NULL, ADJACENT_3_TEXT);
    assert_answer("/solve?n=3&rules=adjacent&format=text&method=stack", NULL, ADJACENT_3_TEXT);
}
END_TEST

START_TEST(every_buffer_size_gives_the_same_bytes) {
    static const char *const puzzles[] = {"n=3&rules=adjacent", "n=11&offset=300&limit=1100",
                                          "n=11&method=stack&limit=1100"};
    for (int puzzle = 0; puzzle < COUNT_OF(puzzles); puzzle++) {
        char *target = format_text("/solve?%s&format=%s", puzzles[puzzle], formats[_i].name);
        char *expected = ask(target, NULL);
        size_t largest = strlen(expected) + 2;
        for (size_t size = 1; size <= largest; size += puzzle == 0 || size < 150 ? 1 : size / 7) {
            struct local_answer answer = local_call(target, (struct request){0}, size);
            REQUIRE(strcmp(answer.body, expected) == 0, "%s, %zu at a time", target, size);
            free(answer.body);
        }
        free(expected);
        free(target);
    }
}
END_TEST

#define LONG_NAME "a name as long as they may be: "

static const struct {
    const char *rules;
    int disks;
    int pegs;
    unsigned long offset;
    size_t limit;
    const char *first_name;
} windows[] = {
    {"classic", 15, 3, 0, 40000, "A"},     {"classic", 1000, 3, 999999937, 30001, LONG_NAME},
    {"adjacent", 9, 3, 1234, 17000, "A"},  {"cyclic", 12, 3, 77, 50000, LONG_NAME},
    {"classic", 120, 4, 3, 200000, "A"},   {"classic", 400, 5, 100001, 100000, LONG_NAME},
    {"classic", 1000, 16, 0, 100000, "A"},
};

/* The larger ones overflow the block cache many times. */
START_TEST(copied_blocks_equal_printed_moves) {
    struct game game = game_named(windows[_i].rules, windows[_i].disks, windows[_i].pegs);
    hanoi_solution *solution = solve_game(&game, HANOI_RECURSIVE);
    mpz_t offset;
    mpz_init_set_ui(offset, windows[_i].offset);
    size_t count;
    hanoi_move *moves = read_moves(solution, offset, windows[_i].limit, &count);
    ck_assert_uint_gt(count, STREAM_SHORT_MOVES);

    char names[HANOI_MAX_PEGS][NAME_MOST_BYTES + 1];
    struct buffer target = {0};
    buffer_printf(&target,
                  "/solve?format=csv&rules=%s&n=%d&offset=%lu&limit=%zu&names=", windows[_i].rules,
                  game.disks, windows[_i].offset, windows[_i].limit);
    for (int peg = 0; peg < game.pegs; peg++) {
        snprintf(names[peg], sizeof names[peg], "%s%d", peg == 0 ? windows[_i].first_name : "p",
                 peg);
        buffer_printf(&target, "%s%s", peg > 0 ? "," : "", names[peg]);
    }
    struct buffer expected = {0};
    buffer_add_text(&expected, "disk,from,to\r\n");
    for (size_t i = 0; i < count; i++)
        buffer_printf(&expected, "%d,%s,%s\r\n", moves[i].disk, names[moves[i].from],
                      names[moves[i].to]);
    assert_answer(target.data, NULL, expected.data);

    buffer_release(&target);
    buffer_release(&expected);
    free(moves);
    mpz_clear(offset);
    hanoi_solution_free(solution);
}
END_TEST

START_TEST(the_widest_names_fit) {
    char *quotes = repeat_text("", "\"", NAME_MOST_BYTES - 1, "");
    char *offset = repeat_text("", "9", 470, "");
    char *target =
        format_text("/solve?n=1000&rules=adjacent&limit=2000&offset=%s&format=%s&names=%sa,%sb,%sc",
                    offset, formats[_i].name, quotes, quotes, quotes);
    char *by_stack = format_text("%s&method=stack", target);
    assert_same_answer(target, by_stack);
    free(by_stack);
    free(target);
    free(offset);
    free(quotes);
}
END_TEST

START_TEST(event_ids_carry_at_any_size) {
    const char *target = "/solve?n=100&format=sse&limit=2&offset=99999999999999999999998";
    assert_answer_has(target, NULL, "id: 99999999999999999999999\n");
    assert_answer_has(target, NULL, "\nid: 100000000000000000000000\n");
}
END_TEST

SUITE(stream) {
    TCase *tests = suite_begin(runner, "stream");
    tcase_add_loop_test(tests, each_format_is_spelled_and_escaped, 0, FORMAT_COUNT);
    tcase_add_loop_test(tests, a_name_is_one_cell_and_no_formula, 0, COUNT_OF(csv_cells));
    tcase_add_test(tests, the_known_text_matches_to_the_byte);
    tcase_add_loop_test(tests, every_buffer_size_gives_the_same_bytes, 0, FORMAT_COUNT);
    tcase_add_loop_test(tests, copied_blocks_equal_printed_moves, 0, COUNT_OF(windows));
    tcase_add_loop_test(tests, the_widest_names_fit, 0, FORMAT_COUNT);
    tcase_add_test(tests, event_ids_carry_at_any_size);
}
