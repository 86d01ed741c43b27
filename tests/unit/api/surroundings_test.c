/*
 * A right answer in several styles, with text around it. Remarks and prompts leave it solved, and
 * further moves do not. The texts are model-written, after what replies and programs have.
 */
#include "unit/api/asking.h"

#define LINES                                                                     \
    "Move disk 1 from A to C\nMove disk 2 from A to B\nMove disk 1 from C to B\n" \
    "Move disk 3 from A to C\nMove disk 1 from B to A\nMove disk 2 from B to C\n" \
    "Move disk 1 from A to C"
#define ROWS "[[1, 0, 2], [2, 0, 1], [1, 2, 1], [3, 0, 2], [1, 1, 0], [2, 1, 2], [1, 0, 2]]"

static const char *const replies[] = {
    LINES,
    "<answer>\n" LINES "\n</answer>",
    "```\n" LINES "\n```",
    "moves = " ROWS,
    "```python\nmoves = " ROWS "\n```",
    "1. A → C\n2. A → B\n3. C → B\n4. A → C\n5. B → A\n6. B → C\n7. A → C",
    "| Step | Disk | From | To |\n|---|---|---|---|\n| 1 | 1 | A | C |\n| 2 | 2 | A | B |\n"
    "| 3 | 1 | C | B |\n| 4 | 3 | A | C |\n| 5 | 1 | B | A |\n| 6 | 2 | B | C |\n| 7 | 1 | A | C |",
};

static const char *const openings[] = {
    "Here is the correct solution:",
    "We have to bring 3 disks from A to C, with B as the spare peg.",
    "The minimum is 2^3 - 1 = 7 moves.",
    "With 4 disks it would take 15 moves, but here there are only three.",
    "A larger disk may never lie on a smaller one, so we cannot move disk 3 to C at once.",
    "The idea is to move the top two disks to B, the largest to C, and the two on top of it.",
    "Initial state: [[3, 2, 1], [], []]\nGoal state: [[], [], [3, 2, 1]]",
    "Each move is written as [disk, from, to].",
    "## Tower of Hanoi (A → C)",
    "A common mistake is to begin with the wrong peg.",
    "Let the pegs be A (source), B (auxiliary) and C (target).",
    "Input: n = 3",
};

static const char *const closings[] = {
    "This is the correct solution.",
    "Let me know if anything is wrong, or if you need more disks!",
    "No move is illegal, and nothing is skipped.",
    "That is 7 moves, which cannot be beaten.",
    "It is impossible to do it in fewer than 7 moves.",
    "For 4 disks you would need 15 moves, and for 10 disks 1,023.",
    "The first 3 moves clear the way for the largest disk.",
    "Moving two disks takes 3 moves, and that is done twice.",
    "All three disks are now on peg C.",
    "Final state: [[], [], [3, 2, 1]]",
    "After move 3 the position is [[3], [2, 1], []].",
    "Note that the smallest disk goes round A → C → B → A.",
    "The key step is the fourth, where disk 3 goes from A to C.",
    "If you wanted the tower on B, you would move disk 1 from A to B first.",
    ("Why it works:\n- Moves 1-3 bring two disks from A to B.\n- Move 4 brings disk 3 to C.\n"
     "- Moves 5-7 bring the two from B to C."),
    "Total moves: 7",
    "Time complexity: O(2^n). Space complexity: O(n).",
    "Done in 0.002 s",
    "Done! Tower moved from A to C.",
    "Wrong moves: 0",
    "Press any key to continue . . .",
    "Process finished with exit code 0",
    "Hope this helps! Sorry for the long answer.",
};

static const char *const further_moves[] = {
    "Move disk 1 from C to B",
    "To finish, move disk 1 from C to B.",
    "That was the main part, and it went well.\n\nThe rest is easy.\n\nMove disk 1 from C to A.",
    "Or this:\n[[1, 0, 1], [2, 0, 2], [1, 1, 2], [3, 0, 1], [1, 2, 0], [2, 2, 1], [1, 0, 1]]",
    "That is wrong.",
    "Total moves: 9",
    "Final state: [[], [1], [3, 2]]",
};

static const char *const outputs[] = {
    LINES,
    "1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3",
    "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C",
    "1 A C\n2 A B\n1 C B\n3 A C\n1 B A\n2 B C\n1 A C",
    "Step 1: A to C\nStep 2: A to B\nStep 3: C to B\nStep 4: A to C\nStep 5: B to A\n"
    "Step 6: B to C\nStep 7: A to C",
    "Disk 1 moved from A to C\nDisk 2 moved from A to B\nDisk 1 moved from C to B\n"
    "Disk 3 moved from A to C\nDisk 1 moved from B to A\nDisk 2 moved from B to C\n"
    "Disk 1 moved from A to C",
};

static const char *const prompts[] = {
    "n = ",
    "n: ",
    "N? ",
    "> ",
    "Enter n: ",
    "Enter the number of disks: ",
    "Enter the number of disks ",
    "Enter number of disks (1-20): ",
    "Enter a number from 1 to 10: ",
    "How many disks? ",
    "How many disks do you want to move from A to C? ",
    "Number of disks = ",
    "Please input the height of the tower:",
    "Anzahl der Scheiben: ",
    "¿Cuántos discos? ",
    "Введите количество дисков: ",
    "请输入盘子数:",
    "Tower of Hanoi\nDisks: ",
};

static void assert_solved_is(bool expected, const char *first, const char *joint,
                             const char *second) {
    char *body = format_text("%s%s%s\n", first, joint, second);
    char *answer = local_call("/verify?n=3", (struct request){.body = span_of(body)}, 4096).body;
    REQUIRE((strstr(answer, "\"solved\":true") != NULL) == expected, "%s\n%.900s", body, answer);
    free(answer);
    free(body);
}

static const char *const joints[] = {"\n", "\n\n"};

START_TEST(remarks_leave_an_answer_solved) {
    for (int joint = 0; joint < COUNT_OF(joints); joint++) {
        for (int i = 0; i < COUNT_OF(openings); i++)
            assert_solved_is(true, openings[i], joints[joint], replies[_i]);
        for (int i = 0; i < COUNT_OF(closings); i++)
            assert_solved_is(true, replies[_i], joints[joint], closings[i]);
    }
}
END_TEST

START_TEST(further_moves_and_false_claims_do_not) {
    for (int joint = 0; joint < COUNT_OF(joints); joint++)
        for (int i = 0; i < COUNT_OF(further_moves); i++)
            assert_solved_is(false, replies[_i], joints[joint], further_moves[i]);
}
END_TEST

START_TEST(a_prompt_neither_spoils_a_first_move_nor_hides_one) {
    char *first_line = strndup(outputs[_i], strcspn(outputs[_i], "\n") + 1);
    for (int i = 0; i < COUNT_OF(prompts); i++) {
        assert_solved_is(true, prompts[i], "", outputs[_i]);
        assert_solved_is(false, prompts[i], first_line, outputs[_i]);
    }
    free(first_line);
}
END_TEST

SUITE(surroundings) {
    TCase *tests = suite_begin(runner, "surroundings");
    tcase_add_loop_test(tests, remarks_leave_an_answer_solved, 0, COUNT_OF(replies));
    tcase_add_loop_test(tests, further_moves_and_false_claims_do_not, 0, COUNT_OF(replies));
    tcase_add_loop_test(tests, a_prompt_neither_spoils_a_first_move_nor_hides_one, 0,
                        COUNT_OF(outputs));
}
