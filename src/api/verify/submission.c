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

/* The object that the text is, or that its last fence holds; or else one with no text. */
static struct body_object find_object(struct span text, struct budget_share *share) {
    struct body_object object = {text_trim(text)};
    if (!begins_object(object.text)) {
        const char *closing = memrchr(text.data, '`', text.size);
        closing = closing ? text_back_over(text.data, closing, "`") : text.data;
        const char *opening = memrchr(text.data, '`', (size_t)(closing - text.data));
        text = opening ? span_between(opening + 1, closing) : span_of("");
        text_take(&text, "json");
        object = (struct body_object){text_trim(text), .is_in_fence = true};
    }
    struct problem ignored;
    bool is_object = begins_object(object.text) &&
                     body_object_survey(&object, &(struct json){text.data, &ignored, share}, &text);
    return is_object ? object : (struct body_object){0};
}

static bool is_reasoning_key(struct span key) {
    return text_is_any(key, WORDS("reasoning", "thinking", "thought"));
}

static void blank(const char *begin, const char *end) {
    for (char *c = (char *)begin; c < end; c++)
        *c = is_line_end(*c) ? *c : ' ';
}

void submission_blank_remarks(struct span text) {
    struct body_object object = find_object(text, NULL);
    bool has_moves = object.moves.data && is_one_of(object.moves.data[0], "[\"");
    struct problem ignored;
    struct members members = {&(struct json){text.data, &ignored},
                              object.text.data ? object.text : text_trim(text), object.moves};
    if (!begins_object(members.rest))
        return;
    while (members_next(&members))
        if (has_moves ? members.value.data != object.moves.data : is_reasoning_key(members.key))
            blank(members.value.data, span_end(members.value));
    if (members.is_broken && members.value.size == 0 && is_reasoning_key(members.key))
        blank(members.rest.data, span_end(text)); /* it was cut off there */
}

bool submission_open_body(struct submission *submission, struct span body, struct params *params,
                          struct problem *problem) {
    if (!check_is_text(body, problem))
        return false;
    text_take(&body, BYTE_ORDER_MARK);
    submission->text = (struct read_text){body, body.data, .may_be_a_program = true};
    struct json json = {body.data, problem, submission->share};
    struct body_object object = {text_trim(body)};
    struct span rest = {0};
    bool is_object = begins_object(object.text);
    if (is_object && !body_object_survey(&object, &json, &rest))
        return false;
    /* NDJSON, a tool call, and a reply that goes on after an object, are all for the reader. */
    if (!object.moves.data || (rest.size > 0 && !is_one_of(rest.data[0], "{}[],"))) {
        bool may_be_fenced = !is_object && !param_texts_has(params, PARAM_ANSWER_TAG);
        object = may_be_fenced ? find_object(body, submission->share) : (struct body_object){0};
        bool ok = body_params_validate(params, &object, &json);
        submission_blank_remarks(body);
        return ok;
    }
    if (!json_expect_end(&json, rest) || !body_params_validate(params, &object, &json))
        return false;
    if (object.moves.data[0] != '"')
        return submission_open_value(submission, &json, object.moves);
    submission->text = (struct read_text){.origin = object.moves.data};
    return string_unescape(object.moves, (char *)object.moves.data, &submission->text.span) ||
           json_refuse(&json, object.moves.data, JSON_BAD_ESCAPE);
}
