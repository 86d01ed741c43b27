#include "http/http.h"

#include <sys/socket.h>

START_TEST(nothing_follows_the_headers_of_head_or_304) {
    static const char *const requests[] = {
        "HEAD /solve?n=32 HTTP/1.1\r\n",
        "HEAD /count?n=3 HTTP/1.1\r\n",
        "HEAD /solve HTTP/1.1\r\n",
        "HEAD / HTTP/1.1\r\n",
        "HEAD /healthz HTTP/1.1\r\n",
        "HEAD /solve?n=3 HTTP/1.0\r\n",
        "GET /solve?n=3 HTTP/1.1\r\nIf-None-Match: *\r\n",
        "GET /openapi.yaml HTTP/1.1\r\nIf-None-Match: *\r\n",
        "GET /solve?n=3&format=sse HTTP/1.1\r\nLast-Event-ID: done\r\n",
    };
    static const int statuses[] = {200, 200, 400, 200, 200, 200, 304, 304, 204};
    start("");
    for (int i = 0; i < COUNT_OF(requests); i++) {
        int client = raw_connect(server.port, 0);
        raw_send(client, format_text("%sHost: localhost\r\n\r\n", requests[i]));
        ck_assert_int_eq(raw_read_status(client), statuses[i]);
        shutdown(client, SHUT_WR);
        ck_assert_uint_eq(raw_drain(client).bytes, 0);
    }
}
END_TEST

START_TEST(head_has_the_headers_of_get) {
    start("");
    fetch("/solve?n=20&format=csv", (struct fetch){.method = "HEAD", .decodes = true});
    ck_assert_pstr_eq(header("X-Total-Count"), "1048575");
    ck_assert_pstr_eq(header("Content-Type"), "text/csv; charset=utf-8");
    ck_assert_pstr_eq(header("Content-Encoding"), "zstd");
    ck_assert_ptr_null(header("Content-Length"));
    char *length = format_text("%zu", get("/count?n=3").size);
    fetch("/count?n=3", (struct fetch){.method = "HEAD"});
    ck_assert_pstr_eq(header("Content-Length"), length);
}
END_TEST

START_TEST(the_coding_follows_the_size_for_get_and_head_alike) {
    static const char *const cases[][2] = {{"/solve?n=19", "zstd"}, {"/solve?n=20", "gzip"}};
    start("");
    const char *offer = "Accept-Encoding: gzip, deflate, zstd";
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const char *target = cases[i / 2][0];
        fetch(target, (struct fetch){.method = i % 2 ? "HEAD" : "GET", .headers = {offer}});
        ck_assert_pstr_eq(header("Content-Encoding"), cases[i / 2][1]);
        assert_contains(header("Vary"), "Accept-Encoding");
        /* The tag is weak, so it holds for the same text in any coding. */
        char *known = format_text("If-None-Match: %s", header("ETag"));
        ck_assert_int_eq(fetch(target, (struct fetch){.headers = {known}}).status, 304);
    }
}
END_TEST

START_TEST(http_1_0_gets_the_same_bytes_with_no_chunks) {
    start("");
    char *expected = strdup(get("/solve?n=16").body);
    ck_assert_int_eq(
        strcmp(fetch("/solve?n=16", (struct fetch){.as_http_1_0 = true}).body, expected), 0);
    ck_assert_ptr_null(header("Transfer-Encoding"));
    ck_assert_pstr_eq(header("Cache-Control"), "no-store");
    ck_assert_ptr_null(header("ETag"));
    free(expected);
}
END_TEST

/* They leave libmicrohttpd little room for a chunk. */
START_TEST(large_request_headers_change_nothing) {
    start("");
    char *expected = strdup(get("/solve?n=11").body);
    for (size_t size = 22000; size <= 46000; size += 6000) {
        struct fetch padded = {.headers = {repeat_text("X-Padding: ", "x", size, "")}};
        ck_assert_int_eq(strcmp(fetch("/solve?n=11", padded).body, expected), 0);
    }
}
END_TEST

START_TEST(pipelined_and_absolute_requests_are_answered) {
    start("");
    char text[4096];
    int client = raw_connect(server.port, 0);
    raw_send(client, "GET /solve?n=1 HTTP/1.1\r\nHost: a\r\n\r\n"
                     "GET " SMALL_SEARCH " HTTP/1.1\r\nHost: a\r\n\r\n"
                     "GET http://localhost/count?n=5 HTTP/1.1\r\nHost: a\r\n\r\n");
    ck_assert(
        raw_read_until(client, "{\"total\":31,\"optimality\":\"proven\"}\n", text, sizeof text));
    assert_contains(text, LAST_CHUNK "HTTP/1.1 200");
    assert_contains(text, get(SMALL_SEARCH).body);
}
END_TEST

START_TEST(a_body_may_come_in_pieces) {
    static const char *const pieces[] = {
        "POST /verify?n=1 HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n",
        "3\r\n[[0\r\n", "4\r\n,2", "]]\r\n", "0\r\n\r\n"};
    start("");
    char text[4096];
    int client = raw_connect(server.port, 0);
    for (int i = 0; i < COUNT_OF(pieces); i++) {
        raw_send(client, pieces[i]);
        pause_seconds(0.02);
    }
    ck_assert(raw_read_until(client, "}\n", text, sizeof text));
    assert_contains(text, "\"optimal\":true");
}
END_TEST

START_TEST(a_body_past_the_limit_is_refused) {
    start("--max-body 100000");
    char *fits = repeat_text("A>C\n", " ", 100000 - 4, "");
    char *too_large = repeat_text(fits, " ", 1, "");
    struct fetch chunked = {.body = too_large, .headers = {"Transfer-Encoding: chunked"}};
    assert_contains(fetch("/verify?n=1", (struct fetch){.body = fits}).body, "\"optimal\":true");
    assert_problem(fetch("/verify?n=1", (struct fetch){.body = too_large}), 413, "body_too_large");
    assert_problem(fetch("/verify?n=1", chunked), 413, "body_too_large");
    struct fetch parameters = {.body = repeat_text("{\"n\":3}", " ", 65536, "")};
    assert_problem(fetch("/count", parameters), 413, "body_too_large");

    /* One client waits for the verdict before it sends; another sends all before it reads. */
    int waiting = raw_connect(server.port, 0);
    raw_send(waiting, "POST /verify HTTP/1.1\r\nHost: a\r\nContent-Length: 99999999999\r\n\r\n");
    ck_assert_int_eq(raw_read_status(waiting), 413);
    int eager = raw_connect(server.port, 0);
    ck_assert(raw_send(eager, repeat_text("POST /verify HTTP/1.1\r\nHost: a\r\n"
                                          "Content-Length: 20000000\r\n\r\n",
                                          "x", 20000000, "")));
    ck_assert_int_eq(raw_read_status(eager), 413);
}
END_TEST

START_TEST(headers_up_to_the_stated_limits_pass) {
    start("");
    char *cookie = repeat_text("Cookie: a=", "x", 22 * 1024, "");
    char *cookies = repeat_text("Cookie: ", repeat_text("a=", "x", 190, "; "), 100, "b=c");
    ck_assert_int_eq(fetch("/solve?n=3", (struct fetch){.headers = {cookie}}).status, 200);
    ck_assert_int_eq(fetch("/solve?n=3", (struct fetch){.headers = {cookies}}).status, 200);
}
END_TEST

START_TEST(a_list_may_come_on_several_lines) {
    start("");
    fetch("/solve?n=3", (struct fetch){.headers = {"Accept: image/png", "accept: text/csv"}});
    ck_assert_pstr_eq(header("Content-Type"), "text/csv; charset=utf-8");
    struct fetch codings = {.headers = {"Accept-Encoding: br", "Accept-Encoding: gzip"}};
    fetch("/solve?n=12", codings);
    ck_assert_pstr_eq(header("Content-Encoding"), "gzip");
    get("/count?n=3");
    char *known = format_text("If-None-Match: %s", header("ETag"));
    struct fetch tags = {.headers = {"If-None-Match: \"a\"", known, "If-None-Match: \"b\""}};
    ck_assert_int_eq(fetch("/count?n=3", tags).status, 304);
}
END_TEST

START_TEST(any_tag_matches_only_where_there_is_an_answer) {
    start("");
    struct fetch any = {.headers = {"If-None-Match: *"}};
    ck_assert_int_eq(fetch("/solve?n=3", any).status, 304);
    ck_assert_int_eq(fetch("/state?n=3&step=7", any).status, 304);
    assert_problem(fetch("/solve?n=64", any), 422, "too_many_moves");
    assert_problem(fetch("/state?n=3&step=8", any), 400, "invalid_parameter");
}
END_TEST

START_TEST(a_compressed_body_is_refused) {
    start("");
    struct fetch gzipped = {.body = "\x1f\x8b\x08", .headers = {"Content-Encoding: gzip"}};
    assert_problem(fetch("/verify?n=1", gzipped), 415, "unsupported_encoding");
    ck_assert_pstr_eq(header("Accept-Encoding"), "identity");
    assert_problem(fetch("/count", gzipped), 415, "unsupported_encoding");
    struct fetch plain = {.body = "A>C", .headers = {"Content-Encoding: Identity"}};
    ck_assert_int_eq(fetch("/verify?n=1", plain).status, 200);
}
END_TEST

#define POST "POST /verify?n=1 HTTP/1.1\r\n"
#define CHUNKS "3\r\nA>C" LAST_CHUNK

static const char *const malformed_requests[] = {
    "GET /count?n=3 HTTP/1.1\r\n\r\n",
    POST "Host: a\r\nHost: b\r\nContent-Length: 3\r\n\r\nA>C",
    POST "Host: a\r\nhost: a\r\nContent-Length: 3\r\n\r\nA>C",
    POST "Host: a\r\nContent-Length: 3\r\nContent-Length: 0\r\n\r\nA>C",
    POST "Host: a\r\nContent-Length: 0\r\ncontent-length: 3\r\n\r\nA>C",
    POST "Host: a\r\nContent-Length : 3\r\n\r\nA>C",
    POST "Host: a\r\nTransfer-Encoding\t: chunked\r\n\r\n" CHUNKS,
    POST "Host: a\r\nTransfer-Encoding: gzip, chunked\r\n\r\n" CHUNKS,
    POST "Host: a\r\nTransfer-Encoding: gzip\r\nTransfer-Encoding: chunked\r\n\r\n" CHUNKS,
};

/* Returns the request's status. Another follows it at once, and must not be answered. */
static int assert_ends_its_connection(const char *request) {
    start("--timeout 250");
    int client = raw_connect(server.port, 0);
    raw_send(client, format_text("%sGET /count?n=3 HTTP/1.1\r\nHost: a\r\n\r\n", request));
    int status = raw_read_status(client);
    raw_drain(client);
    ck_assert_double_eq(
        raw_metric(server.metrics_port, "hanoi_requests_total{route=\"/count\",status=\"200\"}"),
        0);
    return status;
}

START_TEST(a_malformed_request_is_refused_and_ends_its_connection) {
    int status = assert_ends_its_connection(malformed_requests[_i]);
    /* libmicrohttpd 1.0 calls a coding that it does not know "not implemented". */
    ck_assert_msg(status == 400 || status == 501, "status %d", status);
}
END_TEST

#define CHUNKED "Transfer-Encoding: chunked\r\n"

static const char *const requests_with_two_ends[] = {
    POST "Host: a\r\n" CHUNKED "Content-Length: 3\r\n\r\n" CHUNKS,
    POST "Host: a\r\nContent-Length: 0\r\n" CHUNKED "Connection: keep-alive\r\n\r\n" CHUNKS,
    POST "Host: a\r\nContent-Length: 60\r\n" CHUNKED "\r\n" CHUNKS,
    "OPTIONS /verify HTTP/1.1\r\nHost: a\r\nContent-Length: 3\r\n" CHUNKED "\r\n" CHUNKS,
    "POST /nowhere HTTP/1.1\r\nHost: a\r\nContent-Length: 0\r\n" CHUNKED "\r\n" CHUNKS,
    "POST /verify?n=1 HTTP/1.0\r\nConnection: keep-alive\r\n" CHUNKED "\r\n" CHUNKS,
};

/* It is answered, or libmicrohttpd 1.0 refuses it. */
START_TEST(a_request_with_two_possible_ends_is_the_last) {
    int status = assert_ends_its_connection(requests_with_two_ends[_i]);
    ck_assert_msg(status >= 200 && status < 500, "status %d", status);
}
END_TEST

SUITE(protocol) {
    TCase *tests = http_suite_begin(runner, "protocol");
    tcase_add_test(tests, nothing_follows_the_headers_of_head_or_304);
    tcase_add_test(tests, head_has_the_headers_of_get);
    tcase_add_test(tests, the_coding_follows_the_size_for_get_and_head_alike);
    tcase_add_test(tests, http_1_0_gets_the_same_bytes_with_no_chunks);
    tcase_add_test(tests, large_request_headers_change_nothing);
    tcase_add_test(tests, pipelined_and_absolute_requests_are_answered);
    tcase_add_test(tests, a_body_may_come_in_pieces);
    tcase_add_test(tests, a_body_past_the_limit_is_refused);
    tcase_add_test(tests, headers_up_to_the_stated_limits_pass);
    tcase_add_test(tests, a_list_may_come_on_several_lines);
    tcase_add_test(tests, any_tag_matches_only_where_there_is_an_answer);
    tcase_add_test(tests, a_compressed_body_is_refused);
    tcase_add_loop_test(tests, a_malformed_request_is_refused_and_ends_its_connection, 0,
                        COUNT_OF(malformed_requests));
    tcase_add_loop_test(tests, a_request_with_two_possible_ends_is_the_last, 0,
                        COUNT_OF(requests_with_two_ends));
}
