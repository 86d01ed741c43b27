/*
 * libhanoi: shortest solutions to the Tower of Hanoi, for any rules and position.
 *
 * Describe a puzzle, solve it, and read its moves through a cursor. Disks are numbered from 1, the
 * smallest, and pegs from 0. A function that can fail returns false or NULL and fills `error`,
 * which may be NULL. In a position, element i is the peg of disk i + 1. For hints and grades, and
 * to bound the work, ask a hanoi_solver.
 *
 * Counts take a few hundred bytes each from GMP, which aborts if it gets no memory; all else fails
 * with HANOI_OUT_OF_MEMORY. A thread's stack of 128 KiB is enough.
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

#define HANOI_VERSION "2.0.0"

enum { HANOI_MAX_DISKS = 1000, HANOI_MIN_PEGS = 3, HANOI_MAX_PEGS = 16 };
enum { HANOI_MAX_APPROXIMATE_DISKS = 64 };

/*
 * Limits on the positions in one search: pegs to the power of disks, not counting the largest disks
 * while they stand on their goal. The default stands for 2^28 on four pegs, and 2^24 on others.
 * Past 2^32 a limit serves only solutions, distances and hints on four pegs: up to 20 disks.
 */
#define HANOI_MOST_STATES (UINT64_C(1) << 40)
#define HANOI_DEFAULT_STATES (HANOI_MOST_STATES + 1)

typedef struct hanoi_puzzle hanoi_puzzle;
typedef struct hanoi_solution hanoi_solution;
typedef struct hanoi_cursor hanoi_cursor;
typedef struct hanoi_solver hanoi_solver;
typedef struct hanoi_hint hanoi_hint;
typedef struct hanoi_replay hanoi_replay;
typedef struct hanoi_generator hanoi_generator;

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
    HANOI_AUTO,       /* HANOI_RECURSIVE where it applies, else HANOI_SEARCH */
    HANOI_RECURSIVE,  /* three pegs: everything. More: classic towers. Four: star, leaf to leaf */
    HANOI_STACK,      /* three pegs, classic or adjacent, tower to tower */
    HANOI_SEARCH,     /* anything within the limit on positions, or with a goal that is near */
    HANOI_APPROXIMATE /* anything up to HANOI_MAX_APPROXIMATE_DISKS, maybe in more moves */
} hanoi_method;

typedef enum {
    HANOI_PROVEN,   /* no solution is shorter */
    HANOI_PRESUMED, /* Frame-Stewart on five or more pegs, with no fewer disks than pegs */
    HANOI_NEARLY    /* by HANOI_APPROXIMATE */
} hanoi_optimality;

typedef enum {
    HANOI_INVALID_ARGUMENT = 1,
    HANOI_UNSUPPORTED_METHOD,
    HANOI_TOO_MANY_STATES,
    HANOI_OUT_OF_MEMORY,
    HANOI_STOPPED,
    HANOI_TOO_FEW_PUZZLES
} hanoi_error_code;

typedef struct {
    hanoi_error_code code;
    char message[256];
} hanoi_error;

/* ---- Puzzles ---- */

/* A classic puzzle that carries the whole tower from the first peg to the last. */
hanoi_puzzle *hanoi_puzzle_new(int disks, int pegs, hanoi_error *error);
void hanoi_puzzle_free(hanoi_puzzle *puzzle);

bool hanoi_puzzle_set_rules(hanoi_puzzle *puzzle, hanoi_rules rules, hanoi_error *error);

/* Bit b of targets[a] allows a move from peg a to peg b. Every peg must reach every other. */
bool hanoi_puzzle_set_allowed(hanoi_puzzle *puzzle, const uint16_t *targets, hanoi_error *error);

/* Whether such targets leave two pegs with no way from `*from` to `*to`. */
bool hanoi_find_unreachable(int pegs, const uint16_t *targets, int *from, int *to);

bool hanoi_puzzle_set_towers(hanoi_puzzle *puzzle, int from, int to, hanoi_error *error);

bool hanoi_puzzle_set_positions(hanoi_puzzle *puzzle, const uint8_t *start, const uint8_t *goal,
                                hanoi_error *error);

/* The arrays belong to the puzzle. */
int hanoi_puzzle_disks(const hanoi_puzzle *puzzle);
const uint16_t *hanoi_puzzle_allowed(const hanoi_puzzle *puzzle);
const uint8_t *hanoi_puzzle_start(const hanoi_puzzle *puzzle);
const uint8_t *hanoi_puzzle_goal(const hanoi_puzzle *puzzle);

/* ---- Solutions ---- */

/*
 * The solution keeps no reference to the puzzle, and never changes, so threads may share it, each
 * with its own cursor. HANOI_SEARCH takes time and memory in step with the number of positions, up
 * to HANOI_DEFAULT_STATES; HANOI_APPROXIMATE up to about two seconds and 100 MiB; the other methods
 * take O(disks) additions, and hold no moves.
 */
hanoi_solution *hanoi_solve(const hanoi_puzzle *puzzle, hanoi_method method, hanoi_error *error);
void hanoi_solution_free(hanoi_solution *solution);

/* The number of moves. It belongs to the solution. */
mpz_srcptr hanoi_solution_total(const hanoi_solution *solution);

hanoi_optimality hanoi_solution_optimality(const hanoi_solution *solution);
bool hanoi_solution_is_proven(const hanoi_solution *solution);

/* The task of carrying `disks` disks, with disk `largest` at the bottom. */
typedef struct {
    uint16_t disks;
    uint16_t largest;
    uint8_t from;
    uint8_t to;
} hanoi_call;

/*
 * Writes the position after `step` moves. Unless `calls` is NULL, it needs room for one a disk and
 * one more, and gets the recursive calls that make the next move, outermost first, and then one of
 * no disks. There are calls only where HANOI_RECURSIVE carries a tower to a tower.
 */
bool hanoi_solution_state(const hanoi_solution *solution, mpz_srcptr step, uint8_t *position,
                          hanoi_call *calls, hanoi_error *error);

/*
 * A cursor that stands after `offset` moves (NULL for none), or at the end if there are fewer. Its
 * cost grows with the disks, not with the offset. The solution must outlive it.
 */
hanoi_cursor *hanoi_cursor_new(const hanoi_solution *solution, mpz_srcptr offset,
                               hanoi_error *error);
void hanoi_cursor_free(hanoi_cursor *cursor);

/* Reads the next moves, in amortised constant time each. Fewer than `capacity` means the end. */
size_t hanoi_cursor_read(hanoi_cursor *cursor, hanoi_move *moves, size_t capacity);

/* The tests by which HANOI_STACK leaves one move, in the order of checking. */
typedef enum {
    HANOI_CHOSEN,
    HANOI_REFUSED_EMPTY_PEG,
    HANOI_REFUSED_LARGER_ON_SMALLER,
    HANOI_REFUSED_UNDOES_LAST,
    HANOI_REFUSED_SAME_DISK,
    HANOI_REFUSED_WRONG_DIRECTION
} hanoi_refusal;

/*
 * Why a cursor of HANOI_STACK would not go from `move->from` to `move->to` next. It sets the disk,
 * to 0 on an empty peg. False at the end, for other methods, and where the rules lack that move.
 */
bool hanoi_cursor_weigh(const hanoi_cursor *cursor, hanoi_move *move, hanoi_refusal *refusal);

/* ---- Solvers ---- */

/*
 * A solver bounds each search to `max_states` positions and all its work to `max_memory` bytes,
 * and keeps the tables and solutions that it makes for as long as there is room. It, and all that
 * it makes, is for one thread at a time. Free what it made first.
 */
hanoi_solver *hanoi_solver_new(uint64_t max_states, size_t max_memory, hanoi_error *error);
void hanoi_solver_free(hanoi_solver *solver);

/* A solver for another thread, with the same limits, memory and tables. Free it first. */
hanoi_solver *hanoi_solver_fork(const hanoi_solver *solver, hanoi_error *error);

/* From any thread: its searches, running or to come, fail with HANOI_STOPPED. Forks go on. */
void hanoi_solver_stop(hanoi_solver *solver);

/* From any thread: a solution needs more moves than this, by the search now running; else 0. */
size_t hanoi_solver_progress(const hanoi_solver *solver);

/* How long a question will take. A table that makes it quick is held until the next is asked. */
typedef enum {
    HANOI_QUICK,    /* a few milliseconds at most */
    HANOI_MODERATE, /* up to about a second; so is a refusal for too many positions, at worst */
    HANOI_SLOW,
    HANOI_PENDING /* another fork is making what it needs: ask again when that one is done */
} hanoi_cost;

/* Gives the method that would run, and checks that it suits the puzzle. A search may still fail. */
bool hanoi_solver_choose(const hanoi_solver *solver, const hanoi_puzzle *puzzle,
                         hanoi_method *method, hanoi_error *error);

hanoi_cost hanoi_solver_solve_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                                   hanoi_method method);
hanoi_solution *hanoi_solver_solve(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                                   hanoi_method method, hanoi_error *error);

/* The fewest moves from start to goal: from a table that is kept, or else by HANOI_AUTO. */
hanoi_cost hanoi_solver_distance_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle);
bool hanoi_solver_distance(hanoi_solver *solver, const hanoi_puzzle *puzzle, mpz_ptr distance,
                           hanoi_error *error);

/* ---- Hints: every legal move from a puzzle's start, with the distance that it leaves ---- */

/*
 * The distances are exact unless the method is HANOI_APPROXIMATE. Then following the first move
 * again and again reaches the goal in no more moves than promised, but a solution may have fewer.
 */
hanoi_cost hanoi_solver_hint_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                                  hanoi_method method);
hanoi_hint *hanoi_solver_hint(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_method method,
                              hanoi_error *error);
void hanoi_hint_free(hanoi_hint *hint);

/* The distance from the start. Like the next function's result, it belongs to the hint. */
mpz_srcptr hanoi_hint_remaining(const hanoi_hint *hint);

/* Gives a move, best first from rank 0, and returns the distance after it; NULL past the last. */
mpz_srcptr hanoi_hint_choice(const hanoi_hint *hint, size_t rank, hanoi_move *move);

/* ---- Replays: someone's moves, played from a puzzle's start and graded ---- */

/* In the order of checking. */
typedef enum {
    HANOI_LEGAL,
    HANOI_UNKNOWN_PEG,
    HANOI_SAME_PEG,
    HANOI_NOT_ALLOWED,
    HANOI_EMPTY_PEG,
    HANOI_WRONG_DISK,
    HANOI_LARGER_ON_SMALLER
} hanoi_legality;

/* Only the library makes one, so members may be added. Unknown means too large to search. */
typedef struct {
    hanoi_legality legality; /* of the first illegal move, which is move count + 1 */
    size_t count;            /* the moves played */
    const uint8_t *position; /* where they lead */
    bool is_solved;
    mpz_srcptr minimum; /* NULL where unknown, and so are the next two */
    hanoi_optimality optimality;
    bool is_optimal;
    mpz_srcptr remaining; /* NULL where unknown */
    bool knows_first_detour;
    size_t first_detour; /* the first move, from 1, that is on no shortest way; 0 for none */
} hanoi_verdict;

/* The replay keeps no reference to the puzzle. It takes a byte a move. */
hanoi_replay *hanoi_replay_new(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                               hanoi_error *error);
void hanoi_replay_free(hanoi_replay *replay);

/* Disk 0 stands for the top one. An illegal move ends the play, and its fault is then repeated. */
hanoi_legality hanoi_replay_play(hanoi_replay *replay, hanoi_move move);

/* Each disk's peg, the smallest first. The array belongs to the replay, and follows its play. */
const uint8_t *hanoi_replay_position(const hanoi_replay *replay);

/* The verdict belongs to the replay, until the next move. Lack of memory is an error. */
hanoi_cost hanoi_replay_grade_cost(hanoi_replay *replay);
const hanoi_verdict *hanoi_replay_grade(hanoi_replay *replay, hanoi_error *error);

/* ---- Generators: random puzzles, the same for a seed in every release ---- */

/*
 * Makes up to `count` different puzzles with the rules of `model`, and with its goal unless
 * `draws_goals`. A shortest solution of each has from `least` to `most` moves; if both are NULL,
 * any number but 0. It keeps no reference to its arguments, but for the solver.
 */
hanoi_generator *hanoi_generator_new(hanoi_solver *solver, const hanoi_puzzle *model,
                                     bool draws_goals, mpz_srcptr least, mpz_srcptr most,
                                     uint64_t seed, size_t count, hanoi_error *error);
void hanoi_generator_free(hanoi_generator *generator);

/* Of all its puzzles together. */
hanoi_cost hanoi_generator_cost(const hanoi_generator *generator);

/* The puzzle belongs to the generator, and holds until the next. */
const hanoi_puzzle *hanoi_generator_next(hanoi_generator *generator, mpz_ptr distance,
                                         hanoi_error *error);

#ifdef __cplusplus
}
#endif

#endif
