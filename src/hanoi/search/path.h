/* A list of moves, and how it is read off a search from both ends. */
#pragma once

#include "hanoi/effort.h"
#include "hanoi/model/puzzle.h"

struct path {
    hanoi_move *moves;
    size_t count;
};

/* The way from a state that a search has reached, back to where that search began. */
struct trail {
    /* Takes `*state` one move back; false at the origin. */
    bool (*step_back)(const void *search, uint32_t *state, hanoi_move *move);
    const void *search;
    uint32_t state;
};

static inline bool trail_step(struct trail *trail, hanoi_move *move) {
    return trail->step_back(trail->search, &trail->state, move);
}

/* Where a search ran into another: `move` leads from its own `near` to the other's `far`. */
struct meeting {
    bool happened;
    uint32_t near;
    uint32_t far;
    hanoi_move move;
};

static inline hanoi_move move_reversed(hanoi_move move) {
    return move_of(move.disk, move.to, move.from);
}

/* As the other search sees it. */
static inline struct meeting meeting_reversed(struct meeting meeting) {
    return (struct meeting){meeting.happened, meeting.far, meeting.near,
                            move_reversed(meeting.move)};
}

size_t trail_length(struct trail trail);

/* Adds the first trail backward, then the move unless that is NULL, and then the second trail. */
bool path_extend(struct path *path, struct trail to_start, const hanoi_move *between,
                 struct trail to_goal, struct pool *pool);
