#include "http/http.h"
#include "support/known.h"

START_TEST(a_solution_comes_as_a_chunked_array) {
    start("");
    struct response response = get("/solve?n=2&rules=classic&method=stack");
    ck_assert_str_eq(response.body,
                     "[\n"
                     "{\"disk\":1,\"from\":\"left\",\"to\":\"mid\"},\n"
                     "{\"disk\":2,\"from\":\"left\",\"to\":\"right\"},\n"
                     "{\"disk\":1,\"from\":\"mid\",\"to\":\"right\"},\n"
                     "{\"total\":3,\"offset\":0,\"count\":3,\"optimality\":\"proven\","
                     "\"names\":[\"left\",\"mid\",\"right\"]}\n"
                     "]\n");
    ck_assert_pstr_eq(header("Transfer-Encoding"), "chunked");
    ck_assert_pstr_eq(header("Content-Type"), "application/json");
    ck_assert_pstr_eq(header("X-Total-Count"), "3");
    ck_assert_pstr_eq(header("X-Hanoi-Method"), "stack");
    ck_assert_pstr_eq(header("X-Accel-Buffering"), "no");

    response =
        fetch("/solve/?n=+3&rules=Adjacent%20", (struct fetch){.headers = {"Accept: text/plain"}});
    ck_assert_str_eq(response.body, ADJACENT_3_TEXT);
    ck_assert_pstr_eq(header("X-Hanoi-Method"), "recursive");
    ck_assert_int_eq(response.new_connections, 0);
    get("/solve?n=3&pegs=4&rules=cyclic");
    ck_assert_pstr_eq(header("X-Hanoi-Method"), "search");
}
END_TEST

static const struct {
    const char *target;
    long status;
    const char *code;
    struct fetch options;
} refusals[] = {
    {"/solve", 400, "missing_parameter"},
    {"/solve?n", 400, "missing_parameter"},
    {"/solve?n=3%00", 400, "invalid_parameter"},
    {"/count?n=3&rules=adjacent%", 400, "invalid_parameter"},
    {"/count?n=3&rules=%zzadjacent", 400, "invalid_parameter"},
    {"/count?n=3&rules%=adjacent", 400, "unknown_parameter"},
    {"/count%?n=3", 404, "not_found"},
    {"/solve?n=3&names=a,b,c%0D%0AX:y", 400, "invalid_parameter"},
    {"/solve?n=3&n%00=3", 400, "unknown_parameter"},
    {"/solve?n=3&adjacent", 400, "unknown_parameter"},
    {"/solve?n=3&N=4", 400, "conflicting_parameters"},
    {"/verify?n=2", 400, "invalid_body", {.body = "I cannot solve this"}},
    {"/nowhere", 404, "not_found"},
    {"/solve/more?n=3", 404, "not_found"},
    {"/web/absent.js", 404, "not_found"},
    {"/verify?n=2", 405, "method_not_allowed"},
    {"/solve?n=3", 405, "method_not_allowed", {.method = "DELETE"}},
    {"/solve?n=3&rules=cyclic&method=stack", 422, "unsupported_method"},
    {"/solve?n=33", 422, "too_many_moves"},
    {"/solve?n=40&pegs=4&rules=cyclic", 422, "too_many_states"},
};

START_TEST(each_refusal_is_a_problem_and_keeps_the_connection) {
    start("");
    for (int i = 0; i < COUNT_OF(refusals); i++) {
        struct response response = fetch(refusals[i].target, refusals[i].options);
        assert_problem(response, refusals[i].status, refusals[i].code);
        ck_assert_int_eq(response.new_connections, i == 0);
        ck_assert_int_eq(header("Allow") != NULL, refusals[i].status == 405);
        ck_assert_pstr_eq(header("Access-Control-Allow-Origin"), "*");
    }
    assert_contains(get("/solve?n=64").body, "18446744073709551615 moves");

    /* Later versions of libmicrohttpd refuse this one themselves. */
    long status = get("/solve%00x?n=3").status;
    ck_assert(status == 404 || status == 400);
}
END_TEST

START_TEST(long_positions_fit_in_a_url_and_in_a_body) {
    start("");
    uint64_t seed = 1;
    char *from = random_position_text(&seed, 1000, 3);
    char *to = random_position_text(&seed, 1000, 3);
    char *by_query = strdup(get(format_text("/solve?limit=2000&start=%s&goal=%s", from, to)).body);
    struct fetch post = {.body = format_text("{\"start\":\"%s\",\"goal\":\"%s\"}", from, to)};
    assert_contains(by_query, "\"count\":\"2000\"");
    ck_assert_int_eq(strcmp(fetch("/solve?limit=2000", post).body, by_query), 0);
    free(by_query);
    ck_assert_pstr_eq(header("Cache-Control"), "no-store");
}
END_TEST

START_TEST(compressed_answers_decode_and_verify) {
    static const char *const formats[] = {"json", "object", "compact", "ndjson", "csv", "text"};
    start("");
    for (int i = 0; i < COUNT_OF(formats); i++) {
        char *window = format_text("/solve?n=20&offset=12345&limit=54321&format=%s", formats[i]);
        char *plain = strdup(get(window).body);
        ck_assert_ptr_null(header("Content-Encoding"));
        ck_assert_int_eq(strcmp(fetch(window, (struct fetch){.decodes = true}).body, plain), 0);
        ck_assert_pstr_eq(header("Content-Encoding"), "zstd");

        char *whole = format_text("/solve?n=12&format=%s", formats[i]);
        char *saved = strdup(fetch(whole, (struct fetch){.decodes = true}).body);
        assert_contains(fetch("/verify?n=12", (struct fetch){.body = saved}).body,
                        "\"optimal\":true");
    }
}
END_TEST

START_TEST(answers_may_be_cached) {
    static const char *const targets[] = {"/solve?n=3", "/count?n=3", "/state?n=3", "/hint?n=3"};
    start("");
    for (int i = 0; i < COUNT_OF(targets); i++) {
        get(targets[i]);
        char *etag = strdup(header("ETag"));
        char *vary = strdup(header("Vary"));
        ck_assert_mem_eq(etag, "W/\"", 3);
        assert_contains(header("Cache-Control"), "max-age=");
        struct fetch again = {.headers = {format_text("If-None-Match: %s", etag)}};
        ck_assert_int_eq(fetch(targets[i], again).status, 304);
        ck_assert_pstr_eq(header("ETag"), etag);
        ck_assert_pstr_eq(header("Vary"), vary);
        ck_assert_ptr_null(header("Content-Length"));
    }
    static const char *const never[] = {"/healthz", "/readyz", "/solve?n=3&format=sse"};
    for (int i = 0; i < COUNT_OF(never); i++) {
        ck_assert_int_eq(get(never[i]).status, 200);
        ck_assert_pstr_eq(header("Cache-Control"), "no-store");
    }
}
END_TEST

START_TEST(pages_on_any_origin_may_call) {
    start("");
    struct fetch preflight = {
        .method = "OPTIONS",
        .headers = {"Origin: https://example.com", "Access-Control-Request-Method: POST"}};
    ck_assert_int_eq(fetch("/verify", preflight).status, 204);
    ck_assert_pstr_eq(header("Access-Control-Allow-Origin"), "*");
    assert_contains(header("Access-Control-Allow-Methods"), "POST");
    assert_contains(header("Access-Control-Allow-Headers"), "Content-Type");
    get("/solve?n=1");
    assert_contains(header("Access-Control-Expose-Headers"), "X-Total-Count, X-Hanoi-Method");
}
END_TEST

SUITE(routes) {
    TCase *tests = http_suite_begin(runner, "routes");
    tcase_add_test(tests, a_solution_comes_as_a_chunked_array);
    tcase_add_test(tests, each_refusal_is_a_problem_and_keeps_the_connection);
    tcase_add_test(tests, long_positions_fit_in_a_url_and_in_a_body);
    tcase_add_test(tests, compressed_answers_decode_and_verify);
    tcase_add_test(tests, answers_may_be_cached);
    tcase_add_test(tests, pages_on_any_origin_may_call);
}
