/* A puzzle close to the one that was set, which moves that miss their own do solve. */
#pragma once

#include "api/params/params.h"
#include "read/reader.h"

/* Starts as zero, which stands for none. Of the others, only what differs is set. */
struct neighbour {
    bool is_found;
    int disks;
    bool has_other_goal;
    int to;
    bool is_classic;
    int smallest_disk_number; /* where the numbers count down from it */
};

/* For legal moves: by where they end, and the largest disk that they moved. */
struct neighbour neighbour_by_end(const struct params *params, const uint8_t *end, int largest);

/*
 * For others, by playing them again under classic rules, with as many more disks under the tower as
 * they may want.
 */
struct neighbour neighbour_by_play(const struct params *params, struct reading *reading);

/* As `disk_names` would give them. */
void neighbour_write_disk_names(const struct neighbour *neighbour, const struct params *params,
                                struct buffer *out);
