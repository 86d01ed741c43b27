/*
 * All that the scan finds, in the order of the text. The later stages read only this. A solution
 * has few different moves, so each wording is kept once, and a finding takes two or three bytes.
 */
#pragma once

#include "base/buffer.h"
#include "read/gap.h"
#include "read/labels.h"

enum form { FORM_LINES, FORM_LIST, FORM_TABLE, FORM_POSITIONS, FORM_PATTERN };

/* How surely the words make a move. */
enum certainty { CERTAINLY_NOT, ONLY_IF_REPEATED, LIKELY, CERTAIN };

/* What may stand in a list or a table in place of a move. */
enum fault {
    NO_FAULT,
    FAULT_NO_MOVE,
    FAULT_NO_VALUE,
    FAULT_BROKEN_OFF,
    FAULT_BRACKET,
    FAULT_DEPTH
};

/* What looks like a move, as it is written. It has no padding, so its bytes can be hashed. */
struct wording {
    struct label disk;
    struct label from;
    struct label to;
    uint32_t shape; /* a hash of its other words, in their order */
    uint8_t depth;  /* of its indentation and its bullet */
    uint8_t form;
    uint8_t certainty;
    uint8_t fault; /* its finding's number is then its size */
    uint16_t unknown_words;
    uint8_t size; /* of the disk, where that stands beside its number */
    bool has_step;
    bool has_number;       /* a bare one, which may be the disk or the step */
    bool number_may_count; /* "Move 1 disk from A to C" */
    bool number_is_object; /* "Move 3 from A to C" */
    bool has_direction;    /* "from", "to" or an arrow */
    bool has_arrow;
    bool has_prose;      /* "we", "is", "if" */
    bool is_explanation; /* "If …, move A to C"; "To get disk 3 to C, we …" */
    bool is_negated;     /* "Do not move A to C" */
    bool has_more_pegs;  /* "A to B, then to C"; "A to B or C" */
    bool is_command;     /* its verb comes first */
    bool is_heading;
    bool is_plan; /* it moves several disks */
};

_Static_assert(sizeof(struct wording) == offsetof(struct wording, is_plan) + 1, "it has padding");

static inline bool has_source(const struct wording *wording) {
    return wording->from.family != FAMILY_NONE;
}

static inline bool names_disk(const struct wording *wording) {
    return wording->disk.family != FAMILY_NONE || wording->has_number;
}

struct written_move {
    struct wording wording;
    const char *place;
    int step;
    int number;
};

struct known_wording {
    struct wording wording;
    uint32_t shape; /* the index of the entry that keeps the next two for all of its shape */
    size_t count;
    size_t longest_series; /* with no move of another shape between */
    bool is_in_answer;
    struct read_move move; /* what it then means */
};

enum found {
    FOUND_PROSE,     /* a line with nothing else, or words before a move */
    FOUND_TITLE,     /* a line that says nothing: "Moves:", "-----" */
    FOUND_FRAME,     /* a line that belongs to the moves, such as a fence or a table's header */
    FOUND_REMNANT,   /* of a move that breaks off */
    FOUND_DENIAL,    /* "(illegal)", which speaks against a move on its line */
    FOUND_OBJECTION, /* "That is wrong", which speaks against the moves before it too */
    FOUND_TOTAL,
    FOUND_POSITION, /* its number is its enum position_flags */
    FOUND_MOVE,
};

enum position_flags {
    POSITION_IS_WHOLE = 1, /* it has each disk once, and only then are its pegs kept */
    POSITION_FALLS = 2,    /* some disk is written before a smaller one */
    POSITION_RISES = 4,
    POSITION_IS_IN_PROSE = 8,
};

/* What becomes of a move. Any other finding is harmless. */
enum fate { FATE_PLAYED, FATE_HARMLESS, FATE_DOUBTED };

/* It is also a cursor: a copy of it can be read on from. */
struct finding {
    enum found type;
    enum fate fate;
    bool begins_line;
    struct gap gap; /* of a move */
    int step;
    int number;
    const char *place;
    struct known_wording *known; /* of a move */
    const uint8_t *pegs;         /* of a position: each disk's */
    uint8_t *code;
    uint8_t *next;
};

/* Set the first three, and the share of the buffers. */
struct findings {
    const struct setting *setting;
    const char *last_place; /* at first the text's origin */
    const char *origin;
    struct buffer log;   /* whose failure stands for any */
    struct buffer known; /* of struct known_wording */
    uint32_t *slots;     /* a hash table of indexes into that, from 1 */
    size_t slot_count;
    size_t moves;
    bool has_certain_move;
    size_t series; /* how many of the last moves have the shape of the last */
    uint32_t last_shape;

    /* For the next finding. After the scan, `gap` is what follows the last move. */
    bool begins_line;
    struct gap gap;
};

enum { MOST_WORDINGS = 40000 };

static inline struct known_wording *findings_known(const struct findings *findings, size_t index) {
    return (struct known_wording *)findings->known.data + index;
}

static inline size_t findings_known_count(const struct findings *findings) {
    return findings->known.size / sizeof(struct known_wording);
}

static inline const struct known_wording *findings_shape(const struct findings *findings,
                                                         const struct finding *move) {
    return findings_known(findings, move->known->shape);
}

void findings_release(struct findings *findings);

/* Gives the index by which to add moves so worded. */
uint32_t findings_learn(struct findings *findings, const struct wording *wording);

/* Places must not go backwards. `pegs` is for a whole position, and else NULL. */
void findings_add(struct findings *findings, enum found type, const char *place, int number,
                  const uint8_t *pegs);
void findings_add_move(struct findings *findings, uint32_t index, const char *place, int step,
                       int number);

/* A cursor that stands before the first. */
static inline struct finding findings_begin(const struct findings *findings) {
    return (struct finding){.place = findings->origin, .next = (uint8_t *)findings->log.data};
}

/* Each goes on to the next finding, move or move that is played; or is false at the end. */
bool findings_next(const struct findings *findings, struct finding *finding);
bool findings_next_move(const struct findings *findings, struct finding *finding);
bool findings_next_played(const struct findings *findings, struct finding *finding);

static inline const struct wording *wording_of(const struct finding *move) {
    return &move->known->wording;
}

static inline bool is_played(const struct finding *finding) {
    return finding->fate == FATE_PLAYED;
}

static inline bool finding_is_position(const struct setting *setting,
                                       const struct finding *position, const uint8_t *pegs) {
    return (position->number & POSITION_IS_WHOLE) &&
           memcmp(position->pegs, pegs, (size_t)setting->disks) == 0;
}

void finding_set_fate(struct finding *finding, enum fate fate);

/* Whether two moves may be the same, as far as each is spelled out. */
bool findings_agree(const struct findings *findings, const struct finding *a,
                    const struct finding *b);
