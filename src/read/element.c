/* One element of a list, or an object on its own. */
#include "base/escapes.h"
#include "read/scan.h"

enum { MOST_DEPTH = 32, MOST_BARE_BYTES = 256, ROW_SIZE = 3 };

/* What is gathered from an element's values. */
struct values {
    const struct setting *setting;
    struct element *element;
    struct token fields[FIELD_MOVE];
    struct token row[ROW_SIZE]; /* those with no key */
    size_t row_size;
    struct span sentence; /* the likeliest to be the move in words */
    bool is_no_move;
    bool has_total;
    bool has_part;    /* that a move or a summary could have */
    struct span room; /* for strings with escapes */
};

/* A string ends on its line at the latest. A bare value ends at one of `stops`. */
static struct span take_scalar(struct values *values, struct span *text, const char *stops) {
    const char *begin = text->data;
    bool is_string = is_one_of(*begin, "\"'");
    const char *end = span_end(is_string ? *text : text_head(*text, MOST_BARE_BYTES));
    const char *c = begin + 1;
    while (c < end && (is_string ? *c != *begin : !is_one_of(*c, stops)) && !is_line_end(*c))
        c += is_string && *c == '\\' && c + 1 < end ? 2 : 1;
    is_string = is_string && c < end && *c == *begin;
    struct span scalar = span_between(begin, c + is_string);
    *text = span_after(*text, scalar.size);
    struct span decoded;
    if (!is_string)
        return text_trim(scalar);
    if (scalar.size > values->room.size || !memchr(begin, '\\', scalar.size) ||
        !string_unescape(scalar, (char *)values->room.data, &decoded))
        return text_trim(span_between(begin + 1, c));
    values->room = span_after(values->room, decoded.size);
    return decoded;
}

/* With no member called "move", a longer text replaces a shorter one that has no direction. */
static bool is_likelier_sentence(const struct values *values, struct span value) {
    return values->row_size == 0 && value.size > values->sentence.size &&
           !text_has_kind(values->setting, values->sentence, KIND(ARROW) | KIND(TO));
}

static void add_value(struct values *values, enum field field, struct span value, bool has_key) {
    struct token token = token_of_cell(values->setting, value);
    /* Neither "move": 3 nor "action": "move" is the move itself. */
    if (field == FIELD_MOVE && has_key && token_is(&token, KIND(NUMBER) | KIND(VERB)))
        field = token_is(&token, KIND(NUMBER)) ? FIELD_STEP : FIELD_OTHER;
    values->has_part |= field != FIELD_OTHER || token_is(&token, ANY_LABEL);
    if (field < FIELD_MOVE) {
        values->is_no_move |= values->fields[field].kinds && field != FIELD_STEP;
        values->fields[field] = token;
    } else if (field == FIELD_TOTAL) {
        /* A window's "count" follows its "total". */
        values->has_total = token_is(&token, KIND(NUMBER));
        values->is_no_move |= !values->has_total;
        values->element->total = token.value;
    } else if (field == FIELD_MOVE && values->row_size++ < ROW_SIZE) {
        values->row[values->row_size - 1] = token;
    }
    if (field >= FIELD_MOVE && !token_is(&token, ANY_LABEL)) {
        values->element->wraps_moves |= field == FIELD_OTHER && !has_key;
        if (field == FIELD_MOVE || is_likelier_sentence(values, value))
            values->sentence = value;
    }
}

/* In Spanish and Italian, "a" after a source means "to". */
static enum field field_of_key(const struct values *values, struct span key) {
    bool means_to = values->fields[FIELD_FROM].kinds && text_is(key, "a");
    return means_to ? FIELD_TO : field_titled(values->setting, key);
}

/* Takes the bracket that `text` begins with, to its end. Keys count at any depth. */
static enum fault take_values(struct values *values, struct span *text, bool is_in_string) {
    struct entry *entry = &values->element->entry;
    char closers[MOST_DEPTH];
    int depth = 0;
    enum field field = FIELD_MOVE;
    bool has_key = false;
    do {
        *text = text_trim_start(*text);
        char c = text->size > 0 ? text->data[0] : '`';
        if (c == '`' || share_is_stopped(values->setting->options.share))
            return FAULT_BROKEN_OFF;
        if (field == FIELD_OTHER && has_key && is_one_of(c, "[{") &&
            entry_take_position(values->setting, entry, text))
            continue;
        if (is_one_of(c, "[({")) {
            if (depth == MOST_DEPTH)
                return FAULT_DEPTH;
            closers[depth++] = c == '(' ? ')' : c == '[' ? ']' : '}';
            values->is_no_move |= field == FIELD_TOTAL;
            values->element->wraps_moves |= field == FIELD_OTHER && !has_key;
            field = field == FIELD_MOVE ? FIELD_MOVE : FIELD_OTHER;
            has_key = false;
            *text = span_after(*text, 1);
        } else if (is_one_of(c, "])},:=")) {
            if (is_one_of(c, "])}") && (depth == 0 || c != closers[--depth]))
                return FAULT_BRACKET;
            *text = span_after(*text, 1);
        } else {
            struct span scalar = take_scalar(values, text, ",:=()[]{}");
            struct span rest = text_trim_start(*text);
            bool is_key =
                text_take(&rest, ":") || (text_take(&rest, "=") && !text_take(&rest, ">"));
            if (is_key)
                field = field_of_key(values, scalar);
            has_key |= is_key;
            if (!is_key && !is_in_string && field == FIELD_OTHER && scalar.size > 0 &&
                scalar.data[0] == '{')
                take_values(values, &scalar, true); /* a tool call's arguments */
            else if (!is_key)
                add_value(values, field, scalar, has_key);
        }
    } while (depth > 0);
    return NO_FAULT;
}

/* The disk comes first, unless it is the only number. ROW_SIZE stands for none. */
static size_t place_of_disk(const struct token *row, size_t size) {
    if (size < ROW_SIZE)
        return token_is(row, KIND(DISK)) && !token_is(row + 1, KIND(DISK)) ? 0 : ROW_SIZE;
    if (token_is(row, KIND(NUMBER)) ||
        token_is(row + 1, KIND(NUMBER)) == token_is(row + 2, KIND(NUMBER)))
        return 0;
    return token_is(row + 1, KIND(NUMBER)) ? 1 : 2;
}

/* `pegs` are the kinds that a peg may have. */
static bool read_row(struct values *values, kinds pegs) {
    const struct token *row = values->row;
    size_t size = values->row_size;
    if (size < 2 || size > ROW_SIZE)
        return false;
    size_t disk = place_of_disk(row, size);
    for (enum field field = FIELD_TO; size-- > 0;) {
        if (size != disk && !token_is(&row[size], pegs))
            return false;
        values->fields[size == disk ? FIELD_DISK : field--] = row[size];
    }
    bool is_disk = disk == ROW_SIZE || token_is(&row[disk], KIND(NUMBER) | KIND(DISK)) ||
                   (row[disk].family != values->fields[FIELD_TO].family &&
                    !memchr(row[disk].text.data, '-', row[disk].text.size));
    return is_disk && fields_read(values->fields, FORM_LIST, &values->element->entry.move);
}

/* A member may give the disk of a move that another gives in words. */
static bool read_words(struct values *values) {
    struct written_move *move = &values->element->entry.move;
    if (values->sentence.size == 0 ||
        !clause_read_text(values->setting,
                          values->row_size > 1 ? values->element->text : values->sentence, move))
        return false;
    if (!names_disk(&move->wording) && token_is(&values->fields[FIELD_DISK], KIND(NUMBER)))
        move->wording.disk = label_from(&values->fields[FIELD_DISK]);
    move->wording.shape = move->wording.form = FORM_LIST;
    return true;
}

/* By its keys, as a row of labels, in words, or last as a row of anything. */
static bool read_move(struct values *values) {
    if (values->row_size == 1 && !values->fields[FIELD_DISK].kinds &&
        token_is(values->row, KIND(NUMBER)))
        values->fields[FIELD_DISK] = values->row[0];
    return fields_read(values->fields, FORM_LIST, &values->element->entry.move) ||
           read_row(values, ANY_LABEL) || (values->row_size <= ROW_SIZE && read_words(values)) ||
           read_row(values, ~KIND(END));
}

static struct span without_name_of_call(struct span text) {
    size_t size = 0;
    while (size + 1 < text.size && size < MOST_BARE_BYTES &&
           (is_letter(text.data[size]) || text.data[size] == '_'))
        size++;
    return text.data[size] == '(' ? span_after(text, size) : text;
}

void element_read(const struct setting *setting, struct span text, struct element *element) {
    char room[4 * MOST_BARE_BYTES];
    struct values values = {setting, element, .room = {room, sizeof room}};
    struct entry *entry = &element->entry;
    element->wraps_moves = entry->has_position = false;
    element->fault = NO_FAULT;
    struct span rest = without_name_of_call(text);
    if (is_one_of(rest.data[0], "[({"))
        element->fault = take_values(&values, &rest, false);
    else
        add_value(&values, FIELD_MOVE, take_scalar(&values, &rest, ",]"), false);
    element->text = text_trim_end(span_between(text.data, rest.data));
    element->is_text = text.data[0] == '{' && !values.has_part && values.sentence.size > 0;
    bool is_whole = element->fault == NO_FAULT && !values.is_no_move;
    entry->has_move = is_whole && read_move(&values);
    bool is_named_move = entry->has_move && (values.fields[FIELD_TO].kinds || values.row_size > 0);
    element->wraps_moves |=
        !is_named_move && text_has_kind(setting, values.sentence, ANY_LABEL | KIND(PAIR));
    if (element->fault == NO_FAULT && !entry->has_move && !(is_whole && values.has_total))
        element->fault = FAULT_NO_MOVE;
}
