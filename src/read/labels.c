#include "read/labels.h"

#include <ctype.h>
#include <stdio.h>

struct label label_from(const struct token *token) {
    struct label label = {0};
    if (!token || token_is(token, KIND(END)))
        return label;
    label.value = token->value;
    label.family = (uint8_t)token->family;
    label.is_garbled = token->text.size > NAME_MOST_BYTES || !text_is_printable(token->text);
    if (token->family == FAMILY_NUMBER && token->value < INT_MAX && !text_is_number(token->text)) {
        snprintf(label.text, sizeof label.text, "%d", token->value);
    } else if (label.is_garbled) {
        struct excerpt excerpt = excerpt_of(token->text);
        size_t size = strnlen(excerpt.text, NAME_MOST_BYTES);
        while ((excerpt.text[size] & 0xC0) == 0x80)
            size--;
        memcpy(label.text, excerpt.text, size);
    } else {
        memcpy(label.text, token->text.data, token->text.size);
    }
    return label;
}

static bool is_same(const struct label *a, const struct label *b) {
    return a->family == b->family && a->value == b->value;
}

void peg_labels_add(struct peg_labels *labels, const struct label *label) {
    for (int i = 0; i < labels->count; i++)
        if (is_same(labels->seen[i], label))
            return;
    if (label->family != FAMILY_NONE && !label->is_disk && labels->count < MOST_LABELS)
        labels->seen[labels->count++] = label;
}

/* These are tried in order, after the puzzle's own names and its numbers from 0. */
static const struct label_set sets[] = {
    {FAMILY_NUMBER, .first = 1},
    {FAMILY_LETTER, .names = {"L", "M", "R"}},
    {FAMILY_LETTER, .names = {"L", "C", "R"}},
    {FAMILY_ROLE, .is_by_purpose = true, {"source", "auxiliary", "target"}},
    {FAMILY_LETTER, .is_by_purpose = true, {"S", "A", "D"}},
    {FAMILY_LETTER, .is_by_purpose = true, {"S", "A", "T"}},
    {FAMILY_LETTER, .is_by_purpose = true, {"S", "H", "D"}},
    {FAMILY_LETTER, .is_by_purpose = true, {"S", "H", "T"}},
    {FAMILY_LETTER, .is_by_purpose = true, {"S", "T", "D"}},
};

static int peg_of_member(const struct setting *setting, const struct label_set *set, int member) {
    int source = setting->source;
    int target = setting->target;
    if (setting->pegs != 3 ||
        (set->is_by_purpose && (source < 0 || target < 0 || source == target)))
        return NO_PEG_FOUND;
    return !set->is_by_purpose ? member
           : member == 0       ? source
           : member == 2       ? target
                               : 3 - source - target;
}

static int own_peg(const struct setting *setting, const struct label *label) {
    const struct names *names = setting->options.names;
    int peg = label->is_garbled ? NO_PEG_FOUND : setting_find_peg(setting, span_of(label->text));
    if (peg != NO_PEG_FOUND || names->numeric)
        return peg;
    bool has_usual_names =
        !setting->options.has_names || (setting_find_peg(setting, span_of("left")) == 0 &&
                                        setting_find_peg(setting, span_of("mid")) == 1 &&
                                        setting_find_peg(setting, span_of("right")) == 2);
    if (label->family == FAMILY_NUMBER)
        peg = label->value;
    else if (label->family == FAMILY_LETTER && has_usual_names)
        peg = label->value - 'a';
    else if (label->family == FAMILY_PLACE && has_usual_names &&
             (label->value != MIDDLE || setting->pegs == 3))
        peg = label->value == LAST     ? setting->pegs - 1
              : label->value >= SECOND ? label->value - SECOND + 1
                                       : label->value - FIRST;
    return peg >= 0 && peg < setting->pegs ? peg : NO_PEG_FOUND;
}

int label_peg(const struct setting *setting, const struct label_set *set,
              const struct label *label) {
    if (set->family == FAMILY_NONE || label->family == FAMILY_PLACE)
        return own_peg(setting, label);
    if (label->family != set->family)
        return NO_PEG_FOUND;
    if (set->first > 0) {
        bool is_peg = label->value >= set->first && label->value - set->first < setting->pegs;
        return is_peg ? label->value - set->first : NO_PEG_FOUND;
    }
    for (int member = 0; member < 3; member++)
        if (label->value ==
            (set->family == FAMILY_ROLE ? FIRST + member : lower(set->names[member][0])))
            return peg_of_member(setting, set, member);
    return NO_PEG_FOUND;
}

static int count_unknown(const struct setting *setting, const struct peg_labels *labels,
                         const struct label_set *set) {
    int count = 0;
    bool has_source = false;
    for (int i = 0; i < labels->count; i++) {
        int peg = label_peg(setting, set, labels->seen[i]);
        count += peg == NO_PEG_FOUND;
        has_source |= peg == setting->source;
    }
    /* "A" and "D" alone are no spare and no destination. */
    bool are_initials = set->is_by_purpose && set->family == FAMILY_LETTER;
    return are_initials && !has_source ? labels->count : count;
}

/*
 * X, Y, Z, or 10, 11, 12. The first and the last must both be there. Where another set explains
 * some of them, as it does B, C and D, all must be there.
 */
static bool find_labels_that_follow_on(const struct setting *setting, struct peg_labels *labels,
                                       int unknown) {
    struct label_set set = {labels->seen[0]->family, INT_MAX};
    int last = 0;
    for (int i = 0; i < labels->count; i++) {
        if (labels->seen[i]->value < set.first)
            set.first = labels->seen[i]->value;
        if (labels->seen[i]->value > last)
            last = labels->seen[i]->value;
    }
    bool are_ordered =
        (set.family == FAMILY_LETTER || set.family == FAMILY_NUMBER) && set.first > 0;
    bool are_enough = labels->count == setting->pegs || unknown == labels->count;
    if (!are_ordered || !are_enough || last - set.first != setting->pegs - 1 ||
        count_unknown(setting, labels, &set) > 0)
        return false;
    labels->set = set;
    return true;
}

int peg_labels_choose_set(const struct setting *setting, struct peg_labels *labels) {
    labels->set = (struct label_set){FAMILY_NONE};
    int fewest = count_unknown(setting, labels, &labels->set);
    if (setting->options.has_names)
        return fewest;
    for (size_t i = 0; fewest > 0 && i < sizeof sets / sizeof *sets; i++) {
        int unknown = count_unknown(setting, labels, &sets[i]);
        if (unknown < fewest) {
            fewest = unknown;
            labels->set = sets[i];
        }
    }
    return fewest > 0 && find_labels_that_follow_on(setting, labels, fewest) ? 0 : fewest;
}

struct label peg_labels_name(const struct setting *setting, const struct peg_labels *labels,
                             int peg) {
    const struct label_set *set = &labels->set;
    const struct label *first = NULL;
    for (int i = 0; i < labels->count; i++) {
        int seen = label_peg(setting, set, labels->seen[i]);
        if (seen == peg)
            return *labels->seen[i];
        if (!first && seen != NO_PEG_FOUND)
            first = labels->seen[i];
    }
    /* A peg that no move uses is called as the first label suggests. */
    const char *name = setting->options.names->name[peg];
    for (int member = 0; set->names[0] && member < 3; member++)
        if (peg_of_member(setting, set, member) == peg)
            name = set->names[member];
    struct label guess = {first ? first->value - label_peg(setting, set, first) + peg : 0};
    guess.family = first ? first->family : FAMILY_NONE;
    if (guess.family == FAMILY_NUMBER)
        snprintf(guess.text, sizeof guess.text, "%d", guess.value);
    else if (guess.family == FAMILY_LETTER && !set->names[0] && guess.value <= 'z')
        guess.text[0] = (char)(first->text[0] == first->value ? guess.value : toupper(guess.value));
    if (!guess.text[0] || label_peg(setting, set, &guess) != peg)
        snprintf(guess.text, sizeof guess.text, "%s", name);
    return guess;
}

int size_disk(const struct setting *setting, int size) {
    bool is_clear = size == MIDDLE ? setting->disks == 3 : size <= LAST || setting->disks <= 3;
    if (!is_clear)
        return READ_ANY_DISK;
    return size == MIDDLE ? 2 : size == FIRST || size == NEAR_FIRST ? 1 : setting->disks;
}

int label_disk(const struct setting *setting, const struct label *label) {
    const struct given_name *named = setting_find_disk(setting, span_of(label->text));
    if (named)
        return named->disk;
    if (label->family == FAMILY_SIZE || (label->family == FAMILY_PLACE && label->value == MIDDLE))
        return size_disk(setting, label->value);
    if (label->family != FAMILY_NONE && setting->has_disk_names)
        return 0;
    return label->family == FAMILY_NUMBER ? label->value : READ_ANY_DISK;
}

int number_disk(const struct setting *setting, int number) {
    if (!setting->has_disk_names)
        return number;
    struct label label = {number, FAMILY_NUMBER};
    snprintf(label.text, sizeof label.text, "%d", number);
    return label_disk(setting, &label);
}

bool labels_may_agree(const struct setting *setting, const struct label *a, const struct label *b) {
    if (!a->family || !b->family || a->is_disk != b->is_disk)
        return true;
    if (a->family == b->family)
        return is_same(a, b);
    struct peg_labels both = {2, {a, b}};
    return peg_labels_choose_set(setting, &both) > 0 ||
           label_peg(setting, &both.set, a) == label_peg(setting, &both.set, b);
}

/* The first label is taken for the source, `last` for the target, and the others as they come. */
static void order_as_pegs(const struct setting *setting, const struct peg_labels *labels,
                          const struct label *last, const struct label **order) {
    for (int i = 0; i < labels->count; i++) {
        int peg = is_same(labels->seen[i], last) ? setting->target : NO_PEG_FOUND;
        if (i == 0)
            peg = setting->source;
        for (int tried = 0; peg == NO_PEG_FOUND || order[peg]; tried++)
            peg = tried == setting->target ? NO_PEG_FOUND : tried % setting->pegs;
        order[peg] = labels->seen[i];
    }
}

bool peg_labels_refuse(const struct setting *setting, const struct peg_labels *labels,
                       const struct label *last, struct read_fault *fault) {
    char list[sizeof fault->names] = "";
    for (int i = 0; i < labels->count && i < HANOI_MAX_PEGS - 1; i++)
        snprintf(strchr(list, '\0'), NAME_MOST_BYTES + 3, i > 0 ? ", %s" : "%s",
                 labels->seen[i]->text);
    bool is_too_many = labels->count > setting->pegs;
    read_fail(fault, READ_UNKNOWN_PEGS, "the moves call the pegs \"%s\", which %s", list,
              is_too_many ? "are more than the puzzle has" : "does not tell which is which");
    if (is_too_many || !last)
        return false;
    const struct label *order[HANOI_MAX_PEGS] = {0};
    order_as_pegs(setting, labels, last, order);
    char *out = fault->names;
    for (int peg = 0; peg < setting->pegs; peg++) {
        out = stpcpy(out, peg > 0 ? "," : "");
        out +=
            order[peg]
                ? sprintf(out, "%s", order[peg]->text)
                : sprintf(out, labels->seen[0]->family == FAMILY_NUMBER ? "99%d" : "unused%d", peg);
    }
    return false;
}
