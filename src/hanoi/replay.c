#include "hanoi/replay.h"

void replay_init(struct replay *replay, const hanoi_puzzle *puzzle, struct allowance *allowance) {
    *replay = (struct replay){.puzzle = puzzle, .allowance = allowance};
    board_init(&replay->board, &puzzle->start);
}

void replay_release(struct replay *replay) {
    allowance_free(replay->allowance, replay->history, replay->capacity);
}

bool replay_try(struct replay *replay, struct attempt attempt) {
    if (replay->foul != FOUL_NONE)
        return true;
    replay->foul = board_judge(&replay->board, &replay->puzzle->rules, attempt);
    if (replay->foul != FOUL_NONE) {
        replay->illegal = attempt;
        return true;
    }
    if (replay->count == replay->capacity) {
        size_t capacity = replay->capacity + replay->capacity / 2 + 256;
        uint8_t *history =
            allowance_grow(replay->allowance, replay->history, replay->capacity, capacity);
        if (!history)
            return false;
        replay->history = history;
        replay->capacity = capacity;
    }
    replay->history[replay->count++] = (uint8_t)(attempt.from * HANOI_MAX_PEGS + attempt.to);
    board_play(&replay->board, attempt.from, attempt.to);
    return true;
}

bool replay_is_solved(const struct replay *replay) {
    return replay->foul == FOUL_NONE &&
           position_equal(&replay->board.position, &replay->puzzle->goal);
}

void replay_advance(const struct replay *replay, struct board *board, size_t from_step,
                    size_t to_step) {
    for (size_t i = from_step; i < to_step; i++)
        board_play(board, replay->history[i] / HANOI_MAX_PEGS, replay->history[i] % HANOI_MAX_PEGS);
}
