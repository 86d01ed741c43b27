#include "base/escapes.h"

#include "base/text.h"

#include <utf8proc.h>

bool escape_take_code_unit(struct span *text, int32_t *unit) {
    enum { SIZE = sizeof "\\u0000" - 1 };
    if (text->size < SIZE || memcmp(text->data, "\\u", 2) != 0)
        return false;
    *unit = 0;
    for (size_t i = 2; i < SIZE; i++) {
        int digit = lower(text->data[i]);
        if (!is_digit(text->data[i]) && (digit < 'a' || digit > 'f'))
            return false;
        *unit = *unit * 16 + (digit < 'a' ? digit - '0' : digit - 'a' + 10);
    }
    *text = span_after(*text, SIZE);
    return true;
}

/* Returns the end of what it writes, or NULL for a bad escape. */
static char *decode_escape(struct span *text, char *out) {
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, HALF_BITS = 0x3FF, REPLACEMENT = 0xFFFD };
    static const char meanings[UINT8_MAX + 1] = {
        ['"'] = '"',  ['\\'] = '\\', ['/'] = '/',  ['b'] = '\b',
        ['f'] = '\f', ['n'] = '\n',  ['r'] = '\r', ['t'] = '\t'};
    char meaning = text->size > 1 ? meanings[(uint8_t)text->data[1]] : '\0';
    if (meaning != '\0') {
        *text = span_after(*text, 2);
        *out = meaning;
        return out + 1;
    }
    int32_t character;
    int32_t low;
    if (!escape_take_code_unit(text, &character))
        return NULL;
    struct span rest = *text;
    if ((character & ~HALF_BITS) == HIGH_HALF && escape_take_code_unit(&rest, &low) &&
        (low & ~HALF_BITS) == LOW_HALF) {
        character = 0x10000 + ((character & HALF_BITS) << 10 | (low & HALF_BITS));
        *text = rest;
    }
    bool is_valid = character != 0 && utf8proc_codepoint_valid(character);
    return out + utf8proc_encode_char(is_valid ? character : REPLACEMENT, (uint8_t *)out);
}

/* cJSON would refuse a reply for half an emoji, and is slower. */
bool string_unescape(struct span string, char *out, struct span *text) {
    struct span rest = {string.data + 1, string.size - 2};
    char *end = out;
    for (const char *escape; (escape = memchr(rest.data, '\\', rest.size));) {
        size_t size = (size_t)(escape - rest.data);
        memmove(end, rest.data, size);
        *text = rest = span_after(rest, size);
        if (!(end = decode_escape(&rest, end + size)))
            return false;
    }
    memmove(end, rest.data, rest.size);
    *text = span_between(out, end + rest.size);
    return true;
}
