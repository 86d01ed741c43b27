#include "api/routes.h"
#include "api/verify/report.h"

#include <stdlib.h>

static void free_attempt(void *work) {
    attempt_release(work);
    free(work);
}

static bool read_request(struct request *request, struct problem *problem) {
    request->work = calloc(1, sizeof(struct attempt));
    if (!request->work)
        return refuse_for_memory(problem);
    struct params *params = &request->params;
    struct submission submission = {request->share};
    bool ok = submission_open_body(&submission, request->body, params, problem) &&
              attempt_play(request->work, &submission, params, request->solver, problem);
    submission_release(&submission);
    return ok;
}

static hanoi_cost cost(struct request *request) {
    return verdict_cost(request->work);
}

static void write_report(struct buffer *out, enum report report, const struct verdict *verdict) {
    if (report == REPORT_JSON) {
        struct json_writer writer = json_begin(NULL);
        verdict_put(&writer, verdict);
        json_end(&writer, out);
    } else {
        buffer_add_text(out, report == REPORT_CSV ? REPORT_COLUMNS : "");
        report_add_verdict(out, report, verdict);
    }
}

static bool answer(struct request *request, struct response *response) {
    enum report report = request->params.report;
    struct verdict verdict;
    bool ok = verdict_make(&verdict, request->work, &response->problem);
    if (ok)
        write_report(&response->text, report, &verdict);
    response->is_unsolved = !verdict.is_solved;
    verdict_release(&verdict);
    return ok && response_send_text(response, report_content_type(report, "application/json"));
}

const struct handler verify_handler = {answer, read_request, cost, free_attempt};
