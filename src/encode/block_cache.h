/* The bytes of blocks that a stream has already encoded, in a fixed amount of memory. */
#pragma once

#include "base/span.h"

#include <stdbool.h>
#include <stdint.h>

/* With a connection's own buffer, this is most of what a stream holds: 1024 fit in 160 MiB. */
enum {
    BLOCK_CACHE_BYTES = 44 * 1024,
    BLOCK_CACHE_BITS = 7,
    BLOCK_CACHE_SLOTS = 1 << BLOCK_CACHE_BITS
};

/* An index into a table of 2^bits slots, by Fibonacci hashing. */
static inline size_t block_key_hash(uint64_t key, int bits) {
    return (size_t)(key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - bits));
}

struct cached_block {
    uint64_t key; /* 0 in a free slot */
    struct span bytes;
    /* Of the plain text, where `bytes` is deflated. */
    uint32_t plain_crc;
    uint32_t plain_size;
};

/* Starts as zero. */
struct block_cache {
    size_t count;
    size_t used;
    struct cached_block slots[BLOCK_CACHE_SLOTS];
    char bytes[BLOCK_CACHE_BYTES];
};

/* What it returns holds until the next block_cache_add. */
const struct cached_block *block_cache_find(struct block_cache *cache, uint64_t key);

/*
 * Copies the block in. A full cache starts afresh, since a solution's blocks change as it goes;
 * returns whether that happened.
 */
bool block_cache_add(struct block_cache *cache, struct cached_block block);
