/* From tokens to moves: phrases are joined, forms are matched, and clauses are read. */
#pragma once

#include "read/findings.h"
#include "read/rule.h"

/*
 * Tokens that belong together become one, in place: "the leftmost peg (A)" becomes the peg A.
 * Gives the token of KIND_END that follows them.
 */
const struct token *phrases_join(struct token *tokens);

struct form_rule {
    const char *rule;
    enum certainty certainty; /* at best */
    enum {
        ANY_PEGS,
        AS_PLANNERS_WRITE,
        PEGS_OF_A_FAMILY,
        ALONE_IN_SENTENCE,
        WITHOUT_DIRECTION
    } condition;
};

/* The part of a sentence that has one move. */
struct clause {
    struct match match; /* keeps its pegs */
    const struct form_rule *form;
    const struct token *begin;
    const struct token *end;
};

struct clauses {
    size_t count;
    struct clause each[MOST_TOKENS];
};

void clauses_find(struct clauses *clauses, const struct token *tokens);

/* Whether the tokens after a destination go on to another: "-> C", "or C", ", then back to A". */
bool goes_on_to_peg(const struct token *begin, const struct token *end, const struct token *to);

/* How a line begins. */
struct lead {
    uint8_t depth;
    bool is_heading;
};

/* Returns whether words stand before the move as its caption, as in "In short: A to C". */
bool clause_read(const struct clauses *clauses, size_t index, struct lead lead,
                 struct written_move *move);

/* Whether a text that stands by itself, such as an element of a list, holds just one move. */
bool clause_read_text(const struct setting *setting, struct span text, struct written_move *move);
