/*
 * Each line of these files is a body for /verify. They are model-written, after what programs and
 * replies do. forms.jsonl gives the fields that an answer must have, and fair.jsonl what to
 * `expect`. All of right.jsonl is solved, and none of wrong.jsonl. Without `strict`, those with
 * `may_pass` may be, and then with a doubt.
 */
#include "unit/api/asking.h"

#include <cJSON.h>
#include <stdio.h>

/* Of a `detail`, a part is enough. */
static bool holds(const cJSON *actual, const cJSON *expected) {
    if (!cJSON_IsObject(expected))
        return strcmp(expected->string, "detail") == 0
                   ? cJSON_IsString(actual) && strstr(actual->valuestring, expected->valuestring)
                   : cJSON_Compare(actual, expected, true);
    for (const cJSON *field = expected->child; field; field = field->next)
        if (!holds(cJSON_GetObjectItemCaseSensitive(actual, field->string), field))
            return false;
    return true;
}

static const char *text_of(const cJSON *form, const char *key) {
    return cJSON_GetStringValue(cJSON_GetObjectItem(form, key));
}

static char *with_line_ends(const char *text, const char *line_end) {
    struct buffer out = {0};
    buffer_add_text(&out, "");
    for (; *text; text++)
        buffer_add(&out, *text == '\n' ? span_of(line_end) : (struct span){text, 1});
    return out.data;
}

static bool is_solved(const cJSON *verdict) {
    return cJSON_IsTrue(cJSON_GetObjectItem(verdict, "solved"));
}

static bool has_doubts(const cJSON *verdict) {
    return cJSON_GetArraySize(cJSON_GetObjectItem(cJSON_GetObjectItem(verdict, "read"), "doubts")) >
           0;
}

static bool is_as_given(const cJSON *verdict, const cJSON *form) {
    return holds(verdict, cJSON_GetObjectItem(form, "verdict"));
}

static bool passes_cleanly(const cJSON *verdict, const cJSON *form) {
    (void)form;
    return is_solved(verdict) && !has_doubts(verdict);
}

static bool is_caught(const cJSON *verdict, const cJSON *form) {
    return !is_solved(verdict) ||
           (has_doubts(verdict) && cJSON_IsTrue(cJSON_GetObjectItem(form, "may_pass")));
}

static bool fails(const cJSON *verdict, const cJSON *form) {
    (void)form;
    return !is_solved(verdict);
}

/* A right answer that is `not_blamed` may be refused or doubted, but is not called wrong. */
static bool is_as_expected(const cJSON *verdict, const cJSON *form) {
    const char *expected = text_of(form, "expect");
    const char *outcome = text_of(verdict, "outcome");
    if (strcmp(expected, "not_blamed") == 0)
        return !outcome || is_solved(verdict) || strcmp(outcome, "doubtful") == 0;
    return strcmp(expected, "solved") == 0 ? passes_cleanly(verdict, form) : !is_solved(verdict);
}

static const struct set {
    const char *path;
    bool (*is_fair)(const cJSON *verdict, const cJSON *form);
    const char *query;
} sets[] = {
    {"tests/unit/api/forms.jsonl", is_as_given, ""},
    {"tests/unit/api/fair.jsonl", is_as_expected, ""},
    {"tests/unit/api/right.jsonl", passes_cleanly, ""},
    {"tests/unit/api/wrong.jsonl", fails, ""},
    {"tests/unit/api/wrong.jsonl", is_caught, "&strict=false"},
};

static void check_form(const struct set *set, const cJSON *form, const char *line_end) {
    char *target = format_text("/verify?%s%s", text_of(form, "query"), set->query);
    const char *text = text_of(form, "body");
    char *body = with_line_ends(text, strchr(text, '\r') ? "\n" : line_end);
    char *answer = local_call(target, (struct request){.body = span_of(body)}, 4096).body;
    cJSON *verdict = cJSON_Parse(answer);
    REQUIRE(set->is_fair(verdict, form), "%s: %.900s", text_of(form, "name"), answer);
    cJSON_Delete(verdict);
    free(answer);
    free(body);
    free(target);
}

static const char *const line_ends[] = {"\n", "\r\n", "\r"};

START_TEST(each_form_gets_its_verdict) {
    const struct set *set = &sets[_i / COUNT_OF(line_ends)];
    FILE *file = fopen(set->path, "r");
    ck_assert_msg(file, "%s is missing; run the tests from the project's root", set->path);
    char *line = NULL;
    int count = 0;
    for (size_t capacity = 0; getline(&line, &capacity, file) > 0; count++) {
        cJSON *form = cJSON_Parse(line);
        check_form(set, form, line_ends[_i % COUNT_OF(line_ends)]);
        cJSON_Delete(form);
    }
    ck_assert_int_gt(count, 50);
    free(line);
    fclose(file);
}
END_TEST

/* Each is repeated to half a megabyte, at which a quadratic reader would run out of time. */
static const char *const awkward_parts[] = {
    "<think>",
    "</think>",
    "x<think></think>",
    "<answer>",
    "<answer>x</answer>",
    "x[",
    "x[[",
    "(",
    "x{",
    "x[\"",
    "x[#",
    "x[/*",
    "x[[0,1]] ",
    "x[{\"a\":[",
    "```\n",
    "```",
    "```\nA>B\n```\n",
    "Step 2\n```\nA>B\n```\n",
    "\\boxed{",
    "\\boxed{}",
    "final answer ",
    "from,to\n",
    "x[3,2,1][][]",
    "moves = [",
    "A>B ",
    "A>B(",
    "x. ",
    ", ",
    " ",
    "|[(",
    "((A to B) x ",
    "#not\n[[2,0],[2,1]]\nx\n",
    "<",
    "[",
    "{\"a\":1,",
    "A:",
    "1/",
    "~~",
    "\\",
    "1,",
};

START_TEST(an_awkward_body_is_answered) {
    char *body = repeat_text("", awkward_parts[_i], 512 * 1024 / strlen(awkward_parts[_i]), "");
    struct local_answer answer =
        local_call("/verify?n=3", (struct request){.body = span_of(body)}, 4096);
    assert_contains(answer.body, answer.status == 200 ? "\"solved\":false" : "invalid_body");
    free(answer.body);
    free(body);
}
END_TEST

SUITE(forms) {
    TCase *tests = suite_begin(runner, "forms");
    tcase_add_loop_test(tests, each_form_gets_its_verdict, 0, COUNT_OF(sets) * COUNT_OF(line_ends));
    tcase_add_loop_test(tests, an_awkward_body_is_answered, 0, COUNT_OF(awkward_parts));
}
