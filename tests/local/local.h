/* Calls the API in this process, with no server. */
#pragma once

#include "api/api.h"

struct local_answer {
    unsigned status;
    char *body; /* the problem document, the JSON, or all of the stream; for the caller to free */
    size_t size;
    bool is_gzipped;
    bool took_long;
    struct etag etag;
};

/*
 * `target` is such as "/solve?n=3", with nothing escaped. `call` gives the body and headers. A
 * stream is left in `reply`, for the caller to read and release.
 */
struct local_answer local_open(const struct api *api, struct span target, struct call call,
                               struct reply *reply);

/* Reads the stream too, `buffer_size` bytes at a time, under the default limits. */
struct local_answer local_call(const char *target, struct call call, size_t buffer_size);

/* The default limits, but no cap on moves. */
const struct api *local_api(void);
