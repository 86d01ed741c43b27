#include "api/moves/judge.h"

#include "api/moves/phrase.h"

#include <stdio.h>

static int find_peg(struct judge *judge, struct span label) {
    int peg = pegs_find(judge->names, label);
    if (peg == NO_PEG)
        peg = pegs_find(judge->names, phrase_undecorate(label));
    if (peg == NO_PEG && !judge->names->numeric && text_is_number(label))
        judge->has_unknown_number = true;
    return peg;
}

bool judge_move(struct judge *judge, struct written_move move) {
    struct attempt attempt = {move.disk, find_peg(judge, move.from), find_peg(judge, move.to)};
    judge->moves_read++;
    if (judge->replay.foul == FOUL_NONE && (attempt.from == NO_PEG || attempt.to == NO_PEG))
        judge->unknown_peg = excerpt_of(attempt.from == NO_PEG ? move.from : move.to);
    return replay_try(&judge->replay, attempt) || refuse_for_memory(judge->problem);
}

const char *judge_reason(const struct judge *judge) {
    static const char *const reasons[] = {
        [FOUL_UNKNOWN_PEG] = "unknown_peg", [FOUL_SAME_PEG] = "same_peg",
        [FOUL_NOT_ALLOWED] = "not_allowed", [FOUL_EMPTY_PEG] = "empty_peg",
        [FOUL_WRONG_DISK] = "wrong_disk",   [FOUL_LARGER_ON_SMALLER] = "larger_on_smaller",
    };
    return reasons[judge->replay.foul];
}

static void explain_foul(const struct judge *judge, char *detail, size_t size) {
    const struct replay *replay = &judge->replay;
    if (replay->foul == FOUL_UNKNOWN_PEG) {
        snprintf(detail, size, "there is no peg \"%s\"; a peg is %s", judge->unknown_peg.text,
                 pegs_describe(judge->names).text);
        return;
    }
    struct attempt attempt = replay->illegal;
    const char *from = judge->names->name[attempt.from];
    const char *to = judge->names->name[attempt.to];
    int top = replay->board.top[attempt.from];
    switch (replay->foul) {
    case FOUL_SAME_PEG:
        snprintf(detail, size, "a move needs two pegs, but this goes from %s to %s", from, to);
        break;
    case FOUL_NOT_ALLOWED:
        snprintf(detail, size, "the rules allow no move from %s to %s", from, to);
        break;
    case FOUL_EMPTY_PEG:
        snprintf(detail, size, "there is no disk on %s", from);
        break;
    case FOUL_WRONG_DISK:
        snprintf(detail, size, "the top disk on %s is %d, not %d", from, top, attempt.disk);
        break;
    default:
        snprintf(detail, size, "disk %d cannot go on the smaller disk %d on %s", top,
                 replay->board.top[attempt.to], to);
    }
}

void judge_explain(const struct judge *judge, char *detail, size_t size) {
    explain_foul(judge, detail, size);
    size_t used = strlen(detail);
    if (judge->has_unknown_number)
        snprintf(detail + used, size - used, ". To number the pegs from 1, add names=1,2,3%s",
                 judge->names->count > 3 ? ",…" : "");
}
