#include "server/watchdog.h"

#include "server/sockets.h"
#include "server/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    ROUND_MILLISECONDS = 100,
    /* Some clients close their sending side and wait, which looks the same as a hang-up. */
    HANG_UP_GRACE_MICROSECONDS = 1000000,
    LINGER_SECONDS = 3,
    DISCARD_BYTES = 1024 * 1024,
};

struct lingerer {
    int socket;
    int64_t deadline;
};

struct watchdog {
    pthread_mutex_t lock;
    pthread_t thread;
    int quit; /* an event that ends the thread */
    int64_t timeout;
    bool stops_work;
    LIST_HEAD(, watch) watches;
    size_t lingerer_count;
    struct lingerer lingerers[WATCHDOG_MOST_LINGERING];
};

static void enforce_deadline(const struct watchdog *watchdog, struct watch *watch, int64_t now) {
    int64_t waited = now - watch->since;
    bool is_late = waited >= watchdog->timeout;
    if (watch->phase == PHASE_ARRIVING) {
        if (is_late)
            shutdown(watch->socket, SHUT_RDWR);
    } else if (watch->phase == PHASE_WORKING) {
        if (is_late || watchdog->stops_work ||
            (waited >= HANG_UP_GRACE_MICROSECONDS && socket_has_hung_up(watch->socket)))
            atomic_store(watch->stop, true);
    } else {
        /* Not an exact count of what was taken, but it stands still only when the client does. */
        uint64_t progress = watch->bytes_made - socket_bytes_waiting(watch->socket);
        if (progress != watch->progress)
            watch->since = now;
        else if (is_late)
            socket_reset(watch->socket);
        watch->progress = progress;
    }
}

static void enforce_deadlines(struct watchdog *watchdog, int64_t now) {
    struct watch *watch;
    LIST_FOREACH(watch, &watchdog->watches, link) {
        enforce_deadline(watchdog, watch, now);
    }
}

static void discard_uploads(struct watchdog *watchdog, int64_t now) {
    for (size_t i = watchdog->lingerer_count; i-- > 0;) {
        struct lingerer *lingerer = &watchdog->lingerers[i];
        /* With MSG_TRUNC, TCP drops the bytes and needs no buffer. */
        ssize_t size = recv(lingerer->socket, NULL, DISCARD_BYTES, MSG_DONTWAIT | MSG_TRUNC);
        if (size == 0 || (size < 0 && errno != EAGAIN) || now >= lingerer->deadline) {
            close(lingerer->socket);
            *lingerer = watchdog->lingerers[--watchdog->lingerer_count];
        }
    }
}

static void *patrol(void *context) {
    struct watchdog *watchdog = context;
    struct pollfd awaited[1 + WATCHDOG_MOST_LINGERING] = {{.fd = watchdog->quit, .events = POLLIN}};
    int64_t next_round = 0;
    while (!awaited[0].revents) {
        int64_t now = system_now();
        pthread_mutex_lock(&watchdog->lock);
        if (now >= next_round) {
            enforce_deadlines(watchdog, now);
            next_round = now + ROUND_MILLISECONDS * INT64_C(1000);
        }
        discard_uploads(watchdog, now);
        size_t count = watchdog->lingerer_count;
        for (size_t i = 0; i < count; i++)
            awaited[1 + i] = (struct pollfd){.fd = watchdog->lingerers[i].socket, .events = POLLIN};
        pthread_mutex_unlock(&watchdog->lock);
        poll(awaited, 1 + count, ROUND_MILLISECONDS);
    }
    return NULL;
}

struct watchdog *watchdog_new(uint64_t timeout_seconds) {
    struct watchdog *watchdog = calloc(1, sizeof *watchdog);
    if (!watchdog)
        return NULL;
    pthread_mutex_init(&watchdog->lock, NULL);
    watchdog->timeout = (int64_t)timeout_seconds * MICROSECONDS_PER_SECOND;
    watchdog->quit = eventfd(0, EFD_CLOEXEC);
    if (watchdog->quit >= 0 && pthread_create(&watchdog->thread, NULL, patrol, watchdog) == 0)
        return watchdog;
    if (watchdog->quit >= 0)
        close(watchdog->quit);
    free(watchdog);
    return NULL;
}

void watchdog_free(struct watchdog *watchdog) {
    if (!watchdog)
        return;
    eventfd_write(watchdog->quit, 1);
    pthread_join(watchdog->thread, NULL);
    discard_uploads(watchdog, INT64_MAX);
    close(watchdog->quit);
    pthread_mutex_destroy(&watchdog->lock);
    free(watchdog);
}

void watchdog_add(struct watchdog *watchdog, struct watch *watch) {
    watch->phase = PHASE_ARRIVING;
    watch->since = system_now();
    pthread_mutex_lock(&watchdog->lock);
    LIST_INSERT_HEAD(&watchdog->watches, watch, link);
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_remove(struct watchdog *watchdog, struct watch *watch) {
    pthread_mutex_lock(&watchdog->lock);
    LIST_REMOVE(watch, link);
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_enter(struct watchdog *watchdog, struct watch *watch, enum phase phase) {
    int64_t now = system_now();
    pthread_mutex_lock(&watchdog->lock);
    watch->phase = phase;
    watch->since = now;
    atomic_store(watch->stop, phase == PHASE_WORKING && watchdog->stops_work);
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_stop_work(struct watchdog *watchdog) {
    pthread_mutex_lock(&watchdog->lock);
    watchdog->stops_work = true;
    enforce_deadlines(watchdog, system_now());
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_cut_unframed(struct watchdog *watchdog) {
    struct watch *watch;
    pthread_mutex_lock(&watchdog->lock);
    LIST_FOREACH(watch, &watchdog->watches, link) {
        if (watch->phase == PHASE_UNFRAMED)
            socket_reset(watch->socket);
    }
    pthread_mutex_unlock(&watchdog->lock);
}

void watchdog_linger(struct watchdog *watchdog, int socket) {
    int64_t deadline = system_now() + LINGER_SECONDS * MICROSECONDS_PER_SECOND;
    pthread_mutex_lock(&watchdog->lock);
    if (watchdog->lingerer_count < WATCHDOG_MOST_LINGERING) {
        int copy = fcntl(socket, F_DUPFD_CLOEXEC, 0);
        if (copy >= 0)
            watchdog->lingerers[watchdog->lingerer_count++] = (struct lingerer){copy, deadline};
    }
    pthread_mutex_unlock(&watchdog->lock);
}
