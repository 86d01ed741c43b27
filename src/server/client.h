/* A connection, and the request that is on it. */
#pragma once

#include "server/service.h"
#include "server/upload.h"

#include <microhttpd.h>

enum stage {
    STAGE_NONE,     /* between requests */
    STAGE_HEADERS,  /* the first line has come */
    STAGE_BODY,     /* and the headers */
    STAGE_REFUSED,  /* `problem` is to be sent once the body has come */
    STAGE_IN_JOB,   /* the connection is suspended until there is an outcome */
    STAGE_ANSWERED, /* the response is queued */
};

/* One request and its answer. It is zeroed for the next. */
struct exchange {
    enum stage stage;
    int64_t started;
    struct record record;
    const char *inner_path; /* what follows the base path; libmicrohttpd keeps it for the request */
    bool path_has_nul;
    bool is_head;
    bool is_http_1_0;
    struct upload upload;
    uint64_t bytes_discarded;
    struct query_item *query;
    struct call call;
    struct job job;
    enum outcome outcome;
    struct reply reply;
    struct problem problem;
    struct buffer text; /* a body that the server made itself */
    bool is_streaming;
    bool is_corked;
    bool has_stream_slot;
};

/* A body with no length and no chunks, which only a reset can show to be cut. */
static inline bool exchange_is_unframed(const struct exchange *exchange) {
    return exchange->is_streaming && exchange->is_http_1_0;
}

struct client {
    struct service *service;
    struct MHD_Connection *connection;
    struct watch watch;
    struct allowance allowance;
    bool is_reused;
    struct exchange exchange;
};

/* The value of a request header, or NULL. */
const char *client_header(const struct client *client, const char *name);

/* libmicrohttpd's callbacks, in the order of a connection's life. `service` is their context. */
void client_on_connection(void *service, struct MHD_Connection *connection, void **client,
                          enum MHD_ConnectionNotificationCode event);
void *client_on_first_line(void *service, const char *target, struct MHD_Connection *connection);
void client_on_completed(void *service, struct MHD_Connection *connection, void **client,
                         enum MHD_RequestTerminationCode how);
