#include "api/endpoint.h"
#include "hanoi/cursor.h"

static cJSON *calls_to_json(struct answer *answer, const struct calls *calls) {
    cJSON *list = cJSON_CreateArray();
    for (int i = 0; i < calls->count; i++) {
        struct task task = calls->tasks[i];
        cJSON *call = answer_add(answer, list, NULL, cJSON_CreateObject());
        answer_add(answer, call, "disks", cJSON_CreateNumber(task.disks));
        answer_add(answer, call, "largest", cJSON_CreateNumber(task.largest));
        answer_add(answer, call, "from", answer_peg(answer, task.from));
        answer_add(answer, call, "to", answer_peg(answer, task.to));
    }
    return list;
}

static bool refuse_step(struct problem *problem, mpz_srcptr total) {
    struct buffer digits = {0};
    count_write(&digits, total);
    refuse(problem, PROBLEM_INVALID_PARAMETER, "step",
           "step is past the end; it must be from 0 to %s, the solution's total",
           buffer_span(&digits).data);
    buffer_release(&digits);
    return false;
}

static bool describe_step(struct inquiry *inquiry, const hanoi_solution *solution) {
    mpz_srcptr step = inquiry->request.step;
    if (mpz_cmp(step, solution->total) > 0)
        return refuse_step(inquiry->problem, solution->total);
    struct snapshot snapshot;
    hanoi_error error;
    if (!snapshot_take(&snapshot, solution, step, &error))
        return refuse_for_error(inquiry->problem, &error);

    struct answer answer = answer_begin(&inquiry->request.names);
    answer_expect_count(&answer, solution->total);
    answer_put(&answer, "step", answer_count(&answer, step));
    answer_put(&answer, "total", answer_count(&answer, solution->total));
    answer_put(&answer, "position", answer_position(&answer, &snapshot.position));
    answer_put(&answer, "names", answer_names(&answer));
    answer_put(&answer, "next",
               snapshot.has_next ? answer_move(&answer, snapshot.next) : cJSON_CreateNull());
    answer_put(&answer, "calls", calls_to_json(&answer, &snapshot.calls));
    return inquiry_reply(inquiry, &answer);
}

static bool handle(struct inquiry *inquiry) {
    hanoi_solution *solution = inquiry_solve(inquiry);
    bool ok = solution && describe_step(inquiry, solution);
    hanoi_solution_free(solution);
    return ok;
}

const struct endpoint state_endpoint = {
    .route = "/state",
    .extra_params = PARAM_BIT(PARAM_STEP),
    .is_solver = true,
    .handle = handle,
};
