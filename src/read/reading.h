/* The stages after the scan, in their order, and what they share. */
#pragma once

#include "read/findings.h"

/* So many moves of one shape in a row are a list, and no heading or remark. */
enum { SERIES = 3 };

/* ---- weigh.c ---- */

/* Sets the fate of all that looks like a move, from its wording and its neighbours. */
void findings_weigh(const struct findings *findings);

/* ---- choice.c ---- */

/* A reply may tell its moves more than once: as a draft, as the answer, and in a check of it. */
struct telling {
    struct finding first;
    struct finding last; /* to be played: any after dots are not */
    size_t moves;        /* from the first to that one */
    size_t told;         /* with those after dots */
    enum rank rank;
    struct gap gap; /* before it */
    bool follows_plan;
    bool is_after_tags;
    bool is_cut_off;
    const char *after_dots; /* the first move that is not played for that reason, or NULL */
};

struct choice {
    const struct findings *findings;
    bool is_in_tags;
    struct telling answer;                /* with no moves if there is none */
    bool declines;                        /* the final answer is that there is none */
    const char *rivals[READ_MOST_LISTED]; /* other tellings that speak against it */
    size_t rival_count;
    size_t bytes_left; /* of the log, for comparisons to pass over, so that time stays linear */
};

struct choice choice_begin(const struct findings *findings, bool is_in_tags);

/* Makes the telling the answer so far, or a rival of it, or neither. */
void choice_add(struct choice *choice, const struct telling *telling);

/* Goes on to the next move that is played, while comparisons have bytes left. */
bool choice_advance(struct choice *choice, struct finding *move);

/* How many moves are alike from `a` and from `b` on, up to `most`. */
size_t choice_count_alike(struct choice *choice, struct finding a, struct finding b, size_t most);

/* Whether so many moves, from `first` on, are in the answer in a row. */
bool choice_has_piece(struct choice *choice, struct finding first, size_t moves);

/* ---- tellings.c ---- */

/* Adds each telling to the choice, in order. */
void tellings_gather(struct choice *choice);

/* ---- What the stages below share ---- */

enum { MOST_NICKNAMES = 16 };

struct reading {
    struct setting setting;
    struct read_text text;
    struct findings findings;
    struct choice choice;
    enum form form;
    struct peg_labels labels;
    unsigned peg_families; /* a bit for each, of the labels that name no disk */
    struct label peg_names[HANOI_MAX_PEGS];
    bool numbers_are_disks;
    struct read_disks disks;
    struct read_account account;
    bool is_concluded;

    /* How far play has come. */
    struct finding cursor;
    bool has_begun; /* the cursor's own finding has been dealt with */
    bool has_ended;
    size_t moves_given;
    int last_step;
    int stack_order; /* POSITION_FALLS or POSITION_RISES, once a stack has shown it */
    const struct label *nicknames[MOST_NICKNAMES]; /* of the smallest disks, such as "red" */
    struct read_position position;
    struct read_numbering numbering;
};

/* ---- settle.c ---- */

/* Stands for a peg that is known only in play: the one that a disk is on. */
static inline int peg_of_disk(int disk) {
    return NO_PEG_FOUND - (disk >= 1 && disk <= HANOI_MAX_DISKS ? disk : 0);
}

/* Fills in the `move` of each wording that the answer has. */
bool settle_moves(struct reading *reading, struct read_fault *fault);

/* ---- play.c ---- */

/* For a text with no moves: makes its positions the answer, if it has several. */
bool play_prepare_positions(struct reading *reading, struct span answer, struct read_fault *fault);

/* Whether a position that the text states is the one that play has reached. */
bool play_is_at(struct reading *reading, const struct finding *position);

/* ---- audit.c ---- */

/* Adds the doubts that play does not meet. The answer must have moves. */
void audit(struct reading *reading);

/* ---- account.c ---- */

/* Keeps the earliest. */
void doubts_add(struct reading *reading, const char *reason, const char *place, const char *format,
                ...) __attribute__((format(printf, 4, 5)));

void account_complete(struct reading *reading);

/* ---- For all of these ---- */

enum region { BEFORE, INSIDE, AFTER }; /* the answer */

static inline enum region region_of(const struct reading *reading, const struct finding *found) {
    const struct telling *answer = &reading->choice.answer;
    if (answer->moves == 0 || found->code < answer->first.code)
        return BEFORE;
    return found->code > answer->last.code ? AFTER : INSIDE;
}

static inline bool is_answer_move(const struct reading *reading, const struct finding *found) {
    bool is_move =
        reading->form == FORM_POSITIONS ? found->type == FOUND_POSITION : is_played(found);
    return is_move && region_of(reading, found) == INSIDE;
}

static inline struct excerpt reading_quote(const struct reading *reading, const char *place) {
    return excerpt_of_line(span_between(place, span_end(reading->text.span)));
}

static inline size_t reading_line(const struct reading *reading, const char *place) {
    return line_counter_at(&(struct line_counter){reading->text.origin, 1}, place);
}
