#include "hanoi/distance.h"

#include "base/count.h"
#include "base/least.h"
#include "hanoi/error.h"
#include "hanoi/method.h"
#include "hanoi/search/two_ended.h"
#include "hanoi/solution.h"

/* For all the searches of a question that no table fits: about half a second. */
enum { STEPS_A_QUESTION = 2000000 };

/* A full search also clears memory, for about this part of a table's time. */
enum { CLEARINGS_A_TABLE = 512 };

static bool get_by_plan(struct distances *distances, const hanoi_puzzle *rest, mpz_t distance,
                        hanoi_error *error) {
    hanoi_method method = distances->approximates ? HANOI_APPROXIMATE : HANOI_RECURSIVE;
    if (distances->last && distances->approximates) {
        if (!hanoi_solver_choose(distances->solver, rest, &method, error))
            return false;
        distances->last->puzzle.start = rest->start;
        approximate_restart(distances->last->plan);
    } else {
        hanoi_solution_free(distances->last);
        distances->last = solver_solve(distances->solver, rest, method, false, error);
        if (!distances->last)
            return false;
    }
    plan_length(distances->last->plan, distances->last->plan->root, distance);
    return true;
}

/* A bounded search passes the cache by, so that its reach does not depend on what is kept. */
static bool get_by_search(struct distances *distances, const hanoi_puzzle *rest, mpz_t distance,
                          hanoi_error *error) {
    if (distances->steps == 0)
        return fail(error, HANOI_TOO_MANY_STATES, "there is no time for a search");
    hanoi_solver *solver = distances->solver;
    hanoi_puzzle part = puzzle_part(rest, puzzle_unsettled(rest));
    bool fits = search_fits(puzzle_pegs(&part), puzzle_disks(&part), distances->max_states, NULL);
    uint64_t steps =
        least(distances->steps, distances->is_verdict && !fits ? QUICK_STEPS : ANY_STEPS);
    struct effort effort = {solver->share, distances->max_states, steps, &solver->levels};
    struct cache *cache = steps > STEPS_A_QUESTION ? solver->cache : NULL;
    struct cache_entry *entry = cache_get(cache, KEPT_PATH, rest, &effort, error);
    uint64_t spent = steps - effort.steps;
    distances->steps -= spent;
    if (distances->is_verdict && fits)
        *solver->credit +=
            spent + (steps > QUICK_STEPS ? table_steps(&part) / CLEARINGS_A_TABLE : 0);
    if (entry)
        count_set(distance, cache_value(entry)->path.count);
    cache_let_go(entry);
    return entry != NULL;
}

bool distances_get(struct distances *distances, const struct position *position, mpz_t distance,
                   hanoi_error *error) {
    hanoi_puzzle rest = {distances->puzzle->rules, *position, distances->puzzle->goal};
    int unsettled = puzzle_unsettled(&rest);
    if (unsettled == 0) {
        mpz_set_ui(distance, 0);
        return true;
    }
    if (distances->table && unsettled <= distances->disks) {
        count_set(distance, distance_table_get(distances->table, &rest));
        return true;
    }
    if (distances->approximates)
        return (!share_is_stopped(distances->solver->share) || fail_for_stop(error)) &&
               get_by_plan(distances, &rest, distance, error);
    return recursion_is_chosen(&rest) ? get_by_plan(distances, &rest, distance, error)
                                      : get_by_search(distances, &rest, distance, error);
}

/* A table is the one that the solver holds. */
static bool ask(struct distances *distances, bool has_table, uint64_t steps) {
    distances->table = has_table ? &cache_value(distances->solver->held)->table : NULL;
    distances->steps = steps;
    bool ok = distances->ask(distances->question, distances, &distances->why);
    hanoi_solution_free(distances->last);
    distances->last = NULL;
    return ok;
}

static bool is_within_limit(const struct distances *distances, hanoi_error *error) {
    return search_fits(puzzle_pegs(distances->puzzle), distances->disks, distances->max_states,
                       error);
}

static bool is_table_due(const struct distances *distances, const hanoi_puzzle *part) {
    return solver_table_fits(distances->solver, part, NULL) &&
           (!distances->is_verdict || *distances->solver->credit >= table_steps(part));
}

/* Whether the trial has left the question open. It is run only the first time. */
static bool needs_more_than_trial(struct distances *distances, const hanoi_puzzle *part) {
    hanoi_solver *solver = distances->solver;
    if (!distances->is_tried) {
        bool has_plans = puzzle_pegs(part) == 3 || distances->approximates;
        bool may_have_table = !has_plans && is_within_limit(distances, NULL);
        bool has_table = may_have_table && solver_find_table(solver, part, distances->disks);
        /* A search is not worth trying in place of a table that is soon made. */
        bool searches = !may_have_table || has_table || table_cost_by_size(part) == HANOI_SLOW ||
                        !is_table_due(distances, part);
        distances->is_tried = true;
        distances->is_answered = ask(distances, has_table, searches ? QUICK_STEPS : 0);
        distances->wants_table = has_table || !searches || is_table_due(distances, part);
    }
    return !distances->is_answered && distances->why.code == HANOI_TOO_MANY_STATES;
}

hanoi_cost distances_cost(struct distances *distances) {
    hanoi_puzzle part = puzzle_part(distances->puzzle, distances->disks);
    bool fits = is_within_limit(distances, NULL);
    if ((!fits && distances->is_verdict) || !needs_more_than_trial(distances, &part))
        return HANOI_QUICK;
    if (!fits) /* A trial that failed with steps to spare was refused, as a longer one will be. */
        return distances->steps > 0 ? HANOI_QUICK : HANOI_MODERATE;
    if (distances->wants_table)
        return solver_table_cost(distances->solver, &part);
    return distances->searches_are_short ? HANOI_MODERATE : table_cost_by_size(&part);
}

static bool ask_at_length(struct distances *distances, const hanoi_puzzle *part) {
    hanoi_error *error = &distances->why;
    hanoi_solver *solver = distances->solver;
    if (!is_within_limit(distances, NULL)) {
        bool ok = !distances->is_verdict && ask(distances, false, STEPS_A_QUESTION);
        if (!ok && error->code == HANOI_TOO_MANY_STATES)
            is_within_limit(distances, error); /* which is the cause to name */
        return ok;
    }
    if (!distances->wants_table && (!distances->is_verdict || distances->searches_are_short))
        return ask(distances, false, ANY_STEPS);
    if (!distances->wants_table && ask(distances, false, table_steps(part)))
        return true;
    bool has_table = solver_hold_table(solver, part, error);
    if (!distances->is_verdict)
        return has_table && ask(distances, true, QUICK_STEPS);
    /* This table was only to save time, so the answer is the same with it or without. */
    uint64_t credit = *solver->credit;
    *solver->credit = credit - least(credit, table_steps(part));
    bool table_must_wait =
        !has_table && error->code == HANOI_OUT_OF_MEMORY && !solver->share->never_fits;
    bool ok = ask(distances, has_table, ANY_STEPS);
    if (table_must_wait) /* A search may need more than the table, which fits once others end. */
        solver->share->never_fits = false;
    return ok;
}

bool distances_answer(struct distances *distances, hanoi_error *error) {
    hanoi_puzzle part = puzzle_part(distances->puzzle, distances->disks);
    if (needs_more_than_trial(distances, &part))
        distances->is_answered = ask_at_length(distances, &part);
    solver_hold(distances->solver, NULL);
    return distances->is_answered || fail(error, distances->why.code, "%s", distances->why.message);
}
