/*
 * The distances from many positions to one puzzle's goal, for a hint or a verdict. Each comes from
 * the first of these that can tell: a table, a plan, or a search.
 *
 * A question is asked twice at most. First comes a trial, with what is at hand and a quick search,
 * which tells the cost and may give the answer. If that is not enough, the question gets a new
 * table or longer searches. What is kept changes the time, but not the answer, and a lack of memory
 * is always an error, never a smaller answer.
 *
 * A hint is one of many to its goal, so it makes the table at once. A verdict's goal may never come
 * again, so verdicts search until that has taken as long as a table does, and only then make one.
 * That costs at most about twice the better choice, whatever goals follow.
 */
#pragma once

#include "hanoi/solver.h"

struct distances {
    hanoi_solver *solver;
    const hanoi_puzzle *puzzle;
    /* Fails with HANOI_TOO_MANY_STATES for a distance that it did not get. */
    bool (*ask)(void *question, struct distances *distances, hanoi_error *error);
    void *question;
    int disks;               /* that a table needs for this question */
    uint64_t max_states;     /* in a table or a search */
    bool is_verdict;         /* it may go unanswered, so past the limit it gets only the trial */
    bool searches_are_short; /* all of them together cost no more than HANOI_MODERATE */
    bool approximates;

    /* The rest starts as zero. */
    const struct distance_table *table; /* which the solver holds */
    hanoi_solution *last;               /* most of an approximate plan serves the next position */
    uint64_t steps;                     /* left for searches */
    bool is_tried;
    bool wants_table; /* settled after the trial, so that a cost that is told stays true */
    bool is_answered;
    hanoi_error why; /* it is not answered */
};

hanoi_cost distances_cost(struct distances *distances);
bool distances_answer(struct distances *distances, hanoi_error *error);

/* For `ask`. `error` must not be NULL. */
bool distances_get(struct distances *distances, const struct position *position, mpz_t distance,
                   hanoi_error *error);
