/* POST /grade. */
#include "api/json/members.h"
#include "unit/api/asking.h"

#define ERROR \
    "\"solved\":false,\"score\":0,\"error\":{\"title\":\"Bad Request\",\"status\":400,\"code\":"

#define SOLVED "\"outcome\":\"optimal\""
#define BAD "\"outcome\":\"bad_record\""
#define NO_ANSWER "\"outcome\":\"no_answer\""
#define DOUBTED "\"reply\":\"Move 1 from A to C\\nIt needs 8 steps!\""
#define FROM(role, content) "{\"role\":\"" role "\",\"content\":" content "}"
#define PART(type, text) "{\"type\":\"" type "\",\"text\":\"" text "\"}"

static const struct {
    const char *query;
    const char *record;
    const char *part;
} records[] = {
    {"n=1", "{\"reply\":\"A to C\"}", "{\"valid\":true,\"solved\":true,"},
    {"n=1", "{\"moves\":[[0,2]],\"id\":\"a\\\"é\"}",
     "{\"id\":\"a\\\"é\",\"valid\":true,\"solved\":true,"},
    {"n=1", "\xEF\xBB\xBF {\"id\":18446744073709551617,\"reply\":[\"A>C\"]}\r",
     "{\"id\":18446744073709551617,\"valid\""},
    {"n=1", "{\"id\":{\"run\": [1.5]},\"reply\":\"A>C\"}", "{\"id\":{\"run\": [1.5]},\"valid\""},
    {"n=1", "{\"id\":[9007199254740993,1.0E+2,\"\\u00e9\"],\"reply\":\"A>C\"}",
     "{\"id\":[9007199254740993,1.0E+2,\"\\u00e9\"],\"valid\""},
    {"n=1", "{\"id\":\"\\ud83d\",\"reply\":\"A>C\"}", "{\"id\":\"\\ud83d\",\"valid\""},
    /* What is echoed is valid JSON, on one line. */
    {"n=1", "{\"id\":[\r\n 9007199254740993,\r\n \"a b\\\\\"\r\n],\"reply\":\"A>C\"}",
     "{\"id\":[9007199254740993,\"a b\\\\\"],\"valid\""},
    {"n=1", "{\"id\":[007,1.,-.5,\"a\tb\"],\"reply\":\"A>C\"}",
     "{\"id\":[7,1,-0.5,\"a\\u0009b\"],\"valid\""},
    {"n=1", "{\"id\":[1,],\"reply\":\"A>C\"}", BAD},
    {"n=1", "{\"id\":\"\\x\",\"reply\":\"A>C\"}", "column 8: a JSON string holds a bad escape"},
    {"n=1", "{\"reply\":\"Done \\ud83d\\nA to C\\n\\ude00 \\u0000\"}", SOLVED},
    {"n=1&names=x,y,😀", "{\"reply\":[[\"x\",\"\\ud83d\\ude00\"]]}", SOLVED},
    {"n=1&names=x,y,é", "{\"reply\":\"x \\u2192 \\u00E9\"}", SOLVED},
    {"n=1",
     "{\"\\u0072eply\":\"A\\u2192C\",\"moves\":1,\"k\":9,\"p\":NaN,\"x\":[{\"reply\":\"]\"}]}",
     "\"solved\":true"},
    {"n=1", "{\"reply\":null,\"moves\":\"A>C\",\"puzzle\":null}", "\"solved\":true"},
    {"n=5&names=x,y,z&rules=cyclic", "{\"puzzle\":{\"n\":1},\"reply\":\"A>C\"}", "\"solved\":true"},
    {"", "{\"puzzle\":{\"start\":[[],[1],[]],\"names\":[\"x\",\"y\",\"z\"]},\"reply\":\"y>z\"}",
     "\"solved\":true"},
    {"n=2", "{\"reply\":\"[[0,1],[0,\"}", "\"cut_off\":true"},
    {"n=2", "{\"reply\":\"Well:\\nA>B\\nA>B\"}", "\"line\":3,"},
    {"n=0", "{\"reply\":\"\"}", "\"score\":1,"},
    /* A reply cannot choose its own puzzle. */
    {"n=1", "{\"reply\":\"{\\\"to\\\":1,\\\"moves\\\":[[0,1]]}\"}",
     "\"solved\":false,\"count\":1,"},
    {"n=1", "{\"id\":7,\"reply\":\"No.\"}",
     "{\"id\":7," ERROR "\"invalid_body\",\"detail\":\"no move"},
    {"n=1", "{\"reply\":[]}", ERROR "\"invalid_body\",\"detail\":\"the reply has no moves"},
    {"n=1", "{\"id\":7,\"reply\":\"A>C", "{\"id\":7," ERROR "\"invalid_body\""},
    {"n=1", "{\"reply\":\"A>C\"} {}", "text after the JSON"},
    {"n=1", "{\"reply\":\"A>B\",\"reply\":\"A>C\"}", "twice"},
    {"n=1", "{\"reply\":7}", "an array, or text"},
    {"n=1", "{\"answer\":\"A>C\"}", "has no \\\"reply\\\""},
    {"n=1", "{\"id\":\"\xFF\",\"reply\":\"A>C\"}", "not UTF-8"},
    {"n=1", "A to C", "a record is a JSON object"},
    {"", "{\"reply\":\"A>C\"}", ERROR "\"missing_parameter\""},
    {"n=1", "{\"reply\":\"A>C\",\"puzzle\":{\"n\":-1}}",
     ERROR "\"invalid_parameter\",\"parameter\":\"n\""},
    {"n=1", "{\"reply\":\"A>C\",\"puzzle\":{\"disks\":1}}", ERROR "\"unknown_parameter\""},
    {"n=1", "{\"reply\":\"A>C\",\"puzzle\":\"Solve it\"}", "must be an object"},
    {"n=1", "{\"reply\":\"A>C\",\"puzzle\":{\"to\":1}}",
     "\"missing_parameter\",\"parameter\":\"n\",\"detail\":\"in the record's \\\"puzzle"},
    {"n=1", "{'reply':'A>C'}", "column 2: a JSON key needs double quotes"},
    {"n=1", "{\"model\":\"m\",\"results\":[ {\"reply\":\"A>C\"}]}", "If a list holds the records"},
    /* Whose fault it is. */
    {"n=1", "{\"reply\":\"No.\"}", NO_ANSWER},
    {"n=1", "{\"reply\":\"\"}", "\"progress\":0," NO_ANSWER},
    {"n=1", "{\"reply\":\"<think>A to C\"}", NO_ANSWER},
    {"n=1", "{\"reply\":null}", NO_ANSWER},
    {"n=1", "{\"reply\":7}", BAD},
    {"n=1", "\n\n{\"reply\" \"A>C\"}", "at line 3, column 10"},
    {"n=1", "\n\n{}", "\"line\":3," BAD},
    {"n=1", "{\"puzzle\":{\"n\":1,\"disk_names\":\"a,b\"},\"reply\":\"A>C\"}", BAD},
    /* How to read holds for a record's own puzzle too, unless that says otherwise. */
    {"strict=true", "{\"puzzle\":{\"n\":1}," DOUBTED "}", "\"outcome\":\"doubtful\""},
    {"strict=true", "{\"puzzle\":{\"n\":1,\"strict\":false}," DOUBTED "}", SOLVED},
    {"pattern={from} {to}", "{\"puzzle\":{\"n\":1},\"reply\":\"A C\"}", "\"form\":\"pattern\""},
    {"disk_names=x", "{\"puzzle\":{\"n\":1},\"reply\":\"disk x from A to C\"}", SOLVED},
    /* Chat messages. */
    {"n=1",
     "{\"reply\":{\"role\":\"assistant\",\"content\":null,\"tool_calls\":[{\"type\":\"function\","
     "\"function\":{\"name\":\"move\",\"arguments\":\"{\\\"from\\\":\\\"A\\\",\\\"to\\\":\\\"C\\\"}"
     "\"}}]}}",
     SOLVED},
    {"n=1",
     "{\"reply\":[" FROM("user", "\"A>B\"") "," FROM("assistant", "\"A>B\"") "," FROM(
         "assistant", "\"A>C\"") "," FROM("user", "\"B>A\"") "]}",
     SOLVED},
    {"n=1", "{\"reply\":" FROM("assistant", "\"A>C\"") "}", SOLVED},
    {"n=2",
     "{\"reply\":[" FROM(
         "assistant",
         "[" PART("reasoning", "A>C") "," PART(
             "text", "A>B\\nA>C\\n") ",{\"type\":\"image\"}," PART("text", "B>C") "]") "]}",
     SOLVED},
    {"n=1",
     "{\"reply\":[{\"type\":\"reasoning\"}," FROM("assistant",
                                                  "[" PART("output_text", "A>C") "]") "]}",
     SOLVED},
    {"n=1", "{\"reply\":[{\"type\":\"thinking\",\"thinking\":\"A>B\"}," PART("text", "A>C") "]}",
     SOLVED},
    {"n=1",
     "{\"reply\":{\"role\":\"model\",\"parts\":[{\"text\":\"A>B\",\"thought\":true},{\"text\":\"A>"
     "C\"}]}}",
     SOLVED},
    {"n=1", "{\"reply\":[" FROM("assistant", "\"A>C\"") "," FROM("assistant", "null") "]}",
     NO_ANSWER},
    {"n=1", "{\"reply\":[" FROM("user", "\"A>C\"") "]}", BAD},
    {"n=1", "{\"reply\":[" FROM("assistant", "[" PART("reasoning", "A>C") "]") "]}",
     NO_ANSWER ",\"message\":\"the reply has no moves\""},
    {"n=1", "{\"reply\":[{\"type\":\"thinking\",\"thinking\":\"A>C\"}]}",
     NO_ANSWER ",\"message\":\"the reply has no moves\""},
    {"n=1", "{\"reply\":[{\"type\":\"move\",\"from\":\"A\",\"to\":\"C\",\"text\":\"B>A\"}]}",
     SOLVED},
    {"n=1", "{\"q\":1,\"answer\":\"A>C\"}", "it has \\\"q\\\", \\\"answer\\\". "},
};

START_TEST(a_record_gets_its_line_and_the_next_goes_on) {
    char *target = format_text("/grade?%s", records[_i].query);
    char *body = format_text("%s\n\n{\"id\":\"next\",\"puzzle\":{\"n\":1},\"reply\":\"1 3\"}",
                             records[_i].record);
    char *answer = ask(target, body);
    assert_contains(answer, "\n{\"id\":\"next\",\"valid\":true,\"solved\":true,");
    assert_contains(answer, "\n{\"records\":2,");
    *strchr(answer, '\n') = '\0';
    assert_contains(answer, records[_i].part);
    free(answer);
    free(body);
    free(target);
}
END_TEST

/* Records for two disks, with ` for a double quote. */
#define RIGHT "`A to B\\nA to C\\nB to C`"
#define HALF "`A to B\\nA to C\\n`"
#define AB "{`from`:`A`,`to`:`B`}"
#define AC "{`from`:`A`,`to`:`C`}"
#define BC "{`from`:`B`,`to`:`C`}"
#define SAYS(content) "{`role`:`assistant`,`content`:" content "}"
#define TEXT(text) "{`type`:`text`,`text`:" text "}"
#define USE(input) "{`type`:`tool_use`,`name`:`move`,`input`:" input "}"
#define CHOICE(content, end) "{`choices`:[{`message`:" SAYS(content) ",`finish_reason`:`" end "`}]}"
#define REPLY(reply) "{`reply`:" reply "}"
#define IN_CHOICE "n=2&reply_key=choices.0.message"

static const struct {
    const char *query;
    const char *record;
    const char *outcome;
    const char *message;
} kinds[] = {
    /* The puzzle. */
    {"", "{`n`:2,`reply`:" RIGHT "}", "optimal"},
    {"n=2", "{`n`:`2`,`pegs`:3.0,`rules`:`Classic`,`reply`:" RIGHT "}", "optimal"},
    {"names=x,y,z&to=y", "{`n`:1,`reply`:`x to y`}", "optimal"},
    {"n=2", "{`rules`:`adjacent`,`reply`:" RIGHT "}", "illegal"},
    {"n=2", "{`pegs`:4,`reply`:`A to B, A to D, B to D`}", "optimal"},
    {"n=3", "{`n`:2,`reply`:" RIGHT "}", "bad_record",
     "it has 2 for n, but the puzzle that is given has 3"},
    {"n=2&pegs=3", "{`pegs`:4,`reply`:" RIGHT "}", "bad_record", "4 for pegs"},
    {"n=2&rules=cyclic", "{`rules`:`star`,`reply`:" RIGHT "}", "bad_record", "for rules"},
    {"start=3,2,1//", "{`n`:2,`reply`:" RIGHT "}", "bad_record", "must agree"},
    {"", "{`puzzle`:{`n`:2},`n`:3,`reply`:" RIGHT "}", "bad_record", "3 for n"},
    {"puzzle_key=size", "{`size`:2,`reply`:" RIGHT "}", "optimal"},
    {"puzzle_key=task.0", "{`task`:[{`n`:1,`to`:1}],`reply`:`A to B`}", "optimal"},
    {"n=3&puzzle_key=size", "{`size`:2,`reply`:" RIGHT "}", "bad_record", "2 for n"},
    {"n=2&puzzle_key=task.size", "{`task`:{`k`:2},`reply`:" RIGHT "}", "bad_record",
     "puzzle_key says where"},
    /* A model that was stopped. */
    {IN_CHOICE, CHOICE(HALF, "stop"), "unfinished"},
    {IN_CHOICE, CHOICE(HALF, "length"), "cut_off"},
    {IN_CHOICE, CHOICE("`Move disk 1 from left to mid\\nMove disk 2 from left to ri`", "length"),
     "cut_off"},
    {IN_CHOICE, CHOICE("`B to A\\nA to`", "length"), "illegal"},
    {IN_CHOICE, CHOICE(RIGHT, "length"), "optimal"},
    {IN_CHOICE ".content", CHOICE("null", "content_filter"), "no_answer", "was stopped"},
    {"n=2&reply_key=candidates.0.content.parts.0.text",
     "{`candidates`:[{`content`:{`role`:`model`},`finishReason`:`MAX_TOKENS`}]}", "no_answer"},
    {"n=2&reply_key=candidates.0.content", "{`promptFeedback`:{`blockReason`:`OTHER`}}",
     "no_answer"},
    {"n=2&reply_key=output.1.content", "{`status`:`incomplete`,`output`:[{`type`:`reasoning`}]}",
     "no_answer"},
    {"n=2&reply_key=result.message",
     "{`result`:{`message`:{`role`:`assistant`,`content`:[" TEXT(
         HALF) "],`stop_reason`:`max_tokens`}}}",
     "cut_off"},
    {"n=2", "{`other`:{`finish_reason`:`length`},`reply`:" HALF "}", "unfinished"},
    /* A provider that failed, and a file that is not understood. */
    {IN_CHOICE, CHOICE(HALF, "error"), "bad_record", "provider failed"},
    {IN_CHOICE, "{`error`:{`code`:502}}", "bad_record", "502"},
    {"n=2&reply_key=result.message", "{`result`:{`error`:{`type`:`overloaded`}}}", "bad_record",
     "overloaded"},
    {"n=2", "{`error`:`timeout`,`reply`:``}", "bad_record", "timeout"},
    {"n=2", "{`error`:`wrong move`,`reply`:`B to A`}", "illegal"},
    {"n=2", "{`error`:null,`reply`:" RIGHT "}", "optimal"},
    {"n=2&reply_key=choices.0.text", CHOICE(RIGHT, "length"), "bad_record", "reply_key says where"},
    {"n=2", REPLY("[{`from`:`human`,`text`:" RIGHT "}]"), "bad_record", "no known shape"},
    {"n=2", REPLY("[[`user`," RIGHT "],[`assistant`,`No`]]"), "bad_record", "no known shape"},
    {"n=2", REPLY("[{`who`:`me`,`said`:" RIGHT "}]"), "bad_record", "no known shape"},
    {"n=2", REPLY(CHOICE(RIGHT, "stop")), "bad_record", "no known shape"},
    /* Tool calls. */
    {"n=2", REPLY(SAYS("[" TEXT("`C to A`") "," USE(AB) "," USE(AC) "," USE(BC) "]")), "optimal"},
    {"n=2", REPLY(SAYS("[" TEXT(RIGHT) "," USE(AB) "]")), "unfinished"},
    {"n=2", REPLY(SAYS("[" TEXT(RIGHT) "," USE("{`sum`:`2+1`}") "]")), "optimal"},
    {"n=2", REPLY(SAYS("[" USE("{`moves`:[" AB "," AC "," BC "]}") "]")), "optimal"},
    {"n=2", REPLY("{`role`:`model`,`parts`:[{`functionCall`:{`args`:{`moves`:" RIGHT "}}}]}"),
     "optimal"},
    {"n=2", REPLY("{`role`:`assistant`,`tool_calls`:[{`function`:`move`,`arguments`:" AB "}]}"),
     "unfinished"},
    {"n=2",
     REPLY("[" SAYS("[" USE(AB) "]") ",{`role`:`tool`,`content`:`C to A`}," SAYS(
         "[" USE(AC) "," USE(BC) "]") "," SAYS("`Done`") "]"),
     "optimal"},
    {"n=2", REPLY("[" SAYS("[" USE(AC) "]") ",{`role`:`user`,`content`:`Again`}," SAYS(RIGHT) "]"),
     "optimal"},
    /* Reasoning, and parts. */
    {"n=2", REPLY(SAYS("[{`type`:`thinking`,`thinking`:`A to B`}," USE(AC) "," USE(BC) "]")),
     "illegal"},
    {"n=2",
     REPLY(SAYS("[" USE("{`thought`:`Move disk 1 from A to B`}") "," USE(AC) "," USE(BC) "]")),
     "illegal"},
    {"n=2", REPLY("{`role`:`assistant`,`content`:null,`reasoning_content`:" RIGHT "}"),
     "no_answer"},
    {"n=2", REPLY(SAYS("[{`reasoningContent`:{`reasoningText`:{`text`:`A to B`}}}]")), "no_answer"},
    {"n=2", REPLY("{`moves`:[[0,2]],`explanation`:" RIGHT "}"), "unfinished"},
    {"n=2", REPLY("{`reasoning`:`Move disk 2 from A to C`,`answer`:" RIGHT "}"), "optimal"},
    {"n=2", REPLY("`{\\`moves\\`:[],\\`why\\`:\\`A to B, A to C, B to C\\`}`"), "no_answer"},
    {"n=2", REPLY("`{\\`reasoning\\`:\\`A to B, A to C, B to C`"), "no_answer"},
    {"n=2&reply_key=0.text", "{`0`:{`thought`:true,`text`:" RIGHT "}}", "bad_record",
     "into the reasoning"},
    {"n=2", REPLY("[" TEXT("`A to B\\nA `") "," TEXT("`to C\\nB to C`") "]"), "optimal"},
    /* Answer tags. */
    {"n=2&answer_tag=final", REPLY(RIGHT), "no_answer"},
    {"n=2&answer_tag=final", REPLY("`<final>A to B, A to C, B to C`"), "no_answer"},
    {"n=2&answer_tag=final", REPLY(SAYS("`<final>A to B, A to C, B to C</final> C to A`")),
     "optimal"},
    {"answer_tag=final", "{`puzzle`:{`n`:2},`reply`:" RIGHT "}", "no_answer"},
    {"", "{`puzzle`:{`n`:2,`answer_tag`:`final`},`reply`:" RIGHT "}", "no_answer"},
};

START_TEST(each_kind_of_record_gets_its_outcome) {
    char *target = format_text("/grade?%s", kinds[_i].query);
    char *record = format_text("%s", kinds[_i].record);
    for (char *quote = record; (quote = strchr(quote, '`'));)
        *quote = '"';
    char *answer = ask(target, record);
    cJSON *grade = cJSON_Parse(answer);
    const char *message = cJSON_GetObjectItem(grade, "message")->valuestring;
    ck_assert_msg(strcmp(cJSON_GetObjectItem(grade, "outcome")->valuestring, kinds[_i].outcome) ==
                      0,
                  "%s is not %s: %s", record, kinds[_i].outcome, message);
    assert_contains(message, kinds[_i].message ? kinds[_i].message : "");
    cJSON_Delete(grade);
    free(answer);
    free(record);
    free(target);
}
END_TEST

START_TEST(reply_key_says_where_the_reply_is) {
    static const char *const cases[][3] = {
        {"a.1.b", "{\"reply\":\"A>B\",\"a\":[{\"b\":\"A>B\"},{\"b\":\"A>C\"}]}", SOLVED},
        {"a.b", "{\"a\":1,\"a.b\":\"A>C\"}", SOLVED},
        {"a", "{\"a\":[" FROM("assistant", "\"A>C\"") "]}", SOLVED},
        {"answer", "{\"ans\":1,\"answers\":1,\"moves\":\"A>C\"}", BAD},
        {"a.0.b", "{\"a\":[{\"c\":0,\"d\":1}]}", ": a.0 has \\\"c\\\", \\\"d\\\". "},
        {"a.0.b", "{\"a\":null}", ": a is null. "},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *target = format_text("/grade?n=1&reply_key=%s", cases[i][0]);
        assert_answer_has(target, cases[i][1], cases[i][2]);
        free(target);
    }
}
END_TEST

START_TEST(the_last_line_sums_up) {
    assert_answer_has("/grade?n=1",
                      "{\"reply\":\"A>C\"}\n{\"reply\":\"A>B,B>C\"}\n{\"reply\":\"A>B\"}\n{}\n",
                      "\n{\"records\":4,\"solved\":2,\"optimal\":1,\"errors\":1,\"mean_score\":0.5,"
                      "\"bad_records\":1,\"doubtful\":0}\n");
    assert_answer("/grade", "\n",
                  "{\"records\":0,\"solved\":0,\"optimal\":0,\"errors\":0,\"mean_score\":null,"
                  "\"bad_records\":0,\"doubtful\":0}\n");
}
END_TEST

/* The second needs a table, so it and the third are graded in a later step than the first. */
START_TEST(records_get_the_verdicts_of_verify_in_order) {
    char *quick = ask("/verify?n=2", "A>B,B>A");
    char *body = "{\"reply\":\"A>B,B>A\"}\n{\"reply\":\"A>B,B>A\",\"puzzle\":{\"n\":7,\"pegs\":4,"
                 "\"rules\":\"adjacent\"}}\n{\"reply\":\"A>B,B>A\"}";
    char *answer = ask("/grade?n=2", body);
    char *searched = ask("/verify?n=7&pegs=4&rules=adjacent", "A>B,B>A");
    char *lines = format_text("%s%s%s{\"records\":3,", quick, searched, quick);
    assert_contains(searched, "\"first_detour\":2");
    assert_contains(answer, lines);
    free(lines);
    free(searched);
    free(answer);
    free(quick);
}
END_TEST

START_TEST(a_fault_of_the_request_refuses_it_whole) {
    assert_problem("/grade?n=x", "{}", "invalid_parameter", "n", "whole number");
    assert_problem("/grade?answer_tag=<a>", "{}", "invalid_parameter", "answer_tag", "name alone");
    assert_problem("/grade?pattern=x", "{}", "invalid_parameter", "pattern", "{to}");
    assert_problem("/grade?by=a,,b", "{}", "invalid_parameter", "by", "different names");
    assert_problem("/grade?by=a,A", "{}", "invalid_parameter", "by", "different names");
    assert_problem("/grade?by=a,b,c,d,e,f,g,h,i", "{}", "invalid_parameter", "by", "up to 8");
    struct request utf16 = {.body = {"\xFF\xFE{\0}\0", 6}};
    char *refusal = local_call("/grade?n=1", utf16, 4096).body;
    assert_contains(refusal, "UTF-16");
    free(refusal);
}
END_TEST

static unsigned status_with(const char *target, const char *body, struct budget_share *share) {
    struct response response;
    struct local_answer answer = local_open(
        span_of(target), (struct request){.body = span_of(body), .share = share}, &response);
    response_release(&response);
    free(answer.body);
    ck_assert_uint_eq(share->held, 0);
    return answer.status;
}

START_TEST(the_response_counts_against_the_budget) {
    struct budget budget = {.limit = 1 << 20};
    char *body = repeat_text("", "{}\n", 100000, "");
    ck_assert_uint_eq(status_with("/grade?n=1", body, &(struct budget_share){&budget}), 422);
    free(body);
    body = repeat_text("{\"reply\":\"A>C\",\"a\":\"", "a", 600000, "\"}");
    ck_assert_uint_eq(status_with("/grade?n=1&by=a", body, &(struct budget_share){&budget}), 422);
    ck_assert_uint_eq(
        status_with("/grade?n=1&pass_at=1&report=text", body, &(struct budget_share){&budget}),
        200);
    ck_assert_uint_eq(status_with("/grade?n=1", "{}", &(struct budget_share){&budget}), 200);
    free(body);
}
END_TEST

START_TEST(a_walk_through_members_notices_a_stop) {
    struct problem problem;
    struct budget_share share = {0};
    const char *text = "{\"a\":1,\"b\":2}";
    struct members members = {&(struct json){text, &problem, &share}, span_of(text)};
    ck_assert(members_next(&members));
    share.stop = true;
    ck_assert(!members_next(&members) && members.is_broken);
    ck_assert_int_eq(problem.code, PROBLEM_TIMED_OUT);
}
END_TEST

SUITE(records) {
    TCase *tests = suite_begin(runner, "records");
    tcase_add_loop_test(tests, a_record_gets_its_line_and_the_next_goes_on, 0, COUNT_OF(records));
    tcase_add_loop_test(tests, each_kind_of_record_gets_its_outcome, 0, COUNT_OF(kinds));
    tcase_add_test(tests, reply_key_says_where_the_reply_is);
    tcase_add_test(tests, the_last_line_sums_up);
    tcase_add_test(tests, records_get_the_verdicts_of_verify_in_order);
    tcase_add_test(tests, a_fault_of_the_request_refuses_it_whole);
    tcase_add_test(tests, the_response_counts_against_the_budget);
    tcase_add_test(tests, a_walk_through_members_notices_a_stop);
}
