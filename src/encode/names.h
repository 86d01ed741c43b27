/* The pegs' names, and how each kind of format spells them. */
#pragma once

#include "base/csv.h"

#include <hanoi/hanoi.h>

enum {
    NAME_MOST_BYTES = 32,
    SPELLED_NAME_SIZE = CSV_CELL_ROOM(NAME_MOST_BYTES), /* JSON's spelling is no longer */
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
