/* Groups the moves that are played into tellings: see "Several lists" in docs/reading.md. */
#include "read/reading.h"

struct grouping {
    struct choice *choice;
    /* The telling that is being gathered. */
    struct telling telling;
    size_t frames;
    int step;
    bool is_numbered; /* from 1, with no step left out */
    /* Since its last move. */
    struct gap gap;
    bool has_plan;
    enum rank rank;
};

/* How many moves are numbered 1, 2, 3 and so on, from `move`. */
static size_t count_numbered(struct choice *choice, struct finding move) {
    size_t count = 1;
    while (choice_advance(choice, &move) && (size_t)move.step == count + 1)
        count++;
    return count;
}

/* All the moves so far are repeated, or at least as many are numbered anew. */
static bool begins_again(const struct grouping *grouping, const struct finding *move) {
    const struct telling *telling = &grouping->telling;
    size_t alike = choice_count_alike(grouping->choice, telling->first, *move, telling->moves);
    if (alike == telling->moves && (alike >= SERIES || telling->is_cut_off))
        return true;
    if (move->step != 1)
        return false;
    if (grouping->is_numbered && alike >= 2)
        return true;
    /* A phase is numbered anew too, but starts from another peg. */
    if (!labels_may_agree(grouping->choice->findings->setting, &wording_of(&telling->first)->from,
                          &wording_of(move)->from))
        return false;
    size_t numbered = count_numbered(grouping->choice, *move);
    return numbered >= telling->moves && numbered >= SERIES;
}

/* Two fences, say, are one telling if the second is "Phase 2", or if they hold a move each. */
static bool joins_frames(const struct grouping *grouping, struct finding move) {
    const struct telling *telling = &grouping->telling;
    bool is_alone = !findings_next_move(grouping->choice->findings, &move) || move.gap.has_edge;
    bool were_alone = telling->told == grouping->frames && !telling->gap.has_example;
    return grouping->rank == telling->rank &&
           (grouping->gap.has_next_phase || (is_alone && were_alone));
}

/* "A→C, A→B, C→B" after moves in words. It begins another list, or remarks on the one before. */
static bool is_written_otherwise(const struct grouping *grouping, const struct finding *move,
                                 int step) {
    const struct telling *telling = &grouping->telling;
    bool has_other_sign = wording_of(move)->has_arrow != wording_of(&telling->first)->has_arrow;
    bool is_series = findings_shape(grouping->choice->findings, move)->longest_series >= SERIES;
    if (has_other_sign && is_series && telling->told > 1)
        return true;
    bool lacks_step = grouping->is_numbered && telling->told > 1 && step == 0;
    bool follows_example = telling->gap.has_example && telling->told == 1;
    bool has_other_labels = wording_of(move)->to.family != wording_of(&telling->last)->to.family;
    bool lacks_disk = names_disk(wording_of(&telling->last)) && !names_disk(wording_of(move));
    return grouping->gap.has_prose &&
           (has_other_sign || lacks_step || lacks_disk || follows_example || has_other_labels);
}

static bool is_next_step(const struct grouping *grouping, int step) {
    bool has_last_step = step > 1 || wording_of(&grouping->telling.last)->has_step;
    return has_last_step && step - 1 == grouping->step;
}

static bool begins_telling(const struct grouping *grouping, const struct finding *move, int step) {
    struct gap gap = grouping->gap;
    if (grouping->telling.told == 0 || gap.announces || gap.leaves_tags)
        return true;
    bool is_numbered_anew = step == 1 && grouping->step != 1;
    bool follows_directly = !gap_interrupts(gap) && !grouping->has_plan && !is_numbered_anew;
    if (follows_directly || is_next_step(grouping, step) || wording_of(move)->form == FORM_PATTERN)
        return false;
    if (gap.retracts || begins_again(grouping, move))
        return true;
    bool are_loose = grouping->rank == RANK_LOOSE && grouping->telling.rank == RANK_LOOSE;
    if (gap.has_edge && !are_loose)
        return !joins_frames(grouping, *move);
    return is_written_otherwise(grouping, move, step);
}

/* Moves after dots are not played, unless the steps show that none was left out. */
static void go_past_dots(struct grouping *grouping, const struct finding *move, int step) {
    if (is_next_step(grouping, step) || wording_of(move)->form == FORM_PATTERN)
        grouping->telling.is_cut_off = false;
    else
        grouping->telling.after_dots = move->place;
}

static void add_move(struct grouping *grouping, const struct finding *move, int step) {
    struct telling *telling = &grouping->telling;
    if (begins_telling(grouping, move, step)) {
        choice_add(grouping->choice, telling);
        *telling =
            (struct telling){.first = *move,
                             .rank = grouping->rank,
                             .gap = grouping->gap,
                             .follows_plan = grouping->has_plan,
                             .is_after_tags = telling->is_after_tags || grouping->gap.leaves_tags};
        grouping->frames = 0;
        grouping->is_numbered = true;
    } else if (telling->is_cut_off && !telling->after_dots) {
        go_past_dots(grouping, move, step);
    }
    telling->told++;
    if (!telling->after_dots) {
        telling->moves++;
        telling->last = *move;
    }
    if (!telling->is_after_tags)
        grouping->choice->declines = false;
    grouping->frames += grouping->gap.has_edge;
    grouping->is_numbered &= (size_t)step == telling->told;
    grouping->step = step;
    grouping->gap = (struct gap){0};
    grouping->has_plan = false;
}

static void add_gap(struct grouping *grouping, struct gap gap) {
    if (grouping->gap.ends_with_dots) /* they stood before a move that was not played */
        grouping->gap.ends_with_dots = false;
    if (!gap_interrupts(gap))
        return;
    grouping->telling.is_cut_off |= gap.begins_with_dots && gap_is_bare(grouping->gap);
    gap_add(&grouping->gap, gap);
    if (gap.has_edge)
        grouping->rank = gap.rank;
    if (gap.declines && !grouping->telling.is_after_tags && !grouping->gap.leaves_tags)
        grouping->choice->declines = true;
}

/* "The smallest disk goes A → C": words begin its line, and no other line is worded so. */
static bool begins_sentence(const struct findings *findings, const struct finding *move) {
    return move->begins_line && wording_of(move)->unknown_words > 0 &&
           findings_shape(findings, move)->count == 1;
}

void tellings_gather(struct choice *choice) {
    const struct findings *findings = choice->findings;
    struct grouping grouping = {choice};
    int heading_step = 0; /* a move that is said twice may have its step the first time */
    for (struct finding move = findings_begin(findings); findings_next_move(findings, &move);) {
        bool is_plan = wording_of(&move)->is_plan;
        add_gap(&grouping, move.gap);
        if (begins_sentence(findings, &move))
            grouping.gap.has_prose = true;
        grouping.has_plan |= is_plan;
        if (is_played(&move))
            add_move(&grouping, &move, move.step ? move.step : heading_step);
        heading_step = is_played(&move) || is_plan ? 0 : move.step;
    }
    add_gap(&grouping, findings->gap);
    choice_add(choice, &grouping.telling);
}
