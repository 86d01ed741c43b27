#include "api/verify/body_params.h"

#include "api/json/params.h"
#include "api/params/validator.h"
#include "read/reader.h"

#include <stdio.h>

/* `method` has no effect on a verdict. */
#define GRADERS_PARAMS ((PUZZLE_PARAMS & ~PARAM_BIT(PARAM_METHOD)) | READING_PARAMS)

static bool is_summary_key(struct span key) {
    return text_is_any(key, WORDS("total", "offset", "count", "optimality"));
}

bool body_object_survey(struct body_object *object, const struct json *json, struct span *rest) {
    struct members members = {json, object->text};
    while (members_next(&members)) {
        if (!text_is(members.key, "moves"))
            object->has_unknown_key |=
                !is_summary_key(members.key) && param_named(members.key) == PARAMS_IN_ALL;
        else if (object->moves.data)
            return json_refuse(json, members.value.data, "\"moves\" is there twice");
        else
            object->moves = members.value;
        object->is_saved |= text_is(members.key, "total");
    }
    *rest = text_trim_start(members.rest);
    return !members.is_broken;
}

bool params_add_member(struct params *params, const struct members *member) {
    cJSON *value = members_parse_value(member);
    bool ok = value && json_params_add(params, member->key, value, member->json->problem);
    cJSON_Delete(value);
    return ok;
}

/* A saved solution's names are the ones that its moves use, unless the query says otherwise. */
static bool add_all_members(struct params *params, const struct body_object *object,
                            const struct json *json) {
    bool has_names = param_texts_has(params, PARAM_NAMES);
    for (struct members members = {json, object->text, object->moves}; members_next(&members);) {
        bool is_of_summary =
            is_summary_key(members.key) || (has_names && text_is(members.key, "names"));
        if (members.value.data != object->moves.data && !(object->is_saved && is_of_summary) &&
            !params_add_member(params, &members))
            return false;
    }
    return true;
}

/*
 * Gathers into `own` what the answer says of the puzzle and its reading. What is no value of its
 * parameter, such as "pegs":["A","B","C"], is the answer's own affair.
 */
static bool gather_members(struct params *own, struct params *params,
                           const struct body_object *object, const struct json *json) {
    for (struct members members = {json, object->text, object->moves}; members_next(&members);) {
        enum param param = param_named(members.key);
        bool is_for_report = param == PARAM_REPORT || param == PARAM_TRACE;
        if (is_for_report && !object->is_in_fence && !params_add_member(params, &members))
            return false;
        if ((GRADERS_PARAMS & PARAM_BIT(param)) && !params_add_member(own, &members) &&
            json->problem->code != PROBLEM_INVALID_PARAMETER)
            return false;
    }
    return true;
}

static bool is_same_puzzle(const struct params *a, const struct params *b) {
    size_t disks = (size_t)hanoi_puzzle_disks(a->puzzle);
    size_t pegs = (size_t)a->names.count;
    return disks == (size_t)hanoi_puzzle_disks(b->puzzle) && pegs == (size_t)b->names.count &&
           memcmp(hanoi_puzzle_start(a->puzzle), hanoi_puzzle_start(b->puzzle), disks) == 0 &&
           memcmp(hanoi_puzzle_goal(a->puzzle), hanoi_puzzle_goal(b->puzzle), disks) == 0 &&
           memcmp(hanoi_puzzle_allowed(a->puzzle), hanoi_puzzle_allowed(b->puzzle),
                  pegs * sizeof(uint16_t)) == 0;
}

static bool is_read_alike(const struct params *a, const struct params *b, enum param param) {
    bool has_names = param_texts_has(a, PARAM_NAMES);
    if (param == PARAM_NAMES && param_texts_has(b, PARAM_NAMES))
        return read_labels_are_in_order(&(struct read_options){a->puzzle, &a->names, has_names},
                                        &b->names);
    if (param == PARAM_STRICT)
        return a->is_strict == b->is_strict;
    return !(READING_PARAMS & PARAM_BIT(param)) ||
           text_equals(param_texts_get(a, param), param_texts_get(b, param));
}

bool params_validate_variant(struct params *variant, const struct params *params,
                             struct problem *problem) {
    /* Neither of a pair can be given beside the other. */
    static const unsigned pairs[] = {PARAM_BIT(PARAM_START) | PARAM_BIT(PARAM_FROM),
                                     PARAM_BIT(PARAM_GOAL) | PARAM_BIT(PARAM_TO),
                                     PARAM_BIT(PARAM_ALLOW) | PARAM_BIT(PARAM_RULES)};
    unsigned kept = GRADERS_PARAMS & variant->taken;
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        if (variant->given & pairs[i])
            kept &= ~pairs[i];
    char disks[sizeof "-2147483648"]; /* which only a position that is replaced may have given */
    snprintf(disks, sizeof disks, "%d", hanoi_puzzle_disks(params->puzzle));
    return param_texts_inherit(variant, params, kept, problem) &&
           ((variant->given & DISKS_PARAMS) ||
            param_texts_set(variant, PARAM_N, span_of(disks), problem)) &&
           params_validate(variant, problem);
}

/* Refuses if the puzzle or its reading would differ with this value; or with none, if empty. */
static bool check_changes_nothing(const struct params *params, enum param param, struct span value,
                                  struct problem *problem) {
    unsigned taken = params->taken & ~(value.size == 0 ? PARAM_BIT(param) : 0);
    struct params trial = {params->route, taken};
    bool is_valid = param_texts_set(&trial, param, value, problem) &&
                    params_validate_variant(&trial, params, problem);
    bool is_same = is_valid ? is_same_puzzle(params, &trial) && is_read_alike(params, &trial, param)
                            : problem->code == PROBLEM_INVALID_PARAMETER;
    params_release(&trial);
    if (is_same || (!is_valid && problem->code == PROBLEM_NO_MEMORY_FREE))
        return is_same;
    return refuse(problem, PROBLEM_CONFLICTING_PARAMETERS, param_name(param),
                  "the answer's \"%s\" would change the puzzle or how it is read. If that is "
                  "meant, give the same value as `%s`, outside the answer",
                  param_name(param), param_name(param));
}

static bool check_members(struct params *params, const struct params *own, bool is_saved,
                          struct problem *problem) {
    bool takes_names = is_saved && !param_texts_has(params, PARAM_NAMES);
    if (takes_names && !param_texts_inherit(params, own, PARAM_BIT(PARAM_NAMES), problem))
        return false;
    if (!params_validate(params, problem) ||
        (takes_names && !check_changes_nothing(params, PARAM_NAMES, span_of(""), problem)))
        return false;
    for (enum param param = PARAM_N; param < PARAMS_IN_ALL; param++)
        if (param_texts_has(own, param) && !(is_saved && param == PARAM_NAMES) &&
            !check_changes_nothing(params, param, param_texts_get(own, param), problem))
            return false;
    return true;
}

bool body_params_validate(struct params *params, const struct body_object *object,
                          const struct json *json) {
    if (!object->moves.data)
        return params_validate(params, json->problem);
    if (!(params->given & DISKS_PARAMS)) {
        /* In a fence, a model's own members make it a mere reply. */
        bool is_request = !object->is_in_fence || !object->has_unknown_key;
        return (!is_request || add_all_members(params, object, json)) &&
               params_validate(params, json->problem);
    }
    struct params own = {params->route, GRADERS_PARAMS};
    bool ok = gather_members(&own, params, object, json) &&
              check_members(params, &own, object->is_saved, json->problem);
    params_release(&own);
    return ok;
}
