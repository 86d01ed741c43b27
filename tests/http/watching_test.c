#include "http/http.h"

#include <cJSON.h>

static char *stop_and_read_log(void) {
    kill(server.pid, SIGTERM);
    assert_exits_cleanly();
    return file_contents(server.output);
}

START_TEST(each_request_but_a_probe_has_a_line) {
    start("");
    get("/healthz");
    get("/readyz");
    size_t size = fetch("/solve?n=3", (struct fetch){.headers = {"X-Request-Id: abc-123"}}).size;
    ck_assert_pstr_eq(header("X-Request-Id"), "abc-123");
    char *log = stop_and_read_log();
    assert_contains(
        log, format_text("Z GET /solve?n=3 status=200 moves=7 bytes=%zu duration_ms=", size));
    ck_assert_str_eq(strstr(log, " cut="), " cut=false request_id=abc-123 client=127.0.0.1\n");
}
END_TEST

START_TEST(a_clients_text_stays_text) {
    start("--log json");
    char text[2048];
    int client = raw_get(server.port, repeat_text("/\"\\\x1b[2J\xff%0A", "x", 5000, ""),
                         "X-Request-Id: a\",\"status\":\"\x01\r\n");
    ck_assert(raw_read_until(client, "}\n", text, sizeof text));

    cJSON *line = cJSON_ParseWithOpts(stop_and_read_log(), NULL, true);
    ck_assert_ptr_nonnull(line);
    const char *id = cJSON_GetObjectItem(line, "request_id")->valuestring;
    assert_contains(cJSON_GetObjectItem(line, "target")->valuestring, "/%22%5C%1B[2J%FF%0Axxx");
    ck_assert_int_eq(cJSON_GetObjectItem(line, "status")->valueint, 404);
    ck_assert_uint_eq(strspn(id, "0123456789abcdef"), 16);
    assert_contains(text, format_text("X-Request-Id: %s\r\n", id));
}
END_TEST

START_TEST(a_cut_stream_and_an_abandoned_request_show) {
    start("");
    int stream = raw_get(server.port, ENDLESS, "");
    ck_assert_int_eq(raw_read_status(stream), 200);
    close(stream);
    int upload = raw_connect(server.port, 0);
    raw_send(upload, "POST /verify HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n[");
    close(upload);
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_streams_cut_total", 1));
    ck_assert(raw_await_metric(server.metrics_port,
                               "hanoi_requests_total{route=\"/verify\",status=\"499\"}", 1));
    char *log = stop_and_read_log();
    assert_contains(log, "cut=true");
    assert_contains(log, "POST /verify status=499");
}
END_TEST

START_TEST(metrics_count_what_was_sent) {
    /* One thread, so that each request has been counted before the next is read. */
    start("--log off --threads 1");
    size_t bytes = get("/solve?n=12").size;
    bytes += fetch("/solve?n=13", (struct fetch){.headers = {"Accept-Encoding: gzip"}}).size;
    bytes += get("/solve").size;
    bytes += get("/anything/at/all").size;
    char *metrics = get_metrics().body;
    assert_contains(metrics, "\nhanoi_moves_sent_total 12286\n");
    assert_contains(metrics, format_text("\nhanoi_sent_bytes_total %zu\n", bytes));
    assert_contains(metrics, "\nhanoi_requests_total{route=\"/solve\",status=\"200\"} 2\n");
    assert_contains(metrics, "\nhanoi_requests_total{route=\"other\",status=\"404\"} 1\n");
    assert_contains(metrics, "\nhanoi_request_duration_seconds_count{route=\"/solve\"} 3\n");
    ck_assert_str_eq(stop_and_read_log(), "");
}
END_TEST

START_TEST(metrics_are_on_their_own_port_and_no_other) {
    static const char *const spellings[] = {"/metrics",   "/metrics/",   "/metrics?a=b",
                                            "/%6Detrics", "/metrics%2F", "/hanoi/metrics"};
    start("--base-path /hanoi");
    struct fetch there = {.port = server.metrics_port, .headers = {"Origin: https://a.example"}};
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        assert_contains(fetch(spellings[i], there).body, "hanoi_build_info");
        ck_assert_pstr_eq(header("Cache-Control"), "no-store");
        ck_assert_ptr_null(header("Access-Control-Allow-Origin"));
        struct fetch posing = {.headers = {format_text("Host: 127.0.0.1:%d", server.metrics_port)}};
        assert_problem(fetch(spellings[i], posing), 404, "not_found");
    }
    assert_contains(get("/metrics").body, "--metrics-port");
    assert_problem(fetch("/hanoi/count?n=3", there), 404, "not_found");
}
END_TEST

START_TEST(metrics_are_off_unless_asked_for) {
    if (_i == 1)
        setenv("HANOI_METRICS_PORT", "0", true);
    server = server_start_program(program_from("HANOI"), _i == 1 ? "--metrics-port none" : "");
    ck_assert_int_eq(server.metrics_port, 0);
    assert_problem(get("/metrics"), 404, "not_found");
}
END_TEST

START_TEST(a_log_that_nobody_reads_holds_up_no_one) {
    int unread[2];
    ck_assert_int_eq(pipe(unread), 0);
    start_release(format_text("> /dev/fd/%d", unread[1]));
    char *target = repeat_text("/count?n=1&_=", "x", 300, "");
    for (int i = 0; i < 8000; i++)
        ck_assert_int_eq(get(target).status, 200);
    ck_assert_double_gt(raw_metric(server.metrics_port, "hanoi_log_lines_dropped_total"), 0);
}
END_TEST

START_TEST(lines_lost_to_a_broken_output_are_counted) {
    start("> /dev/full");
    for (int i = 0; i < 3; i++)
        ck_assert_int_eq(get("/count?n=1").status, 200);
    /* Each look at the metrics loses one more. */
    for (int looks = 0;
         raw_metric(server.metrics_port, "hanoi_log_lines_dropped_total") != 3 + looks;) {
        ck_assert_int_lt(++looks, 300);
        pause_seconds(0.05);
    }
}
END_TEST

static const struct {
    const char *proxies;
    const char *headers;
    const char *client;
} forwardings[] = {
    {"none", "X-Forwarded-For: 192.0.2.1\r\n", "127.0.0.1"},
    {"127.0.0.2,::1", "X-Forwarded-For: 192.0.2.1\r\n", "127.0.0.1"},
    {"127.0.0.1", "", "127.0.0.1"},
    {"127.0.0.1", "X-Forwarded-For: 198.51.100.7, 192.0.2.1\r\n", "192.0.2.1"},
    {"127.0.0.0/8, 192.0.2.0/25", "X-Forwarded-For: 2001:DB8::1,192.0.2.127\r\n", "2001:db8::1"},
    {"127.0.0.0/8, 192.0.2.0/25", "X-Forwarded-For: 2001:DB8::1,192.0.2.128\r\n", "192.0.2.128"},
    {"127.0.0.1,fd00::/8", "X-Forwarded-For: 192.0.2.1:80\r\nx-forwarded-for: [fd12::1]:80\r\n",
     "192.0.2.1"},
    {"0.0.0.0/0", "X-Forwarded-For: 192.0.2.1, \"evil\", 192.0.2.2\r\n", "192.0.2.2"},
};

START_TEST(only_a_trusted_proxy_names_the_client) {
    start(format_text("--log json --trust-proxy '%s'", forwardings[_i].proxies));
    int client = raw_get(server.port, "/count?n=1", forwardings[_i].headers);
    ck_assert_int_eq(raw_read_status(client), 200);
    assert_contains(stop_and_read_log(),
                    format_text(",\"client\":\"%s\"}\n", forwardings[_i].client));
}
END_TEST

START_TEST(refusals_and_timeouts_are_not_taken_for_hang_ups) {
    start("--timeout 1");
    char *cookie = repeat_text("Cookie: a=", "x", 100000, "\r\n");
    ck_assert_int_eq(raw_read_status(raw_get(server.port, "/count?n=1", cookie)), 431);
    ck_assert_int_eq(raw_read_status(raw_get(server.port, "/count?n=2", "No colon\r\n")), 400);
    int silent = raw_connect(server.port, 0);
    raw_send(silent, "GET /count?n=3 HTTP/1.1\r\n");
    raw_drain(silent);
    ck_assert(raw_await_metric(server.metrics_port,
                               "hanoi_requests_total{route=\"other\",status=\"408\"}", 1));
    char *log = stop_and_read_log();
    assert_contains(log, "/count?n=1 status=431");
    assert_contains(log, "/count?n=2 status=400");
    assert_contains(log, "/count?n=3 status=408");
}
END_TEST

SUITE(watching) {
    TCase *tests = http_suite_begin(runner, "logs and metrics");
    tcase_add_test(tests, each_request_but_a_probe_has_a_line);
    tcase_add_test(tests, a_clients_text_stays_text);
    tcase_add_test(tests, a_cut_stream_and_an_abandoned_request_show);
    tcase_add_test(tests, metrics_count_what_was_sent);
    tcase_add_test(tests, metrics_are_on_their_own_port_and_no_other);
    tcase_add_loop_test(tests, metrics_are_off_unless_asked_for, 0, 2);
    tcase_add_test(tests, a_log_that_nobody_reads_holds_up_no_one);
    tcase_add_test(tests, lines_lost_to_a_broken_output_are_counted);
    tcase_add_loop_test(tests, only_a_trusted_proxy_names_the_client, 0, COUNT_OF(forwardings));
    tcase_add_test(tests, refusals_and_timeouts_are_not_taken_for_hang_ups);
}
