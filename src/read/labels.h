/* What the text calls pegs and disks, and which peg or disk each label means. */
#pragma once

#include "read/token.h"

enum { MOST_LABELS = 3 * HANOI_MAX_PEGS };

/* It has no padding, and its text ends in zeros, so its bytes can be compared and hashed. */
struct label {
    int value;
    uint8_t family;
    bool is_garbled; /* the text is cut short, or is no text */
    bool is_disk;    /* it stands for the peg that this disk is on */
    char text[NAME_MOST_BYTES + 1];
};

/* NULL gives a label of FAMILY_NONE. */
struct label label_from(const struct token *token);

/* A way to label the pegs. With FAMILY_NONE, it is the puzzle's own names and numbers. */
struct label_set {
    enum family family;
    int first;          /* where the labels follow on, as X, Y and Z do: the value of the first */
    bool is_by_purpose; /* source, spare and target, wherever the puzzle has them */
    const char *names[3];
};

/* The different labels that an answer has for pegs. Set `count` to 0, and add them. */
struct peg_labels {
    int count;
    const struct label *seen[MOST_LABELS];
    struct label_set set; /* once chosen */
};

void peg_labels_add(struct peg_labels *labels, const struct label *label);

/* Picks the set that explains the most labels, and returns how many it leaves unknown. */
int peg_labels_choose_set(const struct setting *setting, struct peg_labels *labels);

/* Or NO_PEG_FOUND. */
int label_peg(const struct setting *setting, const struct label_set *set,
              const struct label *label);

/* What the answer calls a peg, or would if it used it. */
struct label peg_labels_name(const struct setting *setting, const struct peg_labels *labels,
                             int peg);

/* READ_ANY_DISK for a label that tells nothing, and 0 for one that is not among the given names. */
int label_disk(const struct setting *setting, const struct label *label);

int size_disk(const struct setting *setting, int size);
int number_disk(const struct setting *setting, int number);

/* Whether two labels may be one peg, though no set has been chosen. An absent one may be any. */
bool labels_may_agree(const struct setting *setting, const struct label *a, const struct label *b);

/* Fails, with names that would explain the labels if `last`, the last move's peg, is given. */
bool peg_labels_refuse(const struct setting *setting, const struct peg_labels *labels,
                       const struct label *last, struct read_fault *fault);
