/*
 * Reads a JSON body a value at a time. cJSON's tree can be 40 times the size of its text, so this
 * only finds where values begin and end, and hands the small ones to cJSON. It also refuses what
 * cJSON would let through: text after a value, and escapes that cut a string short.
 */
#pragma once

#include "api/problem.h"

#include <cJSON.h>

struct json {
    const char *origin; /* places in messages are counted from here */
    struct problem *problem;
};

/* An array or object being read. */
struct json_list {
    const struct json *json;
    struct span rest; /* once it has ended, what follows it */
    char closer;
    size_t count;
    bool broken;
    struct span key; /* of the current item, in an object; still quoted */
    struct span value;
};

/* Refuses the body, and names the line and column of `at`. */
bool json_refuse(const struct json *json, const char *at, const char *what);

/* Takes the next value off `rest`. Only its strings and brackets are checked. */
bool json_take_value(const struct json *json, struct span *rest, struct span *value);

/* `text` begins with the list's bracket, and may go on past its end. */
struct json_list json_list_open(const struct json *json, struct span text);

/* False at the end, or with the problem filled where the list is `broken`. */
bool json_list_next(struct json_list *list);

bool json_expect_end(const struct json *json, struct span rest);

/* Checks a value of any size, with no tree. */
bool json_check(const struct json *json, struct span value);

/* The tree of a small value, for the caller to delete. */
cJSON *json_parse(const struct json *json, struct span value);

/* Whether the number is whole, and small enough to have kept all its digits. */
bool json_is_safe_integer(const cJSON *item);
