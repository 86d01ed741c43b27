#include "api/rules_text.h"

#include "api/pegs.h"
#include "hanoi/board.h"

static const struct {
    const char *word;
    hanoi_rules rules;
} words[] = {
    {"classic", HANOI_CLASSIC},     {"adjacent", HANOI_ADJACENT}, {"linear", HANOI_ADJACENT},
    {"restricted", HANOI_ADJACENT}, {"cyclic", HANOI_CYCLIC},     {"star", HANOI_STAR},
};

static bool read_word(struct rules *rules, struct span text, int pegs, struct problem *problem) {
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (text.size == 0 || text_is(text, words[i].word)) {
            *rules = rules_named(words[i].rules, pegs);
            return true;
        }
    }
    return refuse(problem, PROBLEM_INVALID_PARAMETER, "rules",
                  "rules must be classic, adjacent, cyclic or star, not \"%s\"",
                  excerpt_of(text).text);
}

static bool read_arrow(struct rules *rules, struct span arrow, const struct names *names,
                       struct problem *problem) {
    const char *mark = memchr(arrow.data, '>', arrow.size);
    if (!mark)
        return refuse(problem, PROBLEM_INVALID_PARAMETER, "allow",
                      "allow must be moves such as %s>%s with commas between, not \"%s\"",
                      names->name[0], names->name[1], excerpt_of(arrow).text);
    int from = pegs_find(names, span_between(arrow.data, mark));
    int to = pegs_find(names, span_between(mark + 1, span_end(arrow)));
    if (from == NO_PEG && mark > arrow.data && mark[-1] == '-')
        from = pegs_find(names, span_between(arrow.data, mark - 1));
    if (from == NO_PEG || to == NO_PEG)
        return refuse(problem, PROBLEM_INVALID_PARAMETER, "allow",
                      "in allow, \"%s\" names an unknown peg. A peg is %s; pegs or names gives "
                      "others",
                      excerpt_of(arrow).text, pegs_describe(names).text);
    if (from == to)
        return refuse(problem, PROBLEM_INVALID_PARAMETER, "allow",
                      "in allow, \"%s\" is no move: it needs two different pegs",
                      excerpt_of(arrow).text);
    rules_add(rules, from, to);
    return true;
}

static bool read_arrows(struct rules *rules, struct span text, const struct names *names,
                        struct problem *problem) {
    *rules = (struct rules){.pegs = names->count};
    for (struct span arrow; text_next_field(&text, ',', &arrow);)
        if (!read_arrow(rules, arrow, names, problem))
            return false;
    int from;
    int to;
    return rules_connect(rules, &from, &to) ||
           refuse(problem, PROBLEM_INVALID_PARAMETER, "allow",
                  "in allow, every peg must be reachable from every other, but no moves lead from "
                  "%s to %s",
                  names->name[from], names->name[to]);
}

bool rules_text_read(struct rules *rules, const struct params *params, const struct names *names,
                     struct problem *problem) {
    if (params_has(params, PARAM_ALLOW))
        return read_arrows(rules, params_get(params, PARAM_ALLOW), names, problem);
    return read_word(rules, params_get(params, PARAM_RULES), names->count, problem);
}
