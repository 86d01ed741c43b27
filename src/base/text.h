/* Small readers for a client's text, which may hold any bytes. Case means ASCII case. */
#pragma once

#include "base/bytes.h"

#include <stdbool.h>
#include <stdint.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"

static inline bool is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static inline bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline bool is_one_of(char c, const char *set) {
    while (*set != '\0' && *set != c)
        set++;
    return *set != '\0';
}

static inline int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* Unlike a space, and any byte of a character that may be one. */
static inline bool is_visible(char c) {
    return c > ' ' && (c & 0x80) == 0;
}

struct span text_trim_start(struct span text);
struct span text_trim_end(struct span text);

/* Without the spaces around it, no-break spaces and byte order marks among them. */
static inline struct span text_trim(struct span text) {
    bool is_trimmed = text.size > 0 && is_visible(text.data[0]) && is_visible(span_end(text)[-1]);
    return is_trimmed ? text : text_trim_end(text_trim_start(text));
}

/* At most so many bytes of its start. */
static inline struct span text_head(struct span text, size_t size) {
    return (struct span){text.data, text.size < size ? text.size : size};
}

/* These four ignore case. */
bool text_equals(struct span a, struct span b);
bool text_is(struct span text, const char *word);

/* A list for the two functions that take one. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool text_is_any(struct span text, const char *const *words);

static inline bool text_take(struct span *text, const char *prefix) {
    size_t size = 0;
    for (; prefix[size] != '\0'; size++)
        if (size == text->size || lower(text->data[size]) != lower(prefix[size]))
            return false;
    *text = span_after(*text, size);
    return true;
}

/* Takes the first of `words`, which ends in NULL, that `text` begins with as a whole word. */
bool text_take_word(struct span *text, const char *const *words);

/* Goes back from `place` over any of `bytes`, but not before `begin`. */
static inline const char *text_back_over(const char *begin, const char *place, const char *bytes) {
    while (place > begin && is_one_of(place[-1], bytes))
        place--;
    return place;
}

/* Takes the next trimmed field off `rest`; false when there is none. "a," has two. */
bool text_next_field(struct span *rest, char separator, struct span *field);

bool text_is_number(struct span text);
struct span text_without_leading_zeros(struct span digits);

/* Takes the digits that `text` begins with, if any. A value above INT_MAX becomes that. */
bool text_take_number(struct span *text, int *value);
bool text_to_number(struct span text, int *value);

int32_t text_take_wide_character(struct span *text);

/*
 * Takes a character off `text`, which must not be empty. Where it is another form of an ASCII one,
 * such as "Ａ", "３" or "、", the result is that. A bad byte gives U+FFFD.
 */
static inline int32_t text_take_character(struct span *text) {
    if (text->data[0] & 0x80)
        return text_take_wide_character(text);
    *text = span_after(*text, 1);
    return text->data[-1];
}

/* Writes `text` with such forms as ASCII, which is never longer. `out` may be where `text` is. */
struct span text_fold(struct span text, bool only_commas, char *out);

/* The same, and in lower case. */
int32_t text_take_lower_character(struct span *text);

/* These two ignore such forms, and case in any script. */
int text_compare_folded(struct span a, struct span b);

static inline bool text_equals_folded(struct span a, struct span b) {
    return text_compare_folded(a, b) == 0;
}

bool is_alphabetic(int32_t character);

/* As Chinese, Japanese and Korean letters are, whose words no spaces part. */
bool is_wide(int32_t character);

/* How many lines end in `text`. */
size_t text_count_line_ends(struct span text);

/* Gives the lines of places that come in order. Start it at the text's origin, and line 1. */
struct line_counter {
    const char *place;
    size_t line;
};
size_t line_counter_at(struct line_counter *counter, const char *place);

size_t text_count_characters(struct span text);

/* In characters, from 1. */
size_t text_column(const char *origin, const char *place);

/* The size of the first UTF-8 character of `text`; 0 for a control character or bad bytes. */
size_t text_printable_size(struct span text);
bool text_is_printable(struct span text);

/* The start of a client's text, as valid UTF-8 with no control characters: safe in any message. */
struct excerpt {
    char text[256];
};
struct excerpt excerpt_of(struct span text);
struct excerpt excerpt_of_line(struct span text);
