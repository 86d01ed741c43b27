#include "server/respond.h"

#include "base/least.h"
#include "server/cors.h"
#include "server/sockets.h"

#include <stdio.h>

#define EXPOSED_HEADERS \
    "X-Total-Count, X-Hanoi-Method, X-Accel-Buffering, X-Request-Id, ETag, Retry-After, Allow"
#define ALLOWED_HEADERS "Content-Type, If-None-Match, Last-Event-ID, X-Request-Id, *"

/* libmicrohttpd asks for a chunk in the connection's buffer, and for other bodies in a block. */
enum { LONG_BLOCK_BYTES = 32 * 1024, SHORT_BLOCK_BYTES = 4 * 1024, UNUSED_BLOCK_BYTES = 64 };

/*
 * libmicrohttpd sends headers, chunk and last chunk apart, and the cork makes one packet of them.
 * With more than this corked, the socket would be unwritable and stall until the kernel's timer.
 */
enum { MOST_CORKED_BYTES = SOCKET_UNSENT_BYTES / 4 };

static void count_sent(struct connection *connection, uint64_t moves, uint64_t bytes) {
    connection->exchange.log_entry.moves += moves;
    connection->exchange.log_entry.bytes += bytes;
    connection->service->metrics.moves_sent += moves;
    connection->service->metrics.bytes_sent += bytes;
}

static ssize_t read_stream(void *context, uint64_t position, char *out, size_t capacity) {
    (void)position;
    struct connection *connection = context;
    struct stream *stream = connection->exchange.response.stream;
    if (!connection->exchange.is_streaming)
        return MHD_CONTENT_READER_END_OF_STREAM;
    size_t size = stream_read(stream, out, capacity);
    count_sent(connection, stream_moves_read(stream) - connection->exchange.log_entry.moves, size);
    if (connection->exchange.log_entry.bytes > MOST_CORKED_BYTES)
        connection_cork(connection, false);
    if (size > 0)
        return (ssize_t)size;
    return stream_has_failed(stream) ? MHD_CONTENT_READER_END_WITH_ERROR
                                     : MHD_CONTENT_READER_END_OF_STREAM;
}

static ssize_t read_text(void *context, uint64_t position, char *out, size_t capacity) {
    struct connection *connection = context;
    struct span rest = span_after(connection->exchange.response.body, (size_t)position);
    size_t size = (size_t)least(rest.size, capacity);
    memcpy(out, rest.data, size);
    count_sent(connection, 0, size);
    return (ssize_t)size;
}

/*
 * The block that this body needs, or 0. A text that the socket cannot take at once goes in blocks,
 * so that its progress can be seen. Only a long stream's block can be refused by the memory budget.
 */
static size_t block_bytes(const struct exchange *exchange) {
    const struct response *response = &exchange->response;
    if (!response->stream)
        return response->body.size > SOCKET_UNSENT_BYTES ? LONG_BLOCK_BYTES / 2 : 0;
    if (!exchange->is_http_1_0)
        return UNUSED_BLOCK_BYTES;
    return stream_is_long(response->stream) ? LONG_BLOCK_BYTES : SHORT_BLOCK_BYTES;
}

/*
 * For HEAD and 304, where the body's size is unknown. An empty buffer would claim a length of 0,
 * and 0.9.75 follows a chunked one with a stray last chunk; this way has neither, but closes.
 */
static struct MHD_Response *absent_body(struct connection *connection) {
    struct MHD_Response *body = MHD_create_response_from_callback(
        MHD_SIZE_UNKNOWN, UNUSED_BLOCK_BYTES, read_stream, connection, NULL);
    if (body)
        MHD_set_response_options(body, MHD_RF_HTTP_1_0_COMPATIBLE_STRICT, MHD_RO_END);
    return body;
}

static struct MHD_Response *make_body(struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    const struct response *response = &exchange->response;
    struct span text = response->body;
    size_t block = block_bytes(exchange);
    if (response->stream && !exchange->is_head) {
        exchange->is_streaming = true;
        connection_cork(connection, true);
        return MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, block, read_stream, connection,
                                                 NULL);
    }
    if (response->stream || response->status == MHD_HTTP_NOT_MODIFIED)
        return absent_body(connection);
    if (block > 0)
        return MHD_create_response_from_callback(text.size, block, read_text, connection, NULL);
    count_sent(connection, 0, exchange->is_head ? 0 : text.size);
    return MHD_create_response_from_buffer(text.size, (void *)text.data, MHD_RESPMEM_PERSISTENT);
}

static bool add_headers(struct MHD_Response *body, const struct header *header) {
    for (; header->name; header++)
        if (header->value && MHD_add_response_header(body, header->name, header->value) != MHD_YES)
            return false;
    return true;
}

static bool describe(struct MHD_Response *body, const struct connection *connection,
                     bool is_options) {
    const struct exchange *exchange = &connection->exchange;
    const struct response *response = &exchange->response;
    const struct stream *stream = response->stream;
    /* A cache that speaks HTTP/1.0 may not notice a cut, and must not keep half an answer. */
    bool is_risky = exchange->is_http_1_0 && stream && stream_is_long(stream);
    bool is_cacheable = response->cache_control && !is_risky;
    bool is_coded = stream && stream_coding(stream) != CODING_PLAIN;
    bool is_last = connection->has_unread_request || connection->service->api.is_draining;
    bool lists_verbs = is_options || response->status == MHD_HTTP_METHOD_NOT_ALLOWED;
    /* A page from elsewhere must not read the metrics through a browser that can reach them. */
    const char *cors_origin =
        connection->is_on_metrics_port ? "none" : connection->service->config.cors_origin;
    const char *origin = cors_allowed_origin(cors_origin, exchange->headers.values[HEADER_ORIGIN]);

    char with_origin[64];
    const char *vary = response->vary;
    if (cors_varies(cors_origin) && (vary || is_cacheable || is_options)) {
        snprintf(with_origin, sizeof with_origin, "%s%sOrigin", vary ? vary : "", vary ? ", " : "");
        vary = with_origin;
    }
    const char *uncached = is_options ? NULL : "no-store";
    const struct header headers[] = {
        {"Content-Type", response->content_type},
        {"Content-Encoding", is_coded ? coding_names[stream_coding(stream)] : NULL},
        {"Cache-Control", is_cacheable ? response->cache_control : uncached},
        {"ETag", is_cacheable ? response->etag.text : NULL},
        {"Vary", vary},
        {"Allow", lists_verbs ? exchange->log_entry.route->verbs : NULL},
        {"Accept-Encoding", response->status == 415 ? "identity" : NULL},
        {"X-Accel-Buffering", stream ? "no" : NULL},
        {"X-Request-Id", exchange->log_entry.id},
        {"X-Content-Type-Options", "nosniff"},
        {"Access-Control-Allow-Origin", origin},
        {"Access-Control-Expose-Headers", origin ? EXPOSED_HEADERS : NULL},
        {"Connection", is_last ? "close" : NULL},
        {0},
    };
    return add_headers(body, headers) && add_headers(body, response->headers);
}

static enum MHD_Result queue(struct connection *connection, bool is_options) {
    struct exchange *exchange = &connection->exchange;
    unsigned status = exchange->response.status;
    struct MHD_Response *body = make_body(connection);
    if (!body)
        return MHD_NO;
    if (exchange_is_unframed(exchange))
        socket_arm_reset(connection->socket, true);
    enum MHD_Result result = describe(body, connection, is_options)
                                 ? MHD_queue_response(connection->mhd, status, body)
                                 : MHD_NO;
    MHD_destroy_response(body);
    connection_enter(connection, STAGE_RESPONDING);
    exchange->log_entry.status = status;
    if (status == 503 && exchange->response.problem.code == PROBLEM_NO_MEMORY_FREE)
        connection->service->memory_refused_at = connection->since;
    return result;
}

/* libmicrohttpd copies the headers, of which a redirect's may be as long as its query. */
enum MHD_Result respond(struct connection *connection) {
    size_t bytes = block_bytes(&connection->exchange);
    for (const struct header *header = connection->exchange.response.headers; header->name;
         header++)
        bytes += span_of(header->value).size;
    return connection_charge(connection, bytes) ? queue(connection, false)
                                                : respond_with_problem(connection);
}

enum MHD_Result respond_with_problem(struct connection *connection) {
    response_send_problem(&connection->exchange.response, &connection->share);
    return queue(connection, false);
}

enum MHD_Result respond_to_options(struct connection *connection) {
    connection->exchange.response = (struct response){
        .status = MHD_HTTP_NO_CONTENT,
        .headers = {{"Access-Control-Allow-Methods", connection->exchange.log_entry.route->verbs},
                    {"Access-Control-Allow-Headers", ALLOWED_HEADERS},
                    {"Access-Control-Max-Age", "86400"}},
    };
    return queue(connection, true);
}
