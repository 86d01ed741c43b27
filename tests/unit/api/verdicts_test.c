#include "api/verify/attempt.h"
#include "unit/api/asking.h"

static const struct {
    const char *query;
    const char *moves;
    const char *part;
} verdicts[] = {
    {"n=2", "[[0,1],[0,1]]",
     "{\"valid\":false,\"solved\":false,\"count\":1,\"skipped\":0,\"position\":[[2],[1],[]],"
     "\"names\":[\"left\",\"mid\",\"right\"],"
     "\"illegal\":{\"move\":2,\"reason\":\"larger_on_smaller\","
     "\"detail\":\"disk 2 cannot go on the smaller disk 1 on peg 1\","
     "\"line\":1,\"column\":8,\"end_column\":13},\"minimum\":3,"
     "\"optimality\":\"proven\",\"optimal\":false,\"remaining\":2,\"first_detour\":null,"
     "\"score\":0,\"progress\":0.33333333333333331,\"outcome\":\"illegal\","
     "\"message\":\"Move 2, on line 1, is illegal: disk 2 cannot go on the smaller disk 1 on "
     "peg 1.\",\"would_solve\":null,"
     "\"read\":{\"form\":\"list\",\"first_line\":1,\"last_line\":1,\"moves\":2,"
     "\"pegs\":[\"0\",\"1\",\"2\"],\"largest_disk\":null,\"cut_off\":false,\"skipped_lines\":[],"
     "\"doubts\":[]}}\n"},
    {"n=1", "[[0,1],[1,2]]", "{\"valid\":true,\"solved\":true,\"count\":2,"},
    {"n=1", "[[0,1],[1,2]]", "\"optimal\":false,\"remaining\":0,\"first_detour\":1,\"score\":0.5,"},
    {"n=1", "[[0,2],[2,1]]", "\"optimal\":false,\"remaining\":1,\"first_detour\":2,\"score\":0,"},
    {"n=1", "[[0,2],[0,1]]", "{\"valid\":false,\"solved\":false,\"count\":1,"},
    {"start=2//1&goal=1//2", "[[0,1],[2,0],[1,2]]", "\"optimal\":true"},
    {"n=2", "[[9,0,3]]", "\"reason\":\"unknown_peg\""},
    {"n=2", "Move 1 from 1 to 3\nMove 2 from 1 to 4\nMove 1 from 2 to 3",
     "no peg \\\"4\\\"; the pegs are 1, 2, 3"},
    {"n=2", "[{\"from\":\"A\\u0000x\",\"to\":1}]", "\"reason\":\"unknown_peg\""},
    {"n=2", "[[-1,0,1]]", "\"reason\":\"wrong_disk\""},
    {"n=2", "from,to\nA,Cafe\u0301\nA,C\nB,C", "no peg \\\"Cafe\u0301\\\""},
    {"n=1", "[0,2]", "\"solved\":true"},
    {"n=2", "[[1,2],[1,3],[2,0]]", "no disk on peg 1. To number the pegs from 1, add names=1,2,3"},
    {"n=2", "[{\"disc\":2,\"from\":0,\"to\":1}]", "\"reason\":\"wrong_disk\""},
    {"n=2", "A -> Z", "there is no peg \\\"Z\\\""},
    {"n=2", "[[0,-1]]", "\"reason\":\"unknown_peg\""},
    {"n=2&names=1,2,3", "[[0,1]]", "\"reason\":\"unknown_peg\""},
    {"n=2", "[[9,1,1]]", "\"reason\":\"same_peg\""},
    {"n=2&rules=cyclic", "[[9,1,0]]", "\"reason\":\"not_allowed\""},
    {"n=2", "[[9,1,0]]", "\"reason\":\"empty_peg\""},
    {"n=2", "[[0,1],[1,0,1]]",
     "\"reason\":\"wrong_disk\",\"detail\":\"the top disk on peg 0 is 2, not 1"},
    {"n=2", "[[0,0,1],[2,0,2]]", "\"reason\":\"wrong_disk\""},
    {"n=2", "[[1,0,1],[1,0,1],[7,0,2]]", "\"largest_disk\":7,"},
    /* Progress is whole at the goal, whatever came after, and whatever else is known. */
    {"n=1", "A>C,A>B", "\"score\":0,\"progress\":1,"},
    {"n=1&to=0", "B>C", "\"score\":0,\"progress\":1,"},
    {"n=2", "", "{\"valid\":true,\"solved\":false,\"count\":0,"},
    {"n=2", "{\"moves\":[]}", "\"remaining\":3,\"first_detour\":null,"},
    {"n=0", "[]", "\"optimal\":true"},
    {"n=64", "A>B", "\"count\":\"1\",\"skipped\":0,"},
    {"n=1000&method=search", "A>B,A>C,B>A", "\"first_detour\":3,"},
    {"n=3&pegs=4", "A>B,B>C",
     "\"minimum\":5,\"optimality\":\"proven\",\"optimal\":false,\"remaining\":4,\"first_detour\":"
     "2,"},
    {"n=2&pegs=5", "A>C,A>E,C>E", "\"optimality\":\"proven\",\"optimal\":true"},
    {"n=1&pegs=4&rules=adjacent", "A>B,B>C,C>D",
     "\"minimum\":3,\"optimality\":\"proven\",\"optimal\":true"},
    {"n=0", "[]", "\"score\":1,"},
    {"n=2&trace=2", "A>B\n\nA>C,B>C", "\"trace\":[[1,0,1,1],[2,0,2,3]],"},
    {"n=2&trace=3", "é: A>B\nA>C, B to C", "\"trace_columns\":[[4,7],[1,4],[6,12]]}"},
    {"n=2&trace=1", "A>B, A>C, A>B", "\"line\":1,\"column\":11,\"end_column\":14}"},
    {"n=2&trace=9", "0 1\n0 1", "\"trace\":[[1,0,1,1]],"},
    {"n=２&from=Ｂ", "B>A", "\"position\":[[1],[2],[]]"},
    {"start=２，１／／&allow=Ａ＞Ｂ，Ｂ＞Ｃ、Ｃ＞Ａ", "A>B,B>A", "\"reason\":\"not_allowed\""},
    {"n=1&names=Ａ，乙、丙", "", "\"names\":[\"Ａ\",\"乙\",\"丙\"]"},
    {"n=1&names=a，b,c,d", "", "\"names\":[\"a，b\",\"c\",\"d\"]"},
    /* Too large to search. */
    {"n=20&pegs=4", "A>B",
     "\"minimum\":289,\"optimality\":\"proven\",\"optimal\":false,\"score\":0,"},
    {"n=20&pegs=4&rules=cyclic", "A>B", "\"illegal\":null,\"score\":0,"},
    {"n=20&pegs=4&rules=star", "A>C", "\"reason\":\"not_allowed\""},
};

START_TEST(moves_get_their_verdict) {
    char *target = format_text("/verify?%s", verdicts[_i].query);
    assert_answer_has(target, verdicts[_i].moves, verdicts[_i].part);
    free(target);
}
END_TEST

static const struct {
    const char *query;
    const char *moves;
    const char *outcome;
    const char *would_solve;
    const char *message;
} explained[] = {
    {"n=2", "A>B,A>C,B>C", "optimal", "null", "Solved in 3 moves, the fewest possible."},
    {"n=1", "A>B,B>C", "solved", "null",
     "Solved in 2 moves, but it can be done in 1. Move 1 is the first detour."},
    {"n=2", "A>C,A>B,C>B", "unfinished", "{\"to\":\"mid\"}",
     "These moves take 2 disks to B, but the goal is C."},
    {"n=3", "1>2,1>3,2>3", "unfinished", "{\"n\":2}",
     "These moves take 2 disks to peg 3, but the puzzle has 3."},
    {"n=1", "A>C,A>B,C>B", "illegal", "{\"n\":2,\"to\":\"mid\"}",
     "Move 2, on line 1, is illegal: there is no disk on A. These moves take 2 disks to B, but the "
     "puzzle has 1 and the goal is C."},
    {"n=2&rules=adjacent", "A>B,A>C,B>C", "illegal", "{\"rules\":\"classic\"}",
     "Move 2, on line 1, is illegal: the rules allow no move from A to C. These moves reach the "
     "goal under classic rules."},
    {"n=2", "[[0,0,1],[1,0,2],[0,1,2]]", "optimal", "null", "the fewest possible."},
    {"n=2", "[[2,0,1],[1,0,2],[2,1,2]]", "illegal", "{\"disk_names\":\"2,1\"}",
     "if the smallest disk is called 2."},
    {"n=2", "source to target, source to auxiliary, target to auxiliary", "unfinished", "null",
     "These moves take 2 disks to auxiliary, but the goal is target."},
    {"n=1", "1. A>B\n2. A>C\n4. B>C", "illegal", "null", "but the puzzle has 1."},
    {"n=2", "[[1,0,1],[2,0,1],[5,0,2]]", "illegal", "null",
     "The text names disk 5, but the puzzle has 2."},
    {"n=2", "[[0,0,1],[1,0,1],[2,0,2]]", "illegal", "null",
     "The text names disks 0 to 2, but the puzzle has 2."},
    {"n=1", "A>C,B>A", "illegal", "null", "The puzzle was already solved after move 1."},
    {"n=2&disk_names=red,blue", "Move blue from A to B", "illegal", "null",
     "the top disk on A is red, not blue."},
    {"n=2", "A>B,A>C", "unfinished", "null",
     "The moves are legal, but end after move 2, 1 move from the goal."},
    {"n=2", "A>B,A>C, ...", "cut_off", "null",
     "The moves are legal, but break off after move 2, 1 move from the goal."},
    {"n=1&strict=false", "A>C\nIt needs 2 steps!", "optimal", "null", "the fewest possible."},
    {"n=2", "B>C\nA>C\nIt needs 3 steps!", "illegal", "null", "there is no disk on B."},
    {"n=2", "1. A>B\n3. B>A\n4. B>C", "doubtful", "null",
     "a move is missing, or the numbers are disks."},
    {"n=1&answer_tag=x", "<x>A>B</x> or <x>A>C</x>\nC>A", "optimal", "null",
     "the fewest possible."},
    {"n=1", "A>C\nIt needs 2 steps!", "doubtful", "null",
     "The moves that were read reach the goal, but line 2 leaves a doubt: the text counts 2 moves, "
     "but lists 1."},
};

START_TEST(a_verdict_explains_itself) {
    char *target = format_text("/verify?%s", explained[_i].query);
    char *outcome = format_text("\"outcome\":\"%s\"", explained[_i].outcome);
    char *rest =
        format_text("%s\",\"would_solve\":%s,", explained[_i].message, explained[_i].would_solve);
    assert_answer_has(target, explained[_i].moves, outcome);
    assert_answer_has(target, explained[_i].moves, rest);
    free(target);
    free(outcome);
    free(rest);
}
END_TEST

static const char *const peg_labels[][3] = {
    {"A", "B", "C"}, {"1", "2", "3"}, {"source", "auxiliary", "target"}, {"left", "mid", "right"}};

/* A right program's output for some tower, which may lose a line or end in a wrong count. */
static void write_program_output(struct buffer *out, uint64_t *seed) {
    int disks = 1 + random_below(seed, 4);
    int to = 1 + random_below(seed, 2);
    const char *const *labels = peg_labels[random_below(seed, COUNT_OF(peg_labels))];
    unsigned style = random_below(seed, 5);
    int lost_number = 1 + random_below(seed, 40);
    int steps = (1 << disks) - 1;
    for (int step = 1; step <= steps; step++) {
        int disk = 1 + __builtin_ctz(step);
        int stride = (disks - disk) % 2 ? 3 - to : to;
        int from = (step >> disk) * stride % 3;
        int numbers[] = {disk, disk - 1, disks + 1 - disk};
        if (style < COUNT_OF(numbers))
            buffer_printf(out, "Move disk %d from ", numbers[style]);
        else if (style == COUNT_OF(numbers))
            buffer_printf(out, "%d. ", step + (step >= lost_number));
        buffer_printf(out, "%s to %s\n", labels[from], labels[(from + stride) % 3]);
    }
    if (random_below(seed, 4) == 0)
        buffer_printf(out, "It needs %d steps!\n", steps + random_below(seed, 2));
}

START_TEST(whatever_would_solve_offers_does_solve) {
    uint64_t seed = _i;
    int offers = 0;
    for (int round = 0; round < 100; round++) {
        struct buffer text = {0};
        write_program_output(&text, &seed);
        int disks = 1 + random_below(&seed, 4);
        const char *rules = random_below(&seed, 3) ? "classic" : "cyclic";
        char *target = format_text("/verify?n=%d&rules=%s", disks, rules);
        char *answer = local_call(target, (struct request){.body = buffer_span(&text)}, 4096).body;
        cJSON *verdict = cJSON_Parse(answer);
        const cJSON *offer = cJSON_GetObjectItem(verdict, "would_solve");
        if (cJSON_IsObject(offer)) {
            struct buffer changed = {0};
            const cJSON *n = cJSON_GetObjectItem(offer, "n");
            buffer_printf(&changed, "/verify?n=%d", n ? n->valueint : disks);
            if (!cJSON_HasObjectItem(offer, "rules"))
                buffer_printf(&changed, "&rules=%s", rules);
            for (const cJSON *item = offer->child; item; item = item->next)
                if (item != n)
                    buffer_printf(&changed, "&%s=%s", item->string, item->valuestring);
            assert_answer_has(changed.data, text.data, "\"solved\":true");
            buffer_release(&changed);
            offers++;
        }
        cJSON_Delete(verdict);
        free(answer);
        free(target);
        buffer_release(&text);
    }
    ck_assert_int_ge(offers, 40);
}
END_TEST

static const struct {
    const char *query;
    const char *parameter;
    const char *detail;
} bad_readings[] = {
    {"pattern={from} and {disk}", "pattern", "needs {to}"},
    {"pattern={from}{to}{to}", "pattern", "has {to} twice"},
    {"pattern={source} {to}", "pattern", "has {source}, but knows only"},
    {"answer_tag=<answer>", "answer_tag", "name alone"},
    {"disk_names=a", "disk_names", "each of the 2 disks, but has 1"},
    {"disk_names=a,A", "disk_names", "twice"},
    {"disk_names=a,,b", "disk_names", "a label is 1 to"},
};

START_TEST(a_bad_way_of_reading_names_its_cause) {
    char *target = format_text("/verify?n=2&%s", bad_readings[_i].query);
    assert_problem(target, "A>B", "invalid_parameter", bad_readings[_i].parameter,
                   bad_readings[_i].detail);
    free(target);
}
END_TEST

static const char *const unknown_pegs[] = {
    "K -> P, K -> W, P -> W",
    "red -> white\nred -> blue\nwhite -> blue",
    "from Tokyo to Osaka, from Tokyo to Kyoto, from Osaka to Kyoto",
    "[[10,20],[10,30],[20,30]]",
    "from,to\nP,T\nP,Q\nT,Q",
    "Move 1 from I to II\nMove 2 from I to III\nMove 1 from II to III",
};

START_TEST(the_advice_on_names_works) {
    struct span body = span_of(unknown_pegs[_i]);
    char *refusal = local_call("/verify?n=2", (struct request){.body = body}, 4096).body;
    assert_contains(refusal, "Add names=");
    const char *advice = strstr(refusal, "names=");
    char *target = format_text("/verify?n=2&%.*s", (int)(strstr(advice, ", in") - advice), advice);
    assert_answer_has(target, body.data, "{\"valid\":true,");
    assert_answer_has(target, body.data, "\"count\":3,");
    free(target);
    free(refusal);
}
END_TEST

static const char *const saved_puzzles[] = {
    "n=12",
    "n=0",
    "n=4&rules=cyclic&names=左,中,右",
    "n=3&names=1,2,3",
    "n=3&names=2,1,00",
    "n=4&names=a,a to b,b",
    "n=4&names=from,to,disk",
    "n=4&names=Peg A,Peg B,the tower",
    "n=4&names=\"x\",y\\;z,*w*.",
    "n=4&names=1.0,2.0,#3",
    "n=4&names=```,[,{",
    "n=4&names=C,B,A",
    "n=1&names=final answer,\\boxed{,<think",
    "n=4&names=final answer,\\boxed{,<think",
    "n=4&names=...,[[0,1]]",
    "n=4&names=disks,Move,not",
    "n=4&names=Ａ,A,ａ，b",
    "n=4&names=[3],[2 1],[]",
    "n=4&names=data:,id:,'",
    "n=4&names=＝a,－,＠b c", /* which CSV guards with an apostrophe */
    "n=4&names=＋1;x,'y,＝\"z\"",
    "n=30&pegs=4",
    "start=4,1/3//2&pegs=4&rules=star",
};

START_TEST(a_saved_solution_is_read_back) {
    char *verify = format_text("/verify?%s", saved_puzzles[_i]);
    for (int i = 0; i < FORMAT_COUNT; i++) {
        char *solve = format_text("/solve?%s&format=%s", saved_puzzles[_i], formats[i].name);
        char *saved = ask(solve, NULL);
        char *verdict = ask(verify, saved);
        ck_assert_msg(strstr(verdict, "\"skipped\":0,") && strstr(verdict, "\"optimal\":true"),
                      "%s: %s", solve, verdict);
        free(verdict);
        free(saved);
        free(solve);
    }
    free(verify);
}
END_TEST

/* Version 1.0.0's bytes. Whatever /solve comes to write, these must stay readable. */
static const char *const first_release[] = {
    "[\n{\"disk\":1,\"from\":\"left\",\"to\":\"right\"},\n{\"total\":1,\"offset\":0,\"count\":1,"
    "\"optimality\":\"proven\",\"names\":[\"left\",\"mid\",\"right\"]}\n]\n",
    "{\"total\":1,\"offset\":0,\"count\":1,\"optimality\":\"proven\",\"names\":[\"x\",\"y\",\"z\"],"
    "\"moves\":[\n{\"disk\":1,\"from\":\"x\",\"to\":\"z\"}\n]}\n",
    "{\"total\":1,\"offset\":0,\"count\":1,\"optimality\":\"proven\",\"names\":[\"1\",\"2\",\"3\"],"
    "\"moves\":[[1,1,3]]}\n",
    "{\"disk\":1,\"from\":\"left\",\"to\":\"right\"}\n{\"total\":1,\"offset\":0,\"count\":1,"
    "\"optimality\":\"proven\",\"names\":[\"left\",\"mid\",\"right\"]}\n",
    "disk,from,to\r\n1,left,right\r\n",
    "Move 1 from left to right\nIt needs 1 steps!\n",
};

START_TEST(solutions_of_the_first_release_are_read) {
    assert_answer_has("/verify?n=1", first_release[_i], "\"optimal\":true");
}
END_TEST

static const char *const stopped_bodies[] = {"[[0,2]]", "[0,2]\n[2,1]", "A to C", "from,to\nA,C",
                                             "[1][][]\n[][][1]"};

/* Below the route, which would refuse a stopped request before it reads any. */
START_TEST(a_stopped_reading_gets_no_verdict) {
    struct budget_share share = {.stop = true};
    struct params params = {unknown_route, PUZZLE_PARAMS};
    struct problem problem;
    struct submission submission = {&share};
    struct attempt attempt;
    hanoi_solver *solver = hanoi_solver_new(1, 1 << 20, NULL);
    ck_assert(param_texts_set(&params, PARAM_N, span_of("1"), &problem) &&
              submission_open_body(&submission, span_of(stopped_bodies[_i]), &params, &problem));
    ck_assert(!attempt_play(&attempt, &submission, &params, solver, &problem));
    ck_assert_int_eq(problem.code, PROBLEM_TIMED_OUT);
    attempt_release(&attempt);
    params_release(&params);
    hanoi_solver_free(solver);
}
END_TEST

SUITE(verdicts) {
    TCase *tests = suite_begin(runner, "verdicts");
    tcase_add_loop_test(tests, moves_get_their_verdict, 0, COUNT_OF(verdicts));
    tcase_add_loop_test(tests, a_verdict_explains_itself, 0, COUNT_OF(explained));
    tcase_add_loop_test(tests, whatever_would_solve_offers_does_solve, 0, 10);
    tcase_add_loop_test(tests, a_bad_way_of_reading_names_its_cause, 0, COUNT_OF(bad_readings));
    tcase_add_loop_test(tests, the_advice_on_names_works, 0, COUNT_OF(unknown_pegs));
    tcase_add_loop_test(tests, a_stopped_reading_gets_no_verdict, 0, COUNT_OF(stopped_bodies));
    tcase_add_loop_test(tests, a_saved_solution_is_read_back, 0, COUNT_OF(saved_puzzles));
    tcase_add_loop_test(tests, solutions_of_the_first_release_are_read, 0, COUNT_OF(first_release));
}
