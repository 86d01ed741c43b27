/* The settings, from flags, then variables, then defaults. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { CONFIG_FEWEST_CONNECTIONS = 128, CONFIG_NO_PORT = 65536 };

struct config {
    bool is_health_check;
    const char *host;
    uint64_t port;
    uint64_t metrics_port; /* or CONFIG_NO_PORT */
    uint64_t threads;
    uint64_t max_moves;
    uint64_t max_states;
    uint64_t max_body;
    uint64_t max_memory;
    uint64_t max_streams;
    uint64_t max_connections;
    uint64_t timeout;
    uint64_t drain;
    const char *cors_origin;
    const char *base_path;
    const char *trust_proxy;
    const char *log;
};

/* Call it once. A bad setting ends the process with status 2, and a line that says why. */
const struct config *config_read(char **flags);

void config_print_help(void);
