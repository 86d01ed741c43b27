/* Builds a JSON object with cJSON. A part that could not be made is noticed once, at the end. */
#pragma once

#include "base/buffer.h"
#include "encode/names.h"

#include <cJSON.h>

struct json_writer {
    cJSON *root;
    const struct names *names;
    bool counts_as_strings;
    bool failed;
};

struct json_writer json_begin(const struct names *names);

/* Adds the text and `ending` to `out`, which fails if any part is missing. */
void json_end(struct json_writer *writer, struct buffer *out, const char *ending);

void json_write(struct buffer *out, const cJSON *item);

/* Call for each count before adding any: if one is too large for a double, all become strings. */
void json_expect_count(struct json_writer *writer, mpz_srcptr count);

/* Both take over `item` and return it. `key` is a literal, or NULL where `parent` is a list. */
cJSON *json_add(struct json_writer *writer, cJSON *parent, const char *key, cJSON *item);
cJSON *json_put(struct json_writer *writer, const char *key, cJSON *item);

/* A count is a number or a string, as json_expect_count has settled. A size is always a number. */
cJSON *json_count(const struct json_writer *writer, mpz_srcptr count);
cJSON *json_size(size_t number);
cJSON *json_peg(const struct json_writer *writer, int peg);
cJSON *json_names(struct json_writer *writer);
cJSON *json_move(struct json_writer *writer, hanoi_move move);
cJSON *json_position(struct json_writer *writer, const uint8_t *position, int disks);
