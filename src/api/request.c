#include "api/request.h"

#include "api/json/params.h"

bool request_read_query(struct request *request, struct problem *problem) {
    struct params *params = &request->params;
    params->route = request->route;
    params->share = request->share;
    params->taken = request->route->params;
    for (size_t i = 0; i < request->query_count; i++) {
        struct query_item item = request->query[i];
        enum param param;
        if (item.name.size == 0 && item.value.size == 0)
            continue;
        if (!param_texts_identify(params, item.name, false, &param, problem) ||
            !param_texts_set(params, param, item.value, problem))
            return false;
    }
    return true;
}

bool request_read_params(struct request *request, struct problem *problem) {
    struct json json = {request->body.data, problem};
    return (!request->is_post || json_params_read(&request->params, &json, request->body)) &&
           params_validate(&request->params, problem);
}

bool request_read_with_method(struct request *request, struct problem *problem) {
    struct params *params = &request->params;
    hanoi_error error;
    return request_read_params(request, problem) &&
           (hanoi_solver_choose(request->solver, params->puzzle, &params->method, &error) ||
            refuse_for_error(problem, &error));
}

hanoi_cost request_solve_cost(struct request *request) {
    return hanoi_solver_solve_cost(request->solver, request->params.puzzle, request->params.method);
}

hanoi_solution *request_solve(struct request *request, struct problem *problem) {
    hanoi_error error;
    hanoi_solution *solution =
        hanoi_solver_solve(request->solver, request->params.puzzle, request->params.method, &error);
    if (!solution)
        refuse_for_error(problem, &error);
    return solution;
}
