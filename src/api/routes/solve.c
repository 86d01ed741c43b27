#include "api/endpoint.h"
#include "api/negotiate.h"
#include "hanoi/count.h"
#include "hanoi/solution.h"

#include <inttypes.h>

static void clamp(mpz_t count, mpz_srcptr most) {
    if (mpz_sgn(count) < 0)
        mpz_set_ui(count, 0);
    if (mpz_cmp(count, most) > 0)
        mpz_set(count, most);
}

static bool check_size(const struct inquiry *inquiry, mpz_srcptr count) {
    uint64_t most = inquiry->api->max_moves;
    return most == 0 || count_clamped(count) <= most ||
           refuse(inquiry->problem, PROBLEM_TOO_MANY_MOVES, "limit",
                  "the solution has %s moves, and one response holds at most %" PRIu64
                  "; ask for a window of it with limit and offset",
                  inquiry->reply->total.data, most);
}

/* `last_sent` is the number of the last move that the client has. Takes over the solution. */
static bool open_stream(struct inquiry *inquiry, hanoi_solution *solution, mpz_srcptr last_sent) {
    const struct request *request = &inquiry->request;
    struct reply *reply = inquiry->reply;
    reply->status = 200;
    reply->content_type = request->format->content_type;
    reply->method = method_name(solution->method);
    count_write(&reply->total, solution->total);

    mpz_t count;
    mpz_t already_sent;
    mpz_inits(count, already_sent, NULL);
    mpz_sub(count, solution->total, request->offset);
    clamp(count, request->has_limit ? request->limit : solution->total);
    mpz_sub(already_sent, last_sent, request->offset);
    clamp(already_sent, count);

    if (reply->total.failed ? refuse_for_memory(inquiry->problem) : check_size(inquiry, count)) {
        struct stream_options options = {
            .format = request->format,
            .names = &request->names,
            .offset = request->offset,
            .count = count,
            .already_sent = already_sent,
            .may_gzip = negotiate_gzip(inquiry->call->accept_encoding),
        };
        reply->stream = stream_new(solution, &options);
        if (!reply->stream)
            refuse_for_memory(inquiry->problem);
    } else {
        hanoi_solution_free(solution);
    }
    mpz_clears(count, already_sent, NULL);
    return reply->stream != NULL;
}

static bool handle(struct inquiry *inquiry) {
    bool is_resumable = inquiry->request.format->numbered;
    struct span last_id = text_trim(span_of(is_resumable ? inquiry->call->last_event_id : NULL));
    if (text_is(last_id, "done")) {
        /* EventSource reconnects after every end. This is the answer that stops it. */
        inquiry->reply->status = 204;
        return true;
    }
    mpz_t last_sent;
    mpz_init(last_sent);
    hanoi_solution *solution = NULL;
    if (request_read_count(last_sent, last_id, "Last-Event-ID", inquiry->problem))
        solution = inquiry_solve(inquiry);
    bool ok = solution && open_stream(inquiry, solution, last_sent);
    mpz_clear(last_sent);
    return ok;
}

const struct endpoint solve_endpoint = {
    .route = "/solve",
    .extra_params = PARAM_BIT(PARAM_OFFSET) | PARAM_BIT(PARAM_LIMIT) | PARAM_BIT(PARAM_FORMAT),
    .is_solver = true,
    .handle = handle,
};
