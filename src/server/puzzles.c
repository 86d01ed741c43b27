#include "server/puzzles.h"

#include "server/respond.h"
#include "server/sockets.h"

#include <stdlib.h>

static enum MHD_Result add_query_item(void *context, enum MHD_ValueKind kind, const char *name,
                                      size_t name_size, const char *value, size_t value_size) {
    (void)kind;
    struct exchange *exchange = context;
    exchange->query[exchange->call.query_count++] =
        (struct query_item){{name ? name : "", name_size}, {value ? value : "", value_size}};
    return MHD_YES;
}

static bool prepare_call(struct client *client, bool is_post) {
    struct exchange *exchange = &client->exchange;
    /* A look-up by name would hide duplicates, and cut a value at its first NUL. */
    int count = MHD_get_connection_values_n(client->connection, MHD_GET_ARGUMENT_KIND, NULL, NULL);
    exchange->query = malloc(((size_t)count + 1) * sizeof *exchange->query);
    if (!exchange->query)
        return refuse_for_memory(&exchange->problem);
    exchange->call = (struct call){
        .query = exchange->query,
        .is_post = is_post,
        .body = upload_span(&exchange->upload),
        .accept = client_header(client, "Accept"),
        .accept_encoding = client_header(client, "Accept-Encoding"),
        .if_none_match = client_header(client, "If-None-Match"),
        .last_event_id = client_header(client, "Last-Event-ID"),
        .allowance = &client->allowance,
    };
    MHD_get_connection_values_n(client->connection, MHD_GET_ARGUMENT_KIND, add_query_item,
                                exchange);
    return true;
}

static void ask(struct client *client) {
    struct exchange *exchange = &client->exchange;
    exchange->outcome = api_answer(&client->service->api, routes[exchange->record.route].endpoint,
                                   &exchange->call, &exchange->reply, &exchange->problem);
}

static void suspend(void *context) {
    struct client *client = context;
    client->exchange.stage = STAGE_IN_JOB;
    watchdog_enter(client->service->watchdog, &client->watch, PHASE_WORKING);
    MHD_suspend_connection(client->connection);
}

static void ask_and_resume(void *context) {
    struct client *client = context;
    ask(client);
    MHD_resume_connection(client->connection);
}

static enum MHD_Result turn_away(struct client *client, const char *why) {
    refuse(&client->exchange.problem, PROBLEM_BUSY, NULL, "%s; try again shortly",
           client->service->is_draining ? "the server is shutting down" : why);
    return respond_with_problem(client);
}

static enum MHD_Result hand_to_job(struct client *client) {
    struct exchange *exchange = &client->exchange;
    bool is_search = exchange->call.effort == EFFORT_SEARCH;
    exchange->job = (struct job){.context = client, .accepted = suspend, .run = ask_and_resume};
    if (jobs_submit(is_search ? client->service->searches : client->service->long_reads,
                    &exchange->job))
        return MHD_YES;
    return turn_away(client, is_search ? "the queue of searches is full"
                                       : "the queue of long verifications is full");
}

/* The API knows only that it was told to stop, and takes that for the time limit. */
static enum MHD_Result answer_stopped_search(struct client *client) {
    if (socket_has_hung_up(client->watch.socket))
        return MHD_NO;
    return client->service->is_draining ? turn_away(client, "") : respond_with_problem(client);
}

enum MHD_Result puzzles_conclude(struct client *client) {
    struct exchange *exchange = &client->exchange;
    if (exchange->outcome == OUTCOME_TAKES_LONG)
        return hand_to_job(client);
    upload_release(&exchange->upload);
    if (exchange->outcome == OUTCOME_REFUSED)
        return exchange->problem.code == PROBLEM_TIMED_OUT ? answer_stopped_search(client)
                                                           : respond_with_problem(client);
    if (exchange->reply.stream && stream_is_long(exchange->reply.stream) && !exchange->is_head) {
        exchange->has_stream_slot = service_take_stream_slot(client->service);
        if (!exchange->has_stream_slot)
            return turn_away(client, "the server is sending as many long responses as it may "
                                     "(--max-streams), though limit=1024 or less still passes");
    }
    return respond_with_reply(client);
}

enum MHD_Result puzzles_answer(struct client *client, bool is_post) {
    if (!prepare_call(client, is_post))
        return respond_with_problem(client);
    ask(client);
    return puzzles_conclude(client);
}
