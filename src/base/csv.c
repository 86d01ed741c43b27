#include "base/csv.h"

#include "base/text.h"

/* Spreadsheets pass over spaces, and some take "＝" for "=". */
static bool begins_as_formula(struct span text) {
    if (text.size > 0 && is_one_of(text.data[0], "\t\r"))
        return true;
    text = text_trim_start(text);
    int32_t first = text.size > 0 ? text_take_character(&text) : 0;
    return first == '=' || first == '+' || first == '-' || first == '@';
}

size_t csv_write_cell(char *out, const char *text) {
    const char *quote = strpbrk(text, "\",;\t\r\n") ? "\"" : "";
    char *end = stpcpy(stpcpy(out, quote), begins_as_formula(span_of(text)) ? "'" : "");
    for (; *text; text++) {
        if (*text == '"')
            *end++ = '"';
        *end++ = *text;
    }
    return (size_t)(stpcpy(end, quote) - out);
}
