/*
 * Text in, moves and doubts out. docs/reading.md specifies what is read, and architecture.md names
 * the stages. No stage asks whether a move is legal: a reader that picked the reading which solves
 * the puzzle would be a grader that cheats.
 */
#pragma once

#include "base/budget.h"
#include "base/text.h"
#include "encode/names.h"

#include <limits.h>

enum { READ_ANY_DISK = INT_MIN, READ_UNKNOWN_PEG = -1, READ_MOST_LISTED = 20 };

/* All that these point to must outlive the reading. */
struct read_options {
    const hanoi_puzzle *puzzle;
    const struct names *names;
    bool has_names;         /* the names were given, so no other labels are tried */
    const char *pattern;    /* optional */
    const char *disk_names; /* optional: between commas, the smallest first */
    const char *answer_tag; /* optional: nothing outside the last element of this name is read */
    struct budget_share *share;
    bool skips_memo; /* for tests, which hold the memo to the same result as without it */
};

struct read_text {
    struct span span;
    const char *origin;    /* lines and columns are counted from here */
    bool may_be_a_program; /* if it then begins as JSON, it is refused where it breaks off */
    bool is_cut_off;       /* its writer is known to have been stopped */
};

struct read_fault {
    enum read_fault_kind {
        READ_BROKEN,
        READ_NO_MOVES,
        READ_UNKNOWN_PEGS,
        READ_UNKNOWN_DISKS,
        READ_BAD_PATTERN,
        READ_BAD_DISK_NAMES,
        READ_BAD_ANSWER_TAG,
        READ_NO_MEMORY,
        READ_STOPPED,
    } kind;
    char detail[1024];
    char names[HANOI_MAX_PEGS * (NAME_MOST_BYTES + 1)]; /* that would explain unknown pegs, or "" */
};

struct read_move {
    int disk; /* as written, so it may be none of the puzzle's; or READ_ANY_DISK */
    int from;
    int to;
    const char *place;
};

/* Each disk's peg, the smallest first. */
struct read_position {
    const uint8_t *pegs;
    int disks;
};

/* The number that the text gives the smallest disk, and how much more it gives each larger one. */
struct read_numbering {
    int first;
    int step;
};

/* Of the numbers that the answer gives its disks. */
struct read_disks {
    int first; /* that stands for the smallest disk: 0 if 0 is used and `n` is not, and else 1 */
    bool has_zero;
    int largest; /* -1 where it gives none */
};

/* The top disk of a peg, or 0. */
static inline int top_disk(struct read_position position, int peg) {
    const uint8_t *disk = memchr(position.pegs, peg, (size_t)position.disks);
    return disk ? (int)(disk - position.pegs) + 1 : 0;
}

struct read_doubt {
    const char *place;
    size_t line;
    const char *reason;
    char detail[sizeof(struct excerpt) + 128];
};

/* Lines count from 1, and 0 stands for none. */
struct read_account {
    const char *form;
    size_t moves;
    bool is_cut_off;
    size_t first_line;
    size_t last_line;
    size_t skipped;
    size_t skipped_lines[READ_MOST_LISTED + 1];
    struct read_doubt doubts[READ_MOST_LISTED];
    size_t doubt_count;
};

struct reading;

/* Checks the pattern and the disks' names alone. The puzzle may be NULL. */
bool read_options_check(const struct read_options *options, struct read_fault *fault);

/* Whether these labels, one for each peg, would be taken for the pegs in this order anyway. */
bool read_labels_are_in_order(const struct read_options *options, const struct names *labels);

/* Finds the answer. The text must stay until the last call that gives a move or an account. */
struct reading *reading_new(const struct read_options *options, struct read_text text,
                            struct read_fault *fault);
void reading_free(struct reading *reading);

/*
 * Goes to the answer's first move. A move may leave out its source, so the caller plays each move
 * on `position` before it asks for the next.
 */
void reading_rewind(struct reading *reading, struct read_position position,
                    struct read_numbering numbering);

/* Gives the next move, or false after the last. */
bool reading_next(struct reading *reading, struct read_move *move);

/* What the last move given calls its disk and its pegs, and where its text ends. */
struct read_labels {
    const char *disk;
    const char *from;
    const char *to;
    const char *end;
};
struct read_labels reading_labels(const struct reading *reading);

/* Call it once, when play first ends. The account belongs to the reading. */
const struct read_account *reading_conclude(struct reading *reading, struct read_fault *fault);

struct read_disks reading_disks(const struct reading *reading);

/* What the answer calls a peg or a disk, or would if it used it. */
const char *reading_peg_label(const struct reading *reading, int peg);
struct excerpt reading_disk_label(const struct reading *reading, int disk);
