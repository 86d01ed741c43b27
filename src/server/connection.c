#include "server/connection.h"

#include "server/sockets.h"
#include "server/system.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <unistd.h>

bool connection_set_watch(struct connection_set *set, int file, uint32_t events, void *source) {
    struct epoll_event event = {.events = events, .data.ptr = source};
    return epoll_ctl(set->epoll, EPOLL_CTL_ADD, file, &event) == 0;
}

void connection_enter(struct connection *connection, enum stage stage) {
    struct connection_set *set = connection->set;
    connection->stage = stage;
    connection->since = system_now();
    list_remove(&connection->link);
    if (stage == STAGE_NONE && !connection->has_hung_up)
        list_append(&set->idle, &connection->link);
    else
        list_append(stage == STAGE_WORKING ? &set->working : &set->busy, &connection->link);
}

static struct connection *connection_new(struct connection_set *set, struct MHD_Connection *mhd) {
    struct connection *connection = calloc(1, sizeof *connection);
    if (!connection)
        return NULL;
    connection->service = set->service;
    connection->set = set;
    connection->mhd = mhd;
    connection->socket =
        MHD_get_connection_info(mhd, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    const void *peer =
        MHD_get_connection_info(mhd, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    connection->peer = ((const struct sockaddr_in6 *)peer)->sin6_addr;
    uint64_t metrics_port = set->service->config.metrics_port;
    connection->is_on_metrics_port =
        metrics_port != CONFIG_NO_PORT && socket_local_port(connection->socket) == metrics_port;
    connection->share.budget = set->service->budget;
    list_init(&connection->link);
    connection_enter(connection, STAGE_NONE);
    connection->arrived = connection->since - socket_microseconds_silent(connection->socket);
    if (connection->arrived < set->turn_due)
        set->turn_due = connection->arrived;
    connection_set_watch(set, connection->socket, EPOLLRDHUP | EPOLLONESHOT, connection);
    set->service->open_connections++;
    return connection;
}

static void connection_free(struct connection *connection) {
    list_remove(&connection->link);
    connection->service->open_connections--;
    free(connection);
}

bool connection_charge(struct connection *connection, size_t bytes) {
    if (!share_take(&connection->share, bytes))
        return refuse_for_memory(&connection->exchange.response.problem);
    connection->exchange.charged_bytes += bytes;
    return true;
}

void connection_cork(struct connection *connection, bool corked) {
    if (connection->exchange.is_corked != corked)
        socket_cork(connection->socket, corked);
    connection->exchange.is_corked = corked;
}

static void release_exchange(struct connection *connection) {
    struct exchange *exchange = &connection->exchange;
    api_abandon(&exchange->request);
    response_release(&exchange->response);
    hanoi_solver_free(exchange->request.solver);
    buffer_release(&exchange->upload.body);
    headers_release(&exchange->headers);
    buffer_release(&exchange->query);
    share_give(&connection->share, exchange->charged_bytes);
    connection->share = (struct budget_share){.budget = connection->service->budget};
    if (exchange->has_stream_slot)
        service_return_stream_slot(connection->service);
}

static void end_exchange(struct connection *connection, bool is_whole) {
    struct service *service = connection->service;
    struct exchange *exchange = &connection->exchange;
    struct log_entry *entry = &exchange->log_entry;
    connection_cork(connection, false);
    if (exchange_is_unframed(exchange)) {
        if (is_whole)
            socket_arm_reset(connection->socket, false);
        else
            socket_reset(connection->socket);
    }
    entry->is_cut = connection->stage == STAGE_RESPONDING && !is_whole;
    entry->microseconds = system_now() - exchange->started;
    if (entry->id[0] == '\0')
        log_entry_set_id(entry, NULL, &service->next_id);

    release_exchange(connection);
    metrics_count_request(&service->metrics, entry);
    if (service->log.is_on && !entry->route->is_unlogged)
        log_write(&service->log, entry);

    memset(exchange, 0, sizeof *exchange);
    connection_enter(connection, STAGE_NONE);
    service->open_requests--;
}

/* Closing a socket with an upload unread would reset it, and the client could lose the refusal. */
static bool linger(struct connection *connection) {
    epoll_ctl(connection->set->epoll, EPOLL_CTL_DEL, connection->socket, NULL);
    connection->socket = fcntl(connection->socket, F_DUPFD_CLOEXEC, 0);
    if (connection->socket < 0)
        return false;
    connection_set_watch(connection->set, connection->socket, EPOLLIN, connection);
    connection_enter(connection, STAGE_LINGERING);
    return true;
}

void connection_drop(struct connection *connection) {
    switch (connection->stage) {
    case STAGE_LINGERING:
        close(connection->socket);
        connection_free(connection);
        return;
    case STAGE_WORKING:
        /* A suspended connection cannot be closed. The next check resumes it, and then it is. */
        connection->has_hung_up = true;
        connection->share.stop = true;
        service_announce(connection->service);
        return;
    case STAGE_RESPONDING:
        socket_reset(connection->socket);
        break;
    default:
        connection->exchange.log_entry.status = MHD_HTTP_REQUEST_TIMEOUT;
        shutdown(connection->socket, SHUT_RDWR);
    }
    list_remove(&connection->link);
}

void connection_on_event(struct connection *connection) {
    if (connection->stage == STAGE_LINGERING) {
        if (!socket_discard(connection->socket))
            connection_drop(connection);
        return;
    }
    connection->has_hung_up = true;
    if (connection->stage == STAGE_NONE)
        connection_enter(connection, STAGE_NONE);
}

void connection_on_change(void *set, struct MHD_Connection *mhd, void **context,
                          enum MHD_ConnectionNotificationCode change) {
    struct connection *connection = *context;
    *context = change == MHD_CONNECTION_NOTIFY_STARTED ? connection_new(set, mhd) : NULL;
    if (change == MHD_CONNECTION_NOTIFY_STARTED || !connection)
        return;
    if (connection->stage != STAGE_NONE)
        end_exchange(connection, false);
    if (!connection->has_unread_request || connection->service->is_stopping || !linger(connection))
        connection_free(connection);
}

/* The target is still as it was sent. Once decoded, its path would be cut short at a %00. */
void *connection_on_first_line(void *unused, const char *target, struct MHD_Connection *mhd) {
    (void)unused;
    struct connection *connection =
        MHD_get_connection_info(mhd, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!connection)
        return NULL;
    target = target ? target : "";
    connection_enter(connection, STAGE_HEADERS);
    connection->arrived = 0;
    struct exchange *exchange = &connection->exchange;
    exchange->started = connection->since;
    exchange->path_has_nul = memmem(target, strcspn(target, "?"), "%00", strlen("%00")) != NULL;
    exchange->log_entry = (struct log_entry){.client = connection->peer,
                                             .method = "-",
                                             .route = unknown_route,
                                             .status = STATUS_ABANDONED};
    log_entry_copy_safely(exchange->log_entry.target, sizeof exchange->log_entry.target, target);
    connection->service->open_requests++;
    return connection;
}

void connection_on_completed(void *unused, struct MHD_Connection *mhd, void **context,
                             enum MHD_RequestTerminationCode how) {
    (void)unused;
    struct connection *connection = *context;
    *context = NULL;
    if (!connection)
        return;
    const union MHD_ConnectionInfo *sent =
        MHD_get_connection_info(mhd, MHD_CONNECTION_INFO_HTTP_STATUS);
    /* A response that we did not queue is libmicrohttpd's own refusal. */
    if (sent && connection->stage != STAGE_RESPONDING) {
        connection->exchange.log_entry.status = sent->http_status;
        connection->has_unread_request = true;
    }
    end_exchange(connection, how == MHD_REQUEST_TERMINATED_COMPLETED_OK);
}
