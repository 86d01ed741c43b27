#include "local/local.h"

#include "hanoi/maze.h"
#include "server/routes.h"
#include "support/basics.h"

#include <stdlib.h>

enum { MOST_ITEMS = 32 };

static struct span cut(struct span *text, char mark) {
    const char *found = memchr(text->data, mark, text->size);
    struct span before = found ? span_between(text->data, found) : *text;
    *text = span_after(*text, before.size + (found != NULL));
    return before;
}

static const struct endpoint *endpoint_at(struct span path) {
    for (enum route route = 0; route < ROUTE_KINDS; route++)
        if (routes[route].endpoint && text_is(path, routes[route].path))
            return routes[route].endpoint;
    die("there is no route %.*s", (int)path.size, path.data);
}

struct local_answer local_open(const struct api *api, struct span target, struct call call,
                               struct reply *reply) {
    const struct endpoint *endpoint = endpoint_at(cut(&target, '?'));
    struct query_item items[MOST_ITEMS];
    for (call.query = items; target.size > 0 && call.query_count < MOST_ITEMS; call.query_count++) {
        struct span item = cut(&target, '&');
        items[call.query_count].name = cut(&item, '=');
        items[call.query_count].value = item;
    }
    call.is_post = call.body.data != NULL;

    struct problem problem;
    *reply = (struct reply){0};
    enum outcome outcome = api_answer(api, endpoint, &call, reply, &problem);
    while (outcome == OUTCOME_TAKES_LONG)
        outcome = api_answer(api, endpoint, &call, reply, &problem);
    bool ok = outcome == OUTCOME_ANSWERED;
    char *body = ok ? strdup(reply->json ? reply->json : "") : problem_to_json(&problem);
    return (struct local_answer){
        .status = ok ? reply->status : problem_status(&problem),
        .body = body,
        .size = strlen(body),
        .is_gzipped = reply->stream && stream_is_gzipped(reply->stream),
        .took_long = call.effort > EFFORT_QUICK,
        .etag = reply->etag,
    };
}

const struct api *local_api(void) {
    static struct budget budget = {.limit = 256 << 20};
    static struct api api = {.max_states = MAZE_DEFAULT_STATES};
    if (!api.shelf)
        api.shelf = shelf_new(&budget);
    return &api;
}

struct local_answer local_call(const char *target, struct call call, size_t buffer_size) {
    struct reply reply;
    struct allowance allowance = {0};
    call.allowance = &allowance;
    struct local_answer answer = local_open(local_api(), span_of(target), call, &reply);
    if (reply.stream) {
        struct buffer body = {0};
        char *piece = malloc(buffer_size);
        buffer_add_text(&body, "");
        for (size_t size; (size = stream_read(reply.stream, piece, buffer_size)) > 0;)
            buffer_add(&body, (struct span){piece, size});
        free(piece);
        free(answer.body);
        answer.body = body.data;
        answer.size = body.size;
    }
    reply_release(&reply);
    if (allowance.held > 0)
        die("%s kept %zu bytes of its allowance", target, allowance.held);
    return answer;
}
