/* What a route's handler is given, and the steps that handlers share. */
#pragma once

#include "api/answer.h"
#include "api/api.h"
#include "api/moves/submission.h"

/* One call on its way to an answer. */
struct inquiry {
    const struct api *api;
    struct call *call;
    struct request request;       /* validated; for a solver, with the method that is to run */
    struct submission submission; /* where the endpoint takes moves */
    struct reply *reply;
    struct problem *problem;
    bool takes_long;
};

struct endpoint {
    const char *route;
    unsigned extra_params;
    bool is_solver; /* else `method` is checked, but not followed */
    bool takes_moves;
    /* Returns false with the problem filled, or after inquiry_can_afford has. */
    bool (*handle)(struct inquiry *inquiry);
};

/* Ask before long work. On false, give up: the call will be made again on another thread. */
bool inquiry_can_afford(struct inquiry *inquiry, enum effort effort);

/* These two return NULL where a handler would return false. */
hanoi_solution *inquiry_solve(struct inquiry *inquiry);
struct atlas *inquiry_atlas(struct inquiry *inquiry);

/* Ends the answer, and makes it the reply. */
bool inquiry_reply(struct inquiry *inquiry, struct answer *answer);
