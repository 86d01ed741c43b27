#include "hanoi/maze.h"

#include "hanoi/error.h"

#include <inttypes.h>

enum {
    AT_ORIGIN = 0, /* in way_back: from peg 0 to peg 0, which is no move */
    MOST_NEIGHBOURS = HANOI_MAX_PEGS * (HANOI_MAX_PEGS - 1) / 2,
    PLACES_BETWEEN_STOP_CHECKS = 4096,
};

bool maze_fits(const hanoi_puzzle *puzzle, uint64_t max_states, hanoi_error *error) {
    int pegs = puzzle_pegs(puzzle);
    int most_disks = 0;
    for (uint64_t room = max_states; room >= (uint64_t)pegs; room /= (uint64_t)pegs)
        most_disks++;
    if (puzzle_disks(puzzle) <= most_disks)
        return true;
    return fail(error, HANOI_TOO_MANY_STATES,
                "this needs a search of %d^%d positions, and the limit is %" PRIu64
                "; with %d pegs the largest n that works is %d",
                pegs, puzzle_disks(puzzle), max_states, pegs, most_disks);
}

bool maze_init(struct maze *maze, const hanoi_puzzle *puzzle, struct allowance *allowance,
               hanoi_error *error) {
    *maze = (struct maze){puzzle_disks(puzzle), puzzle_pegs(puzzle), 1, NULL, allowance};
    for (int disk = 1; disk <= maze->disks; disk++)
        maze->size *= (size_t)maze->pegs;
    maze->way_back = allowance_alloc(allowance, maze->size);
    return maze->way_back || fail_for_memory(error);
}

void maze_release(struct maze *maze) {
    allowance_free(maze->allowance, maze->way_back, maze->size);
}

uint32_t maze_place(const struct maze *maze, const struct position *position) {
    uint32_t place = 0;
    for (int disk = maze->disks; disk >= 1; disk--)
        place = place * (uint32_t)maze->pegs + position->peg_of[disk];
    return place;
}

bool maze_step_back(const struct maze *maze, uint32_t *place, hanoi_move *move) {
    uint8_t way = maze->way_back[*place];
    if (way == AT_ORIGIN)
        return false;
    uint32_t from = way / HANOI_MAX_PEGS;
    uint32_t to = way % HANOI_MAX_PEGS;
    uint32_t pegs = (uint32_t)maze->pegs;
    uint32_t weight = 1;
    int disk = 1;
    for (uint32_t digits = *place; digits % pegs != from; digits /= pegs) {
        weight *= pegs;
        disk++;
    }
    *place += (to - from) * weight;
    *move = move_of(disk, (int)from, (int)to);
    return true;
}

size_t maze_steps_back(const struct maze *maze, uint32_t place) {
    size_t steps = 0;
    for (hanoi_move move; maze_step_back(maze, &place, &move);)
        steps++;
    return steps;
}

static size_t seen_bytes(const struct maze *maze) {
    return (maze->size / 64 + 1) * sizeof(uint64_t);
}

static inline bool has_seen(const struct wave *wave, uint32_t place) {
    return (wave->seen[place / 64] >> (place % 64)) & 1;
}

static inline void reach(struct wave *wave, struct frontier *frontier, uint32_t place) {
    wave->seen[place / 64] |= UINT64_C(1) << (place % 64);
    frontier->places[frontier->count++] = place;
}

/* Makes room for all the neighbours of one position. */
static inline bool make_room(struct frontier *frontier, struct allowance *allowance) {
    if (frontier->capacity - frontier->count >= MOST_NEIGHBOURS)
        return true;
    size_t capacity = frontier->capacity + frontier->capacity / 2 + MOST_NEIGHBOURS;
    uint32_t *places =
        allowance_grow(allowance, frontier->places, frontier->capacity * sizeof *places,
                       capacity * sizeof *places);
    if (!places)
        return false;
    frontier->places = places;
    frontier->capacity = capacity;
    return true;
}

bool wave_init(struct wave *wave, struct maze *maze, struct rules rules,
               const struct position *origin, hanoi_error *error) {
    *wave = (struct wave){.rules = rules, .seen_count = 1};
    wave->seen = allowance_alloc(maze->allowance, seen_bytes(maze));
    if (!wave->seen || !make_room(&wave->frontier, maze->allowance))
        return fail_for_memory(error);
    reach(wave, &wave->frontier, maze_place(maze, origin));
    return true;
}

void wave_release(struct wave *wave, struct maze *maze) {
    allowance_free(maze->allowance, wave->seen, seen_bytes(maze));
    allowance_free(maze->allowance, wave->frontier.places,
                   wave->frontier.capacity * sizeof(uint32_t));
    allowance_free(maze->allowance, wave->next.places, wave->next.capacity * sizeof(uint32_t));
}

/*
 * Goes up the disks from the smallest. A disk may move from, and to, only pegs that hold no smaller
 * one, so the larger disks need no look once fewer than two such pegs are left.
 */
static inline bool spread(struct wave *wave, const struct maze *maze, uint32_t place,
                          const struct wave *other, struct meeting *meeting) {
    uint32_t pegs = (uint32_t)maze->pegs;
    unsigned open = all_pegs(maze->pegs);
    uint32_t digits = place;
    uint32_t weight = 1;
    for (int disk = 1; disk <= maze->disks && (open & (open - 1)); disk++) {
        int from = (int)(digits % pegs);
        unsigned targets = (open & peg_bit(from)) ? wave->rules.targets[from] & open : 0;
        for (; targets; targets &= targets - 1) {
            int to = lowest_peg(targets);
            uint32_t neighbour = place + (uint32_t)(to - from) * weight;
            if (has_seen(wave, neighbour))
                continue;
            if (other && has_seen(other, neighbour)) {
                *meeting = (struct meeting){true, place, neighbour, move_of(disk, from, to)};
                return true;
            }
            reach(wave, &wave->next, neighbour);
            maze->way_back[neighbour] = (uint8_t)(to * HANOI_MAX_PEGS + from);
        }
        open &= ~peg_bit(from);
        digits /= pegs;
        weight *= pegs;
    }
    return false;
}

bool wave_advance(struct wave *wave, struct maze *maze, const struct wave *other,
                  struct meeting *meeting, hanoi_error *error) {
    wave->next.count = 0;
    for (size_t i = 0; i < wave->frontier.count; i++) {
        if (i % PLACES_BETWEEN_STOP_CHECKS == 0 && allowance_says_stop(maze->allowance))
            return fail(error, HANOI_STOPPED, "the search was stopped");
        if (!make_room(&wave->next, maze->allowance))
            return fail_for_memory(error);
        if (spread(wave, maze, wave->frontier.places[i], other, meeting))
            return true;
    }
    struct frontier spent = wave->frontier;
    wave->frontier = wave->next;
    wave->next = spent;
    wave->seen_count += wave->frontier.count;
    return true;
}
