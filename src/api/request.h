/* What was asked, and how far it has come on its way to a response. */
#pragma once

#include "api/params/validator.h"
#include "api/route_table.h"
#include "base/budget.h"

/* What all requests share. */
struct api {
    uint64_t max_moves; /* 0 for no cap */
    atomic_bool is_draining;
    void (*write_metrics)(void *context, struct buffer *out);
    void *metrics_context;
};

/* With any parameters, moves of this size are read in some tens of milliseconds at most. */
enum { SHORT_BODY_BYTES = 4 * 1024 };

struct query_item {
    struct span name;
    struct span value;
};

/* Absent headers are NULL. The solver and the share must outlive the response. */
struct request {
    const struct api *api;
    const struct route *route;
    const char *whole_path;
    const char *path; /* what follows the base path */
    const struct query_item *query;
    size_t query_count;
    bool is_post;
    struct span body;
    const char *accept;
    const char *accept_encoding;
    const char *if_none_match;
    const char *last_event_id;
    hanoi_solver *solver;
    struct budget_share *share;

    /* The rest starts as zero, but a command puts its flags straight into the texts of `params`. */
    enum { REQUEST_UNREAD, REQUEST_READ, REQUEST_DONE } progress;
    struct params params;
    void *work; /* what a route's `read` leaves for its `answer` */
};

/* Adds the query to the texts of `params`. This comes before a route's own reading. */
bool request_read_query(struct request *request, struct problem *problem);

/* Adds a POST's JSON object to those texts, and validates them. */
bool request_read_params(struct request *request, struct problem *problem);

/* The same, and then settles the method, so that requests with one answer have one ETag. */
bool request_read_with_method(struct request *request, struct problem *problem);

/* Solves the puzzle by the method asked for. */
hanoi_cost request_solve_cost(struct request *request);
hanoi_solution *request_solve(struct request *request, struct problem *problem);
