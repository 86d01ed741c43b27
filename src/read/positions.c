/* A position as texts write it: a stack of disks for each peg. */
#include "read/scan.h"

enum {
    NO_DISK = -1,
    UNPLACED = UINT8_MAX,
    MOST_BYTES_A_DISK = 24,
    MOST_BYTES_BETWEEN_STACKS = 128
};

void position_begin(const struct setting *setting, struct written_position *position) {
    position->flags = position->disks = 0;
    position->is_faulty = position->has_disk_0 = false;
    memset(position->pegs, UNPLACED, (size_t)setting->disks);
}

/* `previous` is the disk that was written before it on that peg, or NO_DISK. */
static void add_disk(const struct setting *setting, struct written_position *position, int peg,
                     int disk, int *previous) {
    if (disk > 9 && setting->disks <= 9) { /* "321" */
        add_disk(setting, position, peg, disk / 10, previous);
        disk %= 10;
    }
    /* Disk 0 takes the place of the largest, so a position may have either. */
    int index = (disk == 0 ? setting->disks : disk) - 1;
    position->disks++;
    position->has_disk_0 |= disk == 0;
    if (index < 0 || index >= setting->disks || position->pegs[index] != UNPLACED)
        position->is_faulty = true;
    else
        position->pegs[index] = (uint8_t)peg;
    if (*previous != NO_DISK)
        position->flags |= *previous > disk ? POSITION_FALLS : POSITION_RISES;
    *previous = disk;
}

void position_end(const struct setting *setting, struct written_position *position) {
    if (position->is_faulty || position->disks != setting->disks)
        return;
    position->flags |= POSITION_IS_WHOLE;
    if (position->has_disk_0) {
        uint8_t peg = position->pegs[setting->disks - 1];
        memmove(position->pegs + 1, position->pegs, (size_t)setting->disks - 1);
        position->pegs[0] = peg;
    }
}

/* Takes disks and the commas between them, but no number that labels the next stack. */
static void take_disks(const struct setting *setting, struct span *text,
                       struct written_position *position, int peg, bool may_span_lines) {
    int previous = NO_DISK;
    struct span rest =
        text_head(*text, MOST_BYTES_A_DISK * (size_t)setting->disks + MOST_BYTES_BETWEEN_STACKS);
    for (;; *text = span_between(rest.data, span_end(*text))) {
        rest = may_span_lines ? text_trim_start(rest) : rest;
        struct token token = token_take(setting, &rest);
        position->reach = rest.data > position->reach ? rest.data : position->reach;
        if (token_is(&token, KIND(NUMBER) | KIND(DISK)) && !text_take(&rest, ":")) {
            struct label label = label_from(&token);
            add_disk(setting, position, peg, label_disk(setting, &label), &previous);
        } else if (!token_is(&token, KIND(DISK_NOUN) | KIND(DISKS) | KIND(DASH) | KIND(DECLINE)) &&
                   !text_is(token.text, ",")) {
            return;
        }
    }
}

void position_add_cell(const struct setting *setting, struct written_position *position, int peg,
                       struct span cell) {
    int previous = NO_DISK;
    position->reach = cell.data;
    /* Long tables have plain numbers, which need no tokens. */
    for (int disk; !setting->has_disk_names && text_take_number(&cell, &disk);
         cell = span_after(cell, cell.size > 0))
        add_disk(setting, position, peg, disk, &previous);
    if (cell.size > 0) {
        cell = span_after(cell, is_one_of(cell.data[0], "[("));
        take_disks(setting, &cell, position, peg, false);
    }
}

bool position_order(const struct setting *setting, const struct label *labels, int *pegs) {
    struct peg_labels all = {0};
    for (int i = 0; i < setting->pegs; i++)
        if (labels[i].family == labels[0].family)
            peg_labels_add(&all, &labels[i]);
    if (all.count < setting->pegs || peg_labels_choose_set(setting, &all) > 0)
        return false;
    for (int i = 0; i < setting->pegs; i++)
        pegs[i] = label_peg(setting, &all.set, &labels[i]);
    return true;
}

/* What has been seen of a position's notation. */
struct notation {
    const struct setting *setting;
    struct span rest;
    struct token token; /* that was taken last */
    const char **reach;
    bool is_object;
    bool may_span_lines;
    int labelled;
    struct label labels[HANOI_MAX_PEGS];
    bool is_no_move; /* as moves have no stack of fewer than two, and no "peg 1:" */
};

static bool take(struct notation *notation, kinds wanted) {
    struct span rest = text_head(notation->rest, MOST_BYTES_BETWEEN_STACKS);
    struct token token = token_take(notation->setting, &rest);
    while (notation->may_span_lines && token_is(&token, KIND(END)) && rest.size > 0) {
        rest = span_after(rest, 1);
        token = token_take(notation->setting, &rest);
    }
    if (rest.data > *notation->reach)
        *notation->reach = rest.data;
    if (!token_is(&token, wanted))
        return false;
    notation->token = token;
    notation->rest = span_between(rest.data, span_end(notation->rest));
    return true;
}

/* As in "A (source):". False where a bracket holds anything else. */
static bool skip_second_label(struct notation *notation) {
    return !take(notation, KIND(OPEN)) ||
           (take(notation, ANY_LABEL) && take(notation, KIND(CLOSE)));
}

static bool take_label(struct notation *notation) {
    struct span before = notation->rest;
    /* Among an object's keys, any word will do for "peg": {"Stab A": [2, 1], …} */
    bool has_noun = take(notation, KIND(PEG_NOUN) | (notation->is_object ? KIND(WORD) : 0));
    if (take(notation, ANY_LABEL)) {
        struct token label = notation->token;
        take(notation, KIND(PEG_NOUN));
        if (skip_second_label(notation) && take(notation, KIND(COLON) | KIND(EQUALS))) {
            notation->labels[notation->labelled++] = label_from(&label);
            notation->is_no_move |= has_noun || label.family != FAMILY_NUMBER;
            return true;
        }
    }
    notation->rest = before;
    return false;
}

/* A stack has a label, or brackets, or a slash before it. */
static bool take_stack(struct notation *notation, struct written_position *position, int index) {
    bool has_slash = index > 0 && take(notation, KIND(SLASH));
    for (int marks = 0; marks < 2 && index > 0 && !has_slash; marks++)
        take(notation, KIND(COMMA) | KIND(DASH));
    bool has_label = notation->labelled == index && take_label(notation);
    bool may_span_lines = notation->may_span_lines || has_label;
    notation->may_span_lines &= !has_label;
    bool has_brackets = take(notation, KIND(OPEN));
    int before = position->disks;
    take_disks(notation->setting, &notation->rest, position, index, has_brackets);
    notation->is_no_move |= has_brackets && position->disks - before < 2;
    notation->may_span_lines = may_span_lines || has_brackets;
    return has_brackets ? take(notation, KIND(CLOSE)) : has_label || has_slash || index == 0;
}

bool position_take(const struct setting *setting, struct span *text,
                   struct written_position *position) {
    struct notation notation;
    memset(&notation, 0, offsetof(struct notation, labels));
    notation.setting = setting;
    notation.rest = *text;
    notation.is_no_move = false;
    notation.reach = &position->reach;
    struct span inside =
        text_trim_start(text_head(span_after(*text, 1), MOST_BYTES_BETWEEN_STACKS));
    position->reach = inside.data;
    char opener = text->data[0];
    bool is_enclosed = opener == '{' || (is_one_of(opener, "[(") && inside.size > 0 &&
                                         is_one_of(inside.data[0], "[("));
    notation.rest = span_after(*text, is_enclosed);
    notation.is_object = opener == '{';
    notation.may_span_lines = is_enclosed;
    position_begin(setting, position);
    for (int i = 0; i < setting->pegs; i++)
        if (!take_stack(&notation, position, i))
            return false;
    notation.rest = is_enclosed ? text_trim_start(notation.rest) : notation.rest;
    if (is_enclosed && !text_take(&notation.rest, opener == '{' ? "}" : opener == '[' ? "]" : ")"))
        return false;

    int pegs[HANOI_MAX_PEGS];
    bool is_whole = !position->is_faulty && position->disks == setting->disks;
    if (position->disks == 0 || !(is_whole || notation.is_no_move) ||
        (notation.labelled > 0 &&
         (notation.labelled < setting->pegs || !position_order(setting, notation.labels, pegs))))
        return false;
    for (int i = 0; i < setting->disks && is_whole && notation.labelled > 0; i++)
        position->pegs[i] = (uint8_t)pegs[position->pegs[i]];
    *text = notation.rest;
    return true;
}
