#include "api/verify/submission.h"

#include "api/params/validator.h"
#include "api/verify/body_params.h"
#include "base/escapes.h"

bool check_is_text(struct span body, struct problem *problem) {
    const char *nul = memchr(body.data, '\0', body.size);
    return !nul || refuse(problem, PROBLEM_INVALID_BODY, NULL,
                          "byte %zu is a NUL, as in UTF-16, or in an archive such as gzip, zip or "
                          ".xlsx; save the text as plain UTF-8",
                          (size_t)(nul - body.data) + 1);
}

bool submission_open_value(struct submission *submission, const struct json *json,
                           struct span value) {
    submission->text = (struct read_text){value, json->origin, value.data[0] == '['};
    return is_one_of(value.data[0], "[{") ||
           json_refuse(json, value.data, "the moves must be an array, or text");
}

static bool begins_object(struct span text) {
    if (!text_take(&text, "{"))
        return false;
    text = text_trim_start(text);
    return text.size == 0 || is_one_of(text.data[0], "\"}");
}

/* A saved solution may be pasted into a fence. The moves are left to the reader. */
static struct body_object find_fenced_object(struct span body, struct budget_share *share) {
    const char *closing = memrchr(body.data, '`', body.size);
    closing = closing ? text_back_over(body.data, closing, "`") : body.data;
    const char *opening = memrchr(body.data, '`', (size_t)(closing - body.data));
    struct span text = opening ? span_between(opening + 1, closing) : span_of("");
    text_take(&text, "json");
    struct body_object object = {text_trim(text), .is_in_fence = true};
    struct problem ignored;
    bool is_object = begins_object(object.text) &&
                     body_object_survey(&object, &(struct json){text.data, &ignored, share}, &text);
    return is_object ? object : (struct body_object){0};
}

bool submission_open_body(struct submission *submission, struct span body, struct params *params,
                          struct problem *problem) {
    if (!check_is_text(body, problem))
        return false;
    text_take(&body, BYTE_ORDER_MARK);
    submission->text = (struct read_text){body, body.data, .may_be_a_program = true};
    struct json json = {body.data, problem, submission->share};
    struct body_object object = {text_trim(body)};
    struct span rest;
    if (!begins_object(object.text)) {
        if (!param_texts_has(&params->texts, PARAM_ANSWER_TAG))
            object = find_fenced_object(body, submission->share);
        return body_params_validate(params, &object, &json);
    }
    if (!body_object_survey(&object, &json, &rest))
        return false;
    /* NDJSON, a tool call, and a reply that goes on after an object, are all for the reader. */
    if (!object.moves.data || (rest.size > 0 && !is_one_of(rest.data[0], "{}[],")))
        return params_validate(params, problem);
    if (!json_expect_end(&json, rest) || !body_params_validate(params, &object, &json))
        return false;
    if (object.moves.data[0] != '"')
        return submission_open_value(submission, &json, object.moves);
    submission->text = (struct read_text){.origin = object.moves.data};
    return string_unescape(object.moves, (char *)object.moves.data, &submission->text.span) ||
           json_refuse(&json, object.moves.data, JSON_BAD_ESCAPE);
}
