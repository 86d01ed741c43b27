#include "api/verify/illegal.h"

#include <stdio.h>

struct excerpt peg_in_words(const struct reading *reading, int peg) {
    const char *label = reading_peg_label(reading, peg);
    struct excerpt words;
    snprintf(words.text, sizeof words.text, text_is_number(span_of(label)) ? "peg %s" : "%s",
             label);
    return words;
}

/* Numbers that could count from 0 or from 1 are taken to count from 0. */
static void advise_numbers_from_one(struct buffer *out, const struct params *params,
                                    const char *label, int peg) {
    const hanoi_puzzle *puzzle = params->puzzle;
    bool is_one_off = hanoi_puzzle_disks(puzzle) > 0 && hanoi_puzzle_start(puzzle)[0] == peg - 1;
    int number;
    if (!is_one_off || (params->given & PARAM_BIT(PARAM_NAMES)) ||
        !text_to_number(span_of(label), &number) || number != peg)
        return;
    buffer_add_text(out, ". To number the pegs from 1, add names=1");
    for (number = 2; number <= params->names.count; number++)
        buffer_printf(out, ",%d", number);
}

void illegal_describe(struct illegal *illegal, const struct reading *reading,
                      const struct params *params) {
    struct buffer *out = &illegal->detail;
    struct read_move move = illegal->move;
    struct read_labels labels = reading_labels(reading);
    if (illegal->legality == HANOI_UNKNOWN_PEG) {
        buffer_printf(out, "there is no peg \"%s\"; the pegs are ",
                      move.from < 0 ? labels.from : labels.to);
        for (int peg = 0; peg < params->names.count; peg++)
            buffer_printf(out, "%s%s", peg > 0 ? ", " : "", reading_peg_label(reading, peg));
        return;
    }
    struct excerpt from = peg_in_words(reading, move.from);
    struct excerpt to = peg_in_words(reading, move.to);
    struct excerpt top = reading_disk_label(reading, top_disk(illegal->position, move.from));
    switch (illegal->legality) {
    case HANOI_SAME_PEG:
        buffer_printf(out, "a move needs two pegs, but this goes from %s to %s", from.text,
                      to.text);
        break;
    case HANOI_NOT_ALLOWED:
        buffer_printf(out, "the rules allow no move from %s to %s", from.text, to.text);
        break;
    case HANOI_EMPTY_PEG:
        buffer_printf(out, "there is no disk on %s", from.text);
        if (illegal->is_first)
            advise_numbers_from_one(out, params, labels.from, move.from);
        break;
    case HANOI_WRONG_DISK:
        buffer_printf(out, "the top disk on %s is %s, not %s", from.text, top.text,
                      labels.disk[0] && move.disk == 0
                          ? labels.disk
                          : reading_disk_label(reading, move.disk).text);
        break;
    default:
        buffer_printf(out, "disk %s cannot go on the smaller disk %s on %s", top.text,
                      reading_disk_label(reading, top_disk(illegal->position, move.to)).text,
                      to.text);
    }
}
