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

struct reader {
    const struct param_texts *texts;
    struct problem *problem;
    struct size disks;
    struct size pegs;
    bool draws_goals;
};

static bool agree(struct reader *reader, struct size *size, enum param param, int value) {
    if (size->shown_by && size->value != value)
        return refuse(reader->problem, PROBLEM_CONFLICTING_PARAMETERS, param_name(param),
                      "`%s` gives %d %s, but `%s` gives %d; they must agree", size->shown_by,
                      size->value, size->unit, param_name(param), value);
    size->shown_by = param_name(param);
    size->value = value;
    return true;
}

static bool exclude(const struct reader *reader, enum param param, enum param replaced) {
    return !param_texts_has(reader->texts, param) || !param_texts_has(reader->texts, replaced) ||
           refuse(reader->problem, PROBLEM_CONFLICTING_PARAMETERS, param_name(param),
                  "`%s` stands in place of `%s`; give only one of them", param_name(param),
                  param_name(replaced));
}

static bool read_size(struct reader *reader, struct size *size, enum param param) {
    struct span text = param_texts_get(reader->texts, param);
    int value;
    return text.size == 0 || (read_number(&value, &param_table[param], text, reader->problem) &&
                              agree(reader, size, param, value));
}

static bool read_names(struct reader *reader, struct names *names) {
    return !param_texts_has(reader->texts, PARAM_NAMES) ||
           (pegs_read_names(names, param_texts_get(reader->texts, PARAM_NAMES), reader->problem) &&
            agree(reader, &reader->pegs, PARAM_NAMES, names->count));
}

static bool has_position(const struct reader *reader, enum param param) {
    return param_texts_has(reader->texts, param) && !(param == PARAM_GOAL && reader->draws_goals);
}

static bool read_position(struct reader *reader, enum param param,
                          struct written_position *written) {
    const struct param_texts *texts = reader->texts;
    if (!has_position(reader, param))
        return true;
    if (!position_text_read(written, param_texts_get(texts, param), param_name(param),
                            reader->problem))
        return false;
    bool is_confirmed = param_texts_has(texts, PARAM_PEGS) || param_texts_has(texts, PARAM_NAMES);
    if (written->has_slashes && written->pegs > HANOI_MIN_PEGS && !is_confirmed)
        return refuse(
            reader->problem, PROBLEM_INVALID_PARAMETER, param_name(param),
            "`%s` has %d slashes, which makes %d pegs; add `pegs=%d` if that is meant, or "
            "write two slashes for three pegs",
            param_name(param), written->pegs - 1, written->pegs, written->pegs);
    return agree(reader, &reader->pegs, param, written->pegs) &&
           agree(reader, &reader->disks, param, written->disks);
}

static bool read_tower(const struct reader *reader, enum param param, int usual_peg,
                       const struct names *names, struct written_position *written) {
    struct span text = param_texts_get(reader->texts, param);
    int peg = text.size > 0 ? pegs_find(names, text) : usual_peg;
    if (peg == NO_PEG)
        return refuse(reader->problem, PROBLEM_INVALID_PARAMETER, param_name(param),
                      "`%s` must be a peg (%s), not \"%s\"", param_name(param),
                      pegs_describe(names).text, excerpt_of(text).text);
    memset(written->peg_of, peg, (size_t)reader->disks.value);
    return true;
}

static bool read_puzzle(struct params *params, struct problem *problem) {
    const struct param_texts *texts = &params->texts;
    struct names *names = &params->names;
    struct written_position start;
    struct written_position goal;
    struct reader reader = {texts, problem, {"disks", NULL, 0}, {"pegs", NULL, HANOI_MIN_PEGS}};
    reader.draws_goals = params->draws_goals =
        (texts->taken & PARAM_BIT(PARAM_SEED)) &&
        text_is(param_texts_get(texts, PARAM_GOAL), "random");
    bool ok =
        exclude(&reader, PARAM_START, PARAM_FROM) && exclude(&reader, PARAM_GOAL, PARAM_TO) &&
        exclude(&reader, PARAM_ALLOW, PARAM_RULES) && read_size(&reader, &reader.disks, PARAM_N) &&
        read_size(&reader, &reader.pegs, PARAM_PEGS) && read_names(&reader, names) &&
        read_position(&reader, PARAM_START, &start) && read_position(&reader, PARAM_GOAL, &goal);
    if (!ok)
        return false;
    if (!reader.disks.shown_by)
        return refuse(problem, PROBLEM_MISSING_PARAMETER, "n",
                      "`n` is needed: the number of disks, from 0 to %d, as in `%s?n=3`",
                      HANOI_MAX_DISKS, texts->route->path);
    if (!param_texts_has(texts, PARAM_NAMES))
        pegs_name_by_default(names, reader.pegs.value);

    params->puzzle = hanoi_puzzle_new(reader.disks.value, reader.pegs.value, NULL);
    return (params->puzzle || refuse_for_memory(problem)) &&
           rules_text_read(params->puzzle, texts, names, problem) &&
           (has_position(&reader, PARAM_START) ||
            read_tower(&reader, PARAM_FROM, 0, names, &start)) &&
           (has_position(&reader, PARAM_GOAL) ||
            read_tower(&reader, PARAM_TO, names->count - 1, names, &goal)) &&
           hanoi_puzzle_set_positions(params->puzzle, start.peg_of, goal.peg_of, NULL);
}

bool params_validate(struct params *params, struct problem *problem) {
    return read_puzzle(params, problem) && params_validate_options(params, problem);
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
    if (info->kind == KIND_NUMBER)
        return read_number(field, info, text, problem);
    if (info->kind == KIND_TEXT || info->kind == KIND_LIST) {
        *(const char **)field = text.data;
        return strlen(text.data) == text.size ||
               refuse_value(problem, info->name, "text with no NUL", text);
    }
    if (info->kind == KIND_COUNT)
        ok = params_read_count(field, text);
    else if (info->kind == KIND_SEED)
        ok = read_seed(field, text);
    else if (info->kind == KIND_RANGE)
        ok = read_range(field, params->most_distance, text);
    else if (info->kind == KIND_FORMAT)
        ok = read_format(field, text);
    else if (word && info->kind == KIND_SWITCH)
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
        struct span text = param_texts_get(&params->texts, param);
        params->given |= text.size > 0 ? PARAM_BIT(param) : 0;
        if (text.size > 0 && param_table[param].field > 0 &&
            !read_option(params, &param_table[param], text, problem))
            return false;
    }
    return true;
}
