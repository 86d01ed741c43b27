#include "api/verify/attempt.h"

#include "api/json/params.h"
#include "api/verify/body_params.h"

static struct read_options options_of(const struct params *params, struct budget_share *share) {
    bool has_names = (params->given & PARAM_BIT(PARAM_NAMES)) != 0;
    return (struct read_options){params->puzzle,     &params->names,     has_names, params->pattern,
                                 params->disk_names, params->answer_tag, share};
}

/* Each refusal names the parameter that would help. */
static bool refuse_fault(const struct read_fault *fault, const struct params *params,
                         struct problem *problem) {
    const char *detail = fault->detail;
    switch (fault->kind) {
    case READ_NO_MEMORY:
        return refuse_for_memory(problem);
    case READ_STOPPED:
        return refuse_for_stop(problem);
    case READ_BAD_PATTERN:
        return refuse(problem, PROBLEM_INVALID_PARAMETER, "pattern", "`pattern` %s", detail);
    case READ_BAD_DISK_NAMES:
        return refuse(problem, PROBLEM_INVALID_PARAMETER, "disk_names", "`disk_names` %s", detail);
    case READ_BAD_ANSWER_TAG:
        return refuse(problem, PROBLEM_INVALID_PARAMETER, "answer_tag", "`answer_tag` %s", detail);
    case READ_UNKNOWN_DISKS:
        return refuse(problem, PROBLEM_INVALID_BODY, NULL,
                      "%s. List the disks' labels in `disk_names`, the smallest first", detail);
    case READ_UNKNOWN_PEGS:
        refuse(problem, PROBLEM_INVALID_BODY, NULL, "%s", detail);
        return fault->names[0] ? problem_add(problem, ". Add `names=%s`, in the order of the pegs",
                                             fault->names)
                               : problem_add(problem, ". Check `pegs`, or list them in `names`");
    case READ_NO_MOVES:
        refuse(problem, PROBLEM_NO_MOVES, NULL, "%s. ", detail);
        return params->pattern ? problem_add(problem, "Nothing there matches `pattern`")
                               : problem_add(problem,
                                             "Write moves as \"%s -> %s\", one a line, or as CSV "
                                             "or JSON; or say how a move is written with "
                                             "`pattern`, as in \"move {disk} from {from} to {to}\"",
                                             params->names.name[0], params->names.name[1]);
    default:
        return refuse(problem, PROBLEM_INVALID_BODY, NULL, "%s", detail);
    }
}

bool attempt_check_params(const struct params *params, struct problem *problem) {
    struct read_options options = options_of(params, NULL);
    struct read_fault fault;
    return read_options_check(&options, &fault) || refuse_fault(&fault, params, problem);
}

/* To the library disk 0 is the top one, but a disk written as 0 is none. */
static hanoi_move library_move(struct read_move move) {
    bool is_disk = move.disk >= 1 && move.disk <= HANOI_MAX_DISKS;
    uint16_t disk = move.disk == READ_ANY_DISK ? 0 : is_disk ? (uint16_t)move.disk : UINT16_MAX;
    return (hanoi_move){disk, (uint8_t)move.from, (uint8_t)move.to};
}

/* Counts on from the last move that was located, so that a whole trace takes linear time. */
static void locate_move(struct attempt *attempt, struct read_move move) {
    struct line_counter last = attempt->lines;
    size_t column = text_column(last.place, move.place);
    bool is_on_same_line = line_counter_at(&attempt->lines, move.place) == last.line;
    attempt->column = is_on_same_line ? attempt->column + column - 1 : column;
    const char *end = reading_labels(attempt->reading).end;
    attempt->end_column = attempt->column + text_count_characters(span_between(move.place, end));
}

static void trace_move(struct attempt *attempt, struct read_move move, int disk) {
    const char *comma = attempt->trace.size > 1 ? "," : "";
    locate_move(attempt, move);
    buffer_printf(&attempt->trace, "%s[%d,%d,%d,%zu]", comma, disk, move.from, move.to,
                  attempt->lines.line);
    buffer_printf(&attempt->trace_columns, "%s[%zu,%zu]", comma, attempt->column,
                  attempt->end_column);
}

static void play(struct attempt *attempt, struct read_text text) {
    struct reading *reading = attempt->reading;
    struct read_position position = {hanoi_replay_position(attempt->replay),
                                     hanoi_puzzle_disks(attempt->params->puzzle)};
    const uint8_t *goal = hanoi_puzzle_goal(attempt->params->puzzle);
    size_t disks = (size_t)position.disks;
    struct read_move move;
    reading_rewind(reading, position, (struct read_numbering){reading_disks(reading).first, 1});
    for (size_t played = 0; reading_next(reading, &move); played++) {
        /* A model that was stopped may have written half of a peg's name. */
        if (text.is_cut_off && move.to < 0 && reading_labels(reading).end == span_end(text.span))
            break;
        hanoi_legality legality = hanoi_replay_play(attempt->replay, library_move(move));
        if (legality != HANOI_LEGAL) {
            attempt->illegal = (struct illegal){legality, played == 0, move, position};
            illegal_describe(&attempt->illegal, reading, attempt->params);
            locate_move(attempt, move);
            break;
        }
        bool may_be_goal = attempt->goal_reached == 0 && position.pegs[0] == goal[0] &&
                           position.pegs[disks - 1] == goal[disks - 1];
        if (may_be_goal && memcmp(position.pegs, goal, disks) == 0)
            attempt->goal_reached = played + 1;
        if (played < (size_t)attempt->params->trace)
            trace_move(attempt, move, top_disk(position, move.to));
    }
    attempt->ends_at_goal = memcmp(position.pegs, goal, disks) == 0;
}

/*
 * Any doubt could change the outcome, unless play has stopped ahead of it: at an illegal move, or
 * where the text breaks off.
 */
static bool is_doubtful(const struct attempt *attempt) {
    const struct read_account *account = attempt->account;
    if (!attempt->params->is_strict || account->doubt_count == 0)
        return false;
    bool has_stopped =
        attempt->illegal.legality != HANOI_LEGAL || (account->is_cut_off && !attempt->ends_at_goal);
    return !has_stopped || account->doubts[0].place < reading_labels(attempt->reading).end;
}

static bool is_solved(const struct attempt *attempt) {
    return attempt->ends_at_goal && attempt->illegal.legality == HANOI_LEGAL &&
           !attempt->is_doubtful;
}

static bool read_and_play(struct attempt *attempt, const struct submission *submission,
                          const struct params *params, hanoi_solver *solver,
                          struct problem *problem) {
    struct read_options options = options_of(params, submission->share);
    struct read_fault fault;
    *attempt = (struct attempt){params,
                                reading_new(&options, submission->text, &fault),
                                .lines = {submission->text.origin, 1},
                                .column = 1,
                                .trace.share = submission->share,
                                .trace_columns.share = submission->share};
    if (!attempt->reading)
        return refuse_fault(&fault, params, problem);
    attempt->replay = hanoi_replay_new(solver, params->puzzle, NULL);
    if (!attempt->replay)
        return refuse_for_memory(problem);
    buffer_add_text(&attempt->trace, "[");
    buffer_add_text(&attempt->trace_columns, "[");
    play(attempt, submission->text);
    buffer_add_text(&attempt->trace, "]");
    buffer_add_text(&attempt->trace_columns, "]");
    attempt->account = reading_conclude(attempt->reading, &fault);
    if (!attempt->account)
        return refuse_fault(&fault, params, problem);
    attempt->is_doubtful = is_doubtful(attempt);
    return true;
}

/*
 * Other parameters may change how the text is read: "target" is the goal's peg, whichever that is.
 * So they are offered only once they have been tried.
 */
static bool offer_neighbour(struct attempt *attempt, const struct submission *submission,
                            hanoi_solver *solver, struct problem *problem) {
    const struct params *params = attempt->params;
    cJSON *changes = neighbour_to_json(&attempt->neighbour, params);
    if (!changes)
        return refuse_for_memory(problem);
    struct params variant = {params->route, params->taken};
    struct attempt trial = {0};
    bool ok = true;
    for (const cJSON *item = changes->child; ok && item; item = item->next)
        ok = json_params_add(&variant, span_of(item->string), item, problem);
    ok = ok && params_validate_variant(&variant, params, problem) &&
         read_and_play(&trial, submission, &variant, solver, problem);
    if (ok && is_solved(&trial))
        attempt->would_solve = changes;
    else
        cJSON_Delete(changes);
    attempt_release(&trial);
    params_release(&variant);
    return ok || problem_status(problem) == 400;
}

bool attempt_play(struct attempt *attempt, const struct submission *submission,
                  const struct params *params, hanoi_solver *solver, struct problem *problem) {
    if (!read_and_play(attempt, submission, params, solver, problem))
        return false;
    if (!is_solved(attempt) && !attempt->is_doubtful)
        attempt->neighbour = neighbour_find(params, attempt->reading);
    if (attempt->illegal.legality == HANOI_WRONG_DISK &&
        attempt->neighbour.smallest_disk_number > 0)
        buffer_add_text(&attempt->illegal.detail,
                        "; the disks seem to be numbered from the largest");
    if (attempt->trace.failed || attempt->trace_columns.failed || attempt->illegal.detail.failed)
        return refuse_for_memory(problem);
    return !attempt->neighbour.is_found || offer_neighbour(attempt, submission, solver, problem);
}

void attempt_release(struct attempt *attempt) {
    hanoi_replay_free(attempt->replay);
    reading_free(attempt->reading);
    buffer_release(&attempt->trace);
    buffer_release(&attempt->trace_columns);
    buffer_release(&attempt->illegal.detail);
    buffer_release(&attempt->message);
    cJSON_Delete(attempt->would_solve);
}
