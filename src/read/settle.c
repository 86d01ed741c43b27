/* Settles, for the answer as a whole, which peg and which disk each label and number means. */
#include "read/reading.h"

static bool names_a_disk(const struct reading *reading, const struct label *label) {
    return label->family != FAMILY_NAME &&
           setting_find_disk(&reading->setting, span_of(label->text));
}

/* A disk's name may be a peg too, if the answer's other pegs are of its family, or are none. */
static bool means_disk(const struct reading *reading, const struct label *label) {
    bool fits_pegs = label->family != FAMILY_WORD &&
                     (reading->peg_families == 0 || reading->peg_families >> label->family & 1);
    return label->is_disk || (!fits_pegs && names_a_disk(reading, label));
}

static int resolve_peg(const struct reading *reading, const struct label *label) {
    int peg = means_disk(reading, label)
                  ? NO_PEG_FOUND
                  : label_peg(&reading->setting, &reading->labels.set, label);
    bool is_disk = peg == NO_PEG_FOUND && (label->is_disk || names_a_disk(reading, label));
    return is_disk ? peg_of_disk(label_disk(&reading->setting, label)) : peg;
}

/* Of the numbers that may be disks. */
struct disk_numbers {
    bool has_zero;
    bool has_last; /* the puzzle's `n` */
    int largest;
};

static void add_disk_number(struct disk_numbers *seen, int number, int disks) {
    seen->has_zero |= number == 0;
    seen->has_last |= number == disks;
    if (number > seen->largest && number <= HANOI_MAX_DISKS)
        seen->largest = number;
}

/* What a pass over the answer shows of its bare numbers. */
struct numbers {
    size_t count;
    size_t rises; /* by one */
    int last;
    bool has_object;
    bool has_no_count; /* some number is not the 1 of "Move 1 disk" */
};

static void add_number(struct numbers *numbers, const struct finding *move) {
    bool is_bare = wording_of(move)->has_number;
    int number = is_bare ? move->number : move->step;
    numbers->rises += numbers->count++ > 0 && number - 1 == numbers->last;
    numbers->last = number;
    numbers->has_object |= wording_of(move)->number_is_object;
    numbers->has_no_count |= is_bare && !wording_of(move)->number_may_count;
}

/* They are steps if they count up. "Move 3 from A to C" must count well past the disks. */
static bool are_disks(const struct numbers *numbers, int disks) {
    bool counts_up = numbers->count > 1 && 4 * numbers->rises > 3 * (numbers->count - 1);
    return numbers->has_no_count &&
           (!counts_up || (numbers->has_object && numbers->last <= disks + 1));
}

static bool refuse_fault(const struct reading *reading, const struct finding *move, size_t index,
                         struct read_fault *fault) {
    static const char *const complaints[] = {
        [FAULT_NO_VALUE] = "a JSON value should be here",
        [FAULT_BROKEN_OFF] = "the JSON ends before its closing bracket",
        [FAULT_BRACKET] = "this bracket does not match the one that it closes",
        [FAULT_DEPTH] = "the JSON is nested too deeply",
    };
    const struct wording *wording = &move->known->wording;
    struct excerpt text = excerpt_of((struct span){move->place, (size_t)move->number});
    size_t line = reading_line(reading, move->place);
    size_t column = text_column(reading->text.origin, move->place);
    if (wording->form == FORM_TABLE)
        return read_fail(fault, READ_BROKEN, "line %zu, \"%s\", is no move: it lacks a peg", line,
                         text.text);
    if (wording->fault != FAULT_NO_MOVE)
        return read_fail(fault, READ_BROKEN, "at line %zu, column %zu: %s", line, column,
                         complaints[wording->fault]);
    return read_fail(fault, READ_BROKEN,
                     "at line %zu, column %zu: element %zu, %s, is no move such as [1,0,2] or "
                     "{\"from\":0,\"to\":2}",
                     line, column, index + 1, text.text);
}

/* "source, support, target": an unknown label is used as a peg is, and a peg has no other. */
static bool stands_for_a_peg(const struct reading *reading) {
    bool is_source = false;
    bool is_destination = false;
    for (size_t i = 0; i < findings_known_count(&reading->findings); i++) {
        const struct known_wording *known = findings_known(&reading->findings, i);
        if (!known->is_in_answer)
            continue;
        is_source |= has_source(&known->wording) &&
                     resolve_peg(reading, &known->wording.from) == NO_PEG_FOUND;
        is_destination |= resolve_peg(reading, &known->wording.to) == NO_PEG_FOUND;
    }
    return is_source && is_destination && reading->labels.count == reading->setting.pegs;
}

static bool resolve_wordings(struct reading *reading, struct read_fault *fault) {
    const struct setting *setting = &reading->setting;
    struct peg_labels *labels = &reading->labels;
    for (size_t i = 0; setting->has_disk_names && i < findings_known_count(&reading->findings);
         i++) {
        const struct known_wording *known = findings_known(&reading->findings, i);
        if (known->is_in_answer && !means_disk(reading, &known->wording.from))
            peg_labels_add(labels, &known->wording.from);
        if (known->is_in_answer && !means_disk(reading, &known->wording.to))
            peg_labels_add(labels, &known->wording.to);
    }
    int unknown = peg_labels_choose_set(setting, labels);
    const struct wording *last = wording_of(&reading->choice.answer.last);
    /* A peg too many is no refusal, but an illegal move. */
    bool is_unclear = 2 * unknown > labels->count || (unknown == 1 && stands_for_a_peg(reading));
    if (!setting->options.has_names && is_unclear)
        return peg_labels_refuse(setting, labels, last->from.family ? &last->to : NULL, fault);
    for (size_t i = 0; i < findings_known_count(&reading->findings); i++) {
        struct known_wording *known = findings_known(&reading->findings, i);
        const struct wording *wording = &known->wording;
        if (!known->is_in_answer)
            continue;
        known->move = (struct read_move){label_disk(setting, &wording->disk),
                                         resolve_peg(reading, &wording->from),
                                         resolve_peg(reading, &wording->to)};
        if (!wording->from.family && known->move.disk == READ_ANY_DISK &&
            !(wording->has_number && reading->numbers_are_disks))
            return read_fail(fault, READ_UNKNOWN_DISKS,
                             "a move gives no source, and \"%s\" does not tell which disk it is",
                             wording->disk.text);
    }
    return true;
}

static void add_label(struct reading *reading, const struct label *label) {
    if (label->family == FAMILY_NONE || label->is_disk || names_a_disk(reading, label))
        return;
    peg_labels_add(&reading->labels, label);
    reading->peg_families |= 1U << label->family;
}

bool settle_moves(struct reading *reading, struct read_fault *fault) {
    const struct telling *answer = &reading->choice.answer;
    int disks = reading->setting.disks;
    struct numbers numbers = {0};
    struct disk_numbers named = {.largest = -1};
    struct disk_numbers named_or_bare = named;
    struct finding move = answer->first;
    for (size_t index = 0; index < answer->moves; index++) {
        const struct wording *wording = wording_of(&move);
        if (wording->fault)
            return refuse_fault(reading, &move, index, fault);
        if (!move.known->is_in_answer) {
            add_label(reading, &wording->from);
            add_label(reading, &wording->to);
            move.known->is_in_answer = true;
        }
        if (wording->disk.family == FAMILY_NUMBER) {
            add_disk_number(&named, wording->disk.value, disks);
            add_disk_number(&named_or_bare, wording->disk.value, disks);
        }
        if (wording->has_number)
            add_disk_number(&named_or_bare, move.number, disks);
        if (wording->has_number || (move.step > 0 && !names_disk(wording)))
            add_number(&numbers, &move);
        findings_next_played(&reading->findings, &move);
    }
    reading->form = wording_of(&answer->first)->form;
    reading->numbers_are_disks = are_disks(&numbers, disks);
    struct disk_numbers seen = reading->numbers_are_disks ? named_or_bare : named;
    bool is_from_zero = seen.has_zero && !seen.has_last;
    if (!reading->setting.has_disk_names)
        reading->disks = (struct read_disks){is_from_zero ? 0 : 1, seen.has_zero, seen.largest};
    return resolve_wordings(reading, fault);
}
