#include "http/http.h"

struct process server;
static CURL *curl;

static void start_program(const char *variable, const char *flags) {
    char *all_flags = format_text("--threads 2 --drain 0 --metrics-port 0 %s", flags);
    server = server_start_program(program_from(variable), all_flags);
    free(all_flags);
}

void start(const char *flags) {
    start_program("HANOI", flags);
}

void start_release(const char *flags) {
    start_program("HANOI_RELEASE", flags);
}

static void stop_server(void) {
    if (server.pid > 0)
        ck_assert_int_eq(process_stop(&server), 0);
}

TCase *http_suite_begin(SRunner *runner, const char *name) {
    TCase *tests = suite_begin(runner, name);
    tcase_add_checked_fixture(tests, raw_allow_many_sockets, stop_server);
    return tests;
}

void assert_exits_cleanly(void) {
    int status = process_wait(&server);
    ck_assert_msg(status == 0, "exit status %d: %.3000s", status, file_contents(server.errors));
    server.pid = 0;
}

struct response fetch(const char *target, struct fetch options) {
    static struct response response;
    free(response.body);
    FILE *body = open_memstream(&response.body, &response.size);
    char *url =
        format_text("http://127.0.0.1:%d%s", options.port ? options.port : server.port, target);
    struct curl_slist *headers = NULL;
    for (int i = 0; i < COUNT_OF(options.headers) && options.headers[i]; i++)
        headers = curl_slist_append(headers, options.headers[i]);

    curl = curl ? curl : curl_easy_init();
    curl_easy_reset(curl);
    curl_easy_setopt(curl, CURLOPT_URL, url);
    curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, body);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_CUSTOMREQUEST, options.method);
    curl_easy_setopt(curl, CURLOPT_NOBODY,
                     (long)(options.method && strcmp(options.method, "HEAD") == 0));
    curl_easy_setopt(curl, CURLOPT_ACCEPT_ENCODING, options.decodes ? "" : NULL);
    if (options.as_http_1_0)
        curl_easy_setopt(curl, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_0);
    if (options.body)
        curl_easy_setopt(curl, CURLOPT_POSTFIELDS, options.body);
    CURLcode result = curl_easy_perform(curl);
    ck_assert_msg(result == CURLE_OK, "%.200s: %s", target, curl_easy_strerror(result));
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
    curl_easy_getinfo(curl, CURLINFO_NUM_CONNECTS, &response.new_connections);

    fclose(body);
    curl_slist_free_all(headers);
    free(url);
    return response;
}

struct response get(const char *target) {
    return fetch(target, (struct fetch){0});
}

struct response get_metrics(void) {
    return fetch("/metrics", (struct fetch){.port = server.metrics_port});
}

const char *header(const char *name) {
    struct curl_header *found;
    if (curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &found) != CURLHE_OK)
        return NULL;
    return found->value;
}

void assert_problem(struct response response, long status, const char *code) {
    char part[128];
    snprintf(part, sizeof part, "\"status\":%ld,\"code\":\"%s\"", status, code);
    assert_contains(response.body, part);
    ck_assert_int_eq(response.status, status);
    ck_assert_pstr_eq(header("Content-Type"), "application/problem+json");
    ck_assert_pstr_eq(header("Cache-Control"), "no-store");
    ck_assert_pstr_eq(header("Retry-After"), status == 503 ? "1" : NULL);
    ck_assert_ptr_null(header("Transfer-Encoding"));
    ck_assert_ptr_null(header("ETag"));
}

int open_stalled(const char *target, const char *headers, int *status) {
    int client = raw_connect(server.port, SMALL_WINDOW);
    raw_send_get(client, target, headers);
    *status = raw_read_status(client);
    return client;
}

void close_all(const int *clients, int count) {
    for (int i = 0; i < count; i++)
        close(clients[i]);
}

void assert_small_requests_pass(void) {
    static const char *const targets[] = {
        "/healthz",          "/readyz", "/solve?n=10", "/hint?n=20", "/solve?n=10&method=stack",
        "/state?n=64&step=9"};
    ck_assert_int_eq(get_metrics().status, 200);
    for (int i = 0; i < COUNT_OF(targets); i++)
        ck_assert_int_eq(get(targets[i]).status, 200);
    ck_assert_int_eq(fetch("/solve?n=10", (struct fetch){.as_http_1_0 = true}).status, 200);
    ck_assert_int_eq(fetch("/solve?n=10", (struct fetch){.decodes = true}).status, 200);
}
