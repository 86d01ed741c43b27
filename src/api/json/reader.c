#include "api/json/reader.h"

#include <ctype.h>
#include <errno.h>

enum { ESCAPE_DIGITS = 4 };

bool json_refuse(const struct json *json, const char *at, const char *what) {
    size_t line = json->lines_before + 1 + text_count_line_ends(span_between(json->origin, at));
    return refuse(json->problem, PROBLEM_INVALID_BODY, NULL, "at line %zu, column %zu: %s", line,
                  text_column(json->origin, at), what);
}

static bool is_good_unicode_escape(struct span digits) {
    if (digits.size < ESCAPE_DIGITS || memcmp(digits.data, "0000", ESCAPE_DIGITS) == 0)
        return false;
    for (size_t i = 0; i < ESCAPE_DIGITS; i++)
        if (!isxdigit((unsigned char)digits.data[i]))
            return false;
    return true;
}

/* cJSON would cut the string short at these, with no word. */
static bool check_escapes(const struct json *json, struct span text) {
    const char *end = span_end(text);
    for (const char *c = text.data; c < end; c++)
        if (*c == '\0' || (*c == '\\' && ++c < end && *c == 'u' &&
                           !is_good_unicode_escape(span_between(c + 1, end))))
            return json_refuse(json, c, "a JSON string holds a NUL, or a bad \\u escape");
    return true;
}

bool json_expect_end(const struct json *json, struct span rest) {
    rest = text_trim_start(rest);
    return rest.size == 0 || json_refuse(json, rest.data, "there is text after the JSON");
}

cJSON *json_parse(const struct json *json, struct span text) {
    const char *stop = text.data;
    if (!check_escapes(json, text))
        return NULL;
    errno = 0; /* cJSON tells a failed allocation from a fault in no other way */
    cJSON *item = cJSON_ParseWithLengthOpts(text.data, text.size, &stop, false);
    if (item && json_expect_end(json, span_between(stop, span_end(text))))
        return item;
    bool is_cut = stop + 1 >= span_end(text) && !is_one_of(*stop, "]}");
    if (!item && errno == ENOMEM)
        refuse_for_memory(json->problem);
    else if (!item)
        json_refuse(json, is_cut ? span_end(text) : stop,
                    is_cut ? JSON_ENDS_EARLY
                           : "this is not valid JSON, which has double quotes and no last comma");
    cJSON_Delete(item);
    return NULL;
}
