/* The scan turns text into findings. These are its parts, from the smallest to the whole. */
#pragma once

#include "read/clause.h"

/* ---- positions.c: a stack of disks for each peg ---- */

struct written_position {
    int flags; /* enum position_flags */
    int disks; /* that are written, whether or not the puzzle has them */
    bool is_faulty;
    bool has_disk_0;
    const char *reach; /* how far the text was read for it, even in vain */
    uint8_t pegs[HANOI_MAX_DISKS];
};

/* Takes "[[3,2],[],[1]]", "3,2//1" or "A: 3 2  B:  C: 1" off `text`, if it begins with one. */
bool position_take(const struct setting *setting, struct span *text,
                   struct written_position *position);

/* For a table, which has a cell for each peg. */
void position_begin(const struct setting *setting, struct written_position *position);
void position_add_cell(const struct setting *setting, struct written_position *position, int peg,
                       struct span cell);

/* Call it once all its disks are added. */
void position_end(const struct setting *setting, struct written_position *position);

/* Gives the peg of each label, if they are of one family and name each peg once. */
bool position_order(const struct setting *setting, const struct label *labels, int *pegs);

/* ---- fields.c: a move whose parts stand apart, in cells, members or a pattern's holes ---- */

enum field { FIELD_DISK, FIELD_FROM, FIELD_TO, FIELD_STEP, FIELD_MOVE, FIELD_TOTAL, FIELD_OTHER };

/* What a column's title or a member's key means: "From peg", "disk_id", "rodStart". */
enum field field_titled(const struct setting *setting, struct span title);

/* A token with no kinds stands for a field that is absent. */
bool fields_read(const struct token fields[FIELD_MOVE], enum form form, struct written_move *move);

/* A move with what stands beside it, in an element or a row. Clear the first two. */
struct entry {
    bool has_move;
    bool has_position;
    struct written_move move;
    struct written_position position;
};

/* Of several, such as "before" and "after", the last counts. */
bool entry_take_position(const struct setting *setting, struct entry *entry, struct span *text);

/* ---- element.c: a row, an object or a text, as JSON, Python or JavaScript writes it ---- */

struct element {
    struct span text;
    enum fault fault; /* NO_FAULT for a move or a summary */
    int total;        /* of a summary, such as the one that ends a saved solution */
    bool is_text; /* an object with nothing but words, such as a chat has among its tool calls */
    bool wraps_moves; /* a member seems to hold several, as in {"solution": ["A to C", …]} */
    struct entry entry;
};

/* Reads the one that `text` begins with. */
void element_read(const struct setting *setting, struct span text, struct element *element);

/* ---- pattern.c: a user's own way of writing a move ---- */

bool pattern_check(const char *pattern, struct read_fault *fault);

/* Finds the first match in `text`, and gives its bytes. */
bool pattern_find(const struct setting *setting, struct span text, struct span *found,
                  struct written_move *move);

/* ---- narrow.c: reasoning and answer tags ---- */

enum part {
    PART_IGNORED, /* reasoning, and all outside the tags that were asked for */
    PART_BEFORE_ANSWER,
    PART_ANSWER,
    PART_AFTER_ANSWER,
};

/* Goes through a reply in parts that together are all of it. */
struct parts {
    struct span rest;
    struct span reasoning; /* the next block of it */
    struct span answer;    /* with no tags, all that follows the first reasoning */
    bool has_tags;
    const struct read_options *options;
};

/* Fails where the reasoning never closes, or where the tags that were asked for are missing. */
bool parts_find(struct parts *parts, struct read_text text, const struct read_options *options,
                struct read_fault *fault);
bool parts_next(struct parts *parts, struct span *text, enum part *part);

/* ---- scan.c: what the scanners below share ---- */

enum { MEMO_SLOTS = 512, MOST_MEMO_BYTES = 128, MOST_COLUMNS = 32, CONTEXT_OF_LISTS = -1 };

/* A line or an element that was one move. */
struct memo {
    struct span text;
    int context; /* it holds only in a list, or under the same table's header */
    int offset;  /* of the move's place */
    uint32_t wording;
    int step;
    int number;
};

/* What reading a line or an element has done, and how far it has looked. */
struct watch {
    size_t moves;
    struct memo move; /* the last */
    bool has_other_effect;
    const char *reach; /* the furthest place that was looked at */
};

struct table {
    char separator; /* 0 where no header is in force */
    size_t column_count;
    enum field fields[MOST_COLUMNS];
    int stack_pegs[MOST_COLUMNS]; /* from 1, for a column with a peg's disks */
    unsigned has_fields;          /* a bit for each */
    bool has_stacks;
    bool is_doubled;  /* "| From | To | From | To |", of which only the first two are played */
    bool is_of_sizes; /* "| Disks | Fewest moves |", whose rows are prose */
};

struct scan {
    const struct setting *setting;
    struct findings *findings;
    struct read_text text;
    struct span rest; /* of the part that is being scanned */
    struct lead lead; /* of the line */
    enum rank list_rank;
    bool is_in_fence;
    bool is_in_box;
    bool is_in_program;
    bool awaits_answer; /* a final answer was announced, and nothing has followed */
    int phase;
    size_t bytes_tried; /* as lists or objects that were none */
    struct table table;
    int context;
    const char *line_with_move; /* the last */
    bool is_line_blank;         /* so far */
    bool is_past_prompt;
    struct watch watch;
    struct memo memos[MEMO_SLOTS];
};

bool scan_is_stopped(const struct scan *scan);

static inline bool scan_follows_move(const struct scan *scan) {
    return scan->findings->moves > 0 && !gap_interrupts(scan->findings->gap);
}

static inline void scan_go_to(struct scan *scan, const char *place) {
    scan->rest = span_between(place, span_end(scan->rest));
}

static inline void scan_note_line_end(struct scan *scan) {
    scan->findings->begins_line = true;
    scan->findings->gap.has_line_end = true;
}

/* These three add to the gap before the next move. */
void scan_note(struct scan *scan, struct gap gap);
void scan_note_dots(struct scan *scan);
/* Call it after a change to `list_rank`, `is_in_fence` or `is_in_box`. */
void scan_note_edge(struct scan *scan);

void scan_add(struct scan *scan, enum found type, const char *place, int number);
void scan_add_move(struct scan *scan, struct written_move *move);
void scan_add_position(struct scan *scan, const char *place, struct written_position *position);
void scan_add_entry(struct scan *scan, struct entry *entry, const char *place);
void scan_add_element(struct scan *scan, struct element *element);
void scan_add_fault(struct scan *scan, enum fault fault, struct span text);

/* Trials read ahead, so all of them together may read only a few times what has been passed. */
bool scan_may_try(const struct scan *scan, const char *place);
bool scan_try_element(struct scan *scan, struct span text, struct element *element);
bool scan_take_position(struct scan *scan, struct span *text, struct written_position *position);

/* ---- memo.c: a shortcut that changes nothing but the time ---- */

/* If the text was kept before, adds its move again. */
bool memo_recall(struct scan *scan, struct span text, int context);

/* Keeps the text if all that it did since memo_watch() was to give one move, read from it alone. */
void memo_watch(struct scan *scan);
void memo_note_reach(struct scan *scan, const char *place);
void memo_keep(struct scan *scan, struct span text, int context);

/* ---- remarks.c: totals, objections, and other words about the moves ---- */

struct sentence_view {
    const struct token *tokens; /* up to one of KIND_END */
    kinds present;
};

/* Whether its few words only label what stands with them: "Total moves:", "Final state:". */
bool remark_is_label(const struct sentence_view *sentence);
void remark_note(struct scan *scan, const struct sentence_view *sentence,
                 const struct token *token);

/* ---- prompt.c ---- */

/* How many bytes of the line are a prompt before a move, or 0. */
size_t prompt_size(const struct setting *setting, struct span line, struct span next_line);

/* ---- list.c, table.c, sentence.c and lines.c: the scanners ---- */

/* Whether `text`, which begins with a bracket, begins a list of moves or positions. */
bool list_begins(struct scan *scan, struct span text);
void list_scan(struct scan *scan, enum rank rank);

/* Each has read the whole line if it returns true. */
bool table_scan_header(struct scan *scan, struct span line);
bool table_scan_row(struct scan *scan, struct span line);
void table_end(struct scan *scan);

/* Reads from `rest` to the end of a sentence, or through the list or position that ends it. */
void sentence_scan(struct scan *scan, bool begins_line);

void lines_scan(struct findings *findings, struct read_text text, struct parts parts);
