#include "api/verify/report.h"

#include "api/json/echo.h"
#include "base/count.h"
#include "base/csv.h"

#include <math.h>

const char *const report_content_types[] = {[REPORT_JSON] = "application/x-ndjson",
                                            [REPORT_TEXT] = "text/plain; charset=utf-8",
                                            [REPORT_CSV] = "text/csv; charset=utf-8"};

/* A byte that is not printable becomes "\x1B" or the like, unless it is one of `kept`. */
static void add_printable(struct buffer *out, struct span text, const char *kept) {
    for (size_t size; (size = echo_plain_size(text, "")) < text.size;) {
        buffer_add(out, text_head(text, size));
        char byte = text.data[size];
        buffer_printf(out, is_one_of(byte, kept) ? "%c" : "\\x%02X", (uint8_t)byte);
        text = span_after(text, size + 1);
    }
    buffer_add(out, text);
}

void report_add_text(struct buffer *out, enum report report, struct span text) {
    if (report != REPORT_CSV) {
        add_printable(out, text, "");
        return;
    }
    struct buffer printable = {.share = out->share};
    add_printable(&printable, text, "\t\r\n");
    out->failed |= printable.failed;
    char *room = buffer_reserve(out, CSV_CELL_ROOM(printable.size));
    if (room)
        out->size += csv_write_cell(room, buffer_span(&printable).data);
    buffer_release(&printable);
}

void report_add_value(struct buffer *out, enum report report, struct span value) {
    struct problem unused;
    struct buffer decoded = {0};
    if (value.size == 0 || (report == REPORT_CSV && text_is(value, "null")))
        return;
    if (value.data[0] == '-')
        buffer_add(out, value); /* a number, and no formula */
    else if (value.data[0] != '"' ||
             value_text(&(struct json){value.data, &unused, out->share}, value, &decoded, &value))
        report_add_text(out, report, value);
    out->failed |= decoded.failed;
    buffer_release(&decoded);
}

void report_add_number(struct buffer *out, double number) {
    cJSON item = {.type = cJSON_Number};
    if (isnan(number))
        return;
    cJSON_SetNumberHelper(&item, number);
    json_write(out, &item);
}

static void add_row(struct buffer *out, const struct verdict *verdict) {
    buffer_printf(out, "%s,%s,%s,", outcome_name(verdict->outcome),
                  verdict->is_solved ? "true" : "false",
                  verdict->is_optimal                       ? "true"
                  : verdict->is_solved && !verdict->minimum ? ""
                                                            : "false");
    report_add_number(out, verdict->score);
    buffer_add_text(out, ",");
    report_add_number(out, verdict->progress);
    buffer_printf(out, ",%zu,", verdict->count);
    if (verdict->minimum)
        count_write(out, verdict->minimum);
    /* With a precision of 0, the number 0 is no digits. */
    buffer_printf(out, ",%.0zu,%zu,", verdict->first_illegal, verdict->doubt_count);
}

void report_add_verdict(struct buffer *out, enum report report, const struct verdict *verdict) {
    if (report == REPORT_CSV)
        add_row(out, verdict);
    report_add_text(out, report, span_of(verdict->message));
    buffer_add_text(out, "\n");
    for (size_t i = 0; report == REPORT_TEXT && i < verdict->doubt_count; i++)
        buffer_printf(out, "  Doubt on line %zu: %s\n", verdict->attempt->account->doubts[i].line,
                      verdict->attempt->account->doubts[i].detail);
}
