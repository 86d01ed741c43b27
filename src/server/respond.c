#include "server/respond.h"

#include "server/cors.h"
#include "server/sockets.h"

#define EXPOSED_HEADERS \
    "X-Total-Count, X-Hanoi-Method, X-Accel-Buffering, X-Request-Id, ETag, Retry-After, Allow"
#define ALLOWED_HEADERS "Content-Type, If-None-Match, Last-Event-ID, X-Request-Id, *"
#define CONTENT_SECURITY_POLICY                                                 \
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " \
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/* A chunk is made in the connection's own buffer; only HTTP/1.0 needs a block beside that. */
enum { UNFRAMED_BLOCK_BYTES = 32 * 1024, UNUSED_BLOCK_BYTES = 64 };

/* One with no value is left out. A list of them ends in one with no name. */
struct header {
    const char *name;
    const char *value;
};

static bool add_headers(struct MHD_Response *response, const struct header *header) {
    for (; header->name; header++)
        if (header->value &&
            MHD_add_response_header(response, header->name, header->value) != MHD_YES)
            return false;
    return true;
}

static enum MHD_Result queue(struct client *client, unsigned status, struct MHD_Response *response,
                             const struct header *headers) {
    if (!response)
        return MHD_NO;
    struct service *service = client->service;
    struct exchange *exchange = &client->exchange;
    const char *cors_origin = service->config.cors_origin;
    const char *origin = cors_allowed_origin(cors_origin, client_header(client, "Origin"));
    const struct header common[] = {
        {"X-Request-Id", exchange->record.id},
        {"X-Content-Type-Options", "nosniff"},
        {"Access-Control-Allow-Origin", origin},
        {"Access-Control-Expose-Headers", origin ? EXPOSED_HEADERS : NULL},
        {"Connection", service->is_draining ? "close" : NULL},
        {0},
    };
    bool is_unframed = exchange_is_unframed(exchange);
    watchdog_enter(service->watchdog, &client->watch,
                   is_unframed ? PHASE_UNFRAMED : PHASE_ANSWERING);
    if (is_unframed)
        socket_arm_reset(client->watch.socket, true);

    enum MHD_Result result = MHD_NO;
    if (add_headers(response, headers) && add_headers(response, common))
        result = MHD_queue_response(client->connection, status, response);
    MHD_destroy_response(response);
    exchange->stage = STAGE_ANSWERED;
    exchange->record.status = status;
    return result;
}

static void count_sent(struct client *client, uint64_t moves, uint64_t bytes) {
    client->exchange.record.moves += moves;
    client->exchange.record.bytes += bytes;
    client->watch.bytes_made += bytes;
    client->service->metrics.moves_sent += moves;
    client->service->metrics.bytes_sent += bytes;
}

static struct MHD_Response *fixed_body(struct client *client, struct span body) {
    count_sent(client, 0, client->exchange.is_head ? 0 : body.size);
    return MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_PERSISTENT);
}

/* Chunks that fill whole cache lines on the wire are measurably quicker for the reader to copy. */
static size_t fit_to_cache_lines(size_t capacity) {
    enum { LINE = 64, FRAMING = sizeof "FFFF\r\n\r\n" - 1 };
    return capacity > LINE ? capacity - (capacity + FRAMING) % LINE : capacity;
}

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t capacity) {
    (void)position;
    struct client *client = context;
    struct stream *stream = client->exchange.reply.stream;
    if (!client->exchange.is_streaming)
        return MHD_CONTENT_READER_END_OF_STREAM;
    size_t size = stream_read(
        stream, out, client->exchange.is_http_1_0 ? capacity : fit_to_cache_lines(capacity));
    count_sent(client, stream_moves_read(stream) - client->exchange.record.moves, size);
    if (size > 0)
        return (ssize_t)size;
    return stream_has_failed(stream) ? MHD_CONTENT_READER_END_WITH_ERROR
                                     : MHD_CONTENT_READER_END_OF_STREAM;
}

static struct MHD_Response *streamed_body(struct client *client) {
    struct exchange *exchange = &client->exchange;
    exchange->is_streaming = true;
    /* libmicrohttpd sends headers, chunk and last chunk apart; a short body needs one packet. */
    exchange->is_corked = !stream_is_long(exchange->reply.stream);
    if (exchange->is_corked)
        socket_cork(client->watch.socket, true);
    size_t block = exchange->is_http_1_0 ? UNFRAMED_BLOCK_BYTES : UNUSED_BLOCK_BYTES;
    return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, block, read_stream, client, NULL);
}

/*
 * For HEAD and 304, where the body's size is unknown. An empty buffer would claim a length of 0,
 * and 0.9.75 follows a chunked one with a stray last chunk; this way has neither, but closes.
 */
static struct MHD_Response *absent_body(struct client *client) {
    struct MHD_Response *response = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, UNUSED_BLOCK_BYTES, read_stream, client, NULL);
    if (response)
        MHD_set_response_options(response, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
    return response;
}

static const char *vary_by_origin(const struct client *client) {
    return cors_varies(client->service->config.cors_origin) ? "Origin" : NULL;
}

static const char *vary_for_reply(const struct client *client) {
    if (client->exchange.record.route == ROUTE_SOLVE)
        return vary_by_origin(client) ? "Accept, Accept-Encoding, Origin"
                                      : "Accept, Accept-Encoding";
    return vary_by_origin(client) ? "Accept-Encoding, Origin" : "Accept-Encoding";
}

static struct MHD_Response *body_of_reply(struct client *client) {
    const struct reply *reply = &client->exchange.reply;
    if (reply->stream && !client->exchange.is_head)
        return streamed_body(client);
    if (reply->stream || reply->status == MHD_HTTP_NOT_MODIFIED)
        return absent_body(client);
    return fixed_body(client, span_of(reply->json));
}

enum MHD_Result respond_with_reply(struct client *client) {
    const struct reply *reply = &client->exchange.reply;
    /* A cache that speaks HTTP/1.0 may not notice a cut, and must not keep half an answer. */
    bool is_risky = client->exchange.is_http_1_0 && reply->stream && stream_is_long(reply->stream);
    bool is_cacheable = reply->etag.text[0] != '\0' && !is_risky;
    const struct header headers[] = {
        {"Content-Type", reply->content_type},
        {"Content-Encoding", reply->stream && stream_is_gzipped(reply->stream) ? "gzip" : NULL},
        {"Cache-Control", is_cacheable ? "public, max-age=3600" : "no-store"},
        {"ETag", is_cacheable ? reply->etag.text : NULL},
        {"Vary", vary_for_reply(client)},
        {"X-Total-Count", reply->total.data},
        {"X-Hanoi-Method", reply->method},
        {"X-Accel-Buffering", reply->stream ? "no" : NULL},
        {0},
    };
    return queue(client, reply->status, body_of_reply(client), headers);
}

enum MHD_Result respond_with_problem(struct client *client) {
    struct exchange *exchange = &client->exchange;
    unsigned status = problem_status(&exchange->problem);
    reply_release(&exchange->reply);
    exchange->reply.json = problem_to_json(&exchange->problem);
    const struct header headers[] = {
        {"Content-Type", "application/problem+json"},
        {"Cache-Control", "no-store"},
        {"Allow", status == 405 ? routes[exchange->record.route].allow : NULL},
        {"Retry-After", status == 503 ? "1" : NULL},
        {0},
    };
    return queue(client, status, fixed_body(client, span_of(exchange->reply.json)), headers);
}

enum MHD_Result respond_with_text(struct client *client, const char *content_type,
                                  struct span body) {
    const struct header headers[] = {
        {"Content-Type", content_type},
        {"Cache-Control", "no-store"},
        {0},
    };
    return queue(client, MHD_HTTP_OK, fixed_body(client, body), headers);
}

enum MHD_Result respond_with_asset(struct client *client, const struct asset *asset) {
    bool is_known = etag_matches(asset->etag, client_header(client, "If-None-Match"));
    const struct header headers[] = {
        {"Content-Type", asset_content_type(asset)},
        {"Cache-Control", "no-cache"},
        {"ETag", asset->etag},
        {"Vary", vary_by_origin(client)},
        {"Content-Security-Policy", CONTENT_SECURITY_POLICY},
        {0},
    };
    struct span body = {(const char *)asset->data, asset->size};
    return is_known ? queue(client, MHD_HTTP_NOT_MODIFIED, absent_body(client), headers)
                    : queue(client, MHD_HTTP_OK, fixed_body(client, body), headers);
}

enum MHD_Result respond_with_redirect(struct client *client, const char *location) {
    const struct header headers[] = {{"Location", location}, {"Cache-Control", "no-store"}, {0}};
    return queue(client, MHD_HTTP_PERMANENT_REDIRECT, fixed_body(client, span_of("")), headers);
}

enum MHD_Result respond_to_options(struct client *client) {
    const char *allow = routes[client->exchange.record.route].allow;
    const struct header headers[] = {
        {"Allow", allow},
        {"Access-Control-Allow-Methods", allow},
        {"Access-Control-Allow-Headers", ALLOWED_HEADERS},
        {"Access-Control-Max-Age", "86400"},
        {"Vary", vary_by_origin(client)},
        {0},
    };
    return queue(client, MHD_HTTP_NO_CONTENT, fixed_body(client, span_of("")), headers);
}
