/* The routes that the server answers by itself: built-in files, probes and metrics. */
#pragma once

#include "server/client.h"

/* `path` is the whole one, with any base path. */
enum MHD_Result pages_answer(struct client *client, const char *path);
