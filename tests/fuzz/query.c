/* An input is a query; after a line end, the rest is a JSON body. Every route gets it. */
#include "fuzz/harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const routes[] = {"/solve?", "/count?", "/state?", "/hint?"};
    struct span body = {(const char *)data, size};
    struct span query = text_head(body, text_size_before(body, '\n', '\n', '\n'));
    body = span_after(body, query.size + (query.size < size));
    for (size_t i = 0; i < sizeof routes / sizeof *routes; i++) {
        struct buffer target = {0};
        buffer_add_text(&target, routes[i]);
        buffer_add(&target, query);
        harness_call(buffer_span(&target), body.size > 0 ? body : (struct span){0});
        buffer_release(&target);
    }
    return 0;
}
