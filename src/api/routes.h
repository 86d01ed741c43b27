/* What each file in routes/ provides. A step that fails fills the problem, and returns false. */
#pragma once

#include "api/request.h"
#include "api/response.h"

struct handler {
    bool (*answer)(struct request *request, struct response *response);
    /* Optional, and called before `answer`. The first fills the request's `params`. */
    bool (*read)(struct request *request, struct problem *problem);
    hanoi_cost (*cost)(struct request *request);
    void (*free_work)(void *work); /* where `read` leaves any in the request */
    bool negotiates_format;
    hanoi_cost (*read_cost)(const struct request *request); /* `cost` is that of `answer` */
};
