/*
 * Looks in the answer, and on the lines that adjoin it, for what speaks against the reading. It
 * changes no move. "Doubts" in docs/reading.md has the rules.
 */
#include "read/reading.h"

/* Of several totals or positions next to the answer, one that is right excuses all. */
struct claims {
    struct finding first;
    bool has_right;
};

/* What adjoins the answer on one side: all up to the nearest line of prose, and that line. */
struct margin {
    struct claims totals;
    struct claims positions;
    const char *move;
};

struct audit {
    struct reading *reading;
    struct margin before;
    struct margin after;
    bool has_phases;  /* the answer has prose among its moves */
    bool falls_short; /* of the goal, so that a guess of the reader's may be to blame */
    /* On the way through the findings. */
    bool has_left_answer_line;
    bool has_met_prose;
    bool is_far;
    int last_number;
    /* On the line that is being looked at. */
    const char *denial;
    bool has_move;
};

/* From the start of its line, if that is near. */
static struct excerpt quote(const struct reading *reading, const char *place) {
    enum { NEAR = 24 };
    const char *start = place;
    while (start > reading->text.span.data && place - start < NEAR && !is_line_end(start[-1]))
        start--;
    return reading_quote(reading, place - start < NEAR ? start : place);
}

static void doubt_move(struct reading *reading, const char *place, const char *complaint) {
    doubts_add(reading, "unread_move", place, "\"%s\" %s", quote(reading, place).text, complaint);
}

#define UNPLAYED "looks like a move, but was not played"
#define OBJECTS "speaks against a move that was played"

static void add_claim(struct claims *claims, const struct finding *claim, bool is_right) {
    if (!claims->first.place)
        claims->first = *claim;
    claims->has_right |= is_right;
}

static bool is_prose(const struct finding *found) {
    if (found->type == FOUND_POSITION)
        return found->number & POSITION_IS_IN_PROSE;
    return found->type == FOUND_PROSE || found->type == FOUND_MOVE;
}

/* "Now we move disk 3 from A to C", but not "You cannot move disk 3 to C yet". */
static bool is_whole_move(const struct wording *wording) {
    enum { MOST_ODD_WORDS = 3 };
    bool is_remark = wording->is_explanation || wording->is_negated || wording->is_plan ||
                     wording->has_more_pegs ||
                     (wording->has_prose && wording->unknown_words > MOST_ODD_WORDS);
    return wording->has_direction && names_disk(wording) && !is_remark;
}

/* "(3, A, C)" or "Start by moving disk 3 to C", but not "From A to C with B" or "Glad to help". */
static bool is_more_than_title(const struct wording *wording) {
    bool has_labels = wording->from.family != FAMILY_WORD && wording->to.family != FAMILY_WORD;
    return (wording->unknown_words == 0 && has_labels) || is_whole_move(wording);
}

static bool is_move_before(const struct finding *move, const struct telling *answer) {
    const struct wording *wording = wording_of(move);
    if (move->fate != FATE_DOUBTED || move->gap.has_example)
        return false;
    if (wording->is_plan) /* "1. Move two disks to B", where the answer goes on with step 2 */
        return move->step > 0 && move->step == answer->first.step - 1;
    /* "We first have to get disk 3 to C:", "Hanoi(3): A -> C" */
    if (wording->has_prose && (wording->is_heading || wording->disk.family == FAMILY_NONE))
        return false;
    return answer->gap.has_blank_line ? is_whole_move(wording) : is_more_than_title(wording);
}

static void look_before(struct audit *audit, const struct finding *found) {
    const struct reading *reading = audit->reading;
    const struct setting *setting = &reading->setting;
    struct margin *margin = &audit->before;
    if (found->type == FOUND_MOVE && is_move_before(found, &reading->choice.answer))
        margin->move = found->place;
    else if (is_prose(found) && (found->begins_line || found->type == FOUND_PROSE))
        *margin = (struct margin){.move = found->type == FOUND_PROSE ? NULL : margin->move};
    if (found->type == FOUND_TOTAL)
        add_claim(&margin->totals, found, (size_t)found->number == reading->choice.answer.moves);
    if (found->type == FOUND_POSITION && !is_prose(found) &&
        !finding_is_position(setting, found, hanoi_puzzle_goal(setting->options.puzzle)))
        add_claim(&margin->positions, found,
                  finding_is_position(setting, found, hanoi_puzzle_start(setting->options.puzzle)));
}

/* "The largest disk goes from A to C", before or after moves that are all worded otherwise. */
static bool is_odd_one_out(const struct reading *reading, const struct finding *move) {
    const struct findings *findings = &reading->findings;
    const struct telling *answer = &reading->choice.answer;
    const struct wording *wording = wording_of(move);
    bool is_at_edge = move->code == answer->first.code || move->code == answer->last.code;
    bool is_statement = wording->form == FORM_LINES && wording->has_direction &&
                        has_source(wording) && !wording->is_command && !wording->has_step;
    if (!is_at_edge || !is_statement || answer->moves <= SERIES)
        return false;
    struct finding second = answer->first;
    findings_next_played(findings, &second);
    return findings_shape(findings, move)->count == 1 &&
           findings_shape(findings, &second)->longest_series >= SERIES;
}

static int number_of(const struct finding *move) {
    return wording_of(move)->has_step ? move->step : move->number;
}

/* The steps go 1, 5, 2, 6, since two columns of moves are read across. */
static bool is_in_second_column(const struct audit *audit, const struct finding *move) {
    const struct setting *setting = &audit->reading->setting;
    struct finding next = *move;
    int64_t step = (int64_t)audit->last_number + 1;
    bool may_be_step = wording_of(move)->has_step || move->number > setting->disks;
    return !move->begins_line && may_be_step && number_of(move) > step &&
           findings_next_played(&audit->reading->findings, &next) && number_of(&next) == step;
}

/* The text may well mean these moves as they were played, so they cannot fail a solution. */
static void look_at_guess(struct audit *audit, const struct finding *move) {
    struct reading *reading = audit->reading;
    if (is_odd_one_out(reading, move))
        doubt_move(reading, move->place, "is worded unlike the other moves, and may be a remark");
    if (is_in_second_column(audit, move))
        doubt_move(reading, move->place, "has moves side by side, which were read across");
    audit->last_number = number_of(move);
}

static void look_inside(struct audit *audit, const struct finding *found) {
    audit->has_phases |= is_prose(found) && !is_played(found) && found->begins_line;
    if (found->type == FOUND_OBJECTION)
        doubt_move(audit->reading, found->place, OBJECTS);
    if (found->fate == FATE_DOUBTED)
        doubt_move(audit->reading, found->place, UNPLAYED);
    if (is_played(found) && wording_of(found)->is_negated)
        doubt_move(audit->reading, found->place, "denies a move that was played");
    if (is_played(found) && wording_of(found)->has_more_pegs)
        doubt_move(audit->reading, found->place, "goes on to a further peg, which was not played");
    if (is_played(found) && audit->falls_short)
        look_at_guess(audit, found);
}

/* "Disk 1 ends by going from A to C", where the moves that were played leave it elsewhere. */
static bool is_still_needed(const struct reading *reading, const struct wording *wording) {
    const struct setting *setting = &reading->setting;
    int index = label_disk(setting, &wording->disk);
    if (!reading->has_ended || index < 0 || wording->to.is_disk)
        return false;
    index -= wording->disk.family == FAMILY_NUMBER ? reading->disks.first : 1;
    return index >= 0 && index < setting->disks &&
           reading->position.pegs[index] != hanoi_puzzle_goal(setting->options.puzzle)[index];
}

/* Prose may well speak of a move that was made. Further off, it must be a command to count. */
static bool is_move_after(const struct audit *audit, const struct finding *move) {
    struct reading *reading = audit->reading;
    const struct wording *wording = wording_of(move);
    if (wording->is_plan) { /* "8. Move both disks to B", as the next line */
        int64_t step = reading->choice.answer.last.step;
        return !audit->has_met_prose && !gap_interrupts(move->gap) &&
               move->step == (step > 0 ? step + 1 : 0) && wording->unknown_words == 0;
    }
    bool is_command = wording->is_command && !wording->has_prose && !move->gap.has_example;
    if (!audit->has_met_prose && (is_command || wording->unknown_words == 0))
        return is_more_than_title(wording);
    return (is_command || !audit->is_far) && is_whole_move(wording) &&
           reading->form != FORM_POSITIONS &&
           ((!audit->is_far && is_still_needed(reading, wording)) ||
            !choice_has_piece(&reading->choice, *move, 1));
}

static void look_after(struct audit *audit, const struct finding *found) {
    struct reading *reading = audit->reading;
    const uint8_t *start = hanoi_puzzle_start(reading->setting.options.puzzle);
    audit->has_left_answer_line |= found->begins_line;
    audit->is_far |= audit->has_met_prose && found->begins_line;
    if (found->fate == FATE_DOUBTED && is_move_after(audit, found))
        doubt_move(reading, found->place, UNPLAYED);
    audit->has_met_prose |= audit->has_left_answer_line && is_prose(found);
    if (audit->is_far)
        return;
    if (found->type == FOUND_OBJECTION)
        doubt_move(reading, found->place, OBJECTS);
    if (found->type == FOUND_REMNANT)
        doubt_move(reading, found->place, UNPLAYED);
    if (found->type == FOUND_TOTAL)
        add_claim(&audit->after.totals, found,
                  (size_t)found->number == reading->choice.answer.moves);
    if (found->type != FOUND_POSITION || audit->has_met_prose || !reading->has_ended)
        return;
    /* Later lines may go through the positions again, from the start. */
    bool is_start =
        audit->has_left_answer_line && finding_is_position(&reading->setting, found, start);
    add_claim(&audit->after.positions, found, is_start || play_is_at(reading, found));
}

/* "(illegal)" or "Wrong:" counts on the line of a move, before it or after. */
static void look_for_denial(struct audit *audit, const struct finding *found) {
    if (found->begins_line) {
        audit->denial = NULL;
        audit->has_move = false;
    }
    audit->has_move |= is_answer_move(audit->reading, found);
    if (!audit->denial && (found->type == FOUND_DENIAL || found->type == FOUND_OBJECTION))
        audit->denial = found->place;
    if (audit->denial && audit->has_move)
        doubt_move(audit->reading, audit->denial, OBJECTS);
}

static void check_margin(const struct audit *audit, const struct margin *margin, const char *when) {
    struct reading *reading = audit->reading;
    const struct telling *answer = &reading->choice.answer;
    const struct finding *total = &margin->totals.first;
    const struct finding *position = &margin->positions.first;
    /* A smaller total may count one phase, and a larger one moves that were cut off. */
    bool is_explained =
        (size_t)total->number < answer->moves ? audit->has_phases : answer->is_cut_off;
    if (total->place && !margin->totals.has_right && !is_explained)
        doubts_add(reading, "wrong_total", total->place, "the text counts %d moves, but lists %zu",
                   total->number, answer->moves);
    if (position->place && !margin->positions.has_right)
        doubts_add(reading, "wrong_position", position->place, "this is not the position %s", when);
    if (margin->move)
        doubt_move(reading, margin->move, UNPLAYED);
}

void audit(struct reading *reading) {
    const struct findings *findings = &reading->findings;
    const struct choice *choice = &reading->choice;
    const uint8_t *goal = hanoi_puzzle_goal(reading->setting.options.puzzle);
    bool is_at_goal = memcmp(reading->position.pegs, goal, (size_t)reading->setting.disks) == 0;
    struct audit audit = {reading, .falls_short = !reading->has_ended || !is_at_goal};
    for (struct finding found = findings_begin(findings); findings_next(findings, &found);) {
        enum region region = region_of(reading, &found);
        look_for_denial(&audit, &found);
        if (region == BEFORE)
            look_before(&audit, &found);
        else if (region == INSIDE)
            look_inside(&audit, &found);
        else
            look_after(&audit, &found);
    }
    if (!gap_leads_to_answer(choice->answer.gap))
        check_margin(&audit, &audit.before, "at the start");
    check_margin(&audit, &audit.after, "after the last move");
    if (choice->answer.after_dots)
        doubts_add(reading, "other_list", choice->answer.after_dots,
                   "moves are left out before this one, so it was not played");
    for (size_t i = 0; i < choice->rival_count; i++)
        doubts_add(reading, "other_list", choice->rivals[i],
                   "the moves from \"%s\" on were not played, and are no mere repeat",
                   reading_quote(reading, choice->rivals[i]).text);
}
