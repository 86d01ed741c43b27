/* How pictures look and move is tested in a browser. */
#include "encode/picture/peg_name.h"
#include "unit/api/asking.h"

START_TEST(a_picture_has_a_title_and_a_description) {
    assert_answer_has("/state?n=3&step=1&format=svg", NULL,
                      "<title>Tower of Hanoi with 3 disks: step 1 of 7</title>\n"
                      "<desc>Disks from the bottom up, where 1 is the smallest. "
                      "left: 3 2; mid: empty; right: 1.\n"
                      "The goal, in outline, is left: empty; mid: empty; right: 3 2 1.</desc>");
    const char *window = "/solve?n=3&offset=1&limit=3&names=<a,b,c&format=svg";
    assert_answer_has(window, NULL, "steps 1 to 4 of 7</title>");
    assert_answer_has(window, NULL, "The animation ends with &lt;a: empty; b: 2 1; c: 3.");
}
END_TEST

START_TEST(an_animation_of_part_of_a_solution_has_a_caption) {
    assert_answer_has("/solve?n=3&offset=1&limit=3&format=svg", NULL, ">steps 1 to 4 of 7</text>");
    /* 2^100 - 1 is 1267650600228229401496703205375. */
    assert_answer_has("/solve?n=100&limit=2&format=svg", NULL,
                      ">steps 0 to 2 of …28229401496703205375</text>");
    struct local_answer whole = local_call("/solve?n=3&format=svg", (struct request){0}, 4096);
    ck_assert_ptr_null(strstr(whole.body, "of 7</text>"));
    free(whole.body);
}
END_TEST

START_TEST(an_empty_window_is_a_still_picture) {
    assert_same_answer("/solve?n=4&offset=5&limit=0&format=svg", "/state?n=4&step=5&format=svg");
    assert_same_answer("/solve?n=4&offset=99&format=svg", "/state?n=4&step=15&format=svg");
    assert_same_answer("/solve?n=0&format=svg", "/state?n=0&format=svg");
}
END_TEST

START_TEST(a_window_has_at_most_1024_moves) {
    assert_answer_has("/solve?n=11&offset=1023&format=svg", NULL, "steps 1023 to 2047 of 2047");
    assert_problem("/solve?n=11&offset=1022&format=svg", NULL, "too_many_moves", "limit",
                   "one picture holds at most 1024; ask for a window of it with limit");
    assert_problem("/state?n=3&step=8&format=svg", NULL, "invalid_parameter", "step", "0 to 7");
}
END_TEST

START_TEST(state_takes_svg_and_ignores_other_formats) {
    assert_same_answer("/state?n=3&format=csv&format=nothing", "/state?n=3");
    assert_answer_has("/state?n=3", "{\"format\":[true]}", "\"position\":");
    assert_answer_has("/state?n=3&Format= SVG", NULL, "<svg ");
    assert_answer_has("/state", "{\"n\":3,\"format\":\"svg\"}", "<svg ");
    assert_answer_has("/state?n=3&format=svg", "", "<svg ");

    struct local_answer json =
        local_call("/state?n=3", (struct request){.accept = "image/svg+xml"}, 4096);
    struct local_answer svg = local_call("/state?n=3&format=svg", (struct request){0}, 4096);
    ck_assert_int_eq(json.body[0], '{');
    ck_assert_str_ne(json.etag.text, svg.etag.text);
    free(json.body);
    free(svg.body);
}
END_TEST

static const struct {
    const char *name;
    double ems;
    const char *lines;
} labels[] = {
    {"destination", 7, "destination|"},        {"the spare peg", 6, "the spare |peg|"},
    {"north-east", 4, "north-|east|"},         {"河内塔的柱子", 4, "河内塔的|柱子|"},
    {"e\u0301e\u0301", 0, "e\u0301|e\u0301|"}, {"👩‍👧x", 0, "👩‍👧|x|"},
};

START_TEST(names_wrap_between_words_or_else_graphemes) {
    struct wrapped_name wrapped = peg_name_wrap(labels[_i].name, labels[_i].ems);
    struct buffer lines = {0};
    for (int i = 0; i < wrapped.line_count; i++)
        buffer_printf(&lines, "%.*s|", (int)wrapped.lines[i].size, wrapped.lines[i].data);
    ck_assert_str_eq(lines.data, labels[_i].lines);
    buffer_release(&lines);
}
END_TEST

SUITE(picture) {
    TCase *tests = suite_begin(runner, "picture");
    tcase_add_test(tests, a_picture_has_a_title_and_a_description);
    tcase_add_test(tests, an_animation_of_part_of_a_solution_has_a_caption);
    tcase_add_test(tests, an_empty_window_is_a_still_picture);
    tcase_add_test(tests, a_window_has_at_most_1024_moves);
    tcase_add_test(tests, state_takes_svg_and_ignores_other_formats);
    tcase_add_loop_test(tests, names_wrap_between_words_or_else_graphemes, 0, COUNT_OF(labels));
}
