/* Parameters from a JSON object. Each becomes the text that a query would give for it. */
#pragma once

#include "api/json.h"
#include "api/params.h"

enum { PARAMS_MOST_BYTES = 64 * 1024 };

/* The body of a POST: an object of parameters, or nothing. */
bool json_params_read(struct params *params, struct span body, struct problem *problem);

/* Reads the current member of an object. */
bool json_params_add(struct params *params, const struct json_list *object);
