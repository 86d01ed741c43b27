#include "server/client.h"

#include "server/sockets.h"
#include "server/system.h"

#include <stdlib.h>

const char *client_header(const struct client *client, const char *name) {
    return MHD_lookup_connection_value(client->connection, MHD_HEADER_KIND, name);
}

static struct client *client_new(struct service *service, struct MHD_Connection *connection) {
    struct client *client = calloc(1, sizeof *client);
    if (!client)
        return NULL;
    client->service = service;
    client->connection = connection;
    client->allowance.budget = &service->budget;
    client->watch.socket =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    client->watch.stop = &client->allowance.stop;
    socket_prepare_client(client->watch.socket);
    watchdog_add(service->watchdog, &client->watch);
    return client;
}

static void end_exchange(struct client *client, bool is_whole) {
    struct service *service = client->service;
    struct exchange *exchange = &client->exchange;
    struct record *record = &exchange->record;
    if (exchange->stage == STAGE_NONE)
        return;
    if (exchange->is_corked)
        socket_cork(client->watch.socket, false);
    if (exchange_is_unframed(exchange)) {
        if (is_whole)
            socket_arm_reset(client->watch.socket, false);
        else
            socket_reset(client->watch.socket);
    }
    record->is_cut = exchange->is_streaming && !is_whole;
    record->microseconds = system_now() - exchange->started;
    if (record->id[0] == '\0')
        record_set_id(record, NULL);

    reply_release(&exchange->reply);
    upload_release(&exchange->upload);
    buffer_release(&exchange->text);
    free(exchange->query);
    if (exchange->has_stream_slot)
        service->open_streams--;
    service_account(service, record);

    memset(exchange, 0, sizeof *exchange);
    client->is_reused = true;
    watchdog_enter(service->watchdog, &client->watch, PHASE_ARRIVING);
    service->open_requests--;
}

void client_on_connection(void *service, struct MHD_Connection *connection, void **client,
                          enum MHD_ConnectionNotificationCode event) {
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *client = client_new(service, connection);
    } else if (*client) {
        struct client *closed = *client;
        end_exchange(closed, false);
        watchdog_remove(closed->service->watchdog, &closed->watch);
        free(closed);
        *client = NULL;
    }
}

/* The target is still as it was sent. Once decoded, its path would be cut short at a %00. */
void *client_on_first_line(void *service, const char *target, struct MHD_Connection *connection) {
    (void)service;
    struct client *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (!client)
        return NULL;
    target = target ? target : "";
    struct exchange *exchange = &client->exchange;
    exchange->stage = STAGE_HEADERS;
    exchange->started = system_now();
    exchange->path_has_nul = memmem(target, strcspn(target, "?"), "%00", strlen("%00")) != NULL;
    exchange->record =
        (struct record){.method = "-", .route = ROUTE_UNKNOWN, .status = STATUS_ABANDONED};
    record_copy_safely(exchange->record.target, sizeof exchange->record.target, target);
    client->service->open_requests++;
    /* The time that a kept connection lay idle is not this request's. */
    if (client->is_reused)
        watchdog_enter(client->service->watchdog, &client->watch, PHASE_ARRIVING);
    return client;
}

void client_on_completed(void *service, struct MHD_Connection *connection, void **client,
                         enum MHD_RequestTerminationCode how) {
    (void)service;
    (void)connection;
    if (*client)
        end_exchange(*client, how == MHD_REQUEST_TERMINATED_COMPLETED_OK);
    *client = NULL;
}
