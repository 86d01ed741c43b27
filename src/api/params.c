#include "api/params.h"

#include "api/position_text.h"

enum {
    LONGEST_NAME = 6,
    MOST_COMPARED_BYTES = 32,
    MOST_REPEATS = 16, /* each is compared with the first, which may be long */
};

static const char *const names[PARAM_COUNT] = {
    "n",     "rules", "allow",  "pegs",   "names", "from",   "to",
    "start", "goal",  "method", "offset", "limit", "format", "step",
};

/* Wrong names that are near in meaning, though not in spelling. */
static const struct {
    const char *name;
    enum param meant;
} near_misses[] = {
    {"offset", PARAM_STEP}, {"step", PARAM_OFFSET}, {"skip", PARAM_OFFSET},
    {"disks", PARAM_N},     {"discs", PARAM_N},     {"position", PARAM_START},
    {"source", PARAM_FROM}, {"target", PARAM_TO},   {"algorithm", PARAM_METHOD},
};

void params_release(struct params *params) {
    for (int param = 0; param < PARAM_COUNT; param++)
        buffer_release(&params->values[param]);
}

const char *param_name(enum param param) {
    return names[param];
}

static bool is_taken(const struct params *params, enum param param) {
    return param <= PARAM_METHOD || (params->extras & PARAM_BIT(param));
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

static size_t edit_distance(struct span text, const char *name) {
    size_t size = strlen(name);
    size_t row[LONGEST_NAME + 1];
    for (size_t j = 0; j <= LONGEST_NAME; j++)
        row[j] = j;
    for (size_t i = 0; i < least(text.size, MOST_COMPARED_BYTES); i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 1; j <= size; j++) {
            size_t replaced = diagonal + (lower(text.data[i]) != name[j - 1]);
            diagonal = row[j];
            row[j] = least(replaced, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[size];
}

static enum param nearest(const struct params *params, struct span name) {
    for (size_t i = 0; i < sizeof near_misses / sizeof *near_misses; i++)
        if (text_is(name, near_misses[i].name) && is_taken(params, near_misses[i].meant))
            return near_misses[i].meant;
    enum param best = PARAM_N;
    for (enum param param = PARAM_N; param < PARAM_COUNT; param++)
        if (is_taken(params, param) &&
            edit_distance(name, names[param]) < edit_distance(name, names[best]))
            best = param;
    return best;
}

static bool refuse_unknown(const struct params *params, struct span name, struct problem *problem) {
    struct buffer taken = {0};
    for (enum param param = PARAM_N; param < PARAM_COUNT; param++)
        if (is_taken(params, param))
            buffer_printf(&taken, "%s%s", param == PARAM_N ? "" : ", ", names[param]);
    struct excerpt shown = excerpt_of(name);
    refuse(problem, PROBLEM_UNKNOWN_PARAMETER, shown.text,
           "%s has no parameter \"%s\"; the nearest is \"%s\". It takes %s", params->route,
           shown.text, names[nearest(params, name)], buffer_span(&taken).data);
    buffer_release(&taken);
    return false;
}

bool params_identify(const struct params *params, struct span name, enum param *param,
                     struct problem *problem) {
    name = text_trim(name);
    for (*param = PARAM_N; *param < PARAM_COUNT; ++*param)
        if (text_is(name, names[*param]) && is_taken(params, *param))
            return true;

    /* Cache busters, campaign tags, and what is left over from a /solve address. */
    *param = PARAM_PASSED_OVER;
    struct span rest = name;
    return text_is(name, names[PARAM_FORMAT]) || text_is(name, names[PARAM_LIMIT]) ||
           text_take(&rest, "_") || text_take(&rest, "utm_") ||
           refuse_unknown(params, name, problem);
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
    struct written_position first;
    struct written_position second;
    struct problem unused;
    return position_text_read(&first, a, "", &unused) &&
           position_text_read(&second, b, "", &unused) && first.pegs == second.pegs &&
           position_equal(&first.position, &second.position);
}

static bool check_repeat(struct params *params, enum param param, struct span value,
                         struct problem *problem) {
    struct span first = params_get(params, param);
    if (++params->repeats[param] > MOST_REPEATS)
        return refuse(problem, PROBLEM_INVALID_PARAMETER, names[param],
                      "%s is repeated more than %d times; give it once", names[param],
                      MOST_REPEATS);
    return is_same_value(first, value) ||
           ((param == PARAM_START || param == PARAM_GOAL) && is_same_position(first, value)) ||
           refuse(problem, PROBLEM_CONFLICTING_PARAMETERS, names[param],
                  "%s is given twice, as \"%s\" and as \"%s\"; give it once", names[param],
                  excerpt_of(first).text, excerpt_of(value).text);
}

bool params_set(struct params *params, enum param param, struct span value,
                struct problem *problem) {
    value = text_trim(value);
    if (param == PARAM_PASSED_OVER || value.size == 0)
        return true;
    if (params_has(params, param))
        return check_repeat(params, param, value, problem);
    buffer_add(&params->values[param], value);
    return !params->values[param].failed || refuse_for_memory(problem);
}
