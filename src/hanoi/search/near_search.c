#include "hanoi/search/near_search.h"

#include "hanoi/generate/random.h"

#include <string.h>

enum { FIRST_CAPACITY = 16, DISKS_A_STEP = 128 };

enum side { FROM_START, FROM_GOAL, SIDES };

struct near_node {
    uint64_t hash;
    uint32_t parent; /* itself at an origin */
    hanoi_move back;
    uint8_t side;
    uint8_t peg_of[]; /* of disk i + 1 */
};

struct near {
    struct effort *effort;
    struct rules rules[SIDES];
    size_t disks;
    size_t node_bytes;
    char *nodes; /* in the order of their visits, so a level is a range */
    uint32_t count;
    uint32_t capacity;
    uint32_t *slots; /* twice the capacity: a node's index plus one, or 0 */
    struct meeting meeting;
};

struct level {
    uint32_t first;
    uint32_t count;
};

static struct near_node *node_at(const struct near *near, uint32_t index) {
    return (struct near_node *)(near->nodes + index * near->node_bytes);
}

/* A position's hash is the sum of its disks', so a move changes it by two terms. */
static uint64_t hash_of(int disk, int peg) {
    return random_at((uint64_t)peg << 32, (uint64_t)disk);
}

/* The slot that has the node's position, or else the empty one for it. */
static uint32_t *find_slot(const struct near *near, const struct near_node *node) {
    for (uint32_t i = (uint32_t)(node->hash >> 32);; i++) {
        uint32_t *slot = &near->slots[i & (2 * near->capacity - 1)];
        const struct near_node *known = *slot ? node_at(near, *slot - 1) : NULL;
        if (!known ||
            (known->hash == node->hash && memcmp(known->peg_of, node->peg_of, near->disks) == 0))
            return slot;
    }
}

static bool grow(struct near *near) {
    struct pool *pool = &near->effort->pool;
    near->capacity = near->capacity > 0 ? 2 * near->capacity : FIRST_CAPACITY;
    pool_free(pool, near->slots);
    near->nodes = pool_reserve(pool, near->nodes, near->capacity * near->node_bytes);
    near->slots = pool_alloc(pool, 2 * sizeof *near->slots * near->capacity);
    if (pool->has_failed)
        return false;
    for (uint32_t i = 0; i < near->count; i++)
        *find_slot(near, node_at(near, i)) = i + 1;
    return true;
}

static void add_origin(struct near *near, const struct position *position) {
    struct near_node *node = node_at(near, near->count);
    *node = (struct near_node){.parent = near->count, .side = (uint8_t)near->count};
    memcpy(node->peg_of, &position->peg_of[1], near->disks);
    for (int disk = 1; disk <= position->disks; disk++)
        node->hash += hash_of(disk, position->peg_of[disk]);
    *find_slot(near, node) = ++near->count;
}

/* The position is written after the last node, and stays there if it is new. */
static bool visit(struct near *near, uint32_t parent, hanoi_move move) {
    if (near->count == near->capacity && !grow(near))
        return false;
    struct near_node *node =
        memcpy(node_at(near, near->count), node_at(near, parent), near->node_bytes);
    node->hash += hash_of(move.disk, move.to) - hash_of(move.disk, move.from);
    node->parent = parent;
    node->back = move_reversed(move);
    node->peg_of[move.disk - 1] = move.to;

    uint32_t *slot = find_slot(near, node);
    if (!*slot) {
        *slot = ++near->count;
        return effort_spend(near->effort, 1 + near->disks / DISKS_A_STEP);
    }
    if (node_at(near, *slot - 1)->side != node->side)
        near->meeting = (struct meeting){true, parent, *slot - 1, move};
    return true;
}

/* A disk may move from, and to, only pegs that hold no smaller one. */
static bool spread(struct near *near, uint32_t index, const struct rules *rules) {
    unsigned open = all_pegs(rules->pegs);
    for (size_t i = 0; i < near->disks && (open & (open - 1)); i++) {
        int from = node_at(near, index)->peg_of[i];
        unsigned targets = (open & peg_bit(from)) ? rules->targets[from] & open : 0;
        for (; targets && !near->meeting.happened; targets &= targets - 1)
            if (!visit(near, index, move_of((int)i + 1, from, lowest_peg(targets))))
                return false;
        open &= ~peg_bit(from);
    }
    return true;
}

static bool meet(struct near *near) {
    struct level levels[SIDES] = {{FROM_START, 1}, {FROM_GOAL, 1}};
    while (!near->meeting.happened) {
        enum side side =
            levels[FROM_START].count <= levels[FROM_GOAL].count ? FROM_START : FROM_GOAL;
        uint32_t first = near->count;
        for (uint32_t i = 0; i < levels[side].count && !near->meeting.happened; i++)
            if (!spread(near, levels[side].first + i, &near->rules[side]))
                return false;
        levels[side] = (struct level){first, near->count - first};
        if (side == FROM_GOAL)
            near->meeting = meeting_reversed(near->meeting);
    }
    return true;
}

static bool step_back(const void *near, uint32_t *index, hanoi_move *move) {
    const struct near_node *node = node_at(near, *index);
    if (node->parent == *index)
        return false;
    *index = node->parent;
    *move = node->back;
    return true;
}

bool near_search(const hanoi_puzzle *puzzle, struct effort *effort, struct path *path) {
    size_t disks = (size_t)puzzle_disks(puzzle);
    size_t alignment = _Alignof(struct near_node);
    size_t node_bytes = (offsetof(struct near_node, peg_of) + disks + alignment - 1) & -alignment;
    struct near near = {effort, {puzzle->rules, rules_reversed(&puzzle->rules)}, disks, node_bytes};
    if (!grow(&near))
        return false;
    add_origin(&near, &puzzle->start);
    add_origin(&near, &puzzle->goal);
    return meet(&near) &&
           path_extend(path, (struct trail){step_back, &near, near.meeting.near},
                       &near.meeting.move, (struct trail){step_back, &near, near.meeting.far},
                       &effort->pool);
}
