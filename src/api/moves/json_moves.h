/* Moves as JSON: objects, or arrays of two pegs with or without a disk before them. */
#pragma once

#include "api/json.h"
#include "api/moves/judge.h"

/* Reads the array that `*text` begins with, and leaves what follows it. */
bool json_moves_read_array(const struct json *json, struct span *text, struct judge *judge);

/* Reads all of `text`: one array of moves, or moves one after another, as in NDJSON. */
bool json_moves_read(const struct json *json, struct span text, struct judge *judge);
