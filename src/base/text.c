#include "base/text.h"

#include <limits.h>
#include <stdio.h>
#include <utf8proc.h>

enum { EXCERPT_MOST_BYTES = 48 };

struct span text_trim_start(struct span text) {
    for (;;) {
        if (text.size > 0 && is_space(text.data[0]))
            text = span_after(text, 1);
        else if (!text_take(&text, BYTE_ORDER_MARK) && !text_take(&text, NO_BREAK_SPACE))
            return text;
    }
}

struct span text_trim_end(struct span text) {
    for (;;) {
        if (text.size > 0 && is_space(span_end(text)[-1]))
            text.size--;
        else if (text.size >= 2 && memcmp(span_end(text) - 2, NO_BREAK_SPACE, 2) == 0)
            text.size -= 2;
        else
            return text;
    }
}

bool text_equals(struct span a, struct span b) {
    if (a.size != b.size)
        return false;
    for (size_t i = 0; i < a.size; i++)
        if (lower(a.data[i]) != lower(b.data[i]))
            return false;
    return true;
}

bool text_is(struct span text, const char *word) {
    return text_take(&text, word) && text.size == 0;
}

bool text_is_any(struct span text, const char *const *words) {
    while (*words && !text_is(text, *words))
        words++;
    return *words != NULL;
}

bool text_take_word(struct span *text, const char *const *words) {
    for (; *words; words++) {
        struct span rest = *text;
        if (text_take(&rest, *words) &&
            (rest.size == 0 || !is_letter(rest.data[0]) || !is_letter(rest.data[-1]))) {
            *text = rest;
            return true;
        }
    }
    return false;
}

bool text_next_field(struct span *rest, char separator, struct span *field) {
    if (!rest->data)
        return false;
    const char *stop = memchr(rest->data, separator, rest->size);
    *field = text_trim(stop ? span_between(rest->data, stop) : *rest);
    *rest = stop ? span_between(stop + 1, span_end(*rest)) : (struct span){0};
    return true;
}

bool text_is_number(struct span text) {
    int value;
    return text_to_number(text, &value);
}

struct span text_without_leading_zeros(struct span digits) {
    while (digits.size > 1 && digits.data[0] == '0')
        digits = span_after(digits, 1);
    return digits;
}

bool text_take_number(struct span *text, int *value) {
    size_t size = 0;
    int64_t number = 0;
    for (; size < text->size && is_digit(text->data[size]); size++) {
        number = number * 10 + (text->data[size] - '0');
        if (number > INT_MAX)
            number = INT_MAX;
    }
    if (size == 0)
        return false;
    *text = span_after(*text, size);
    *value = (int)number;
    return true;
}

bool text_to_number(struct span text, int *value) {
    return text_take_number(&text, value) && text.size == 0;
}

static inline uint8_t ends_line(char byte, char next) {
    return (byte == '\n') | ((byte == '\r') & (next != '\n'));
}

size_t text_count_line_ends(struct span text) {
    enum { BLOCK = 128 }; /* a loop of fixed length is one that compilers vectorise */
    size_t count = 0;
    for (; text.size > BLOCK; text = span_after(text, BLOCK)) {
        uint8_t in_block = 0;
        for (size_t i = 0; i < BLOCK; i++)
            in_block += ends_line(text.data[i], text.data[i + 1]);
        count += in_block;
    }
    for (size_t i = 0; i < text.size; i++)
        count += ends_line(text.data[i], i + 1 < text.size ? text.data[i + 1] : '\0');
    return count;
}

/* Returns the character's size, or 0 for bad bytes. */
static size_t decode(struct span text, int32_t *character) {
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text.data, (utf8proc_ssize_t)text.size, character);
    return size > 0 ? (size_t)size : 0;
}

/* Unicode keeps each script's digits together, from 0 to 9. */
static int32_t ascii_digit(int32_t digit) {
    int32_t zero = digit;
    while (utf8proc_category(zero - 1) == UTF8PROC_CATEGORY_ND)
        zero--;
    return '0' + (digit - zero) % 10;
}

int32_t text_take_wide_character(struct span *text) {
    enum { REPLACEMENT = 0xFFFD, IDEOGRAPHIC_COMMA = 0x3001, IDEOGRAPHIC_FULL_STOP = 0x3002 };
    int32_t character;
    size_t size = decode(*text, &character);
    *text = span_after(*text, size > 0 ? size : 1);
    if (size == 0)
        return REPLACEMENT;
    if (character == IDEOGRAPHIC_COMMA || character == IDEOGRAPHIC_FULL_STOP)
        return character == IDEOGRAPHIC_COMMA ? ',' : '.';
    utf8proc_category_t category = utf8proc_category(character);
    if (category == UTF8PROC_CATEGORY_ND)
        return ascii_digit(character);
    /* "①" and "²" are no digits of a number. */
    int32_t folded;
    bool is_one = category != UTF8PROC_CATEGORY_NO &&
                  utf8proc_decompose_char(character, &folded, 1,
                                          UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL) == 1;
    return is_one && folded < 0x80 ? folded : character;
}

struct span text_fold(struct span text, bool only_commas, char *out) {
    size_t size = 0;
    while (text.size > 0) {
        const char *begin = text.data;
        int32_t character = text_take_character(&text);
        bool is_folded = only_commas ? character == ',' : character < 0x80;
        if (is_folded)
            out[size++] = (char)character;
        while (!is_folded && begin < text.data)
            out[size++] = *begin++;
    }
    return (struct span){out, size};
}

int32_t text_take_lower_character(struct span *text) {
    int32_t character = text_take_character(text);
    return character < 0x80 ? lower((char)character) : utf8proc_tolower(character);
}

int text_compare_folded(struct span a, struct span b) {
    int difference = 0;
    while (difference == 0 && a.size > 0 && b.size > 0)
        difference = text_take_lower_character(&a) - text_take_lower_character(&b);
    return difference != 0 ? difference : (a.size > 0) - (b.size > 0);
}

bool is_alphabetic(int32_t character) {
    if (character < 0x80)
        return is_letter((char)character);
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_wide(int32_t character) {
    return character >= 0x80 && utf8proc_charwidth(character) > 1;
}

size_t line_counter_at(struct line_counter *counter, const char *place) {
    counter->line += text_count_line_ends(span_between(counter->place, place));
    counter->place = place;
    return counter->line;
}

size_t text_count_characters(struct span text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++)
        count += (text.data[i] & 0xC0) != 0x80;
    return count;
}

size_t text_column(const char *origin, const char *place) {
    for (const char *end = "\n\r"; *end; end++) {
        const char *last = memrchr(origin, *end, (size_t)(place - origin));
        origin = last ? last + 1 : origin;
    }
    return 1 + text_count_characters(span_between(origin, place));
}

size_t text_printable_size(struct span text) {
    int32_t character;
    size_t size = decode(text, &character);
    return size > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC ? size : 0;
}

bool text_is_printable(struct span text) {
    for (size_t size = 1; text.size > 0 && size > 0; text = span_after(text, size))
        size = text_printable_size(text);
    return text.size == 0;
}

struct excerpt excerpt_of(struct span text) {
    struct excerpt excerpt;
    char *out = excerpt.text;
    size_t done = 0;
    while (done < text.size && done < EXCERPT_MOST_BYTES) {
        size_t size = text_printable_size(span_after(text, done));
        if (size > 0)
            out = mempcpy(out, text.data + done, size);
        else
            out += snprintf(out, sizeof "\\x00", "\\x%02X", (uint8_t)text.data[done]);
        done += size > 0 ? size : 1;
    }
    snprintf(out, sizeof "…", "%s", done < text.size ? "…" : "");
    return excerpt;
}

struct excerpt excerpt_of_line(struct span text) {
    text = text_head(text, 2 * EXCERPT_MOST_BYTES);
    return excerpt_of(text_trim(text_head(text, text_size_before(text, '\n', '\r', '\r'))));
}
