/*
 * One ordinary gzip member, made of runs. A run is deflated by itself and ends on a byte, so it
 * refers to nothing outside itself, and zlib's 256 KB live no longer than one turn of the stream.
 *
 * Any text can go a run a turn. Where a few tasks make up a long answer, each is a run that is
 * deflated once and then spliced in wherever its text stands; the little text between is stored.
 */
#include "encode/block_cache.h"
#include "encode/compressor.h"

#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

enum {
    /* A spliced run is made once, so it can afford the slower level. */
    TEXT_LEVEL = 3,
    SPLICED_LEVEL = 6,
    FEWEST_SPLICED_BYTES = 128 * 1024,
    /* Larger blocks pack a little better, but hold the thread longer while they are deflated. */
    BLOCKS_IN_AN_ANSWER = 32,
    SMALLEST_BLOCK_BYTES = 32 * 1024,
    LARGEST_BLOCK_BYTES = 320 * 1024,
    FEWEST_DEFLATED_MOVES = 8,
    RAW_DEFLATE = -MAX_WBITS,
    MEMORY_LEVEL = 8,
    OUTPUT_STEP = 2048,
};

struct gzip {
    struct compressor compressor;
    z_stream deflater;
    bool is_in_run;
    int level;
    uint32_t crc;
    uint32_t size; /* modulo 2^32, as gzip records it */
    uint64_t block_bytes;
    struct block_cache cache[]; /* one, where runs are spliced */
};

static uint32_t crc_of(uint32_t crc, struct span text) {
    return (uint32_t)crc32(crc, (const Bytef *)text.data, (uInt)text.size);
}

/* RFC 1951, 3.2.4. The text is a few KB at most, and such a block holds 64. */
static void add_stored(struct gzip *gzip, struct span text, bool is_last) {
    struct buffer *out = &gzip->compressor.out;
    add_little_endian(out, is_last, 1);
    add_little_endian(out, text.size, 2);
    add_little_endian(out, ~text.size, 2);
    buffer_add(out, text);
}

static void feed(struct gzip *gzip, struct span text, int flush) {
    struct buffer *out = &gzip->compressor.out;
    z_stream *deflater = &gzip->deflater;
    gzip->is_in_run =
        gzip->is_in_run || deflateInit2(deflater, gzip->level, Z_DEFLATED, RAW_DEFLATE,
                                        MEMORY_LEVEL, Z_DEFAULT_STRATEGY) == Z_OK;
    out->failed |= !gzip->is_in_run;
    deflater->next_in = (const Bytef *)text.data;
    deflater->avail_in = (uInt)text.size;
    do {
        deflater->next_out = (Bytef *)buffer_reserve(out, OUTPUT_STEP);
        if (!deflater->next_out)
            return;
        deflater->avail_out = OUTPUT_STEP;
        deflate(deflater, flush);
        out->size += OUTPUT_STEP - deflater->avail_out;
    } while (deflater->avail_out == 0);
}

static void end_run(struct gzip *gzip) {
    if (!gzip->is_in_run)
        return;
    feed(gzip, span_of(""), Z_SYNC_FLUSH);
    deflateEnd(&gzip->deflater);
    gzip->is_in_run = false;
}

static void add_text(struct compressor *compressor, struct span text) {
    struct gzip *gzip = (struct gzip *)compressor;
    if (compressor->add_task)
        add_stored(gzip, text, false);
    else
        feed(gzip, text, Z_NO_FLUSH);
    gzip->crc = crc_of(gzip->crc, text);
    gzip->size += (uint32_t)text.size;
}

static struct cached_block deflate_block(struct gzip *gzip, struct printer *printer,
                                         struct block block) {
    struct cached_block run = {.key = block.key};
    size_t start = gzip->compressor.out.size;
    for (uint64_t left = block.moves; left > 0;) {
        struct piece piece = printer_print(printer, left);
        left -= piece.moves;
        run.plain_crc = crc_of(run.plain_crc, piece.bytes);
        run.plain_size += (uint32_t)piece.bytes.size;
        feed(gzip, piece.bytes, Z_NO_FLUSH);
    }
    end_run(gzip);
    run.bytes = span_after(buffer_span(&gzip->compressor.out), start);
    return run;
}

static uint64_t splice_task(struct compressor *compressor, struct printer *printer,
                            uint64_t max_moves) {
    struct gzip *gzip = (struct gzip *)compressor;
    struct block block =
        walk_peek_block(printer->walk, least(gzip->block_bytes / printer->widest, max_moves));
    if (block.moves < FEWEST_DEFLATED_MOVES) {
        struct piece piece = printer_print(printer, block.moves);
        add_text(compressor, piece.bytes);
        return piece.moves;
    }

    struct cached_block run;
    const struct cached_block *cached = block_cache_find(gzip->cache, block.key);
    if (cached) {
        run = *cached;
        buffer_add(&compressor->out, run.bytes);
        walk_skip_block(printer->walk);
    } else {
        run = deflate_block(gzip, printer, block);
        block_cache_add(gzip->cache, run);
    }
    gzip->crc = (uint32_t)crc32_combine(gzip->crc, run.plain_crc, run.plain_size);
    gzip->size += run.plain_size;
    return block.moves;
}

static void flush(struct compressor *compressor, bool is_last) {
    struct gzip *gzip = (struct gzip *)compressor;
    end_run(gzip);
    if (is_last) {
        add_stored(gzip, span_of(""), true);
        add_little_endian(&compressor->out, gzip->crc, 4);
        add_little_endian(&compressor->out, gzip->size, 4);
    }
}

struct compressor *gzip_new(struct outline outline) {
    /* RFC 1952: deflate, with no name and no time, from an unknown system. */
    static const char header[] = {'\x1f', '\x8b', Z_DEFLATED, 0, 0, 0, 0, 0, 0, '\xff'};

    /* With more pegs there are too many different tasks to deflate each only once. */
    bool splices = outline.has_tasks && outline.pegs == 3 && outline.bytes >= FEWEST_SPLICED_BYTES;
    size_t bytes = sizeof(struct gzip) + (splices ? sizeof(struct block_cache) : 0);
    struct gzip *gzip = calloc(1, bytes);
    if (!gzip)
        return NULL;
    uint64_t block_bytes = least(outline.bytes / BLOCKS_IN_AN_ANSWER, LARGEST_BLOCK_BYTES);
    *gzip = (struct gzip){
        .compressor = {add_text, splices ? splice_task : NULL, flush, .bytes = bytes},
        .level = splices ? SPLICED_LEVEL : TEXT_LEVEL,
        .block_bytes = block_bytes < SMALLEST_BLOCK_BYTES ? SMALLEST_BLOCK_BYTES : block_bytes,
    };
    buffer_add(&gzip->compressor.out, (struct span){header, sizeof header});
    return &gzip->compressor;
}
