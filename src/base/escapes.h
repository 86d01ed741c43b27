/* The escapes of a JSON string. */
#pragma once

#include "base/span.h"

#include <stdbool.h>
#include <stdint.h>

/*
 * Writes the text of a string that is in quotes; `out` may be where the string is. A NUL, and half
 * of a surrogate pair, become U+FFFD. At a bad escape it fails, and `text` begins there.
 */
bool string_unescape(struct span string, char *out, struct span *text);

/* Takes "\u" and four hexadecimal digits. */
bool escape_take_code_unit(struct span *text, int32_t *unit);
