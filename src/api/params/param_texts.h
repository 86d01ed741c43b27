/* Gathers a request's parameters, and refuses unknown names and values that contradict. */
#pragma once

#include "api/params/params.h"
#include "api/route_table.h"

/* Finds which parameter a name means. One that is neither taken nor harmless is refused. */
bool param_texts_identify(const struct params *params, struct span name, bool is_flag,
                          enum param *found, struct problem *problem);

/* Whether the route obeys the parameter with this value, or passes over it. */
bool param_texts_obeys(const struct params *params, enum param param, struct span value);

/* A value that is empty or passed over changes nothing, nor does the same value again. */
bool param_texts_set(struct params *params, enum param param, struct span value,
                     struct problem *problem);

/* Gives `params` the other's text for each of `wanted`, PARAM_BITs, that it has none for. */
bool param_texts_inherit(struct params *params, const struct params *other, unsigned wanted,
                         struct problem *problem);

static inline struct span param_texts_get(const struct params *params, enum param param) {
    return buffer_span(&params->texts[param]);
}

static inline bool param_texts_has(const struct params *params, enum param param) {
    return (params->given & PARAM_BIT(param)) != 0;
}
