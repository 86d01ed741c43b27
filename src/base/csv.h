/* The one writer of a CSV cell that holds a client's text. */
#pragma once

#include <stddef.h>

/* Every byte doubled, two quotes, an apostrophe and a NUL. */
#define CSV_CELL_ROOM(text_size) (2 * (text_size) + 4)

/*
 * Writes `text` as one cell of RFC 4180, and a NUL; returns the cell's size. It is in quotes if it
 * holds anything that a spreadsheet may split at, and has "'" first if it begins as a formula does.
 */
size_t csv_write_cell(char *out, const char *text);
