/* A line a request on standard output, from a thread of its own: a slow reader holds up no one. */
#pragma once

#include "server/record.h"

struct log;

struct log *log_new(bool as_json);

/* Writes what is waiting, unless standard output stays blocked. */
void log_free(struct log *log);

/* False where the line was dropped, because too many are waiting. */
bool log_write(struct log *log, const struct record *record);
