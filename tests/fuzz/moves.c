/* An input is a body for /verify. */
#include "fuzz/harness.h"
#include "local/memo.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct span body = {(const char *)data, size};
    harness_call(span_of("/verify?n=3&trace=5"), body);
    harness_call(span_of("/verify?n=2&names=a,a to b,*中,\"d\""), body);
    harness_call(span_of("/verify?n=3&strict=false&disk_names=a,2,d3&pattern=({disk} {} {to})"),
                 body);
    /* Twice over, so that the memo has something to recall. */
    struct buffer twice = {0};
    buffer_add(&twice, body);
    buffer_add(&twice, body);
    if (size > 0 && !memo_changes_nothing(3, (struct span){twice.data, twice.size}))
        abort();
    buffer_release(&twice);
    return 0;
}
