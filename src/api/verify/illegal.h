/* Why a move is illegal, in the answer's own labels. */
#pragma once

#include "api/params/params.h"
#include "read/reader.h"

struct illegal {
    hanoi_legality legality; /* HANOI_LEGAL where there is none */
    bool is_first;
    struct read_move move;
    struct read_position position;
    struct buffer detail;
};

/* Fills in the detail. The move must be the last that the reading gave. */
void illegal_describe(struct illegal *illegal, const struct reading *reading,
                      const struct params *params);

/* "peg 1" for a bare number, which could be taken for a disk. */
struct excerpt peg_in_words(const struct reading *reading, int peg);
