/* The game by its definition, to hold the solver against. The two share no code. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { GAME_MOST_PEGS = 16, GAME_MOST_DISKS = 1000 };

struct game {
    int disks;
    int pegs;
    bool allowed[GAME_MOST_PEGS][GAME_MOST_PEGS];
    uint8_t start[GAME_MOST_DISKS]; /* the peg of disk i + 1 */
    uint8_t goal[GAME_MOST_DISKS];
};

/* From the first peg to the last, under "classic", "adjacent", "cyclic" or "star". */
struct game game_named(const char *rules, int disks, int pegs);

bool game_is_connected(const struct game *game);

/* Positions are numbered from 0 to game_size - 1. */
uint32_t game_size(const struct game *game);
uint32_t game_number(const struct game *game, const uint8_t *position);
void game_position(const struct game *game, uint32_t number, uint8_t *position);

/* Makes the move if it is legal. */
bool game_play(const struct game *game, uint8_t *position, int disk, int from, int to);

/* Plain breadth-first search from the start: every distance, for the caller to free. */
uint32_t *game_distances(const struct game *game);

/* The same search, which stops at the goal. */
uint32_t game_shortest(const struct game *game);
