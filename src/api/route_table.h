/* The one table of routes. A new route is a row in it, and a handler in routes/. */
#pragma once

#include <stdbool.h>

struct route {
    const char *path; /* also its label in metrics */
    const char *verbs;
    const struct handler *handler;
    unsigned params;         /* PARAM_BITs */
    const char *only_format; /* the one `format` that it obeys, if `params` lacks that one */
    bool takes_moves;        /* in a body of up to --max-body; others take PARAMS_MOST_BYTES */
    bool takes_records;      /* which its command reads one at a time */
    bool is_folder;          /* of built-in files */
    bool is_for_admin;       /* a probe or the metrics, found without the base path too */
    bool is_on_metrics_port; /* and on no other */
    bool is_unlogged;
    /* Routes that have these are commands too. The list of commands shows the help's first line. */
    const char *help;
    const char *example;
};

/* The last row, `unknown_route`, stands for every other path, and has no handler. */
enum { MOST_ROUTES = 16 };
extern const struct route routes[];
extern const struct route *const unknown_route;

/* `*path` becomes what follows the base path. */
const struct route *route_find(const char **path, const char *base_path);

bool route_allows(const struct route *route, const char *verb);
