/*
 * The one place that runs a method and knows what it costs. A plan by recursion is always quick. A
 * search or a table is judged by its number of positions, unless it is kept, or a quick trial is
 * enough. A cost that has been told stays true, because the solver holds or claims that entry of
 * the cache until it is asked something else.
 */
#include "hanoi/solver.h"

#include "base/count.h"
#include "base/least.h"
#include "hanoi/error.h"
#include "hanoi/method.h"
#include "hanoi/search/two_ended.h"
#include "hanoi/solution.h"

#include <stdlib.h>

/* So many steps are over within about a fifth of a second. */
enum { MODERATE_STEPS = 1 << 20 };

/* A table by words is so many times quicker, and 14 disks on four pegs take a few seconds. */
enum { WORDS_GAIN = 16 };

hanoi_solver *hanoi_solver_fork(const hanoi_solver *solver, hanoi_error *error) {
    hanoi_solver *fork = malloc(sizeof *fork);
    if (fork)
        *fork = (hanoi_solver){solver->max_states,
                               solver->budget,
                               solver->cache,
                               solver->credit,
                               .share = &fork->own_share,
                               .own_share.budget = solver->budget};
    else
        fail_for_memory(error);
    return fork;
}

hanoi_solver *hanoi_solver_new(uint64_t max_states, size_t max_memory, hanoi_error *error) {
    hanoi_solver *solver = hanoi_solver_fork(&(hanoi_solver){.max_states = max_states}, error);
    if (!solver)
        return NULL;
    solver->own_budget.limit = max_memory;
    solver->budget = solver->own_share.budget = &solver->own_budget;
    solver->credit = &solver->own_credit;
    solver->cache = &solver->own_cache;
    cache_init(solver->cache, solver->budget);
    return solver;
}

void hanoi_solver_free(hanoi_solver *solver) {
    if (!solver)
        return;
    cache_let_go(solver->held);
    if (solver->budget == &solver->own_budget)
        cache_release(solver->cache);
    free(solver);
}

void hanoi_solver_stop(hanoi_solver *solver) {
    atomic_store(&solver->share->stop, true);
}

size_t hanoi_solver_progress(const hanoi_solver *solver) {
    return atomic_load(&solver->levels);
}

uint64_t solver_max_states(const hanoi_solver *solver, int pegs) {
    if (solver->max_states != HANOI_DEFAULT_STATES)
        return least(solver->max_states, HANOI_MOST_STATES);
    return pegs == WORD_PEGS ? WORDS_GAIN * PLAIN_STATES : PLAIN_STATES;
}

bool hanoi_solver_choose(const hanoi_solver *solver, const hanoi_puzzle *puzzle,
                         hanoi_method *method, hanoi_error *error) {
    return method_choose(puzzle, solver_max_states(solver, puzzle_pegs(puzzle)), method, error);
}

static struct effort solver_effort(hanoi_solver *solver, int pegs, uint64_t steps) {
    return (struct effort){solver->share, solver_max_states(solver, pegs), steps, &solver->levels};
}

bool solver_hold(hanoi_solver *solver, struct cache_entry *entry) {
    cache_let_go(solver->held);
    solver->held = entry;
    if (solver->share)
        solver->share->beside = cache_bytes(entry);
    return entry != NULL;
}

/* Returns a hold on what serves the puzzle, made now if need be. It ends the solver's own hold. */
static struct cache_entry *make(hanoi_solver *solver, enum cache_kind kind,
                                const hanoi_puzzle *puzzle, hanoi_error *error) {
    struct effort effort = solver_effort(solver, puzzle_pegs(puzzle), ANY_STEPS);
    struct cache_entry *entry = solver->held;
    if (cache_serves(entry, kind, puzzle))
        solver->held = NULL;
    else
        entry = cache_get(solver->cache, kind, puzzle, &effort, error);
    solver_hold(solver, NULL);
    return entry;
}

static hanoi_cost cost_of_work(uint64_t steps) {
    return steps <= QUICK_STEPS      ? HANOI_QUICK
           : steps <= MODERATE_STEPS ? HANOI_MODERATE
                                     : HANOI_SLOW;
}

/* What `make` will cost, where the first to ask pays `to_make`. */
static hanoi_cost claim(hanoi_solver *solver, enum cache_kind kind, const hanoi_puzzle *puzzle,
                        hanoi_cost to_make) {
    bool is_new = false;
    struct cache_entry *entry = cache_hold(solver->cache, kind, puzzle, &is_new);
    bool is_made = cache_value(entry) != NULL;
    bool is_claimed = !is_made && !is_new && entry != solver->held && to_make != HANOI_QUICK;
    solver_hold(solver, entry);
    if (is_claimed)
        solver_hold(solver, NULL);
    return is_made ? HANOI_QUICK : is_claimed ? HANOI_PENDING : to_make;
}

uint64_t table_steps(const hanoi_puzzle *puzzle) {
    uint64_t states = state_count(puzzle_pegs(puzzle), puzzle_disks(puzzle));
    return puzzle_pegs(puzzle) == WORD_PEGS ? states / WORDS_GAIN : states;
}

hanoi_cost table_cost_by_size(const hanoi_puzzle *puzzle) {
    return cost_of_work(table_steps(puzzle));
}

bool solver_table_fits(const hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_error *error) {
    int pegs = puzzle_pegs(puzzle);
    return search_fits(pegs, puzzle_disks(puzzle),
                       least(solver_max_states(solver, pegs), MOST_TABLE_STATES), error);
}

hanoi_cost solver_table_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle) {
    return claim(solver, KEPT_TABLE, puzzle, table_cost_by_size(puzzle));
}

bool solver_find_table(hanoi_solver *solver, const hanoi_puzzle *puzzle, int disks) {
    hanoi_puzzle part = puzzle_part(puzzle, disks);
    struct cache_entry *entry = cache_hold(solver->cache, KEPT_TABLE, &part, NULL);
    if (cache_value(entry))
        return solver_hold(solver, entry);
    cache_let_go(entry);
    return false;
}

bool solver_hold_table(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_error *error) {
    return solver_hold(solver, make(solver, KEPT_TABLE, puzzle, error));
}

static hanoi_puzzle part_to_approximate(const hanoi_puzzle *puzzle) {
    return puzzle_part(puzzle,
                       (int)least((uint64_t)puzzle_disks(puzzle), HANOI_MAX_APPROXIMATE_DISKS));
}

hanoi_cost solver_approximation_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle, int plans) {
    hanoi_puzzle part = part_to_approximate(puzzle);
    hanoi_cost to_make = cost_of_work(approximation_steps(&part));
    hanoi_cost to_plan = cost_of_work((uint64_t)plans * approximate_plan_steps(puzzle));
    hanoi_cost cost = claim(solver, KEPT_APPROXIMATION, &part, to_make);
    return cost > to_plan ? cost : to_plan;
}

/*
 * A quick trial may find the path, which is then held, or show that a longer search would be
 * refused too. There is none where the whole search is soon done, or was claimed after a trial.
 */
static hanoi_cost search_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle) {
    if (cache_serves(solver->held, KEPT_PATH, puzzle))
        return HANOI_QUICK;
    int pegs = puzzle_pegs(puzzle);
    struct effort effort = solver_effort(solver, pegs, QUICK_STEPS);
    bool fits = search_fits(pegs, puzzle_unsettled(puzzle), effort.max_states, NULL);
    hanoi_cost by_size = cost_of_work(state_count(pegs, puzzle_unsettled(puzzle)));
    struct cache_entry *known = cache_hold(solver->cache, KEPT_PATH, puzzle, NULL);
    bool tries = !known && (!fits || by_size != HANOI_MODERATE);
    cache_let_go(known);
    hanoi_error error;
    if (tries && (solver_hold(solver, cache_get(NULL, KEPT_PATH, puzzle, &effort, &error)) ||
                  (!fits && error.code == HANOI_TOO_MANY_STATES && effort.steps > 0)))
        return HANOI_QUICK;
    /* Past the limit there is only a short search for a goal that is near. */
    return claim(solver, KEPT_PATH, puzzle,
                 fits && by_size == HANOI_SLOW ? HANOI_SLOW : HANOI_MODERATE);
}

hanoi_cost hanoi_solver_solve_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                                   hanoi_method method) {
    if (!hanoi_solver_choose(solver, puzzle, &method, NULL))
        return HANOI_QUICK;
    if (method != HANOI_APPROXIMATE)
        return method == HANOI_SEARCH ? search_cost(solver, puzzle) : HANOI_QUICK;
    hanoi_cost of_plan = solver_approximation_cost(solver, puzzle, 1);
    return of_plan == HANOI_QUICK ? HANOI_MODERATE : of_plan; /* an insertion comes on top */
}

/* Takes over the hold on a path that is made, in place of any plan. */
static void take_path(hanoi_solution *solution, struct cache_entry *entry) {
    pool_free(&solution->pool, solution->plan);
    solution->plan = NULL;
    cache_let_go(solution->kept);
    solution->kept = entry;
    solution->path = cache_value(entry)->path;
    count_set(solution->total, solution->path.count);
}

static bool search(hanoi_solver *solver, hanoi_solution *solution, hanoi_error *error) {
    search_cost(solver, &solution->puzzle); /* for its trial, unless that has been run */
    struct cache_entry *entry = make(solver, KEPT_PATH, &solution->puzzle, error);
    if (!entry)
        return suggest_approximation(&solution->puzzle, error);
    take_path(solution, entry);
    return true;
}

static bool take_plan(hanoi_solution *solution, struct plan *plan, hanoi_error *error) {
    if (!plan)
        return fail_for_memory(error);
    solution->plan = plan;
    plan_length(plan, plan->root, solution->total);
    return true;
}

static bool recurse(hanoi_solution *solution, hanoi_error *error) {
    const hanoi_puzzle *puzzle = &solution->puzzle;
    solution->optimality = recursion_optimality(puzzle);
    struct plan *plan = puzzle_pegs(puzzle) == 3 ? three_pegs_plan(puzzle, &solution->pool)
                                                 : frame_stewart_plan(puzzle, &solution->pool);
    return take_plan(solution, plan, error);
}

static bool approximate(hanoi_solver *solver, hanoi_solution *solution, hanoi_error *error) {
    hanoi_puzzle part = part_to_approximate(&solution->puzzle);
    solution->optimality = HANOI_NEARLY;
    solution->kept = make(solver, KEPT_APPROXIMATION, &part, error);
    if (!solution->kept)
        return false;
    const struct approximation *shared = &cache_value(solution->kept)->approximation;
    return take_plan(solution, approximate_plan(&solution->puzzle, shared, &solution->pool), error);
}

/* Puts the moves of an insertion in place of the solution's plan, if they are fewer. */
static bool try_insertion(hanoi_solver *solver, hanoi_solution *solution, hanoi_error *error) {
    struct effort effort = solver_effort(solver, puzzle_pegs(&solution->puzzle), ANY_STEPS);
    effort.moves_to_beat = count_clamped(solution->total);
    if (solver->share)
        solver->share->beside = cache_bytes(solution->kept);
    struct cache_entry *entry =
        cache_get(solver->cache, KEPT_INSERTION, &solution->puzzle, &effort, error);
    solver_hold(solver, NULL); /* which also resets `beside` */
    if (entry && cache_value(entry)->path.count > 0)
        take_path(solution, entry);
    else
        cache_let_go(entry);
    return entry != NULL;
}

hanoi_solution *solver_solve(hanoi_solver *solver, const hanoi_puzzle *puzzle, hanoi_method method,
                             bool may_insert, hanoi_error *error) {
    if (!hanoi_solver_choose(solver, puzzle, &method, error))
        return NULL;
    struct pool pool = {solver->share};
    hanoi_solution *solution = pool_alloc(&pool, sizeof *solution);
    if (!solution) {
        fail_for_memory(error);
        return NULL;
    }
    *solution = (hanoi_solution){*puzzle, method, HANOI_PROVEN, .pool = pool};
    mpz_init(solution->total);
    bool ok;
    if (method == HANOI_APPROXIMATE)
        ok = approximate(solver, solution, error) &&
             (!may_insert || try_insertion(solver, solution, error));
    else
        ok = method == HANOI_SEARCH ? search(solver, solution, error) : recurse(solution, error);
    if (ok)
        return solution;
    hanoi_solution_free(solution);
    return NULL;
}

hanoi_solution *hanoi_solver_solve(hanoi_solver *solver, const hanoi_puzzle *puzzle,
                                   hanoi_method method, hanoi_error *error) {
    return solver_solve(solver, puzzle, method, true, error);
}

/* With no share or cache, the solution owes the solver nothing, and its cursors count nothing. */
hanoi_solution *hanoi_solve(const hanoi_puzzle *puzzle, hanoi_method method, hanoi_error *error) {
    hanoi_solver solver = {.max_states = HANOI_DEFAULT_STATES};
    return hanoi_solver_solve(&solver, puzzle, method, error);
}

hanoi_cost hanoi_solver_distance_cost(hanoi_solver *solver, const hanoi_puzzle *puzzle) {
    return solver_find_table(solver, puzzle, puzzle_unsettled(puzzle))
               ? HANOI_QUICK
               : hanoi_solver_solve_cost(solver, puzzle, HANOI_AUTO);
}

bool hanoi_solver_distance(hanoi_solver *solver, const hanoi_puzzle *puzzle, mpz_ptr distance,
                           hanoi_error *error) {
    if (solver_find_table(solver, puzzle, puzzle_unsettled(puzzle))) {
        count_set(distance, distance_table_get(&cache_value(solver->held)->table, puzzle));
        return true;
    }
    hanoi_solution *solution = hanoi_solver_solve(solver, puzzle, HANOI_AUTO, error);
    if (solution)
        mpz_set(distance, solution->total);
    hanoi_solution_free(solution);
    return solution != NULL;
}
