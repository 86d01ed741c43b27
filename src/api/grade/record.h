/* One reply of many, with its puzzle: read and played, or else the reason why not. */
#pragma once

#include "api/request.h"
#include "api/verify/verdict.h"

struct record {
    const struct request *request; /* whose query speaks for all the records */
    size_t line;                   /* on which it begins; 0 for a whole file */
    struct buffer id;              /* as JSON; empty where it has none */
    struct span by[MOST_BY];     /* its members that `by` names; with no data where it lacks one */
    const struct params *params; /* the request's, or else the next */
    struct params own_params;
    bool replaces_puzzle; /* of the query, with an object of its own */
    struct attempt attempt;
    bool is_played;

    /* For `by=minimum`. A verdict's own would part the records: a solution brings it within reach.
     */
    hanoi_replay *no_moves;
    mpz_srcptr minimum;

    /* The rest is for a record that is not played. */
    bool has_no_answer; /* the fault is the reply's, and not the record's */
    struct problem problem;
};

/* Makes it a bad record, until one of the next two has read it. */
void record_begin(struct record *record, const struct request *request, size_t line);

/* Reads a JSON object, which must stay until the record is released. */
void record_read(struct record *record, struct span text);

/* The same for what /verify takes as its body. */
void record_read_body(struct record *record, struct span body);

hanoi_cost record_cost(const struct record *record);

/* Fails only where the work is stopped or lacks memory. The verdict points into the record. */
bool record_judge(struct record *record, struct verdict *verdict, struct problem *problem);

void record_release(struct record *record);
