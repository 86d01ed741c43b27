/* Reads the `rules` and `allow` parameters. */
#pragma once

#include "api/params/param_texts.h"

/* The value of `rules` that allows just the moves of this puzzle, or NULL. */
const char *rules_text_name(const hanoi_puzzle *puzzle, int pegs);

bool rules_text_read(struct params *params, struct problem *problem);
