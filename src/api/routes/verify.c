#include "api/routes.h"
#include "api/verify/report.h"

#include <stdlib.h>

static void free_attempt(void *work) {
    attempt_release(work);
    free(work);
}

/*
 * A short body is read within a few milliseconds, however odd its text, if the puzzle has three
 * pegs and nothing is named. Only the parameters below are known to leave that so. An object may
 * add any.
 */
static hanoi_cost read_cost(const struct request *request) {
    const unsigned harmless = PARAM_BIT(PARAM_N) | PARAM_BIT(PARAM_RULES) | PARAM_BIT(PARAM_FROM) |
                              PARAM_BIT(PARAM_TO) | PARAM_BIT(PARAM_STRICT) |
                              PARAM_BIT(PARAM_TRACE) | PARAM_BIT(PARAM_REPORT);
    struct span body = request->body;
    bool is_quick = body.size <= SHORT_BODY_BYTES && !memchr(body.data, '{', body.size);
    for (size_t i = 0; i < request->query_count; i++)
        is_quick &= (harmless & PARAM_BIT(param_named(text_trim(request->query[i].name)))) != 0;
    return is_quick ? HANOI_QUICK : HANOI_MODERATE;
}

static bool read_request(struct request *request, struct problem *problem) {
    request->work = calloc(1, sizeof(struct attempt));
    if (!request->work)
        return refuse_for_memory(problem);
    struct params *params = &request->params;
    struct submission submission = {request->share};
    return submission_open_body(&submission, request->body, params, problem) &&
           attempt_play(request->work, &submission, params, request->solver, problem);
}

static hanoi_cost cost(struct request *request) {
    const struct attempt *attempt = request->work;
    return hanoi_replay_grade_cost(attempt->replay);
}

static bool answer(struct request *request, struct response *response) {
    struct verdict verdict;
    if (!verdict_make(&verdict, request->work, &response->problem))
        return false;
    response->is_unsolved = !verdict.is_solved;
    enum report report = request->params.report;
    if (report == REPORT_JSON) {
        struct json_writer writer = json_begin(NULL);
        verdict_put(&writer, &verdict);
        return response_send_json(response, &writer);
    }
    buffer_add_text(&response->text, report == REPORT_CSV ? REPORT_COLUMNS : "");
    report_add_verdict(&response->text, report, &verdict);
    return response_send_text(response, report_content_types[report]);
}

const struct handler verify_handler = {answer, read_request, cost, free_attempt,
                                       .read_cost = read_cost};
