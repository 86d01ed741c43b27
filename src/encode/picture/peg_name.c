#include "encode/picture/peg_name.h"

#include <utf8proc.h>

static size_t take_code_point(struct span text, int32_t *code_point) {
    return (size_t)utf8proc_iterate((const uint8_t *)text.data, (utf8proc_ssize_t)text.size,
                                    code_point);
}

/* What a reader takes for one character, such as a letter and its accents. */
static size_t grapheme_size(struct span text) {
    int32_t state = 0;
    int32_t last;
    size_t size = take_code_point(text, &last);
    for (int32_t next; size < text.size; last = next) {
        size_t more = take_code_point(span_after(text, size), &next);
        if (utf8proc_grapheme_break_stateful(last, next, &state))
            break;
        size += more;
    }
    return size;
}

static double ems_of(struct span grapheme) {
    int32_t first;
    take_code_point(grapheme, &first);
    if (first > UINT16_MAX)
        return 1.25; /* emoji, mostly */
    if (utf8proc_charwidth(first) > 1 || strchr("MWmw@%", grapheme.data[0]))
        return 1;
    if (strchr(" !'(),-./:;I[]fijlrt|", grapheme.data[0]))
        return 0.38;
    return utf8proc_isupper(first) ? 0.76 : 0.64;
}

/* At least one grapheme. It ends between words if it can. */
static size_t line_size(struct span text, double ems) {
    size_t size = 0;
    size_t whole_words = 0;
    while (size < text.size) {
        struct span grapheme = {text.data + size, grapheme_size(span_after(text, size))};
        ems -= ems_of(grapheme);
        if (ems < 0 && size > 0 && grapheme.data[0] != ' ')
            return whole_words > 0 ? whole_words : size;
        size += grapheme.size;
        if (strchr(" -_/", grapheme.data[0]))
            whole_words = size;
    }
    return size;
}

struct wrapped_name peg_name_wrap(const char *name, double ems) {
    struct wrapped_name wrapped = {0};
    for (struct span rest = span_of(name); rest.size > 0; wrapped.line_count++) {
        size_t size = line_size(rest, ems);
        wrapped.lines[wrapped.line_count] = (struct span){rest.data, size};
        rest = span_after(rest, size);
    }
    return wrapped;
}

void peg_name_write(struct buffer *out, struct span text) {
    while (text.size > 0) {
        int32_t code_point;
        size_t size = take_code_point(text, &code_point);
        if (code_point == '&')
            buffer_add_text(out, "&amp;");
        else if (code_point == '<')
            buffer_add_text(out, "&lt;");
        else if (code_point == '>')
            buffer_add_text(out, "&gt;");
        else if (code_point == 0xFFFE || code_point == 0xFFFF)
            buffer_add_text(out, "&#xFFFD;"); /* XML cannot hold these two in any spelling */
        else
            buffer_add(out, (struct span){text.data, size});
        text = span_after(text, size);
    }
}
