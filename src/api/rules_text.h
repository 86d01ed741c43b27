/* Reads the `rules` and `allow` parameters. */
#pragma once

#include "api/params.h"
#include "encode/names.h"
#include "hanoi/rules.h"

bool rules_text_read(struct rules *rules, const struct params *params, const struct names *names,
                     struct problem *problem);
