#include "fuzz/harness.h"

#include <cJSON.h>
#include <stdlib.h>

/* Small, so that each input is quick. */
enum { MOST_MOVES = 2000, MOST_STATES = 1024 };

static bool is_json_in_utf8(struct span text) {
    cJSON *json = cJSON_ParseWithOpts(text.data, NULL, true);
    bool ok = json != NULL;
    cJSON_Delete(json);
    for (text = text_trim(text); ok && text.size > 0;) {
        size_t size = text_printable_size(text);
        ok = size > 0;
        text = span_after(text, size);
    }
    return ok;
}

unsigned harness_call(struct span target, struct span body) {
    struct api api = {MOST_MOVES, MOST_STATES, local_api()->shelf};
    struct allowance allowance = {0};
    struct reply reply;
    struct local_answer answer =
        local_open(&api, target, (struct call){.body = body, .allowance = &allowance}, &reply);
    if (!reply.stream && !is_json_in_utf8(span_of(answer.body)))
        abort();
    for (char piece[1000]; reply.stream && stream_read(reply.stream, piece, sizeof piece) > 0;)
        continue;
    reply_release(&reply);
    free(answer.body);
    if (allowance.held > 0)
        abort();
    return answer.status;
}
