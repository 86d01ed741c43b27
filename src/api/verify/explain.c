#include "api/verify/explain.h"

#include "base/count.h"

static void explain_neighbour(const struct attempt *attempt, struct buffer *out) {
    const struct neighbour *neighbour = &attempt->neighbour;
    const hanoi_puzzle *puzzle = attempt->params->puzzle;
    int disks = neighbour->disks;
    bool is_resized = disks != hanoi_puzzle_disks(puzzle);
    if (is_resized || neighbour->has_other_goal)
        buffer_printf(out, "These moves take %d disk%s to %s", disks, disks == 1 ? "" : "s",
                      peg_in_words(attempt->reading, neighbour->to).text);
    else
        buffer_add_text(out, "These moves reach the goal");
    buffer_add_text(out, neighbour->is_classic ? " under classic rules" : "");
    if (neighbour->smallest_disk_number > 0)
        buffer_printf(out, " if the smallest disk is called %d", neighbour->smallest_disk_number);
    if (is_resized)
        buffer_printf(out, ", but the puzzle has %d", hanoi_puzzle_disks(puzzle));
    if (neighbour->has_other_goal)
        buffer_printf(out, "%s the goal is %s", is_resized ? " and" : ", but",
                      peg_in_words(attempt->reading, hanoi_puzzle_goal(puzzle)[0]).text);
    buffer_add_text(out, ".");
}

static void explain_solved(const hanoi_verdict *graded, struct buffer *out) {
    buffer_printf(out, "Solved in %zu move%s", graded->count, graded->count == 1 ? "" : "s");
    if (graded->is_optimal) {
        buffer_add_text(out, graded->optimality == HANOI_PROVEN ? ", the fewest possible"
                                                                : ", the fewest known");
    } else if (graded->minimum && mpz_cmp_ui(graded->minimum, graded->count) < 0) {
        buffer_add_text(out, ", but it can be done in ");
        count_write(out, graded->minimum);
    }
    if (graded->knows_first_detour && graded->first_detour > 0)
        buffer_printf(out, ". Move %zu is the first detour", graded->first_detour);
    buffer_add_text(out, ".");
}

static void explain_unfinished(const struct attempt *attempt, const hanoi_verdict *graded,
                               struct buffer *out) {
    if (graded->count == 0)
        buffer_add_text(out, "The answer has no moves, and stays ");
    else
        buffer_printf(out, "The moves are legal, but %s after move %zu, ",
                      attempt->account->is_cut_off ? "break off" : "end", graded->count);
    if (graded->remaining) {
        count_write(out, graded->remaining);
        buffer_printf(out, " move%s from the goal.",
                      mpz_cmp_ui(graded->remaining, 1) == 0 ? "" : "s");
    } else {
        buffer_add_text(out, "short of the goal.");
    }
    if (graded->knows_first_detour && graded->first_detour > 0)
        buffer_printf(out, " Move %zu is the first detour.", graded->first_detour);
}

static void explain_doubt(const struct attempt *attempt, const hanoi_verdict *graded,
                          struct buffer *out) {
    const struct read_doubt *doubt = &attempt->account->doubts[0];
    buffer_printf(out, "%s line %zu leaves a doubt: %s.",
                  graded->is_solved ? "The moves that were read reach the goal, but"
                                    : "The moves cannot be judged, since",
                  doubt->line, doubt->detail);
}

/* What may lie behind a failure, even where the moves have other faults too. */
static void explain_cause(const struct attempt *attempt, struct buffer *out) {
    int disks = hanoi_puzzle_disks(attempt->params->puzzle);
    struct read_disks named = reading_disks(attempt->reading);
    if (named.largest + named.has_zero > disks)
        buffer_printf(out, " The text names %s %d, but the puzzle has %d.",
                      named.has_zero ? "disks 0 to" : "disk", named.largest, disks);
    else if (attempt->goal_reached > 0 && !attempt->is_doubtful)
        buffer_printf(out, " The puzzle was already solved after move %zu.", attempt->goal_reached);
}

void explain_attempt(const struct attempt *attempt, const hanoi_verdict *graded,
                     struct buffer *out) {
    bool tells_neighbour = attempt->neighbour.is_found;
    bool is_one_disk_of_many =
        attempt->neighbour.disks == 1 && hanoi_puzzle_disks(attempt->params->puzzle) > 1;
    if (attempt->is_doubtful) {
        explain_doubt(attempt, graded, out);
    } else if (graded->is_solved) {
        explain_solved(graded, out);
        return;
    } else if (graded->legality != HANOI_LEGAL) {
        buffer_printf(out, "Move %zu, on line %zu, is illegal: %s.%s", graded->count + 1,
                      attempt->lines.line, attempt->illegal.detail.data,
                      tells_neighbour ? " " : "");
    } else if (!tells_neighbour || attempt->account->is_cut_off || is_one_disk_of_many) {
        explain_unfinished(attempt, graded, out);
        tells_neighbour = false;
    }
    if (tells_neighbour)
        explain_neighbour(attempt, out);
    else
        explain_cause(attempt, out);
}
