#include "unit/api/asking.h"

#define BOM "\xEF\xBB\xBF"

/* Each is the shortest solution for two disks, with so many lines that are no moves. */
static const struct {
    int skipped;
    const char *body;
} forms[] = {
    {0, "[[1,0,1],[2,0,2],[1,1,2]]"},
    {0, BOM " [ [\"A\",\"B\"],\r\n [\"left\",2], [\"1\",\"Middle\",\"c\"] ]\r\n"},
    {0, "[{\"from\":0,\"to\":1,\"note\":[1]},{\"Disk\":2,\"FROM\":\"A\",\"to\":\"C\"},{\"disk\":"
        "null,\"from\":1,\"to\":2}]"},
    {0, "{\"from\":0,\"to\":1}\r\n\r\n{\"from\":0,\"to\":2}\n{\"from\":1,\"to\":2}"},
    {0, "[0,1]\n[0,2]\n[1,2]\n"},
    {0, "{\"moves\":[[1,2],[1,3],[2,3]],\"names\":[1,2,3],\"n\":2}"},
    {0, "{\"rules\":\"classic\",\"moves\":\"A to B\\nA \\u2192 C\\nB to C\"}"},
    {1, "{\"moves\":\"Here:\\n```\\n[[0,1],[0,2],[1,2]]\\n```\"}"},
    {0, "moves = [[1,0,1],[2,0,2],[1,1,2]];"},
    {3, "Say moves = [[0,2]]. No, wait.\nThe answer:\n\nmoves = [\n[0,1],\n[0,2],[1,2]]\nThat is "
        "all."},
    {3, "First:\n```\nA to C\n```\nBetter:\n```json\n{\"moves\":[[0,1],[0,2],[1,2]]}\n```"},
    {0, "~~~~ text\r\nA>B\r\nA>C\r\nB>C"},
    {1, "Thus:\n```[[0,1],[0,2],[1,2]]```"},
    {0, BOM "Disk;From;To\r\n1;left;mid\r\n2;left;right\r\n1;mid;right\r\n;;\r\n"},
    {0, "to\tnote\tfrom\nmid\t\tleft\nright\tlargest\tleft\nright\t\tmid\n"},
    {0, "sep=,\n\"step\", \"disk\", \"from_peg\", \"to_peg\"\n1,1.0,\"0\",1\n2,2,0.0,2\n3,1, B ,C"},
    {2, "My solution,,\n\ndisk,from,to\n1,A,B\n2,A,C\n1,B,C\nTotal,3 moves,"},
    {1, "Here:\n| Step | Disk | From | To |\n|---|---|:-:|---|\n| 1 | 1 | A | B |\n| 2 | 2 | A | C "
        "|\n| 3 | 1 | B | C |"},
    {0, "Move 1 from left to mid\rMove 2 from left to right\rMove 1 from mid to right\r"},
    {0, "A -> B, A→C; disk1  mid>right."},
    {0, "a=>b,\na --> c,\nb ➜ c!"},
    {0, "0 to 1\n0->2\n1 -> 2"},
    {0, "1. 0 -> 1\n2) 0 -> 2\n(3) 1 -> 2"},
    {0, "[1] A to B\n[2] A to C\n[3] B to C"},
    {0, "Step 1: A to B\nMove 2: Move disk 2 from A to C\n**Step 3** - disk 1: B -> C"},
    {0, "\"Move disk 1 from A to B\"\n\"Move the top disk from the left peg to the right "
        "peg\"\nmove\xC2\xA0"
        "disc #1 from rod B onto rod C"},
    {3, "Sure! Welcome to Hanoi.\n\n- **Move disk 1** from Peg A to Peg B.\n* Move _disk 2_ from "
        "`A` to `C`\n"
        "• 3. Move disk 1 from peg **B** to peg **C**.\n\nI hope this helps, going from A to "
        "C.\nNothing to add"},
    {4, "## A → C\n**From A to C:**\n### Step 1: A to B\nMove disk 2 from A to C:\n1 → C\nB to "
        "C\nBack to A."},
    {0,
     "1. First, move the smallest disk from A to B (a spare) ✅\n2. Then A ➡️ C\n3. Finally, "
     "move B to C"},
    {0, "| **Disk moved** | From Rod | To Rod |\n| Disk 1 | **A** | Peg B |\n| 2 | A | `C` |\n| 1 "
        "| B | C |"},
    {0, "{\"disk_id\":1,\"source\":0,\"target\":1}\n[0,2]\n[1,2]"},
    {0, "[[\"Peg A\",\"mid.\"],[\"left.\",2],[1,2]]"},
    {2, "## Move disks to C\nA to B\nMove the largest disk directly to C:\nA to C\nB to C"},
    {2, "Write moves = [[disk, from, to], ...]\nA to B\nA to C\nB to C\nTotal moves = [3]"},
    {0, "1,left,mid\n2,left,right\n1,mid,right"},
    {1, "A to B\nA to C\nB to C\n```\nprint(1)\n```"},
    {0, "[[0,1],[0,2],[1,2],] and so on"},
    {0, "moves = [[0,1]], [0,2], [1,2]]"},
    {0, "[[0,1] [0,2] [1,2]]"},
    {0, "{\"solution\":[[0,1],[0,2],[1,2]]}"},
    {0, "disk,from,to\nsmall,A,B\nbig,A,C\nsmall,B,C"},
    {0, "Move 1 from left to midMove 2 from left to rightMove 1 from mid to right"},
    {0, "{\"\\u006doves\":[{\"fr\\u006fm\":0,\"to\":\"\\u0042\"},[0,2],[1,2]]}"},
    {0, "```A to B\nA to C\nB to C```"},
    {0, "<answer>moves = [[0,1],[0,2],[1,2]]</answer>"},
    {3, "The task: 2 disks to C\nA to C (by B)\nA to C, as the task says\nA to B\nA to C\nB to C"},
};

START_TEST(every_form_gives_the_same_verdict) {
    char *start = format_text("{\"valid\":true,\"solved\":true,\"count\":3,\"skipped\":%d,",
                              forms[_i].skipped);
    assert_answer_has("/verify?n=2", forms[_i].body, start);
    free(start);
}
END_TEST

static const struct {
    const char *body;
    const char *detail;
} broken[] = {
    {"I cannot solve this", "pattern"},
    {"disk,from,to1,left,mid2,left,right", "no move was found"},
    {"From,To,DiskA,B,1A,C,2", "no move was found"},
    {"disk,from,to\nI cannot solve this", "no move was found"},
    {"```\nmoves = []\nhanoi(2)\n```", "no move was found"},
    {"[[0,1],\n [0,2]", "line 2, column 7: the JSON ends"},

    {"[[0,1],,]", "column 8: a JSON value should be here"},
    {"[[0,1}]", "does not match"},
    {"[[0,1],[0,1],\"hello\"]", "element 3, \"hello\", is no move"},

    {"[[0]]", "no move"},
    {"[[1,0,1,2]]", "no move"},
    {"[[0.5,1]]", "no move"},

    {"[{\"from\":0}]", "no move"},
    {"[{\"from\":0,\"to\":1,\"to\":2}]", "no move"},

    {"{\"from\":0,\"to\":1}\n{\"from\":0,", "line 2"},

    {"{\"moves\":3}", "an array, or text"},
    {"{\"moves\":[],\"moves\":[[0,1]]}", "twice"},

    {"disk,from,to\n1,A,B\n2,A,\n1,B,C", "line 3, \"2,A,\", is no move"},
    {"x\n```\nfrom,to\nA,\n```", "line 4"},
};

START_TEST(a_broken_body_names_its_cause) {
    assert_problem("/verify?n=2", broken[_i].body, "invalid_body", NULL, broken[_i].detail);
}
END_TEST

START_TEST(absurd_json_makes_no_tree) {
    char *deep = repeat_text("", "[", 1000000, "");
    char *deep_member = repeat_text("{\"moves\":[],\"n\":", "{\"a\":", 100000, "");
    char *wide = repeat_text("[[", "0,", 500000, "0]]");
    assert_problem("/verify?n=2", deep, "invalid_body", NULL, "nested too deeply");
    assert_problem("/verify?n=2", deep_member, "invalid_body", NULL, "nested too deeply");
    assert_problem("/verify?n=2", wide, "invalid_body", NULL, "no move");
    free(deep);
    free(deep_member);
    free(wide);
}
END_TEST

START_TEST(a_file_that_is_no_text_is_told_as_that) {
    static const struct span files[] = {{"\xFF\xFE"
                                         "A\0>\0C\0",
                                         8},
                                        {"\x1F\x8B\x08\0\0", 5},
                                        {"PK\x03\x04\x14\0", 6}};
    for (int i = 0; i < COUNT_OF(files); i++) {
        char *refusal = local_call("/verify?n=1", (struct request){.body = files[i]}, 4096).body;
        assert_contains(refusal, "as in UTF-16, or in an archive");
        free(refusal);
    }
}
END_TEST

/* Members beside the right moves for two disks, and the one that is refused, if any. */
static const struct {
    const char *query;
    const char *members;
    const char *refused;
} members[] = {
    {"n=2", "\"n\":3", "n"},
    {"n=2", "\"to\":\"mid\"", "to"},
    {"n=2", "\"from\":2", "from"},
    {"n=2", "\"goal\":\"2,1//\"", "goal"},
    {"n=2", "\"start\":[[],[],[2,1]]", "start"},
    {"n=2", "\"pegs\":4", "pegs"},
    {"n=2", "\"names\":[\"C\",\"B\",\"A\"]", "names"},
    {"n=2", "\"total\":3,\"names\":[\"w\",\"x\",\"y\",\"z\"]", "names"},
    {"n=2&rules=cyclic", "\"rules\":\"classic\"", "rules"},
    {"n=2&rules=cyclic", "\"allow\":\"A>B>C>A>C\"", "allow"},
    {"start=2,1//", "\"to\":1", "to"},
    {"goal=//2,1", "\"from\":1", "from"},
    {"n=2", "\"strict\":false", "strict"},
    {"n=2", "\"pattern\":\"{from},{to}\"", "pattern"},
    {"n=2", "\"disk_names\":\"2,1\"", "disk_names"},
    {"n=2", "\"answer_tag\":\"a\"", "answer_tag"},
    {"n=2", "\"n\":2,\"from\":\"A\",\"to\":\"right\",\"rules\":\"classic\",\"strict\":true"},
    {"n=2", "\"start\":[[2,1],[],[]],\"names\":[\"A\",\"B\",\"C\"]"},
    {"goal=//2,1", "\"to\":2"},
    {"n=2",
     "\"explanation\":\"By recursion.\",\"pegs\":[\"A\",\"B\",\"C\"],\"rules\":\"One at a time\""},
};

START_TEST(the_puzzle_is_the_graders_in_a_fence_or_not) {
    char *target = format_text("/verify?%s", members[_i].query);
    char *object = format_text("{%s,\"moves\":[[0,1],[0,2],[1,2]]}", members[_i].members);
    char *fenced = format_text("Here it is:\n```json\n%s\n```\n", object);
    for (const char *const *body = WORDS(object, fenced); *body; body++) {
        if (members[_i].refused)
            assert_problem(target, *body, "conflicting_parameters", members[_i].refused,
                           "outside the answer");
        else
            assert_answer_has(target, *body, "\"outcome\":\"optimal\"");
    }
    free(fenced);
    free(object);
    free(target);
}
END_TEST

START_TEST(what_stands_beside_the_moves_is_not_the_answer) {
    for (const char *const *body =
             WORDS("```json\n{\"moves\":[[0,2]],\"why\":\"A to B, A to C, B to C\"}\n```",
                   "{\"answer\":[[0,2]],\"reasoning\":\"A to B, A to C, B to C\"}");
         *body; body++)
        assert_answer_has("/verify?n=2", *body, "\"solved\":false,\"count\":1,");
}
END_TEST

START_TEST(parameters_beside_the_moves_are_validated) {
    assert_answer_has("/verify", "{\"n\":1,\"to\":1,\"moves\":[[0,1]]}", "\"solved\":true");
    assert_answer_has("/verify?n=1",
                      "{\"total\":1,\"names\":[\"z\",\"y\",\"x\"],\"moves\":\"z>x\"}",
                      "\"solved\":true");
    assert_problem("/verify", "{\"n\":2,\"moves\":[],\"rule\":1}", "unknown_parameter", "rule",
                   "rules");
    assert_problem("/verify", "[[0,1]]", "missing_parameter", "n", "/verify?n=3");
    assert_answer_has("/verify?n=1&names=x,y,z",
                      "{\"total\":1,\"names\":[\"a\",\"b\",\"c\"],\"moves\":[[0,2]]}",
                      "\"names\":[\"x\",\"y\",\"z\"]");
}
END_TEST

SUITE(submission) {
    TCase *tests = suite_begin(runner, "submissions");
    tcase_add_loop_test(tests, every_form_gives_the_same_verdict, 0, COUNT_OF(forms));
    tcase_add_loop_test(tests, a_broken_body_names_its_cause, 0, COUNT_OF(broken));
    tcase_add_test(tests, absurd_json_makes_no_tree);
    tcase_add_test(tests, a_file_that_is_no_text_is_told_as_that);
    tcase_add_loop_test(tests, the_puzzle_is_the_graders_in_a_fence_or_not, 0, COUNT_OF(members));
    tcase_add_test(tests, what_stands_beside_the_moves_is_not_the_answer);
    tcase_add_test(tests, parameters_beside_the_moves_are_validated);
}
