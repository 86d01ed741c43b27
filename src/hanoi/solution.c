#include "hanoi/solution.h"

#include "hanoi/count.h"
#include "hanoi/error.h"
#include "hanoi/maze.h"
#include "hanoi/stacks.h"

#include <stdlib.h>

enum { MOST_PEGS_PROVEN = 4 }; /* for Frame-Stewart: Bousch, 2014 */

const char *method_name(hanoi_method method) {
    static const char *const names[] = {
        [HANOI_AUTO] = "auto",
        [HANOI_RECURSIVE] = "recursive",
        [HANOI_STACK] = "stack",
        [HANOI_SEARCH] = "search",
    };
    return names[method];
}

bool recursion_can_solve(const hanoi_puzzle *puzzle) {
    return puzzle_pegs(puzzle) == 3 ||
           (rules_are(&puzzle->rules, HANOI_CLASSIC) && puzzle_is_tower_to_tower(puzzle));
}

bool recursion_is_proven(const hanoi_puzzle *puzzle) {
    return puzzle_pegs(puzzle) <= MOST_PEGS_PROVEN;
}

static bool fail_method(const hanoi_puzzle *puzzle, uint64_t max_states, const char *reach,
                        hanoi_error *error) {
    const char *advice = "use the search method, with fewer disks";
    if (recursion_can_solve(puzzle))
        advice = "use the recursive method";
    else if (maze_fits(puzzle, max_states, NULL))
        advice = "use the search method";
    return fail(error, HANOI_UNSUPPORTED_METHOD, "%s, from tower to tower; %s", reach, advice);
}

bool method_choose(const hanoi_puzzle *puzzle, hanoi_method *method, uint64_t max_states,
                   hanoi_error *error) {
    if (*method == HANOI_AUTO)
        *method = recursion_can_solve(puzzle) ? HANOI_RECURSIVE : HANOI_SEARCH;

    switch (*method) {
    case HANOI_RECURSIVE:
        return recursion_can_solve(puzzle) ||
               fail_method(
                   puzzle, max_states,
                   "on more than three pegs, the recursive method solves only classic rules",
                   error);
    case HANOI_STACK:
        return stacks_can_solve(puzzle) ||
               fail_method(
                   puzzle, max_states,
                   "the stack method solves only three pegs, with classic or adjacent rules",
                   error);
    case HANOI_SEARCH:
        return maze_fits(puzzle, max_states, error);
    default:
        return fail(error, HANOI_INVALID_ARGUMENT, "%d is no value of hanoi_method", (int)*method);
    }
}

static bool solve_by_plan(hanoi_solution *solution, hanoi_error *error) {
    const hanoi_puzzle *puzzle = &solution->puzzle;
    struct plan *plan =
        puzzle_pegs(puzzle) == 3 ? three_pegs_plan(puzzle) : frame_stewart_plan(puzzle);
    if (!plan)
        return fail_for_memory(error);
    /* Its size is known only now; at 1.5 MB or less, it does no harm to have been made. */
    if (!allowance_take(solution->allowance, plan->bytes)) {
        free(plan);
        return fail_for_memory(error);
    }
    solution->plan = plan;
    plan_length(plan, plan->root, solution->total);
    return true;
}

static bool solve_by_search(hanoi_solution *solution, hanoi_error *error) {
    if (!search_path(&solution->puzzle, solution->allowance, &solution->path, error))
        return false;
    count_set(solution->total, solution->path.count);
    return true;
}

hanoi_solution *solution_new(const hanoi_puzzle *puzzle, hanoi_method method,
                             struct allowance *allowance, hanoi_error *error) {
    hanoi_solution *solution = allowance_alloc(allowance, sizeof *solution);
    if (!solution) {
        fail_for_memory(error);
        return NULL;
    }
    solution->puzzle = *puzzle;
    solution->method = method;
    solution->allowance = allowance;
    mpz_init(solution->total);
    if (method == HANOI_SEARCH ? solve_by_search(solution, error) : solve_by_plan(solution, error))
        return solution;
    hanoi_solution_free(solution);
    return NULL;
}

void solution_restart(hanoi_solution *solution, const struct position *start) {
    solution->puzzle.start = *start;
    three_pegs_restart(solution->plan);
    plan_length(solution->plan, solution->plan->root, solution->total);
}

hanoi_solution *hanoi_solve(const hanoi_puzzle *puzzle, hanoi_method method, hanoi_error *error) {
    if (!method_choose(puzzle, &method, MAZE_DEFAULT_STATES, error))
        return NULL;
    return solution_new(puzzle, method, NULL, error);
}

void hanoi_solution_free(hanoi_solution *solution) {
    if (!solution)
        return;
    if (solution->plan)
        allowance_free(solution->allowance, solution->plan, solution->plan->bytes);
    path_release(&solution->path, solution->allowance);
    mpz_clear(solution->total);
    allowance_free(solution->allowance, solution, sizeof *solution);
}

mpz_srcptr hanoi_solution_total(const hanoi_solution *solution) {
    return solution->total;
}

bool hanoi_solution_is_proven(const hanoi_solution *solution) {
    return solution->method == HANOI_SEARCH || recursion_is_proven(&solution->puzzle);
}
