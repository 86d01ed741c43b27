/*
 * libmicrohttpd's own timeout counts only silence: it would keep a client that trickles bytes, drop
 * one that reads slowly, and never look at one that awaits a job. So each stage has its rule here.
 *
 * Idle connections are in order, and only the first is looked at, so they cost a check nothing.
 */
#include "server/deadlines.h"

#include "server/dispatch.h"
#include "server/sockets.h"
#include "server/system.h"

#include <sys/eventfd.h>

/* Some clients close their sending side and wait, which looks the same as a hang-up. */
#define HANG_UP_GRACE MICROSECONDS_PER_SECOND
/* A connection that has been idle for less than this most likely has a request on the way. */
#define LEAST_IDLE_TIME MICROSECONDS_PER_SECOND
#define LINGER_TIME (3 * MICROSECONDS_PER_SECOND)

/*
 * Compressed, a client's buffer holds a hundred to thousands of times more moves. A healthy reader
 * may work on them for minutes before it takes another byte, so it gets so many timeouts.
 */
enum { COMPRESSED_PATIENCE = 80 };

static struct connection *connection_at(struct list_link *link) {
    return LIST_ITEM(link, struct connection);
}

static void check_work(struct connection *connection, int64_t now) {
    struct service *service = connection->service;
    int64_t waited = now - connection->since;
    if (!service_has_time_for(service, connection->exchange.cost) || waited >= service->timeout ||
        (connection->has_hung_up && waited >= HANG_UP_GRACE))
        connection->share.stop = true;
    dispatch_resume_if_ready(connection);
}

void deadlines_check_work(struct connection_set *set, int64_t now) {
    for (struct list_link *link = set->working.next; link != &set->working; link = link->next)
        check_work(connection_at(link), now);
}

/* This is not exactly the bytes that the client has read, but it changes whenever they do. */
static void note_progress(struct connection *connection, int64_t now) {
    uint64_t progress =
        connection->exchange.log_entry.bytes - socket_bytes_waiting(connection->socket);
    if (progress != connection->progress)
        connection->since = now;
    connection->progress = progress;
}

static int64_t patience_with(const struct connection *connection) {
    const struct exchange *exchange = &connection->exchange;
    if (connection->stage == STAGE_LINGERING)
        return LINGER_TIME;
    bool is_long_compressed = exchange->has_stream_slot && exchange->is_streaming &&
                              stream_coding(exchange->response.stream) != CODING_PLAIN;
    const struct service *service = connection->service;
    bool is_in_the_way = service->open_streams >= service->config.max_streams ||
                         service->memory_refused_at > connection->since;
    return service->timeout * (is_long_compressed && !is_in_the_way ? COMPRESSED_PATIENCE : 1);
}

static void check_busy(struct connection *connection, int64_t now) {
    if (connection->stage == STAGE_RESPONDING)
        note_progress(connection, now);
    else if (connection->has_hung_up)
        socket_repeat_hang_up(connection->socket);
    if (now - connection->since >= patience_with(connection))
        connection_drop(connection);
}

void deadlines_check_clients(struct connection_set *set, int64_t now) {
    while (!list_is_empty(&set->idle) &&
           now - connection_at(set->idle.next)->since >= set->service->timeout)
        connection_drop(connection_at(set->idle.next));
    for (struct list_link *link = set->busy.next, *next; link != &set->busy; link = next) {
        next = link->next;
        check_busy(connection_at(link), now);
    }
}

/* Streams and jobs are never dropped for room: their own caps leave enough for others. */
static struct connection *first_uncapped(struct list_link *list) {
    for (struct list_link *link = list->next; link != list; link = link->next) {
        struct connection *connection = connection_at(link);
        const struct exchange *exchange = &connection->exchange;
        if (!exchange->has_stream_slot && !exchange->is_in_job && !connection->share.stop)
            return connection;
    }
    return NULL;
}

/* The lowest worth is dropped first: long idle connections, then others, each oldest first. */
static int64_t worth_of(const struct connection *connection, int64_t now) {
    if (!connection)
        return INT64_MAX;
    bool is_idle = connection->stage == STAGE_NONE && now - connection->since >= LEAST_IDLE_TIME;
    return connection->since + (is_idle ? INT64_MIN : 0);
}

static struct connection *lesser(struct connection *a, struct connection *b, int64_t now) {
    return worth_of(b, now) < worth_of(a, now) ? b : a;
}

static struct connection *least_missed(struct connection_set *set, int64_t now) {
    return lesser(first_uncapped(&set->idle),
                  lesser(first_uncapped(&set->busy), first_uncapped(&set->working), now), now);
}

/* Room must wait for such a client. Time in the kernel's queue counts, so a flood gains little. */
static bool is_about_to_ask(const struct connection *connection, int64_t now) {
    return connection->arrived != 0 && now - connection->arrived < LEAST_IDLE_TIME;
}

static bool is_least_of_all(const struct service *service, int64_t worth) {
    for (size_t i = 0; i < service->config.threads; i++)
        if (service->least_worth[i] < worth)
            return false;
    return true;
}

/*
 * Near the limit, each set publishes the worth of the connection that it would drop. Only the set
 * with the lowest drops one. A change wakes the others, since one of them may now have the lowest.
 */
void deadlines_make_room(struct connection_set *set, int64_t now) {
    struct service *service = set->service;
    while (service->open_connections + SPARE_CONNECTIONS >= service->config.max_connections) {
        struct connection *connection = least_missed(set, now);
        int64_t worth = worth_of(connection, now);
        if (atomic_exchange(&service->least_worth[set->number], worth) != worth &&
            service->places_needed > 0)
            eventfd_write(service->call_for_room, 1);
        if (!connection || service->places_needed <= 0 || !is_least_of_all(service, worth) ||
            is_about_to_ask(connection, now))
            return;
        service->places_needed--;
        service->metrics.connections_displaced++;
        connection_drop(connection);
    }
}

void deadlines_cut_all(struct connection_set *set) {
    for (struct list_link *link = set->busy.next, *next; link != &set->busy; link = next) {
        next = link->next;
        struct connection *connection = connection_at(link);
        if (connection->stage == STAGE_LINGERING || exchange_is_unframed(&connection->exchange))
            connection_drop(connection);
    }
}
