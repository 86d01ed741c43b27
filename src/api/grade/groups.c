#include "api/grade/groups.h"

#include "api/json/echo.h"
#include "api/params/rules_text.h"
#include "base/count.h"

#include <math.h>
#include <search.h>

enum { MOST_GROUPS = 10000 };

struct group {
    struct tally tally; /* comes first, so that a group's tally can be cast to the group */
    size_t optimal;
    size_t doubtful;
    size_t bad_records; /* which its tally and its other figures leave out */
    struct mean score;
    struct mean progress;
    struct tallies first_illegal; /* by the move's number */
    size_t illegal;
    struct tallies puzzles;
};

void mean_add(struct mean *mean, double value) {
    if (!isnan(value))
        *mean = (struct mean){mean->sum + value, mean->count + 1};
}

double mean_of(struct mean mean) {
    return mean.count > 0 ? mean.sum / (double)mean.count : NAN;
}

static int compare_keys(const void *a, const void *b) {
    const struct span *first = a;
    const struct span *second = b;
    if (first->size != second->size)
        return first->size < second->size ? -1 : 1;
    return memcmp(first->data, second->data, first->size);
}

/* A new tally has `size` bytes, and then its key. NULL for want of memory. */
static void *find_tally(struct tallies *tallies, struct span key, size_t size,
                        struct budget_share *share) {
    struct tally **found = tfind(&key, &tallies->tree, compare_keys);
    struct tally *tally = found ? *found : share_alloc(share, size + key.size);
    if (tally && !found) {
        tally->key = (struct span){memcpy((char *)tally + size, key.data, key.size), key.size};
        *(tallies->last ? &tallies->last->next : &tallies->first) = tally;
        tallies->last = tally;
        tallies->count++;
        found = tsearch(tally, &tallies->tree, compare_keys);
    }
    return found ? tally : NULL;
}

static bool count_in(struct tally *tally, bool is_solved) {
    if (tally) {
        tally->records++;
        tally->solved += is_solved;
    }
    return tally != NULL;
}

static void release_tallies(struct tallies *tallies, size_t size, struct budget_share *share) {
    for (struct tally *tally; (tally = tallies->first);) {
        tallies->first = tally->next;
        tdelete(tally, &tallies->tree, compare_keys);
        share_free(share, tally, size + tally->key.size);
    }
}

void groups_release(struct tallies *groups, struct budget_share *share) {
    for (struct tally *tally = groups->first; tally; tally = tally->next) {
        release_tallies(&((struct group *)tally)->first_illegal, sizeof *tally, share);
        release_tallies(&((struct group *)tally)->puzzles, sizeof *tally, share);
    }
    release_tallies(groups, sizeof(struct group), share);
}

/* Rules that have no name are their moves, as `allow` takes them. */
static void write_rules(struct buffer *out, const hanoi_puzzle *puzzle, int pegs) {
    const char *name = rules_text_name(puzzle, pegs);
    buffer_printf(out, "\"%s", name ? name : "");
    for (int move = 0, written = 0; !name && move < pegs * pegs; move++)
        if (hanoi_puzzle_allowed(puzzle)[move / pegs] >> move % pegs & 1)
            buffer_printf(out, "%s%d>%d", written++ > 0 ? "," : "", move / pegs, move % pegs);
    buffer_add_text(out, "\"");
}

static void write_of_puzzle(struct buffer *out, struct span name, const struct params *params,
                            mpz_srcptr minimum) {
    if (!params->puzzle) {
        buffer_add_text(out, "null");
    } else if (text_is(name, "n")) {
        buffer_printf(out, "%d", hanoi_puzzle_disks(params->puzzle));
    } else if (text_is(name, "pegs")) {
        buffer_printf(out, "%d", params->names.count);
    } else if (text_is(name, "rules")) {
        write_rules(out, params->puzzle, params->names.count);
    } else if (text_is(name, "minimum") && minimum) {
        buffer_add_text(out, count_is_safe(minimum) ? "" : "\"");
        count_write(out, minimum);
        buffer_add_text(out, count_is_safe(minimum) ? "" : "\"");
    } else {
        buffer_add_text(out, "null");
    }
}

/* Two puzzles that differ only in the pegs' names count as one. */
static bool count_puzzle(struct group *group, const struct params *params, bool is_solved,
                         struct budget_share *share) {
    char key[1 + HANOI_MAX_PEGS * sizeof(uint16_t) + 2 * HANOI_MAX_DISKS];
    size_t disks = (size_t)hanoi_puzzle_disks(params->puzzle);
    key[0] = (char)params->names.count;
    char *end = mempcpy(key + 1, hanoi_puzzle_allowed(params->puzzle),
                        (size_t)params->names.count * sizeof(uint16_t));
    end = mempcpy(end, hanoi_puzzle_start(params->puzzle), disks);
    end = mempcpy(end, hanoi_puzzle_goal(params->puzzle), disks);
    return count_in(
        find_tally(&group->puzzles, span_between(key, end), sizeof(struct tally), share),
        is_solved);
}

static bool count_verdict(struct group *group, const struct params *params,
                          const struct verdict *verdict, struct budget_share *share) {
    if (verdict->outcome == OUTCOME_BAD_RECORD) {
        group->bad_records++;
        return true;
    }
    count_in(&group->tally, verdict->is_solved);
    group->optimal += verdict->is_optimal;
    group->doubtful += verdict->outcome == OUTCOME_DOUBTFUL;
    group->illegal += verdict->first_illegal > 0;
    mean_add(&group->score, verdict->score);
    mean_add(&group->progress, verdict->progress);
    struct span move = {(const char *)&verdict->first_illegal, sizeof verdict->first_illegal};
    return count_puzzle(group, params, verdict->is_solved, share) &&
           (verdict->first_illegal == 0 ||
            count_in(find_tally(&group->first_illegal, move, sizeof(struct tally), share), false));
}

bool groups_add(struct tallies *groups, const struct record *record, const struct verdict *verdict,
                struct problem *problem) {
    const struct params *query = &record->request->params;
    struct budget_share *share = record->request->share;
    struct buffer key = {.share = share};
    for (int i = 0; i < query->by_count; i++) {
        if (record->by[i].data)
            echo_canonical(&key, record->by[i]);
        else
            write_of_puzzle(&key, query->by_names[i], record->params, verdict->minimum);
        buffer_add_text(&key, "\n");
    }
    struct group *group =
        key.failed ? NULL : find_tally(groups, buffer_span(&key), sizeof *group, share);
    buffer_release(&key);
    if (!group || !count_verdict(group, record->params, verdict, share))
        return refuse_for_memory(problem);
    return groups->count <= MOST_GROUPS ||
           refuse(problem, PROBLEM_INVALID_PARAMETER, "by",
                  "`by` makes more than %d groups; leave out what differs in every record",
                  MOST_GROUPS);
}

bool groups_have_value(const struct tallies *groups, int index) {
    struct span value = span_of("null");
    for (const struct tally *group = groups->first; group && text_is(value, "null");
         group = group->next) {
        struct span key = group->key;
        for (int i = 0; i <= index; i++)
            text_next_field(&key, '\n', &value);
    }
    return !text_is(value, "null");
}

/*
 * If the numbers of the records' first illegal moves were sorted, this would be at index `rank`.
 * It is the largest number that has at most `rank` below it, and is found a bit at a time.
 */
static double first_illegal_at(const struct group *group, size_t rank) {
    size_t number = 0;
    for (size_t step = SIZE_MAX / 2 + 1; step > 0; step /= 2) {
        size_t earlier = 0;
        for (const struct tally *move = group->first_illegal.first; move; move = move->next)
            earlier += *(const size_t *)move->key.data < number + step ? move->records : 0;
        number += earlier <= rank ? step : 0;
    }
    return (double)number;
}

/* For each puzzle, 1 - C(failed, k) / C(records, k): Chen et al., 2021, arXiv:2107.03374. */
static double pass_at_of(const struct group *group, size_t k) {
    struct mean passing = {0};
    for (const struct tally *puzzle = group->puzzles.first; puzzle; puzzle = puzzle->next) {
        if (puzzle->records < k)
            return NAN;
        size_t failed = puzzle->records - puzzle->solved;
        double all_fail = failed >= k;
        for (size_t i = 0; i < k && failed >= k; i++)
            all_fail *= (double)(failed - i) / (double)(puzzle->records - i);
        mean_add(&passing, 1 - all_fail);
    }
    return mean_of(passing);
}

/*
 * How many independent replies would tell as much. Those to one puzzle tend to pass or fail
 * together, which shows in how far the puzzles' counts lie from what the accuracy predicts.
 */
static double effective_size(const struct group *group) {
    double records = (double)group->tally.records;
    double accuracy = (double)group->tally.solved / records;
    if (group->puzzles.count <= 1)
        return records;
    if (accuracy == 0 || accuracy == 1)
        return (double)group->puzzles.count;
    double squares = 0;
    for (const struct tally *puzzle = group->puzzles.first; puzzle; puzzle = puzzle->next)
        squares += pow((double)puzzle->solved - accuracy * (double)puzzle->records, 2);
    return fmin(records, accuracy * (1 - accuracy) * records * records / squares);
}

/* The lower end of Wilson's 95% interval, for a share of successes in n trials. */
static double wilson_low(double share, double n) {
    const double z = 1.959963984540054;
    double k = share * n;
    return k == 0 ? 0 : (k + z * z / 2 - z * sqrt(k * (n - k) / n + z * z / 4)) / (n + z * z);
}

static double median_first_illegal(const struct group *group) {
    size_t count = group->illegal;
    if (count == 0)
        return NAN;
    return (first_illegal_at(group, (count - 1) / 2) + first_illegal_at(group, count / 2)) / 2;
}

struct figures group_figures(const struct tally *tally, int pass_at) {
    static const struct group empty;
    const struct group *group = tally ? (const struct group *)tally : &empty;
    double records = (double)group->tally.records;
    double solved = (double)group->tally.solved;
    double size = effective_size(group);
    struct figures figures = {
        pass_at > 0 ? MOST_FIGURES : MOST_FIGURES - 1,
        {{"records", records, "records"},
         {"solved", solved, "solved"},
         {"optimal", (double)group->optimal, "optimal"},
         {"accuracy", solved / records, "accuracy", 1, WITH_BAR},
         {"accuracy_low", wilson_low(solved / records, size), "low", 1, AS_PERCENTAGE},
         {"accuracy_high", 1 - wilson_low(1 - solved / records, size), "high", 1, AS_PERCENTAGE},
         {"mean_score", mean_of(group->score), "score", 2},
         {"mean_progress", mean_of(group->progress), "progress", 2},
         {"median_first_illegal", median_first_illegal(group), "illegal at", 1},
         {"pass_at", pass_at_of(group, (size_t)pass_at), "pass at", 1, AS_PERCENTAGE}}};
    figures.list[figures.count - 2] =
        (struct figure){"bad_records", (double)group->bad_records, "bad"};
    figures.list[figures.count - 1] =
        (struct figure){"doubtful", (double)group->doubtful, "doubtful"};
    return figures;
}
