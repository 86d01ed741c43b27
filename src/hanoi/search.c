#include "hanoi/search.h"

#include "hanoi/error.h"
#include "hanoi/maze.h"

static hanoi_move reversed(hanoi_move move) {
    return move_of(move.disk, move.to, move.from);
}

/*
 * Advances the narrower wave, a whole level at a time. So the first meeting is on a shortest way:
 * a shorter one would have had them meet a level sooner. It is reported as seen from the start.
 */
static bool meet(struct maze *maze, const hanoi_puzzle *puzzle, struct meeting *meeting,
                 hanoi_error *error) {
    struct wave forward = {0};
    struct wave backward = {0};
    bool ok = wave_init(&forward, maze, puzzle->rules, &puzzle->start, error) &&
              wave_init(&backward, maze, rules_reversed(&puzzle->rules), &puzzle->goal, error);
    /* Where every peg reaches every other, so does every position: the waves do meet. */
    while (ok && !meeting->happened) {
        if (forward.frontier.count <= backward.frontier.count) {
            ok = wave_advance(&forward, maze, &backward, meeting, error);
        } else {
            struct meeting back = {0};
            ok = wave_advance(&backward, maze, &forward, &back, error);
            *meeting = (struct meeting){back.happened, back.far, back.near, reversed(back.move)};
        }
    }
    wave_release(&forward, maze);
    wave_release(&backward, maze);
    return ok;
}

static bool trace(const struct maze *maze, struct meeting meeting, struct path *path,
                  hanoi_error *error) {
    size_t before = maze_steps_back(maze, meeting.near);
    size_t count = before + 1 + maze_steps_back(maze, meeting.far);
    hanoi_move *moves = allowance_alloc(maze->allowance, count * sizeof *moves);
    if (!moves)
        return fail_for_memory(error);

    hanoi_move move;
    for (size_t i = before; maze_step_back(maze, &meeting.near, &move);)
        moves[--i] = reversed(move);
    moves[before] = meeting.move;
    for (size_t i = before; maze_step_back(maze, &meeting.far, &move);)
        moves[++i] = move;
    *path = (struct path){moves, count};
    return true;
}

bool search_path(const hanoi_puzzle *puzzle, struct allowance *allowance, struct path *path,
                 hanoi_error *error) {
    *path = (struct path){0};
    if (position_equal(&puzzle->start, &puzzle->goal))
        return true;
    struct maze maze;
    struct meeting meeting = {0};
    bool ok = maze_init(&maze, puzzle, allowance, error) && meet(&maze, puzzle, &meeting, error) &&
              trace(&maze, meeting, path, error);
    maze_release(&maze);
    return ok;
}

void path_release(struct path *path, struct allowance *allowance) {
    allowance_free(allowance, path->moves, path->count * sizeof *path->moves);
}
