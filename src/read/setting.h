/* What every stage knows of the puzzle: its size, and the names of its pegs and disks. */
#pragma once

#include "read/reader.h"

enum { NO_PEG_FOUND = READ_UNKNOWN_PEG };

struct given_name {
    struct span text;
    uint32_t hash;
    int disk; /* 0 for a peg's */
};

struct setting {
    struct read_options options;
    int disks;
    int pegs;
    /* The pegs of the tower at the start and at the goal; NO_PEG_FOUND where there is no tower. */
    int source;
    int target;
    bool has_disk_names;
    struct given_name *names; /* a hash table, at most half full; NULL where none were given */
    size_t name_slots;
    size_t longest_name; /* in characters */
};

/* Fills the fault and returns false, so that a caller can return the result. */
bool read_fail(struct read_fault *fault, enum read_fault_kind kind, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* Release it even on failure. */
bool setting_init(struct setting *setting, const struct read_options *options,
                  struct read_fault *fault);
void setting_release(struct setting *setting);

/* The peg with that name, or NO_PEG_FOUND. */
int setting_find_peg(const struct setting *setting, struct span name);

/* The entry of the disk with that name, or NULL. */
const struct given_name *setting_find_disk(const struct setting *setting, struct span name);

/* The longest given name of a peg or a disk that `text` begins with: its size, or 0. */
size_t setting_name_size(const struct setting *setting, struct span text);
