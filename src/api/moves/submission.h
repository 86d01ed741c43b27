/*
 * The body of /verify, whose form is told from its content. It is read in two steps, because the
 * parameters beside the moves, which name the pegs, may come after them.
 */
#pragma once

#include "api/moves/judge.h"
#include "api/params.h"

#include <cJSON.h>

struct submission {
    struct span whole; /* the body, or the text that its `moves` holds */
    struct span moves; /* the part of that to read */
    cJSON *decoded;    /* owns `whole` where it was a JSON string */
    size_t decoded_bytes;
    struct allowance *allowance;
};

/* Finds the moves, and adds any parameters beside them to `params`. The body must stay. */
bool submission_open(struct submission *submission, struct span body, struct params *params,
                     struct allowance *allowance, struct problem *problem);

bool submission_read(const struct submission *submission, struct judge *judge);

/* Also safe on a zeroed submission. */
void submission_release(struct submission *submission);
