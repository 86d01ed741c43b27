#include "read/gap.h"

void gap_add(struct gap *gap, struct gap next) {
    if (next.has_prose || next.has_edge)
        gap->ends_with_dots = false;
    if (next.has_prose && next.has_line_end)
        gap->has_example = gap->has_check = false;
    if (next.has_edge)
        gap->rank = next.rank;
    gap->has_line_end |= next.has_line_end;
    gap->has_blank_line |= next.has_blank_line;
    gap->has_prose |= next.has_prose;
    gap->has_edge |= next.has_edge;
    gap->begins_with_dots |= next.begins_with_dots;
    gap->ends_with_dots |= next.ends_with_dots;
    gap->announces |= next.announces;
    gap->declines |= next.declines;
    gap->retracts |= next.retracts;
    gap->has_example |= next.has_example;
    gap->has_check |= next.has_check;
    gap->has_next_phase |= next.has_next_phase;
    gap->leaves_tags |= next.leaves_tags;
}
