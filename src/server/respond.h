/* Queues responses, with the headers that each kind needs. Each returns what a handler should. */
#pragma once

#include "server/assets.h"
#include "server/client.h"

/* These two send what the exchange holds. */
enum MHD_Result respond_with_reply(struct client *client);
enum MHD_Result respond_with_problem(struct client *client);

/* For probes and metrics. `body` must last as long as the exchange. */
enum MHD_Result respond_with_text(struct client *client, const char *content_type,
                                  struct span body);

enum MHD_Result respond_with_asset(struct client *client, const struct asset *asset);
enum MHD_Result respond_with_redirect(struct client *client, const char *location);
enum MHD_Result respond_to_options(struct client *client);
