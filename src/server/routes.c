#include "server/routes.h"

#include "server/assets.h"

#define READ "GET, HEAD, OPTIONS"
#define READ_OR_POST "GET, HEAD, POST, OPTIONS"

const struct route_info routes[ROUTE_KINDS] = {
    [ROUTE_SOLVE] = {"/solve", READ_OR_POST, .endpoint = &solve_endpoint},
    [ROUTE_COUNT] = {"/count", READ_OR_POST, .endpoint = &count_endpoint},
    [ROUTE_STATE] = {"/state", READ_OR_POST, .endpoint = &state_endpoint},
    [ROUTE_HINT] = {"/hint", READ_OR_POST, .endpoint = &hint_endpoint},
    [ROUTE_VERIFY] = {"/verify", "POST, OPTIONS", .endpoint = &verify_endpoint},
    [ROUTE_PLAYGROUND] = {"/", .allow = READ},
    [ROUTE_WEB] = {"/web", .allow = READ},
    [ROUTE_OPENAPI] = {"/openapi.yaml", .allow = READ},
    [ROUTE_HEALTH] = {"/healthz", READ, .is_probe = true},
    [ROUTE_READY] = {"/readyz", READ, .is_probe = true},
    [ROUTE_METRICS] = {"/metrics", .allow = READ},
    [ROUTE_UNKNOWN] = {"other", .allow = ""},
};

/* What follows `prefix` in `path`, or NULL. A slash at the prefix's end is left to the path. */
static const char *after_prefix(const char *path, const char *prefix) {
    size_t size = strlen(prefix);
    if (size > 0 && prefix[size - 1] == '/')
        size--;
    bool is_prefix = strncmp(path, prefix, size) == 0 && (path[size] == '\0' || path[size] == '/');
    return is_prefix ? &path[size] : NULL;
}

/* A request to a proxy names its host too: GET http://host/solve. */
static const char *without_origin(const char *target) {
    struct span rest = span_of(target);
    if (!text_take(&rest, "http://") && !text_take(&rest, "https://"))
        return target;
    const char *path = strchr(rest.data, '/');
    return path ? path : "/";
}

static enum route route_of(const char *path) {
    for (enum route route = 0; route < ROUTE_UNKNOWN; route++) {
        const char *rest = after_prefix(path, routes[route].path);
        if (rest && route == ROUTE_WEB)
            return asset_find(path) ? ROUTE_WEB : ROUTE_UNKNOWN;
        if (rest && (rest[0] == '\0' || rest[1] == '\0'))
            return route;
    }
    return ROUTE_UNKNOWN;
}

enum route route_find(const char **path, const char *base_path) {
    const char *whole = without_origin(*path);
    const char *inside = after_prefix(whole, base_path);
    enum route route = inside ? route_of(inside) : ROUTE_UNKNOWN;
    *path = route == ROUTE_UNKNOWN ? whole : inside;
    if (route != ROUTE_UNKNOWN)
        return route;
    route = route_of(whole);
    return routes[route].is_probe || route == ROUTE_METRICS ? route : ROUTE_UNKNOWN;
}

bool route_allows(enum route route, const char *method) {
    struct span list = span_of(routes[route].allow);
    for (struct span allowed; text_next_field(&list, ',', &allowed);)
        if (allowed.size == strlen(method) && memcmp(allowed.data, method, allowed.size) == 0)
            return true;
    return false;
}
