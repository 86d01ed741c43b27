/* The ways to pack a stream's text for the wire. */
#pragma once

enum coding { CODING_PLAIN, CODING_GZIP, CODING_ZSTD };

/* In Accept-Encoding and Content-Encoding. */
static const char *const coding_names[] = {"identity", "gzip", "zstd"};

/*
 * A few KB of zstd can stand for hundreds of MB, and some clients unpack each piece whole: aiohttp
 * fails past this size. So a client may get one coding for a body under it, and another otherwise.
 */
enum { SMALL_BODY_BYTES = 32 * 1024 * 1024 };

struct coding_choice {
    enum coding if_small;
    enum coding otherwise;
};
