#include "encode/plain.h"

#include "hanoi/cursor.h"

enum {
    BATCH_MOVES = 256,
    /* Three pegs repeat a handful of blocks, so those can be large. More pegs have dozens in use.
     */
    SMALL_BLOCK_BYTES = 3 * 1024,
    /* A shorter block is quicker to print than to keep. */
    FEWEST_CACHED_MOVES = 4,
};

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

void plain_choose_sizes(struct plain *plain, int pegs) {
    size_t block_bytes = pegs == 3 ? PLAIN_SCRATCH_BYTES : SMALL_BLOCK_BYTES;
    plain->print_moves = least(BATCH_MOVES, PLAIN_SCRATCH_BYTES / plain->printer.widest);
    plain->block_moves = least(BATCH_MOVES, block_bytes / plain->printer.widest);
}

struct piece plain_print(struct plain *plain, uint64_t max_moves) {
    hanoi_move moves[BATCH_MOVES];
    size_t count =
        hanoi_cursor_read(plain->cursor, moves, (size_t)least(plain->print_moves, max_moves));
    size_t size = printer_print(&plain->printer, moves, count, plain->scratch);
    return (struct piece){{plain->scratch, size}, count};
}

struct piece plain_next_block(struct plain *plain, struct block_cache *cache, uint64_t max_moves) {
    struct walk *walk = cursor_walk(plain->cursor);
    struct block block = walk_peek_block(walk, least(plain->block_moves, max_moves));
    if (block.moves < FEWEST_CACHED_MOVES)
        return plain_print(plain, block.moves);

    const struct cached_block *cached = block_cache_find(cache, block.key);
    if (cached) {
        walk_skip_block(walk);
        return (struct piece){cached->bytes, block.moves};
    }
    struct piece piece = plain_print(plain, block.moves);
    block_cache_add(cache, (struct cached_block){.key = block.key, .bytes = piece.bytes});
    return piece;
}
