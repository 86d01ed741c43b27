/* What the members beside "moves", in a body that is an object, do to the parameters. */
#pragma once

#include "api/json/members.h"
#include "api/params/param_texts.h"

/* What a look through an object's keys shows. */
struct body_object {
    struct span text; /* with no data where the body is no such object */
    struct span moves;
    bool is_saved; /* it has the summary that /solve writes */
    bool has_unknown_key;
    bool is_in_fence;
};

/* Fills `object` from its `text`, and gives what follows that. */
bool body_object_survey(struct body_object *object, const struct json *json, struct span *rest);

/*
 * Validates `params`, which so far has the texts of the query. If those give the disks, the puzzle
 * is the grader's, and a member that would change it or the way of reading is refused. If not, the
 * members are parameters too.
 */
bool body_params_validate(struct params *params, const struct body_object *object,
                          const struct json *json);

bool params_add_member(struct params *params, const struct members *member);

/* Validates `variant` with what it takes, and lacks, of the puzzle and reading in `params`. */
bool params_validate_variant(struct params *variant, const struct params *params,
                             struct problem *problem);
