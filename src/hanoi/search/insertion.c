#include "hanoi/search/insertion.h"

#include "base/least.h"
#include "hanoi/search/state_space.h"

/*
 * Work is counted in links, and not timed, so that every machine finds the same moves. The most
 * takes about a third of a second. A step is an effort's.
 */
enum { MOST_WORK = 1 << 27, WORK_A_STATE = 3, WORK_A_STEP = 32 };

/* These bound the memory. */
enum { MOST_GROUP_STATES = 1 << 16, MOST_MOVES = 1 << 20 };

/* A move of the group, from `source` to the state that has the link. */
struct group_move {
    uint16_t source;
    uint8_t way; /* as in a state space's `way_back` */
};

/* A state of the group. */
struct group_state {
    uint32_t first_link;
    uint32_t end_link;
    uint32_t last_search; /* that reached it */
    unsigned occupied;    /* the pegs that hold the group's disks */
};

struct visit {
    uint32_t state;
    uint32_t distance; /* the moves that the group has left to make, in this gap and later ones */
};

struct insertion {
    const hanoi_puzzle *puzzle;
    struct effort *effort;
    uint64_t work;
    struct path listed;       /* the moves of the disks that are larger than the group's */
    struct state_space group; /* its `way_back` is that of one gap */
    struct group_state *nodes;
    struct group_move *links;
    uint32_t link_count;
    uint32_t searches;
    struct visit *endings; /* the states in which the group may end a gap, by rising distance */
    size_t ending_count;
    struct visit *spare;
    struct visit *queue;
};

/* Lists the moves that lead to a state. They are the same in every gap. */
static void link_state(struct insertion *self, const struct rules *reversed, int state) {
    struct group_state *node = &self->nodes[state];
    node->first_link = self->link_count;
    for (int weight = 1; weight < (int)self->group.size; weight *= reversed->pegs) {
        int to = state / weight % reversed->pegs;
        bool is_on_top = !(node->occupied & peg_bit(to));
        unsigned sources = is_on_top ? reversed->targets[to] & ~node->occupied : 0;
        for (; sources; sources &= sources - 1) {
            int from = lowest_peg(sources);
            self->links[self->link_count++] = (struct group_move){
                (uint16_t)(state + (from - to) * weight), (uint8_t)(from * HANOI_MAX_PEGS + to)};
        }
        node->occupied |= peg_bit(to);
    }
    node->end_link = self->link_count;
}

/*
 * Searches backward from all of a gap's endings, each of which joins in at its own distance. The
 * states that are off the `needed` pegs become the endings of the gap before.
 */
static void search_gap(struct insertion *self, unsigned needed) {
    struct visit *ending = self->endings;
    const struct visit *after_endings = ending + self->ending_count;
    self->endings = self->spare;
    self->spare = ending;
    self->ending_count = 0;
    /* An ending gets no way back, so the group makes its moves as late as it can. */
    uint32_t search = ++self->searches;
    for (const struct visit *each = ending; each < after_endings; each++)
        self->nodes[each->state].last_search = search;

    struct visit *first = self->queue;
    struct visit *end = self->queue;
    while (first < end || ending < after_endings) {
        bool joins =
            ending < after_endings && (first == end || ending->distance <= first->distance);
        struct visit visit = joins ? *ending++ : *first++;
        struct group_state node = self->nodes[visit.state];
        if (!(node.occupied & needed))
            self->endings[self->ending_count++] = visit;
        for (uint32_t i = node.first_link; i < node.end_link; i++) {
            struct group_move link = self->links[i];
            if (self->nodes[link.source].last_search == search)
                continue;
            self->nodes[link.source].last_search = search;
            self->group.way_back[link.source] = link.way;
            *end++ = (struct visit){link.source, visit.distance + 1};
        }
    }
}

static void append(struct path *path, hanoi_move move, struct pool *pool) {
    path->moves = pool_reserve(pool, path->moves, (path->count + 1) * sizeof move);
    if (path->moves)
        path->moves[path->count++] = move;
}

/* Adds the moves of the group's largest disk, or of all its disks if none is `smaller`. */
static bool insert(struct insertion *self, int smaller) {
    struct state_space *group = &self->group;
    struct pool *pool = &self->effort->pool;
    const hanoi_move *listed = self->listed.moves;
    size_t gaps = self->listed.count + 1;
    uint64_t work_a_gap = group->size * WORK_A_STATE + self->link_count;
    self->work += gaps * work_a_gap;
    uint8_t *ways_back = self->work <= MOST_WORK ? pool_alloc(pool, gaps * group->size) : NULL;
    if (!ways_back)
        return false;

    const hanoi_puzzle *puzzle = self->puzzle;
    uint64_t start = state_number(&puzzle->start.peg_of[smaller + 1], group->pegs, group->disks);
    uint64_t goal = state_number(&puzzle->goal.peg_of[smaller + 1], group->pegs, group->disks);
    self->endings[0] = (struct visit){(uint32_t)goal, 0};
    self->ending_count = 1;
    for (size_t gap = gaps; gap-- > 0;) {
        if (!effort_spend(self->effort, work_a_gap / WORK_A_STEP))
            return false;
        group->way_back = &ways_back[gap * group->size];
        search_gap(self, gap > 0 ? peg_bit(listed[gap - 1].from) | peg_bit(listed[gap - 1].to) : 0);
    }

    struct path longer = {0};
    struct trail trail = state_space_trail(group, (uint32_t)start);
    for (size_t gap = 0; gap < gaps; gap++) {
        group->way_back = &ways_back[gap * group->size];
        for (hanoi_move move; trail_step(&trail, &move);)
            if (move.disk == group->disks || smaller == 0)
                append(&longer, move_of(smaller + move.disk, move.from, move.to), pool);
        if (gap + 1 < gaps)
            append(&longer, listed[gap], pool);
    }
    pool_free(pool, ways_back);
    pool_free(pool, listed);
    self->listed = longer;
    return !pool->has_failed;
}

/* Lists a whole solution with groups of so many disks, unless that takes `too_many` moves. */
static bool insert_all(struct insertion *self, int disks, size_t too_many) {
    struct pool *pool = &self->effort->pool;
    int pegs = puzzle_pegs(self->puzzle);
    size_t states = (size_t)state_count(pegs, disks);
    *self = (struct insertion){self->puzzle, self->effort, self->work};
    self->group = (struct state_space){disks, pegs, states};
    self->nodes = pool_alloc(pool, states * sizeof *self->nodes);
    self->links = pool_alloc(pool, states * (size_t)(disks * (pegs - 1)) * sizeof *self->links);
    self->endings = pool_alloc(pool, states * sizeof *self->endings);
    self->spare = pool_alloc(pool, states * sizeof *self->spare);
    self->queue = pool_alloc(pool, states * sizeof *self->queue);
    struct rules reversed = rules_reversed(&self->puzzle->rules);
    bool ok = !pool->has_failed;
    for (int state = 0; ok && state < (int)states; state++)
        link_state(self, &reversed, state);
    for (int smaller = puzzle_unsettled(self->puzzle) - disks; ok && smaller >= 0; smaller--)
        ok = insert(self, smaller) && self->listed.count < too_many;
    return ok;
}

/* A larger group mostly does better, but not always, and the work may run out at any size. */
bool insertion_search(const hanoi_puzzle *puzzle, struct effort *effort, struct path *path) {
    struct insertion self = {puzzle, effort};
    size_t too_many = (size_t)least(effort->moves_to_beat, MOST_MOVES);
    for (int disks = 1; disks <= puzzle_unsettled(puzzle) && self.work <= MOST_WORK; disks++) {
        if (state_count(puzzle_pegs(puzzle), disks) > MOST_GROUP_STATES)
            break;
        if (insert_all(&self, disks, too_many)) {
            *path = self.listed;
            too_many = path->count;
        }
        pool_free_all_but(&effort->pool, path->moves);
    }
    return !effort->pool.has_failed && !share_is_stopped(effort->asker);
}
