/* The puzzle routes, with no sockets: a call goes in, and a reply or a problem comes out. */
#pragma once

#include "api/etag.h"
#include "encode/stream.h"
#include "hanoi/atlas.h"

/* What all calls share. */
struct api {
    uint64_t max_moves; /* 0 for no cap */
    uint64_t max_states;
    struct shelf *shelf;
};

/* How long a thread can afford to be held. */
enum effort { EFFORT_QUICK, EFFORT_LONG_READ, EFFORT_SEARCH };

struct query_item {
    struct span name;
    struct span value;
};

/* Absent headers are NULL. */
struct call {
    const struct query_item *query;
    size_t query_count;
    bool is_post;
    struct span body;
    const char *accept;
    const char *accept_encoding;
    const char *if_none_match;
    const char *last_event_id;
    struct allowance *allowance; /* must outlive the reply */
    enum effort effort;
};

struct reply {
    unsigned status;
    const char *content_type;
    char *json; /* the body is this, or `stream`, or nothing */
    struct stream *stream;
    struct etag etag;    /* empty unless the answer may be cached */
    struct buffer total; /* /solve alone has these two */
    const char *method;
};

enum outcome {
    OUTCOME_ANSWERED,
    OUTCOME_REFUSED,
    OUTCOME_TAKES_LONG, /* call again, on a thread that can afford the call's new `effort` */
};

struct endpoint;
extern const struct endpoint solve_endpoint, count_endpoint, state_endpoint, hint_endpoint,
    verify_endpoint;

/* The reply must be zeroed, and stays so unless the call is answered. */
enum outcome api_answer(const struct api *api, const struct endpoint *endpoint, struct call *call,
                        struct reply *reply, struct problem *problem);

void reply_release(struct reply *reply);
