#include "api/grade/record.h"

#include "api/grade/chat.h"
#include "api/json/echo.h"
#include "api/json/params.h"

#include <math.h>

void record_begin(struct record *record, const struct request *request, size_t line) {
    memset(record, 0, offsetof(struct record, problem));
    record->request = request;
    record->line = line;
    record->id.share = request->share;
    record->params = &request->params;
    record->own_params.texts.route = request->route;
}

void record_release(struct record *record) {
    buffer_release(&record->id);
    attempt_release(&record->attempt);
    hanoi_replay_free(record->no_moves);
    params_release(&record->own_params);
}

/* Gives the record the query's value for each of `params` that it has none for. */
static bool inherit(struct record *record, unsigned params) {
    return param_texts_inherit(&record->own_params.texts, &record->request->params.texts, params,
                               &record->problem);
}

/* The puzzle replaces the query's. How to read the reply stays, unless the record says. */
static bool read_puzzle(struct record *record, const struct json *json, struct span puzzle) {
    if (!puzzle.data)
        return record->params->puzzle ||
               refuse(json->problem, PROBLEM_MISSING_PARAMETER, "n",
                      "the puzzle is needed: give the record a \"puzzle\" such as {\"n\":3}, or "
                      "give one for all, as in `/grade?n=3`");
    if (puzzle.data[0] != '{' || puzzle.size > PARAMS_MOST_BYTES)
        return json_refuse(
            json, puzzle.data,
            "\"puzzle\" must be an object of parameters, such as {\"n\":3}, of at most 64 KiB");
    record->params = &record->own_params;
    record->own_params.texts.taken = PUZZLE_PARAMS | READING_PARAMS;
    if (json_params_read_object(&record->own_params.texts, json, puzzle) &&
        inherit(record, READING_PARAMS) && params_validate(&record->own_params, json->problem))
        return true;
    /* These are members, so a command must not spell them as its flags. */
    struct problem fault = record->problem;
    return refuse(json->problem, fault.code, fault.parameter.text, "in the record's \"puzzle\": %s",
                  fault.code == PROBLEM_MISSING_PARAMETER
                      ? "\"n\" is needed, since nothing is taken from the puzzle given for all"
                      : fault.detail);
}

/* What cannot be read as moves is the fault of whoever replied. */
static void play(struct record *record, const struct submission *submission) {
    record->is_played = attempt_play(&record->attempt, submission, record->params,
                                     record->request->solver, &record->problem);
    record->has_no_answer = !record->is_played && record->problem.code != PROBLEM_INVALID_PARAMETER;
}

static void play_reply(struct record *record, const struct json *json, struct span reply) {
    struct buffer joined = {.share = json->share};
    struct submission submission = {json->share};
    if (chat_unwrap(json, &reply, &joined)) {
        struct json of_joined = {joined.data, json->problem, json->share};
        if (submission_open_value(&submission, joined.size > 0 ? &of_joined : json, reply))
            play(record, &submission);
    }
    submission_release(&submission);
    buffer_release(&joined);
    const hanoi_puzzle *puzzle = record->params->puzzle;
    if (record->is_played && record->attempt.account->moves == 0 &&
        memcmp(hanoi_puzzle_start(puzzle), hanoi_puzzle_goal(puzzle),
               (size_t)hanoi_puzzle_disks(puzzle)) != 0) {
        record->is_played =
            refuse(json->problem, PROBLEM_INVALID_BODY, NULL, "the reply has no moves");
        record->has_no_answer = true;
    }
}

/* Says what there is at the `place` where the `path` to the reply led no further. */
static void refuse_no_reply(const struct json *json, struct span path, struct place place) {
    enum { MOST_BYTES = 600 };
    struct problem *problem = json->problem;
    struct span reached = text_head(path, path.size - place.path.size);
    reached.size -= reached.size > 0 && place.path.size > 0; /* the dot */
    refuse(problem, PROBLEM_INVALID_BODY, NULL, "the record has no \"%s\": %s",
           excerpt_of(path).text, reached.size > 0 ? excerpt_of(reached).text : "it");
    struct problem unused;
    struct members members = {&(struct json){place.value.data, &unused}, place.value};
    bool is_object = text_is(text_head(place.value, 1), "{");
    bool has_objects = false;
    while (is_object && members_next(&members)) {
        if (strlen(problem->detail) >= MOST_BYTES) {
            problem_add(problem, " and more");
            break;
        }
        problem_add(problem, "%s\"%s\"", members.count > 1 ? ", " : " has ",
                    excerpt_of(members.key).text);
        has_objects |=
            text_take(&members.value, "[") && *text_trim_start(members.value).data == '{';
    }
    if (members.count == 0)
        problem_add(problem, " is %s", excerpt_of(place.value).text);
    problem_add(problem, ". `reply_key` says where the reply is");
    if (has_objects && reached.size == 0)
        problem_add(problem, ". If a list holds the records, take it out, as with jq .results");
}

/* With no data where the path has not arrived, or has arrived at null. */
static struct span value_at(struct place place) {
    return place.path.size == 0 && !text_is(place.value, "null") ? place.value : (struct span){0};
}

/* The places that are looked for in a record. Those that `by` names come last. */
enum { REPLY, MOVES, PUZZLE, FIRST_BY };

/*
 * Copies the id, and follows each place's path as far as it leads. One walk does it all, since a
 * member that it passes over may be long.
 */
static bool find_members(struct record *record, const struct json *json, struct span text,
                         struct place *places, int count) {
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
    if (text.data[0] != '{') {
        refuse(&record->problem, PROBLEM_INVALID_BODY, NULL,
               "a record is a JSON object, such as {\"id\":1,\"reply\":\"A to C\"}, not \"%s\"",
               excerpt_of(text).text);
        return;
    }
    const char *key = query->reply_key;
    struct span path = span_of(key ? key : "reply");
    struct place places[FIRST_BY + MOST_BY] = {
        {path, text}, {span_of(key ? key : "moves")}, {span_of("puzzle")}};
    for (int i = 0; i < query->by_count; i++)
        places[FIRST_BY + i].path = query->by_names[i];
    if (!find_members(record, &json, text, places, FIRST_BY + query->by_count))
        return;
    for (int i = 0; i < query->by_count; i++)
        record->by[i] = value_at(places[FIRST_BY + i]);
    struct span reply = value_at(places[value_at(places[REPLY]).data ? REPLY : MOVES]);
    if (!reply.data)
        refuse_no_reply(&json, path, places[REPLY]);
    else if (read_puzzle(record, &json, value_at(places[PUZZLE])))
        play_reply(record, &json, reply);
    for (int i = 0; record->has_no_answer && i < query->by_count; i++) {
        if (record->by[i].data || !text_is(query->by_names[i], "minimum"))
            continue;
        record->no_moves = hanoi_replay_new(record->request->solver, record->params->puzzle, NULL);
        if (!record->no_moves)
            refuse_for_memory(&record->problem);
    }
}

void record_read_body(struct record *record, struct span body) {
    struct params *params = &record->own_params;
    struct submission submission = {record->request->share};
    record->params = params;
    params->texts.taken = record->request->route->params;
    if (inherit(record, params->texts.taken) &&
        submission_open_body(&submission, body, params, &record->problem))
        play(record, &submission);
    submission_release(&submission);
}

hanoi_cost record_cost(const struct record *record) {
    if (record->is_played)
        return verdict_cost(&record->attempt);
    return record->no_moves ? hanoi_replay_grade_cost(record->no_moves) : HANOI_QUICK;
}

bool record_judge(const struct record *record, struct verdict *verdict, struct problem *problem) {
    if (record->is_played)
        return verdict_make(verdict, &record->attempt, problem);
    *verdict = record->has_no_answer ? (struct verdict){OUTCOME_NO_ANSWER}
                                     : (struct verdict){OUTCOME_BAD_RECORD, .progress = NAN};
    if (problem_status(&record->problem) != 400) { /* a limit was met, which ends all grading */
        *problem = record->problem;
        return false;
    }
    buffer_add_text(&verdict->message, record->problem.detail);
    hanoi_error error;
    const hanoi_verdict *unmoved =
        record->no_moves ? hanoi_replay_grade(record->no_moves, &error) : NULL;
    if (record->no_moves && !unmoved)
        return refuse_for_error(problem, &error);
    verdict->minimum = unmoved ? unmoved->minimum : NULL;
    return !verdict->message.failed || refuse_for_memory(problem);
}
