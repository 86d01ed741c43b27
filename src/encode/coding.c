#include "encode/coding.h"

#include "encode/compressor.h"

#include <stdlib.h>

const struct coding plain_coding = {"identity"};
const struct coding gzip_coding = {"gzip", gzip_new};
const struct coding zstd_coding = {"zstd", zstd_new};

/* The memory counted for `out`. A flush may bring out much more than COMPRESSED_PIECE_BYTES. */
enum { OUT_BYTES = 6 * COMPRESSED_PIECE_BYTES };

struct compressor *compressor_new(const struct coding *coding, struct outline outline,
                                  struct budget_share *share) {
    struct compressor *compressor = coding->new_compressor(outline);
    if (compressor && !compressor->out.failed && share_take(share, compressor->bytes + OUT_BYTES))
        return compressor;
    compressor_free(compressor, NULL);
    return NULL;
}

void compressor_free(struct compressor *compressor, struct budget_share *share) {
    if (!compressor)
        return;
    share_give(share, compressor->bytes + OUT_BYTES);
    if (compressor->release)
        compressor->release(compressor);
    buffer_release(&compressor->out);
    free(compressor);
}
