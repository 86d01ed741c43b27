/* What turns a stream's text into the bytes of a coding. */
#pragma once

#include "base/least.h"
#include "encode/printer.h"

#include <endian.h>

/* The first member of each compressor's own structure. */
struct compressor {
    void (*add_text)(struct compressor *compressor, struct span text);
    /*
     * Optional: takes the next task from the cursor itself, so that one that has come before need
     * not be printed. Returns its number of moves, from 1 to `max_moves`, which must be there.
     */
    uint64_t (*add_task)(struct compressor *compressor, struct printer *printer,
                         uint64_t max_moves);
    /* Brings all that was added into `out`. */
    void (*flush)(struct compressor *compressor, bool is_last);
    /* Optional: frees what its own structure points to. */
    void (*release)(struct compressor *compressor);
    size_t bytes;      /* that it holds, apart from `out` */
    struct buffer out; /* emptied by the stream after each flush; any failure marks it */
};

/* What is known of a body before it is made. */
struct outline {
    uint64_t moves;
    uint64_t bytes; /* at most; past 2^32 moves, those of that many */
    int pegs;
    bool has_tasks; /* its moves come from a plan, whose tasks repeat */
};

/* Each returns one block for `free`, or NULL for want of memory. */
struct compressor *gzip_new(struct outline outline);
struct compressor *zstd_new(struct outline outline);
struct compressor *zstd_text_new(void);

static inline void add_little_endian(struct buffer *out, uint64_t value, size_t size) {
    uint64_t bytes = htole64(value);
    buffer_add(out, (struct span){(const char *)&bytes, size});
}
