#include "api/params/param_texts.h"

#include "api/params/position_text.h"
#include "base/least.h"

/* Repeats are bounded because each is compared with the first value, which may be long. */
enum { MOST_REPEATS = 16, MOST_SLIPS = 2 };

static bool is_taken(const struct params *params, enum param param) {
    return (params->taken & PARAM_BIT(param)) != 0;
}

/* Whether at most `slips` turn a into b. A slip adds, drops or changes a letter, or swaps two. */
static bool is_near(struct span a, struct span b, size_t slips) {
    if (a.size == 0 || b.size == 0)
        return a.size + b.size <= slips;
    if (lower(a.data[0]) == b.data[0])
        return is_near(span_after(a, 1), span_after(b, 1), slips);
    bool is_swap =
        a.size > 1 && b.size > 1 && lower(a.data[1]) == b.data[0] && lower(a.data[0]) == b.data[1];
    return slips > 0 &&
           (is_near(span_after(a, 1), b, slips - 1) || is_near(a, span_after(b, 1), slips - 1) ||
            is_near(span_after(a, 1), span_after(b, 1), slips - 1) ||
            (is_swap && is_near(span_after(a, 2), span_after(b, 2), slips - 1)));
}

static bool may_mean(struct span name, enum param param, size_t slips) {
    struct span others = span_of(param_table[param].miscalled);
    for (struct span other; others.size > 0 && text_next_field(&others, ',', &other);)
        if (is_near(name, other, slips))
            return true;
    return is_near(name, span_of(param_name(param)), slips);
}

/*
 * Points to the parameter that was probably meant, allowing a slip for every four letters. `known`
 * is the parameter of another route that has just this name, if there is one. Such a name is no
 * misspelling, so unless a row lists it as `miscalled`, the advice names that route.
 */
static bool add_advice(const struct params *params, struct span name, enum param known,
                       struct problem *problem) {
    size_t most_slips = known < PARAMS_IN_ALL ? 0 : least((name.size + 1) / 4, MOST_SLIPS);
    for (size_t slips = 0; slips <= most_slips; slips++)
        for (enum param param = PARAM_N; param < PARAMS_IN_ALL; param++)
            if (is_taken(params, param) && may_mean(name, param, slips))
                return problem_add(problem, "; the nearest is \"`%s`\"", param_name(param));
    for (const struct route *route = routes; route < unknown_route; route++)
        if (route->params & PARAM_BIT(known))
            return problem_add(problem, ", but `%s` has", route->path);
    return false;
}

bool param_texts_identify(const struct params *params, struct span name, bool is_flag,
                          enum param *found, struct problem *problem) {
    name = text_trim(name);
    *found = param_named(name);
    /* Cache busters and campaign tags are harmless too. */
    struct span rest = name;
    bool is_harmless = *found < PARAMS_IN_ALL ? param_table[*found].is_harmless
                                              : text_take(&rest, "_") || text_take(&rest, "utm_");
    if (is_taken(params, *found) || is_harmless)
        return true;
    struct excerpt shown = excerpt_of(name);
    refuse(problem, PROBLEM_UNKNOWN_PARAMETER, shown.text,
           is_flag ? "`%s` has no flag \"`%s`\"" : "`%s` has no parameter \"%s\"",
           params->route->path, shown.text);
    add_advice(params, name, *found, problem);
    for (enum param param = PARAM_N; param < PARAMS_IN_ALL; param++)
        if (is_taken(params, param))
            problem_add(problem, "%s`%s`", param == PARAM_N ? ". It takes " : ", ",
                        param_name(param));
    return false;
}

bool param_texts_obeys(const struct params *params, enum param param, struct span value) {
    return is_taken(params, param) || (param == PARAM_FORMAT && params->route->only_format &&
                                       text_is(text_trim(value), params->route->only_format));
}

/* Field by field, and as forgiving of case, spaces and leading zeros as the validator is. */
static bool is_same_value(struct span a, struct span b) {
    struct span field_a;
    struct span field_b;
    while (text_next_field(&a, ',', &field_a)) {
        if (!text_next_field(&b, ',', &field_b))
            return false;
        bool are_numbers = text_is_number(field_a) && text_is_number(field_b);
        if (!text_equals(are_numbers ? text_without_leading_zeros(field_a) : field_a,
                         are_numbers ? text_without_leading_zeros(field_b) : field_b))
            return false;
    }
    return !text_next_field(&b, ',', &field_b);
}

static bool is_same_position(struct span a, struct span b) {
    struct given_position first;
    struct given_position second;
    struct problem unused;
    return position_text_read(&first, a, "", &unused) &&
           position_text_read(&second, b, "", &unused) && first.pegs == second.pegs &&
           first.disks == second.disks &&
           memcmp(first.peg_of, second.peg_of, sizeof first.peg_of) == 0;
}

static bool check_repeat(struct params *params, enum param param, struct span value,
                         struct problem *problem) {
    struct span first = param_texts_get(params, param);
    if (++params->repeats[param] > MOST_REPEATS)
        return refuse(problem, PROBLEM_INVALID_PARAMETER, param_name(param),
                      "`%s` is repeated more than %d times; give it once", param_name(param),
                      MOST_REPEATS);
    return is_same_value(first, value) ||
           (param_table[param].type == TYPE_POSITION && is_same_position(first, value)) ||
           refuse(problem, PROBLEM_CONFLICTING_PARAMETERS, param_name(param),
                  "`%s` is given twice, as \"%s\" and as \"%s\"; give it once", param_name(param),
                  excerpt_of(first).text, excerpt_of(value).text);
}

/*
 * Turns "３" into "3", and so on, but not in a name. In a list, a "，" becomes a comma unless there
 * are ASCII commas too: then it must be a part of some name.
 */
static void fold(struct buffer *text, enum param_type type) {
    if (type == TYPE_TEXT || (type == TYPE_LIST && memchr(text->data, ',', text->size)))
        return;
    text->size = text_fold(buffer_span(text), type == TYPE_LIST, text->data).size;
    text->data[text->size] = '\0';
}

bool param_texts_set(struct params *params, enum param param, struct span value,
                     struct problem *problem) {
    value = text_trim(value);
    if (!param_texts_obeys(params, param, value) || value.size == 0)
        return true;
    if (param_texts_has(params, param))
        return check_repeat(params, param, value, problem);
    struct buffer *text = &params->texts[param];
    text->share = params->share;
    buffer_add(text, value);
    if (text->failed)
        return refuse_for_memory(problem);
    fold(text, param_table[param].type);
    params->given |= PARAM_BIT(param);
    return true;
}

bool param_texts_inherit(struct params *params, const struct params *other, unsigned wanted,
                         struct problem *problem) {
    for (enum param param = PARAM_N; param < PARAMS_IN_ALL; param++)
        if ((wanted & PARAM_BIT(param)) && !param_texts_has(params, param) &&
            !param_texts_set(params, param, param_texts_get(other, param), problem))
            return false;
    return true;
}
