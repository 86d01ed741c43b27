/*
 * An atlas knows the best move toward one goal from every position. It takes a whole search to
 * make, so a shelf keeps those last used, until their memory is wanted for something else.
 */
#pragma once

#include "hanoi/allowance.h"
#include "hanoi/puzzle.h"

struct atlas;
struct shelf;

/* Safe to share between threads. It makes itself the budget's way to reclaim memory. */
struct shelf *shelf_new(struct budget *budget);
void shelf_free(struct shelf *shelf);

/* The atlas for the puzzle's rules, size and goal, if it is kept. Quick. */
struct atlas *shelf_find(struct shelf *shelf, const hanoi_puzzle *puzzle);

/* Searches for that atlas, and keeps it. The puzzle must pass maze_fits. */
struct atlas *shelf_make(struct shelf *shelf, const hanoi_puzzle *puzzle,
                         struct allowance *allowance, hanoi_error *error);

/* Every atlas that was found or made is put back once. NULL is passed over. */
void shelf_put_back(struct shelf *shelf, struct atlas *atlas);

/* Takes time in step with the distance. */
size_t atlas_distance(const struct atlas *atlas, const struct position *position);
