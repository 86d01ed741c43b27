#include "api/params/rules_text.h"

#include "api/params/pegs.h"
#include "base/least.h"

static const struct word words[] = {{"classic", HANOI_CLASSIC},
                                    {"adjacent", HANOI_ADJACENT},
                                    {"linear", HANOI_ADJACENT},
                                    {"restricted", HANOI_ADJACENT},
                                    {"cyclic", HANOI_CYCLIC},
                                    {"star", HANOI_STAR},
                                    {0}};

const char *rules_text_name(const hanoi_puzzle *puzzle, int pegs) {
    const char *name = NULL;
    hanoi_puzzle *named = hanoi_puzzle_new(0, pegs, NULL);
    for (const struct word *word = words; named && !name && word->text; word++)
        if (hanoi_puzzle_set_rules(named, (hanoi_rules)word->value, NULL) &&
            memcmp(hanoi_puzzle_allowed(named), hanoi_puzzle_allowed(puzzle),
                   (size_t)pegs * sizeof(uint16_t)) == 0)
            name = word->text;
    hanoi_puzzle_free(named);
    return name;
}

/*
 * Takes a peg off a chain, with the arrow after it; after the last, the chain has no data. A name
 * may hold "-" or "→" itself, so the arrow is whichever kind leaves a peg before it.
 */
static int take_peg(struct span *chain, const struct names *names) {
    enum { FARTHEST_ARROW = 1024 }; /* which keeps the time for a long chain linear */
    static const char *const arrows[] = {">", "->", "＞", "－＞", "→"};
    struct span whole = *chain;
    *chain = (struct span){0};
    for (size_t i = 0; i < sizeof arrows / sizeof *arrows; i++) {
        size_t size = strlen(arrows[i]);
        const char *arrow = memmem(whole.data, least(whole.size, FARTHEST_ARROW), arrows[i], size);
        int peg = pegs_find(names, arrow ? span_between(whole.data, arrow) : whole);
        if (arrow || peg != NO_PEG)
            *chain = arrow ? span_between(arrow + size, span_end(whole)) : (struct span){0};
        if (peg != NO_PEG)
            return peg;
    }
    return NO_PEG;
}

/* One move, as in "A>B", or several that follow on, as in "A>B>C". */
static bool read_chain(uint16_t *targets, struct span chain, const struct names *names,
                       struct problem *problem) {
    struct span rest = chain;
    int from = take_peg(&rest, names);
    if (!rest.data)
        return refuse(problem, PROBLEM_INVALID_PARAMETER, "allow",
                      "`allow` must be moves such as %s>%s with commas between, not \"%s\"",
                      names->name[0], names->name[1], excerpt_of(chain).text);
    for (int to; rest.data; from = to) {
        to = take_peg(&rest, names);
        if (from == NO_PEG || to == NO_PEG)
            return refuse(problem, PROBLEM_INVALID_PARAMETER, "allow",
                          "in `allow`, \"%s\" names an unknown peg. A peg is %s; `pegs` or `names` "
                          "gives others",
                          excerpt_of(chain).text, pegs_describe(names).text);
        if (from == to)
            return refuse(problem, PROBLEM_INVALID_PARAMETER, "allow",
                          "in `allow`, \"%s\" is no move: it needs two different pegs",
                          excerpt_of(chain).text);
        targets[from] |= (uint16_t)(1U << to);
    }
    return true;
}

static bool read_arrows(struct params *params, struct problem *problem) {
    const struct names *names = &params->names;
    struct span text = param_texts_get(params, PARAM_ALLOW);
    uint16_t targets[HANOI_MAX_PEGS] = {0};
    for (struct span chain; text_next_field(&text, ',', &chain);)
        if (chain.size > 0 && !read_chain(targets, chain, names, problem))
            return false;
    int from;
    int to;
    if (!hanoi_find_unreachable(names->count, targets, &from, &to))
        return hanoi_puzzle_set_allowed(params->puzzle, targets, NULL);
    return refuse(
        problem, PROBLEM_INVALID_PARAMETER, "allow",
        "in `allow`, every peg must be reachable from every other, but no moves lead from "
        "%s to %s",
        names->name[from], names->name[to]);
}

bool rules_text_read(struct params *params, struct problem *problem) {
    if (param_texts_has(params, PARAM_ALLOW))
        return read_arrows(params, problem);
    struct span text = param_texts_get(params, PARAM_RULES);
    const struct word *word = text.size > 0 ? word_find(words, text) : &words[0];
    return word ? hanoi_puzzle_set_rules(params->puzzle, (hanoi_rules)word->value, NULL)
                : refuse_value(problem, "rules", "classic, adjacent, cyclic or star", text);
}
