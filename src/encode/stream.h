/* A window of a solution as the bytes of a response body, made as they are read. */
#pragma once

#include "base/budget.h"
#include "encode/coding.h"
#include "encode/format.h"

/* A stream with more moves is long: it counts against the cap on streams. */
enum { STREAM_SHORT_MOVES = 1024 };

struct stream;

struct stream_options {
    const struct format *format;
    const struct names *names;
    mpz_srcptr offset;
    mpz_srcptr count;             /* the window's moves, all of which exist */
    mpz_srcptr already_sent;      /* so many of them are left out, though the summary counts them */
    struct coding_choice codings; /* may be left zero; it may go out plain in any case */
    struct budget_share *share;
};

/* Takes over the solution, even when it fails, which it does only for want of memory. */
struct stream *stream_new(hanoi_solution *solution, const struct stream_options *options);

/* The same for a finished body that shows `moves` moves. Takes over the text and its share. */
struct stream *stream_of_text(struct buffer text, uint64_t moves, struct coding_choice codings);

void stream_free(struct stream *stream);

/* Writes at least one byte, and may stop inside a move. 0 means the end, or that it has failed. */
size_t stream_read(struct stream *stream, char *out, size_t capacity);

bool stream_has_failed(const struct stream *stream);
bool stream_is_long(const struct stream *stream);
enum coding stream_coding(const struct stream *stream);

/* How many moves have been read. They are counted in pieces, each when its last byte is. */
uint64_t stream_moves_read(const struct stream *stream);
