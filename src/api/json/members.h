/*
 * Reads JSON that may be long, as spans of its text, since cJSON's tree would be up to 40 times the
 * size. A value that is only passed over is checked no further than it takes to find its end.
 */
#pragma once

#include "api/json/reader.h"

/* A walk through an object or array. Set `json`, and `rest` from its bracket; zero the others. */
struct members {
    const struct json *json;
    struct span rest;        /* once it has ended, what follows it */
    struct span known_value; /* optional: one whose end need not be looked for again */
    size_t count;
    bool is_array;
    bool is_broken;
    struct span key; /* decoded, unless it is long; empty in an array */
    struct span value;
    char decoded_key[256];
};

/* False at the end; or with the problem filled and `is_broken` set, at a fault or a stop. */
bool members_next(struct members *members);

/* The tree of the current value, which must be small, for the caller to delete. */
cJSON *members_parse_value(const struct members *members);

/* How far a path such as "choices.0.text" has been followed. It has arrived once it is empty. */
struct place {
    struct span path;
    struct span value;
};

/* Goes into the current member, if the path leads there, and on from it. A key may hold dots. */
bool place_enter(struct place *place, const struct members *members);

/* Whether a backslash escapes this quote, which must come after the opening one of a string. */
static inline bool json_is_escaped(const char *quote) {
    const char *first = quote;
    while (first[-1] == '\\')
        first--;
    return (quote - first) % 2 == 1;
}

/* Takes a value off `text` and returns NULL; or says what is wrong, with `text` at the fault. */
const char *value_skip(struct span *text);

/*
 * The text of a value that is a string. If it has escapes, the text replaces what `storage` held,
 * and counts against the share. A NUL, and half of a surrogate pair, become U+FFFD.
 */
bool value_text(const struct json *json, struct span value, struct buffer *storage,
                struct span *text);
