#include "api/moves/chat.h"

enum { FENCE_SIZE = 3 };

/* Takes a fence's opening mark off the start of a line. */
static const char *take_opening(struct span *line) {
    const char *mark = text_take(line, "```") ? "```" : text_take(line, "~~~") ? "~~~" : NULL;
    while (mark && text_take(line, &mark[FENCE_SIZE - 1]))
        continue;
    return mark;
}

/* What follows an opening mark on its line is usually a language's name. */
static bool may_hold_moves(struct span text) {
    for (; text.size > 0; text = span_after(text, 1)) {
        struct span rest = text;
        if (is_one_of(text.data[0], "[>,") || text_take(&rest, " to ") || text_take(&rest, "→"))
            return true;
    }
    return false;
}

struct span chat_last_fence(struct span text) {
    const char *end = span_end(text);
    struct span content = text;
    for (struct span line; text_next_line(&text, &line);) {
        line = text_trim_start(line);
        const char *mark = take_opening(&line);
        if (!mark)
            continue;
        const char *closing = memmem(line.data, (size_t)(end - line.data), mark, FENCE_SIZE);
        const char *stop = closing ? closing : end;
        bool begins_on_line = stop < span_end(line) || may_hold_moves(line);
        content = span_between(begins_on_line ? line.data : text.data, stop);
        text = span_between(stop, end);
        text_next_line(&text, &line);
    }
    return content;
}

/* Unlike the "[[disk, from, to], ...]" or "[3]" of an explanation. */
static bool begins_list_of_moves(struct span text) {
    if (!text_take(&text, "["))
        return false;
    text = text_trim_start(text);
    bool has_rows = text_take(&text, "[");
    text = text_trim_start(text);
    return text.size > 0 && is_one_of(text.data[0], has_rows ? "0123456789-\"'" : "{]");
}

const char *chat_find_assignment(struct span text) {
    const char *array = NULL;
    for (; text.size > 0; text = span_after(text, 1)) {
        struct span rest = text;
        if (lower(text.data[0]) != 'm' || !text_take(&rest, "moves"))
            continue;
        rest = text_trim_start(rest);
        if (!text_take(&rest, "="))
            continue;
        rest = text_trim_start(rest);
        if (begins_list_of_moves(rest))
            array = rest.data;
    }
    return array;
}
