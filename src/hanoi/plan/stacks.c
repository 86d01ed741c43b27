#include "hanoi/plan/stacks.h"

enum { LEFT, MID, RIGHT, PEGS };

bool stacks_can_solve(const hanoi_puzzle *puzzle) {
    return puzzle_pegs(puzzle) == PEGS && puzzle_is_tower_to_tower(puzzle) &&
           (rules_are(&puzzle->rules, HANOI_CLASSIC) || rules_are(&puzzle->rules, HANOI_ADJACENT));
}

void stacks_init(struct stacks *stacks, const hanoi_puzzle *puzzle, const struct position *position,
                 hanoi_move last) {
    int from = puzzle->start.peg_of[1];
    int to = puzzle->goal.peg_of[1];
    stacks->adjacent = rules_are(&puzzle->rules, HANOI_ADJACENT);
    stacks->goal_peg = to;

    /* Given the choice, disk 1 starts toward the goal for an odd number of disks, else away. */
    int first_target = puzzle_disks(puzzle) % 2 == 1 ? to : PEGS - from - to;
    if (stacks->adjacent && from != MID)
        first_target = MID;
    stacks->turn = (first_target - from + PEGS) % PEGS;
    stacks->last_disk = last.disk;
    stacks->last_from = last.from;
    board_init(&stacks->board, position);
}

static inline bool is_finished(const struct stacks *stacks) {
    const uint16_t *top = stacks->board.top;
    return top[LEFT] + top[MID] + top[RIGHT] == top[stacks->goal_peg]; /* the others are empty */
}

static inline bool is_allowed(const struct stacks *stacks, int from, int to) {
    return from != to && (!stacks->adjacent || from == MID || to == MID);
}

/*
 * Under classic rules two moves of one disk could be one, and disk 1 always goes round the same
 * way. Under adjacent rules only the first move can be a choice. docs/methods.md has the reasons.
 */
static inline hanoi_refusal refusal_of(const struct stacks *stacks, int from, int to) {
    const uint16_t *top = stacks->board.top;
    if (top[from] == NO_DISK)
        return HANOI_REFUSED_EMPTY_PEG;
    if (top[to] != NO_DISK && top[to] < top[from])
        return HANOI_REFUSED_LARGER_ON_SMALLER;
    if (top[from] == stacks->last_disk && to == stacks->last_from)
        return HANOI_REFUSED_UNDOES_LAST;
    if (top[from] == stacks->last_disk && !stacks->adjacent)
        return HANOI_REFUSED_SAME_DISK;
    bool has_choice = top[from] == 1 && (!stacks->adjacent || stacks->last_disk == NO_DISK);
    if (has_choice && (to - from + PEGS) % PEGS != stacks->turn)
        return HANOI_REFUSED_WRONG_DIRECTION;
    return HANOI_CHOSEN;
}

static inline bool try_move(struct stacks *stacks, int from, int to, hanoi_move *move) {
    if (!is_allowed(stacks, from, to) || refusal_of(stacks, from, to) != HANOI_CHOSEN)
        return false;
    *move = move_of(stacks->board.top[from], from, to);
    stacks->last_disk = move->disk;
    stacks->last_from = from;
    board_play(&stacks->board, from, to);
    return true;
}

size_t stacks_read(struct stacks *restrict stacks, hanoi_move *restrict moves, size_t capacity) {
    size_t count = 0;
    while (count < capacity && !is_finished(stacks)) {
        hanoi_move *move = &moves[count];
        count += try_move(stacks, LEFT, MID, move) || try_move(stacks, MID, LEFT, move) ||
                 try_move(stacks, MID, RIGHT, move) || try_move(stacks, RIGHT, MID, move) ||
                 try_move(stacks, LEFT, RIGHT, move) || try_move(stacks, RIGHT, LEFT, move);
    }
    return count;
}

bool stacks_weigh(const struct stacks *stacks, hanoi_move *move, hanoi_refusal *refusal) {
    if (is_finished(stacks) || move->from >= PEGS || move->to >= PEGS ||
        !is_allowed(stacks, move->from, move->to))
        return false;
    move->disk = stacks->board.top[move->from];
    *refusal = refusal_of(stacks, move->from, move->to);
    return true;
}
