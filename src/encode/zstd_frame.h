/* Writes one zstd frame (RFC 8878) from new text and from copies of earlier text. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

enum {
    /* The most that HTTP allows: RFC 9659. */
    ZSTD_FRAME_WINDOW_BITS = 23,
    ZSTD_FRAME_WINDOW = 1 << ZSTD_FRAME_WINDOW_BITS,
};

struct zstd_frame {
    struct buffer *out; /* which the caller may empty at any time */
    uint64_t position;  /* how much text it stands for so far */
};

struct zstd_frame zstd_frame_begin(struct buffer *out);

/* Up to 128 KiB at a time. */
void zstd_frame_add_text(struct zstd_frame *frame, struct span text);

/* The `size` bytes, 3 or more, that begin `distance` back. That is less than the window. */
void zstd_frame_add_copy(struct zstd_frame *frame, uint32_t distance, uint32_t size);

void zstd_frame_end(struct zstd_frame *frame);
