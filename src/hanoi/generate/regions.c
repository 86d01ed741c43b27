#include "hanoi/generate/regions.h"

#include "base/least.h"

enum { MOST_LISTED_DISKS = 19 };

/*
 * The way from one corner of a part to a target, given the ways inside a part. The largest disk
 * goes from a to b straight or by the third peg c, as in three_pegs.c. `other` is scratch space.
 */
static void measure_way(mpz_t way, const struct rules *rules, ways inner[TARGETS], int a, int b,
                        int corner, int target, mpz_t other) {
    if (a == b) {
        mpz_set(way, inner[target][corner][corner]);
        return;
    }
    int c = CORNERS - a - b;
    mpz_add(way, inner[c][corner][corner], inner[target][c][c]);
    mpz_add_ui(way, way, 1);
    if (!rules_allow(rules, a, c) || !rules_allow(rules, c, b))
        return;
    mpz_add(other, inner[b][corner][corner], inner[a][b][b]);
    mpz_add(other, other, inner[target][a][a]);
    mpz_add_ui(other, other, 2);
    if (!rules_allow(rules, a, b) || mpz_cmp(other, way) < 0)
        mpz_set(way, other);
}

static void measure(struct regions *regions, int disks, int target) {
    int target_part = target == TO_GOAL ? regions->puzzle->goal.peg_of[disks] : target;
    mpz_t scratch;
    mpz_init(scratch);
    for (int part = 0; part < CORNERS; part++)
        for (int corner = 0; corner < CORNERS; corner++)
            measure_way(regions->to[disks][target][part][corner], &regions->puzzle->rules,
                        regions->to[disks - 1], part, target_part, corner, target, scratch);
    mpz_clear(scratch);
}

static void for_each_way(struct regions *regions, void (*act)(mpz_ptr)) {
    for (int disks = 0; disks <= puzzle_disks(regions->puzzle); disks++)
        for (int target = 0; target < TARGETS; target++)
            for (int i = 0; i < CORNERS * CORNERS; i++)
                act(regions->to[disks][target][i / CORNERS][i % CORNERS]);
}

/* With GMP's own: a way of k disks has at most 1.6 k bits, which is disks / 10 bytes on average. */
static size_t bytes_of(const hanoi_puzzle *puzzle) {
    size_t disks = (size_t)puzzle_disks(puzzle);
    size_t each_way = sizeof(mpz_t) + disks / 10 + 32;
    return sizeof(struct regions) + (disks + 1) * TARGETS * CORNERS * CORNERS * each_way;
}

struct regions *regions_new(const hanoi_puzzle *puzzle, struct pool *pool) {
    struct regions *regions = pool_alloc(pool, bytes_of(puzzle));
    if (!regions)
        return NULL;
    regions->puzzle = puzzle;
    for_each_way(regions, mpz_init);
    for (int disks = 1; disks <= puzzle_disks(puzzle); disks++)
        for (int corner = 0; corner < CORNERS; corner++)
            measure(regions, disks, corner);
    return regions;
}

void regions_clear(struct regions *regions) {
    if (regions)
        for_each_way(regions, mpz_clear);
}

void regions_aim(struct regions *regions) {
    for (int disks = 1; disks <= puzzle_disks(regions->puzzle); disks++)
        measure(regions, disks, TO_GOAL);
}

struct region_listing {
    struct regions *regions;
    const struct listing *listing;
    size_t reach[MOST_LISTED_DISKS + 1][CORNERS]; /* nothing in a region is farther from a corner */
};

static void bound_reach(struct region_listing *self, int disks, int target) {
    for (int part = 0; part < CORNERS; part++) {
        size_t bound = SIZE_MAX;
        for (int corner = 0; corner < CORNERS; corner++)
            bound = least(bound, mpz_get_ui(self->regions->to[disks][target][part][corner]) +
                                     self->reach[disks - 1][corner]);
        if (bound > self->reach[disks][target])
            self->reach[disks][target] = bound;
    }
}

/* `outer` has the distances of the region's corners. */
static void list_region(const struct region_listing *self, int disks, uint32_t state, bool has_goal,
                        const size_t outer[CORNERS]) {
    size_t nearest = SIZE_MAX;
    size_t farthest = SIZE_MAX;
    for (int corner = 0; corner < CORNERS; corner++) {
        nearest = least(nearest, has_goal ? 0 : outer[corner]);
        farthest = least(farthest, outer[corner] + self->reach[disks][corner]);
    }
    if (nearest > self->listing->most || farthest < self->listing->least)
        return;
    if (disks == 0) {
        self->listing->visit(self->listing->context, state, nearest);
        return;
    }
    ways *to = self->regions->to[disks];
    for (int part = 0; part < CORNERS; part++) {
        size_t inner[CORNERS];
        for (int corner = 0; corner < CORNERS; corner++) {
            inner[corner] = has_goal ? mpz_get_ui(to[TO_GOAL][part][corner]) : SIZE_MAX;
            for (int exit = 0; !has_goal && exit < CORNERS; exit++)
                inner[corner] =
                    least(inner[corner], mpz_get_ui(to[exit][part][corner]) + outer[exit]);
        }
        list_region(self, disks - 1, state * CORNERS + (uint32_t)part,
                    has_goal && part == self->regions->puzzle->goal.peg_of[disks], inner);
    }
}

void regions_list(struct regions *regions, const struct listing *listing) {
    struct region_listing self = {regions, listing};
    int all_disks = puzzle_disks(regions->puzzle);
    size_t outer[CORNERS];
    for (int disks = 1; disks <= all_disks; disks++)
        for (int corner = 0; corner < CORNERS; corner++)
            bound_reach(&self, disks, corner);
    for (int corner = 0; corner < CORNERS; corner++)
        outer[corner] = mpz_get_ui(regions->to[all_disks][TO_GOAL][corner][corner]);
    list_region(&self, all_disks, 0, true, outer);
}
