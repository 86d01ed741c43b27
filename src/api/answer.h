/* Builds a JSON answer with cJSON. A part that could not be made is noticed once, at the end. */
#pragma once

#include "encode/names.h"
#include "hanoi/position.h"

#include <cJSON.h>

struct answer {
    cJSON *root;
    const struct names *names;
    bool counts_as_strings;
    bool failed;
};

struct answer answer_begin(const struct names *names);

/* The text, ending in a newline, for the caller to free; NULL if any part is missing. */
char *answer_end(struct answer *answer);

/* Call for each count before adding any: if one is too large for a double, all become strings. */
void answer_expect_count(struct answer *answer, mpz_srcptr count);

/* Both take over `item` and return it. `key` is a literal, or NULL where `parent` is a list. */
cJSON *answer_add(struct answer *answer, cJSON *parent, const char *key, cJSON *item);
cJSON *answer_put(struct answer *answer, const char *key, cJSON *item);

cJSON *answer_count(const struct answer *answer, mpz_srcptr count);
cJSON *answer_peg(const struct answer *answer, int peg);
cJSON *answer_names(struct answer *answer);
cJSON *answer_move(struct answer *answer, hanoi_move move);
cJSON *answer_position(struct answer *answer, const struct position *position);
