/* The ways to write a move, and the clauses of a sentence that fit them. */
#include "read/clause.h"

#include <pthread.h>
#include <stdlib.h>

/* Each takes all that it fits in a sentence, before the next is tried on what is left. */
static const struct form_rule forms[] = {
    /* from A to C */
    {"from gap|comma* from=label|disk gap|comma|disk|number* to gap|comma|from* to=label|disk",
     CERTAIN},
    /* to C from A */
    {"to gap* to=label gap|comma|disk* from gap* from=label", CERTAIN},
    /* A -1-> C; A(1) -> C */
    {"from=label arrow|dash open? disk=number|disk close? arrow to=label", CERTAIN,
     PEGS_OF_A_FAMILY},
    {"from=label open disk=number close arrow to=label", CERTAIN, PEGS_OF_A_FAMILY},
    /* A to C */
    {"from=label gap* to gap* to=label", CERTAIN, PEGS_OF_A_FAMILY},
    /* C <- A */
    {"to=label back-arrow from=label", CERTAIN, PEGS_OF_A_FAMILY},
    /* (move d1 d2 peg3) */
    {"open verb disk=disk from=label|disk to=label|disk close", CERTAIN, AS_PLANNERS_WRITE},
    /* from red to blue */
    {"from peg-noun? from=unknown|label gap? to peg-noun? to=unknown|label", ONLY_IF_REPEATED},
    /* disk 1 to C */
    {"disk=disk gap|comma* to gap* to=label|disk", LIKELY},
    {"disk=number gap* to gap* to=peg", LIKELY},
    /* red -> blue */
    {"from=unknown arrow to=unknown", ONLY_IF_REPEATED},
    /* disk 1 from A; 2 disks to C */
    {"disk=disk gap* from gap* from=label !label|gap", CERTAINLY_NOT},
    {"disk=disk to to=unknown end", CERTAINLY_NOT},
    {"disks gap* to gap* to=label", CERTAINLY_NOT},
    /* source to support */
    {"from=role|place to to=unknown end", CERTAINLY_NOT},
    {"from=unknown to to=role|place end", CERTAINLY_NOT},
    /* A-C */
    {"from=label dash to=label !dash", LIKELY, ALONE_IN_SENTENCE},
    /* ('b', 1), which needs a pattern. It is tried last of all. */
    {"open disk=disk|label comma to=label close", CERTAINLY_NOT, WITHOUT_DIRECTION},
};

/* With no word for the direction, two labels of a family are the pegs, in order. */
static const struct form_rule two_labels = {NULL, LIKELY, WITHOUT_DIRECTION};
static const struct form_rule other_labels = {NULL, CERTAINLY_NOT, WITHOUT_DIRECTION};

enum { FORM_COUNT = sizeof forms / sizeof *forms };

static struct rule rules[FORM_COUNT];

static void compile_rules(void) {
    for (size_t i = 0; i < FORM_COUNT; i++)
        rules[i] = rule_compile(forms[i].rule);
}

static bool is_spaced_dash(const struct token *token) {
    return token_is(token, KIND(DASH)) && span_end(token->text)[0] == ' ';
}

static bool meets_condition(const struct form_rule *form, const struct match *match) {
    const struct token *from = match->kept[CAPTURE_FROM];
    if (form->condition == AS_PLANNERS_WRITE || form->condition == WITHOUT_DIRECTION)
        return true;
    if (from && token_is(from, KIND(DISK)) && from->family != FAMILY_NAME)
        return false; /* "from largest to smallest" */
    if (from && from->family == FAMILY_NUMBER && is_spaced_dash(from + 1) &&
        match->kept[CAPTURE_DISK])
        return false; /* "2 - 1 -> 3" begins with its step */
    return form->condition == ANY_PEGS || (from && from->family == match->kept[CAPTURE_TO]->family);
}

static void find_form(struct clauses *clauses, const struct token *tokens, size_t form,
                      bool is_taken[MOST_TOKENS]) {
    for (const struct token *token = tokens; !token_is(token, KIND(END)); token++) {
        struct match match;
        if (!token_is(token, rules[form].first) || !rule_match(&rules[form], token, &match))
            continue;
        bool *taken = &is_taken[token - tokens];
        size_t size = (size_t)(match.end - token);
        /* In "A → C → B → A", the second arrow leaves no new move to begin at B. */
        bool is_in_chain = token - tokens >= 2 && taken[-2] && token_is(token - 1, KIND(ARROW));
        if (!memchr(taken, true, size) && !is_in_chain && meets_condition(&forms[form], &match)) {
            memset(taken, true, size);
            clauses->each[clauses->count++] = (struct clause){match, &forms[form]};
        }
    }
}

struct last_two {
    const struct token *tokens[2];
    size_t count; /* of all that were added */
};

static void add_token(struct last_two *last, const struct token *token) {
    *last = (struct last_two){{last->tokens[1], token}, last->count + 1};
}

/* The last two pegs make the move, or with none the last two numbers. */
static void add_labels(struct clauses *clauses, const struct token *begin,
                       const struct token *end) {
    struct last_two pegs = {0};
    struct last_two numbers = {0};
    for (const struct token *token = begin; token < end; token++) {
        if (token_is(token, KIND(NUMBER)))
            add_token(&numbers, token);
        if (token_is(token, ANY_PEG | KIND(PAIR)) && token->role != MIDDLE)
            add_token(&pegs, token);
        if (token_is(token, KIND(PAIR)))
            add_token(&pegs, token);
    }
    const struct form_rule *form =
        pegs.count > 2 || pegs.count + numbers.count > 4 ? &other_labels : &two_labels;
    const struct token **pair = pegs.count > 0 ? pegs.tokens : numbers.tokens;
    if (!pair[0] || pair[0]->family != pair[1]->family)
        return;
    bool is_reversed = pair[0]->role == LAST || pair[1]->role == FIRST;
    struct match match = {pair[0], pair[1] + 1};
    match.kept[CAPTURE_FROM] = pair[is_reversed];
    match.kept[CAPTURE_TO] = pair[!is_reversed];
    clauses->each[clauses->count++] = (struct clause){match, form, begin};
}

static int count_labels(const struct token *token) {
    return token_is(token, KIND(PAIR)) ? 2 : token_is(token, ANY_LABEL);
}

/* Whether one label alone follows a comma, up to the next like it: the A of "2: 1,A,C". */
static bool is_before_lone_label(const struct token *comma) {
    int labels = 0;
    for (const struct token *token = comma + 1; labels < 2 && !token_is(token, KIND(END));
         token++) {
        if (token_is(token, KIND(COMMA)) && token->value == comma->value)
            break;
        labels += count_labels(token);
    }
    return labels == 1;
}

/* "1 3, 1 2" and "(1, 3) (1, 2)" are two moves each, but "1, 1, 3" is one. */
static void find_labels(struct clauses *clauses, const struct token *begin) {
    const struct token *token = begin;
    int labels = 0;
    int inner_comma = 0; /* the mark that stands between this move's labels */
    bool is_in_brackets = false;
    for (; !token_is(token, KIND(END)); token++) {
        labels += count_labels(token);
        if (token_is(token, KIND(OPEN) | KIND(CLOSE)))
            is_in_brackets = token_is(token, KIND(OPEN));
        bool is_comma = token_is(token, KIND(COMMA));
        if (is_comma && labels > 0 && !inner_comma && (labels == 1 || is_before_lone_label(token)))
            inner_comma = token->value;
        bool is_outer_comma = is_comma && token->value != inner_comma && !is_in_brackets;
        bool ends_move = is_outer_comma || token_is(token, KIND(CLOSE) | KIND(PAIR)) ||
                         token_is(token + 1, KIND(STEP));
        if (labels >= 2 && ends_move) {
            add_labels(clauses, begin, token + !is_comma);
            begin = token + 1;
            labels = inner_comma = 0;
        }
    }
    add_labels(clauses, begin, token);
}

static int compare_clauses(const void *a, const void *b) {
    return (int)(((const struct clause *)a)->match.begin - ((const struct clause *)b)->match.begin);
}

/* Where one clause ends and the next begins, among the tokens between their pegs. */
static const struct token *find_boundary(const struct token *begin, const struct token *end) {
    static const kinds marks[] = {KIND(COMMA), KIND(STEP) | KIND(VERB), KIND(COLON), KIND(CLOSE)};
    for (size_t i = 0; i < sizeof marks / sizeof *marks; i++) {
        for (const struct token *token = begin; token < end; token++) {
            if (!token_is(token, marks[i]))
                continue;
            /* "A→C 2: A→B", "A to C Disk 2 moves from A to B" */
            if (token > begin && token_is(token - 1, KIND(NUMBER) | KIND(DISK)) &&
                token_is(token, KIND(COLON) | KIND(VERB)))
                return token - 1;
            return token + !token_is(token, KIND(STEP) | KIND(VERB));
        }
    }
    return begin;
}

void clauses_find(struct clauses *clauses, const struct token *tokens) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compile_rules);
    clauses->count = 0;
    const struct token *end = tokens;
    while (!token_is(end, KIND(END)))
        end++;
    kinds present = kinds_among(tokens, end);

    bool is_taken[MOST_TOKENS] = {0};
    bool has_direction = present & (KIND(FROM) | KIND(TO) | KIND(ARROW) | KIND(BACK_ARROW) |
                                    KIND(DASH) | KIND(VERB));
    for (size_t i = 0; has_direction && i < FORM_COUNT - 1; i++)
        if ((present & rules[i].first) &&
            (forms[i].condition != ALONE_IN_SENTENCE || clauses->count == 0))
            find_form(clauses, tokens, i, is_taken);
    if (clauses->count == 0)
        find_labels(clauses, tokens);
    if (clauses->count == 0 && (present & KIND(OPEN)))
        find_form(clauses, tokens, FORM_COUNT - 1, is_taken);
    if (clauses->count > 1)
        qsort(clauses->each, clauses->count, sizeof *clauses->each, compare_clauses);

    for (size_t i = 0; i < clauses->count; i++) {
        struct clause *clause = &clauses->each[i];
        clause->begin = i > 0 ? clause[-1].end : tokens;
        if (i + 1 == clauses->count)
            clause->end = end;
        else if (clause[1].begin)
            clause->end = clause[1].begin;
        else
            clause->end = find_boundary(clause->match.end, clause[1].match.begin);
    }
}
