/* Weak entity tags, made from what a request means, so that one can be checked before solving. */
#pragma once

#include "api/request.h"

struct etag {
    char text[24];
};

struct etag etag_of_request(const char *route, const struct request *request);

/* `if_none_match` is the header, or NULL. */
bool etag_matches(const char *etag, const char *if_none_match);
