#include "api/moves/chat.h"

enum { FENCE_SIZE = 3 };

/* Takes a fence's opening mark off the start of a line. */
static const char *take_opening(struct span *line) {
    const char *mark = text_take(line, "```") ? "```" : text_take(line, "~~~") ? "~~~" : NULL;
    while (mark && text_take(line, &mark[FENCE_SIZE - 1]))
        continue;
    return mark;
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
        /* The rest of the opening line names a language, unless the fence ends on it. */
        content = span_between(stop < span_end(line) ? line.data : text.data, stop);
        text = span_between(stop, end);
        text_next_line(&text, &line);
    }
    return content;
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
        if (rest.size > 0 && rest.data[0] == '[')
            array = rest.data;
    }
    return array;
}
