#include "api/negotiate.h"
#include "api/routes/svg.h"
#include "base/count.h"
#include "encode/picture/picture.h"

#include <inttypes.h>

static struct span last_event_id(const struct request *request) {
    return text_trim(span_of(request->params.format->numbered ? request->last_event_id : NULL));
}

/* EventSource reconnects after every end, until it gets a 204. */
static bool is_over(const struct request *request) {
    return text_is(last_event_id(request), "done");
}

static bool read_request(struct request *request, struct problem *problem) {
    struct params *params = &request->params;
    if (!request_read_with_method(request, problem))
        return false;
    if (!params->format)
        params->format = negotiate_format(request->accept);
    return last_event_id(request).size == 0 || is_over(request) ||
           params_read_count(params->last_event, last_event_id(request)) ||
           refuse_value(problem, "Last-Event-ID", COUNT_WANTED, last_event_id(request));
}

static hanoi_cost cost(struct request *request) {
    return is_over(request) ? HANOI_QUICK : request_solve_cost(request);
}

static void clamp(mpz_t count, mpz_srcptr most) {
    if (mpz_sgn(count) < 0)
        mpz_set_ui(count, 0);
    if (mpz_cmp(count, most) > 0)
        mpz_set(count, most);
}

/* By now the response's text is the total, and `limit` the number of moves in the window. */
static bool check_size(const struct request *request, struct response *response) {
    uint64_t most = request->api->max_moves > 0 ? request->api->max_moves : UINT64_MAX;
    bool is_picture_full = request->params.format == &svg_format && most > PICTURE_MOST_MOVES;
    most = is_picture_full ? PICTURE_MOST_MOVES : most;
    return count_clamped(request->params.limit) <= most ||
           refuse(&response->problem, PROBLEM_TOO_MANY_MOVES, "limit",
                  "the solution has %s moves, and one %s holds at most %" PRIu64
                  "; ask for a window of it with `limit` and `offset`",
                  response->text.data, is_picture_full ? "picture" : "response", most);
}

/* Makes `limit` the number of moves in the window, and `last_event` the number already sent. */
static void fit_window(struct params *params, mpz_srcptr total) {
    mpz_t count;
    mpz_init(count);
    mpz_sub(count, total, params->offset);
    clamp(count, params->given & PARAM_BIT(PARAM_LIMIT) ? params->limit : total);
    mpz_swap(params->limit, count);
    mpz_clear(count);
    mpz_sub(params->last_event, params->last_event, params->offset);
    clamp(params->last_event, params->limit);
}

/* Takes over the solution. */
static bool send_moves(const struct request *request, hanoi_solution *solution,
                       struct response *response) {
    const struct params *params = &request->params;
    struct stream_options options = {
        .format = params->format,
        .names = &params->names,
        .offset = params->offset,
        .count = params->limit,
        .already_sent = params->last_event,
        .codings = negotiate_codings(request->accept_encoding),
        .share = request->share,
    };
    response->stream = stream_new(solution, &options);
    response->content_type = params->format->content_type;
    return response->stream || refuse_for_memory(&response->problem);
}

static bool answer(struct request *request, struct response *response) {
    struct params *params = &request->params;
    response->status = is_over(request) ? 204 : 200;
    hanoi_solution *solution = is_over(request) ? NULL : request_solve(request, &response->problem);
    if (!solution)
        return is_over(request);
    mpz_srcptr total = hanoi_solution_total(solution);
    count_write(&response->text, total);
    response->headers[0] = (struct header){"X-Total-Count", response->text.data};
    response->headers[1] = (struct header){"X-Hanoi-Method", method_words[params->method].text};
    fit_window(params, total);
    bool ok = response->text.failed ? refuse_for_memory(&response->problem)
                                    : check_size(request, response);
    if (ok && params->format != &svg_format)
        return send_moves(request, solution, response);
    clamp(params->offset, total); /* a window past the end shows the last position */
    ok = ok && svg_send(request, solution, params->offset, mpz_get_ui(params->limit), response);
    hanoi_solution_free(solution);
    return ok;
}

const struct handler solve_handler = {answer, read_request, cost, .negotiates_format = true};
