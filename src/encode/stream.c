/*
 * A body is a head, some moves and a tail. As plain text, each piece of that is copied out as it
 * is. For compression, pieces go into the compressor until it has made enough or TURN_TEXT_BYTES
 * are printed, and then it is flushed. So every read has bytes to give, and none takes long.
 */
#include "encode/stream.h"

#include "base/count.h"
#include "encode/block_cache.h"
#include "encode/compressor.h"

#include <stdlib.h>

enum {
    /* A smaller body fits in one packet, compressed or not. */
    FEWEST_COMPRESSED_BYTES = 1024,
    /* Under a millisecond's work for zlib or libzstd. */
    TURN_TEXT_BYTES = 64 * 1024,
    /* A compressor is flushed once its `out` holds this many bytes. */
    COMPRESSED_PIECE_BYTES = 4 * 1024,
    /* The memory counted for `out`, since a flush may bring out much more. */
    COMPRESSED_OUT_BYTES = 6 * COMPRESSED_PIECE_BYTES,
    /* Large blocks are cheaper to find, but shrink toward this where they overflow the cache. */
    SMALL_BLOCK_BYTES = 2 * 1024,
    /* A shorter block is quicker to print than to keep. */
    FEWEST_CACHED_MOVES = 4,
};

struct stream {
    hanoi_solution *solution; /* NULL where the head is all */
    struct budget_share *share;
    enum coding coding;
    struct compressor *compressor; /* NULL for plain text */
    struct block_cache *cache;     /* for plain text, where it pays */
    uint64_t block_moves;          /* the most in a block that it keeps */
    enum { AT_HEAD, AT_MOVES, AT_END } stage;
    size_t head_taken;
    uint64_t head_moves; /* the moves whose text is in the head */
    uint64_t moves_left; /* after the head; at most 2^64 - 1, which outlasts any reader */
    uint64_t moves_read;
    bool is_long;
    struct piece unread;
    struct buffer head;
    struct buffer tail;
    struct printer printer; /* last, since zeroing its text would slow small answers */
};

static struct stream *stream_alloc(struct budget_share *share) {
    struct stream *stream = share_grow(share, NULL, 0, sizeof *stream);
    if (stream) {
        memset(stream, 0, offsetof(struct stream, printer.text));
        stream->share = stream->head.share = stream->tail.share = share;
    }
    return stream;
}

static void free_compressor(struct compressor *compressor) {
    if (compressor->release)
        compressor->release(compressor);
    buffer_release(&compressor->out);
    free(compressor);
}

/* Where it does not pay, or there is no memory for it, the text still goes out plain. */
static void try_to_compress(struct stream *stream, struct coding_choice codings,
                            struct outline outline) {
    enum coding coding = outline.bytes < SMALL_BODY_BYTES ? codings.if_small : codings.otherwise;
    if (coding == CODING_PLAIN || outline.bytes < FEWEST_COMPRESSED_BYTES)
        return;
    struct compressor *compressor = coding == CODING_GZIP ? gzip_new(outline) : zstd_new(outline);
    if (!compressor)
        return;
    if (compressor->out.failed ||
        !share_take(stream->share, compressor->bytes + COMPRESSED_OUT_BYTES)) {
        free_compressor(compressor);
        return;
    }
    stream->compressor = compressor;
    stream->coding = coding;
}

static bool seek(struct stream *stream, const struct stream_options *options) {
    mpz_t number;
    mpz_init(number);
    mpz_sub(number, options->count, options->already_sent);
    stream->moves_left = count_clamped(number);
    stream->is_long = stream->moves_left > STREAM_SHORT_MOVES;

    mpz_add(number, options->offset, options->already_sent);
    mpz_srcptr moves_before =
        stream->moves_left > 0 ? number : hanoi_solution_total(stream->solution);
    hanoi_cursor *cursor = hanoi_cursor_new(stream->solution, moves_before, NULL);
    if (cursor)
        printer_init(&stream->printer, cursor, options->format, options->names, moves_before);
    mpz_clear(number);
    return cursor != NULL;
}

/* The first move has no separator. It goes with the head, so that all the others are alike. */
static bool write_frames(struct stream *stream, const struct stream_options *options) {
    const struct format *format = options->format;
    struct summary summary = {hanoi_solution_total(stream->solution), options->offset,
                              options->count, hanoi_solution_optimality(stream->solution),
                              options->names};
    frame_write(&stream->head, &format->head, &summary);
    frame_write(&stream->tail, &format->tail, &summary);
    if (format->separator && stream->moves_left > 0) {
        struct piece first = printer_print(&stream->printer, 1);
        buffer_add(&stream->head, span_after(first.bytes, strlen(format->separator)));
        stream->head_moves = 1;
        stream->moves_left--;
    }
    return !stream->head.failed && !stream->tail.failed;
}

/* Numbered moves are events: none repeats, and each should reach the client as it is sent. */
static bool choose_coding(struct stream *stream, const struct stream_options *options) {
    if (options->format->numbered)
        return true;
    struct outline outline = {
        .moves = stream->moves_left,
        .bytes = stream->head.size + stream->tail.size +
                 least(stream->moves_left, UINT32_MAX) * stream->printer.widest,
        .pegs = options->names->count,
        .has_tasks = stream->printer.walk != NULL,
    };
    try_to_compress(stream, options->codings, outline);
    if (stream->compressor || !stream->is_long || !outline.has_tasks)
        return true;
    stream->block_moves = stream->printer.most_moves;
    stream->cache = share_alloc(stream->share, sizeof *stream->cache);
    return stream->cache != NULL;
}

struct stream *stream_new(hanoi_solution *solution, const struct stream_options *options) {
    struct stream *stream = stream_alloc(options->share);
    if (!stream) {
        hanoi_solution_free(solution);
        return NULL;
    }
    stream->solution = solution;
    if (seek(stream, options) && write_frames(stream, options) && choose_coding(stream, options))
        return stream;
    stream_free(stream);
    return NULL;
}

struct stream *stream_of_text(struct buffer text, uint64_t moves, struct coding_choice codings) {
    struct stream *stream = text.failed ? NULL : stream_alloc(text.share);
    if (!stream) {
        buffer_release(&text);
        return NULL;
    }
    stream->head = text;
    stream->head_moves = moves;
    try_to_compress(stream, codings, (struct outline){.bytes = text.size});
    return stream;
}

void stream_free(struct stream *stream) {
    if (!stream)
        return;
    hanoi_cursor_free(stream->printer.cursor);
    hanoi_solution_free(stream->solution);
    buffer_release(&stream->head);
    buffer_release(&stream->tail);
    if (stream->compressor) {
        share_give(stream->share, stream->compressor->bytes + COMPRESSED_OUT_BYTES);
        free_compressor(stream->compressor);
    }
    share_free(stream->share, stream->cache, sizeof *stream->cache);
    share_free(stream->share, stream, sizeof *stream);
}

/* The head goes in pieces, since it may be a whole picture, too long for one turn. */
static struct piece next_of_head(struct stream *stream) {
    struct span text = span_after(buffer_span(&stream->head), stream->head_taken);
    text.size = (size_t)least(text.size, MOST_PIECE_BYTES);
    stream->head_taken += text.size;
    stream->printer.printed_bytes += text.size;
    if (stream->head_taken < stream->head.size)
        return (struct piece){text, 0};
    stream->stage = AT_MOVES;
    return (struct piece){text, stream->head_moves};
}

/*
 * Tasks, such as "carry five disks from A to B", come again and again with the same text. So one of
 * a few KB, a block, is printed once, and is then a look-up and a copy. This is the fast path.
 */
static struct piece next_block(struct stream *stream) {
    struct printer *printer = &stream->printer;
    struct block block =
        walk_peek_block(printer->walk, least(stream->block_moves, stream->moves_left));
    if (block.moves < FEWEST_CACHED_MOVES)
        return printer_print(printer, block.moves);

    const struct cached_block *cached = block_cache_find(stream->cache, block.key);
    if (cached) {
        walk_skip_block(printer->walk);
        return (struct piece){cached->bytes, block.moves};
    }
    struct piece piece = printer_print(printer, block.moves);
    bool was_full = block_cache_add(stream->cache, (struct cached_block){block.key, piece.bytes});
    if (was_full && stream->block_moves * printer->widest > SMALL_BLOCK_BYTES)
        stream->block_moves /= 2;
    return piece;
}

static struct piece next_text(struct stream *stream) {
    if (stream->stage == AT_HEAD)
        return next_of_head(stream);
    if (stream->moves_left == 0) {
        stream->stage = AT_END;
        return (struct piece){buffer_span(&stream->tail), 0};
    }
    struct piece piece =
        stream->cache ? next_block(stream) : printer_print(&stream->printer, stream->moves_left);
    stream->moves_left -= piece.moves;
    return piece;
}

/* Gives the compressor one task or one piece of text, and returns how many moves that was. */
static uint64_t feed_compressor(struct stream *stream) {
    struct compressor *compressor = stream->compressor;
    if (compressor->add_task && stream->stage == AT_MOVES && stream->moves_left > 0) {
        uint64_t moves = compressor->add_task(compressor, &stream->printer, stream->moves_left);
        stream->moves_left -= moves;
        return moves;
    }
    struct piece text = next_text(stream);
    compressor->add_text(compressor, text.bytes);
    return text.moves;
}

static bool has_more_this_turn(const struct stream *stream) {
    return stream->stage != AT_END && !stream_has_failed(stream) &&
           (!stream->compressor || stream->printer.printed_bytes < TURN_TEXT_BYTES);
}

static struct piece next_compressed(struct stream *stream) {
    struct compressor *compressor = stream->compressor;
    struct piece piece = {0};
    while (has_more_this_turn(stream) && compressor->out.size < COMPRESSED_PIECE_BYTES)
        piece.moves += feed_compressor(stream);
    compressor->flush(compressor, stream->stage == AT_END);
    piece.bytes = compressor->out.failed ? span_of("") : buffer_span(&compressor->out);
    compressor->out.size = 0;
    return piece;
}

size_t stream_read(struct stream *stream, char *out, size_t capacity) {
    struct piece *unread = &stream->unread;
    stream->printer.printed_bytes = 0;
    size_t size = 0;
    while (size < capacity) {
        if (unread->bytes.size == 0) {
            if (!has_more_this_turn(stream))
                break;
            *unread = stream->compressor ? next_compressed(stream) : next_text(stream);
            continue;
        }
        size_t part = (size_t)least(unread->bytes.size, capacity - size);
        memcpy(out + size, unread->bytes.data, part);
        size += part;
        unread->bytes = span_after(unread->bytes, part);
        if (unread->bytes.size == 0)
            stream->moves_read += unread->moves;
    }
    return size;
}

bool stream_has_failed(const struct stream *stream) {
    return stream->compressor && stream->compressor->out.failed;
}

bool stream_is_long(const struct stream *stream) {
    return stream->is_long;
}

enum coding stream_coding(const struct stream *stream) {
    return stream->coding;
}

uint64_t stream_moves_read(const struct stream *stream) {
    return stream->moves_read;
}
