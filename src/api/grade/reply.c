#include "api/grade/reply.h"

#include "api/grade/chat.h"

static bool is_reason_key(struct span key) {
    return text_is_any(
        key, WORDS("finish_reason", "finishReason", "stop_reason", "stopReason", "done_reason"));
}

/* As OpenAI, Anthropic, Google and those who copy them spell it. */
static bool is_forced_stop(struct span reason) {
    return text_is_any(reason, WORDS("length", "max_tokens", "model_length",
                                     "model_context_window_exceeded", "content_filter", "refusal",
                                     "safety", "recitation", "language", "blocklist", "spii",
                                     "prohibited_content", "malformed_function_call"));
}

static void note_member(const struct members *member, struct reply_ending *ending) {
    struct span key = member->key;
    struct span value = member->value;
    bool is_string = value.data[0] == '"';
    struct span word = is_string ? (struct span){value.data + 1, value.size - 2} : span_of("");
    bool is_object = value.data[0] == '{' && memchr(value.data, ':', value.size);
    if ((text_is(key, "error") && is_object) || (is_reason_key(key) && text_is(word, "error")))
        ending->error = value;
    if ((text_is(key, "error") && word.size > 0) ||
        (text_is(key, "status") && text_is_any(word, WORDS("failed", "cancelled"))))
        ending->note_of_failure = value;
    bool is_blocked = text_is(key, "promptFeedback") &&
                      memmem(value.data, value.size, "blockReason", strlen("blockReason"));
    ending->was_stopped |= is_blocked || (is_reason_key(key) && is_forced_stop(word)) ||
                           (text_is(key, "status") && text_is(word, "incomplete")) ||
                           (text_is(key, "incomplete_details") && is_object);
    ending->is_reasoning |= chat_is_reasoning(member);
    ending->has_other_reply |=
        text_is_any(key, WORDS("message", "content", "text", "parts")) && !text_is(value, "null");
}

struct reply_ending reply_ending_at(const struct json *json, struct span record,
                                    struct place place) {
    struct reply_ending ending = {0};
    /* A reply that is an object, as Anthropic's message is, may itself say how it ended. */
    for (struct span value = record; value.data && is_one_of(value.data[0], "[{");) {
        struct members members = {json, value};
        if (value.data == place.value.data && place.path.size == 0 && value.data[0] == '[')
            break;
        value = (struct span){0};
        ending.has_other_reply = false;
        while (members_next(&members)) {
            note_member(&members, &ending);
            if (members.value.data <= place.value.data &&
                place.value.data < span_end(members.value))
                value = members.value;
        }
    }
    return ending;
}

bool begins_list_of_objects(struct span value) {
    return text_take(&value, "[") && *text_trim_start(value).data == '{';
}

bool refuse_path(const struct json *json, const char *sought, struct span path,
                 struct place place) {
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
        has_objects |= begins_list_of_objects(members.value);
    }
    if (members.count == 0)
        problem_add(problem, " is %s", excerpt_of(place.value).text);
    problem_add(problem, ". `%s_key` says where the %s is", sought, sought);
    if (has_objects && reached.size == 0)
        problem_add(problem, ". If a list holds the records, take it out, as with jq .results");
    return false;
}
