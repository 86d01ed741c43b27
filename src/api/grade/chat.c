#include "api/grade/chat.h"

#include "api/verify/submission.h"
#include "base/escapes.h"

/* What matters in a message, a part or a call. What it lacks has no data. */
enum { ROLE, CONTENT, TOOL_CALLS, CALL, ARGUMENTS, TYPE, TEXT, FOREIGN, DESTINATION, ITEM_FIELDS };

struct item {
    struct span field[ITEM_FIELDS];
    bool is_reasoning;
    bool names_speaker; /* under whatever key */
};

static const char *const *const keys[ITEM_FIELDS] = {
    [ROLE] = WORDS("role"),
    [CONTENT] = WORDS("content", "parts"),
    [TOOL_CALLS] = WORDS("tool_calls"),
    [CALL] = WORDS("function", "function_call", "functionCall", "toolUse"),
    [ARGUMENTS] = WORDS("arguments", "input", "args"),
    [TYPE] = WORDS("type"),
    [TEXT] = WORDS("text"),
    /* These show a transcript of another shape, or a whole response. */
    [FOREIGN] = WORDS("value", "speaker", "author", "sender", "message", "messages", "choices",
                      "candidates", "output", "kwargs", "data"),
    [DESTINATION] = WORDS("to", "target"),
};

bool chat_is_reasoning(const struct members *member) {
    if (text_is(member->key, "thought"))
        return text_is(member->value, "true");
    if (text_is(member->key, "reasoningContent")) /* a text under this key stands beside a reply */
        return member->value.data[0] == '{';
    return text_is(member->key, "type") &&
           text_is_any(member->value,
                       WORDS("\"reasoning\"", "\"thinking\"", "\"redacted_thinking\""));
}

static bool read_item(const struct json *json, struct span value, struct item *item) {
    *item = (struct item){0};
    struct members members = {json, value};
    while (is_one_of(value.data[0], "{[") && members_next(&members)) {
        item->is_reasoning |= chat_is_reasoning(&members);
        item->names_speaker |= text_is_any(
            members.value, WORDS("\"system\"", "\"user\"", "\"human\"", "\"assistant\""));
        for (int field = 0; field < ITEM_FIELDS; field++)
            if (text_is_any(members.key, keys[field]) && !text_is(members.value, "null"))
                item->field[field] = members.value;
    }
    return !members.is_broken;
}

static bool has(const struct item *item, int field) {
    return item->field[field].data != NULL;
}

static bool is_blank(const struct item *item) {
    for (int field = 0; field < ITEM_FIELDS; field++)
        if (has(item, field))
            return false;
    return !item->is_reasoning && !item->names_speaker;
}

/* A string's text, or any other value as it is written. */
static bool add_value(struct buffer *out, const struct json *json, struct span value) {
    struct span text = value;
    char *room = buffer_reserve(out, value.size);
    if (!room)
        return refuse_for_memory(json->problem);
    if (value.data[0] != '"')
        memcpy(room, value.data, value.size);
    else if (!string_unescape(value, room, &text))
        return json_refuse(json, text.data, JSON_BAD_ESCAPE);
    submission_blank_remarks((struct span){room, text.size});
    out->size += text.size;
    return true;
}

static bool is_part(const struct item *item) {
    return !has(item, DESTINATION) && (has(item, TYPE) || has(item, TEXT) || has(item, CALL) ||
                                       has(item, ARGUMENTS) || item->is_reasoning);
}

/* Parts of other types, such as images and tools' results, add nothing. */
static bool add_part(struct chat *chat, const struct json *json, struct item part) {
    if (part.is_reasoning)
        return true;
    if (has(&part, TEXT))
        return add_value(&chat->text, json, part.field[TEXT]);
    if (!has(&part, ARGUMENTS) && has(&part, CALL) && !read_item(json, part.field[CALL], &part))
        return false;
    return !has(&part, ARGUMENTS) || (add_value(&chat->calls, json, part.field[ARGUMENTS]) &&
                                      add_value(&chat->calls, json, span_of("\n")));
}

/* Reads the first element of a list that tells what the list is; or else the value itself. */
static bool read_first(const struct json *json, struct span value, struct item *first) {
    *first = (struct item){0};
    if (value.data[0] != '[')
        return read_item(json, value, first);
    struct members list = {json, value};
    while (is_blank(first) && members_next(&list) && (list.count == 1 || list.value.data[0] == '{'))
        if (!read_item(json, list.value, first))
            return false;
    return !list.is_broken;
}

static bool add_parts(struct chat *chat, const struct json *json, struct span list) {
    struct item part;
    struct members parts = {json, list};
    while (list.data && list.data[0] == '[' && members_next(&parts))
        if (!read_item(json, parts.value, &part) || !add_part(chat, json, part))
            return false;
    return !parts.is_broken;
}

/* Its content is a text, parts, or anything else that holds moves. */
static bool add_message(struct chat *chat, const struct json *json, const struct item *message) {
    struct span content = has(message, CONTENT) ? message->field[CONTENT] : span_of("\"\"");
    struct item first;
    if (!read_first(json, content, &first))
        return false;
    chat->text.size = 0;
    chat->other = (struct span){0};
    bool ok = true;
    if (is_one_of(content.data[0], "\"{") && !is_part(&first))
        ok = add_value(&chat->text, json, content);
    else if (is_part(&first))
        ok = add_parts(chat, json, content);
    else
        chat->other = content;
    return ok && add_part(chat, json, *message) &&
           add_parts(chat, json, message->field[TOOL_CALLS]);
}

struct transcript {
    bool has_roles;
    bool has_assistant;
    bool has_new_question;
};

/* Gemini calls the assistant "model". A tool's result may come as the user's, but has no text. */
static bool add_item(struct chat *chat, const struct json *json, const struct item *item,
                     struct transcript *seen) {
    struct span role = item->field[ROLE];
    struct span content = item->field[CONTENT];
    struct item first = {0};
    seen->has_roles |= role.data != NULL;
    if (role.data && !text_is_any(role, WORDS("\"assistant\"", "\"model\""))) {
        if (!text_is(role, "\"user\"") || !content.data)
            return true;
        bool ok = read_first(json, content, &first);
        seen->has_new_question |= content.data[0] == '"' || has(&first, TEXT);
        return ok;
    }
    if (seen->has_new_question)
        chat->calls.size = chat->text.size = 0;
    seen->has_new_question = false;
    seen->has_assistant |= role.data || has(item, ARGUMENTS) || item->is_reasoning;
    return role.data || !is_part(item) ? add_message(chat, json, item)
                                       : add_part(chat, json, *item);
}

bool refuse_chat(const struct json *json, struct span reply) {
    return refuse(json->problem, PROBLEM_INVALID_BODY, NULL,
                  "the reply, %s, is in no known shape of chat. `reply_key` can lead to its text",
                  excerpt_of(reply).text);
}

bool chat_read(struct chat *chat, const struct json *json, struct span reply) {
    if (reply.data[0] == '"')
        return add_value(&chat->text, json, reply);
    struct item item;
    if (!read_first(json, reply, &item))
        return false;
    bool is_message = has(&item, CONTENT) || has(&item, TOOL_CALLS);
    bool is_foreign =
        item.names_speaker || has(&item, FOREIGN) || (has(&item, CONTENT) && has(&item, TYPE));
    if (is_foreign && !has(&item, ROLE) && !has(&item, DESTINATION) && !item.is_reasoning)
        return refuse_chat(json, reply);
    if (!has(&item, ROLE) && !is_part(&item) && !is_message) {
        chat->other =
            reply.data[0] == '{' ? (struct span){0} : reply; /* a list is not walked through */
        return chat->other.data || add_value(&chat->text, json, reply);
    }
    struct transcript seen = {0};
    struct members items = {json, reply};
    bool ok = reply.data[0] == '[' || add_item(chat, json, &item, &seen);
    while (ok && reply.data[0] == '[' && members_next(&items))
        ok = read_item(json, items.value, &item) && add_item(chat, json, &item, &seen);
    return ok && !items.is_broken &&
           (seen.has_assistant || !seen.has_roles ||
            refuse(json->problem, PROBLEM_INVALID_BODY, NULL,
                   "the reply is chat messages, and none is the assistant's"));
}
