/* A position that is accepted must be the one that was written. */
#include "api/params/position_text.h"
#include "fuzz/harness.h"

#include <stdlib.h>

/* The input without its spaces and leading zeros. */
static void write_tidied(struct buffer *out, struct span text) {
    while ((text = text_trim_start(text)).size > 0) {
        int disk;
        if (text_take_number(&text, &disk)) {
            buffer_printf(out, "%d", disk);
        } else {
            buffer_add(out, (struct span){text.data, 1});
            text = span_after(text, 1);
        }
    }
}

static void write_position(struct buffer *out, const struct given_position *written) {
    const char *between = written->has_slashes ? "/" : "],[";
    buffer_add_text(out, written->has_slashes ? "" : "[[");
    for (int peg = 0; peg < written->pegs; peg++) {
        const char *separator = "";
        buffer_add_text(out, peg > 0 ? between : "");
        for (int disk = written->disks; disk >= 1; disk--) {
            if (written->peg_of[disk - 1] == peg) {
                buffer_printf(out, "%s%d", separator, disk);
                separator = ",";
            }
        }
    }
    buffer_add_text(out, written->has_slashes ? "" : "]]");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct span text = text_trim((struct span){(const char *)data, size});
    struct given_position written;
    struct problem problem;
    if (text.size == 0 || !position_text_read(&written, text, "start", &problem))
        return 0;
    struct buffer given = {0};
    struct buffer understood = {0};
    write_tidied(&given, text);
    write_position(&understood, &written);
    if (!text_equals(buffer_span(&given), buffer_span(&understood)))
        abort();
    buffer_release(&given);
    buffer_release(&understood);
    return 0;
}
