#include "api/route_table.h"

#include "api/assets.h"
#include "api/params/params.h"

#define READ "GET, HEAD, OPTIONS"
#define READ_OR_POST "GET, HEAD, POST, OPTIONS"
#define WINDOW_PARAMS (PARAM_BIT(PARAM_OFFSET) | PARAM_BIT(PARAM_LIMIT) | PARAM_BIT(PARAM_FORMAT))
#define GENERATE_PARAMS                                                         \
    ((PUZZLE_PARAMS & ~PARAM_BIT(PARAM_START) & ~PARAM_BIT(PARAM_FROM)) |       \
     PARAM_BIT(PARAM_FORMAT) | PARAM_BIT(PARAM_COUNT) | PARAM_BIT(PARAM_SEED) | \
     PARAM_BIT(PARAM_DISTANCE))
#define VERDICT_PARAMS (PUZZLE_PARAMS | READING_PARAMS | PARAM_BIT(PARAM_REPORT))
#define RECORD_PARAMS                                                              \
    (PARAM_BIT(PARAM_BY) | PARAM_BIT(PARAM_PASS_AT) | PARAM_BIT(PARAM_REPLY_KEY) | \
     PARAM_BIT(PARAM_PUZZLE_KEY))

extern const struct handler solve_handler, count_handler, state_handler, hint_handler,
    verify_handler, grade_handler, generate_handler, puzzle_handler, playground_handler,
    docs_handler, file_handler, health_handler, readiness_handler, metrics_handler;

const struct route routes[] = {
    {"/solve", READ_OR_POST, &solve_handler, PUZZLE_PARAMS | WINDOW_PARAMS,
     .help = "Writes a shortest solution.\n"
             "Formats: json (default), object, compact, ndjson, jsonl, sse, csv, text, or svg "
             "for an animation.",
     .example = "-n 20 --rules adjacent --format text"},
    {"/count", READ_OR_POST, &count_handler, PUZZLE_PARAMS,
     .help = "Counts the moves of a shortest solution.", .example = "-n 64"},
    {"/state", READ_OR_POST, &state_handler, PUZZLE_PARAMS | PARAM_BIT(PARAM_STEP),
     .only_format = "svg",
     .help = "Shows the position at a step of the solution.\n"
             "With --format svg, it draws it.",
     .example = "-n 5 --step 11"},
    {"/hint", READ_OR_POST, &hint_handler, PUZZLE_PARAMS,
     .help = "Ranks the legal moves, best first.", .example = "--start 3/2,1/"},
    {"/verify", "POST, OPTIONS", &verify_handler, VERDICT_PARAMS | PARAM_BIT(PARAM_TRACE),
     .takes_moves = true,
     .help = "Judges the moves in files, or on standard input.\n"
             "Many files get a row each. The status is 1 unless all solve the puzzle.",
     .example = "-n 3 moves.txt"},
    {"/grade", "POST, OPTIONS", &grade_handler, VERDICT_PARAMS | RECORD_PARAMS, .takes_moves = true,
     .takes_records = true,
     .help = "Judges many replies, in JSON Lines or a JSON array, and sums them up.\n"
             "A record has \"reply\", and perhaps \"id\" and a \"puzzle\" in place of the flags.",
     .example = "< replies.jsonl"},
    {"/generate", READ_OR_POST, &generate_handler, GENERATE_PARAMS,
     .help = "Makes random puzzles, each with a prompt.\n"
             "--goal random draws the goals too. Formats: json (default) or ndjson.",
     .example = "-n 6 --count 100 --format ndjson"},
    {"/puzzle", READ_OR_POST, &puzzle_handler, PUZZLE_PARAMS,
     .help = "Describes a puzzle, with its allowed moves and a prompt.",
     .example = "--start 3/2,1/ --rules cyclic"},
    {"/docs", READ, &docs_handler},
    {"/", READ, &playground_handler},
    {"/web", READ, &file_handler, .is_folder = true},
    {"/openapi.yaml", READ, &file_handler},
    {"/healthz", READ, &health_handler, .is_for_admin = true, .is_unlogged = true},
    {"/readyz", READ, &readiness_handler, .is_for_admin = true, .is_unlogged = true},
    {"/metrics", READ, &metrics_handler, .is_for_admin = true, .is_on_metrics_port = true},
    {"other", ""},
};

_Static_assert(sizeof routes / sizeof *routes <= MOST_ROUTES, "metrics need room for each route");
const struct route *const unknown_route = &routes[sizeof routes / sizeof *routes - 1];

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

static const struct route *route_of(const char *path) {
    for (const struct route *route = routes; route < unknown_route; route++) {
        const char *rest = after_prefix(path, route->path);
        if (rest && route->is_folder)
            return asset_find(path) ? route : unknown_route;
        if (rest && (rest[0] == '\0' || rest[1] == '\0'))
            return route;
    }
    return unknown_route;
}

const struct route *route_find(const char **path, const char *base_path) {
    const char *whole = without_origin(*path);
    const char *inside = after_prefix(whole, base_path);
    const struct route *route = inside ? route_of(inside) : unknown_route;
    *path = route == unknown_route ? whole : inside;
    if (route != unknown_route)
        return route;
    route = route_of(whole);
    return route->is_for_admin ? route : unknown_route;
}

bool route_allows(const struct route *route, const char *verb) {
    struct span list = span_of(route->verbs);
    for (struct span allowed; text_next_field(&list, ',', &allowed);)
        if (allowed.size == strlen(verb) && memcmp(allowed.data, verb, allowed.size) == 0)
            return true;
    return false;
}
