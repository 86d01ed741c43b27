/*
 * One ordinary gzip member, spliced together. A block that is deflated by itself and ends on a byte
 * refers to nothing outside itself, so its bytes can stand wherever its text does. The little text
 * between blocks is stored as it is.
 */
#pragma once

#include "encode/plain.h"

/* Ready when zeroed. What a function returns holds until the next call, unless `out` has failed. */
struct gzip {
    struct buffer out;
    uint32_t crc;
    uint32_t size;     /* modulo 2^32, as gzip records it */
    unsigned deflated; /* how many blocks so far; each is slow beside all else that a stream does */
};

void gzip_release(struct gzip *gzip);

struct span gzip_open(struct gzip *gzip, struct span text);

/* At least 1 move and at most `max_moves`, which must be there, from a recursive cursor. */
struct piece gzip_next_block(struct gzip *gzip, struct plain *plain, struct block_cache *cache,
                             uint64_t max_moves);

struct span gzip_close(struct gzip *gzip, struct span text);
