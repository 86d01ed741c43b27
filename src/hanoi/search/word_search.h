/*
 * Breadth-first search on four pegs, 64 positions at a time. The low six bits of a state, its three
 * smallest disks, pick a bit in a word, and the rest picks the word. So those three disks move by
 * masks and shifts, and a larger disk's move copies to another word the bits in which they avoid
 * both its pegs. A word is advanced once for each level in which it gains a position: about 5 times
 * under classic rules, and 15 under cyclic ones. Words are stored in pages, as they are reached.
 */
#pragma once

#include "hanoi/search/path.h"

enum { WORD_PEGS = 4, WORD_DISKS = 3, WORD_BITS = 64 };

/*
 * The bits that are kept for each position. Between two pegs just one move is legal, so the move
 * back toward the origin is one of six pairs. With "not reached" and "origin" that takes three
 * bits. The distance modulo 3 would take only two, but does not show the way under one-way rules.
 */
enum bits_kept { REACHED_ONLY = 1, WAY_BACK = 3 };

/* `reached` has the positions of earlier levels too, which does no harm: they lead nowhere new. */
struct frontier_word {
    uint64_t reached;
    uint64_t index : 40;
} __attribute__((packed)); /* because the frontiers take a quarter of a search's memory */

struct word_search {
    struct rules rules;
    int disks;
    enum bits_kept kept;
    uint64_t movable[WORD_PEGS][WORD_PEGS][WORD_DISKS]; /* where a small disk can go from a to b */
    uint64_t avoiding[WORD_PEGS][WORD_PEGS];            /* where no small disk is on a or b */

    size_t all_pages;
    uint32_t *slots; /* by a page's number: its place in `pages`, from 1; or 0 if it has none */
    char *pages;
    size_t page_count;
    size_t reserved_pages;
    uint32_t *listed; /* the numbers of the pages that have changed in this level */
    size_t listed_count;

    struct frontier_word *frontier;
    size_t frontier_count;
};

bool word_search_init(struct word_search *search, struct rules rules, const struct position *origin,
                      enum bits_kept kept, struct pool *pool);

/* Moves the frontier one move outward. */
bool word_search_advance(struct word_search *search, struct effort *effort);

/* Makes room for so many more pages, or for all that are left. */
bool word_search_reserve(struct word_search *search, size_t more, struct pool *pool);

/* Looks in the frontier for a state that `other` has reached. */
bool word_search_meets(const struct word_search *search, const struct word_search *other,
                       uint64_t *state);

/* For a search that keeps the way back, of up to 16 disks. */
struct trail word_search_trail(const struct word_search *search, uint32_t state);
