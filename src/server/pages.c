#include "server/pages.h"

#include "server/respond.h"

static void add_escaped(struct buffer *url, const char *text) {
    for (const char *c = text; c && *c; c++)
        buffer_printf(url, is_letter(*c) || is_digit(*c) ? "%c" : "%%%02X", (uint8_t)*c);
}

static enum MHD_Result add_query_item(void *context, enum MHD_ValueKind kind, const char *name,
                                      const char *value) {
    (void)kind;
    struct buffer *url = context;
    buffer_add_text(url, strchr(buffer_span(url).data, '?') ? "&" : "?");
    add_escaped(url, name);
    buffer_add_text(url, "=");
    add_escaped(url, value);
    return MHD_YES;
}

/* The playground's links are relative, so its address must end in a slash. */
static enum MHD_Result redirect_to_playground(struct client *client, const char *path) {
    struct buffer *location = &client->exchange.text;
    const char *last_slash = strrchr(path, '/');
    buffer_printf(location, "./%s/", last_slash ? last_slash + 1 : "");
    MHD_get_connection_values(client->connection, MHD_GET_ARGUMENT_KIND, add_query_item, location);
    return location->failed ? MHD_NO : respond_with_redirect(client, location->data);
}

static enum MHD_Result answer_probe(struct client *client) {
    struct exchange *exchange = &client->exchange;
    if (exchange->record.route == ROUTE_HEALTH || !client->service->is_draining)
        return respond_with_text(client, "application/json", span_of("{\"status\":\"ok\"}\n"));
    refuse(&exchange->problem, PROBLEM_BUSY, NULL, "the server is shutting down");
    return respond_with_problem(client);
}

enum MHD_Result pages_answer(struct client *client, const char *path) {
    struct exchange *exchange = &client->exchange;
    const char *inner_path = exchange->inner_path;
    switch (exchange->record.route) {
    case ROUTE_PLAYGROUND:
        return inner_path[0] == '\0' ? redirect_to_playground(client, path)
                                     : respond_with_asset(client, asset_find("/web/index.html"));
    case ROUTE_WEB:
        return respond_with_asset(client, asset_find(inner_path));
    case ROUTE_OPENAPI:
        return respond_with_asset(client, asset_find("/openapi.yaml"));
    case ROUTE_METRICS:
        service_write_metrics(client->service, &exchange->text);
        return respond_with_text(client, "text/plain; version=0.0.4; charset=utf-8",
                                 buffer_span(&exchange->text));
    default:
        return answer_probe(client);
    }
}
