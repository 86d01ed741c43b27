#include "encode/plain.h"

#include "hanoi/cursor.h"

enum {
    BATCH_MOVES = 256,
    /* Large enough that finding a block costs little beside copying it; small enough to keep many.
     */
    BLOCK_BYTES = 3 * 1024,
    /* A shorter block is quicker to print than to keep. */
    FEWEST_CACHED_MOVES = 4,
};

static size_t moves_in(const struct plain *plain, size_t bytes, uint64_t max_moves) {
    size_t moves = bytes / plain->printer.widest;
    if (moves > BATCH_MOVES)
        moves = BATCH_MOVES;
    return moves < max_moves ? moves : (size_t)max_moves;
}

struct piece plain_print(struct plain *plain, uint64_t max_moves) {
    hanoi_move moves[BATCH_MOVES];
    size_t count =
        hanoi_cursor_read(plain->cursor, moves, moves_in(plain, PLAIN_SCRATCH_BYTES, max_moves));
    size_t size = printer_print(&plain->printer, moves, count, plain->scratch);
    return (struct piece){{plain->scratch, size}, count};
}

struct piece plain_next_block(struct plain *plain, struct block_cache *cache, uint64_t max_moves) {
    struct walk *walk = cursor_walk(plain->cursor);
    struct block block = walk_peek_block(walk, moves_in(plain, BLOCK_BYTES, max_moves));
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
