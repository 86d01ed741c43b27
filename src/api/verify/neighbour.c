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
    return (struct neighbour){true, disks, !is_goal, end[0]};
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
struct neighbour neighbour_find(const struct params *params, struct reading *reading) {
    struct read_disks numbers = reading_disks(reading);
    int least = numbers.has_zero ? 0 : 1;
    struct neighbour found = play_freely(params, reading, (struct read_numbering){least, 1});
    if (found.is_found || numbers.largest <= least)
        return found;
    found = play_freely(params, reading, (struct read_numbering){numbers.largest, -1});
    found.smallest_disk_number = numbers.largest;
    return found.is_found && numbers.largest - found.disks + 1 == least ? found
                                                                        : (struct neighbour){0};
}

cJSON *neighbour_to_json(const struct neighbour *neighbour, const struct params *params) {
    struct json_writer writer = json_begin(&params->names);
    if (neighbour->disks != hanoi_puzzle_disks(params->puzzle))
        json_put(&writer, "n", cJSON_CreateNumber(neighbour->disks));
    if (neighbour->has_other_goal)
        json_put(&writer, "to", json_peg(&writer, neighbour->to));
    if (neighbour->is_classic)
        json_put(&writer, "rules", cJSON_CreateStringReference("classic"));
    struct buffer names = {0};
    for (int i = 0; neighbour->smallest_disk_number > 0 && i < neighbour->disks; i++)
        buffer_printf(&names, i > 0 ? ",%d" : "%d", neighbour->smallest_disk_number - i);
    if (neighbour->smallest_disk_number > 0)
        json_put(&writer, "disk_names", names.failed ? NULL : cJSON_CreateString(names.data));
    buffer_release(&names);
    if (writer.failed)
        cJSON_Delete(writer.root);
    return writer.failed ? NULL : writer.root;
}
