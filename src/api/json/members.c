#include "api/json/members.h"

#include "api/json/params.h"
#include "base/escapes.h"

enum { MOST_DEPTH = 200 };

static const char *skip_string(struct span *text) {
    for (const char *c = text->data; (c = memchr(c + 1, '"', (size_t)(span_end(*text) - c - 1)));) {
        if (!json_is_escaped(c)) {
            *text = span_between(c + 1, span_end(*text));
            return NULL;
        }
    }
    return "a JSON string is not closed";
}

static const char *skip_brackets(struct span *text) {
    /*
     * The inner loop runs while the depth is from 1 to MOST_DEPTH. A quote counts as a depth far
     * above that, so that one test a byte finds the end, too deep a nesting, and a string.
     */
    enum { QUOTE = 2 * MOST_DEPTH };
    static const int16_t change[UINT8_MAX + 1] = {
        ['['] = 1, ['{'] = 1, [']'] = -1, ['}'] = -1, ['"'] = QUOTE};
    const char *end = span_end(*text);
    for (int depth = 0; text->size > 0; depth -= QUOTE) {
        const char *c = text->data;
        do
            depth += change[(uint8_t)*c++];
        while ((unsigned)(depth - 1) < MOST_DEPTH && c < end);
        *text = span_between(depth > MOST_DEPTH ? c - 1 : c, end);
        if (depth == 0 || depth == MOST_DEPTH + 1)
            return depth == 0 ? NULL : "the JSON is nested too deeply";
        const char *fault = depth > QUOTE ? skip_string(text) : NULL;
        if (fault)
            return fault;
    }
    return JSON_ENDS_EARLY;
}

const char *value_skip(struct span *text) {
    if (text->size == 0)
        return "the JSON ends too soon";
    if (is_one_of(text->data[0], "\"[{"))
        return text->data[0] == '"' ? skip_string(text) : skip_brackets(text);
    size_t size = 0;
    while (size < text->size && (is_digit(text->data[size]) || is_letter(text->data[size]) ||
                                 is_one_of(text->data[size], "+-.")))
        size++;
    *text = span_after(*text, size);
    return size > 0 ? NULL : "a JSON value should be here";
}

static bool decode(const struct json *json, struct span value, char *out, struct span *text) {
    return string_unescape(value, out, text) || json_refuse(json, text->data, JSON_BAD_ESCAPE);
}

bool value_text(const struct json *json, struct span value, struct buffer *storage,
                struct span *text) {
    *text = (struct span){value.data + 1, value.size - 2};
    if (!memchr(text->data, '\\', text->size))
        return true;
    storage->share = json->share;
    storage->size = 0;
    char *room = buffer_reserve(storage, text->size);
    return room ? decode(json, value, room, text) : refuse_for_memory(json->problem);
}

static bool take_value(struct members *members, struct span *value) {
    struct span text = members->rest = text_trim_start(members->rest);
    bool is_known = members->known_value.size > 0 && text.data == members->known_value.data;
    members->rest = span_after(text, is_known ? members->known_value.size : 0);
    const char *fault = is_known ? NULL : value_skip(&members->rest);
    *value = span_between(text.data, members->rest.data);
    return !fault || json_refuse(members->json, members->rest.data, fault);
}

static bool take_mark(struct members *members, const char *mark, const char *complaint) {
    members->rest = text_trim_start(members->rest);
    return text_take(&members->rest, mark) ||
           json_refuse(members->json, members->rest.data,
                       members->rest.size == 0 ? JSON_ENDS_EARLY : complaint);
}

static bool take_key(struct members *members) {
    struct span key;
    members->rest = text_trim_start(members->rest);
    if (members->rest.size > 0 && members->rest.data[0] != '"')
        return json_refuse(members->json, members->rest.data, "a JSON key needs double quotes");
    if (!take_value(members, &key))
        return false;
    members->key = (struct span){key.data + 1, key.size - 2};
    bool is_plain = key.size > sizeof members->decoded_key || !memchr(key.data, '\\', key.size);
    return (is_plain || decode(members->json, key, members->decoded_key, &members->key)) &&
           take_mark(members, ":", "the JSON needs a colon here");
}

static bool take_member(struct members *members) {
    if (share_is_stopped(members->json->share))
        return refuse_for_stop(members->json->problem);
    return (members->count++ == 0 ||
            take_mark(members, ",", "the JSON needs a comma or a closing bracket here")) &&
           (members->is_array || take_key(members)) && take_value(members, &members->value);
}

bool members_next(struct members *members) {
    if (members->count == 0) {
        members->is_array = members->rest.data[0] == '[';
        members->rest = span_after(members->rest, 1);
    }
    struct span after_comma = text_trim_start(members->rest);
    if (members->count > 0 && text_take(&after_comma, ","))
        after_comma = text_trim_start(after_comma);
    if (text_take(&after_comma, members->is_array ? "]" : "}")) {
        members->rest = after_comma;
        return false;
    }
    members->is_broken = !take_member(members);
    return !members->is_broken;
}

cJSON *members_parse_value(const struct members *members) {
    if (members->value.size <= PARAMS_MOST_BYTES)
        return json_parse(members->json, members->value);
    json_refuse(members->json, members->value.data,
                "a member other than the moves can take up at most 64 KiB");
    return NULL;
}

static bool place_step(struct place *place, const struct members *members) {
    struct span rest = place->path;
    int index;
    bool is_named = members->is_array
                        ? text_take_number(&rest, &index) && (size_t)index + 1 == members->count
                        : text_equals(text_head(rest, members->key.size), members->key);
    if (!is_named)
        return false;
    rest = span_after(rest, members->key.size);
    if (rest.size > 0 && !text_take(&rest, "."))
        return false;
    *place = (struct place){rest, members->value};
    return true;
}

bool place_enter(struct place *place, const struct members *members) {
    if (!place_step(place, members))
        return false;
    if (place->path.size > 0 && is_one_of(place->value.data[0], "[{"))
        for (struct members inner = {members->json, place->value};
             members_next(&inner) && !place_enter(place, &inner);)
            continue;
    return true;
}
