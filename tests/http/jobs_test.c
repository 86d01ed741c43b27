#include "http/http.h"

#include <sys/socket.h>

/* For one thread: one running, and eight waiting. */
enum { POOL_SIZE = 9 };

static void assert_ends_with(int client, int status, const char *part) {
    char text[4096];
    ck_assert_int_eq(raw_read_status(client), status);
    ck_assert(raw_read_until(client, "}\n", text, sizeof text));
    assert_contains(text, part);
}

static int await_job(int client) {
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_jobs", 1));
    return client;
}

/* Each record is quick, so it stays with the verifications; all would take some 20 seconds. */
static int start_long_verification(void) {
    char *body = repeat_text("", "{\"reply\":[[0,1]]}\n", 150000, "");
    return raw_post(server.port, "/grade?n=100", body);
}

START_TEST(a_full_pool_holds_up_nothing_else) {
    start("--threads 1 --timeout 250");
    int clients[POOL_SIZE];
    for (int i = 0; i < POOL_SIZE; i++)
        clients[i] = raw_get(server.port, format_text(SLOW_SEARCH "&to=%d", i + 1), "");
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_jobs", POOL_SIZE));

    assert_problem(get(SLOW_SEARCH "&to=15"), 503, "busy");
    struct fetch long_body = {.body = repeat_text("", "A>B,B>A\n", 10000, "")};
    assert_contains(fetch("/verify?n=300", long_body).body, "\"count\":\"20000\",");
    ck_assert_int_eq(get(SMALL_SEARCH).status, 200);
    assert_small_requests_pass();

    /* A hang-up stops a search: had one run to its end, its table would be kept. */
    close_all(clients, POOL_SIZE);
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_jobs", 0));
    ck_assert(raw_await_metric(server.metrics_port,
                               "hanoi_requests_total{route=\"/hint\",status=\"499\"}", POOL_SIZE));
    ck_assert_double_lt(raw_metric(server.metrics_port, "hanoi_memory_held_bytes"), MIB);
}
END_TEST

/* 1000 labels that begin with dots, of which some have nothing else. */
static char *dotted_disk_names(void) {
    char *names = ".";
    for (int disk = 2; disk <= 1000; disk++)
        names = disk <= 30 ? format_text("%s,%s", names, repeat_text("", ".", disk, ""))
                           : format_text("%s,..%d", names, disk);
    return names;
}

/* A network thread would have answered them all before the probe, and made no job. */
START_TEST(a_costly_pattern_never_runs_on_a_network_thread) {
    start("--threads 1 --timeout 250");
    char *pattern = repeat_text("", "%7B%7D", 92, "!%7Bfrom%7D%7Bto%7D");
    char *target =
        format_text("/verify?n=1000&pattern=%s&disk_names=%s", pattern, dotted_disk_names());
    char *dots = repeat_text("", ".", 4096, "");
    int clients[200];
    for (int i = 0; i < COUNT_OF(clients); i++)
        clients[i] = raw_post(server.port, target, dots);
    assert_small_requests_pass();
    ck_assert_double_gt(raw_metric(server.metrics_port, "hanoi_jobs"), POOL_SIZE);
    assert_ends_with(clients[0], 400, "no move was found");
    close_all(clients, COUNT_OF(clients));
}
END_TEST

START_TEST(a_burst_of_short_verdicts_passes_beside_long_ones) {
    start("--threads 1 --timeout 250");
    int long_ones[POOL_SIZE];
    for (int i = 0; i < POOL_SIZE; i++)
        long_ones[i] = start_long_verification();
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_jobs", POOL_SIZE));

    int clients[64];
    process_pause(&server);
    for (int i = 0; i < COUNT_OF(clients); i++)
        clients[i] = raw_post(server.port, "/verify?n=1&names=x,y,z", "x to z");
    kill(server.pid, SIGCONT);
    for (int i = 0; i < COUNT_OF(clients); i++)
        assert_ends_with(clients[i], 200, "\"optimal\":true");
    close_all(long_ones, POOL_SIZE);
}
END_TEST

START_TEST(all_who_ask_one_hint_at_once_get_it) {
    start("--threads 1 --timeout 250");
    int clients[40];
    process_pause(&server);
    for (int i = 0; i < COUNT_OF(clients); i++)
        clients[i] = raw_get(server.port, "/hint?n=11&pegs=4", "");
    kill(server.pid, SIGCONT);
    for (int i = 0; i < COUNT_OF(clients); i++)
        assert_ends_with(clients[i], 200, "{\"remaining\":65,");
}
END_TEST

START_TEST(a_pending_request_takes_over_from_one_that_left) {
    start("--timeout 250");
    int first = await_job(raw_get(server.port, SLOW_SEARCH, ""));
    int leaving = raw_get(server.port, SLOW_SEARCH, "");
    int staying = raw_get(server.port, SLOW_SEARCH, "");
    close(leaving);
    close(first);
    ck_assert(raw_await_metric(server.metrics_port,
                               "hanoi_requests_total{route=\"/hint\",status=\"499\"}", 2));
    await_job(staying);
}
END_TEST

START_TEST(pending_requests_make_room_for_a_probe) {
    start("--max-connections 128 --timeout 250");
    for (int i = 0; i < 300; i++)
        raw_get(server.port, SLOW_SEARCH, "");
    ck_assert_int_eq(get("/healthz").status, 200);
    ck_assert_double_eq(raw_metric(server.metrics_port, "hanoi_jobs"), 1);
}
END_TEST

START_TEST(a_client_may_close_its_sending_side_and_wait) {
    start_release("--threads 1");
    raw_connect(server.port, 0);
    int client = raw_get(server.port, SMALL_SEARCH, "");
    shutdown(client, SHUT_WR);
    assert_ends_with(client, 200, "\"total\":");
}
END_TEST

/* The first is a job, and the others are pending. */
START_TEST(a_search_ends_at_the_timeout) {
    start("--timeout 1");
    int clients[3];
    for (int i = 0; i < COUNT_OF(clients); i++)
        clients[i] = raw_get(server.port, SLOW_SEARCH, "");
    assert_problem(get(SLOW_SEARCH), 503, "timed_out");
    for (int i = 0; i < COUNT_OF(clients); i++)
        assert_ends_with(clients[i], 503, "time limit");
    ck_assert_int_eq(get(SMALL_SEARCH).status, 200);
}
END_TEST

START_TEST(a_search_ends_at_shutdown) {
    start("--threads 1 --drain 250 --timeout 250");
    int running = await_job(raw_get(server.port, SLOW_SEARCH, ""));
    int pending = raw_get(server.port, SLOW_SEARCH, "");
    int queued = raw_get(server.port, SLOW_SEARCH "&to=1", "");
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_jobs", 2));
    kill(server.pid, SIGTERM);
    assert_ends_with(running, 503, "shutting down");
    assert_ends_with(pending, 503, "shutting down");
    assert_ends_with(queued, 503, "shutting down");
    assert_exits_cleanly();
}
END_TEST

START_TEST(a_long_verification_stops_at_a_hang_up) {
    start("--timeout 250");
    close(await_job(start_long_verification()));
    ck_assert(raw_await_metric(server.metrics_port,
                               "hanoi_requests_total{route=\"/grade\",status=\"499\"}", 1));
}
END_TEST

/* At the end of the drain, or at a second signal. */
START_TEST(a_long_verification_stops_with_the_server) {
    start(_i == 0 ? "--timeout 250 --drain 1" : "--timeout 250 --drain 250");
    int client = await_job(start_long_verification());
    double signalled = now_seconds();
    kill(server.pid, SIGTERM);
    if (_i == 1)
        kill(server.pid, SIGINT);
    assert_ends_with(client, 503, "shutting down");
    assert_exits_cleanly();
    ck_assert(_i == 1 || now_seconds() - signalled >= 1);
}
END_TEST

START_TEST(a_kept_table_gives_way_to_an_upload) {
    start("--max-memory 4194304");
    ck_assert_int_eq(get("/hint?n=10&pegs=4").status, 200);
    ck_assert_double_gt(raw_metric(server.metrics_port, "hanoi_memory_held_bytes"), 0.3 * MIB);
    struct fetch upload = {.body = repeat_text("A>C", " ", 4000000, "")};
    assert_contains(fetch("/verify?n=1", upload).body, "\"optimal\":true");
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_memory_held_bytes", 0));
}
END_TEST

SUITE(jobs) {
    TCase *tests = http_suite_begin(runner, "jobs");
    tcase_add_test(tests, a_full_pool_holds_up_nothing_else);
    tcase_add_test(tests, a_costly_pattern_never_runs_on_a_network_thread);
    tcase_add_test(tests, a_burst_of_short_verdicts_passes_beside_long_ones);
    tcase_add_test(tests, all_who_ask_one_hint_at_once_get_it);
    tcase_add_test(tests, a_pending_request_takes_over_from_one_that_left);
    tcase_add_test(tests, pending_requests_make_room_for_a_probe);
    tcase_add_test(tests, a_client_may_close_its_sending_side_and_wait);
    tcase_add_test(tests, a_search_ends_at_the_timeout);
    tcase_add_test(tests, a_search_ends_at_shutdown);
    tcase_add_test(tests, a_long_verification_stops_at_a_hang_up);
    tcase_add_loop_test(tests, a_long_verification_stops_with_the_server, 0, 2);
    tcase_add_test(tests, a_kept_table_gives_way_to_an_upload);
}
