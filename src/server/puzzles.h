/* Puts a request to the API: on the network thread if it is quick, and else as a job. */
#pragma once

#include "server/client.h"

enum MHD_Result puzzles_answer(struct client *client, bool is_post);

/* Sends the exchange's outcome, once it has one. */
enum MHD_Result puzzles_conclude(struct client *client);
