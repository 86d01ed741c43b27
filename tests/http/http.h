/* Tests of the real program. Each runs in a process of its own, with a server of its own. */
#pragma once

#include "support/process.h"
#include "support/raw.h"
#include "support/suite.h"

#include <curl/curl.h>
#include <signal.h>
#include <unistd.h>

/* A solution that no test reads to its end. */
#define ENDLESS "/solve?n=32"

/* A search that takes seconds even on a fast machine. */
#define SLOW_SEARCH "/hint?n=6&pegs=16"

/* One that needs a job, but is soon done. */
#define SMALL_SEARCH "/count?n=8&pegs=4&rules=cyclic"

extern struct process server;

/* The sanitized build; or, to measure memory and to open many streams, the one that ships. */
void start(const char *flags);
void start_release(const char *flags);

/* Stops the server after each test, and fails the test unless it exits cleanly, with no leak. */
TCase *http_suite_begin(SRunner *runner, const char *name);

/* For tests that end the server themselves. */
void assert_exits_cleanly(void);

struct fetch {
    const char *method;
    const char *body;
    const char *headers[4];
    bool decodes; /* as `curl --compressed` does */
    bool as_http_1_0;
    int port; /* where it is not the main one */
};

/* Holds until the next fetch, which uses the same connection if it is still open. */
struct response {
    long status;
    long new_connections;
    char *body;
    size_t size;
};

struct response fetch(const char *target, struct fetch options);
struct response get(const char *target);
struct response get_metrics(void);

/* Of the last response, or NULL. */
const char *header(const char *name);

void assert_problem(struct response response, long status, const char *code);

/* A client that reads the headers, and then no more. */
int open_stalled(const char *target, const char *headers, int *status);
void close_all(const int *clients, int count);

void assert_small_requests_pass(void);
