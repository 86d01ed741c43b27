#include "api/endpoint.h"

static bool handle(struct inquiry *inquiry) {
    hanoi_solution *solution = inquiry_solve(inquiry);
    if (!solution)
        return false;
    mpz_srcptr total = hanoi_solution_total(solution);
    const char *optimality = optimality_name(hanoi_solution_is_proven(solution));

    struct answer answer = answer_begin(&inquiry->request.names);
    answer_expect_count(&answer, total);
    answer_put(&answer, "total", answer_count(&answer, total));
    answer_put(&answer, "optimality", cJSON_CreateString(optimality));
    hanoi_solution_free(solution);
    return inquiry_reply(inquiry, &answer);
}

const struct endpoint count_endpoint = {.route = "/count", .is_solver = true, .handle = handle};
