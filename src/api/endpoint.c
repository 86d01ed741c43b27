#include "api/endpoint.h"

#include "hanoi/maze.h"
#include "hanoi/solution.h"

bool inquiry_can_afford(struct inquiry *inquiry, enum effort effort) {
    inquiry->takes_long = effort > inquiry->call->effort;
    if (inquiry->takes_long)
        inquiry->call->effort = effort;
    return !inquiry->takes_long;
}

hanoi_solution *inquiry_solve(struct inquiry *inquiry) {
    const struct request *request = &inquiry->request;
    if (request->method == HANOI_SEARCH && !inquiry_can_afford(inquiry, EFFORT_SEARCH))
        return NULL;
    hanoi_error error;
    hanoi_solution *solution =
        solution_new(&request->puzzle, request->method, inquiry->call->allowance, &error);
    if (!solution)
        refuse_for_error(inquiry->problem, &error);
    return solution;
}

struct atlas *inquiry_atlas(struct inquiry *inquiry) {
    const struct api *api = inquiry->api;
    const hanoi_puzzle *puzzle = &inquiry->request.puzzle;
    struct atlas *atlas = NULL;
    hanoi_error error;
    if (maze_fits(puzzle, api->max_states, &error)) {
        atlas = shelf_find(api->shelf, puzzle);
        if (atlas || !inquiry_can_afford(inquiry, EFFORT_SEARCH))
            return atlas;
        atlas = shelf_make(api->shelf, puzzle, inquiry->call->allowance, &error);
    }
    if (!atlas)
        refuse_for_error(inquiry->problem, &error);
    return atlas;
}

bool inquiry_reply(struct inquiry *inquiry, struct answer *answer) {
    inquiry->reply->status = 200;
    inquiry->reply->content_type = "application/json";
    inquiry->reply->json = answer_end(answer);
    return inquiry->reply->json || refuse_for_memory(inquiry->problem);
}
