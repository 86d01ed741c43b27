/* A peg's name in a picture: as XML text, and cut into lines that fit under the peg. */
#pragma once

#include "base/buffer.h"
#include "encode/names.h"

struct wrapped_name {
    int line_count;
    struct span lines[NAME_MOST_BYTES]; /* of the name */
};

/* `ems` is the width of a line. The reader's font is unknown, so this allows for a wide one. */
struct wrapped_name peg_name_wrap(const char *name, double ems);

void peg_name_write(struct buffer *out, struct span text);
