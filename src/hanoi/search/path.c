#include "hanoi/search/path.h"

size_t trail_length(struct trail trail) {
    size_t length = 0;
    for (hanoi_move move; trail_step(&trail, &move);)
        length++;
    return length;
}

bool path_extend(struct path *path, struct trail to_start, const hanoi_move *between,
                 struct trail to_goal, struct pool *pool) {
    size_t before = path->count + trail_length(to_start);
    size_t count = before + (between != NULL) + trail_length(to_goal);
    hanoi_move *moves = pool_reserve(pool, path->moves, count * sizeof *moves);
    if (!moves)
        return false;

    hanoi_move move;
    for (size_t i = before; trail_step(&to_start, &move);)
        moves[--i] = move_reversed(move);
    if (between)
        moves[before++] = *between;
    for (size_t i = before; trail_step(&to_goal, &move);)
        moves[i++] = move;
    *path = (struct path){moves, count};
    return true;
}
