/* The ways to pack a stream's text for the wire. */
#pragma once

struct budget_share;
struct outline;

struct coding {
    const char *name; /* in Accept-Encoding and Content-Encoding */
    struct compressor *(*new_compressor)(struct outline outline); /* NULL for plain text */
};

extern const struct coding plain_coding, gzip_coding, zstd_coding;

/*
 * A few KB of zstd can stand for hundreds of MB, and some clients unpack each piece whole: aiohttp
 * fails past this size. So a client may get one coding for a body under it, and another otherwise.
 */
enum { SMALL_BODY_BYTES = 32 * 1024 * 1024 };

struct coding_choice {
    const struct coding *if_small;
    const struct coding *otherwise;
};

/* NULL for want of memory. */
struct compressor *compressor_new(const struct coding *coding, struct outline outline,
                                  struct budget_share *share);
void compressor_free(struct compressor *compressor, struct budget_share *share);
