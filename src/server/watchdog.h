/*
 * Keeps every connection's deadline. libmicrohttpd's own timeout counts only silence: it would keep
 * a client that trickles bytes, drop one that reads slowly, and never look at one that awaits a
 * job.
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/queue.h>

enum { WATCHDOG_MOST_LINGERING = 256 };

enum phase {
    PHASE_ARRIVING,  /* closed at the deadline */
    PHASE_WORKING,   /* stopped at the deadline, at a hang-up, or at shutdown */
    PHASE_ANSWERING, /* reset at the deadline, which moves on whenever the client takes bytes */
    PHASE_UNFRAMED,  /* the same, but only a reset can show that the answer was cut */
};

/* One connection. Set `socket` and `stop`, and keep `bytes_made` up; the rest is the watchdog's. */
struct watch {
    int socket;
    atomic_bool *stop;
    atomic_uint_fast64_t bytes_made;
    enum phase phase;
    int64_t since;
    uint64_t progress;
    LIST_ENTRY(watch) link;
};

struct watchdog;

struct watchdog *watchdog_new(uint64_t timeout_seconds);
void watchdog_free(struct watchdog *watchdog);

/* A watch begins as PHASE_ARRIVING, and must be removed before its socket is closed. */
void watchdog_add(struct watchdog *watchdog, struct watch *watch);
void watchdog_remove(struct watchdog *watchdog, struct watch *watch);

/* Also starts the deadline afresh, and clears `stop`. */
void watchdog_enter(struct watchdog *watchdog, struct watch *watch, enum phase phase);

/* From now on, all work is stopped. */
void watchdog_stop_work(struct watchdog *watchdog);

/* Resets the connections in PHASE_UNFRAMED. */
void watchdog_cut_unframed(struct watchdog *watchdog);

/*
 * For a socket about to be closed with an upload unread, which would reset it and could lose the
 * refusal: keeps it open a little longer, and throws away what comes.
 */
void watchdog_linger(struct watchdog *watchdog, int socket);
