#include "soak/flood.h"

#include "support/basics.h"
#include "support/process.h"
#include "support/raw.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { THREADS = 2, CONNECTIONS = 2000, CLIENTS = 2500, MAX_MEMORY = 32 << 20 };

#define GET(target) "GET " target " HTTP/1.1\r\nHost: a\r\n"
#define UPLOAD "POST /verify?n=3 HTTP/1.1\r\nHost: a\r\nContent-Length: "

/* Each is sent as far as the server takes it at once, and its answer is never read. */
static const struct {
    const char *name;
    const char *head;
    const char *middle;
    size_t times;
    const char *tail;
} waves[] = {
    {"large answers", GET("/state?n=1000"), "", 0, "\r\n"},
    {"answers that are just not counted", GET("/state?n=500"), "", 0, "\r\n"},
    {"streams", GET("/solve?n=300&pegs=4"), "", 0, "\r\n"},
    {"compressed streams", GET("/solve?n=32&method=stack"), "", 0, "Accept-Encoding: zstd\r\n\r\n"},
    {"streams in HTTP/1.0", "GET /solve?n=10 HTTP/1.0\r\n", "", 0, "\r\n"},
    {"searches", GET("/hint?n=10&pegs=4&rules=cyclic"), "", 0, "\r\n"},
    {"long headers", UPLOAD "9\r\n", "Accept: text/plain;q=0.1,text/csv;q=0.2,*/*\r\n", 400,
     "\r\n"},
    {"uploads that are just not counted", GET("/healthz") "\r\n" UPLOAD "32000\r\n\r\n", " ", 31999,
     ""},
    {"large uploads", UPLOAD "9999999\r\n\r\n", " ", 100000, ""},
};

static void send_wave(const struct process *server, int wave) {
    static int clients[CLIENTS];
    char *request =
        repeat_text(waves[wave].head, waves[wave].middle, waves[wave].times, waves[wave].tail);
    for (int i = 0; i < CLIENTS; i++) {
        clients[i] = raw_connect(server->port, SMALL_WINDOW);
        send(clients[i], request, strlen(request), MSG_NOSIGNAL | MSG_DONTWAIT);
    }
    free(request);
    /* The probe waits its turn behind them all. */
    int probe = raw_get(server->port, "/healthz", "");
    if (raw_read_status(probe) != 200)
        die("/healthz failed behind %s", waves[wave].name);
    close(probe);
    pause_seconds(0.3);
    for (int i = 0; i < CLIENTS; i++)
        close(clients[i]);
}

void flood(const char *program) {
    raw_allow_many_sockets();
    char *flags =
        format_text("--threads %d --max-connections %d --max-memory %d --metrics-port 0 >/dev/null",
                    THREADS, CONNECTIONS, MAX_MEMORY);
    struct process server = server_start_program(program, flags);
    free(flags);
    double most = server_most_memory(MAX_MEMORY, THREADS, CONNECTIONS);
    for (int wave = 0; wave < COUNT_OF(waves); wave++) {
        send_wave(&server, wave);
        if (process_memory(&server, "VmHWM") > most)
            die("%s took it to %.0f MiB, past the formula's %.0f", waves[wave].name,
                process_memory(&server, "VmHWM") / MIB, most / MIB);
    }
    if (!raw_await_metric(server.metrics_port, "hanoi_connections_open", 1) ||
        !process_await_memory(
            &server, server_most_memory(raw_metric(server.metrics_port, "hanoi_memory_held_bytes"),
                                        THREADS, 0)))
        die("it kept its memory after the flood");
    printf("%s: flooded, it peaked at %.0f MiB of the formula's %.0f, and fell to %.0f\n", program,
           process_memory(&server, "VmHWM") / MIB, most / MIB,
           process_memory(&server, "VmRSS") / MIB);
    if (process_stop(&server) != 0)
        die("it did not exit cleanly");
}
