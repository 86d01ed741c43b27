#include "hanoi/search/state_space.h"

enum {
    AT_ORIGIN = 0, /* in way_back: from peg 0 to peg 0, which is no move */
    STATES_AT_A_TIME = 4096,
};

uint64_t state_count(int pegs, int disks) {
    uint64_t count = 1;
    for (; disks > 0 && count <= HANOI_MOST_STATES; disks--)
        count *= (uint64_t)pegs;
    return count;
}

uint64_t state_number(const uint8_t *peg_of, int pegs, int disks) {
    uint64_t state = 0;
    for (int i = disks - 1; i >= 0; i--)
        state = state * (uint64_t)pegs + peg_of[i];
    return state;
}

void state_position(uint64_t state, int pegs, struct position *position) {
    for (int disk = 1; disk <= position->disks; disk++, state /= (uint64_t)pegs)
        position->peg_of[disk] = (uint8_t)(state % (uint64_t)pegs);
}

bool state_space_init(struct state_space *space, const hanoi_puzzle *puzzle, struct pool *pool) {
    *space = (struct state_space){puzzle_disks(puzzle), puzzle_pegs(puzzle)};
    space->size = (size_t)state_count(space->pegs, space->disks);
    space->way_back = pool_alloc(pool, space->size);
    return space->way_back != NULL;
}

static bool step_back(const void *search, uint32_t *state, hanoi_move *move) {
    const struct state_space *space = search;
    uint8_t way = space->way_back[*state];
    if (way == AT_ORIGIN)
        return false;
    uint32_t from = way / HANOI_MAX_PEGS;
    uint32_t to = way % HANOI_MAX_PEGS;
    uint32_t pegs = (uint32_t)space->pegs;
    uint32_t weight = 1;
    int disk = 1;
    for (uint32_t digits = *state; digits % pegs != from; digits /= pegs) {
        weight *= pegs;
        disk++;
    }
    *state += (to - from) * weight;
    *move = move_of(disk, (int)from, (int)to);
    return true;
}

struct trail state_space_trail(const struct state_space *space, uint32_t state) {
    return (struct trail){step_back, space, state};
}

static inline bool has_seen(const struct bfs *bfs, uint32_t state) {
    return (bfs->seen[state / 64] >> (state % 64)) & 1;
}

static inline void reach(struct bfs *bfs, struct frontier *frontier, uint32_t state) {
    bfs->seen[state / 64] |= UINT64_C(1) << (state % 64);
    frontier->states[frontier->count++] = state;
}

/* Makes room for all the neighbours of one position. */
static inline bool make_room(struct frontier *frontier, struct pool *pool) {
    size_t bytes = (frontier->count + MOST_NEIGHBOURS) * sizeof *frontier->states;
    frontier->states = pool_reserve(pool, frontier->states, bytes);
    return frontier->states != NULL;
}

bool bfs_init(struct bfs *bfs, struct state_space *space, struct rules rules,
              const struct position *origin, struct pool *pool) {
    *bfs = (struct bfs){.rules = rules};
    bfs->seen = pool_alloc(pool, (space->size / 64 + 1) * sizeof *bfs->seen);
    if (!bfs->seen || !make_room(&bfs->frontier, pool))
        return false;
    reach(bfs, &bfs->frontier,
          (uint32_t)state_number(&origin->peg_of[1], space->pegs, space->disks));
    return true;
}

/*
 * Goes up the disks from the smallest. A disk may move from, and to, only pegs that hold no smaller
 * one, so the larger disks need no look once fewer than two such pegs are left.
 */
ALWAYS_INLINE bool spread(struct bfs *bfs, const struct state_space *space, uint32_t pegs,
                          uint32_t state, const struct bfs *other, struct meeting *meeting) {
    unsigned open = all_pegs((int)pegs);
    uint32_t digits = state;
    uint32_t weight = 1;
    for (int disk = 1; disk <= space->disks && (open & (open - 1)); disk++) {
        int from = (int)(digits % pegs);
        unsigned targets = (open & peg_bit(from)) ? bfs->rules.targets[from] & open : 0;
        for (; targets; targets &= targets - 1) {
            int to = lowest_peg(targets);
            uint32_t neighbour = state + (uint32_t)(to - from) * weight;
            if (has_seen(bfs, neighbour))
                continue;
            if (other && has_seen(other, neighbour)) {
                *meeting = (struct meeting){true, state, neighbour, move_of(disk, from, to)};
                return true;
            }
            reach(bfs, &bfs->next, neighbour);
            space->way_back[neighbour] = (uint8_t)(to * HANOI_MAX_PEGS + from);
        }
        open &= ~peg_bit(from);
        digits /= pegs;
        weight *= pegs;
    }
    return false;
}

bool bfs_advance(struct bfs *bfs, struct state_space *space, const struct bfs *other,
                 struct meeting *meeting, struct effort *effort) {
    bfs->next.count = 0;
    for (size_t i = 0; i < bfs->frontier.count; i++) {
        size_t left = bfs->frontier.count - i;
        if (i % STATES_AT_A_TIME == 0 &&
            !effort_spend(effort, left < STATES_AT_A_TIME ? left : STATES_AT_A_TIME))
            return false;
        if (!make_room(&bfs->next, &effort->pool))
            return false;
        uint32_t state = bfs->frontier.states[i];
        if (space->pegs == 4 ? spread(bfs, space, 4, state, other, meeting) /* with no division */
                             : spread(bfs, space, (uint32_t)space->pegs, state, other, meeting))
            return true;
    }
    struct frontier spent = bfs->frontier;
    bfs->frontier = bfs->next;
    bfs->next = spent;
    return true;
}
