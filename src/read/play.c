/* Gives the answer's moves one by one, and checks each against the position that it is made in. */
#include "read/reading.h"

/* The disk in which a position differs from the one before; 0 for none, and -1 for several. */
static int find_moved_disk(const struct reading *reading, const uint8_t *before,
                           const struct finding *position) {
    if (!(position->number & POSITION_IS_WHOLE))
        return -1;
    int moved = 0;
    for (int disk = 1; disk <= reading->setting.disks; disk++)
        if (before[disk - 1] != position->pegs[disk - 1])
            moved = moved == 0 ? disk : -1;
    return moved;
}

bool play_prepare_positions(struct reading *reading, struct span text, struct read_fault *fault) {
    struct telling answer = {.is_cut_off = reading->text.is_cut_off};
    const uint8_t *last = hanoi_puzzle_start(reading->setting.options.puzzle);
    const char *leap = NULL;
    size_t count = 0;
    for (struct finding found = findings_begin(&reading->findings);
         findings_next(&reading->findings, &found) && found.place < span_end(text);) {
        if (found.type != FOUND_POSITION)
            continue;
        int moved = find_moved_disk(reading, last, &found);
        if (count++ == 0)
            answer.first = found;
        answer.last = found;
        if (moved > 0) {
            answer.moves++;
            last = found.pegs;
        } else if (moved < 0 && !leap) {
            leap = found.place;
        }
    }
    if (count < 2)
        return true;
    reading->choice.answer = answer;
    reading->form = FORM_POSITIONS;
    return !leap || read_fail(fault, READ_BROKEN,
                              "line %zu, \"%s\", is not one move from the position before it",
                              reading_line(reading, leap), reading_quote(reading, leap).text);
}

void reading_rewind(struct reading *reading, struct read_position position,
                    struct read_numbering numbering) {
    reading->position = position;
    reading->numbering = numbering;
    reading->cursor = reading->choice.answer.first;
    reading->moves_given = 0;
    reading->has_begun = false;
}

/* Stacks may be written from the bottom or from the top, but all in the way of the first. */
static bool is_in_order(struct reading *reading, const struct finding *position) {
    int order = position->number & (POSITION_FALLS | POSITION_RISES);
    if (reading->stack_order == 0 && order != 0)
        reading->stack_order = order == POSITION_RISES ? POSITION_RISES : POSITION_FALLS;
    return (order & ~reading->stack_order) == 0;
}

bool play_is_at(struct reading *reading, const struct finding *position) {
    return is_in_order(reading, position) &&
           finding_is_position(&reading->setting, position, reading->position.pegs);
}

static int settle_peg(struct read_position position, int peg) {
    int disk = NO_PEG_FOUND - peg;
    return disk <= 0 ? peg : disk <= position.disks ? position.pegs[disk - 1] : NO_PEG_FOUND;
}

static void settle_pegs(struct read_position position, bool has_source, struct read_move *move) {
    move->from = settle_peg(position, has_source ? move->from : peg_of_disk(move->disk));
    move->to = settle_peg(position, move->to);
    /* A disk that the puzzle lacks is on no peg, and is the move's fault wherever it starts. */
    if (!has_source && move->from == NO_PEG_FOUND && position.disks > 0)
        move->from = position.pegs[position.pegs[0] == move->to ? position.disks - 1 : 0];
}

/* The reader cannot know which disk is "the red one", but it must be the same each time. */
static void check_nickname(struct reading *reading, const struct label *label, int disk) {
    for (int other = 1; other <= MOST_NICKNAMES; other++) {
        const struct label **known = &reading->nicknames[other - 1];
        if (!*known && other == disk)
            *known = label;
        if (*known && (other == disk) != ((*known)->value == label->value))
            doubts_add(reading, "unread_move", reading->cursor.place,
                       "the move calls disk %d \"%s\", but disk %d was \"%s\"", disk, label->text,
                       other, (*known)->text);
    }
}

/* Where a move does not say which disk it takes, its other labels must at least be consistent. */
static void check_labels(struct reading *reading, int from) {
    const struct finding *found = &reading->cursor;
    const struct wording *wording = &found->known->wording;
    int disk = top_disk(reading->position, from);
    if (wording->disk.family != FAMILY_NONE)
        check_nickname(reading, &wording->disk, disk);
    bool counts_on =
        found->step <= 1 || reading->last_step == 0 || found->step - 1 == reading->last_step;
    if (!counts_on && found->step != disk && !wording->has_number)
        doubts_add(reading, "unread_move", found->place,
                   "step %d follows step %d: a move is missing, or the numbers are disks",
                   found->step, reading->last_step);
}

static struct read_move take_move(struct reading *reading) {
    const struct finding *found = &reading->cursor;
    const struct wording *wording = &found->known->wording;
    struct read_move move = found->known->move;
    if (wording->has_number && reading->numbers_are_disks)
        move.disk = number_disk(&reading->setting, found->number);
    bool is_number = wording->has_number || wording->disk.family == FAMILY_NUMBER;
    if (is_number && move.disk >= 0 && move.disk <= HANOI_MAX_DISKS)
        move.disk = 1 + (move.disk - reading->numbering.first) * reading->numbering.step;
    if (move.from < 0 || move.to < 0)
        settle_pegs(reading->position, has_source(wording), &move);
    /* A disk's size and its number must both be right. */
    int sized = wording->size ? size_disk(&reading->setting, wording->size) : READ_ANY_DISK;
    if (sized != READ_ANY_DISK && move.disk == top_disk(reading->position, move.from))
        move.disk = sized;
    if (move.disk == READ_ANY_DISK)
        check_labels(reading, move.from);
    reading->last_step = found->step;
    return move;
}

/* Where positions are the answer, each but the start gives a move. Otherwise it is only checked. */
static bool take_position(struct reading *reading, struct read_move *move) {
    const struct finding *position = &reading->cursor;
    bool is_answer = reading->form == FORM_POSITIONS;
    int disk = is_answer ? find_moved_disk(reading, reading->position.pegs, position) : 0;
    bool is_right = is_answer
                        ? is_in_order(reading, position) && (disk > 0 || reading->moves_given == 0)
                        : play_is_at(reading, position);
    if (!is_right)
        doubts_add(reading, "wrong_position", position->place,
                   "this is not the position after move %zu", reading->moves_given + is_answer);
    if (disk > 0)
        *move =
            (struct read_move){disk, reading->position.pegs[disk - 1], position->pegs[disk - 1]};
    return disk > 0;
}

bool reading_next(struct reading *reading, struct read_move *move) {
    struct finding *cursor = &reading->cursor;
    while (reading->moves_given < reading->choice.answer.moves &&
           (!reading->has_begun || findings_next(&reading->findings, cursor))) {
        reading->has_begun = true;
        if (is_played(cursor))
            *move = take_move(reading);
        else if (cursor->type != FOUND_POSITION || !take_position(reading, move))
            continue;
        move->place = cursor->place;
        reading->moves_given++;
        return true;
    }
    reading->has_ended = true;
    return false;
}

struct read_labels reading_labels(const struct reading *reading) {
    struct finding next = reading->cursor;
    struct span text = span_between(next.place, span_end(reading->text.span));
    text =
        findings_next_move(&reading->findings, &next) ? span_between(text.data, next.place) : text;
    text.size = text_size_before(text, '\n', '\r', '\r');
    /* The last element of a list ends at its own bracket. */
    if (reading->form == FORM_LIST && text.size > 0 && is_one_of(text.data[0], "[({"))
        text = text_head(text, text_size_before(text, ']', ')', '}') + 1);
    const char *end = text_back_over(text.data, span_end(text), ",; \t");
    if (reading->cursor.type != FOUND_MOVE)
        return (struct read_labels){"", "", "", end};
    const struct wording *wording = &reading->cursor.known->wording;
    return (struct read_labels){wording->disk.text, wording->from.text, wording->to.text, end};
}
