#include "api/params/validator.h"

#include "api/params/pegs.h"
#include "api/params/position_text.h"
#include "api/params/rules_text.h"

#include <errno.h>
#include <stdlib.h>

static bool read_number(int *number, const struct param_info *info, struct span text,
                        struct problem *problem) {
    return (text_to_number(text, number) && *number >= info->least && *number <= info->most) ||
           refuse(problem, PROBLEM_INVALID_PARAMETER, info->name,
                  "`%s` must be a whole number from %d to %d, not \"%s\"", info->name, info->least,
                  info->most, excerpt_of(text).text);
}

/* A number of disks or pegs, which several parameters can show, and on which all must agree. */
struct size {
    const char *unit;
    const char *shown_by; /* NULL until one does */
    int value;
};

struct puzzle_parser {
    struct params *params;
    struct problem *problem;
    struct size disks;
    struct size pegs;
};

static bool agree(struct puzzle_parser *parser, struct size *size, enum param param, int value) {
    if (size->shown_by && size->value != value)
        return refuse(parser->problem, PROBLEM_CONFLICTING_PARAMETERS, param_name(param),
                      "`%s` gives %d %s, but `%s` gives %d; they must agree", size->shown_by,
                      size->value, size->unit, param_name(param), value);
    size->shown_by = param_name(param);
    size->value = value;
    return true;
}

static bool exclude(const struct puzzle_parser *parser, enum param param, enum param replaced) {
    return !param_texts_has(parser->params, param) || !param_texts_has(parser->params, replaced) ||
           refuse(parser->problem, PROBLEM_CONFLICTING_PARAMETERS, param_name(param),
                  "`%s` stands in place of `%s`; give only one of them", param_name(param),
                  param_name(replaced));
}

static bool read_size(struct puzzle_parser *parser, struct size *size, enum param param) {
    struct span text = param_texts_get(parser->params, param);
    int value;
    return text.size == 0 || (read_number(&value, &param_table[param], text, parser->problem) &&
                              agree(parser, size, param, value));
}

static bool read_names(struct puzzle_parser *parser, struct names *names) {
    return !param_texts_has(parser->params, PARAM_NAMES) ||
           (pegs_read_names(names, param_texts_get(parser->params, PARAM_NAMES), parser->problem) &&
            agree(parser, &parser->pegs, PARAM_NAMES, names->count));
}

static bool read_position(struct puzzle_parser *parser, enum param param,
                          struct given_position *given) {
    const struct params *params = parser->params;
    if (!param_texts_has(params, param) || (param == PARAM_GOAL && params->draws_goals))
        return true;
    if (!position_text_read(given, param_texts_get(params, param), param_name(param),
                            parser->problem))
        return false;
    bool is_confirmed = param_texts_has(params, PARAM_PEGS) || param_texts_has(params, PARAM_NAMES);
    if (given->has_slashes && given->pegs > HANOI_MIN_PEGS && !is_confirmed)
        return refuse(
            parser->problem, PROBLEM_INVALID_PARAMETER, param_name(param),
            "`%s` has %d slashes, which makes %d pegs; add `pegs=%d` if that is meant, or "
            "write two slashes for three pegs",
            param_name(param), given->pegs - 1, given->pegs, given->pegs);
    return agree(parser, &parser->pegs, param, given->pegs) &&
           agree(parser, &parser->disks, param, given->disks);
}

/* Makes a tower, unless a position has been read. */
static bool read_tower(const struct puzzle_parser *parser, enum param param, int usual_peg,
                       struct given_position *given) {
    if (given->pegs > 0)
        return true;
    const struct names *names = &parser->params->names;
    struct span text = param_texts_get(parser->params, param);
    int peg = text.size > 0 ? pegs_find(names, text) : usual_peg;
    if (peg == NO_PEG)
        return refuse(parser->problem, PROBLEM_INVALID_PARAMETER, param_name(param),
                      "`%s` must be a peg (%s), not \"%s\"", param_name(param),
                      pegs_describe(names).text, excerpt_of(text).text);
    memset(given->peg_of, peg, (size_t)parser->disks.value);
    return true;
}

bool params_validate(struct params *params, struct problem *problem) {
    struct names *names = &params->names;
    struct given_position start = {0};
    struct given_position goal = {0};
    struct puzzle_parser parser = {
        params, problem, {"disks", NULL, 0}, {"pegs", NULL, HANOI_MIN_PEGS}};
    params->draws_goals = (params->taken & PARAM_BIT(PARAM_SEED)) &&
                          text_is(param_texts_get(params, PARAM_GOAL), "random");
    bool ok =
        exclude(&parser, PARAM_START, PARAM_FROM) && exclude(&parser, PARAM_GOAL, PARAM_TO) &&
        exclude(&parser, PARAM_ALLOW, PARAM_RULES) && read_size(&parser, &parser.disks, PARAM_N) &&
        read_size(&parser, &parser.pegs, PARAM_PEGS) && read_names(&parser, names) &&
        read_position(&parser, PARAM_START, &start) && read_position(&parser, PARAM_GOAL, &goal);
    if (!ok)
        return false;
    if (!parser.disks.shown_by)
        return refuse(problem, PROBLEM_MISSING_PARAMETER, "n",
                      "`n` is needed: the number of disks, from 0 to %d, as in `%s?n=3`",
                      HANOI_MAX_DISKS, params->route->path);
    if (!param_texts_has(params, PARAM_NAMES))
        pegs_name_by_default(names, parser.pegs.value);

    params->puzzle = hanoi_puzzle_new(parser.disks.value, parser.pegs.value, NULL);
    return (params->puzzle || refuse_for_memory(problem)) && rules_text_read(params, problem) &&
           read_tower(&parser, PARAM_FROM, 0, &start) &&
           read_tower(&parser, PARAM_TO, names->count - 1, &goal) &&
           hanoi_puzzle_set_positions(params->puzzle, start.peg_of, goal.peg_of, NULL) &&
           params_validate_options(params, problem);
}

static bool read_seed(uint64_t *seed, struct span text) {
    errno = 0;
    *seed = strtoull(text.data, NULL, 10);
    return text_is_number(text) && errno == 0;
}

static bool read_range(mpz_t least, mpz_t most, struct span text) {
    struct span first;
    text_next_field(&text, '-', &first);
    return params_read_count(least, first) &&
           params_read_count(most, text.data ? text_trim(text) : first) &&
           mpz_cmp(least, most) <= 0;
}

static bool read_format(const struct format **format, struct span text) {
    *format = text_is(text, svg_format.name) ? &svg_format : NULL;
    for (size_t i = 0; i < FORMAT_COUNT; i++)
        if (text_is(text, formats[i].name))
            *format = &formats[i];
    return *format != NULL;
}

/* Fills the field of `params` that the parameter's row names. `text` is followed by a NUL. */
static bool read_option(struct params *params, const struct param_info *info, struct span text,
                        struct problem *problem) {
    void *field = (char *)params + info->field;
    const struct word *word = info->words ? word_find(info->words, text) : NULL;
    bool ok = word != NULL;
    if (info->type == TYPE_NUMBER)
        return read_number(field, info, text, problem);
    if (info->type == TYPE_TEXT || info->type == TYPE_LIST) {
        *(const char **)field = text.data;
        return strlen(text.data) == text.size ||
               refuse_value(problem, info->name, "text with no NUL", text);
    }
    if (info->type == TYPE_COUNT)
        ok = params_read_count(field, text);
    else if (info->type == TYPE_SEED)
        ok = read_seed(field, text);
    else if (info->type == TYPE_RANGE)
        ok = read_range(field, params->most_distance, text);
    else if (info->type == TYPE_FORMAT)
        ok = read_format(field, text);
    else if (word && info->type == TYPE_SWITCH)
        *(bool *)field = word->value;
    else if (word)
        *(int *)field = word->value;
    return ok || refuse_value(problem, info->name, info->wanted, text);
}

bool params_validate_options(struct params *params, struct problem *problem) {
    params->count = 1;
    params->is_strict = true;
    params->has_counts = true;
    mpz_inits(params->offset, params->limit, params->step, params->least_distance,
              params->most_distance, params->last_event, NULL);
    for (enum param param = PARAM_N; param < PARAMS_IN_ALL; param++) {
        struct span text = param_texts_get(params, param);
        if (text.size > 0 && param_table[param].field > 0 &&
            !read_option(params, &param_table[param], text, problem))
            return false;
    }
    return true;
}
