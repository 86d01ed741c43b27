/* The way to a record's reply, and what the record says on that way about how the reply ended. */
#pragma once

#include "api/json/members.h"

struct reply_ending {
    bool was_stopped;            /* by the limit on tokens, or by a filter */
    struct span error;           /* a provider's; else with no data */
    struct span note_of_failure; /* a text that may speak of the provider, or of a wrong answer */
    bool is_reasoning;           /* the path has led into some */
    bool has_other_reply;        /* beside the place where the path led no further */
};

/* Gathers it from each object on the way from the record to where the reply's path has led. */
struct reply_ending reply_ending_at(const struct json *json, struct span record,
                                    struct place place);

bool begins_list_of_objects(struct span value);

/* Says what there is at the `place` where the `path` to the `sought` "reply" or "puzzle" ended. */
bool refuse_path(const struct json *json, const char *sought, struct span path, struct place place);
