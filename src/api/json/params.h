/* Parameters from a JSON object. Each becomes the text that a query would give for it. */
#pragma once

#include "api/json/reader.h"
#include "api/params/param_texts.h"

enum { PARAMS_MOST_BYTES = 64 * 1024 };

/* The body of a POST, or a record's puzzle: an object of parameters, or nothing. */
bool json_params_read(struct params *params, const struct json *json, struct span text);

bool json_params_add(struct params *params, struct span key, const cJSON *value,
                     struct problem *problem);
