#include "encode/block_cache.h"

/* The key's slot, or the free one where it would go. At least half are always free. */
static struct cached_block *slot_for(struct block_cache *cache, uint64_t key) {
    size_t index = block_key_hash(key, BLOCK_CACHE_BITS);
    while (cache->slots[index].key != key && cache->slots[index].key != 0)
        index = (index + 1) % BLOCK_CACHE_SLOTS;
    return &cache->slots[index];
}

const struct cached_block *block_cache_find(struct block_cache *cache, uint64_t key) {
    const struct cached_block *slot = slot_for(cache, key);
    return slot->key == key ? slot : NULL;
}

bool block_cache_add(struct block_cache *cache, struct cached_block block) {
    bool is_full = block.bytes.size > sizeof cache->bytes - cache->used ||
                   cache->count == BLOCK_CACHE_SLOTS / 2;
    if (is_full)
        memset(cache, 0, offsetof(struct block_cache, bytes));
    if (block.bytes.size <= sizeof cache->bytes) {
        block.bytes.data = memcpy(cache->bytes + cache->used, block.bytes.data, block.bytes.size);
        cache->used += block.bytes.size;
        cache->count++;
        *slot_for(cache, block.key) = block;
    }
    return is_full;
}
