#include "http/http.h"

#include <sys/socket.h>

static int open_stream(const char *request) {
    int client = raw_connect(server.port, 0);
    raw_send(client, request);
    ck_assert_int_eq(raw_read_status(client), 200);
    return client;
}

#define ENDLESS_1_1 "GET " ENDLESS "&format=csv HTTP/1.1\r\nHost: a\r\n\r\n"
#define ENDLESS_1_0 "GET " ENDLESS "&format=csv HTTP/1.0\r\n\r\n"

static void await_refusal(void) {
    for (int client; (client = raw_connect(server.port, 0)) >= 0; pause_seconds(0.01))
        close(client);
}

static const int endings[] = {SIGTERM, SIGINT, SIGHUP};

START_TEST(a_running_stream_may_finish) {
    signal(SIGHUP, SIG_DFL);
    start("--drain 250");
    ck_assert_int_eq(get("/readyz").status, 200);
    int stream = open_stream("GET /solve?n=20 HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n");
    kill(server.pid, endings[_i]);
    await_refusal();
    assert_problem(get("/readyz"), 503, "busy");
    ck_assert_pstr_eq(header("Connection"), "close");
    ck_assert(raw_drain(stream).has_last_chunk);
    assert_exits_cleanly();
}
END_TEST

START_TEST(under_nohup_a_hang_up_means_nothing) {
    signal(SIGHUP, SIG_IGN);
    start("");
    kill(server.pid, SIGHUP);
    pause_seconds(0.1);
    ck_assert_int_eq(get("/readyz").status, 200);
}
END_TEST

START_TEST(a_stream_that_outlasts_the_drain_never_looks_whole) {
    start("--drain 1");
    int chunked = open_stream(ENDLESS_1_1);
    int unframed = open_stream(ENDLESS_1_0);
    double signalled = now_seconds();
    kill(server.pid, SIGTERM);
    assert_exits_cleanly();
    ck_assert_double_ge(now_seconds() - signalled, 1);
    ck_assert(!raw_drain(chunked).has_last_chunk);
    ck_assert(raw_drain(unframed).was_reset);
}
END_TEST

START_TEST(an_http_1_0_stream_is_reset_at_a_timeout_and_at_a_crash) {
    start("--timeout 1");
    int stalled = open_stream(ENDLESS_1_0);
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_streams_cut_total", 1));
    ck_assert(raw_drain(stalled).was_reset);

    int orphaned = open_stream(ENDLESS_1_0);
    kill(server.pid, SIGKILL);
    process_wait(&server);
    server.pid = 0;
    ck_assert(raw_drain(orphaned).was_reset);
}
END_TEST

START_TEST(a_second_signal_ends_the_drain) {
    start("--drain 1000 --timeout 1000");
    int stream = open_stream(ENDLESS_1_1);
    kill(server.pid, SIGINT);
    await_refusal();
    kill(server.pid, SIGINT);
    assert_exits_cleanly();
    ck_assert(!raw_drain(stream).has_last_chunk);
}
END_TEST

START_TEST(stops_in_mid_stream_bring_no_abort) {
    for (int stop = 0; stop < 300; stop++) {
        start_release("--log off");
        int stream = open_stream(ENDLESS_1_1);
        int search = raw_get(server.port, SLOW_SEARCH, "");
        recv(stream, NULL, 20000 * (size_t)(stop + 1), MSG_WAITALL | MSG_TRUNC);
        kill(server.pid, SIGTERM);
        ck_assert(!raw_drain(stream).has_last_chunk);
        assert_exits_cleanly();
        close(search);
    }
}
END_TEST

SUITE(shutdown) {
    TCase *tests = http_suite_begin(runner, "shutdown");
    tcase_add_loop_test(tests, a_running_stream_may_finish, 0, COUNT_OF(endings));
    tcase_add_test(tests, under_nohup_a_hang_up_means_nothing);
    tcase_add_test(tests, a_stream_that_outlasts_the_drain_never_looks_whole);
    tcase_add_test(tests, an_http_1_0_stream_is_reset_at_a_timeout_and_at_a_crash);
    tcase_add_test(tests, a_second_signal_ends_the_drain);
    tcase_add_test(tests, stops_in_mid_stream_bring_no_abort);
}
