/* A network thread, and the connections that it serves. */
#pragma once

#include "server/service.h"

struct loop;

/* A socket that was just accepted. */
struct arrival {
    int socket;
    struct in6_addr peer;
};

struct loop *loop_start(struct service *service, size_t number);

/* The loop takes over the socket. */
void loop_hand_over(struct loop *loop, const struct arrival *arrival);

/* Once the service is stopping: waits until the loop has closed its connections, and frees it. */
void loop_join(struct loop *loop);
