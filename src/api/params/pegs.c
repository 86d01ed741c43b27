#include "api/params/pegs.h"

#include <stdio.h>

/* The format `compact` writes such names as JSON numbers, and a longer one could lose digits. */
enum { NUMERIC_NAME_MOST_DIGITS = 15 };

static const struct names usual_three = {.count = 3, .name = {"left", "mid", "right"}};

/* What the usual three answer to as well. */
static const struct word usual_aliases[] = {{"A", 0}, {"B", 1}, {"C", 2}, {"middle", 1}, {0}};

void pegs_name_by_default(struct names *names, int pegs) {
    *names = pegs == usual_three.count ? usual_three : (struct names){.count = pegs};
    if (pegs != usual_three.count)
        for (int peg = 0; peg < pegs; peg++)
            names->name[peg][0] = (char)('A' + peg);
}

static int find_name(const struct names *names, struct span label) {
    for (int peg = 0; peg < names->count; peg++) {
        const char *name = names->name[peg];
        if (names->numeric ? text_equals(text_without_leading_zeros(label),
                                         text_without_leading_zeros(span_of(name)))
                           : text_is(label, name))
            return peg;
    }
    return NO_PEG;
}

static bool are_usual(const struct names *names) {
    for (int peg = 0; peg < usual_three.count; peg++)
        if (!text_is(span_of(names->name[peg]), usual_three.name[peg]))
            return false;
    return names->count == usual_three.count;
}

static int find_as_written(const struct names *names, struct span label) {
    int peg;
    if (!names->numeric && text_to_number(label, &peg))
        return peg < names->count ? peg : NO_PEG;
    const struct word *alias = are_usual(names) ? word_find(usual_aliases, label) : NULL;
    return alias ? alias->value : find_name(names, label);
}

/* The label is tried as it is written first, since names such as Ж and ж may both be there. */
int pegs_find(const struct names *names, struct span label) {
    label = text_trim(label);
    int peg = find_as_written(names, label);
    char room[4 * NAME_MOST_BYTES];
    if (peg != NO_PEG || label.size > sizeof room)
        return peg;
    for (peg = 0; peg < names->count; peg++)
        if (text_equals_folded(label, span_of(names->name[peg])))
            return peg;
    struct span folded = text_fold(label, false, room);
    return folded.size < label.size ? find_as_written(names, text_trim(folded)) : NO_PEG;
}

/* What is wrong with a name that is to follow `names`, or NULL. */
static const char *fault_of(const struct names *names, struct span name) {
    if (name.size == 0)
        return "is empty: two commas in a row, or one at an end, leave a peg with no name";
    if (name.size > NAME_MOST_BYTES)
        return "is too long: a name has room for 32 bytes, which is 32 English letters, 16 Greek "
               "or Cyrillic ones, or 10 Chinese characters";
    if (!text_is_printable(name))
        return "must be UTF-8 with no control character";
    if (memchr(name.data, '>', name.size))
        return "cannot hold \">\"";
    if (is_one_of(name.data[0], "=+-@"))
        return "cannot begin with =, +, - or @, which a spreadsheet would take for a formula";
    if (text_is_number(name) != names->numeric)
        return "is of another kind than the first: names are all whole numbers, or none is";
    if (names->numeric && text_without_leading_zeros(name).size > NUMERIC_NAME_MOST_DIGITS)
        return "is a number of more than 15 digits";
    if (find_name(names, name) != NO_PEG)
        return "is there twice: names must differ in more than case or leading zeros";
    return NULL;
}

bool pegs_read_names(struct names *names, struct span text, struct problem *problem) {
    *names = (struct names){0};
    struct span rest = text;
    struct span name;
    while (names->count < HANOI_MAX_PEGS && text_next_field(&rest, ',', &name)) {
        if (names->count == 0)
            names->numeric = text_is_number(name);
        const char *fault = fault_of(names, name);
        if (fault)
            return refuse(problem, PROBLEM_INVALID_PARAMETER, "names", "the name \"%s\" %s",
                          excerpt_of(name).text, fault);
        memcpy(names->name[names->count++], name.data, name.size);
    }
    if (names->count < HANOI_MIN_PEGS || text_next_field(&rest, ',', &name))
        return refuse(problem, PROBLEM_INVALID_PARAMETER, "names",
                      "`names` must be %d to %d names with commas between, not \"%s\"",
                      HANOI_MIN_PEGS, HANOI_MAX_PEGS, excerpt_of(text).text);
    return true;
}

struct peg_choices pegs_describe(const struct names *names) {
    struct peg_choices choices;
    char *out = choices.text;
    for (int peg = 0; peg < names->count; peg++)
        out = stpcpy(stpcpy(out, peg > 0 ? ", " : ""), names->name[peg]);
    if (!names->numeric)
        snprintf(out, sizeof choices.text - (size_t)(out - choices.text),
                 ", or a number from 0 to %d", names->count - 1);
    return choices;
}
