#include "local/memo.h"

#include "read/scan.h"

struct scanned {
    struct setting setting;
    struct findings findings;
};

static void scan(struct scanned *scanned, const struct read_options *options, struct span span) {
    struct read_fault fault;
    struct read_text text = {text_trim_start(span), span.data, .may_be_a_program = true};
    struct parts parts;
    setting_init(&scanned->setting, options, &fault);
    scanned->findings = (struct findings){&scanned->setting, span.data, span.data};
    if (parts_find(&parts, text, options, &fault))
        lines_scan(&scanned->findings, text, parts);
}

static bool are_same_gaps(struct gap a, struct gap b) {
    return a.has_line_end == b.has_line_end && a.has_blank_line == b.has_blank_line &&
           a.has_prose == b.has_prose && a.has_edge == b.has_edge &&
           a.begins_with_dots == b.begins_with_dots && a.ends_with_dots == b.ends_with_dots &&
           a.announces == b.announces && a.declines == b.declines && a.retracts == b.retracts &&
           a.has_example == b.has_example && a.has_check == b.has_check &&
           a.has_next_phase == b.has_next_phase && a.leaves_tags == b.leaves_tags &&
           a.rank == b.rank;
}

static bool are_same(const struct finding *a, const struct finding *b) {
    if (a->type != b->type || a->place != b->place || a->begins_line != b->begins_line ||
        a->number != b->number || !are_same_gaps(a->gap, b->gap))
        return false;
    return a->type != FOUND_MOVE ||
           (a->step == b->step && memcmp(a->known, b->known, sizeof(struct wording)) == 0);
}

static bool are_all_same(const struct findings *a, const struct findings *b) {
    struct finding of_a = findings_begin(a);
    struct finding of_b = findings_begin(b);
    while (findings_next(a, &of_a))
        if (!findings_next(b, &of_b) || !are_same(&of_a, &of_b))
            return false;
    return !findings_next(b, &of_b) && are_same_gaps(a->gap, b->gap);
}

bool memo_changes_nothing(int disks, struct span text) {
    static const struct names names = {3, false, {"left", "mid", "right"}};
    hanoi_puzzle *puzzle = hanoi_puzzle_new(disks, names.count, NULL);
    struct scanned with;
    struct scanned without;
    scan(&with, &(struct read_options){puzzle, &names}, text);
    scan(&without, &(struct read_options){puzzle, &names, .skips_memo = true}, text);
    bool is_same = are_all_same(&with.findings, &without.findings);
    findings_release(&with.findings);
    findings_release(&without.findings);
    hanoi_puzzle_free(puzzle);
    return is_same;
}
