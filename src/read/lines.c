/* Goes through a reply line by line, and hands each line to the scanner that it is for. */
#include "read/scan.h"

enum { MOST_ROW_BYTES = 16 * 1024, MOST_DEPTH = 200, MOST_BYTES_BEFORE_PROMPT = 2048 };

static void add_fence(struct scan *scan, const char *place) {
    table_end(scan);
    scan->is_in_fence = !scan->is_in_fence;
    scan_note_edge(scan);
    scan_add(scan, FOUND_FRAME, place, 0);
}

/* With the name of its language, if that is all of the line. */
static bool take_fence(struct scan *scan, struct span line) {
    struct span rest = line;
    if (!text_take(&rest, "```") && !text_take(&rest, "~~~"))
        return false;
    add_fence(scan, line.data);
    while (rest.size > 0 && is_one_of(rest.data[0], "`~ "))
        rest = span_after(rest, 1);
    scan_go_to(scan, rest.data);
    while (rest.size > 0 && is_letter(rest.data[0]))
        rest = span_after(rest, 1);
    if (rest.size == 0)
        scan_go_to(scan, rest.data);
    return true;
}

static bool ends_in_fence(const struct scan *scan, struct span line) {
    return line.size > 3 && memcmp(span_end(line) - 3, "```", 3) == 0 &&
           setting_find_peg(scan->setting, span_of("```")) == NO_PEG_FOUND;
}

/* A heading begins with "#", or is bold throughout. */
static void take_lead(struct scan *scan, struct span line, size_t indentation) {
    static const char *const bullets[] = {"- ", "* ", "+ ", "> ", "•", NULL};
    struct span rest = line;
    bool has_bullet = text_take_word(&rest, bullets);
    scan_go_to(scan, rest.data);
    while (rest.size > 0 && (is_digit(rest.data[0]) || is_one_of(rest.data[0], " .)")))
        rest = span_after(rest, 1);
    scan->lead.depth =
        (uint8_t)((indentation < MOST_DEPTH ? indentation : MOST_DEPTH) + has_bullet);
    scan->lead.is_heading =
        text_take(&rest, "#") || (text_take(&rest, "**") && is_one_of(span_end(line)[-1], "*:"));
}

/* What /solve writes as text is read by the letter, since a peg may be called "a to b". */
static bool scan_saved_line(struct scan *scan, struct span line) {
    const struct setting *setting = scan->setting;
    struct span rest = line;
    int disk;
    if (!setting->options.has_names || !text_take(&rest, "Move ") ||
        !text_take_number(&rest, &disk) || !text_take(&rest, " from "))
        return false;
    for (int peg = 0; peg < setting->pegs; peg++) {
        struct span to = rest;
        const char *from = setting->options.names->name[peg];
        if (!text_take(&to, from) || !text_take(&to, " to ") ||
            setting_find_peg(setting, to) == NO_PEG_FOUND)
            continue;
        struct token fields[FIELD_MOVE] = {[FIELD_FROM] = token_of_cell(setting, span_of(from)),
                                           [FIELD_TO] = token_of_cell(setting, to)};
        struct written_move move = {.place = line.data};
        fields_read(fields, FORM_LINES, &move);
        move.wording.has_number = move.wording.number_is_object = true;
        move.number = disk;
        scan_add_move(scan, &move);
        return true;
    }
    return false;
}

/* Lines that a format has around its moves: of events, of CSV, of /solve's text, and of JSON. */
static bool is_frame(struct span line) {
    static const char *const beginnings[] = {"id: ", "event: ", "sep=", "It needs ", NULL};
    bool is_member = line.data[0] == '"' && is_one_of(span_end(line)[-1], ",[{") &&
                     memchr(line.data, ':', line.size);
    return is_member || (line.size <= 2 && is_one_of(line.data[0], "{}")) ||
           text_take_word(&line, beginnings);
}

static void scan_sentences(struct scan *scan, bool begins_line) {
    for (; scan->rest.size > 0 && !is_line_end(scan->rest.data[0]) && !scan_is_stopped(scan);
         begins_line = false)
        sentence_scan(scan, begins_line);
}

/* Gives the line without a prompt that it begins with. One can come only before the first move. */
static struct span skip_prompt(struct scan *scan, struct span line) {
    scan->is_past_prompt |= line.data - scan->text.span.data > MOST_BYTES_BEFORE_PROMPT;
    if (scan->is_past_prompt)
        return line;
    struct span after = span_between(span_end(line), span_end(scan->rest));
    struct span next_line = text_trim_start(text_head(after, MOST_BYTES_BEFORE_PROMPT));
    next_line.size = text_size_before(next_line, '\n', '\r', '\r');
    size_t size = prompt_size(scan->setting, line, next_line);
    if (size > 0)
        scan_add(scan, FOUND_PROSE, line.data, 0);
    return text_trim_start(span_after(line, size));
}

/* A last line that begins as the move before it, and holds none, has broken off. */
static bool is_remnant(const struct scan *scan, struct span line) {
    enum { SAME_BYTES = 4 };
    return span_end(line) == span_end(scan->text.span) && line.size >= SAME_BYTES &&
           memcmp(line.data, scan->line_with_move, SAME_BYTES) == 0;
}

/* `line` is trimmed, and is cut if it is very long. */
static void scan_line(struct scan *scan, struct span line, size_t indentation) {
    struct findings *findings = scan->findings;
    size_t moves = findings->moves;
    bool follows_move = scan_follows_move(scan);
    bool may_be_row = line.size + indentation < MOST_ROW_BYTES;
    scan->is_in_program &= indentation > 0;
    line = skip_prompt(scan, line);
    scan_go_to(scan, line.data);
    if (line.size == 0)
        return;
    if (may_be_row && (table_scan_row(scan, line) || scan_saved_line(scan, line) ||
                       table_scan_header(scan, line))) {
        scan_go_to(scan, span_end(line));
        return;
    }
    if (is_frame(line))
        scan_add(scan, FOUND_FRAME, line.data, 0);
    take_lead(scan, line, indentation);
    scan_sentences(scan, true);
    if (follows_move && findings->moves == moves && is_remnant(scan, line))
        scan_add(scan, FOUND_REMNANT, line.data, 0);
}

/* `whole` has no line end, and the part may have begun inside it. */
static void scan_new_line(struct scan *scan, struct span whole, enum part part) {
    struct span line = text_trim(whole);
    size_t moves = scan->findings->moves;
    scan_go_to(scan, line.size > 0 ? line.data : span_end(whole));
    if (line.size == 0)
        return;
    scan->lead = (struct lead){0};
    bool is_fence = part != PART_IGNORED && take_fence(scan, line);
    if (part < PART_ANSWER && !is_fence)
        scan_add(scan, FOUND_PROSE, line.data, 0);
    if (part < PART_ANSWER)
        scan->rest = span_after(scan->rest, text_size_before(scan->rest, '\n', '\r', '\r'));
    else if (is_fence)
        scan_sentences(scan, false);
    else
        scan_line(scan, line, (size_t)(line.data - whole.data));
    if (scan->rest.data == span_end(line))
        scan_go_to(scan, span_end(whole));
    if (part != PART_IGNORED && ends_in_fence(scan, span_after(line, is_fence ? 3 : 0)))
        add_fence(scan, span_end(line) - 3);
    if (scan->findings->moves > moves)
        scan->line_with_move = whole.data;
}

/* Whether nothing that came before would make the next line mean other than it usually does. */
static bool is_calm(const struct scan *scan) {
    return scan->is_past_prompt && !scan->is_in_program && !scan->awaits_answer &&
           scan_may_try(scan, scan->rest.data);
}

static void recall_or_scan_line(struct scan *scan, struct span line, enum part part) {
    bool suits_memo = part >= PART_ANSWER && line.size < scan->rest.size && is_calm(scan);
    if (suits_memo && memo_recall(scan, line, scan->context)) {
        scan->rest = span_after(scan->rest, line.size);
        scan->line_with_move = line.data;
        return;
    }
    memo_watch(scan);
    scan_new_line(scan, line, part);
    if (suits_memo && is_calm(scan) && scan->rest.data == span_end(line))
        memo_keep(scan, line, scan->context);
}

/* Passes the end of a line, if the rest begins with one. */
static bool take_line_end(struct scan *scan) {
    struct span rest = scan->rest;
    if (rest.size == 0 || !is_line_end(rest.data[0]))
        return false;
    scan->rest = span_after(rest, rest.size > 1 && memcmp(rest.data, "\r\n", 2) == 0 ? 2 : 1);
    scan_note_line_end(scan);
    return true;
}

static void scan_part(struct scan *scan, struct span text, enum part part) {
    for (scan->rest = text; scan->rest.size > 0 && !scan_is_stopped(scan);) {
        struct span line = text_head(scan->rest, MOST_ROW_BYTES);
        line.size = text_size_before(line, '\n', '\r', '\r');
        bool is_blank = scan->is_line_blank && text_trim(line).size == 0;
        recall_or_scan_line(scan, line, part);
        scan->is_line_blank = take_line_end(scan);
        if (is_blank && scan->is_line_blank)
            scan_note(scan, (struct gap){.has_blank_line = true});
    }
}

void lines_scan(struct findings *findings, struct read_text text, struct parts parts) {
    struct scan scan = {findings->setting, findings, text, .line_with_move = text.span.data};
    const struct setting *setting = findings->setting;
    scan_note_line_end(&scan);
    struct span rest;
    for (enum part part; parts_next(&parts, &rest, &part);) {
        if (part == PART_AFTER_ANSWER) {
            table_end(&scan);
            scan_note(&scan, (struct gap){.leaves_tags = true});
            scan.awaits_answer = false;
        }
        struct written_move move;
        for (struct span found; setting->options.pattern && part >= PART_ANSWER &&
                                pattern_find(setting, rest, &found, &move);) {
            scan_part(&scan, span_between(rest.data, found.data), part);
            scan_add_move(&scan, &move);
            scan.is_line_blank = false;
            rest = span_between(span_end(found), span_end(rest));
        }
        scan_part(&scan, rest, part);
    }
}
