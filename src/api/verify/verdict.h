/* The verdict on an attempt: what reports and figures are made from, and its JSON. */
#pragma once

#include "api/json/writer.h"
#include "api/verify/attempt.h"

enum outcome {
    OUTCOME_OPTIMAL,
    OUTCOME_SOLVED,
    OUTCOME_ILLEGAL,
    OUTCOME_UNFINISHED,
    OUTCOME_CUT_OFF,
    OUTCOME_DOUBTFUL,
    /* These two are for records and files that give no attempt. */
    OUTCOME_NO_ANSWER,
    OUTCOME_BAD_RECORD,
};

const char *outcome_name(enum outcome outcome);

/* It holds as long as its attempt. */
struct verdict {
    enum outcome outcome;
    bool is_solved;
    bool is_optimal;
    double score;    /* NAN where unknown */
    double progress; /* NAN where unknown */
    size_t count;
    mpz_srcptr minimum;   /* NULL where unknown */
    size_t first_illegal; /* the move's number, from 1; or 0 */
    const char *message;
    size_t doubt_count;

    /* NULL where there is no attempt. */
    const struct attempt *attempt;
    const hanoi_verdict *graded;
};

/* Grades an attempt that was played, once. */
bool verdict_make(struct verdict *verdict, struct attempt *attempt, struct problem *problem);

/* Adds its members to the writer's object. */
void verdict_put(struct json_writer *writer, const struct verdict *verdict);
