/* Replies such as language models give, for /grade. */
#pragma once

#include "base/buffer.h"

#include <stdint.h>

/*
 * Adds `text` for one step of a tower's solution. In it, % is the step, @ the disk, < the source
 * and > the destination. `pegs` has a letter for each.
 */
void replies_add_move(struct buffer *out, const char *text, const char *pegs, int disks, int step);

/* Adds a record. They differ in puzzle, style, length and fate, and have about 8 KB on average. */
void replies_add(struct buffer *out, int id, uint64_t *seed);
