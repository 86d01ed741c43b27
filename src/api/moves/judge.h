/* Where the readers of a submission hand their moves, and how a foul is put into words. */
#pragma once

#include "api/pegs.h"
#include "hanoi/replay.h"

/* A move as it was written. Its pegs may be unknown. */
struct written_move {
    int disk; /* ANY_DISK where none is given */
    struct span from;
    struct span to;
};

struct judge {
    const struct names *names;
    struct problem *problem;
    struct replay replay;
    size_t moves_read; /* also past a foul */
    size_t lines_skipped;
    bool has_frame;          /* there was a list, header or summary, so no moves is an answer too */
    bool has_unknown_number; /* in any move: the pegs may have been counted from 1 */
    struct excerpt unknown_peg;
};

/* Fails only for want of memory: an illegal move is a verdict. */
bool judge_move(struct judge *judge, struct written_move move);

/* These two need a foul. */
const char *judge_reason(const struct judge *judge);
void judge_explain(const struct judge *judge, char *detail, size_t size);
