/* What stands between a move and the one before. The scan writes it only through gap_add(). */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* How moves are set off from the text around them. */
enum rank {
    RANK_LOOSE,
    RANK_FRAMED, /* in a fence, a table or a list */
    RANK_NAMED,  /* moves = [...] */
    RANK_BOXED,  /* \boxed{...} */
};

struct gap {
    bool has_line_end : 1;
    bool has_blank_line : 1;
    bool has_prose : 1;
    bool has_edge : 1;         /* of a fence, a table, a list or a box */
    bool begins_with_dots : 1; /* the moves before it trail off */
    bool ends_with_dots : 1;   /* those after it are an excerpt */
    bool announces : 1;        /* "Final answer" */
    bool declines : 1;         /* "Final answer: there is none" */
    bool retracts : 1;         /* "That is wrong" */
    bool has_example : 1;      /* "For example", on its last line of prose */
    bool has_check : 1;        /* "Verification", likewise */
    bool has_next_phase : 1;   /* "Phase 2", after phase 1 */
    bool leaves_tags : 1;      /* "</answer>" */
    uint8_t rank : 2;          /* that begins at its last edge */
};

/* Whether more than the end of a line stands between the two moves. */
static inline bool gap_interrupts(struct gap gap) {
    return gap.has_blank_line || gap.has_prose || gap.has_edge || gap.begins_with_dots ||
           gap.ends_with_dots || gap.announces || gap.declines || gap.retracts || gap.has_example ||
           gap.has_check || gap.has_next_phase || gap.leaves_tags;
}

/* Whether dots at its end would still belong to the moves before it. */
static inline bool gap_is_bare(struct gap gap) {
    return !gap.has_prose && !gap.has_edge;
}

static inline bool gap_is_empty(struct gap gap) {
    return !gap.has_line_end && !gap_interrupts(gap);
}

/* Whether the text presents the moves after the gap as its answer. */
static inline bool gap_leads_to_answer(struct gap gap) {
    return gap.announces || gap.rank == RANK_BOXED;
}

/* Lengthens `gap` by what follows it in the text. */
void gap_add(struct gap *gap, struct gap next);
