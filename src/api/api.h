/*
 * The routes, with no sockets. A request is first read and then answered. Each of these steps can
 * tell its cost beforehand, so that a caller can choose the thread for it, and each runs once.
 */
#pragma once

#include "api/routes.h"

/*
 * Between its steps, a request holds at most this much that its share does not count: structures of
 * a fixed size, and GMP's numbers. A caller that lets many wait must count it for each.
 */
enum { API_UNCOUNTED_BYTES = 20 * 1024 };

/* The cost of the next step, as often as it is asked. Stopped work is only refused, so is quick. */
hanoi_cost api_cost(struct request *request);

/* Takes that step. Once the request is REQUEST_DONE, the response is whole, or is a refusal. */
void api_step(struct request *request, struct response *response);

/* Frees what a request holds, if it is given up before it is done. */
void api_abandon(struct request *request);
