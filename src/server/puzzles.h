/* Puts a request to the API: on the network thread if it is quick, and else as a job. */
#pragma once

#include "server/client.h"

enum MHD_Result puzzles_answer(struct client *client, bool is_post);

/* Acts on the exchange's outcome: sends it, or hands the request to a job. */
enum MHD_Result puzzles_conclude(struct client *client);
