/* What became of one request, for the log and the metrics. */
#pragma once

#include "api/routes.h"

#include <netinet/in.h>

/* For a request that ended before it had an answer. The number is nginx's. */
enum { STATUS_ABANDONED = 499 };

/* The texts hold only visible ASCII, with no quote or backslash: safe in any log or header. */
struct log_entry {
    struct in6_addr client;
    char method[16];
    char target[256];
    char id[129];
    const struct route *route;
    unsigned status;
    uint64_t moves;
    uint64_t bytes;
    int64_t microseconds;
    bool is_cut;
};

/* Percent-encodes the bytes that are not safe, and ends in "..." where the rest does not fit. */
void log_entry_copy_safely(char *field, size_t size, const char *text);

/* Takes the client's id, which may be NULL, if it is safe as it is; else takes the next number. */
void log_entry_set_id(struct log_entry *entry, const char *offered, atomic_uint_fast64_t *next_id);
