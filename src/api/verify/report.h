/* A verdict as text for a person or as a row of CSV, and the cells of such reports. */
#pragma once

#include "api/verify/verdict.h"

#define REPORT_COLUMNS \
    "outcome,solved,optimal,score,progress,count,minimum,first_illegal,doubts,message\n"

/* That of JSON is for a verdict a line. */
extern const char *const report_content_types[];

/* A client's text, so that it is no formula to a spreadsheet, and no command to a terminal. */
void report_add_text(struct buffer *out, enum report report, struct span text);

/* The same for a valid JSON value. In CSV, null is an empty cell. */
void report_add_value(struct buffer *out, enum report report, struct span value);

/* With the digits that it has in JSON. Nothing for NAN. */
void report_add_number(struct buffer *out, double number);

/* The message and the doubts; or a cell for each of REPORT_COLUMNS. */
void report_add_verdict(struct buffer *out, enum report report, const struct verdict *verdict);
