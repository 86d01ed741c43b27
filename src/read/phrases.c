/* Joins tokens that belong together, and settles words that have two meanings. */
#include "read/clause.h"

#include <pthread.h>

/* At each token the first that fits is taken, and then they are tried again on the result. */
static const struct {
    kinds result;
    const char *rule;
} phrases[] = {
    /* 2^3 - 1 = 7 */
    {KIND(PROSE), "number|close|letter|disks operator number|dash|operator|equals|disks|open*"},
    {KIND(PROSE), "number dash number equals|moves number|dash|equals*"},
    {KIND(PROSE), "equals number dash number !comma"},
    /* (0,-1) */
    {KIND(NUMBER), "comma|open dash value=number"},
    /* 1 = smallest */
    {KIND(PROSE), "number|letter equals size|place|role !to"},
    /* n = 1, which leaves a bare number */
    {KIND(NUMBER), "disks equals value=number !word"},
    /* n = Move …, where it is a prompt */
    {KIND(COLON), "disks equals !number"},

    /* Step 3 of 7: */
    {KIND(STEP), "step-noun value=number slash? number colon"},
    {KIND(STEP), "step-noun colon? value=number"},
    /* 第3步; and "the first 3 moves", which is no total */
    {KIND(STEP), "ordinal value=number|numeral moves"},
    {KIND(PHASE), "phase-noun value=number"},
    /* Steps 1-3, which carry several disks */
    {KIND(DISKS), "moves value=number dash number"},
    /* 7 moves; Total moves: 7 */
    {KIND(TOTAL), "value=number|numeral total-noun? moves !from"},
    {KIND(TOTAL), "moves word|moves|total-noun* colon|comma? value=number close? end"},
    {KIND(TOTAL), "total-noun moves|total-noun* colon|comma? value=number close? end"},
    {KIND(TOTAL), "total-noun moves? colon value=number !dash|operator|word"},
    /* 2 disks; disks 1, 2 and 3 */
    {KIND(DISKS), "number? disks number number|dash|comma*"},
    {KIND(DISKS), "number disks"},
    {KIND(DISKS), "disks dash number"},
    {KIND(DISKS), "disk-noun disks"},
    {KIND(DISKS), "numeral"},
    /* disk 1; the smallest disk (disk 1); the red disk */
    {KIND(DISK), "from=size|place? disk-noun open disk-noun? value=number close"},
    {KIND(DISK), "from=size|place|description? disk-noun value=number|numeral|disk|description"},
    {KIND(DISK), "disk-noun colon value=number|disk !to|dash"},
    {KIND(DISK), "value=size|place disk-noun open letter close"},
    {KIND(DISK), "value=size|place|ordinal|description|disk disk-noun !number"},
    {KIND(DISK), "disk-noun value=letter !to"},
    {KIND(DISK), "value=disk open size|place disk-noun? close"},
    {KIND(DISK), "value=size"},
    /* via B, which only a title needs */
    {KIND(ASIDE), "via peg-noun? label"},
    /* peg 1; the left peg (A); source: A */
    {KIND(PEG), "peg-noun colon? value=letter|number|numeral|name"},
    {KIND(PEG), "peg-noun open value=letter|number|name close"},
    {KIND(PEG), "from=place|role peg-noun? open peg-noun? value=letter|number|name close"},
    {KIND(PEG), "from=place|role peg-noun value=letter|number|name"},
    {KIND(PEG), "from=role peg-noun? colon peg-noun? value=letter|number|name|place"},
    {KIND(PEG), "from=role value=letter|number !peg-noun|place|role|word"},
    {KIND(PEG), "value=label open from=place|role peg-noun? close"},
    {KIND(PEG), "value=ordinal peg-noun !letter|number|name|open"},
    /* [A] */
    {KIND(PEG), "open value=letter|place|role close"},
    {KIND(FILLER), "ordinal"},
};

enum { PHRASE_COUNT = sizeof phrases / sizeof *phrases };

static struct rule rules[PHRASE_COUNT];
static kinds first_kinds;

static void compile_rules(void) {
    for (size_t i = 0; i < PHRASE_COUNT; i++) {
        rules[i] = rule_compile(phrases[i].rule);
        first_kinds |= rules[i].first;
    }
}

/* As in "the left peg (C)". */
static bool is_contradiction(const struct token *label, const struct token *place) {
    return place->family == FAMILY_PLACE && label->family == FAMILY_LETTER && label->value >= 'a' &&
           label->value <= 'c' && label->value - 'a' != place->value - FIRST;
}

static struct token token_of_phrase(kinds result, const struct match *match) {
    const struct token *value = match->kept[CAPTURE_VALUE];
    const struct token *other_label = match->kept[CAPTURE_FROM];
    struct token token = value ? *value : *match->begin;
    token.kinds = result;
    if (result == KIND(NUMBER) && value && token_is(value - 1, KIND(DASH)))
        token = (struct token){span_between(value[-1].text.data, span_end(value->text)), result,
                               FAMILY_NUMBER, -value->value};
    /* "The second disk" may count from either end, so it is only a nickname. */
    if (result == KIND(DISK) && token.family == FAMILY_PLACE)
        token.family = token.value == MIDDLE   ? FAMILY_SIZE
                       : token.value >= SECOND ? FAMILY_WORD
                                               : FAMILY_NONE;
    if (other_label && other_label->family == FAMILY_SIZE)
        token.size = other_label->value;
    if (other_label && other_label->family == FAMILY_ROLE)
        token.role = other_label->value;
    if (other_label && is_contradiction(&token, other_label))
        token.kinds |= KIND(DENIAL);
    return token;
}

static bool join_at(struct token **token) {
    struct match match;
    for (size_t i = 0; token_is(*token, first_kinds) && i < PHRASE_COUNT; i++) {
        if (token_is(*token, rules[i].first) && rule_match(&rules[i], *token, &match)) {
            struct token joined = token_of_phrase(phrases[i].result, &match);
            *token += match.end - match.begin - 1;
            **token = joined;
            return true;
        }
    }
    return false;
}

/* In a sentence with others such as "b", an "a" is a peg unless a disk follows. */
static bool is_article(const struct token *token, bool has_small_pegs) {
    const struct token *next = token + 1;
    kinds followers =
        ANY_LABEL | ANY_WORD | KIND(PEG_NOUN) | KIND(DISK_NOUN) | KIND(SIZE) | KIND(VERB);
    if (has_small_pegs && token->value == 'a')
        followers = KIND(DISK_NOUN) | KIND(SIZE);
    return token_is(token, KIND(ARTICLE)) && token_is(next, followers) &&
           !(token_is(next, KIND(PEG)) && next->text.size == 1 && next->text.data[0] >= 'a');
}

/* Some words have two meanings, and their neighbours tell which. */
static void settle_meaning(struct token *token, kinds before, bool is_after_verb,
                           bool has_small_pegs) {
    /* In Spanish and Italian, "a" between two labels means "to". */
    bool may_mean_to =
        token_is(token, KIND(ARTICLE)) && token->value == 'a' && (before & (ANY_PEG | KIND(DISK)));
    if (is_article(token, has_small_pegs) ||
        (may_mean_to && (before & ANY_PEG) && token_is(token + 1, ANY_PEG | KIND(PEG_NOUN)))) {
        *token = (struct token){token->text, may_mean_to ? KIND(TO) : KIND(FILLER)};
    } else if (token_is(token, KIND(ON)) && is_after_verb) {
        token->kinds |= KIND(TO);
    } else if (token_is(token, KIND(LETTER)) && token->text.data[0] == 'I' &&
               token_is(token + 1, ANY_WORD | KIND(VERB))) {
        token->kinds = KIND(PROSE);
    } else if (token_is(token, KIND(PEG_NOUN)) && token_is(token + 1, KIND(FROM) | KIND(VERB)) &&
               !(before & (ANY_LABEL | KIND(TO)))) {
        token->kinds = KIND(DISKS); /* "Move the tower from A to C", "Tower moved" */
    }
}

const struct token *phrases_join(struct token *tokens) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, compile_rules);
    struct token *out = tokens;
    bool is_after_verb = false;
    bool has_small_pegs = false;
    struct token *token = tokens;
    for (; !token_is(token, KIND(END)); token++)
        has_small_pegs |= token_is(token, KIND(LETTER)) && token->text.data[0] >= 'a';
    for (token = tokens; !token_is(token, KIND(END)); token++) {
        settle_meaning(token, out > tokens ? out[-1].kinds : 0, is_after_verb, has_small_pegs);
        while (join_at(&token))
            continue;
        is_after_verb = token_is(token, KIND(VERB)) ||
                        (is_after_verb && !token_is(token, KIND(TO) | KIND(ARROW) | ANY_PROSE));
        if (!token_is(token, KIND(FILLER)))
            *out++ = *token;
    }
    *out = *token;
    return out;
}
