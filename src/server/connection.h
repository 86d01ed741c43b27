/* A connection, and the request that is on it. */
#pragma once

#include "api/api.h"
#include "server/headers.h"
#include "server/service.h"
#include "server/upload.h"

/*
 * libmicrohttpd's buffer, which bounds a request's headers. A chunk is as large as this, but all of
 * it is zeroed after each request: more helps streams, and less helps small requests.
 */
enum { CONNECTION_BUFFER_BYTES = 48 * 1024 };

enum stage {
    STAGE_NONE,       /* between requests */
    STAGE_HEADERS,    /* the first line has come */
    STAGE_BODY,       /* and the headers */
    STAGE_REFUSED,    /* the response's problem is to be sent once the body has come */
    STAGE_WORKING,    /* suspended until a job ends: its own, or one that makes what it needs */
    STAGE_RESPONDING, /* the response is queued */
    STAGE_LINGERING,  /* libmicrohttpd is done with it, but the client may still be sending */
};

/* One request and its response. It is zeroed for the next. */
struct exchange {
    int64_t started;
    struct log_entry log_entry;
    struct headers headers;
    bool path_has_nul;
    bool is_head;
    bool is_http_1_0;
    struct upload upload;
    uint64_t bytes_received;
    size_t charged_bytes;   /* see connection_charge */
    struct buffer query;    /* of struct query_item */
    struct request request; /* its texts are libmicrohttpd's, which keeps them for the request */
    hanoi_cost cost;        /* of the step that it was last suspended for */
    struct job job;
    struct jobs *pool;     /* that the job was given to */
    atomic_bool is_in_job; /* while it is set, the request and the response are the job's */
    struct response response;
    bool is_streaming;
    bool is_corked;
    bool has_stream_slot;
};

/* Such a body has no length and no chunks, so only a TCP reset tells the client that it was cut. */
static inline bool exchange_is_unframed(const struct exchange *exchange) {
    return exchange->is_streaming && exchange->is_http_1_0;
}

/* The connections of one network thread. Each list has the oldest first. */
struct connection_set {
    struct service *service;
    size_t number; /* from 0 */
    int epoll;
    struct list_link idle;    /* those between requests */
    struct list_link working; /* those that are suspended */
    struct list_link busy;    /* the others */
    int64_t turn_due; /* when the oldest request that this turn serves came, as far as is known */
};

struct connection {
    struct list_link link; /* in one of its set's lists, until it is dropped */
    enum stage stage;
    int64_t since;     /* when its deadline began to run */
    int64_t arrived;   /* in the kernel's queue; 0 once its first request has begun */
    uint64_t progress; /* how far its response had come at the last check */
    struct service *service;
    struct connection_set *set;
    struct MHD_Connection *mhd;
    int socket;
    struct in6_addr peer;
    bool is_on_metrics_port;
    bool has_hung_up;
    bool has_unread_request; /* or may have: it is closed after this response, and lingers */
    struct budget_share share;
    struct exchange exchange;
};

/* Has the set's epoll report the file's `events`, as coming from `source`. */
bool connection_set_watch(struct connection_set *set, int file, uint32_t events, void *source);

/* Moves the connection to the list for that stage, and starts its deadline afresh. */
void connection_enter(struct connection *connection, enum stage stage);

/* Counts memory that others allocate for the request against its share, until the request ends. */
bool connection_charge(struct connection *connection, size_t bytes);

/* See socket_cork. The end of the request uncorks it in any case. */
void connection_cork(struct connection *connection, bool corked);

/* Ends the connection without an answer, or cuts its answer. A lingering one is freed at once. */
void connection_drop(struct connection *connection);

/* The loop's callback: the client has hung up, or sent more to a lingering connection. */
void connection_on_event(struct connection *connection);

/* libmicrohttpd's callbacks, in the order of a connection's life. */
void connection_on_change(void *set, struct MHD_Connection *mhd, void **context,
                          enum MHD_ConnectionNotificationCode change);
void *connection_on_first_line(void *unused, const char *target, struct MHD_Connection *mhd);
void connection_on_completed(void *unused, struct MHD_Connection *mhd, void **context,
                             enum MHD_RequestTerminationCode how);
