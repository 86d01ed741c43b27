/* Which verdicts are read on a network thread, where every other connection waits for them. */
#include "api/api.h"
#include "support/suite.h"

static hanoi_cost cost_of_reading(const char *path, const char *parameter, const char *body) {
    struct query_item query[] = {{span_of("n"), span_of("3")}, {span_of(parameter), span_of("1")}};
    return api_cost(&(struct request){.route = route_find(&path, ""),
                                      .query = query,
                                      .query_count = parameter ? 2 : 1,
                                      .is_post = true,
                                      .body = span_of(body)});
}

/* So a new parameter is a job until it is shown to be cheap. */
START_TEST(only_plain_parameters_are_quick) {
    const char *name = param_name(_i);
    bool is_plain =
        text_is_any(span_of(name), WORDS("n", "rules", "from", "to", "strict", "trace", "report"));
    ck_assert_int_eq(cost_of_reading("/verify", name, "A to C"),
                     is_plain ? HANOI_QUICK : HANOI_MODERATE);
}
END_TEST

START_TEST(no_spelling_hides_a_parameter) {
    ck_assert_int_eq(cost_of_reading("/verify", " PATTERN ", "A to C"), HANOI_MODERATE);
    ck_assert_int_eq(
        cost_of_reading("/verify", NULL, "{\"pattern\":\"{from}{to}\",\"moves\":\"13\"}"),
        HANOI_MODERATE);
    ck_assert_int_eq(
        cost_of_reading("/verify", NULL, "So:\n```json\n{\"pegs\":16,\"moves\":[]}\n```"),
        HANOI_MODERATE);
}
END_TEST

START_TEST(only_a_short_verdict_is_quick) {
    char *body = repeat_text("", ".", 4097, "");
    ck_assert_int_eq(cost_of_reading("/verify", NULL, body), HANOI_MODERATE);
    ck_assert_int_eq(cost_of_reading("/verify", NULL, body + 1), HANOI_QUICK);
    ck_assert_int_eq(cost_of_reading("/grade", NULL, ""), HANOI_MODERATE);
    free(body);
}
END_TEST

SUITE(costs) {
    TCase *tests = suite_begin(runner, "costs");
    tcase_add_loop_test(tests, only_plain_parameters_are_quick, 0, PARAMS_IN_ALL);
    tcase_add_test(tests, no_spelling_hides_a_parameter);
    tcase_add_test(tests, only_a_short_verdict_is_quick);
}
