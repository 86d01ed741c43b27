/*
 * libhanoi: shortest solutions to the Tower of Hanoi, for any rules and position.
 *
 * Describe a puzzle, solve it, and read its moves through a cursor. Disks are numbered from 1, the
 * smallest, and pegs from 0. A function that can fail returns false or NULL and fills `error`,
 * which may be NULL. A solution never changes, so threads may share it, each with its own cursor.
 */
#ifndef HANOI_HANOI_H
#define HANOI_HANOI_H

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define HANOI_VERSION "1.0.0"

enum { HANOI_MAX_DISKS = 1000, HANOI_MIN_PEGS = 3, HANOI_MAX_PEGS = 16 };

typedef struct hanoi_puzzle hanoi_puzzle;
typedef struct hanoi_solution hanoi_solution;
typedef struct hanoi_cursor hanoi_cursor;

typedef struct {
    uint16_t disk;
    uint8_t from;
    uint8_t to;
} hanoi_move;

typedef enum {
    HANOI_CLASSIC,  /* from any peg to any other */
    HANOI_ADJACENT, /* only to a neighbour */
    HANOI_CYCLIC,   /* only to the next peg, and from the last to the first */
    HANOI_STAR      /* only to or from peg 1 */
} hanoi_rules;

typedef enum {
    HANOI_AUTO,      /* HANOI_RECURSIVE where it applies, else HANOI_SEARCH */
    HANOI_RECURSIVE, /* three pegs: everything. More pegs: classic, tower to tower */
    HANOI_STACK,     /* three pegs, classic or adjacent, tower to tower */
    HANOI_SEARCH     /* anything with up to 2^24 positions (pegs to the power of disks) */
} hanoi_method;

typedef enum {
    HANOI_INVALID_ARGUMENT = 1,
    HANOI_UNSUPPORTED_METHOD,
    HANOI_TOO_MANY_STATES,
    HANOI_OUT_OF_MEMORY,
    HANOI_STOPPED
} hanoi_error_code;

typedef struct {
    hanoi_error_code code;
    char message[256];
} hanoi_error;

/* A classic puzzle that carries the whole tower from the first peg to the last. */
hanoi_puzzle *hanoi_puzzle_new(int disks, int pegs, hanoi_error *error);
void hanoi_puzzle_free(hanoi_puzzle *puzzle);

bool hanoi_puzzle_set_rules(hanoi_puzzle *puzzle, hanoi_rules rules, hanoi_error *error);

/* Bit b of targets[a] allows a move from peg a to peg b. Every peg must reach every other. */
bool hanoi_puzzle_set_allowed(hanoi_puzzle *puzzle, const uint16_t *targets, hanoi_error *error);

bool hanoi_puzzle_set_towers(hanoi_puzzle *puzzle, int from, int to, hanoi_error *error);

/* start[i] and goal[i] are the pegs of disk i + 1. */
bool hanoi_puzzle_set_positions(hanoi_puzzle *puzzle, const uint8_t *start, const uint8_t *goal,
                                hanoi_error *error);

/*
 * The solution keeps no reference to the puzzle. HANOI_SEARCH takes time and memory in step with
 * the number of positions; the other methods take O(disks) additions, and hold no moves.
 */
hanoi_solution *hanoi_solve(const hanoi_puzzle *puzzle, hanoi_method method, hanoi_error *error);
void hanoi_solution_free(hanoi_solution *solution);

/* The number of moves. It belongs to the solution. */
mpz_srcptr hanoi_solution_total(const hanoi_solution *solution);

/* False only for Frame-Stewart on five or more pegs, which is presumed shortest. */
bool hanoi_solution_is_proven(const hanoi_solution *solution);

/*
 * A cursor that stands after `offset` moves (NULL for none), or at the end if there are fewer. Its
 * cost grows with the disks, not with the offset. The solution must outlive it.
 */
hanoi_cursor *hanoi_cursor_new(const hanoi_solution *solution, mpz_srcptr offset,
                               hanoi_error *error);
void hanoi_cursor_free(hanoi_cursor *cursor);

/* Reads the next moves, in amortised constant time each. Fewer than `capacity` means the end. */
size_t hanoi_cursor_read(hanoi_cursor *cursor, hanoi_move *moves, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
