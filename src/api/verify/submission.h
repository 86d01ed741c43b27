/*
 * The body of /verify, or the reply in a record of /grade. It is opened first and played later,
 * because the parameters beside the moves, which name the pegs, may come after them.
 */
#pragma once

#include "api/json/reader.h"
#include "api/params/param_texts.h"
#include "read/reader.h"

/* Set `share`, and zero the rest. */
struct submission {
    struct budget_share *share;
    struct read_text text;
};

/* Refuses what is no UTF-8 text, such as a workbook. */
bool check_is_text(struct span body, struct problem *problem);

/*
 * Validates `params`, with any that the body may add. The body must stay, and be writable: a string
 * of moves in it is decoded where it stands, so that a long one needs no copy.
 */
bool submission_open_body(struct submission *submission, struct span body, struct params *params,
                          struct problem *problem);

/*
 * Where writable text is an object, in a fence or not, only "moves" is the answer, and reasoning
 * never is. This turns the other values into spaces, so that lines and columns stay as they were.
 */
void submission_blank_remarks(struct span text);

/* For moves that are a JSON value other than a string. */
bool submission_open_value(struct submission *submission, const struct json *json,
                           struct span value);
