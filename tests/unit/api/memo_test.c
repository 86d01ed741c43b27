/* Each body is made of a few pieces, so that lines and elements come again in other contexts. */
#include "base/buffer.h"
#include "local/memo.h"
#include "support/suite.h"

enum { SEEDS = 4, BODIES = 1500, PIECES_A_BODY = 5, MOST_LENGTH = 24 };

static const char *const pieces[] = {
    "A to C\n",
    "Move disk 1 from A to B\n",
    "  Move disk 2 from B to C\n",
    "1 3\n",
    "2,A,B\n",
    "(1, 2)\n",
    "(3)\n",
    "(2, 1)",
    "[1,0,2]",
    "[2, 1]",
    "[3]",
    "[]",
    "[",
    "]",
    ",",
    ", ",
    "\n",
    "\r\n",
    "{\"from\":0,\"to\":2}",
    "{\"from\":0,\"to\":1}\n",
    "{\"move\":[1,0,2],\"state\":[[3,2],[],[1]]}",
    "\"A to B\"",
    "A to C [\n",
    "A to B A:\n",
    "B: 2 1\n",
    "C: 3\n",
    "disk,from,to\n",
    "to,from\n",
    "source,target\n",
    "| 1 | 2 | 3 |\n",
    "|---|---|---|\n",
    "```\n",
    "A to C```\n",
    "moves = ",
    "Final answer:\n",
    "\\boxed{",
    "7\n",
    "...\n",
    "That is wrong.\n",
    "A to B (illegal)\n",
    "Phase 2: A to C\n",
    "def hanoi(n):\n",
    "Enter n: ",
    "<think>",
    "</think>",
    "<answer>",
    "</answer>",
};

START_TEST(the_scan_finds_the_same_without_the_memo) {
    uint64_t seed = _i + 1;
    for (int round = 0; round < BODIES; round++) {
        const char *chosen[PIECES_A_BODY];
        for (int i = 0; i < PIECES_A_BODY; i++)
            chosen[i] = pieces[random_below(&seed, COUNT_OF(pieces))];
        struct buffer body = {0};
        for (int length = 2 + random_below(&seed, MOST_LENGTH); length > 0; length--)
            buffer_add_text(&body, chosen[random_below(&seed, PIECES_A_BODY)]);
        REQUIRE(memo_changes_nothing(3, (struct span){body.data, body.size}), "%s", body.data);
        buffer_release(&body);
    }
}
END_TEST

SUITE(memo) {
    tcase_add_loop_test(suite_begin(runner, "memo"), the_scan_finds_the_same_without_the_memo, 0,
                        SEEDS);
}
