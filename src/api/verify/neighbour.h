/* A puzzle close to the one that was set, which moves that miss their own do solve. */
#pragma once

#include "api/json/writer.h"
#include "api/params/params.h"
#include "read/reader.h"

struct neighbour {
    bool is_found;
    int disks;
    bool has_other_goal;
    int to;
    bool is_classic;
    int smallest_disk_number; /* where the numbers count down from it */
};

/* Plays the moves again under classic rules, with as many more disks as they may want. */
struct neighbour neighbour_find(const struct params *params, struct reading *reading);

/* The parameters that differ, for the caller to delete. NULL for want of memory. */
cJSON *neighbour_to_json(const struct neighbour *neighbour, const struct params *params);
