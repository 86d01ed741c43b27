#include "api/json/echo.h"

#include "api/json/params.h"

size_t echo_plain_size(struct span text, const char *special) {
    size_t done = 0;
    for (size_t size = 1; size > 0 && done < text.size; done += size) {
        char c = text.data[done];
        size = c >= ' ' && c <= '~' ? !is_one_of(c, special)
                                    : text_printable_size(span_after(text, done));
    }
    return done;
}

void echo_string(struct buffer *out, struct span text) {
    buffer_add_text(out, "\"");
    for (size_t size; (size = echo_plain_size(text, "\"\\")) < text.size;) {
        unsigned byte = (uint8_t)text.data[size];
        buffer_add(out, text_head(text, size));
        if (byte == '"' || byte == '\\')
            buffer_printf(out, "\\%c", byte);
        else
            buffer_printf(out, "\\u%04x", byte < 0x80 ? byte : 0xFFFD);
        text = span_after(text, size + 1);
    }
    buffer_add(out, text);
    buffer_add_text(out, "\"");
}

static bool is_printable_but_for_spaces(struct span text) {
    for (size_t size; (size = echo_plain_size(text, "")) < text.size;) {
        if (!is_one_of(text.data[size], "\t\r\n"))
            return false;
        text = span_after(text, size + 1);
    }
    return true;
}

static bool is_whole_number(struct span text) {
    text_take(&text, "-");
    return text_is_number(text) && (text.size == 1 || text.data[0] != '0');
}

void echo_canonical(struct buffer *out, struct span value) {
    if (is_whole_number(value)) {
        buffer_add(out, value); /* as a double, a long one would lose digits */
        return;
    }
    struct problem fault;
    struct json json = {value.data, &fault, out->share};
    struct buffer decoded = {0};
    struct span text;
    bool is_string = value.data[0] == '"' && value_text(&json, value, &decoded, &text);
    bool may_parse =
        !is_string && value.size <= PARAMS_MOST_BYTES && is_printable_but_for_spaces(value);
    cJSON *tree = may_parse ? json_parse(&json, value) : NULL;
    if (tree)
        json_write(out, tree);
    else
        echo_string(out, is_string ? text : value);
    out->failed |= decoded.failed || (may_parse && !tree && problem_status(&fault) != 400);
    cJSON_Delete(tree);
    buffer_release(&decoded);
}

/* cJSON takes 007, 1. and a tab in a string, which other parsers refuse. */
static bool is_loose(struct span token) {
    if (token.data[0] == '"')
        return echo_plain_size(token, "") < token.size;
    text_take(&token, "-");
    const char *dot = memchr(token.data, '.', token.size);
    return (token.size > 1 && token.data[0] == '0' && is_digit(token.data[1])) ||
           (dot && (dot == token.data || dot + 1 == span_end(token) || !is_digit(dot[1])));
}

static bool check_value(const struct members *members) {
    struct span value = members->value;
    if (!is_printable_but_for_spaces(value))
        return json_refuse(members->json, value.data, "this value is not UTF-8 text");
    struct buffer decoded = {0};
    cJSON *tree = NULL;
    bool ok = value.data[0] == '"'
                  ? value_text(members->json, value, &decoded, &value)
                  : is_whole_number(value) || (tree = members_parse_value(members));
    cJSON_Delete(tree);
    buffer_release(&decoded);
    return ok;
}

bool echo_member(struct buffer *out, const struct members *members) {
    if (!check_value(members))
        return false;
    struct span rest = members->value;
    bool keeps_spaces = echo_plain_size(rest, "") == rest.size;
    while (rest.size > 0) {
        struct span token = rest;
        if (is_one_of(token.data[0], "[]{},: \t\r\n") || value_skip(&rest))
            rest = span_after(token, 1);
        token.size -= rest.size;
        if (is_loose(token))
            echo_canonical(out, token);
        else if (keeps_spaces || !is_space(token.data[0]))
            buffer_add(out, token);
    }
    return !out->failed || refuse_for_memory(members->json->problem);
}
