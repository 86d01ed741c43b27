/* The one table of parameters, and the values that they give. */
#pragma once

#include "api/problem.h"
#include "encode/format.h"

enum param {
    PARAM_N,
    PARAM_RULES,
    PARAM_ALLOW,
    PARAM_PEGS,
    PARAM_NAMES,
    PARAM_FROM,
    PARAM_TO,
    PARAM_START,
    PARAM_GOAL,
    PARAM_METHOD,
    PARAM_OFFSET,
    PARAM_LIMIT,
    PARAM_FORMAT,
    PARAM_STEP,
    PARAM_COUNT,
    PARAM_SEED,
    PARAM_DISTANCE,
    PARAM_TRACE,
    PARAM_PATTERN,
    PARAM_DISK_NAMES,
    PARAM_ANSWER_TAG,
    PARAM_STRICT,
    PARAM_REPORT,
    PARAM_BY,
    PARAM_PASS_AT,
    PARAM_REPLY_KEY,
    PARAM_PUZZLE_KEY,
    PARAMS_IN_ALL,
    PARAM_PASSED_OVER = PARAMS_IN_ALL, /* any name that begins with "_" or "utm_" */
};

#define PARAM_BIT(param) (1U << (param))
#define PUZZLE_PARAMS (PARAM_BIT(PARAM_METHOD + 1) - 1)
#define DISKS_PARAMS (PARAM_BIT(PARAM_N) | PARAM_BIT(PARAM_START) | PARAM_BIT(PARAM_GOAL))
#define READING_PARAMS                                                                      \
    (PARAM_BIT(PARAM_PATTERN) | PARAM_BIT(PARAM_DISK_NAMES) | PARAM_BIT(PARAM_ANSWER_TAG) | \
     PARAM_BIT(PARAM_STRICT))

enum report { REPORT_JSON, REPORT_TEXT, REPORT_CSV };

enum { MOST_BY = 8 };

/* Starts as zero, but for the first three. */
struct params {
    const struct route *route;
    unsigned taken;             /* PARAM_BITs */
    struct budget_share *share; /* optional: what the texts count against */

    /* param_texts.h gathers these from a query and a body, before they mean anything. */
    unsigned given; /* PARAM_BITs */
    int repeats[PARAMS_IN_ALL];
    struct buffer texts[PARAMS_IN_ALL];

    /* validator.h makes the rest from them. */
    hanoi_puzzle *puzzle;
    struct names names;
    bool has_counts; /* the mpz_ts are initialised */
    hanoi_method method;
    const struct format *format; /* NULL where none is named */
    mpz_t offset;
    mpz_t limit;
    mpz_t step;
    bool draws_goals; /* goal=random */
    int count;
    uint64_t seed;
    mpz_t least_distance;
    mpz_t most_distance;
    int trace;
    mpz_t last_event; /* from the header Last-Event-ID */
    bool is_strict;
    enum report report;
    int pass_at; /* 0 where it is not given */
    /* These are the texts themselves, or NULL. Whoever uses one checks what it means. */
    const char *pattern;
    const char *disk_names;
    const char *answer_tag;
    const char *reply_key;
    const char *puzzle_key;
    const char *by;
    struct span by_names[MOST_BY]; /* `by`, as the grader splits it */
    int by_count;
};

/* A list of these ends in one with no text. A value's own name comes before its others. */
struct word {
    const char *text;
    int value;
};

extern const struct word method_words[]; /* a method is the index of its own name */

/* The entry that has this text, or NULL. */
const struct word *word_find(const struct word *words, struct span text);

enum param_type {
    TYPE_NUMBER,   /* an int, from `least` to `most` */
    TYPE_COUNT,    /* an mpz_t */
    TYPE_WORD,     /* an enum, by one of `words` */
    TYPE_SWITCH,   /* a bool */
    TYPE_TEXT,     /* kept as it is written */
    TYPE_LIST,     /* names with commas between, or a JSON array of them */
    TYPE_POSITION, /* with slashes, or as a JSON array */
    TYPE_SEED,
    TYPE_RANGE,
    TYPE_FORMAT,
};

struct param_info {
    const char *name;
    const char *help;
    enum param_type type;
    unsigned field;     /* its offset in `struct params`; 0 for those that go into the puzzle */
    const char *wanted; /* completes "it must be", in a refusal */
    const struct word *words;
    int least;
    int most;
    bool is_harmless;      /* ignored by routes that lack it: it is left from a /solve address */
    const char *miscalled; /* what people call it by mistake, with commas between */
};

extern const struct param_info param_table[PARAMS_IN_ALL];

static inline const char *param_name(enum param param) {
    return param_table[param].name;
}

/* Or PARAMS_IN_ALL. */
enum param param_named(struct span name);

void params_release(struct params *params);

#define COUNT_WANTED "a whole number from 0 up, of at most 1000 digits"
bool params_read_count(mpz_t count, struct span text); /* a field of a text that ends in NUL */
