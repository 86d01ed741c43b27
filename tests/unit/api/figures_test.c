/* Groups, their figures, and the reports that show them. */
#include "unit/api/asking.h"

#include <math.h>

enum { MODELS = 3, PUZZLES = 2, MOST_REPLIES = 8, K = 3 };

/* For two disks, with the goal's peg as G and the spare as S. */
static const struct reply {
    const char *moves;
    double score;
    double progress;
    int first_illegal;
} replies[] = {
    {"A>S,A>G,S>G", 1, 1}, {"A>G,G>S,A>G,S>G", 0.75, 1},   {"A>S,A>G", 0, 2.0 / 3},
    {"S>G", 0, 0, 1},      {"A>S,A>S,A>G", 0, 1.0 / 3, 2}, {"A>S,A>G,G>S", 0, 2.0 / 3, 3},
    {"I cannot."},
};

struct model {
    int replies[PUZZLES];
    unsigned solved[PUZZLES]; /* a bit for each reply */
    int optimal;
    double score;
    double progress;
    int first_illegal[PUZZLES * MOST_REPLIES];
    int illegal;
};

static void add_record(struct buffer *body, struct model *model, int name, int puzzle,
                       const struct reply *reply) {
    buffer_printf(body, "{\"m\":%d,\"puzzle\":{\"n\":2,\"to\":%d},\"reply\":\"", name, 2 - puzzle);
    for (const char *c = reply->moves; *c; c++)
        buffer_printf(body, "%c", *c == 'G' ? "CB"[puzzle] : *c == 'S' ? "BC"[puzzle] : *c);
    buffer_printf(body, "\"}\n{\"m\":%d}\n", name);
    model->solved[puzzle] |= (reply->score > 0) << model->replies[puzzle]++;
    model->optimal += reply->score == 1;
    model->score += reply->score;
    model->progress += reply->progress;
    if (reply->first_illegal > 0)
        model->first_illegal[model->illegal++] = reply->first_illegal;
}

/* By trying every choice of K replies. */
static double chance_to_pass(int count, unsigned solved) {
    double choices = 0;
    double passing = 0;
    for (unsigned choice = 0; choice < 1U << count; choice++) {
        choices += __builtin_popcount(choice) == K;
        passing += __builtin_popcount(choice) == K && (choice & solved);
    }
    return choices > 0 ? passing / choices : NAN;
}

static int compare(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static double figure(const cJSON *group, const char *name) {
    const cJSON *item = cJSON_GetObjectItem(group, name);
    ck_assert_msg(cJSON_IsNumber(item) || cJSON_IsNull(item), "no %s", name);
    return cJSON_IsNull(item) ? NAN : item->valuedouble;
}

static void assert_figure(const cJSON *group, const char *name, double expected) {
    double actual = figure(group, name);
    ck_assert_msg(isnan(expected) ? isnan(actual) : fabs(actual - expected) < 1e-12,
                  "%s is %g, and not %g", name, actual, expected);
}

static void assert_group(const cJSON *group, struct model *model) {
    double n = model->replies[0] + model->replies[1];
    double solved = __builtin_popcount(model->solved[0]) + __builtin_popcount(model->solved[1]);
    assert_figure(group, "records", n);
    assert_figure(group, "solved", solved);
    assert_figure(group, "optimal", model->optimal);
    assert_figure(group, "accuracy", solved / n);
    assert_figure(group, "mean_score", model->score / n);
    assert_figure(group, "mean_progress", model->progress / n);
    assert_figure(group, "pass_at",
                  (chance_to_pass(model->replies[0], model->solved[0]) +
                   chance_to_pass(model->replies[1], model->solved[1])) /
                      2);
    int *moves = model->first_illegal;
    int count = model->illegal;
    qsort(moves, count, sizeof *moves, compare);
    int middle_two = count > 0 ? moves[(count - 1) / 2] + moves[count / 2] : 0;
    assert_figure(group, "median_first_illegal", count > 0 ? middle_two / 2.0 : NAN);
    assert_figure(group, "bad_records", n);
    /* With two puzzles, the solved of one are as far above what is expected as the other's below.
     */
    double p = solved / n;
    double excess = __builtin_popcount(model->solved[0]) - p * model->replies[0];
    double size = p == 0 || p == 1 ? PUZZLES : fmin(n, p * (1 - p) * n * n / (2 * excess * excess));
    /* Wilson's ends are the two chances from which the accuracy is 1.96 standard errors away. */
    double ends[] = {figure(group, "accuracy_low"), figure(group, "accuracy_high")};
    ck_assert(0 <= ends[0] && ends[0] < ends[1] && ends[1] <= 1);
    for (int i = 0; i < 2; i++)
        ck_assert_double_eq_tol(fabs(p - ends[i]), 1.959964 * sqrt(ends[i] * (1 - ends[i]) / size),
                                1e-6);
}

START_TEST(figures_are_those_of_counting_by_brute_force) {
    uint64_t seed = _i;
    struct model models[MODELS] = {0};
    struct buffer body = {0};
    for (int round = 0; round < MOST_REPLIES; round++)
        for (int name = MODELS - 1; name >= 0; name--)
            for (int puzzle = 0; puzzle < PUZZLES; puzzle++)
                if (round == 0 || random_below(&seed, 2))
                    add_record(&body, &models[name], name, puzzle,
                               &replies[random_below(&seed, COUNT_OF(replies))]);
    char *answer = ask("/grade?by=m&pass_at=3", body.data);
    cJSON *summary = cJSON_Parse(strstr(answer, "\n{\"records\""));
    ck_assert_double_eq(figure(summary, "records"), 2 * figure(summary, "bad_records"));
    const cJSON *groups = cJSON_GetObjectItem(summary, "groups");
    ck_assert_int_eq(cJSON_GetArraySize(groups), MODELS);
    for (int i = 0; i < MODELS; i++) {
        const cJSON *group = cJSON_GetArrayItem(groups, i);
        assert_figure(cJSON_GetObjectItem(group, "by"), "m", MODELS - 1 - i);
        assert_group(group, &models[MODELS - 1 - i]);
    }
    cJSON_Delete(summary);
    free(answer);
    buffer_release(&body);
}
END_TEST

#define DOUBTED "{\"reply\":\"Move 1 from A to C\\nIt needs 8 steps!\"}"
#define WITH(members) "{" members ",\"reply\":\"A>C\"}\n"

static const struct {
    const char *query;
    const char *body;
    const char *part;
} answers[] = {
    /* What the records are grouped by. */
    {"n=1&by=m", WITH("\"m\":\"é\\/\"") WITH("\"m\":\"\\u00e9/\""),
     "[{\"by\":{\"m\":\"é/\"},\"records\":2,"},
    {"n=1&by=m", WITH("\"m\":[1, 0.50]") WITH("\"m\":[1.0,5e-1]"),
     "[{\"by\":{\"m\":[1,0.5]},\"records\":2,"},
    {"n=1&by=m", WITH("\"m\":9007199254740992") WITH("\"m\":9007199254740993"),
     "{\"m\":9007199254740993},\"records\":1,"},
    {"n=1&by=m", WITH("\"m\":null") WITH("\"x\":1"), "[{\"by\":{\"m\":null},\"records\":2,"},
    {"n=1&by=m,x", WITH("\"m\":NaN,\"x\":\"\xFF\\n\""), "{\"m\":\"NaN\",\"x\":\"\\ufffd\\u000a\"}"},
    {"n=1&by=run.0.seed,n", WITH("\"run\":[{\"seed\":4}],\"n\":\"01\""),
     "{\"run.0.seed\":4,\"n\":\"01\"},\"records\":1,"},
    {"n=2&pegs=4&rules=star&by=n,pegs,rules", WITH("\"x\":1"),
     "{\"n\":2,\"pegs\":4,\"rules\":\"star\"}"},
    {"n=1&allow=0>2,2>1,1>0&by=rules", WITH("\"x\":1"), "{\"rules\":\"0>2,1>0,2>1\"}"},
    {"n=3&by=minimum", WITH("\"x\":1") "{\"reply\":\"No.\"}",
     "[{\"by\":{\"minimum\":7},\"records\":2,"},
    {"n=54&by=minimum", WITH("\"x\":1"), "{\"minimum\":\"18014398509481983\"}"},
    {"n=1&pass_at=1", WITH("\"x\":1"), "\"groups\":[{\"by\":{},\"records\":1,"},
    {"pass_at=2",
     WITH("\"puzzle\":{\"n\":1}") WITH("\"puzzle\":{\"start\":\"1//\",\"names\":\"A,B,C\"}"),
     "\"pass_at\":1,"},
    {"n=1&by=m", "{}",
     "[{\"by\":{\"m\":null},\"records\":0,\"solved\":0,\"optimal\":0,\"accuracy\":null,"},
    /* Nothing is dropped unseen. */
    {"n=1&by=m", WITH("\"m\":1") DOUBTED, "\"bad_records\":0,\"doubtful\":1,\"groups\":"},
    {"n=1&by=n", WITH("\"m\":1") DOUBTED, "\"bad_records\":0,\"doubtful\":1}]}"},
    {"n=1&by=n&report=csv", WITH("\"n\":1") WITH("\"n\":4"), "\n4,0,0,0,,,,,,,1,0\n"},
    /* CSV. */
    {"n=1&report=csv", "",
     "id,outcome,solved,optimal,score,progress,count,minimum,first_illegal,doubts,message\n"},
    {"n=1&report=csv", WITH("\"id\":-1"), "message\n-1,optimal,true,true,1,1,1,1,,0,"},
    {"n=1&report=csv", "{\"reply\":\"B>C\"}", "\n,illegal,false,false,0,0,0,1,1,0,"},
    {"n=1&report=csv", "{}",
     "\n,bad_record,false,false,0,,0,,,0,\"the record has no \"\"reply\"\""},
    {"n=1&report=csv", WITH("\"id\":\"=1+1\""), "\n'=1+1,optimal"},
    {"n=1&report=csv", WITH("\"id\":\" @a\""), "\n' @a,optimal"},
    {"n=1&report=csv", WITH("\"id\":\"-1\""), "\n'-1,optimal"},
    {"n=1&report=csv", WITH("\"id\":\"\\ta,\\\"b\\\"\\n\\u001b\""),
     "\n\"'\ta,\"\"b\"\"\n\\x1B\",optimal"},
    {"n=1&report=csv", WITH("\"id\":[1,2]"), "\n\"[1,2]\",optimal"},
    {"n=1&report=csv&by==m,x", WITH("\"=m\":\"+a\""),
     "'=m,x,records,solved,optimal,accuracy,accuracy_low,accuracy_high,mean_score,mean_progress,"
     "median_first_illegal,bad_records,doubtful\n'+a,,1,1,1,1,0.2065493143"},
    {"n=1&report=csv", DOUBTED, "\n,doubtful,false,false,0,1,1,1,,1,"},
    /* Text. */
    {"n=1&report=text", DOUBTED, "\n  Doubt on line 2: "},
    {"n=1&report=text", "\n{}" WITH("\"id\":\"a\\u001b[2J\""), "\na\\x1B[2J: "},
    {"n=1&report=text", "\n{}", "line 2: the record has no"},
};

START_TEST(an_answer_has_its_part) {
    char *target = format_text("/grade?%s", answers[_i].query);
    assert_answer_has(target, answers[_i].body, answers[_i].part);
    free(target);
}
END_TEST

START_TEST(a_table_is_aligned_on_a_terminal) {
    assert_answer("/grade?n=1&by=m&pass_at=2&report=text",
                  WITH("\"m\":\"模型\"") WITH("\"m\":\"é\"") "{\"m\":\"é\",\"reply\":\"B>C\"}\n"
                                                             "{\"m\":\"é\",\"reply\":\"\"}\n{}",
                  "m     records  solved  optimal  accuracy                low    high  score  "
                  "progress  illegal at  pass at 2  bad  doubtful\n"
                  "é           3       1        1     33.3%  ███▍······   6.1%   79.2%   0.33      "
                  "0.33         1.0      66.7%    0         0\n"
                  "模型        1       1        1    100.0%  ██████████  20.7%  100.0%   1.00      "
                  "1.00           -          -    0         0\n"
                  "null        0       0        0         -  ··········      -       -      -      "
                  "   -           -          -    1         0\n"
                  "Of 5 records, 1 bad and left out, and 0 doubtful and unsolved\n");
}
END_TEST

START_TEST(a_table_sorts_numbers_as_numbers) {
    char *table = ask("/grade?n=1&by=m,k&report=text",
                      WITH("\"m\":\"b\",\"k\":1") WITH("\"m\":\"a\",\"k\":10")
                          WITH("\"m\":\"a\",\"k\":9.5") WITH("\"m\":\"a\",\"k\":-2"));
    const char *rest = table;
    for (const char *const *row = WORDS("\na  -2 ", "\na  9.5", "\na  10 ", "\nb  1 "); *row;
         row++) {
        rest = strstr(rest, *row);
        ck_assert_msg(rest, "%s is out of order in\n%s", *row, table);
    }
    free(table);
}
END_TEST

/* A puzzle is easy or hard, so its replies mostly pass or fail together. Half of all replies pass.
 */
START_TEST(the_interval_covers_the_truth_for_replies_that_fail_together) {
    enum { TRIALS = 200, PUZZLES_EACH = 20, REPLIES_EACH = 10 };
    uint64_t seed = 1;
    int covered = 0;
    struct buffer body = {0};
    for (int trial = 0; trial < TRIALS; trial++, body.size = 0) {
        for (int pegs = 3, made = 0; made < PUZZLES_EACH; pegs++) {
            for (int to = 1; to < pegs && made < PUZZLES_EACH; to++, made++) {
                unsigned percent = random_below(&seed, 2) ? 97 : 3;
                for (int reply = 0; reply < REPLIES_EACH; reply++)
                    buffer_printf(
                        &body, "{\"puzzle\":{\"n\":1,\"pegs\":%d,\"to\":%d},\"reply\":[[0,%d]]}\n",
                        pegs, to, random_below(&seed, 100) < percent ? to : 0);
            }
        }
        char *table = ask("/grade?pass_at=1&report=csv", body.data);
        struct span row = span_of(strchr(table, '\n') + 1);
        double cells[6] = {0}; /* records, solved, optimal, accuracy, and the interval's ends */
        struct span cell;
        for (int i = 0; i < COUNT_OF(cells) && text_next_field(&row, ',', &cell); i++)
            cells[i] = strtod(cell.data, NULL);
        covered += cells[4] <= 0.5 && 0.5 <= cells[5];
        free(table);
    }
    /* 95% of 200 is 190, with a standard deviation of 3. */
    ck_assert_msg(184 <= covered && covered <= 197, "%d of %d covered", covered, TRIALS);
    buffer_release(&body);
}
END_TEST

START_TEST(verify_has_the_same_reports) {
    char *json = ask("/verify?n=2", "A>B,A>B");
    cJSON *verdict = cJSON_Parse(json);
    char *text = format_text("%s\n", cJSON_GetObjectItem(verdict, "message")->valuestring);
    assert_answer("/verify?n=2&report=text&format=csv", "A>B,A>B", text);
    assert_answer_has("/verify?n=2&report=csv", "A>B,A>B",
                      ",doubts,message\nillegal,false,false,0,0.33333333333333331,1,3,2,0,");
    assert_answer("/verify?n=2&format=csv", "A>B,A>B", json);
    free(text);
    cJSON_Delete(verdict);
    free(json);
}
END_TEST

START_TEST(groups_have_a_limit) {
    struct buffer body = {0};
    for (int id = 0; id < 10000; id++)
        buffer_printf(&body, "{\"id\":%d,\"reply\":[[0,2]]}\n", id);
    assert_answer_has("/grade?n=1&by=id&report=csv", body.data, "\n9999,1,1,1,");
    buffer_add_text(&body, "{\"reply\":[[0,2]]}");
    assert_problem("/grade?n=1&by=id", body.data, "invalid_parameter", "by", "10000 groups");
    buffer_release(&body);
}
END_TEST

SUITE(figures) {
    TCase *tests = suite_begin(runner, "figures");
    tcase_add_loop_test(tests, figures_are_those_of_counting_by_brute_force, 0, 30);
    tcase_add_loop_test(tests, an_answer_has_its_part, 0, COUNT_OF(answers));
    tcase_add_test(tests, a_table_is_aligned_on_a_terminal);
    tcase_add_test(tests, a_table_sorts_numbers_as_numbers);
    tcase_add_test(tests, the_interval_covers_the_truth_for_replies_that_fail_together);
    tcase_add_test(tests, verify_has_the_same_reports);
    tcase_add_test(tests, groups_have_a_limit);
}
