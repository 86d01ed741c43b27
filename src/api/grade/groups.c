#include "api/grade/groups.h"

#include "api/json/echo.h"
#include "api/params/rules_text.h"
#include "base/count.h"

#include <math.h>
#include <search.h>
#include <stdlib.h>

enum { MOST_GROUPS = 10000 };

struct group {
    struct tally tally; /* comes first, so that a group's tally can be cast to the group */
    size_t optimal;
    size_t doubtful;
    size_t bad_records; /* which its tally and its other figures leave out */
    struct mean score;
    struct mean progress;
    struct buffer first_illegal; /* a size_t for each record that has such a move */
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

static void release_tallies(struct tallies *tallies, size_t size, struct budget_share *share) {
    for (struct tally *tally; (tally = tallies->first);) {
        tallies->first = tally->next;
        tdelete(tally, &tallies->tree, compare_keys);
        share_free(share, tally, size + tally->key.size);
    }
}

void groups_release(struct tallies *groups, struct budget_share *share) {
    for (struct tally *tally = groups->first; tally; tally = tally->next) {
        buffer_release(&((struct group *)tally)->first_illegal);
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
    if (text_is(name, "n")) {
        buffer_printf(out, "%d", hanoi_puzzle_disks(params->puzzle));
    } else if (text_is(name, "pegs")) {
        buffer_printf(out, "%d", params->names.count);
    } else if (text_is(name, "rules")) {
        write_rules(out, params->puzzle, params->names.count);
    } else if (text_is(name, "minimum") && minimum) {
        buffer_add_text(out, count_is_safe(minimum) ? "" : "\"");
        count_write(out, minimum);
        buffer_add_text(out, count_is_safe(minimum) ? "" : "\"");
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
    struct tally *puzzle =
        find_tally(&group->puzzles, span_between(key, end), sizeof *puzzle, share);
    if (!puzzle)
        return false;
    puzzle->records++;
    puzzle->solved += is_solved;
    return true;
}

static bool count_verdict(struct group *group, const struct params *params,
                          const struct verdict *verdict, struct budget_share *share) {
    if (verdict->outcome == OUTCOME_BAD_RECORD) {
        group->bad_records++;
        return true;
    }
    group->tally.records++;
    group->tally.solved += verdict->is_solved;
    group->optimal += verdict->is_optimal;
    group->doubtful += verdict->outcome == OUTCOME_DOUBTFUL;
    mean_add(&group->score, verdict->score);
    mean_add(&group->progress, verdict->progress);
    group->first_illegal.share = share;
    if (verdict->first_illegal > 0)
        buffer_add(&group->first_illegal,
                   (struct span){(const char *)&verdict->first_illegal, sizeof(size_t)});
    return !group->first_illegal.failed && count_puzzle(group, params, verdict->is_solved, share);
}

bool groups_add(struct tallies *groups, const struct record *record, const struct verdict *verdict,
                struct problem *problem) {
    const struct params *query = &record->request->params;
    struct budget_share *share = record->request->share;
    struct buffer key = {.share = share};
    for (int i = 0; i < query->by_count; i++) {
        size_t start = key.size;
        if (record->by[i].data)
            echo_canonical(&key, record->by[i]);
        else if (record->params->puzzle)
            write_of_puzzle(&key, query->by_names[i], record->params, record->minimum);
        groups->has_value[i] |= key.size > start;
        buffer_add_text(&key, key.size > start ? "\n" : "null\n");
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

static int compare_sizes(const void *a, const void *b) {
    return (*(const size_t *)a > *(const size_t *)b) - (*(const size_t *)a < *(const size_t *)b);
}

static double median_of(const struct buffer *list) {
    size_t *sizes = (size_t *)list->data;
    size_t count = list->size / sizeof *sizes;
    if (count == 0)
        return NAN;
    qsort(sizes, count, sizeof *sizes, compare_sizes);
    size_t middle_two = sizes[(count - 1) / 2] + sizes[count / 2];
    return (double)middle_two / 2;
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
         {"median_first_illegal", median_of(&group->first_illegal), "illegal at", 1},
         {"pass_at", pass_at_of(group, (size_t)pass_at), "pass at", 1, AS_PERCENTAGE}}};
    figures.list[figures.count - 2] =
        (struct figure){"bad_records", (double)group->bad_records, "bad"};
    figures.list[figures.count - 1] =
        (struct figure){"doubtful", (double)group->doubtful, "doubtful"};
    return figures;
}
