/* Records gathered by their values, and each group's figures. */
#pragma once

#include "api/grade/record.h"

/* Counts of the records that share a key, in the order in which the keys came. Starts as zero. */
struct tallies {
    void *tree; /* for tsearch */
    struct tally *first;
    struct tally *last;
    size_t count;
    bool has_value[MOST_BY]; /* of groups: whether any has one for each name in `by` */
};

struct tally {
    struct span key; /* of a group: its values as JSON, each followed by a line end */
    struct tally *next;
    size_t records;
    size_t solved;
};

/* NAN stands for what is unknown: it is not added, and is the mean of nothing. */
struct mean {
    double sum;
    size_t count;
};
void mean_add(struct mean *mean, double value);
double mean_of(struct mean mean);

/* With no `by`, all records are in one group. */
bool groups_add(struct tallies *groups, const struct record *record, const struct verdict *verdict,
                struct problem *problem);
void groups_release(struct tallies *groups, struct budget_share *share);

enum { MOST_FIGURES = 12 };

struct figures {
    int count;
    struct figure {
        const char *name;
        double value; /* NAN where it is unknown */
        /* How a table for a person shows it. */
        const char *heading;
        int decimals;
        enum { AS_NUMBER, AS_PERCENTAGE, WITH_BAR } style;
    } list[MOST_FIGURES];
};

/* Of one of the groups. For NULL they are those of an empty one, which is enough for a header. */
struct figures group_figures(const struct tally *tally, int pass_at);
