/* The service's paths, and which methods each takes. */
#pragma once

#include "api/api.h"

enum route {
    ROUTE_SOLVE,
    ROUTE_COUNT,
    ROUTE_STATE,
    ROUTE_HINT,
    ROUTE_VERIFY,
    ROUTE_PLAYGROUND,
    ROUTE_WEB,
    ROUTE_OPENAPI,
    ROUTE_HEALTH,
    ROUTE_READY,
    ROUTE_METRICS,
    ROUTE_UNKNOWN,
    ROUTE_KINDS,
};

struct route_info {
    const char *path; /* also its label in metrics */
    const char *allow;
    const struct endpoint *endpoint; /* NULL for one that the server answers by itself */
    bool is_probe;
};

extern const struct route_info routes[ROUTE_KINDS];

/* `*path` becomes what follows the base path. Probes and metrics are also found without that. */
enum route route_find(const char **path, const char *base_path);

bool route_allows(enum route route, const char *method);
