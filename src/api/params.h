/* A request's parameters as text, gathered from its query and body, before they mean anything. */
#pragma once

#include "api/problem.h"
#include "encode/buffer.h"

enum param {
    PARAM_N,
    PARAM_RULES,
    PARAM_ALLOW,
    PARAM_PEGS,
    PARAM_NAMES,
    PARAM_FROM,
    PARAM_TO,
    PARAM_START,
    PARAM_GOAL,
    PARAM_METHOD,
    /* Every route takes those above. */
    PARAM_OFFSET,
    PARAM_LIMIT,
    PARAM_FORMAT,
    PARAM_STEP,
    PARAM_COUNT,
    PARAM_PASSED_OVER = PARAM_COUNT,
};

#define PARAM_BIT(param) (1U << (param))

/* Set `route` and `extras`, and zero the rest. */
struct params {
    const char *route;
    unsigned extras; /* the PARAM_BITs that this route takes besides the puzzle's */
    struct buffer values[PARAM_COUNT];
    int repeats[PARAM_COUNT];
};

void params_release(struct params *params);

const char *param_name(enum param param);

/* Finds which parameter a name means, which may be PARAM_PASSED_OVER. */
bool params_identify(const struct params *params, struct span name, enum param *param,
                     struct problem *problem);

/* An empty value changes nothing, nor does the same value again. */
bool params_set(struct params *params, enum param param, struct span value,
                struct problem *problem);

static inline struct span params_get(const struct params *params, enum param param) {
    return buffer_span(&params->values[param]);
}

static inline bool params_has(const struct params *params, enum param param) {
    return params->values[param].size > 0;
}
