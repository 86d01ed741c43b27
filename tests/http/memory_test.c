#include "http/http.h"

#include <sys/socket.h>

#define LONG_NAMES "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa,b,cccccccccccccccccccccccccccccccc"
#define SMALL_BUDGET "--max-memory 16777216 --timeout 250"

static void assert_within_formula(int connections) {
    ck_assert_double_lt(process_memory(&server, "VmHWM"),
                        server_most_memory(16 * MIB, 2, connections));
}

START_TEST(large_plans_stay_within_the_budget) {
    start_release(SMALL_BUDGET);
    int clients[100];
    int refused = 0;
    for (int i = 0, status; i < COUNT_OF(clients); i++) {
        clients[i] = open_stalled("/solve?n=1000&rules=cyclic&limit=999999999", "", &status);
        ck_assert(status == 200 || status == 503);
        refused += status == 503;
    }
    ck_assert(refused > 50 && refused < 95);
    assert_small_requests_pass();
    assert_within_formula(COUNT_OF(clients));
    close_all(clients, COUNT_OF(clients));
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_memory_held_bytes", 0));
}
END_TEST

START_TEST(unread_answers_count_and_are_given_back) {
    start_release(SMALL_BUDGET);
    int clients[400];
    int refused = 0;
    for (int i = 0, status; i < COUNT_OF(clients); i++) {
        clients[i] = open_stalled("/state?n=1000&names=" LONG_NAMES, "", &status);
        ck_assert(status == 200 || status == 503);
        refused += status == 503;
    }
    ck_assert_int_gt(refused, 0);
    assert_small_requests_pass();
    assert_within_formula(COUNT_OF(clients));
    close_all(clients, COUNT_OF(clients));
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_memory_held_bytes", 0));
    ck_assert(process_await_memory(&server, 16 * MIB));
}
END_TEST

/* Its 12 smallest disks are to go round four pegs, and its query nearly fills the buffer. */
static char *slow_verdict_with_disk_names(void) {
    char *target;
    size_t size;
    FILE *out = open_memstream(&target, &size);
    fputs("/verify?pegs=4&rules=cyclic&to=A&start=", out);
    for (int disk = 1000; disk >= 1; disk--)
        fprintf(out, "%d%s", disk, disk == 13 ? "/" : disk > 1 ? "," : "//&disk_names=");
    for (int disk = 1; disk <= 1000; disk++)
        fprintf(out, "d%031d,", disk);
    fclose(out);
    return target;
}

/* All wait for the table that the first has begun, or are refused. */
START_TEST(waiting_verdicts_stay_within_the_budget) {
    start_release(SMALL_BUDGET);
    char *target = slow_verdict_with_disk_names();
    int clients[2000];
    for (int i = 0; i < COUNT_OF(clients); i++)
        clients[i] = raw_post(server.port, target, "B to C");
    assert_small_requests_pass();
    int refused = 0;
    for (int i = 0; i < COUNT_OF(clients); i++) {
        int status = raw_read_status(clients[i]);
        ck_assert_msg(status == 200 || status == 503, "status %d", status);
        refused += status == 503;
    }
    ck_assert_int_gt(refused, 0);
    assert_within_formula(COUNT_OF(clients));
}
END_TEST

static int promise_upload(size_t size) {
    int client = raw_connect(server.port, 0);
    raw_send(client, format_text("POST /verify?n=1 HTTP/1.1\r\nHost: a\r\n"
                                 "Content-Length: %zu\r\n\r\nA>C\n",
                                 size));
    return client;
}

START_TEST(a_promise_takes_no_memory) {
    start(SMALL_BUDGET);
    for (int i = 0; i < 100; i++)
        promise_upload(4000000);
    struct fetch upload = {.body = repeat_text("A>C", " ", 4000000, "")};
    assert_contains(fetch("/verify?n=1", upload).body, "\"optimal\":true");
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_memory_held_bytes", 0));
}
END_TEST

START_TEST(of_uploads_in_step_some_finish) {
    enum { PIECES = 100, PIECE_BYTES = 40000 };
    start_release(SMALL_BUDGET);
    int clients[20];
    for (int i = 0; i < COUNT_OF(clients); i++)
        clients[i] = promise_upload(strlen("A>C\n") + PIECES * PIECE_BYTES);
    char *piece = repeat_text("", "C>A\nA>C\n", PIECE_BYTES / 8, "");
    for (int sent = 0; sent < PIECES * COUNT_OF(clients); sent++)
        ck_assert(raw_send(clients[sent % COUNT_OF(clients)], piece));
    int answered = 0;
    for (int i = 0; i < COUNT_OF(clients); i++) {
        int status = raw_read_status(clients[i]);
        ck_assert(status == 200 || status == 503);
        answered += status == 200;
    }
    ck_assert_int_ge(answered, 2);
    assert_within_formula(COUNT_OF(clients));
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_memory_held_bytes", 0));
}
END_TEST

START_TEST(what_can_never_fit_is_not_told_to_retry) {
    start("--max-memory 1048576");
    char *large = repeat_text("A>C", " ", 2000000, "");
    const struct {
        const char *target;
        long status;
        const char *code;
        struct fetch options;
    } cases[] = {
        {"/verify?n=1", 413, "body_too_large", {.body = large}},
        {"/verify?n=1", 413, "body_too_large", {NULL, large, {"Transfer-Encoding: chunked"}}},
        {"/generate?n=1000&count=1000", 422, "too_much_memory"},
        {"/hint?n=12&pegs=4&rules=cyclic", 422, "too_much_memory"},
        {"/generate?n=10&pegs=4&count=2000", 422, "too_much_memory"},
        {"/verify?n=10&pegs=4",
         422,
         "too_much_memory",
         {.body = repeat_text("A>C", " ", 900000, "")}},
        {"/count?n=12&pegs=4&rules=cyclic&method=search", 422, "too_much_memory"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct response response = fetch(cases[i].target, cases[i].options);
        assert_problem(response, cases[i].status, cases[i].code);
        assert_contains(response.body, "--max-memory");
    }
}
END_TEST

SUITE(memory) {
    TCase *tests = http_suite_begin(runner, "memory");
    tcase_add_test(tests, large_plans_stay_within_the_budget);
    tcase_add_test(tests, unread_answers_count_and_are_given_back);
    tcase_add_test(tests, waiting_verdicts_stay_within_the_budget);
    tcase_add_test(tests, a_promise_takes_no_memory);
    tcase_add_test(tests, of_uploads_in_step_some_finish);
    tcase_add_test(tests, what_can_never_fit_is_not_told_to_retry);
}
