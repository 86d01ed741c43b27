#include "api/verify/neighbour.h"

static bool is_tower(const uint8_t *position, int disks) {
    return disks > 0 && memcmp(position, position + 1, (size_t)disks - 1) == 0;
}

static bool may_resize(const struct params *params) {
    return !(params->given &
             (PARAM_BIT(PARAM_START) | PARAM_BIT(PARAM_GOAL) | PARAM_BIT(PARAM_DISK_NAMES)));
}

/* The result may be the puzzle itself. */
static struct neighbour puzzle_ending_at(const struct params *params, const uint8_t *end,
                                         int largest) {
    const hanoi_puzzle *puzzle = params->puzzle;
    int disks = may_resize(params) ? largest : hanoi_puzzle_disks(puzzle);
    bool is_resized = disks != hanoi_puzzle_disks(puzzle);
    /* Of a tower, one disk tells the peg. */
    size_t compared = is_resized ? 1 : (size_t)disks;
    if (disks == 0 || (is_resized && !is_tower(end, disks)) ||
        memcmp(end, hanoi_puzzle_start(puzzle), compared) == 0)
        return (struct neighbour){0};
    bool is_goal = memcmp(end, hanoi_puzzle_goal(puzzle), compared) == 0;
    if (!is_goal && ((params->given & PARAM_BIT(PARAM_GOAL)) || !is_tower(end, disks)))
        return (struct neighbour){0};
    return (struct neighbour){true, is_resized ? disks : 0, !is_goal, end[0]};
}

struct neighbour neighbour_by_end(const struct params *params, const uint8_t *end, int largest) {
    struct neighbour found = puzzle_ending_at(params, end, largest);
    found.is_found = found.disks > 0 || found.has_other_goal;
    return found;
}

static struct neighbour play_freely(const struct params *params, struct reading *reading,
                                    struct read_numbering numbering) {
    const hanoi_puzzle *puzzle = params->puzzle;
    int disks = hanoi_puzzle_disks(puzzle);
    uint8_t pegs[HANOI_MAX_DISKS];
    memset(pegs, hanoi_puzzle_start(puzzle)[0], sizeof pegs);
    memcpy(pegs, hanoi_puzzle_start(puzzle), (size_t)disks);
    struct read_position position = {pegs,
                                     may_resize(params) && disks > 0 ? HANOI_MAX_DISKS : disks};
    bool is_classic = false;
    int largest = 0;
    reading_rewind(reading, position, numbering);
    for (struct read_move move; reading_next(reading, &move);) {
        int disk = top_disk(position, move.from);
        if (disk == 0 || move.to < 0 || memchr(pegs, move.to, (size_t)disk) ||
            (move.disk != READ_ANY_DISK && move.disk != disk))
            return (struct neighbour){0};
        pegs[disk - 1] = (uint8_t)move.to;
        is_classic |= (hanoi_puzzle_allowed(puzzle)[move.from] >> move.to & 1) == 0;
        largest = disk > largest ? disk : largest;
    }
    struct neighbour found = puzzle_ending_at(params, pegs, largest);
    found.is_classic = is_classic;
    return found;
}

/* A wrong numbering fails at the first move that names a disk, so both together cost one play. */
struct neighbour neighbour_by_play(const struct params *params, struct reading *reading) {
    struct read_disks numbers = reading_disks(reading);
    int least = numbers.has_zero ? 0 : 1;
    struct neighbour found = play_freely(params, reading, (struct read_numbering){least, 1});
    if (found.is_found || numbers.largest <= least)
        return found.is_found ? found : (struct neighbour){0};
    found = play_freely(params, reading, (struct read_numbering){numbers.largest, -1});
    found.smallest_disk_number = numbers.largest;
    int disks = found.disks > 0 ? found.disks : hanoi_puzzle_disks(params->puzzle);
    return found.is_found && numbers.largest - disks + 1 == least ? found : (struct neighbour){0};
}

void neighbour_write_disk_names(const struct neighbour *neighbour, const struct params *params,
                                struct buffer *out) {
    int disks = neighbour->disks > 0 ? neighbour->disks : hanoi_puzzle_disks(params->puzzle);
    for (int i = 0; i < disks; i++)
        buffer_printf(out, i > 0 ? ",%d" : "%d", neighbour->smallest_disk_number - i);
}
