#include "bench/replies.h"

#include "support/basics.h"

static const struct style {
    const char *pegs;
    int most_disks;
    const char *head;
    const char *move;
    const char *joint;
    const char *tail;
} styles[] = {
    {"123", 7, "<answer>\\n", "Move disk @ from Peg < to Peg >", "\\n", "\\n</answer>"},
    {"ABC", 7, "### Solution\\n", "%. **Move disk @** from < to >.", "\\n", "\\n\\nThat is all."},
    {"012", 11, "```python\\nmoves = [", "[@, <, >]", ", ", "]\\n```"},
    {"012", 10, "moves = [\\n", "    [@, <, >],", "\\n", "\\n]\\n\\nEach move is legal."},
    {"012", 10, "```csv\\nstep,disk,from,to\\n", "%,@,<,>", "\\n", "\\n```"},
};

static const char *const remarks[] = {
    "To free disk @, the disks above it must first go from peg < to the spare peg. ",
    "Let me check step %: disk @ is on top of peg <, and peg > has nothing smaller.\\n\\n",
    "The usual recursion takes 2^@ - 1 moves, which is known to be the fewest possible. ",
    "- Move the top @ disks from peg < to peg >, using the third one.\\n",
    "Wait, I should make sure that no larger disk ever lands on a smaller one here.\\n",
};

void replies_add_move(struct buffer *out, const char *text, const char *pegs, int disks, int step) {
    const int order[] = {0, 2 - disks % 2, 1 + disks % 2};
    int from = order[(step & (step - 1)) % 3];
    int to = order[((step | (step - 1)) + 1) % 3];
    for (; *text; text++) {
        if (*text == '%' || *text == '@')
            buffer_printf(out, "%d", *text == '%' ? step : __builtin_ffs(step));
        else
            buffer_add(out, (struct span){*text == '<'   ? &pegs[from]
                                          : *text == '>' ? &pegs[to]
                                                         : text,
                                          1});
    }
}

void replies_add(struct buffer *out, int id, uint64_t *seed) {
    const struct style *style = &styles[random_below(seed, COUNT_OF(styles))];
    int disks = style->most_disks - (int)random_below(seed, 5);
    int moves = (1 << disks) - 1;
    int dropped = random_below(seed, 3) > 0 ? 1 + (int)random_below(seed, moves) : 0;
    bool thinks = random_below(seed, 2);
    buffer_printf(out, "{\"id\":%d,\"model\":\"any\",\"puzzle\":{\"n\":%d},\"reply\":\"%s", id,
                  disks, thinks ? "<think>" : "");
    for (int i = (int)random_below(seed, thinks ? 200 : 30); i > 0; i--)
        replies_add_move(out, remarks[random_below(seed, COUNT_OF(remarks))], style->pegs, disks,
                         1 + (int)random_below(seed, moves));
    buffer_printf(out, "%s\\n\\n%s", thinks ? "</think>" : "", style->head);
    for (int step = 1; step <= moves; step++) {
        if (step == dropped)
            continue;
        replies_add_move(out, style->move, style->pegs, disks, step);
        buffer_add_text(out, step < moves ? style->joint : "");
    }
    buffer_printf(out, "%s\"}\n", style->tail);
}
