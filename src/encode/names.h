/* The pegs' names, and how each kind of format spells them. */
#pragma once

#include <hanoi/hanoi.h>

enum {
    NAME_MOST_BYTES = 32,
    /* Every byte escaped, two quotes and a NUL. */
    SPELLED_NAME_SIZE = 2 * NAME_MOST_BYTES + 3,
};

/* Valid UTF-8 with no control characters or commas, which leaves little to escape. */
struct names {
    int count;
    bool numeric; /* all are whole numbers, and stand in for the pegs' own numbers */
    char name[HANOI_MAX_PEGS][NAME_MOST_BYTES + 1];
};

enum spelling { SPELL_AS_IS, SPELL_JSON, SPELL_CSV, SPELL_NUMBER };

void names_spell(const struct names *names, int peg, enum spelling spelling,
                 char spelled[SPELLED_NAME_SIZE]);
