/* A submission played on its puzzle: the moves' fate, and an account of how they were read. */
#pragma once

#include "api/verify/illegal.h"
#include "api/verify/neighbour.h"
#include "api/verify/submission.h"

/* It needs nothing of the submission once it is played. */
struct attempt {
    const struct params *params;
    struct reading *reading;
    const struct read_account *account;
    hanoi_replay *replay;

    /* Of the illegal move, or else of the last in the trace. They count from 1. */
    struct line_counter lines;
    size_t column;
    size_t end_column;

    /* As JSON text, since a tree of either would be many times as large. */
    struct buffer trace;
    struct buffer trace_columns;
    size_t goal_reached; /* the first move, from 1, after which the disks stood on the goal; or 0 */
    bool ends_at_goal;
    bool is_doubtful;
    struct illegal illegal;
    struct neighbour neighbour;
    cJSON *would_solve;    /* the neighbour's parameters, if the text solves it; else NULL */
    struct buffer message; /* of its verdict */
};

/* Checks the parameters for reading, with or without a puzzle. */
bool attempt_check_params(const struct params *params, struct problem *problem);

/* `params` must outlive the attempt. Release it even on failure. */
bool attempt_play(struct attempt *attempt, const struct submission *submission,
                  const struct params *params, hanoi_solver *solver, struct problem *problem);

/* Also safe on a zeroed attempt. */
void attempt_release(struct attempt *attempt);
