#include "api/json/reader.h"

#include "base/escapes.h"

#include <errno.h>

bool json_refuse(const struct json *json, const char *at, const char *what) {
    size_t line = json->lines_before + 1 + text_count_line_ends(span_between(json->origin, at));
    return refuse(json->problem, PROBLEM_INVALID_BODY, NULL, "at line %zu, column %zu: %s", line,
                  text_column(json->origin, at), what);
}

/* cJSON would cut the string short at these, with no word. */
static bool check_escapes(const struct json *json, struct span text) {
    for (size_t i = 0; i < text.size; i += text.data[i] == '\\' ? 2 : 1) {
        struct span rest = span_after(text, i);
        int32_t unit = (uint8_t)text.data[i];
        bool is_code = rest.size > 1 && memcmp(rest.data, "\\u", 2) == 0;
        if ((is_code && !escape_take_code_unit(&rest, &unit)) || unit == 0)
            return json_refuse(json, &text.data[i + is_code],
                               "a JSON string holds a NUL, or a bad \\u escape");
    }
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
