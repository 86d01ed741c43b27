/* A user's own way of writing a move. */
#include "read/scan.h"

/* These two bound the time that a byte of text can take. */
enum { MOST_PATTERN_BYTES = 200, MOST_VALUE_BYTES = 64 };

static const char *const holes[] = {
    [FIELD_DISK] = "{disk}", [FIELD_FROM] = "{from}", [FIELD_TO] = "{to}", [FIELD_STEP] = "{}"};

/* Gives FIELD_OTHER, and takes nothing, at plain text. */
static enum field take_hole(struct span *pattern) {
    for (enum field field = FIELD_DISK; field <= FIELD_STEP; field++)
        if (text_take(pattern, holes[field]))
            return field;
    return FIELD_OTHER;
}

bool pattern_check(const char *pattern, struct read_fault *fault) {
    struct span rest = span_of(pattern);
    if (rest.size > MOST_PATTERN_BYTES)
        return read_fail(fault, READ_BAD_PATTERN, "may have %d bytes at most", MOST_PATTERN_BYTES);
    int counts[FIELD_OTHER + 1] = {0};
    while (rest.size > 0) {
        enum field field = take_hole(&rest);
        if (field < FIELD_STEP && counts[field]++ > 0)
            return read_fail(fault, READ_BAD_PATTERN, "has %s twice", holes[field]);
        if (field != FIELD_OTHER)
            continue;
        size_t letters = strspn(rest.data + 1, "abcdefghijklmnopqrstuvwxyz_");
        if (rest.data[0] == '{' && rest.data[letters + 1] == '}')
            return read_fail(fault, READ_BAD_PATTERN,
                             "has %.*s, but knows only {disk}, {from}, {to} and {}",
                             (int)letters + 2, rest.data);
        rest = span_after(rest, 1);
    }
    return (counts[FIELD_TO] && (counts[FIELD_FROM] || counts[FIELD_DISK])) ||
           read_fail(fault, READ_BAD_PATTERN,
                     "needs {to}, and {from} or {disk}, as in \"move {disk} from {from} to {to}\"");
}

/* In lower case, and with one quote for all. */
static int32_t take_plain_character(struct span *text) {
    enum { FIRST_CURLY_QUOTE = 0x2018, LAST_CURLY_QUOTE = 0x201F };
    int32_t character = text_take_lower_character(text);
    bool is_curly = character >= FIRST_CURLY_QUOTE && character <= LAST_CURLY_QUOTE;
    return is_curly || character == '\'' || character == '`' ? '"' : character;
}

static bool is_in_word(int32_t character) {
    return character == '_' || (character >= '0' && character <= '9') ||
           (is_alphabetic(character) && !is_wide(character));
}

/* As in "-1" and "0.5", where the value starts at `begin`. */
static bool take_sign_or_point(struct span *text, const char *begin) {
    bool is_first = text->data == begin;
    return text->size > 1 && is_digit(text->data[1]) && (is_first || is_digit(text->data[-1])) &&
           text_take(text, is_first ? "-" : ".");
}

static size_t word_size(struct span text) {
    size_t size = 0;
    for (struct span rest = text; rest.size > 0; size = text.size - rest.size)
        if (!take_sign_or_point(&rest, text.data) && !is_in_word(text_take_character(&rest)))
            break;
    return size;
}

/* In "213" for {disk}{from}{to}, a number leaves the digits of a peg for each hole that touches. */
static size_t number_size(const struct setting *setting, struct span text, struct span pattern) {
    const struct names *names = setting->options.names;
    size_t peg_digits = names->numeric ? strlen(names->name[names->count - 1]) : 1;
    size_t size = 0;
    while (size < text.size && is_digit(text.data[size]))
        size++;
    bool has_letters_next = size < text.size && is_letter(text.data[size]);
    while (!has_letters_next && size > peg_digits && take_hole(&pattern) != FIELD_OTHER)
        size -= peg_digits;
    return size;
}

/* A given name, or a word. If the pattern goes on with no space or mark, a letter or a number. */
static struct span take_value(const struct setting *setting, struct span *text,
                              struct span pattern) {
    struct span next = pattern;
    bool is_crowded = take_hole(&next) != FIELD_OTHER ||
                      (next.size > 0 && is_visible(next.data[0]) && is_in_word(next.data[0]));
    struct span near = text_head(*text, MOST_VALUE_BYTES);
    size_t size = is_crowded ? number_size(setting, near, pattern) : word_size(near);
    if (size == 0 && is_alphabetic(text_take_character(&near)))
        size = (size_t)(near.data - text->data);
    size_t name_size = setting_name_size(setting, *text);
    struct span value = text_head(*text, name_size > size ? name_size : size);
    *text = span_after(*text, value.size);
    return value;
}

static bool is_inside_word(struct span text) {
    return text.size > 0 && is_letter(text.data[-1]) && is_letter(text.data[0]);
}

/* A line may end beside plain text, but not between two holes. */
static bool take_match(const struct setting *setting, struct span pattern, struct span *text,
                       struct span values[FIELD_MOVE]) {
    for (bool is_after_hole = false; pattern.size > 0;) {
        struct span unspaced = *text;
        bool wants_space = text_trim_start(pattern).size < pattern.size;
        pattern = text_trim_start(pattern);
        *text = text_trim_start(*text);
        if (text->size == 0 || (wants_space && is_inside_word(unspaced)))
            return false;
        enum field field = take_hole(&pattern);
        if (field == FIELD_OTHER) {
            if (take_plain_character(&pattern) != take_plain_character(text))
                return false;
        } else {
            if (is_after_hole && text_count_line_ends(span_between(unspaced.data, text->data)) > 0)
                return false;
            values[field] = take_value(setting, text, pattern);
            if (values[field].size == 0)
                return false;
        }
        is_after_hole = field != FIELD_OTHER;
    }
    return !is_inside_word(*text);
}

/* In a pattern every word is a label, even "the" or "null". */
static struct token token_of_value(const struct setting *setting, struct span value) {
    if (!value.data)
        return (struct token){0};
    struct token token = token_of_cell(setting, value);
    bool is_no_label = token_is(&token, KIND(END) | KIND(DECLINE)) || text_is(value, "null");
    return is_no_label ? (struct token){span_of("?"), KIND(WORD), FAMILY_WORD} : token;
}

/* The words next to a match may deny it, as "not" does, or go on from it, as "or C" does. */
static void read_match(const struct setting *setting, struct span before, struct span after,
                       const struct span values[FIELD_MOVE], struct written_move *move) {
    enum { NEAR = 16 };
    struct token fields[FIELD_MOVE] = {0};
    for (enum field field = FIELD_DISK; field < FIELD_STEP; field++)
        fields[field] = token_of_value(setting, values[field]);
    fields_read(fields, FORM_PATTERN, move);
    move->place = span_end(before);

    const char *lead = move->place;
    while (lead > before.data && move->place - lead < NEAR && !is_one_of(lead[-1], ",;.)\r\n"))
        lead--;
    move->wording.is_negated =
        text_has_kind(setting, span_between(lead, move->place), ANY_NEGATION);
    struct token tail[MOST_TOKENS + 1];
    after = text_head(after, NEAR);
    size_t count = tokens_take_line(setting, &after, tail);
    move->wording.has_more_pegs =
        !token_is(tail, KIND(COMMA)) && goes_on_to_peg(tail, tail + count, &fields[FIELD_TO]);
}

bool pattern_find(const struct setting *setting, struct span text, struct span *found,
                  struct written_move *move) {
    struct span pattern = text_trim(span_of(setting->options.pattern));
    const char *begin = text.data;
    for (bool is_after_word = false; text.size > 0 && !share_is_stopped(setting->options.share);) {
        struct span rest = text;
        int32_t first = text_take_character(&text);
        bool may_begin = first > ' ' && !(is_after_word && is_in_word(first));
        is_after_word = is_in_word(first);
        struct span values[FIELD_MOVE] = {0};
        const char *place = rest.data;
        if (may_begin && take_match(setting, pattern, &rest, values)) {
            *found = span_between(place, rest.data);
            read_match(setting, span_between(begin, place), rest, values, move);
            return true;
        }
    }
    return false;
}
