/* soak SECONDS PROGRAM [--flat-memory]: a seeded mix of good, bad and abandoned requests. */
#include "soak/flood.h"
#include "support/basics.h"
#include "support/process.h"
#include "support/raw.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { CLIENTS = 8, MOST_REQUESTS = 10000000, WARM_UP_FRACTION = 3 };

#define MOST_GROWTH (3 * MIB)

static const struct {
    const char *line;
    int status; /* or 503, when the caps are reached */
    const char *headers;
    const char *body; /* sent `times` over */
    size_t times;
} kinds[] = {
    {"GET /solve?n=3", 200},
    {"GET /solve?n=15&method=stack&format=csv", 200},
    {"GET /solve?n=16&offset=99", 200, "Accept-Encoding: gzip\r\n"},
    {"GET /solve?n=16&offset=99", 200, "Accept-Encoding: zstd\r\n"},
    {"GET /solve?n=13&method=stack", 200, "Accept-Encoding: br\r\nAccept-Encoding: zstd\r\n"},
    {"GET /solve?n=60&pegs=4&format=compact", 200},
    {"GET /solve?n=1000&rules=cyclic&offset=123456789&limit=3000&format=sse", 200},
    {"GET /solve?n=7&pegs=4&rules=cyclic", 200},
    {"GET /solve?n=6&format=svg", 200},
    {"GET /generate?n=9&count=200", 200},
    {"GET /hint?n=10&pegs=4", 200},
    {"GET /hint?n=10&pegs=4&rules=adjacent", 200},
    {"POST /grade?n=3", 200, NULL, "{\"reply\":\"A to C\"}\n", 500},
    {"HEAD /solve?n=30", 200},
    {"GET /state?n=200&step=77", 200},
    {"GET /hint?n=8&pegs=4", 200},
    {"GET /hint?n=9&pegs=4&rules=adjacent", 200},
    {"GET /count?n=3", 304, "If-None-Match: *\r\n"},
    {"GET /metrics", 404},
    {"GET /", 200},
    {"POST /count", 200, NULL, "{\"n\":5}", 1},
    {"POST /verify?n=5&pegs=4", 200, NULL, "A to B\n", 3},
    {"POST /verify?n=300", 200, NULL, "A>B,B>A\n", 5000},
    {"POST /verify?n=3", 200, NULL, "          ", 150000},
    {"POST /verify?n=3", 400, NULL, "[", 50000},
    {"POST /solve", 413, NULL, "x", 70000},
    {"GET /solve?n=3%00", 400},
    {"GET /solve?n=64", 422},
    {"POST /verify?n=3", 415, "Content-Encoding: gzip\r\n", "x", 70000},
    {"GET /nowhere", 404},
    {"PUT /solve", 405},
};

static char *requests[COUNT_OF(kinds)];
static struct process server;
static double deadline;
static atomic_int made;
static atomic_int turned_away;

static void write_requests(void) {
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        const char *body = kinds[i].body ? kinds[i].body : "";
        char *head = format_text(
            "%s HTTP/1.1\r\nHost: a\r\nConnection: close\r\n%sContent-Length: %zu\r\n\r\n",
            kinds[i].line, kinds[i].headers ? kinds[i].headers : "", strlen(body) * kinds[i].times);
        requests[i] = repeat_text(head, body, kinds[i].times, "");
        free(head);
    }
}

static void make_request(uint64_t *seed) {
    int kind = (int)random_below(seed, COUNT_OF(kinds));
    const char *request = requests[kind];
    int client = raw_connect(server.port, 0);
    if (client < 0)
        die("the server is gone: %s", file_contents(server.errors));

    unsigned manners = random_below(seed, 8);
    size_t size = manners == 0 ? random_below(seed, strlen(request)) : strlen(request);
    send(client, request, size, MSG_NOSIGNAL);
    int status = manners <= 1 ? kinds[kind].status : raw_read_status(client);
    if (status != kinds[kind].status && status != 503)
        die("%s got %d: %s", kinds[kind].line, status, file_contents(server.errors));
    turned_away += status == 503;
    if (manners <= 2)
        close(client);
    else if (!raw_drain(client).has_last_chunk && status == 200 && strstr(request, "GET /solve"))
        die("%s was cut", kinds[kind].line);
}

static void *be_a_client(void *seed) {
    while (now_seconds() < deadline && ++made < MOST_REQUESTS)
        make_request(seed);
    return NULL;
}

/* Returns the resident memory once all is quiet again, less what is kept on purpose. */
static double load_for(double seconds) {
    static uint64_t seeds[CLIENTS];
    pthread_t clients[CLIENTS];
    deadline = now_seconds() + seconds;
    for (int i = 0; i < CLIENTS; i++) {
        seeds[i] += (uint64_t)i;
        pthread_create(&clients[i], NULL, be_a_client, &seeds[i]);
    }
    for (int i = 0; i < CLIENTS; i++)
        pthread_join(clients[i], NULL);
    if (!raw_await_metric(server.metrics_port, "hanoi_jobs", 0) ||
        !raw_await_metric(server.metrics_port, "hanoi_streams_open", 0))
        die("jobs or streams stay open");
    return process_memory(&server, "VmRSS") -
           raw_metric(server.metrics_port, "hanoi_memory_held_bytes");
}

int main(int argc, char **argv) {
    if (argc < 3)
        die("usage: soak SECONDS PROGRAM [--flat-memory]");
    double seconds = strtod(argv[1], NULL);
    write_requests();
    /* Caps low enough to be met. */
    server = server_start_program(
        argv[2], "--threads 2 --max-streams 3 --max-memory 4194304 --metrics-port 0 >/dev/null");
    double warm = load_for(seconds / WARM_UP_FRACTION);
    double last = load_for(seconds - seconds / WARM_UP_FRACTION);
    printf("%s: %d requests, %d turned away; %.1f MiB, then %.1f\n", argv[2], made, turned_away,
           warm / MIB, last / MIB);
    if (process_stop(&server) != 0)
        die("it did not exit cleanly");
    if (argc > 3 && last - warm > MOST_GROWTH)
        die("its memory grew");
    if (argc > 3)
        flood(argv[2]);
    return EXIT_SUCCESS;
}
