#include "api/verify/verdict.h"

#include "api/verify/explain.h"

#include <math.h>

const char *outcome_name(enum outcome outcome) {
    static const char *const names[] = {
        [OUTCOME_OPTIMAL] = "optimal",     [OUTCOME_SOLVED] = "solved",
        [OUTCOME_ILLEGAL] = "illegal",     [OUTCOME_UNFINISHED] = "unfinished",
        [OUTCOME_CUT_OFF] = "cut_off",     [OUTCOME_DOUBTFUL] = "doubtful",
        [OUTCOME_NO_ANSWER] = "no_answer", [OUTCOME_BAD_RECORD] = "bad_record",
    };
    return names[outcome];
}

static enum outcome outcome_of(const struct attempt *attempt, const hanoi_verdict *graded) {
    if (attempt->is_doubtful)
        return OUTCOME_DOUBTFUL;
    if (graded->is_solved)
        return graded->is_optimal ? OUTCOME_OPTIMAL : OUTCOME_SOLVED;
    if (graded->legality != HANOI_LEGAL)
        return OUTCOME_ILLEGAL;
    return attempt->account->is_cut_off ? OUTCOME_CUT_OFF : OUTCOME_UNFINISHED;
}

static double score_of(const hanoi_verdict *graded) {
    if (!graded->minimum)
        return NAN;
    return graded->count == 0 ? 1 : mpz_get_d(graded->minimum) / (double)graded->count;
}

static double progress_of(const hanoi_verdict *graded) {
    if (!graded->minimum || !graded->remaining)
        return NAN;
    if (mpz_cmp(graded->remaining, graded->minimum) >= 0)
        return 0;
    mpz_t gain;
    mpz_init(gain);
    mpz_sub(gain, graded->minimum, graded->remaining);
    /* Either may be too large for a double. */
    long gain_exponent;
    long minimum_exponent;
    double ratio =
        mpz_get_d_2exp(&gain_exponent, gain) / mpz_get_d_2exp(&minimum_exponent, graded->minimum);
    mpz_clear(gain);
    return ldexp(ratio, (int)(gain_exponent - minimum_exponent));
}

bool verdict_make(struct verdict *verdict, struct attempt *attempt, struct problem *problem) {
    hanoi_error error;
    const hanoi_verdict *graded = hanoi_replay_grade(attempt->replay, &error);
    *verdict = (struct verdict){.attempt = attempt, .graded = graded};
    if (!graded)
        return refuse_for_error(problem, &error);
    verdict->outcome = outcome_of(attempt, graded);
    verdict->is_solved = verdict->outcome <= OUTCOME_SOLVED;
    verdict->is_optimal = verdict->outcome == OUTCOME_OPTIMAL;
    verdict->score = verdict->is_solved ? score_of(graded) : 0;
    verdict->progress = attempt->ends_at_goal ? 1 : progress_of(graded);
    verdict->count = graded->count;
    verdict->minimum = graded->minimum;
    verdict->first_illegal = verdict->outcome == OUTCOME_ILLEGAL ? graded->count + 1 : 0;
    verdict->doubt_count = attempt->account->doubt_count;
    explain_attempt(attempt, graded, &attempt->message);
    verdict->message = attempt->message.data;
    return !attempt->message.failed || refuse_for_memory(problem);
}

/* Null for 0. */
static cJSON *ordinal_to_json(size_t number) {
    return number > 0 ? json_size(number) : cJSON_CreateNull();
}

static cJSON *illegal_to_json(struct json_writer *writer, const struct verdict *verdict) {
    static const char *const reasons[] = {
        [HANOI_UNKNOWN_PEG] = "unknown_peg", [HANOI_SAME_PEG] = "same_peg",
        [HANOI_NOT_ALLOWED] = "not_allowed", [HANOI_EMPTY_PEG] = "empty_peg",
        [HANOI_WRONG_DISK] = "wrong_disk",   [HANOI_LARGER_ON_SMALLER] = "larger_on_smaller",
    };
    const struct attempt *attempt = verdict->attempt;
    if (verdict->first_illegal == 0)
        return cJSON_CreateNull();
    cJSON *illegal = cJSON_CreateObject();
    json_add(writer, illegal, "move", json_size(verdict->first_illegal));
    json_add(writer, illegal, "reason",
             cJSON_CreateStringReference(reasons[attempt->illegal.legality]));
    json_add(writer, illegal, "detail", cJSON_CreateStringReference(attempt->illegal.detail.data));
    json_add(writer, illegal, "line", json_size(attempt->lines.line));
    json_add(writer, illegal, "column", json_size(attempt->column));
    json_add(writer, illegal, "end_column", json_size(attempt->end_column));
    return illegal;
}

static void put_legality(struct json_writer *writer, const struct verdict *verdict) {
    int disks = hanoi_puzzle_disks(verdict->attempt->params->puzzle);
    mpz_t count;
    mpz_init_set_ui(count, verdict->count);
    json_put(writer, "valid", cJSON_CreateBool(verdict->graded->legality == HANOI_LEGAL));
    json_put(writer, "solved", cJSON_CreateBool(verdict->is_solved));
    json_put(writer, "count", json_count(writer, count));
    json_put(writer, "skipped", json_size(verdict->attempt->account->skipped));
    json_put(writer, "position", json_position(writer, verdict->graded->position, disks));
    json_put(writer, "names", json_names(writer));
    json_put(writer, "illegal", illegal_to_json(writer, verdict));
    mpz_clear(count);
}

static void put_grade(struct json_writer *writer, const struct verdict *verdict) {
    const hanoi_verdict *graded = verdict->graded;
    if (graded->minimum) {
        json_put(writer, "minimum", json_count(writer, graded->minimum));
        json_put(writer, "optimality", cJSON_CreateString(optimality_name(graded->optimality)));
        json_put(writer, "optimal", cJSON_CreateBool(verdict->is_optimal));
    }
    if (graded->remaining)
        json_put(writer, "remaining", json_count(writer, graded->remaining));
    if (graded->knows_first_detour)
        json_put(writer, "first_detour", ordinal_to_json(graded->first_detour));
}

static void put_outcome(struct json_writer *writer, const struct verdict *verdict) {
    if (!isnan(verdict->score))
        json_put(writer, "score", cJSON_CreateNumber(verdict->score));
    if (!isnan(verdict->progress))
        json_put(writer, "progress", cJSON_CreateNumber(verdict->progress));
    json_put(writer, "outcome", cJSON_CreateStringReference(outcome_name(verdict->outcome)));
    json_put(writer, "message", cJSON_CreateStringReference(verdict->message));
    const cJSON *changes = verdict->attempt->would_solve;
    json_put(writer, "would_solve", changes ? cJSON_Duplicate(changes, true) : cJSON_CreateNull());
}

static void put_reading(struct json_writer *writer, const struct verdict *verdict) {
    const struct read_account *account = verdict->attempt->account;
    cJSON *read = json_put(writer, "read", cJSON_CreateObject());
    json_add(writer, read, "form", cJSON_CreateStringReference(account->form));
    json_add(writer, read, "first_line", ordinal_to_json(account->first_line));
    json_add(writer, read, "last_line", ordinal_to_json(account->last_line));
    json_add(writer, read, "moves", json_size(account->moves));
    cJSON *pegs = json_add(writer, read, "pegs", cJSON_CreateArray());
    for (int peg = 0; peg < writer->names->count; peg++)
        json_add(writer, pegs, NULL,
                 cJSON_CreateStringReference(reading_peg_label(verdict->attempt->reading, peg)));
    int largest = reading_disks(verdict->attempt->reading).largest;
    json_add(writer, read, "largest_disk",
             largest < 0 ? cJSON_CreateNull() : json_size((size_t)largest));
    json_add(writer, read, "cut_off", cJSON_CreateBool(account->is_cut_off));
    cJSON *lines = json_add(writer, read, "skipped_lines", cJSON_CreateArray());
    for (const size_t *line = account->skipped_lines; *line > 0; line++)
        json_add(writer, lines, NULL, json_size(*line));
    cJSON *doubts = json_add(writer, read, "doubts", cJSON_CreateArray());
    for (size_t i = 0; i < account->doubt_count; i++) {
        cJSON *doubt = json_add(writer, doubts, NULL, cJSON_CreateObject());
        json_add(writer, doubt, "line", json_size(account->doubts[i].line));
        json_add(writer, doubt, "reason", cJSON_CreateStringReference(account->doubts[i].reason));
        json_add(writer, doubt, "detail", cJSON_CreateStringReference(account->doubts[i].detail));
    }
}

void verdict_put(struct json_writer *writer, const struct verdict *verdict) {
    const struct attempt *attempt = verdict->attempt;
    writer->names = &attempt->params->names;
    json_expect_count(writer, verdict->minimum);
    json_expect_count(writer, verdict->graded->remaining);
    put_legality(writer, verdict);
    put_grade(writer, verdict);
    put_outcome(writer, verdict);
    put_reading(writer, verdict);
    if (attempt->params->trace == 0)
        return;
    json_put(writer, "trace", cJSON_CreateRaw(attempt->trace.data));
    json_put(writer, "trace_columns", cJSON_CreateRaw(attempt->trace_columns.data));
}
