/* Reads the parameters that describe a puzzle, and holds them against each other. */
#pragma once

#include "api/params.h"
#include "encode/names.h"
#include "hanoi/puzzle.h"

bool puzzle_text_read(hanoi_puzzle *puzzle, struct names *names, const struct params *params,
                      struct problem *problem);
