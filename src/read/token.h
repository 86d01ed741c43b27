/* Bytes become tokens, and each token gets its kind. */
#pragma once

#include "read/setting.h"

enum kind {
    KIND_END, /* of the line, or of a sentence's tokens */
    KIND_FILLER,
    KIND_THE,

    /* What may be a peg or a disk. */
    KIND_NUMBER,
    KIND_LETTER,
    KIND_ARTICLE, /* a small letter that is also a word, as "a" is */
    KIND_PLACE,   /* left, middle, right */
    KIND_ROLE,    /* source, spare, target */
    KIND_SIZE,    /* smallest, medium, largest */
    KIND_ORDINAL, /* first, second, last */
    KIND_NUMERAL, /* two, three */
    KIND_PAIR,    /* two capitals, as in "AC" */
    KIND_PEG,     /* a given name, or a phrase such as "peg 1" */
    KIND_DISK,    /* a given name, or a phrase such as "disk 1" */

    /* The words of a move. */
    KIND_PEG_NOUN,
    KIND_DISK_NOUN,
    KIND_DISKS,
    KIND_VERB,
    KIND_FROM,
    KIND_TO,
    KIND_ON, /* means "to" after a verb */
    KIND_VIA,
    KIND_ARROW,
    KIND_BACK_ARROW,

    /* Words that number and count moves; and the phrases that they make with a number. */
    KIND_STEP_NOUN,
    KIND_PHASE_NOUN,
    KIND_MOVES,
    KIND_TOTAL_NOUN,
    KIND_STEP,
    KIND_PHASE,
    KIND_TOTAL,

    /* Other words. */
    KIND_WORD,
    KIND_DESCRIPTION, /* may name a disk: an unknown word after "the", or a program's "null" */
    KIND_PROSE,       /* shows that a sentence speaks of a move, and does not make it */
    KIND_ASIDE,       /* shows that what follows is not the answer */
    KIND_SUPPOSITION,
    KIND_EXAMPLE,
    KIND_CHECK,
    KIND_NO,
    KIND_NEGATION,   /* "not": speaks against a move that follows it */
    KIND_DECLINE,    /* "cannot": that too, and as a final answer against all before it */
    KIND_DENIAL,     /* "illegal": speaks against a move on its line */
    KIND_OBJECTION,  /* "undo": speaks against the moves before it */
    KIND_REVISION,   /* "corrected": says that what follows replaces them */
    KIND_RETRACTION, /* "wrong": does both */
    KIND_FINAL,
    KIND_BOX,
    KIND_PROGRAM,
    KIND_ASKING, /* "enter", as a program's prompt has it */

    /* Marks. */
    KIND_OPEN,
    KIND_CLOSE,
    KIND_COMMA,
    KIND_COLON,
    KIND_EQUALS,
    KIND_STOP,
    KIND_DASH,
    KIND_SLASH,
    KIND_OPERATOR,
    KIND_ELLIPSIS,
    KIND_COUNT,
};

_Static_assert(KIND_COUNT <= 64, "a set of kinds is one word");

/* A set of kinds. */
typedef uint64_t kinds;
#define KIND(name) ((kinds)1 << KIND_##name)
#define ANY_PEG (KIND(PEG) | KIND(LETTER) | KIND(ARTICLE) | KIND(PLACE) | KIND(ROLE))
#define ANY_LABEL (ANY_PEG | KIND(NUMBER))
#define ANY_NEGATION (KIND(NEGATION) | KIND(DECLINE))
#define ANY_DENIAL (ANY_NEGATION | KIND(DENIAL) | KIND(OBJECTION) | KIND(RETRACTION))
#define ANY_PROSE (KIND(PROSE) | KIND(NO) | KIND(REVISION) | ANY_DENIAL)
#define ANY_ASIDE (KIND(ASIDE) | KIND(SUPPOSITION) | KIND(EXAMPLE))
#define ANY_WORD                                                                               \
    (KIND(WORD) | KIND(DESCRIPTION) | KIND(PROGRAM) | KIND(ASKING) | KIND(CHECK) | ANY_PROSE | \
     ANY_ASIDE)

/* The sort of label that a peg or a disk has. A move's two pegs are mostly of one family. */
enum family {
    FAMILY_NONE,
    FAMILY_NUMBER,
    FAMILY_LETTER,
    FAMILY_PLACE,
    FAMILY_ROLE,
    FAMILY_SIZE,
    FAMILY_NAME,
    FAMILY_WORD,
};

/* The values of places, roles and sizes. */
enum {
    FIRST = 1,
    MIDDLE,
    LAST,
    NEAR_FIRST, /* "small", which tells the disk only among three */
    NEAR_LAST,
    SECOND, /* and the later places count on from here */
};

struct token {
    struct span text;
    kinds kinds; /* several where a peg's name is also a word such as "to" */
    enum family family;
    int value; /* a number's; a letter's, in lower case; a name's peg or disk; or a word's hash */
    int role;  /* that a peg has beside its label, as in "source: A" */
    int size;  /* that a disk has beside its number, as in "the smallest disk (1)" */
};

static inline bool token_is(const struct token *token, kinds wanted) {
    return (token->kinds & wanted) != 0;
}

static inline kinds kinds_among(const struct token *begin, const struct token *end) {
    kinds present = 0;
    for (const struct token *token = begin; token < end; token++)
        present |= token->kinds;
    return present;
}

struct meaning {
    enum kind kind;
    int value;
};

/*
 * The meaning of a word in lower case, or KIND_WORD with its hash. If it begins a known expression
 * that `rest` goes on with, as "final" does "final answer", that is taken off `rest`.
 */
struct meaning vocabulary_find(struct span word, struct span *rest);

/* Takes the next token that is no filler. At a line's end it takes nothing, and gives KIND_END. */
struct token token_take(const struct setting *setting, struct span *text);

enum { MOST_TOKENS = 96 };

/* Takes a line's tokens, with one of KIND_END after them. Gives how many, or 0 for too many. */
size_t tokens_take_line(const struct setting *setting, struct span *text,
                        struct token tokens[MOST_TOKENS + 1]);

/* The one label that a cell or a value holds, as in "**Peg A**"; else all of it, as a word. */
struct token token_of_cell(const struct setting *setting, struct span cell);

/* Whether the start of a remark has a word of these kinds. */
bool text_has_kind(const struct setting *setting, struct span text, kinds wanted);
