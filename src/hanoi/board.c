#include "hanoi/board.h"

static void put(struct board *board, uint16_t disk, int peg) {
    board->under[disk] = board->top[peg];
    board->top[peg] = disk;
    board->position.peg_of[disk] = (uint8_t)peg;
}

void board_init(struct board *board, const struct position *position) {
    *board = (struct board){.position.disks = position->disks};
    for (int disk = position->disks; disk >= 1; disk--)
        put(board, (uint16_t)disk, position->peg_of[disk]);
}

enum foul board_judge(const struct board *board, const struct rules *rules,
                      struct attempt attempt) {
    if (attempt.from == NO_PEG || attempt.to == NO_PEG)
        return FOUL_UNKNOWN_PEG;
    if (attempt.from == attempt.to)
        return FOUL_SAME_PEG;
    if (!rules_allow(rules, attempt.from, attempt.to))
        return FOUL_NOT_ALLOWED;
    int disk = board->top[attempt.from];
    if (disk == NO_DISK)
        return FOUL_EMPTY_PEG;
    if (attempt.disk != ANY_DISK && attempt.disk != disk)
        return FOUL_WRONG_DISK;
    if (board->top[attempt.to] != NO_DISK && board->top[attempt.to] < disk)
        return FOUL_LARGER_ON_SMALLER;
    return FOUL_NONE;
}

void board_play(struct board *board, int from, int to) {
    uint16_t disk = board->top[from];
    board->top[from] = board->under[disk];
    put(board, disk, to);
}
