/* What must hold for any input, besides the sanitizers' silence. */
#pragma once

#include "local/local.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts unless the answer is well-formed JSON in UTF-8, and all memory is given back. */
unsigned harness_call(struct span target, struct span body);
