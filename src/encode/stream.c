#include "encode/stream.h"

#include "encode/gzip.h"
#include "hanoi/count.h"
#include "hanoi/cursor.h"

struct stream {
    hanoi_solution *solution;
    struct block_cache *cache; /* NULL where every move is printed */
    uint64_t moves_left;       /* clamped, but 2^64 moves outlast any reader */
    uint64_t moves_read;
    bool is_long;
    bool is_gzipped;
    bool has_ended;
    struct piece unread;
    struct buffer head;
    struct buffer tail;
    struct gzip gzip;
    struct plain plain; /* last, and left to plain_init: zeroing it would slow small answers */
};

/* The first move has no separator. It goes with the head, so that all the others are alike. */
static void write_frames(struct stream *stream, const struct stream_options *options) {
    const struct format *format = options->format;
    struct summary summary = {stream->solution->total, options->offset, options->count,
                              hanoi_solution_is_proven(stream->solution), options->names};
    frame_write(&stream->head, &format->head, &summary);
    frame_write(&stream->tail, &format->tail, &summary);
    if (format->separator && stream->moves_left > 0) {
        struct piece first = plain_print(&stream->plain, 1);
        buffer_add(&stream->head, span_after(first.bytes, strlen(format->separator)));
        stream->unread.moves = 1;
        stream->moves_left--;
    }
    struct span head = buffer_span(&stream->head);
    stream->unread.bytes = stream->is_gzipped ? gzip_open(&stream->gzip, head) : head;
}

static bool seek(struct stream *stream, const struct stream_options *options) {
    mpz_t number;
    mpz_init(number);
    mpz_sub(number, options->count, options->already_sent);
    stream->moves_left = count_clamped(number);

    mpz_add(number, options->offset, options->already_sent);
    mpz_srcptr moves_before = stream->moves_left > 0 ? number : stream->solution->total;
    plain_init(&stream->plain, hanoi_cursor_new(stream->solution, moves_before, NULL),
               options->format, options->names, moves_before);
    mpz_clear(number);
    return stream->plain.cursor != NULL;
}

static bool choose_encoding(struct stream *stream, const struct stream_options *options) {
    stream->is_long = stream->moves_left > STREAM_SHORT_MOVES;
    if (!stream->is_long || options->format->numbered || !cursor_walk(stream->plain.cursor))
        return true;
    /* With more pegs there are too many different blocks to deflate each only once. */
    stream->is_gzipped = options->may_gzip && puzzle_pegs(&stream->solution->puzzle) == 3;
    stream->cache = allowance_grow(stream->solution->allowance, NULL, 0, sizeof *stream->cache);
    if (stream->cache)
        block_cache_clear(stream->cache);
    return stream->cache != NULL;
}

struct stream *stream_new(hanoi_solution *solution, const struct stream_options *options) {
    struct stream *stream = allowance_grow(solution->allowance, NULL, 0, sizeof *stream);
    if (!stream) {
        hanoi_solution_free(solution);
        return NULL;
    }
    memset(stream, 0, offsetof(struct stream, plain));
    stream->solution = solution;
    if (seek(stream, options) && choose_encoding(stream, options)) {
        write_frames(stream, options);
        if (!stream_has_failed(stream))
            return stream;
    }
    stream_free(stream);
    return NULL;
}

void stream_free(struct stream *stream) {
    if (!stream)
        return;
    hanoi_solution *solution = stream->solution;
    hanoi_cursor_free(stream->plain.cursor);
    buffer_release(&stream->head);
    buffer_release(&stream->tail);
    gzip_release(&stream->gzip);
    allowance_free(solution->allowance, stream->cache, sizeof *stream->cache);
    allowance_free(solution->allowance, stream, sizeof *stream);
    hanoi_solution_free(solution);
}

static struct piece next_piece(struct stream *stream) {
    if (stream->moves_left == 0) {
        struct span tail = buffer_span(&stream->tail);
        stream->has_ended = true;
        return (struct piece){stream->is_gzipped ? gzip_close(&stream->gzip, tail) : tail, 0};
    }
    if (stream->is_gzipped)
        return gzip_next_block(&stream->gzip, &stream->plain, stream->cache, stream->moves_left);
    if (stream->cache)
        return plain_next_block(&stream->plain, stream->cache, stream->moves_left);
    return plain_print(&stream->plain, stream->moves_left);
}

size_t stream_read(struct stream *stream, char *out, size_t capacity) {
    struct piece *unread = &stream->unread;
    unsigned deflated_before = stream->gzip.deflated;
    size_t size = 0;
    while (size < capacity && !stream_has_failed(stream)) {
        if (unread->bytes.size == 0) {
            /* After deflating a block, give the thread's other work a turn. */
            if (stream->has_ended || stream->gzip.deflated != deflated_before)
                break;
            *unread = next_piece(stream);
            stream->moves_left -= unread->moves;
            continue;
        }
        size_t part = unread->bytes.size < capacity - size ? unread->bytes.size : capacity - size;
        memcpy(out + size, unread->bytes.data, part);
        size += part;
        unread->bytes = span_after(unread->bytes, part);
        if (unread->bytes.size == 0)
            stream->moves_read += unread->moves;
    }
    return size;
}

bool stream_has_failed(const struct stream *stream) {
    return stream->head.failed || stream->tail.failed || stream->gzip.out.failed;
}

bool stream_is_long(const struct stream *stream) {
    return stream->is_long;
}

bool stream_is_gzipped(const struct stream *stream) {
    return stream->is_gzipped;
}

uint64_t stream_moves_read(const struct stream *stream) {
    return stream->moves_read;
}
