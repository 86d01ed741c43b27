/* What the words of a sentence say about the moves around them. */
#include "read/scan.h"

#define CLAUSE_EDGE (KIND(END) | KIND(COMMA) | KIND(COLON) | KIND(DASH) | KIND(OPEN) | KIND(CLOSE))

/* "3 disks take", "After move 2:", "Illegal moves:": it speaks of a part, or of something else. */
static bool is_particular(const struct sentence_view *sentence) {
    return sentence->present & (KIND(NUMBER) | KIND(STEP) | KIND(PHASE) | KIND(PHASE_NOUN) |
                                KIND(DISK) | KIND(DISKS) | KIND(VERB) | ANY_ASIDE | ANY_DENIAL);
}

bool remark_is_label(const struct sentence_view *sentence) {
    enum { MOST_WORDS = 2 };
    int words = 0;
    for (const struct token *token = sentence->tokens; !token_is(token, KIND(END)); token++)
        words += token_is(token, ANY_WORD);
    return words <= MOST_WORDS && !is_particular(sentence);
}

/* "Total moves: 7", "It can be done in 7 moves:", "Final answer: 7"; but no total in prose. */
static bool states_total(const struct scan *scan, const struct sentence_view *sentence,
                         const struct token *token) {
    if (token_is(token, KIND(NUMBER)))
        return scan->awaits_answer && token_is(token + 1, KIND(END) | KIND(CLOSE));
    if (!token_is(token, KIND(TOTAL)))
        return false;
    /* "In three steps:" speaks of the recursion. */
    bool introduces =
        token->value > 3 && token_is(token + 1, KIND(COLON)) && token_is(token + 2, KIND(END));
    return remark_is_label(sentence) || (introduces && !is_particular(sentence));
}

/*
 * "Undo the last move", "That is wrong", "(illegal)": the word begins or ends a clause. Not so in
 * "a common mistake is"; nor does it object in "nothing is wrong" or "tell me if it is wrong".
 */
static bool objects(const struct sentence_view *sentence, const struct token *token) {
    const struct token *clause = token;
    while (clause > sentence->tokens && !token_is(clause - 1, CLAUSE_EDGE))
        clause--;
    bool is_negated = kinds_among(clause, token) & (ANY_NEGATION | KIND(NO));
    bool is_supposed = sentence->present & KIND(SUPPOSITION);
    bool begins_clause = clause == token && !token_is(token + 1, KIND(TOTAL));
    return (begins_clause || token_is(token + 1, CLAUSE_EDGE)) && !is_negated && !is_supposed;
}

/* "Final answer: I cannot", but not "Final answer: it cannot be done in fewer than 7 moves". */
static bool declines(const struct scan *scan, const struct sentence_view *sentence,
                     const struct token *token) {
    return scan->awaits_answer && token_is(token, KIND(DECLINE) | KIND(OBJECTION)) &&
           !(sentence->present & (KIND(TOTAL) | KIND(SUPPOSITION)));
}

static void note_objection(struct scan *scan, const struct sentence_view *sentence,
                           const struct token *token) {
    const char *place = token->text.data;
    if (declines(scan, sentence, token)) {
        scan_note(scan, (struct gap){.declines = true});
        scan_add(scan, FOUND_OBJECTION, place, 0);
    } else if (token_is(token, KIND(DENIAL)) && objects(sentence, token)) {
        scan_add(scan, FOUND_DENIAL, place, 0);
    } else if (token_is(token, KIND(OBJECTION) | KIND(RETRACTION)) && objects(sentence, token)) {
        scan_add(scan, FOUND_OBJECTION, place, 0);
    }
}

void remark_note(struct scan *scan, const struct sentence_view *sentence,
                 const struct token *token) {
    const char *place = token->text.data;
    note_objection(scan, sentence, token);
    if (states_total(scan, sentence, token))
        scan_add(scan, FOUND_TOTAL, place, token->value);
    if (token_is(token, KIND(RETRACTION) | KIND(REVISION)))
        scan_note(scan, (struct gap){.retracts = true});
    if (token_is(token, KIND(EXAMPLE)))
        scan_note(scan, (struct gap){.has_example = true});
    if (token_is(token, KIND(CHECK)))
        scan_note(scan, (struct gap){.has_check = true});
    if (token_is(token, KIND(FINAL)))
        scan_note(scan, (struct gap){.announces = true});
    if (token_is(token, KIND(PHASE))) {
        bool is_next = scan->phase > 0 && token->value - 1 == scan->phase;
        scan_note(scan, (struct gap){.has_next_phase = is_next});
        scan->phase = token->value;
    }
    /* "Well..." leaves nothing out. */
    bool stands_apart = token == sentence->tokens || is_one_of(place[-1], " ,[(");
    if (token_is(token, KIND(ELLIPSIS)) && stands_apart)
        scan_note_dots(scan);
    if (token_is(token, KIND(BOX))) {
        scan->is_in_box = true;
        scan_note_edge(scan);
    }
    if (token_is(token, KIND(FINAL) | KIND(BOX) | KIND(NUMBER) | KIND(TOTAL)))
        scan->awaits_answer = token_is(token, KIND(FINAL) | KIND(BOX));
}
