/* The account of a reading: its doubts, and the lines that were read and skipped. */
#include "read/reading.h"

#include <stdarg.h>
#include <stdio.h>

void doubts_add(struct reading *reading, const char *reason, const char *place, const char *format,
                ...) {
    struct read_account *account = &reading->account;
    struct read_doubt *doubts = account->doubts;
    size_t index = account->doubt_count;
    while (index > 0 && doubts[index - 1].place > place)
        index--;
    if (reading->is_concluded || index == READ_MOST_LISTED ||
        (index > 0 && doubts[index - 1].place == place))
        return;
    if (account->doubt_count == READ_MOST_LISTED)
        account->doubt_count--;
    memmove(&doubts[index + 1], &doubts[index], (account->doubt_count++ - index) * sizeof *doubts);
    doubts[index] = (struct read_doubt){place, 0, reason};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(doubts[index].detail, sizeof doubts->detail, format, arguments);
    va_end(arguments);
}

/* Counts the lines that gave the answer nothing, and lists the first of those among its moves. */
static void count_skipped(struct reading *reading) {
    struct read_account *account = &reading->account;
    struct line_counter counter = {reading->text.origin, 1};
    size_t listed = 0;
    struct finding found = findings_begin(&reading->findings);
    for (bool has_more = findings_next(&reading->findings, &found); has_more;) {
        const char *place = found.place;
        bool is_inside = region_of(reading, &found) == INSIDE;
        bool is_read = false;
        do {
            is_read |= found.type == FOUND_FRAME || is_answer_move(reading, &found);
            has_more = findings_next(&reading->findings, &found);
        } while (has_more && !found.begins_line);
        account->skipped += !is_read;
        if (!is_read && is_inside && listed < READ_MOST_LISTED)
            account->skipped_lines[listed++] = line_counter_at(&counter, place);
    }
}

void account_complete(struct reading *reading) {
    static const char *const forms[] = {"lines", "list", "table", "positions", "pattern"};
    const struct telling *answer = &reading->choice.answer;
    struct read_account *account = &reading->account;
    count_skipped(reading);
    account->form = forms[reading->setting.options.pattern ? FORM_PATTERN : reading->form];
    account->moves = answer->moves;
    account->is_cut_off = answer->is_cut_off;
    struct line_counter counter = {reading->text.origin, 1};
    for (size_t i = 0; i < account->doubt_count; i++)
        account->doubts[i].line = line_counter_at(&counter, account->doubts[i].place);
    if (answer->moves == 0)
        return;
    counter = (struct line_counter){reading->text.origin, 1};
    account->first_line = line_counter_at(&counter, answer->first.place);
    account->last_line = line_counter_at(&counter, answer->last.place);
}
