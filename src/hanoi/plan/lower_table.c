#include "hanoi/plan/lower_table.h"

#include <math.h>

/* The nodes that have become cheaper since their steps were last offered, oldest first. */
struct queue {
    unsigned capacity;
    unsigned added;
    uint16_t *nodes; /* a ring */
    bool *has;       /* by node */
};

static int peg_of_digit(const struct lower_table *table, int index, unsigned digit) {
    int peg = (int)digit + table->targets[index];
    return peg < table->pegs ? peg : peg - table->pegs;
}

static inline void offer(struct lower_table *table, struct queue *queue, unsigned node, double cost,
                         int from, int to) {
    if (cost >= table->costs[node])
        return;
    table->costs[node] = cost;
    table->moves[node] = (uint8_t)(from * HANOI_MAX_PEGS + to);
    if (!queue->has[node])
        queue->nodes[queue->added++ % queue->capacity] = (uint16_t)node;
    queue->has[node] = true;
}

/*
 * No step moves a disk that stands on its target, with all larger ones on theirs. A task of fewer
 * disks than the table has pretends that the missing ones stand so, and they must stay put.
 */
static void offer_steps_into(struct lower_table *table, struct queue *queue, unsigned node,
                             const struct rules *reversed, const struct tower_costs *tower) {
    unsigned pegs = (unsigned)table->pegs;
    double cost = table->costs[node];
    int closed = (int)(node % pegs);
    for (int from = 0; node >= pegs && from < table->pegs; from++)
        offer(table, queue, node + (unsigned)(from - closed), cost + tower->carry[from][closed],
              from, closed);

    unsigned open = all_pegs(table->pegs) & ~peg_bit(closed);
    unsigned digits = node / pegs;
    unsigned weight = pegs;
    for (int i = 0; i < table->disks && (open & (open - 1)); i++, digits /= pegs, weight *= pegs) {
        unsigned digit = digits % pegs;
        int to = peg_of_digit(table, i, digit);
        unsigned sources = (open & peg_bit(to)) ? reversed->targets[to] & open : 0;
        for (; sources; sources &= sources - 1) {
            int from = lowest_peg(sources);
            unsigned before =
                node + (peg_digit(from, table->targets[i], table->pegs) - digit) * weight;
            if (before >= weight)
                offer(table, queue, before, cost + 1, from, to);
        }
        open &= ~peg_bit(to);
    }
}

bool lower_table_fill(struct lower_table *table, const struct rules *rules,
                      const struct tower_costs *tower, struct pool *pool) {
    unsigned nodes = (unsigned)lower_table_nodes(table->pegs, table->disks);
    struct queue queue = {nodes, .nodes = pool_alloc(pool, nodes * sizeof *queue.nodes),
                          .has = pool_alloc(pool, nodes)};
    if (pool->has_failed)
        return false;
    for (unsigned node = 0; node < nodes; node++) {
        table->costs[node] = INFINITY;
        if (node < (unsigned)table->pegs) /* the lower disks are done, and the tower is on `node` */
            offer(table, &queue, node, tower->finish[node], (int)node, (int)node);
    }

    struct rules reversed = rules_reversed(rules);
    for (unsigned taken = 0; taken < queue.added; taken++) {
        unsigned node = queue.nodes[taken % queue.capacity];
        queue.has[node] = false;
        offer_steps_into(table, &queue, node, &reversed, tower);
    }
    pool_free(pool, queue.has);
    pool_free(pool, queue.nodes);
    return true;
}

void lower_table_mirror(struct lower_table *table, const struct lower_table *opposite) {
    unsigned pegs = (unsigned)table->pegs;
    unsigned nodes = (unsigned)lower_table_nodes(table->pegs, table->disks);
    for (unsigned node = 0; node < nodes; node++) {
        unsigned image = pegs - 1 - node % pegs;
        for (unsigned digits = node / pegs, weight = pegs; digits; digits /= pegs, weight *= pegs)
            image += peg_digit(0, (int)(digits % pegs), table->pegs) * weight;
        table->costs[node] = opposite->costs[image];
        table->moves[node] = (uint8_t)((pegs - 1) * (HANOI_MAX_PEGS + 1) - opposite->moves[image]);
    }
}

hanoi_move lower_table_step(const struct lower_table *table, unsigned *node) {
    unsigned pegs = (unsigned)table->pegs;
    int from = table->moves[*node] / HANOI_MAX_PEGS;
    int to = table->moves[*node] % HANOI_MAX_PEGS;
    if (from == (int)(*node % pegs)) {
        *node += (unsigned)(to - from);
        return move_of(0, from, to);
    }
    int i = 0;
    unsigned weight = pegs;
    for (; peg_of_digit(table, i, *node / weight % pegs) != from; weight *= pegs)
        i++;
    *node += (peg_digit(to, table->targets[i], table->pegs) - *node / weight % pegs) * weight;
    return move_of(i + 1, from, to);
}
