#include "server/handler.h"

#include "api/json_params.h"
#include "server/pages.h"
#include "server/puzzles.h"
#include "server/respond.h"

#include <stdlib.h>

/* No answer can be sent in the middle of an upload. Past this much, the connection is closed. */
#define MOST_DISCARDED_BYTES (UINT64_C(64) << 20)

static bool check_route(struct client *client, const char *path, const char *method) {
    struct exchange *exchange = &client->exchange;
    const char *base_path = client->service->config.base_path;
    enum route route = exchange->path_has_nul ? ROUTE_UNKNOWN : route_find(&path, base_path);
    exchange->inner_path = path;
    exchange->record.route = route;
    if (route == ROUTE_UNKNOWN)
        return refuse(
            &exchange->problem, PROBLEM_NOT_FOUND, NULL,
            "there is nothing at \"%s\"; the routes%s%s are /solve, /count, /state, /hint "
            "and /verify, and /openapi.yaml describes them",
            excerpt_of(
                (struct span){exchange->record.target, strcspn(exchange->record.target, "?")})
                .text,
            base_path[0] ? " under " : "", base_path);
    return route_allows(route, method) ||
           refuse(&exchange->problem, PROBLEM_METHOD_NOT_ALLOWED, NULL, "%s takes %s, not %s",
                  routes[route].path, routes[route].allow, exchange->record.method);
}

static size_t body_limit(const struct client *client) {
    size_t most = (size_t)client->service->config.max_body;
    bool takes_moves = client->exchange.record.route == ROUTE_VERIFY;
    return takes_moves || most < PARAMS_MOST_BYTES ? most : PARAMS_MOST_BYTES;
}

static enum MHD_Result on_headers(struct client *client, const char *path, const char *method,
                                  const char *version) {
    struct exchange *exchange = &client->exchange;
    record_copy_safely(exchange->record.method, sizeof exchange->record.method, method);
    record_set_id(&exchange->record, client_header(client, "X-Request-Id"));
    exchange->is_head = strcmp(method, MHD_HTTP_METHOD_HEAD) == 0;
    exchange->is_http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;

    const char *length = client_header(client, "Content-Length");
    uint64_t size = length ? strtoull(length, NULL, 10) : 0;
    bool ok = check_route(client, path, method);
    exchange->upload =
        (struct upload){.limit = body_limit(client), .allowance = &client->allowance};
    ok = ok && upload_expect(&exchange->upload, size, &exchange->problem);
    exchange->stage = ok ? STAGE_BODY : STAGE_REFUSED;

    /* An answer this early closes the connection, so it is given only to spare an upload. */
    if (ok || size == 0)
        return MHD_YES;
    watchdog_linger(client->service->watchdog, client->watch.socket);
    return respond_with_problem(client);
}

static enum MHD_Result on_piece(struct exchange *exchange, struct span piece) {
    if (exchange->stage == STAGE_BODY && upload_add(&exchange->upload, piece, &exchange->problem))
        return MHD_YES;
    upload_release(&exchange->upload);
    exchange->stage = STAGE_REFUSED;
    exchange->bytes_discarded += piece.size;
    return exchange->bytes_discarded <= MOST_DISCARDED_BYTES ? MHD_YES : MHD_NO;
}

static enum MHD_Result on_whole_request(struct client *client, const char *path,
                                        const char *method) {
    struct exchange *exchange = &client->exchange;
    if (strcmp(method, MHD_HTTP_METHOD_OPTIONS) == 0)
        return respond_to_options(client);
    if (routes[exchange->record.route].endpoint)
        return puzzles_answer(client, strcmp(method, MHD_HTTP_METHOD_POST) == 0);
    return pages_answer(client, path);
}

enum MHD_Result handler_step(void *service, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *piece,
                             size_t *piece_size, void **context) {
    (void)service;
    (void)connection;
    struct client *client = *context;
    if (!client)
        return MHD_NO;
    struct span received = {piece, *piece_size};
    *piece_size = 0;

    switch (client->exchange.stage) {
    case STAGE_HEADERS:
        return on_headers(client, path, method, version);
    case STAGE_BODY:
        return received.size > 0 ? on_piece(&client->exchange, received)
                                 : on_whole_request(client, path, method);
    case STAGE_REFUSED:
        return received.size > 0 ? on_piece(&client->exchange, received)
                                 : respond_with_problem(client);
    case STAGE_IN_JOB:
        return puzzles_conclude(client);
    default:
        return MHD_NO;
    }
}
