/* Judges records or files one at a time, and keeps only their sums. */
#pragma once

#include "api/grade/groups.h"
#include "api/grade/splitter.h"

struct grader {
    const struct request *request;
    const char *id_name; /* "id", or "file" */
    struct splitter splitter;
    struct record record;
    bool has_record;      /* it has been read, and is not yet judged */
    struct buffer report; /* so far; the caller may take from it */

    size_t records;
    size_t solved;
    size_t optimal;
    size_t errors; /* records with no verdict, bad or not */
    size_t bad_records;
    size_t doubtful;
    struct mean score;
    struct tallies groups;

    /* For warnings. */
    struct problem first_fault;
    size_t first_bad_line;
    unsigned replaced; /* PARAM_BITs of the query that a record's puzzle took the place of */
};

/* Validates the request's `params`. Its body is left for grader_take. */
struct grader *grader_new(struct request *request, const char *id_name, struct problem *problem);
void grader_free(void *work);

/* How much of a text grader_take goes through. */
enum extent {
    QUICK_RECORDS, /* up to one that is slow to judge, which waits for the next call */
    WHOLE_RECORDS, /* all but the last, which more text may yet complete */
    ALL_RECORDS,
};

/*
 * Takes records off `text`, and adds their part to the report. A bad record has a part too:
 * this fails only where the bytes are no text, or the work is stopped or meets a limit.
 */
bool grader_take(struct grader *grader, struct span *text, enum extent extent,
                 struct problem *problem);

/* The same for a file that /verify would take, unless there is a `fault` in reading it. */
bool grader_take_file(struct grader *grader, const char *name, struct span body,
                      const struct problem *fault, struct problem *problem);

/* Takes all that is left, and sums up. */
bool grader_end(struct grader *grader, struct span rest, struct problem *problem);
