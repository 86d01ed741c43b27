/*
 * Only two kinds of block are needed, and neither has an entropy coder. New text is a raw block. A
 * copy is a compressed block with no literals and one sequence, whose three codes are each given
 * outright as "RLE" tables. It takes about twelve bytes.
 */
#include "encode/zstd_frame.h"

#include "encode/compressor.h"

#define MAGIC_NUMBER UINT32_C(0xFD2FB528)

enum block_type { RAW = 0, COMPRESSED = 2 };

enum {
    SMALLEST_WINDOW_BITS = 10,
    BLOCK_HEADER_BYTES = 3,
    LONGEST_COPY = 128 * 1024,
    SHORTEST_COPY = 3,
    REPEAT_OFFSETS = 3, /* the lowest values of an offset name recent ones */
    ALL_TABLES_RLE = 0x54,
};

static void add_block_header(struct buffer *out, enum block_type type, size_t size, bool is_last) {
    add_little_endian(out, size << 3 | type << 1 | is_last, BLOCK_HEADER_BYTES);
}

struct zstd_frame zstd_frame_begin(struct buffer *out) {
    add_little_endian(out, MAGIC_NUMBER, 4);
    add_little_endian(out, 0, 1); /* no size, checksum or dictionary */
    add_little_endian(out, (ZSTD_FRAME_WINDOW_BITS - SMALLEST_WINDOW_BITS) << 3, 1);
    return (struct zstd_frame){out};
}

void zstd_frame_add_text(struct zstd_frame *frame, struct span text) {
    if (text.size > 0)
        add_block_header(frame->out, RAW, text.size, false);
    buffer_add(frame->out, text);
    frame->position += text.size;
}

/* A number as the code of its range, and its place in that range. */
struct coded {
    unsigned code;
    unsigned extra_bits;
    uint32_t extra;
};

static struct coded code_length(uint32_t length) {
    enum { EXACT_CODES = 32 };
    static const uint8_t extra_bits[] = {1, 1, 1, 1,  2,  2,  3,  3,  4,  4, 5,
                                         7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    uint32_t rest = length - SHORTEST_COPY;
    if (rest < EXACT_CODES)
        return (struct coded){rest};
    unsigned range = 0;
    for (rest -= EXACT_CODES; rest >> extra_bits[range] > 0; range++)
        rest -= UINT32_C(1) << extra_bits[range];
    return (struct coded){EXACT_CODES + range, extra_bits[range], rest};
}

static void add_copy_block(struct buffer *out, uint32_t distance, uint32_t size) {
    struct coded length = code_length(size);
    uint32_t offset = distance + REPEAT_OFFSETS;
    unsigned offset_code = 31 - (unsigned)__builtin_clz(offset);
    /* No literals; one sequence; its tables; then the codes for literals, offset and length. */
    const char head[] = {0, 1, ALL_TABLES_RLE, 0, (char)offset_code, (char)length.code};
    /* Bits are read from the highest 1 down. The offset's own, which its code implies, serves. */
    uint64_t bits = (uint64_t)offset << length.extra_bits | length.extra;
    size_t bits_size = (offset_code + length.extra_bits) / 8 + 1;
    add_block_header(out, COMPRESSED, sizeof head + bits_size, false);
    buffer_add(out, (struct span){head, sizeof head});
    add_little_endian(out, bits, bits_size);
}

void zstd_frame_add_copy(struct zstd_frame *frame, uint32_t distance, uint32_t size) {
    frame->position += size;
    for (uint32_t part; size > 0; size -= part) {
        part = size <= LONGEST_COPY ? size : (uint32_t)least(LONGEST_COPY, size - SHORTEST_COPY);
        add_copy_block(frame->out, distance, part);
    }
}

void zstd_frame_end(struct zstd_frame *frame) {
    add_block_header(frame->out, RAW, 0, true);
}
