/*
 * Chooses one telling as the answer, and keeps those that speak against it. "Which list is the
 * answer" in docs/reading.md has the rules, in the same order.
 */
#include "base/least.h"
#include "read/reading.h"

struct choice choice_begin(const struct findings *findings, bool is_in_tags) {
    return (struct choice){findings, is_in_tags, .bytes_left = 16 * findings->log.size + 4096};
}

bool choice_advance(struct choice *choice, struct finding *move) {
    if (choice->bytes_left == 0)
        return false;
    const uint8_t *before = move->next;
    bool has_move = findings_next_played(choice->findings, move);
    choice->bytes_left -= least(choice->bytes_left, (size_t)(move->next - before) + 1);
    return has_move;
}

size_t choice_count_alike(struct choice *choice, struct finding a, struct finding b, size_t most) {
    size_t count = 0;
    while (findings_agree(choice->findings, &a, &b)) {
        if (++count == most || !choice_advance(choice, &a) || !choice_advance(choice, &b))
            break;
    }
    return count;
}

bool choice_has_piece(struct choice *choice, struct finding first, size_t moves) {
    struct finding start = choice->answer.first;
    for (size_t left = choice->answer.moves; left >= moves; left--) {
        if (choice_count_alike(choice, start, first, moves) == moves)
            return true;
        if (!choice_advance(choice, &start))
            break;
    }
    return false;
}

static bool is_over_half(const struct telling *telling, const struct telling *answer) {
    return 2 * telling->told > answer->moves;
}

static bool outranks(const struct telling *later, const struct telling *earlier) {
    return later->rank >= RANK_NAMED && later->rank > earlier->rank;
}

static bool replaces_answer(struct choice *choice, const struct telling *later) {
    const struct telling *answer = &choice->answer;
    if (later->is_after_tags)
        return false;
    if (answer->moves == 0 || later->gap.announces || outranks(later, answer))
        return true;
    if (later->gap.ends_with_dots)
        return false;
    if (later->told < answer->moves && choice_has_piece(choice, later->first, later->moves))
        return later->gap.retracts && is_over_half(later, answer);
    if (later->gap.retracts)
        return true;
    if (later->rank >= answer->rank)
        return later->rank >= RANK_NAMED || is_over_half(later, answer);
    if (later->rank == RANK_LOOSE)
        return later->told > 2 * answer->moves;
    return later->told >= answer->moves;
}

/* "To finish, move disk 1 from C to B", but not "Move n-1 disks to B. Move disk n from A to C." */
static bool is_further_move(const struct telling *telling) {
    bool is_command = wording_of(&telling->first)->is_command && !telling->follows_plan;
    bool is_single = telling->told == 1 && telling->first.step <= 1;
    return is_single && (is_command || !telling->gap.has_prose) && !telling->gap.has_example;
}

/* "The smallest disk goes round A → C, C → B, B → A": a few moves inside a sentence. */
static bool is_remark(const struct telling *telling, const struct telling *answer) {
    const struct wording *wording = wording_of(&telling->first);
    bool has_words_before = !telling->first.begins_line || wording->unknown_words > 0;
    bool stands_apart = telling->last.begins_line || !has_words_before;
    bool is_list = telling->rank != RANK_LOOSE || is_over_half(telling, answer) ||
                   (telling->told > 1 && stands_apart);
    bool is_in_prose = telling->gap.has_prose || telling->follows_plan;
    return !is_list && is_in_prose && !telling->gap.retracts && !telling->gap.announces;
}

/* All of the answer, or an excerpt. A whole list that lacks a few moves is neither. */
static bool is_repeat(struct choice *choice, const struct telling *telling) {
    const struct telling *answer = &choice->answer;
    if (!choice_has_piece(choice, telling->first, telling->moves))
        return false;
    if (telling->told >= answer->moves || telling->gap.has_example)
        return true;
    bool is_whole = telling->rank >= answer->rank && !telling->is_cut_off;
    bool is_meant_as_all = is_over_half(telling, answer) || outranks(telling, answer);
    return !telling->gap.announces && !(is_whole && is_meant_as_all);
}

static void keep_if_rival(struct choice *choice, const struct telling *telling) {
    bool is_harmless = !is_further_move(telling) &&
                       (is_remark(telling, &choice->answer) || is_repeat(choice, telling));
    if (!is_harmless && choice->rival_count < READ_MOST_LISTED)
        choice->rivals[choice->rival_count++] = telling->first.place;
}

/*
 * Any words between the two, or a name or a box for the later one, show which is meant. But a check
 * takes nothing back, and "Redo step 3:" counts on the steps before it.
 */
static bool is_draft(const struct telling *earlier, const struct telling *later) {
    struct gap gap = later->gap;
    if (gap.announces || outranks(later, earlier) || earlier->gap.has_example)
        return true;
    if (later->first.step > 1)
        return false;
    return gap.retracts || ((gap.has_prose || gap.has_example) && !gap.has_check);
}

void choice_add(struct choice *choice, const struct telling *telling) {
    if (telling->told == 0)
        return;
    if (!replaces_answer(choice, telling)) {
        keep_if_rival(choice, telling);
        return;
    }
    struct telling earlier = choice->answer;
    choice->answer = *telling;
    if (!choice->is_in_tags)
        choice->rival_count = 0;
    if (earlier.moves > 0 && (choice->is_in_tags || !is_draft(&earlier, telling)))
        keep_if_rival(choice, &earlier);
}
