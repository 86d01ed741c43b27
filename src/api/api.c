#include "api/api.h"

#include "api/endpoint.h"
#include "api/json_params.h"
#include "api/negotiate.h"
#include "hanoi/solution.h"

#include <stdlib.h>

/* So many bytes of moves are read within a millisecond or two. */
enum { QUICK_BODY_BYTES = 16 * 1024 };

static bool read_query(struct params *params, const struct call *call, struct problem *problem) {
    for (size_t i = 0; i < call->query_count; i++) {
        struct query_item item = call->query[i];
        enum param param;
        if (item.name.size == 0 && item.value.size == 0)
            continue;
        if (!params_identify(params, item.name, &param, problem) ||
            !params_set(params, param, item.value, problem))
            return false;
    }
    return true;
}

static bool read_body(struct inquiry *inquiry, const struct endpoint *endpoint,
                      struct params *params) {
    const struct call *call = inquiry->call;
    if (!endpoint->takes_moves)
        return !call->is_post || json_params_read(params, call->body, inquiry->problem);
    return (call->body.size <= QUICK_BODY_BYTES || inquiry_can_afford(inquiry, EFFORT_LONG_READ)) &&
           submission_open(&inquiry->submission, call->body, params, call->allowance,
                           inquiry->problem);
}

static bool validate(struct inquiry *inquiry, const struct endpoint *endpoint) {
    struct params params = {.route = endpoint->route, .extras = endpoint->extra_params};
    bool ok = read_query(&params, inquiry->call, inquiry->problem) &&
              read_body(inquiry, endpoint, &params) &&
              request_validate(&inquiry->request, &params, inquiry->problem);
    params_release(&params);
    return ok;
}

/* Settles what the request left open, so that requests with the same answer look the same. */
static bool settle(struct inquiry *inquiry, const struct endpoint *endpoint) {
    struct request *request = &inquiry->request;
    if (!request->format && (endpoint->extra_params & PARAM_BIT(PARAM_FORMAT)))
        request->format = negotiate_format(inquiry->call->accept);
    if (!endpoint->is_solver) {
        request->method = HANOI_AUTO;
        return true;
    }
    hanoi_error error;
    return method_choose(&request->puzzle, &request->method, inquiry->api->max_states, &error) ||
           refuse_for_error(inquiry->problem, &error);
}

static bool answer_unless_known(struct inquiry *inquiry, const struct endpoint *endpoint) {
    const struct format *format = inquiry->request.format;
    struct reply *reply = inquiry->reply;
    /* A numbered stream depends on Last-Event-ID too. */
    if (!inquiry->call->is_post && !(format && format->numbered)) {
        reply->etag = etag_of_request(endpoint->route, &inquiry->request);
        if (etag_matches(reply->etag.text, inquiry->call->if_none_match)) {
            reply->status = 304;
            return true;
        }
    }
    return endpoint->handle(inquiry);
}

enum outcome api_answer(const struct api *api, const struct endpoint *endpoint, struct call *call,
                        struct reply *reply, struct problem *problem) {
    struct inquiry inquiry = {.api = api, .call = call, .reply = reply, .problem = problem};
    request_init(&inquiry.request);
    bool ok = validate(&inquiry, endpoint) && settle(&inquiry, endpoint) &&
              answer_unless_known(&inquiry, endpoint);
    submission_release(&inquiry.submission);
    request_release(&inquiry.request);
    if (ok)
        return OUTCOME_ANSWERED;
    reply_release(reply);
    return inquiry.takes_long ? OUTCOME_TAKES_LONG : OUTCOME_REFUSED;
}

void reply_release(struct reply *reply) {
    free(reply->json);
    stream_free(reply->stream);
    buffer_release(&reply->total);
    *reply = (struct reply){0};
}
