/* Reads a position, written as [[3],[2,1],[]] or as 3/2,1/. */
#pragma once

#include "api/problem.h"

struct given_position {
    uint8_t peg_of[HANOI_MAX_DISKS]; /* from disk 1 */
    int disks;
    int pegs;
    bool has_slashes;
};

/* `parameter` is named in a refusal. The text is trimmed, and not empty. */
bool position_text_read(struct given_position *given, struct span text, const char *parameter,
                        struct problem *problem);
