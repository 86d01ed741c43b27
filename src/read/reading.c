/* Runs the stages in order. */
#include "read/reading.h"
#include "read/scan.h"

#include <stdio.h>

static bool take_options(struct setting *setting, const struct read_options *options,
                         struct read_fault *fault) {
    return setting_init(setting, options, fault) &&
           (!options->pattern || pattern_check(options->pattern, fault));
}

bool read_options_check(const struct read_options *options, struct read_fault *fault) {
    struct setting setting;
    bool ok = take_options(&setting, options, fault);
    setting_release(&setting);
    return ok;
}

bool read_labels_are_in_order(const struct read_options *options, const struct names *labels) {
    struct setting setting;
    struct label each[HANOI_MAX_PEGS];
    int pegs[HANOI_MAX_PEGS];
    bool ok = setting_init(&setting, options, &(struct read_fault){0});
    for (int i = 0; ok && i < setting.pegs; i++) {
        struct token token = token_of_cell(&setting, span_of(labels->name[i]));
        each[i] = label_from(&token);
    }
    ok = ok && position_order(&setting, each, pegs);
    for (int i = 0; ok && i < setting.pegs; i++)
        ok = pegs[i] == i;
    setting_release(&setting);
    return ok;
}

static bool check_resources(const struct reading *reading, struct read_fault *fault) {
    if (share_is_stopped(reading->setting.options.share))
        return read_fail(fault, READ_STOPPED, "stopped");
    if (findings_known_count(&reading->findings) >= MOST_WORDINGS)
        return read_fail(fault, READ_BROKEN,
                         "the text has more than %d different ways of writing a move",
                         MOST_WORDINGS);
    return !reading->findings.log.failed || read_fail(fault, READ_NO_MEMORY, "memory");
}

/* No moves are an answer too: a blank text, "[]", or a header or a summary with nothing else. */
static bool is_empty_answer(struct reading *reading, const struct parts *parts) {
    bool is_framed = false;
    bool is_frame_line = false;
    for (struct finding found = findings_begin(&reading->findings);
         findings_next(&reading->findings, &found);) {
        is_frame_line = found.type == FOUND_FRAME || (is_frame_line && !found.begins_line);
        if (found.place < parts->answer.data || found.place >= span_end(parts->answer))
            continue;
        if (!is_frame_line)
            return false;
        is_framed |= found.type == FOUND_TOTAL;
    }
    struct span text = text_trim(parts->has_tags ? parts->answer : reading->text.span);
    reading->form = text.size == 0                  ? FORM_LINES
                    : is_one_of(text.data[0], "[{") ? FORM_LIST
                    : is_framed                     ? FORM_LINES
                                                    : FORM_TABLE;
    return is_framed || text.size == 0 || reading->findings.gap.has_edge;
}

static bool find_answer(struct reading *reading, struct read_fault *fault) {
    struct parts parts;
    struct choice *choice = &reading->choice;
    bool has_parts = parts_find(&parts, reading->text, &reading->setting.options, fault);
    if (has_parts)
        lines_scan(&reading->findings, reading->text, parts);
    if (!check_resources(reading, fault) || !has_parts)
        return false;
    findings_weigh(&reading->findings);
    *choice = choice_begin(&reading->findings, parts.has_tags);
    tellings_gather(choice);
    choice->answer.is_cut_off |= reading->text.is_cut_off;
    if (choice->declines)
        return read_fail(fault, READ_NO_MOVES,
                         "no move was found in the final answer, which declines");
    if (choice->answer.moves > 0)
        return settle_moves(reading, fault);
    if (!reading->setting.options.pattern && !play_prepare_positions(reading, parts.answer, fault))
        return false;
    const char *where = reading->setting.options.answer_tag           ? "the answer's tags"
                        : parts.has_tags                              ? "the last <answer>"
                        : parts.answer.size < reading->text.span.size ? "what follows the reasoning"
                                                                      : "the text";
    return choice->answer.moves > 0 || is_empty_answer(reading, &parts) ||
           read_fail(fault, READ_NO_MOVES, "no move was found in %s, which begins \"%s\"", where,
                     excerpt_of_line(text_trim(parts.answer)).text);
}

struct reading *reading_new(const struct read_options *options, struct read_text text,
                            struct read_fault *fault) {
    struct reading *reading = share_alloc(options->share, sizeof *reading);
    if (!reading) {
        read_fail(fault, READ_NO_MEMORY, "memory");
        return NULL;
    }
    struct buffer empty = {.share = options->share};
    reading->findings =
        (struct findings){&reading->setting, text.origin, text.origin, empty, empty};
    reading->disks = (struct read_disks){.first = 1, .largest = -1};
    reading->text = text;
    reading->text.span = text_trim_start(text.span);
    if (!take_options(&reading->setting, options, fault) || !find_answer(reading, fault)) {
        reading_free(reading);
        return NULL;
    }
    for (int peg = 0; peg < reading->setting.pegs; peg++)
        reading->peg_names[peg] = peg_labels_name(&reading->setting, &reading->labels, peg);
    return reading;
}

void reading_free(struct reading *reading) {
    if (!reading)
        return;
    findings_release(&reading->findings);
    setting_release(&reading->setting);
    share_free(reading->setting.options.share, reading, sizeof *reading);
}

const struct read_account *reading_conclude(struct reading *reading, struct read_fault *fault) {
    if (reading->choice.answer.moves > 0)
        audit(reading);
    account_complete(reading);
    reading->is_concluded = true;
    return check_resources(reading, fault) ? &reading->account : NULL;
}

struct read_disks reading_disks(const struct reading *reading) {
    return reading->disks;
}

const char *reading_peg_label(const struct reading *reading, int peg) {
    return reading->peg_names[peg].text;
}

struct excerpt reading_disk_label(const struct reading *reading, int disk) {
    const struct setting *setting = &reading->setting;
    for (size_t i = 0; disk > 0 && i < setting->name_slots; i++)
        if (setting->names[i].disk == disk)
            return excerpt_of(setting->names[i].text);
    struct excerpt number;
    snprintf(number.text, sizeof number.text, "%d", disk - 1 + reading->disks.first);
    return number;
}
