#include "api/api.h"

hanoi_cost api_cost(struct request *request) {
    const struct route *route = request->route;
    if (share_is_stopped(request->share))
        return HANOI_QUICK;
    if (request->progress == REQUEST_READ)
        return route->handler->cost ? route->handler->cost(request) : HANOI_QUICK;
    return route->handler->read_cost ? route->handler->read_cost(request) : HANOI_QUICK;
}

/* A stream of numbered events is not cached, since it depends on Last-Event-ID too. */
static void allow_caching(const struct request *request, struct response *response) {
    const struct format *format = request->params.format;
    if (request->is_post || (format && format->numbered))
        return;
    response->cache_control = "public, max-age=3600";
    response->etag = etag_of_params(request->route->path, &request->params);
    /* A client can have this tag only from an earlier answer, so nothing need be solved. */
    if (etag_is_listed(response->etag.text, request->if_none_match))
        response->status = 304;
}

static bool read_request(struct request *request, struct response *response) {
    request->progress = REQUEST_READ;
    /* Probes and metrics are small, and are wanted most when the budget is spent. */
    response->text.share = request->route->is_for_admin ? NULL : request->share;
    if (!request->route->handler->read)
        return true;
    bool negotiates = request->route->handler->negotiates_format;
    response->vary = negotiates ? "Accept, Accept-Encoding" : "Accept-Encoding";
    if (!request_read_query(request, &response->problem) ||
        !request->route->handler->read(request, &response->problem))
        return false;
    allow_caching(request, response);
    return true;
}

static bool answer(struct request *request, struct response *response) {
    if (!request->route->handler->answer(request, response))
        return false;
    /* "*" matches only what exists, and a built-in file has no tag until it is found. */
    if (response->cache_control && (text_is(text_trim(span_of(request->if_none_match)), "*") ||
                                    etag_is_listed(response->etag.text, request->if_none_match)))
        response_send_not_modified(response);
    return true;
}

static bool take_step(struct request *request, struct response *response) {
    if (share_is_stopped(request->share))
        return refuse_for_stop(&response->problem);
    return request->progress == REQUEST_UNREAD ? read_request(request, response)
                                               : answer(request, response);
}

void api_step(struct request *request, struct response *response) {
    if (!take_step(request, response))
        response_send_problem(response, request->share);
    if (response->status != 0)
        api_abandon(request);
}

void api_abandon(struct request *request) {
    if (request->progress == REQUEST_DONE)
        return;
    if (request->work)
        request->route->handler->free_work(request->work);
    params_release(&request->params);
    request->progress = REQUEST_DONE;
}
