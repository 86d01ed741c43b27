#include "http/http.h"

#include <poll.h>
#include <sys/socket.h>

START_TEST(the_1025th_stream_is_turned_away) {
    static const char *const kinds[][2] = {{ENDLESS, ""},
                                           {ENDLESS, "Accept-Encoding: gzip\r\n"},
                                           {ENDLESS, "Accept-Encoding: zstd\r\n"},
                                           {"/solve?n=300&pegs=4", ""}};
    start_release("--timeout 250");
    int clients[1024];
    for (int i = 0, status; i < COUNT_OF(clients); i++) {
        clients[i] = open_stalled(kinds[_i][0], kinds[_i][1], &status);
        ck_assert_int_eq(status, 200);
    }
    assert_problem(get("/solve?n=11"), 503, "busy");
    assert_small_requests_pass();
    ck_assert_double_lt(process_memory(&server, "VmHWM"), 160 * MIB);

    close_all(clients, COUNT_OF(clients));
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_streams_open", 0));
    ck_assert_double_eq(raw_metric(server.metrics_port, "hanoi_streams_cut_total"),
                        COUNT_OF(clients));
    ck_assert_int_eq(get("/solve?n=11").status, 200);
}
END_TEST

static const struct {
    const char *beginning;
    const char *drip;
} dawdlers[] = {
    {"", ""},
    {"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\n", ""},
    {"GET /solve?n=", "0"},
    {"GET /solve?n=3 HTTP/1.1\r\nHost: a\r\n", "X: y\r\n"},
    {"GET /healthz HTTP/1.1\r\nHost: a\r\n\r\nGET /solve?n=3 HTTP/1.1\r\nHost: ", "a"},
    {"POST /verify?n=3 HTTP/1.1\r\nHost: a\r\nContent-Length: 9999\r\n\r\n", " "},
};

START_TEST(idle_and_trickling_clients_are_dropped) {
    start("--timeout 1");
    double began = now_seconds();
    struct pollfd client = {raw_connect(server.port, 0), POLLRDHUP, 0};
    raw_send(client.fd, dawdlers[_i].beginning);
    while (poll(&client, 1, 100) == 0) {
        ck_assert_msg(now_seconds() - began < 20, "it is still connected");
        raw_send(client.fd, dawdlers[_i].drip);
    }
    ck_assert_double_ge(now_seconds() - began, 1);
}
END_TEST

START_TEST(a_stalled_reader_is_dropped_and_a_slow_one_is_kept) {
    start("--timeout 2");
    int status;
    int stalled = open_stalled(ENDLESS, "", &status);
    /* Compressed, what it has taken may keep it busy for minutes. */
    open_stalled(ENDLESS, "Accept-Encoding: gzip, zstd\r\n", &status);
    open_stalled(ENDLESS, "Accept-Encoding: zstd\r\n", &status);
    int slow = open_stalled(ENDLESS, "", &status);
    /* Far less than one chunk within the timeout. */
    char piece[512];
    for (double end = now_seconds() + 6; now_seconds() < end; pause_seconds(0.05))
        ck_assert_int_gt(recv(slow, piece, sizeof piece, 0), 0);
    ck_assert_double_eq(raw_metric(server.metrics_port, "hanoi_streams_open"), 3);
    ck_assert_double_eq(raw_metric(server.metrics_port, "hanoi_streams_cut_total"), 1);
    ck_assert(!raw_drain(stalled).has_last_chunk);
}
END_TEST

START_TEST(a_slow_reader_of_a_finished_text_is_kept_too) {
    start_release("--timeout 2");
    const char *target = "/generate?n=9&count=3000";
    size_t size = get(target).size;
    int status;
    int stalled = open_stalled(target, "", &status);
    int slow = open_stalled(target, "Connection: close\r\n", &status);
    char piece[2048];
    size_t received = 0;
    for (double end = now_seconds() + 6; now_seconds() < end; pause_seconds(0.05))
        received += recv(slow, piece, sizeof piece, MSG_WAITALL);
    ck_assert_uint_lt(received, size / 2);
    ck_assert_uint_eq(received + raw_drain(slow).bytes, size);
    ck_assert(raw_drain(stalled).was_reset);

    kill(server.pid, SIGTERM);
    assert_exits_cleanly();
    const char *cut = strstr(file_contents(server.output), "cut=true");
    ck_assert(cut && !strstr(cut + 1, "cut=true"));
    while (strncmp(cut, "bytes=", strlen("bytes=")) != 0)
        cut--;
    ck_assert_uint_lt(strtoull(cut + strlen("bytes="), NULL, 10), size / 2);
}
END_TEST

START_TEST(a_stalled_compressed_stream_gives_way_to_others) {
    start_release(_i % 2 == 0 ? "--timeout 1 --max-streams 2" : "--timeout 1 --max-memory 4000000");
    const char *target = "/solve?n=1000&rules=cyclic&limit=999999999";
    for (int status = 200; status == 200;)
        open_stalled(target, _i < 2 ? "Accept-Encoding: zstd\r\n" : "Accept-Encoding: gzip\r\n",
                     &status);
    for (int tries = 0; get("/solve?n=1000&rules=cyclic&limit=2000").status != 200; tries++) {
        ck_assert_int_lt(tries, 60);
        pause_seconds(0.5);
    }
}
END_TEST

/* The sanitized server also reports leaks as it exits. */
START_TEST(hanging_up_at_any_byte_leaks_nothing) {
    static const char *const requests[] = {
        "GET " ENDLESS " HTTP/1.1\r\nHost: a\r\nAccept-Encoding: gzip\r\n\r\n",
        "GET " ENDLESS "&method=stack HTTP/1.0\r\n\r\n",
        "GET " SMALL_SEARCH " HTTP/1.1\r\nHost: a\r\n\r\n",
        "POST /verify?n=999 HTTP/1.1\r\nHost: a\r\nContent-Length: 15\r\n\r\n{\"moves\":\"A>B\"}",
        "POST /count HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\n",
    };
    start("");
    int files = process_open_files(&server);
    for (int i = 0; i < COUNT_OF(requests); i++) {
        for (size_t size = 0; size <= strlen(requests[i]); size++) {
            int client = raw_connect(server.port, 0);
            send(client, requests[i], size, MSG_NOSIGNAL);
            pause_seconds(0.001);
            close(client);
        }
    }
    ck_assert(raw_await_metric(server.metrics_port, "hanoi_streams_open", 0));
    for (double end = now_seconds() + 30; process_open_files(&server) > files; pause_seconds(0.01))
        ck_assert_msg(now_seconds() < end, "sockets stay open");
    ck_assert_double_eq(raw_metric(server.metrics_port, "hanoi_memory_held_bytes"), 0);
    ck_assert_double_lt(raw_metric(server.metrics_port, "hanoi_moves_sent_total"), 1e9);
}
END_TEST

SUITE(limits) {
    TCase *tests = http_suite_begin(runner, "limits");
    tcase_add_loop_test(tests, the_1025th_stream_is_turned_away, 0, 4);
    tcase_add_loop_test(tests, idle_and_trickling_clients_are_dropped, 0, COUNT_OF(dawdlers));
    tcase_add_test(tests, a_stalled_reader_is_dropped_and_a_slow_one_is_kept);
    tcase_add_test(tests, a_slow_reader_of_a_finished_text_is_kept_too);
    tcase_add_loop_test(tests, a_stalled_compressed_stream_gives_way_to_others, 0, 4);
    tcase_add_test(tests, hanging_up_at_any_byte_leaks_nothing);
}
