/* A cursor's moves as plain text, a piece at a time. This is the fast path. */
#pragma once

#include "encode/block_cache.h"
#include "encode/printer.h"

enum { PLAIN_SCRATCH_BYTES = 6 * 1024 };

/* The bytes of some whole moves. They hold until the next piece is asked for. */
struct piece {
    struct span bytes;
    uint64_t moves;
};

struct plain {
    hanoi_cursor *cursor;
    struct printer printer;
    char scratch[PLAIN_SCRATCH_BYTES + PRINTER_OVERRUN];
};

/* Prints the next moves one by one: at least 1 and at most `max_moves`, which must be there. */
struct piece plain_print(struct plain *plain, uint64_t max_moves);

/* The same from a recursive cursor, but a block that has come before is not made again. */
struct piece plain_next_block(struct plain *plain, struct block_cache *cache, uint64_t max_moves);
