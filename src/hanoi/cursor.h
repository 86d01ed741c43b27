/* One way to read moves, whichever method makes them. */
#pragma once

#include "hanoi/solution.h"
#include "hanoi/walk.h"

/* The cursor's walk, which can also name and skip whole blocks; NULL unless it is recursive. */
struct walk *cursor_walk(hanoi_cursor *cursor);

/* How things stand after some moves of a solution. */
struct snapshot {
    struct position position;
    bool has_next;
    hanoi_move next;
    struct calls calls; /* none unless the recursive method carries a tower to a tower */
};

bool snapshot_take(struct snapshot *snapshot, const hanoi_solution *solution, mpz_srcptr step,
                   hanoi_error *error);
