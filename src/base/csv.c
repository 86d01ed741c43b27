#include "base/csv.h"

#include "base/text.h"

static bool needs_quotes(struct span text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_one_of(text.data[i], "\",;\t\r\n"))
            return true;
    return false;
}

/* Spreadsheets pass over spaces, and some take "＝" for "=". */
static bool begins_as_formula(struct span text) {
    if (text.size > 0 && is_one_of(text.data[0], "\t\r"))
        return true;
    text = text_trim_start(text);
    int32_t first = text.size > 0 ? text_take_character(&text) : 0;
    return first == '=' || first == '+' || first == '-' || first == '@';
}

size_t csv_write_cell(char *out, struct span text) {
    const char *quote = needs_quotes(text) ? "\"" : "";
    char *end = stpcpy(stpcpy(out, quote), begins_as_formula(text) ? "'" : "");
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '"')
            *end++ = '"';
        *end++ = text.data[i];
    }
    return (size_t)(stpcpy(end, quote) - out);
}
