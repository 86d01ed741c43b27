/* What the scanners share: adding findings, and trying what may reach past a line. */
#include "read/scan.h"

bool scan_is_stopped(const struct scan *scan) {
    return scan->findings->log.failed || share_is_stopped(scan->setting->options.share);
}

void scan_note(struct scan *scan, struct gap gap) {
    gap_add(&scan->findings->gap, gap);
    scan->watch.has_other_effect = true;
}

void scan_note_dots(struct scan *scan) {
    bool follow_move = gap_is_bare(scan->findings->gap);
    scan_note(scan, (struct gap){.begins_with_dots = follow_move, .ends_with_dots = true});
}

void scan_note_edge(struct scan *scan) {
    enum rank rank = scan->list_rank;
    if (scan->is_in_box)
        rank = RANK_BOXED;
    else if (scan->is_in_fence && rank == RANK_LOOSE)
        rank = RANK_FRAMED;
    scan_note(scan, (struct gap){.has_edge = true, .rank = rank & RANK_BOXED});
}

void scan_add(struct scan *scan, enum found type, const char *place, int number) {
    bool is_prose = type == FOUND_PROSE || type == FOUND_TITLE;
    scan_note(scan, (struct gap){.has_line_end = scan->findings->begins_line,
                                 .has_prose = is_prose,
                                 .begins_with_dots = type == FOUND_REMNANT});
    if (scan->is_in_box && (is_prose || type == FOUND_TOTAL)) {
        scan->is_in_box = false;
        scan_note_edge(scan);
    }
    findings_add(scan->findings, type, place, number, NULL);
}

void scan_add_move(struct scan *scan, struct written_move *move) {
    struct wording *wording = &move->wording;
    scan->is_past_prompt |= wording->certainty >= LIKELY && wording->unknown_words == 0;
    /* Beside a pattern, nothing else is a move. */
    if (scan->setting->options.pattern && wording->form != FORM_PATTERN)
        wording->certainty = CERTAINLY_NOT;
    uint32_t index = findings_learn(scan->findings, wording);
    findings_add_move(scan->findings, index, move->place, move->step, move->number);
    scan->watch.moves++;
    scan->watch.move = (struct memo){.wording = index, move->step, move->number};
    scan->awaits_answer = false;
}

void scan_add_position(struct scan *scan, const char *place, struct written_position *position) {
    position_end(scan->setting, position);
    findings_add(scan->findings, FOUND_POSITION, place, position->flags,
                 position->flags & POSITION_IS_WHOLE ? position->pegs : NULL);
    scan->watch.has_other_effect = true;
}

void scan_add_entry(struct scan *scan, struct entry *entry, const char *place) {
    entry->move.place = place;
    if (entry->has_move)
        scan_add_move(scan, &entry->move);
    if (entry->has_position)
        scan_add_position(scan, place, &entry->position);
}

void scan_add_element(struct scan *scan, struct element *element) {
    if (!element->entry.has_move) {
        scan_add(scan, FOUND_FRAME, element->text.data, 0);
        scan_add(scan, FOUND_TOTAL, element->text.data, element->total);
    }
    scan_add_entry(scan, &element->entry, element->text.data);
}

/* It stands among the moves, so it is refused only if they are the answer. */
void scan_add_fault(struct scan *scan, enum fault fault, struct span text) {
    if (scan->setting->options.pattern)
        return;
    struct wording wording = {.form = scan->table.separator ? FORM_TABLE : FORM_LIST,
                              .certainty = CERTAIN,
                              .fault = (uint8_t)fault,
                              .has_number = true};
    scan_add_move(scan, &(struct written_move){wording, text.data,
                                               .number = (int)text_head(text, UINT8_MAX).size});
}

bool scan_may_try(const struct scan *scan, const char *place) {
    enum { FREE_BYTES = 16 * 1024 };
    return scan->bytes_tried <= FREE_BYTES + 2 * (size_t)(place - scan->text.span.data);
}

bool scan_try_element(struct scan *scan, struct span text, struct element *element) {
    enum { MOST_TRIED_BYTES = 8 * 1024 };
    *element = (struct element){text_head(text, 0), FAULT_NO_MOVE};
    if (scan_may_try(scan, text.data))
        element_read(scan->setting, text_head(text, MOST_TRIED_BYTES), element);
    memo_note_reach(scan, span_end(element->text));
    if (element->fault == NO_FAULT)
        return true;
    scan->bytes_tried += element->text.size;
    scan->watch.has_other_effect = true;
    return false;
}

bool scan_take_position(struct scan *scan, struct span *text, struct written_position *position) {
    bool is_position = position_take(scan->setting, text, position);
    memo_note_reach(scan, position->reach);
    return is_position;
}
