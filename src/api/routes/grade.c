/*
 * The reading step grades records until it meets one that needs a search. That one and the rest are
 * left to the answering step, which the server gives to a thread for searches.
 */
#include "api/grade/grader.h"
#include "api/routes.h"
#include "api/verify/report.h"

static hanoi_cost read_cost(const struct request *request) {
    (void)request;
    return HANOI_MODERATE;
}

static bool read_request(struct request *request, struct problem *problem) {
    request->work = grader_new(request, "id", problem);
    return request->work && grader_take(request->work, &request->body, QUICK_RECORDS, problem);
}

/* Slow even if the waiting record's search has been done meanwhile, since more may follow. */
static hanoi_cost cost(struct request *request) {
    const struct grader *grader = request->work;
    if (!grader->has_record)
        return HANOI_QUICK;
    hanoi_cost next = record_cost(&grader->record);
    return next < HANOI_SLOW ? HANOI_SLOW : next;
}

static bool answer(struct request *request, struct response *response) {
    struct grader *grader = request->work;
    if (!grader_end(grader, request->body, &response->problem))
        return false;
    response->text = grader->report;
    grader->report = (struct buffer){0};
    return response_send_text(response, report_content_types[request->params.report]);
}

const struct handler grade_handler = {answer, read_request, cost, grader_free,
                                      .read_cost = read_cost};
