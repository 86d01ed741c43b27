/* Replies in the shapes that the APIs of language models give them. */
#pragma once

#include "api/json/members.h"

/* What the assistant has said and done. Set the buffers' share, and release them. */
struct chat {
    struct buffer text;  /* of its last message */
    struct buffer calls; /* the arguments of each since the user last spoke, a line a call */
    struct span other;   /* what is neither, such as a list of moves; else with no data */
};

/* Takes a text, an object, messages or parts. Any other reply is left as `other`. */
bool chat_read(struct chat *chat, const struct json *json, struct span reply);

bool refuse_chat(const struct json *json, struct span reply);

/* Whether this member marks its object as a model's reasoning. */
bool chat_is_reasoning(const struct members *member);
