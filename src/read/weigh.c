/*
 * Decides which of all that looks like a move is played, and which of the rest deserves a doubt.
 * "Which sentences are moves" in docs/reading.md has the rules.
 */
#include "read/reading.h"

/* Three in a row. One before the first or after the last has no words. */
struct neighbours {
    const struct findings *findings;
    struct finding before;
    struct finding current;
    struct finding after;
    struct finding played; /* the last that was */
};

static struct known_wording nothing = {.wording.certainty = CERTAINLY_NOT};

/* "siirto kohteesta A kohteeseen B", again and again: a program words its moves alike. */
static bool is_repeated(const struct neighbours *all) {
    const struct wording *wording = wording_of(&all->current);
    const struct known_wording *shape = findings_shape(all->findings, &all->current);
    /* The rows of a drawing come again after each move, and are no more than the disks. */
    bool is_scattered = !wording->has_direction && 2 * shape->longest_series < shape->count &&
                        shape->longest_series <= (size_t)all->findings->setting->disks;
    if (all->findings->has_certain_move)
        return wording->certainty == LIKELY && shape->longest_series >= SERIES && !is_scattered;
    /* It may have a second wording for disk 1, and then no two in a row are alike. */
    return shape->longest_series >= 2 || (shape->count >= 2 && names_disk(wording));
}

static bool is_step_after(const struct finding *move, const struct finding *earlier) {
    return wording_of(earlier)->has_step && move->step - 1 == earlier->step;
}

/* "2. Having freed it, we may now carry disk 2 from A to C", after step 1. */
static bool is_next_step(const struct neighbours *all) {
    bool is_first_step = all->current.step <= 1 && is_step_after(&all->after, &all->current);
    return is_first_step || is_step_after(&all->current, &all->played);
}

/* "The moves are A→C, A→B": words before the first of a line of moves do not count. */
static bool begins_line_of_moves(const struct neighbours *all) {
    const struct wording *next = wording_of(&all->after);
    if (next->certainty < LIKELY || !gap_is_empty(all->after.gap))
        return false;
    if (wording_of(&all->current)->has_arrow)
        return next->has_arrow;
    return !next->has_direction && findings_shape(all->findings, &all->after)->longest_series >= 2;
}

/* "Carefully move disk 2 from A to C". The less a move spells out, the less it is forgiven. */
static bool is_among_moves(const struct neighbours *all) {
    const struct wording *wording = wording_of(&all->current);
    const struct wording *next = wording_of(&all->after);
    bool follows_move = is_played(&all->before) && !gap_interrupts(all->current.gap);
    bool leads_to_move = next->certainty >= LIKELY && !gap_interrupts(all->after.gap);
    int odd_words = wording->unknown_words;
    if (wording->has_prose)
        return false;
    if (!has_source(wording)) { /* "disk 2 to C" */
        bool has_neighbour = follows_move || (leads_to_move && !has_source(next));
        return odd_words == 0 && wording->disk.family != FAMILY_NONE && has_neighbour;
    }
    if (!wording->has_direction) { /* "A C" */
        bool has_twin = findings_shape(all->findings, &all->current)->count > 1;
        return odd_words == 0 && follows_move && has_twin;
    }
    if (leads_to_move && names_disk(wording))
        return follows_move || odd_words <= 2;
    return follows_move && odd_words <= 1;
}

/* "1 3" as all of the text, or after "Final answer:". */
static bool stands_alone(const struct neighbours *all) {
    const struct wording *wording = wording_of(&all->current);
    bool is_only_move = all->findings->moves == 1;
    if (wording->unknown_words == 0)
        return is_only_move || gap_leads_to_answer(all->current.gap);
    return is_only_move && names_disk(wording) && !wording->has_prose;
}

/* "Move the largest disk to C", between two of "Move n-1 disks". */
static bool is_in_plan(const struct neighbours *all) {
    return wording_of(&all->before)->is_plan && wording_of(&all->after)->is_plan &&
           wording_of(&all->current)->form == FORM_LINES;
}

static bool is_move(const struct neighbours *all) {
    enum certainty certainty = wording_of(&all->current)->certainty;
    if (certainty == CERTAINLY_NOT || is_in_plan(all))
        return false;
    if (certainty == CERTAIN || is_repeated(all))
        return true;
    if (certainty == ONLY_IF_REPEATED)
        return false;
    return is_next_step(all) || begins_line_of_moves(all) || is_among_moves(all) ||
           stands_alone(all);
}

/* "### Move disk 1 to B", or a line with the next one indented under it. */
static bool heads(const struct neighbours *all, const struct finding *first,
                  const struct finding *second) {
    bool is_above =
        wording_of(first)->is_heading || wording_of(second)->depth > wording_of(first)->depth;
    return is_above && findings_shape(all->findings, first)->longest_series < SERIES;
}

/* "Move disk 1 to B", and then "Disk 1: A → B": the same move, said in another way. */
static bool is_echo(const struct neighbours *all, const struct finding *first,
                    const struct finding *second) {
    const struct wording *a = wording_of(first);
    const struct wording *b = wording_of(second);
    bool is_laid_out_alike = a->has_step == b->has_step || a->depth == b->depth;
    if (a->shape == b->shape && is_laid_out_alike)
        return false;
    bool are_single_moves = a->to.family && b->to.family && !a->is_plan && !b->is_plan;
    bool begins_new_list = second->gap.has_prose && second->gap.has_edge;
    if (!are_single_moves || begins_new_list || !findings_agree(all->findings, first, second))
        return false;
    if (heads(all, first, second))
        return true;
    bool is_other_notation = a->disk.family || b->disk.family || a->has_arrow != b->has_arrow;
    bool is_said_before_its_step = second->step > 1 && !a->has_step;
    return is_other_notation &&
           (!gap_interrupts(second->gap) || is_said_before_its_step || b->form == FORM_PATTERN);
}

/* A move may be said twice on purpose: under its heading, or every time. */
static enum fate fate_of_echo(const struct neighbours *all, const struct finding *first,
                              const struct finding *second) {
    bool is_usual = findings_shape(all->findings, first)->count >= SERIES &&
                    findings_shape(all->findings, second)->count >= SERIES;
    return is_usual || heads(all, first, second) ? FATE_HARMLESS : FATE_DOUBTED;
}

/* Whether words that are not played may have been meant as a move. */
static bool is_suspect(const struct findings *findings, const struct wording *wording) {
    if (wording->has_direction) { /* but not "from top to toe" */
        bool has_label = wording->to.family != FAMILY_WORD || wording->from.family != FAMILY_WORD;
        return has_label || names_disk(wording);
    }
    if (wording->unknown_words == 0 && !wording->is_plan) { /* "(3, A, C)" */
        bool has_plainer_moves = findings->has_certain_move && !findings->setting->options.pattern;
        return wording->certainty == LIKELY || !has_plainer_moves;
    }
    /* "Swap the disks on B and C". In any other sentence, two labels are mostly chance. */
    return (names_disk(wording) || wording->is_command) && !wording->has_prose &&
           wording->to.family != FAMILY_NUMBER;
}

static enum fate fate_of_unplayed(const struct neighbours *all) {
    const struct wording *wording = wording_of(&all->current);
    if (wording_of(&all->before)->is_plan && gap_is_empty(all->current.gap))
        return FATE_HARMLESS; /* "Two disks go to B, and the largest to C" */
    if (is_echo(all, &all->current, &all->after))
        return fate_of_echo(all, &all->current, &all->after);
    bool is_title =
        heads(all, &all->current, &all->after) && (wording->is_plan || !names_disk(wording));
    if (is_title || is_in_plan(all))
        return FATE_HARMLESS;
    return is_suspect(all->findings, wording) ? FATE_DOUBTED : FATE_HARMLESS;
}

/* Of a move that is said twice, the one under the heading is played, or the one with its disk. */
static enum fate fate_of_second_saying(struct neighbours *all) {
    const struct wording *first = wording_of(&all->played);
    const struct wording *second = wording_of(&all->current);
    bool tells_more = first->is_heading || (names_disk(second) && !names_disk(first));
    enum fate fate = fate_of_echo(all, &all->played, &all->current);
    if (!tells_more || !is_move(all))
        return fate;
    finding_set_fate(&all->played, fate);
    return FATE_PLAYED;
}

/* "2 1 |" under "A to B", as programs draw their towers after each move. */
static bool is_drawing(const struct neighbours *all) {
    const struct wording *wording = wording_of(&all->current);
    if (wording->has_direction || wording->to.family != FAMILY_NUMBER)
        return false;
    enum family of_pegs = wording_of(&all->played)->to.family;
    return of_pegs != FAMILY_NONE && of_pegs != FAMILY_NUMBER && !is_repeated(all) &&
           findings_shape(all->findings, &all->current)->count > 1 &&
           !gap_leads_to_answer(all->current.gap);
}

static enum fate fate_of_current(struct neighbours *all) {
    if (wording_of(&all->current)->form == FORM_PATTERN)
        return FATE_PLAYED;
    if (is_drawing(all))
        return FATE_HARMLESS;
    if (is_echo(all, &all->played, &all->current))
        return fate_of_second_saying(all);
    return is_move(all) ? FATE_PLAYED : fate_of_unplayed(all);
}

void findings_weigh(const struct findings *findings) {
    const struct finding none = {.fate = FATE_HARMLESS, .known = &nothing};
    struct neighbours all = {findings, none, none, findings_begin(findings), none};
    for (bool has_more = findings_next_move(findings, &all.after); has_more;) {
        all.before = all.current;
        all.current = all.after;
        has_more = findings_next_move(findings, &all.after);
        if (!has_more)
            all.after = none;
        finding_set_fate(&all.current, fate_of_current(&all));
        if (is_played(&all.current))
            all.played = all.current;
    }
}
