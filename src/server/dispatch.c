/*
 * A step that is not quick suspends its connection. Either a job takes the step, or the request is
 * pending: another is making what it needs, so it holds no thread and no place in a queue, and its
 * cost is asked again at each check.
 */
#include "server/dispatch.h"

#include "hanoi/solver.h"
#include "server/respond.h"
#include "server/system.h"

enum { NEVER_SECONDS = 7 * 24 * 3600 };

static enum MHD_Result add_query_item(void *query, enum MHD_ValueKind kind, const char *name,
                                      size_t name_size, const char *value, size_t value_size) {
    (void)kind;
    struct query_item item = {{name ? name : "", name_size}, {value ? value : "", value_size}};
    buffer_add(query, (struct span){(const char *)&item, sizeof item});
    return MHD_YES;
}

static bool prepare_request(struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    struct request *request = &exchange->request;
    /* A look-up by name would hide duplicates, and cut a value at its first NUL. */
    exchange->query.share = &connection->share;
    request->query_count = (size_t)MHD_get_connection_values_n(
        connection->mhd, MHD_GET_ARGUMENT_KIND, add_query_item, &exchange->query);
    request->query = (const struct query_item *)exchange->query.data;
    request->solver = hanoi_solver_fork(connection->service->solver, NULL);
    if (exchange->query.failed || !request->solver)
        return refuse_for_memory(&exchange->response.problem);
    request->solver->share = &connection->share;
    request->api = &connection->service->api;
    request->share = &connection->share;
    request->body = upload_finish(&exchange->upload);
    request->accept = exchange->headers.values[HEADER_ACCEPT];
    request->accept_encoding = exchange->headers.values[HEADER_ACCEPT_ENCODING];
    request->if_none_match = exchange->headers.values[HEADER_IF_NONE_MATCH];
    request->last_event_id = exchange->headers.values[HEADER_LAST_EVENT_ID];
    return true;
}

static enum MHD_Result turn_away(struct connection *connection, const char *why) {
    refuse(&connection->exchange.response.problem, PROBLEM_BUSY, NULL, "%s; try again shortly",
           connection->service->api.is_draining ? "the server is shutting down" : why);
    return respond_with_problem(connection);
}

static void leave_job(struct connection *connection) {
    connection->service->held_places--;
    connection->exchange.is_in_job = false;
}

static void run_step(void *context) {
    struct connection *connection = context;
    struct service *service = connection->service;
    api_step(&connection->exchange.request, &connection->exchange.response);
    leave_job(connection);
    service_announce(service);
}

static struct jobs *pool_for(struct service *service, const struct request *request,
                             hanoi_cost cost) {
    if (request->progress == REQUEST_UNREAD && !request->route->takes_records &&
        request->body.size <= SHORT_BODY_BYTES)
        return &service->short_jobs;
    return cost == HANOI_SLOW ? &service->slow_jobs : &service->moderate_jobs;
}

static bool start_job(struct connection *connection, hanoi_cost cost) {
    struct exchange *exchange = &connection->exchange;
    if (!service_hold_place(connection->service))
        return false;
    exchange->job = (struct job){.context = connection, .run = run_step};
    exchange->pool = pool_for(connection->service, &exchange->request, cost);
    exchange->is_in_job = true;
    if (jobs_submit(exchange->pool, &exchange->job))
        return true;
    leave_job(connection);
    return false;
}

static enum MHD_Result suspend(struct connection *connection, hanoi_cost cost) {
    struct exchange *exchange = &connection->exchange;
    bool has_waited = exchange->cost != HANOI_QUICK;
    if (!has_waited && !connection_charge(connection, API_UNCOUNTED_BYTES))
        return respond_with_problem(connection);
    if (!service_has_time_for(connection->service, cost) ||
        (cost != HANOI_PENDING && !start_job(connection, cost)))
        return turn_away(connection, cost == HANOI_SLOW
                                         ? "the queue of large searches is full"
                                         : "the queue of verifications and small searches is full");
    /* The time that it was pending counts toward its search. */
    if (exchange->cost != HANOI_PENDING)
        connection_enter(connection, STAGE_WORKING);
    exchange->cost = cost;
    MHD_suspend_connection(connection->mhd);
    return MHD_YES;
}

static bool is_pending(struct exchange *exchange) {
    return exchange->cost == HANOI_PENDING && api_cost(&exchange->request) == HANOI_PENDING;
}

void dispatch_resume_if_ready(struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    if (exchange->is_in_job && connection->share.stop &&
        jobs_cancel(exchange->pool, &exchange->job))
        leave_job(connection);
    if (exchange->is_in_job || is_pending(exchange))
        return;
    /*
     * 0.9.75 reads before it calls the handler again, and drops a client that has closed its
     * sending side; but a connection with a timeout of its own gets the handler first.
     */
    if (connection->has_hung_up)
        MHD_set_connection_option(connection->mhd, MHD_CONNECTION_OPTION_TIMEOUT, NEVER_SECONDS);
    MHD_resume_connection(connection->mhd);
}

static enum MHD_Result conclude(struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    const struct response *response = &exchange->response;
    /* The API knows only that it was told to stop, and takes that for the time limit. */
    bool was_stopped = response->status == 503 && response->problem.code == PROBLEM_TIMED_OUT;
    if (was_stopped && connection->has_hung_up)
        return MHD_NO;
    if (was_stopped && connection->service->api.is_draining)
        return turn_away(connection, "");
    if (response->stream && stream_is_long(response->stream) && !exchange->is_head) {
        exchange->has_stream_slot = service_take_stream_slot(connection->service);
        if (!exchange->has_stream_slot)
            return turn_away(connection, "the server is sending as many long responses as it may "
                                         "(--max-streams), though limit=1024 or less still passes");
    }
    return respond(connection);
}

static enum MHD_Result take_steps(struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    while (exchange->request.progress != REQUEST_DONE) {
        hanoi_cost cost = api_cost(&exchange->request);
        if (cost != HANOI_QUICK)
            return suspend(connection, cost);
        api_step(&exchange->request, &exchange->response);
    }
    return conclude(connection);
}

/* A client that does not read must not keep its body, a table or a claim on one. */
static void release_work(struct exchange *exchange) {
    api_abandon(&exchange->request);
    buffer_release(&exchange->upload.body);
    buffer_release(&exchange->query);
    if (!exchange->response.stream) {
        hanoi_solver_free(exchange->request.solver);
        exchange->request.solver = NULL;
    }
}

enum MHD_Result dispatch_continue(struct connection *connection) {
    enum MHD_Result result = take_steps(connection);
    if (connection->stage == STAGE_RESPONDING)
        release_work(&connection->exchange);
    return result;
}

/* A thread that has fallen behind refuses even quick work, to get to a health probe in time. */
static bool is_too_late(const struct connection *connection) {
    int64_t delay = connection->exchange.started - connection->set->turn_due;
    return connection->exchange.request.route->handler->read &&
           delay > connection->service->timeout / 3 && delay > 2 * MICROSECONDS_PER_SECOND;
}

enum MHD_Result dispatch_begin(struct connection *connection) {
    if (is_too_late(connection))
        return turn_away(connection, "the server has more requests than it can answer in time");
    return prepare_request(connection) ? dispatch_continue(connection)
                                       : respond_with_problem(connection);
}
