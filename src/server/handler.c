#include "server/handler.h"

#include "api/json/params.h"
#include "server/address.h"
#include "server/dispatch.h"
#include "server/respond.h"

#include <stdlib.h>

/* A refusal must wait for the end of a chunked upload. This far past the limit, we hang up. */
#define MOST_EXCESS_BYTES (UINT64_C(64) << 20)

/* An upload has --timeout for each part of this size. */
enum { TIMED_PART_BYTES = 4 * 1024 * 1024 };

static bool refuse_path(struct exchange *exchange, const char *base_path) {
    const char *target = exchange->log_entry.target;
    struct buffer known = {0};
    for (const struct route *route = routes; route < unknown_route; route++)
        if (route->handler->read)
            buffer_printf(&known, "%s, ", route->path);
    refuse(&exchange->response.problem, PROBLEM_NOT_FOUND, NULL,
           "there is nothing at \"%s\"; the routes%s%s are %sand /openapi.yaml describes them",
           excerpt_of((struct span){target, strcspn(target, "?")}).text,
           base_path[0] ? " under " : "", base_path, buffer_span(&known).data);
    buffer_release(&known);
    return false;
}

static bool check_route(struct connection *connection, const char *path, const char *method) {
    struct exchange *exchange = &connection->exchange;
    const char *base_path = connection->service->config.base_path;
    exchange->request.whole_path = path;
    const struct route *route =
        exchange->path_has_nul ? unknown_route : route_find(&path, base_path);
    exchange->request.path = path;
    exchange->request.route = exchange->log_entry.route = route;
    if (route->is_on_metrics_port != connection->is_on_metrics_port)
        return refuse(
            &exchange->response.problem, PROBLEM_NOT_FOUND, NULL,
            "/metrics is served only on --metrics-port, and nothing else is served there");
    if (route == unknown_route)
        return refuse_path(exchange, base_path);
    return route_allows(route, method) ||
           refuse(&exchange->response.problem, PROBLEM_METHOD_NOT_ALLOWED, NULL,
                  "%s takes %s, not %s", route->path, route->verbs, exchange->log_entry.method);
}

static bool read_headers(struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    struct headers *headers = &exchange->headers;
    bool ok = headers_gather(headers, connection->mhd, &connection->share);
    log_entry_set_id(&exchange->log_entry, headers->values[HEADER_REQUEST_ID],
                     &connection->service->next_id);
    exchange->log_entry.client =
        address_of_client(connection->peer, span_of(headers->values[HEADER_FORWARDED_FOR]),
                          connection->service->config.trust_proxy);
    return ok || refuse_for_memory(&exchange->response.problem);
}

/*
 * libmicrohttpd 1.0 refuses these itself, but 0.9.75 does not. A proxy might disagree with it on
 * where such a request ends, and take the rest for another.
 */
static const char *protocol_fault(const struct exchange *exchange) {
    const char *coding = exchange->headers.values[HEADER_TRANSFER_ENCODING];
    if (coding && !text_is(span_of(coding), "chunked"))
        return "its Transfer-Encoding is not just \"chunked\"";
    if (!exchange->is_http_1_0 && !exchange->headers.values[HEADER_HOST])
        return "it has no Host header";
    return exchange->headers.fault;
}

/* A proxy may see another end to such a request, so none may follow it: RFC 9112, section 6.1. */
static bool has_doubtful_end(const struct exchange *exchange) {
    return exchange->headers.values[HEADER_TRANSFER_ENCODING] &&
           (exchange->headers.values[HEADER_CONTENT_LENGTH] || exchange->is_http_1_0);
}

/* Some client libraries put the character set there, beside a plain body. */
static bool check_coding(struct exchange *exchange) {
    struct span coding = text_trim(span_of(exchange->headers.values[HEADER_CONTENT_ENCODING]));
    return !exchange->request.is_post || coding.size == 0 || text_is(coding, "identity") ||
           text_take(&coding, "utf") ||
           refuse(&exchange->response.problem, PROBLEM_UNSUPPORTED_ENCODING, NULL,
                  "the body has Content-Encoding \"%s\"; send it uncompressed",
                  excerpt_of(coding).text);
}

static struct upload upload_for(struct connection *connection) {
    const struct config *config = &connection->service->config;
    struct upload upload = {(size_t)config->max_body, "the server takes (--max-body)"};
    if (config->max_memory < upload.limit)
        upload = (struct upload){(size_t)config->max_memory,
                                 "the server has for all requests (--max-memory)"};
    if (!connection->exchange.log_entry.route->takes_moves && PARAMS_MOST_BYTES < upload.limit)
        upload = (struct upload){PARAMS_MOST_BYTES, "this route takes"};
    upload.body.share = &connection->share;
    return upload;
}

static enum MHD_Result on_headers(struct connection *connection, const char *path,
                                  const char *method, const char *version) {
    struct exchange *exchange = &connection->exchange;
    log_entry_copy_safely(exchange->log_entry.method, sizeof exchange->log_entry.method, method);
    exchange->is_head = strcmp(method, MHD_HTTP_METHOD_HEAD) == 0;
    exchange->request.is_post = strcmp(method, MHD_HTTP_METHOD_POST) == 0;
    exchange->is_http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;

    bool ok =
        read_headers(connection) && check_route(connection, path, method) && check_coding(exchange);
    const char *length = exchange->headers.values[HEADER_CONTENT_LENGTH];
    uint64_t size = length ? strtoull(length, NULL, 10) : 0;
    exchange->upload = upload_for(connection);
    ok = ok && upload_expect(&exchange->upload, size, &exchange->response.problem);
    const char *fault = protocol_fault(exchange);
    if (fault)
        refuse(&exchange->response.problem, PROBLEM_INVALID_BODY, NULL,
               "the request is not valid HTTP: %s", fault);
    connection->stage = ok ? STAGE_BODY : STAGE_REFUSED;
    connection->has_unread_request = has_doubtful_end(exchange);

    /* An answer this early closes the connection, which a fault or an unwanted upload calls for. */
    if (!fault && (ok || size == 0))
        return MHD_YES;
    connection->has_unread_request = true;
    return respond_with_problem(connection);
}

static enum MHD_Result on_piece(struct connection *connection, struct span piece) {
    struct exchange *exchange = &connection->exchange;
    exchange->bytes_received += piece.size;
    if (exchange->bytes_received % TIMED_PART_BYTES < piece.size)
        connection_enter(connection, connection->stage);
    if (connection->stage == STAGE_BODY &&
        !upload_add(&exchange->upload, piece, &exchange->response.problem))
        connection->stage = STAGE_REFUSED;
    return exchange->bytes_received <= exchange->upload.limit + MOST_EXCESS_BYTES ? MHD_YES
                                                                                  : MHD_NO;
}

enum MHD_Result handler_step(void *unused, struct MHD_Connection *mhd, const char *path,
                             const char *method, const char *version, const char *piece,
                             size_t *piece_size, void **context) {
    (void)unused;
    (void)mhd;
    struct connection *connection = *context;
    if (!connection)
        return MHD_NO;
    struct span received = {piece, *piece_size};
    *piece_size = 0;

    if (connection->stage == STAGE_HEADERS)
        return on_headers(connection, path, method, version);
    if (connection->stage == STAGE_WORKING)
        return dispatch_continue(connection);
    if (connection->stage != STAGE_BODY && connection->stage != STAGE_REFUSED)
        return MHD_NO;
    if (received.size > 0)
        return on_piece(connection, received);
    if (connection->stage == STAGE_REFUSED)
        return respond_with_problem(connection);
    return strcmp(method, MHD_HTTP_METHOD_OPTIONS) == 0 ? respond_to_options(connection)
                                                        : dispatch_begin(connection);
}
