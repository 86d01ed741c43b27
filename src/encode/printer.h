/* A cursor's moves as text, a piece at a time, by copying parts that were spelled out once. */
#pragma once

#include "encode/format.h"
#include "hanoi/plan/walk.h"

enum {
    MOVE_TEXT_STRIDE = 16,
    MOVE_TEXT_SIZE = 6 * MOVE_TEXT_STRIDE,
    MOST_PIECE_BYTES = 11 * 1024,
    /* No total reaches 3^1000, which has 478 digits. */
    MOVE_NUMBER_DIGITS = 480,
};

/* The bytes of some whole moves. They hold until the next piece is asked for. */
struct piece {
    struct span bytes;
    uint64_t moves;
};

struct move_text {
    char text[MOVE_TEXT_SIZE];
    size_t size;
};

/* Starts as zero, but for `text`. */
struct printer {
    hanoi_cursor *cursor;
    struct walk *walk;     /* the cursor's, where its moves come from tasks; else NULL */
    struct move_text lead; /* begins with the format's separator */
    struct move_text from[HANOI_MAX_PEGS];
    struct move_text to[HANOI_MAX_PEGS];
    size_t widest;        /* no move takes more bytes */
    uint64_t most_moves;  /* in a piece */
    size_t printed_bytes; /* since its owner last cleared this */
    bool numbered;
    size_t number_start; /* the last move's number, in decimal, ends where `number` does */
    char number[MOVE_NUMBER_DIGITS];
    char text[MOST_PIECE_BYTES + MOVE_TEXT_STRIDE]; /* a part is copied as a whole stride */
};

/* The cursor stands after `moves_before` moves, at most the total, and stays the caller's. */
void printer_init(struct printer *printer, hanoi_cursor *cursor, const struct format *format,
                  const struct names *names, mpz_srcptr moves_before);

/* Prints the next moves: at least 1 and at most `max_moves`, which must be there. */
struct piece printer_print(struct printer *printer, uint64_t max_moves);
