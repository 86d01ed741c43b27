#include "hanoi/replay.h"

#include "hanoi/error.h"

hanoi_replay *hanoi_replay_new(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                               hanoi_error *error) {
    struct pool pool = {solver->share};
    hanoi_replay *replay = pool_alloc(&pool, sizeof *replay);
    if (!replay) {
        fail_for_memory(error);
        return NULL;
    }
    *replay = (hanoi_replay){solver, *puzzle, .pool = pool};
    board_init(&replay->board, &puzzle->start);
    mpz_inits(replay->minimum, replay->remaining, NULL);
    return replay;
}

void hanoi_replay_free(hanoi_replay *replay) {
    if (!replay)
        return;
    mpz_clears(replay->minimum, replay->remaining, NULL);
    pool_release(replay->pool);
}

hanoi_legality hanoi_replay_play(hanoi_replay *replay, hanoi_move move) {
    if (replay->legality != HANOI_LEGAL || replay->pool.has_failed)
        return replay->legality;
    replay->has_begun_verdict = false;
    replay->legality = board_check(&replay->board, &replay->puzzle.rules, move);
    if (replay->legality != HANOI_LEGAL)
        return replay->legality;
    replay->history = pool_reserve(&replay->pool, replay->history, replay->count + 1);
    if (replay->history) {
        replay->history[replay->count++] = (uint8_t)(move.from * HANOI_MAX_PEGS + move.to);
        board_play(&replay->board, move.from, move.to);
    }
    return HANOI_LEGAL;
}

const uint8_t *hanoi_replay_position(const hanoi_replay *replay) {
    return &replay->board.position.peg_of[1];
}
