/* Moves between brackets. Inner lists are flattened, and lists joined by "+" or "," are one. */
#include "read/scan.h"

enum { MOST_LIST_DEPTH = 8, MOST_BYTES_AHEAD = 128 };

#define LATEX_SPACES WORDS("\\\\", "\\ ", "\\,", "\\;", "\\quad", "\\left", "\\right")

struct list {
    struct scan *scan;
    bool is_from_program;
    int depth;
    bool has_closed;
    bool needs_element;
};

static inline char first_of(struct span text) {
    return text.size > 0 ? text.data[0] : '\0';
}

static inline bool is_opener(char c) {
    return c == '[' || c == '(' || c == '{';
}

static inline bool is_closer(char c) {
    return c == ']' || c == ')' || c == '}';
}

/* Takes a space, a line's end, a comment, or LaTeX's spacing, and gives it. */
static inline struct span take_spacing(struct span *text) {
    struct span rest = *text;
    char c = first_of(rest);
    size_t size = is_space(c) || c == '&';
    if (c == '#' || (c == '/' && text_take(&rest, "//"))) {
        size = text_size_before(*text, '\n', '\r', '\r');
    } else if (c == '/' && text_take(&rest, "/*")) {
        const char *end = memmem(rest.data, rest.size, "*/", 2);
        size = end ? (size_t)(end + 2 - text->data) : text->size;
    } else if ((c == '\\' && text_take_word(&rest, LATEX_SPACES)) ||
               (c & 0x80 && text_take(&rest, NO_BREAK_SPACE))) {
        size = text->size - rest.size;
    }
    rest = text_head(*text, size);
    *text = span_after(*text, size);
    return rest;
}

/* What comes next after `skipped` bytes and any spacing, if that is near. */
static struct span look_ahead(struct span text, size_t skipped) {
    struct span near = text_head(span_after(text, skipped), MOST_BYTES_AHEAD);
    while (take_spacing(&near).size > 0)
        continue;
    return near.size > 0 ? span_between(near.data, span_end(text)) : near;
}

static bool is_from_program(const struct scan *scan, struct span text) {
    return scan->text.may_be_a_program && text.data == scan->text.span.data;
}

bool list_begins(struct scan *scan, struct span text) {
    struct span first = look_ahead(text, 1);
    if (text.data[0] == '[' && is_from_program(scan, text) &&
        (first.size == 0 || is_one_of(first.data[0], "[{]")))
        return true;
    struct element element;
    memo_note_reach(scan, first.data);
    /* "[A to C]" is a move in brackets, and no list. */
    if (!is_opener(first_of(first)))
        return text.data[0] == '[' && first.size > 0 && scan_try_element(scan, first, &element) &&
               first_of(span_after(first, element.text.size)) == ',';
    scan->watch.has_other_effect = true;
    struct span rest = first;
    if (position_take(scan->setting, &rest, &element.entry.position))
        return true;
    return !is_opener(first_of(look_ahead(first, 1))) &&
           (text.data[0] == '[' || !scan->is_in_program) && scan_try_element(scan, first, &element);
}

/* A program's JSON must be whole, but a model may run out of room. Either way the list ends. */
static bool break_off(struct list *list) {
    struct scan *scan = list->scan;
    struct span whole = text_trim_end(span_between(scan->text.span.data, scan->rest.data));
    if (list->is_from_program && !list->has_closed)
        scan_add_fault(scan, FAULT_BROKEN_OFF, span_after(whole, whole.size));
    else if (!list->has_closed)
        scan_note_dots(scan);
    return false;
}

static bool take_element(struct list *list) {
    struct scan *scan = list->scan;
    struct span rest = scan->rest;
    struct element element;
    element_read(scan->setting, rest, &element);
    struct span after = span_after(rest, element.text.size);
    char next = first_of(look_ahead(after, 0));
    struct span dots = element.text;
    struct token first = token_take(scan->setting, &dots);
    if (token_is(&first, KIND(ELLIPSIS)) && element.fault) {
        scan_note_dots(scan);
        if (first.text.data == rest.data) /* "... (4,055 more moves) ..." */
            after = span_after(rest, text_size_before(rest, '[', ']', '\n'));
    } else if (element.fault == NO_FAULT) {
        scan_add_element(scan, &element);
        memo_keep(scan, element.text, CONTEXT_OF_LISTS);
    } else if (element.fault == FAULT_NO_MOVE && element.is_text && list->is_from_program) {
        scan_add(scan, FOUND_FRAME, rest.data, 0);
        scan_add_entry(scan, &element.entry, rest.data);
    } else if (element.fault == FAULT_NO_MOVE && (next == ',' || is_closer(next))) {
        scan_add_fault(scan, FAULT_NO_MOVE, element.text);
    } else if (element.fault >= FAULT_BRACKET) {
        scan->rest = after;
        scan_add_fault(scan, element.fault, text_head(after, 0));
        return false;
    } else {
        /* Prose may end a list that never closes, and is then read as such. */
        list->is_from_program &= !is_letter(rest.data[0]);
        scan->rest = is_letter(rest.data[0]) ? rest : after;
        return break_off(list);
    }
    scan->rest = after;
    return true;
}

/* A bracket that begins with a bracket is a position, or an inner list. */
static bool take_bracket(struct list *list) {
    struct scan *scan = list->scan;
    struct span rest = scan->rest;
    struct written_position position;
    bool is_first = list->depth == 0 && !list->has_closed;
    struct span inner = look_ahead(rest, 1);
    bool has_inner = is_opener(first_of(inner));
    memo_note_reach(scan, inner.data);
    if (!is_first && (has_inner || rest.data[0] == '{') &&
        scan_take_position(scan, &scan->rest, &position)) {
        scan_add_position(scan, rest.data, &position);
        return true;
    }
    if (!is_first && !has_inner)
        return take_element(list);
    scan->rest = span_after(rest, 1);
    list->needs_element = true;
    if (++list->depth > MOST_LIST_DEPTH)
        scan_add_fault(scan, FAULT_DEPTH, text_head(rest, 0));
    return list->depth <= MOST_LIST_DEPTH;
}

/* After its last bracket, a list may go on with "+ [" or ", [". */
static bool take_joint(struct scan *scan) {
    struct span joint = look_ahead(scan->rest, 0);
    if (!is_one_of(first_of(joint), ",+") || !is_opener(first_of(look_ahead(joint, 1))))
        return is_closer(first_of(scan->rest));
    scan->rest = span_after(joint, 1);
    return true;
}

/* Returns whether the list goes on. */
static bool take_item(struct list *list) {
    struct scan *scan = list->scan;
    char c = first_of(scan->rest);
    memo_watch(scan);
    if (is_closer(c)) {
        list->depth -= list->depth > 0;
        list->has_closed = true;
        scan->rest = span_after(scan->rest, 1);
    } else if (c == '\0' || c == '`') {
        return break_off(list);
    } else if (!(is_opener(c) ? take_bracket(list) : take_element(list))) {
        return false;
    }
    return (list->depth > 0 || take_joint(scan)) && !scan_is_stopped(scan);
}

static bool recall_row(struct scan *scan) {
    struct span near = text_head(scan->rest, MOST_MEMO_BYTES);
    struct span row = text_head(near, text_size_before(near, ']', ')', '}') + 1);
    if (!is_opener(first_of(row)) || !memo_recall(scan, row, CONTEXT_OF_LISTS))
        return false;
    scan->rest = span_after(scan->rest, row.size);
    return true;
}

static void take_comma(struct list *list) {
    struct scan *scan = list->scan;
    if (list->needs_element)
        scan_add_fault(scan, FAULT_NO_VALUE, text_head(scan->rest, 0));
    list->needs_element = true;
    scan->rest = span_after(scan->rest, 1);
}

static void note_spacing(struct scan *scan, struct span spacing) {
    if (is_line_end(spacing.data[0]))
        scan_note_line_end(scan);
    if (spacing.size > 2 && text_has_kind(scan->setting, spacing, KIND(ELLIPSIS)))
        scan_note(scan, (struct gap){.ends_with_dots = true}); /* "# ..." begins an excerpt */
}

void list_scan(struct scan *scan, enum rank rank) {
    struct list list = {scan, is_from_program(scan, scan->rest)};
    scan->list_rank = rank;
    scan_note_edge(scan);
    for (bool goes_on = true; goes_on;) {
        char c = first_of(scan->rest);
        struct span spacing;
        if (c == ',' || c == ';') {
            take_comma(&list);
        } else if (!is_opener(c) && (spacing = take_spacing(&scan->rest)).size > 0) {
            note_spacing(scan, spacing);
        } else {
            list.needs_element = false;
            goes_on = (list.depth > 0 && recall_row(scan)) || take_item(&list);
        }
    }
    scan->list_rank = RANK_LOOSE;
    scan_note_edge(scan);
}
