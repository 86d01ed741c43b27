#include "api/grade/record.h"

#include "api/grade/chat.h"
#include "api/grade/reply.h"
#include "api/json/echo.h"
#include "api/json/params.h"
#include "api/verify/body_params.h"

#include <math.h>

void record_begin(struct record *record, const struct request *request, size_t line) {
    memset(record, 0, offsetof(struct record, problem));
    record->request = request;
    record->line = line;
    record->id.share = request->share;
    record->params = &request->params;
    record->own_params.route = request->route;
}

void record_release(struct record *record) {
    buffer_release(&record->id);
    attempt_release(&record->attempt);
    hanoi_replay_free(record->no_moves);
    params_release(&record->own_params);
}

/* The places that are looked for in a record. Those that `by` names come last. */
enum { REPLY, MOVES, PUZZLE, OWN_N, OWN_PEGS, OWN_RULES, FIRST_BY };

/* With no data where the path has not arrived, or has arrived at null. */
static struct span value_at(struct place place) {
    return place.path.size == 0 && !text_is(place.value, "null") ? place.value : (struct span){0};
}

/* Gives the record the query's value for each of `params` that it has none for. */
static bool inherit(struct record *record, unsigned params) {
    return param_texts_inherit(&record->own_params, &record->request->params, params,
                               &record->problem);
}

static bool add_own_value(struct record *record, const struct json *json, const char *name,
                          struct span value) {
    struct params *params = &record->own_params;
    struct members member = {json, .key = span_of(name), .value = value};
    bool ok = !value.data || params_add_member(params, &member);
    if (!ok && json->problem->code == PROBLEM_CONFLICTING_PARAMETERS)
        refuse(json->problem, PROBLEM_CONFLICTING_PARAMETERS, name,
               "it has %s for %s, but the puzzle that is given has %s", excerpt_of(value).text,
               name, excerpt_of(param_texts_get(params, param_named(member.key))).text);
    return ok;
}

/*
 * An object replaces a whole puzzle in the query, but not how to read the reply. A number of disks,
 * and the record's own `n`, `pegs` and `rules`, add to whichever there is, and must agree with it.
 */
static bool gather_puzzle(struct record *record, const struct json *json,
                          const struct place *places) {
    struct span puzzle = value_at(places[PUZZLE]);
    record->params = &record->own_params;
    record->own_params.taken = PUZZLE_PARAMS | READING_PARAMS;
    bool is_object = puzzle.data && puzzle.data[0] == '{';
    record->replaces_puzzle = is_object && record->request->params.puzzle;
    return (record->replaces_puzzle || inherit(record, PUZZLE_PARAMS)) &&
           (is_object ? json_params_read(&record->own_params, json, puzzle)
                      : add_own_value(record, json, "n", puzzle)) &&
           inherit(record, READING_PARAMS) &&
           add_own_value(record, json, "n", value_at(places[OWN_N])) &&
           add_own_value(record, json, "pegs", value_at(places[OWN_PEGS])) &&
           add_own_value(record, json, "rules", value_at(places[OWN_RULES])) &&
           params_validate(&record->own_params, json->problem);
}

static bool read_puzzle(struct record *record, const struct json *json,
                        const struct place *places) {
    const struct params *query = &record->request->params;
    struct span puzzle = value_at(places[PUZZLE]);
    if (query->puzzle_key && !puzzle.data)
        return refuse_path(json, "puzzle", span_of(query->puzzle_key), places[PUZZLE]);
    bool is_object = puzzle.data && puzzle.data[0] == '{' && puzzle.size <= PARAMS_MOST_BYTES;
    if (puzzle.data && !is_object && (!query->puzzle_key || puzzle.data[0] == '{'))
        return json_refuse(
            json, puzzle.data,
            "\"puzzle\" must be an object of parameters, such as {\"n\":3}, of at most 64 KiB");
    bool has_own = false;
    for (int i = PUZZLE; i < FIRST_BY; i++)
        has_own |= value_at(places[i]).data != NULL;
    if ((!has_own && query->puzzle) || gather_puzzle(record, json, places))
        return true;
    struct problem fault = record->problem;
    if (fault.code == PROBLEM_MISSING_PARAMETER && !is_object)
        return refuse(json->problem, fault.code, "n",
                      "the puzzle is needed: give the record an \"n\", or a \"puzzle\" such as "
                      "{\"n\":3}, or give one for all, as in `/grade?n=3`");
    /* These are members, so a command must not spell them as its flags. */
    return refuse(json->problem, fault.code, fault.parameter.text, "%s: %s",
                  is_object ? "in the record's \"puzzle\"" : "the record's own puzzle does not fit",
                  fault.code == PROBLEM_MISSING_PARAMETER
                      ? "\"n\" is needed, since nothing is taken from the puzzle given for all"
                      : fault.detail);
}

/* What cannot be read as moves is the fault of whoever replied. */
static void play(struct record *record, const struct submission *submission) {
    attempt_release(&record->attempt);
    record->is_played = attempt_play(&record->attempt, submission, record->params,
                                     record->request->solver, &record->problem);
    record->has_no_answer = !record->is_played && record->problem.code != PROBLEM_INVALID_PARAMETER;
}

/* Tool calls are the answer if they hold moves. They hold no tags. */
static void play_chat(struct record *record, const struct json *json, const struct chat *chat,
                      bool was_stopped) {
    struct span calls = buffer_span(&chat->calls);
    if (calls.size > 0 && !record->params->answer_tag) {
        play(record,
             &(struct submission){json->share, {calls, calls.data, .is_cut_off = was_stopped}});
        if (record->is_played ? record->attempt.account->moves > 0
                              : record->problem.code != PROBLEM_NO_MOVES)
            return;
    }
    struct span text = buffer_span(&chat->text);
    struct submission submission = {json->share, {text, text.data}};
    if (chat->other.data && !submission_open_value(&submission, json, chat->other))
        return;
    submission.text.is_cut_off = was_stopped;
    play(record, &submission);
}

static bool refuse_for_provider(struct record *record, struct span error) {
    record->has_no_answer = false;
    return refuse(&record->problem, PROBLEM_INVALID_BODY, NULL, "the provider failed: %s",
                  excerpt_of(error).text);
}

static void play_reply(struct record *record, const struct json *json, struct span reply,
                       const struct reply_ending *ending) {
    struct chat chat = {.text.share = json->share, .calls.share = json->share};
    if (!reply.data || chat_read(&chat, json, reply))
        play_chat(record, json, &chat, ending->was_stopped);
    bool is_empty =
        chat.other.data ? chat.other.size <= strlen("[]") : chat.text.size + chat.calls.size == 0;
    /* Objects that are neither messages nor moves are a transcript of some other shape. */
    bool is_unknown_list = chat.other.data == reply.data && begins_list_of_objects(reply);
    buffer_release(&chat.text);
    buffer_release(&chat.calls);
    if (record->is_played && record->attempt.account->moves == 0 && !record->attempt.ends_at_goal) {
        record->is_played =
            refuse(json->problem, PROBLEM_INVALID_BODY, NULL, "the reply has no moves%s",
                   ending->was_stopped ? ", since the model was stopped" : "");
        record->has_no_answer = !is_unknown_list || refuse_chat(json, reply);
    }
    if (record->has_no_answer && is_empty && ending->note_of_failure.data)
        refuse_for_provider(record, ending->note_of_failure);
}

/* Whose fault a missing reply is follows from what the record says on the way to it. */
static void read_reply(struct record *record, const struct json *json, struct span text,
                       const struct place *places) {
    const char *key = record->request->params.reply_key;
    bool is_in_moves = !value_at(places[REPLY]).data && places[MOVES].path.size == 0;
    struct place place = places[is_in_moves ? MOVES : REPLY];
    struct reply_ending ending = reply_ending_at(json, text, place);
    bool has_arrived = place.path.size == 0 && !ending.is_reasoning;
    bool is_missing_for_stop =
        ending.was_stopped && (!ending.has_other_reply || ending.is_reasoning);
    bool has_puzzle = read_puzzle(record, json, places);
    if (ending.error.data || (!has_arrived && ending.note_of_failure.data))
        refuse_for_provider(record, ending.error.data ? ending.error : ending.note_of_failure);
    else if (!has_arrived && !is_missing_for_stop && place.path.size > 0)
        refuse_path(json, "reply", span_of(key ? key : "reply"), place);
    else if (!has_arrived && !is_missing_for_stop)
        refuse(json->problem, PROBLEM_INVALID_BODY, NULL, "`reply_key` leads into the reasoning");
    else if (has_puzzle)
        play_reply(record, json, has_arrived ? value_at(place) : (struct span){0}, &ending);
}

/* Copies the id, and follows each place's path as far as it leads, in one walk. */
static bool find_members(struct record *record, const struct json *json, struct span text,
                         struct place *places, int count) {
    if (text.data[0] != '{')
        return refuse(
            json->problem, PROBLEM_INVALID_BODY, NULL,
            "a record is a JSON object, such as {\"id\":1,\"reply\":\"A to C\"}, not \"%s\"",
            excerpt_of(text).text);
    struct span paths[FIRST_BY + MOST_BY];
    for (int i = 0; i < count; i++)
        paths[i] = places[i].path;
    struct members members = {json, text};
    while (members_next(&members)) {
        if (text_is(members.key, "id")) {
            record->id.size = 0;
            if (!echo_member(&record->id, &members))
                return false;
        }
        for (int i = 0; i < count; i++) {
            struct place place = {paths[i]};
            if (!place_enter(&place, &members))
                continue;
            if (!value_at(places[i]).data)
                places[i] = place;
            else if (i < FIRST_BY && value_at(place).data)
                return json_refuse(json, members.value.data, "this member is there twice");
        }
    }
    return !members.is_broken && json_expect_end(json, members.rest);
}

void record_read(struct record *record, struct span text) {
    const struct params *query = &record->request->params;
    struct json json = {text.data, &record->problem, record->request->share, record->line - 1};
    struct place places[FIRST_BY + MOST_BY] = {
        [REPLY] = {span_of(query->reply_key ? query->reply_key : "reply"), text},
        [MOVES] = {span_of(query->reply_key ? query->reply_key : "moves")},
        [PUZZLE] = {span_of(query->puzzle_key ? query->puzzle_key : "puzzle"), text},
        [OWN_N] = {span_of("n")},
        [OWN_PEGS] = {span_of("pegs")},
        [OWN_RULES] = {span_of("rules")}};
    for (int i = 0; i < query->by_count; i++)
        places[FIRST_BY + i].path = query->by_names[i];
    if (!find_members(record, &json, text, places, FIRST_BY + query->by_count))
        return;
    read_reply(record, &json, text, places);
    bool wants_minimum = false;
    for (int i = 0; i < query->by_count; i++) {
        record->by[i] = value_at(places[FIRST_BY + i]);
        wants_minimum |= !record->by[i].data && text_is(query->by_names[i], "minimum");
    }
    if (!wants_minimum || !record->params->puzzle)
        return;
    record->no_moves = hanoi_replay_new(record->request->solver, record->params->puzzle, NULL);
    if (!record->no_moves)
        record->is_played = refuse_for_memory(&record->problem);
}

void record_read_body(struct record *record, struct span body) {
    struct params *params = &record->own_params;
    struct submission submission = {record->request->share};
    record->params = params;
    params->taken = record->request->route->params;
    if (inherit(record, params->taken) &&
        submission_open_body(&submission, body, params, &record->problem))
        play(record, &submission);
}

hanoi_cost record_cost(const struct record *record) {
    hanoi_cost played =
        record->is_played ? hanoi_replay_grade_cost(record->attempt.replay) : HANOI_QUICK;
    hanoi_cost unmoved = record->no_moves ? hanoi_replay_grade_cost(record->no_moves) : HANOI_QUICK;
    return played > unmoved ? played : unmoved;
}

bool record_judge(struct record *record, struct verdict *verdict, struct problem *problem) {
    *verdict = record->has_no_answer ? (struct verdict){OUTCOME_NO_ANSWER}
                                     : (struct verdict){OUTCOME_BAD_RECORD, .progress = NAN};
    if (record->no_moves) {
        hanoi_error error;
        const hanoi_verdict *unmoved = hanoi_replay_grade(record->no_moves, &error);
        if (!unmoved)
            return refuse_for_error(problem, &error);
        record->minimum = unmoved->minimum;
    }
    if (record->is_played)
        return verdict_make(verdict, &record->attempt, problem);
    if (problem_status(&record->problem) != 400) { /* a limit was met, which ends all grading */
        *problem = record->problem;
        return false;
    }
    verdict->message = record->problem.detail;
    return true;
}
