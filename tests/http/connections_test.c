#include "http/http.h"

#include <poll.h>
#include <sys/socket.h>

static bool is_closed(int client, double patience) {
    struct pollfd closing = {client, POLLRDHUP, 0};
    return poll(&closing, 1, (int)(1000 * patience)) > 0;
}

static void assert_served(int client) {
    char text[2048];
    ck_assert(raw_send_get(client, "/healthz", ""));
    ck_assert(raw_read_until(client, "\"ok\"}\n", text, sizeof text));
}

/* What fills the server: silence, a finished request, and requests that never end. */
static const char *const occupants[] = {
    "",
    "GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n",
    "GET /healthz HTTP/1.1\r\nHost: a\r\n",
    "POST /verify HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n",
    "POST /verify HTTP/1.1\r\nHost: a\r\nContent-Length: 99999999999\r\n\r\n",
    "GET /state?n=1000 HTTP/1.1\r\nHost: a\r\n\r\nGET /state?n=1000 HTTP/1.1\r\nHost: a\r\n\r\n",
};

START_TEST(a_full_server_makes_room_for_a_probe) {
    start_release("--max-connections 128 --timeout 250");
    int files = process_open_files(&server);
    int stream = raw_get(server.port, "/solve?n=20", "Connection: close\r\n");
    ck_assert_int_eq(raw_read_status(stream), 200);
    for (int i = 0; i < 400; i++)
        raw_send(raw_connect(server.port, SMALL_WINDOW), occupants[_i]);
    ck_assert_int_eq(get("/healthz").status, 200);
    ck_assert_int_le(process_open_files(&server) - files, 128);
    ck_assert_double_ge(raw_metric(server.metrics_port, "hanoi_connections_displaced_total"), 1);
    ck_assert(raw_drain(stream).has_last_chunk);
}
END_TEST

/* Neither may be closed to make room, and with enough threads there could be more jobs than room.
 */
START_TEST(streams_and_jobs_leave_room_for_probes) {
    start_release(format_text("--max-connections 128 --timeout 250 --threads %d", _i ? 8 : 4));
    for (int i = 0, status; i < 64; i++)
        open_stalled(ENDLESS, "", &status);
    uint64_t seed = 1;
    for (int i = 0; i < 72; i++)
        raw_get(server.port,
                format_text("/hint?n=6&pegs=16&goal=%s", random_position_text(&seed, 6, 16)), "");
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_jobs", _i ? 40 : 36));
    /* Each stays connected, and asks only after the next few have come. */
    int probes[100];
    for (int i = 0; i < COUNT_OF(probes); i++) {
        probes[i] = raw_connect(server.port, 0);
        if (i >= 3)
            assert_served(probes[i - 3]);
    }
    ck_assert_double_ge(raw_metric(server.metrics_port, "hanoi_connections_displaced_total"), 1);
    ck_assert_double_eq(raw_metric(server.metrics_port, "hanoi_streams_open"), 64);
}
END_TEST

START_TEST(a_new_client_has_a_second_to_ask) {
    start_release("--max-connections 128 --timeout 250");
    double began = now_seconds();
    int client = raw_connect(server.port, 0);
    for (int i = 0; i < 200; i++)
        raw_get(server.port, "/healthz", "");
    ck_assert(is_closed(client, 30));
    ck_assert_double_ge(now_seconds() - began, 0.9);
    ck_assert_int_eq(get("/healthz").status, 200);
}
END_TEST

START_TEST(the_longest_idle_goes_first) {
    start("--max-connections 128 --timeout 250");
    int in_use = raw_connect(server.port, 0);
    int upload = raw_connect(server.port, 0);
    raw_send(upload, "POST /verify?n=1 HTTP/1.1\r\nHost: a\r\nContent-Length: 3\r\n\r\nA");
    int idle[90];
    for (int i = 0; i < COUNT_OF(idle); i++)
        assert_served(idle[i] = raw_connect(server.port, 0));
    pause_seconds(1.1);
    for (int i = 0; i < 40; i++) {
        assert_served(in_use);
        assert_served(raw_connect(server.port, 0));
    }
    ck_assert(is_closed(idle[0], 30) && is_closed(idle[1], 30));
    assert_served(idle[COUNT_OF(idle) - 1]);
    raw_send(upload, ">C");
    ck_assert_int_eq(raw_read_status(upload), 200);
}
END_TEST

/* Each takes some milliseconds on the network thread. */
START_TEST(a_flood_of_quick_requests_is_cut_short_for_a_probe) {
    start_release("--threads 1 --timeout 6");
    uint64_t seed = 1;
    char *target = format_text("/hint?start=%s", random_position_text(&seed, 1000, 3));
    for (int i = 0; i < 4000; i++)
        raw_get(server.port, target, "");
    ck_assert_int_eq(get("/healthz").status, 200);
    ck_assert_double_gt(
        raw_metric(server.metrics_port, "hanoi_requests_total{route=\"/hint\",status=\"503\"}"), 0);
    ck_assert_int_eq(get(target).status, 200);
}
END_TEST

/* libmicrohttpd takes 128 events at a time; its own threads sleep on a full batch. */
START_TEST(sockets_that_are_ready_together_are_all_served) {
    start("--threads 1");
    int count = 128 * _i;
    int clients[256];
    for (int i = 0; i < count; i++)
        assert_served(clients[i] = raw_connect(server.port, 0));
    process_pause(&server);
    for (int i = 0; i < count; i++)
        raw_send_get(clients[i], "/count?n=3", "");
    kill(server.pid, SIGCONT);
    for (int i = 0; i < count; i++)
        ck_assert_int_eq(raw_read_status(clients[i]), 200);
}
END_TEST

START_TEST(a_hang_up_that_comes_with_the_last_bytes_is_noticed) {
    static const char *const requests[] = {"GET /sol", "GET /solve?n=3 HTTP/1.1\r\nHo",
                                           "GET /solve?n=14 HTTP/1.1\r\nHost: a\r\n\r\n"};
    start("--timeout 250");
    process_pause(&server);
    int client = raw_connect(server.port, 0);
    raw_send(client, requests[_i]);
    shutdown(client, SHUT_WR);
    kill(server.pid, SIGCONT);
    ck_assert_int_eq(raw_drain(client).has_last_chunk, _i == 2);
}
END_TEST

START_TEST(streams_spread_over_the_threads) {
    start_release("--threads 3");
    int streams[3];
    for (int i = 0; i < COUNT_OF(streams); i++)
        streams[i] = raw_get(server.port, "/solve?n=22", "Connection: close\r\n");
    double seconds[COUNT_OF(streams)];
    for (int i = 0; i < COUNT_OF(streams); i++)
        ck_assert(raw_drain(streams[i]).has_last_chunk);
    ck_assert_int_eq(process_thread_seconds(&server, "network", seconds, COUNT_OF(seconds)), 3);
    for (int i = 0; i < COUNT_OF(seconds); i++)
        ck_assert_double_gt(seconds[i], (seconds[0] + seconds[1] + seconds[2]) / 20);
}
END_TEST

/* A stall waits for a timer of 200 ms every time, which a busy machine does not. */
START_TEST(no_size_of_answer_stalls) {
    start_release("");
    for (int moves = 16; moves < 8000; moves += moves / 4) {
        char *target = format_text("/solve?n=13&limit=%d", moves);
        double quickest = 1;
        for (int try = 0; try < 20 && quickest > 0.15; try++) {
            double began = now_seconds();
            fetch(target, (struct fetch){.headers = {_i ? "Connection: close" : NULL}});
            quickest = now_seconds() - began;
        }
        ck_assert_msg(quickest <= 0.15, "%s takes %.3f s", target, quickest);
    }
}
END_TEST

SUITE(connections) {
    TCase *tests = http_suite_begin(runner, "connections");
    tcase_add_loop_test(tests, a_full_server_makes_room_for_a_probe, 0, COUNT_OF(occupants));
    tcase_add_loop_test(tests, streams_and_jobs_leave_room_for_probes, 0, 2);
    tcase_add_test(tests, a_new_client_has_a_second_to_ask);
    tcase_add_test(tests, the_longest_idle_goes_first);
    tcase_add_test(tests, a_flood_of_quick_requests_is_cut_short_for_a_probe);
    tcase_add_loop_test(tests, sockets_that_are_ready_together_are_all_served, 1, 3);
    tcase_add_loop_test(tests, a_hang_up_that_comes_with_the_last_bytes_is_noticed, 0, 3);
    tcase_add_test(tests, streams_spread_over_the_threads);
    tcase_add_loop_test(tests, no_size_of_answer_stalls, 0, 2);
}
