/* The built-in files: the playground, openapi.yaml, and the page that shows it. */
#include "api/assets.h"
#include "api/routes.h"

#include <stdio.h>

#define POLICY                                                                      \
    "default-src 'none'; connect-src 'self'; base-uri 'none'; form-action 'none'; " \
    "frame-ancestors 'none'; "

/* Only /docs loads anything from elsewhere: Swagger UI, which has inline styles and pictures. */
static const char own_policy[] = POLICY "script-src 'self'; style-src 'self'; img-src 'self'";
static const char docs_policy[] =
    POLICY "script-src 'self' https://cdn.jsdelivr.net; "
           "style-src 'self' 'unsafe-inline' https://cdn.jsdelivr.net; img-src 'self' data: blob:";

/* The Makefile builds in no other kinds. */
static const struct {
    const char *extension;
    const char *content_type;
} types[] = {
    {".html", "text/html; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".svg", "image/svg+xml"},
    {".yaml", "application/yaml"},
};

const struct asset *asset_find(const char *path) {
    for (const struct asset *asset = assets; asset->path; asset++)
        if (strcmp(asset->path, path) == 0)
            return asset;
    return NULL;
}

static bool send_asset(const char *path, const char *policy, struct response *response) {
    const struct asset *asset = asset_find(path);
    response->status = 200;
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (strcmp(strrchr(path, '.'), types[i].extension) == 0)
            response->content_type = types[i].content_type;
    response->body = (struct span){(const char *)asset->data, asset->size};
    response->cache_control = "no-cache";
    snprintf(response->etag.text, sizeof response->etag.text, "%s", asset->etag);
    response->headers[0] = (struct header){"Content-Security-Policy", policy};
    return true;
}

static bool answer_file(struct request *request, struct response *response) {
    const struct route *route = request->route;
    return send_asset(route->is_folder ? request->path : route->path, own_policy, response);
}

static void add_escaped(struct buffer *url, const char *mark, struct span text) {
    buffer_add_text(url, mark);
    for (const char *c = text.data; c < span_end(text); c++)
        buffer_printf(url, is_letter(*c) || is_digit(*c) ? "%c" : "%%%02X", (uint8_t)*c);
}

/* Sends the client to the address that the response's text holds, with the same query. */
static bool redirect(const struct request *request, struct response *response) {
    struct buffer *location = &response->text;
    for (size_t i = 0; i < request->query_count; i++) {
        add_escaped(location, i == 0 ? "?" : "&", request->query[i].name);
        add_escaped(location, "=", request->query[i].value);
    }
    response->status = 308;
    response->headers[0] = (struct header){"Location", location->data};
    return !location->failed || refuse_for_memory(&response->problem);
}

/* The pages' links are relative, so the playground's address must end in a slash. */
static bool answer_playground(struct request *request, struct response *response) {
    if (request->path[0] != '\0')
        return send_asset("/web/index.html", own_policy, response);
    const char *last_slash = strrchr(request->whole_path, '/');
    buffer_printf(&response->text, "./%s/", last_slash ? last_slash + 1 : "");
    return redirect(request, response);
}

/* For the same reason, this one's must not. */
static bool answer_docs(struct request *request, struct response *response) {
    if (strcmp(request->path, "/docs") == 0)
        return send_asset("/web/docs.html", docs_policy, response);
    buffer_add_text(&response->text, "../docs");
    return redirect(request, response);
}

const struct handler file_handler = {answer_file};
const struct handler playground_handler = {answer_playground};
const struct handler docs_handler = {answer_docs};
