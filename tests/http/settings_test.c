#include "http/http.h"

#include <hanoi/hanoi.h>

struct result {
    int status;
    char *output;
    char *errors;
};

static struct result run(const char *variables, const char *flags) {
    struct process process = process_spawn(
        format_text("exec env PORT=0 %s %s %s", variables, program_from("HANOI"), flags));
    int status = process_wait(&process);
    return (struct result){status, file_contents(process.output), file_contents(process.errors)};
}

static const struct {
    const char *variables;
    const char *flags;
    const char *named;
} bad_settings[] = {
    {"", "--port 65536", "--port must be a whole number from 0 to 65535, not \"65536\""},
    {"", "--port", "--port needs a value"},
    {"HANOI_METRICS_PORT=65536", "", "HANOI_METRICS_PORT must be a whole number from 0 to 65535"},
    {"", "--threads=0", "--threads"},
    {"", "--max-moves -1", "--max-moves"},
    {"", "--max-moves 99999999999999999999999", "--max-moves"},
    {"", "--max-states 1099511627777", "--max-states"},
    {"", "--max-body 4M", "--max-body"},
    {"", "--max-memory 1", "--max-memory"},
    {"", "--max-streams 0", "--max-streams"},
    {"", "--max-connections 127", "--max-connections"},
    {"", "--trust-proxy localhost", "--trust-proxy must be none, or addresses"},
    {"", "--trust-proxy 10.0.0.0/33", "--trust-proxy"},
    {"", "--trust-proxy 10.0.0.0/", "--trust-proxy"},
    {"", "--timeout 0", "--timeout"},
    {"", "--drain ''", "--drain"},
    {"", "--log xml", "--log must be text, json or off"},
    {"", "--base-path hanoi", "--base-path"},
    {"", "--cors-origin example.com", "--cors-origin"},
    {"", "--host ''", "--host"},
    {"", "--max", "no flag \"--max\""},
    {"", "serve now", "no flag \"now\""},
    {"", "server", "no command \"server\""},
    {"PORT=http", "", "PORT must be"},
    {"HANOI_MAX_STREAMS='1\n2'", "", "HANOI_MAX_STREAMS must be"},
};

START_TEST(a_bad_setting_stops_start_up_with_one_line) {
    struct result result = run(bad_settings[_i].variables, bad_settings[_i].flags);
    ck_assert_int_eq(result.status, 2);
    assert_contains(result.errors, bad_settings[_i].named);
    ck_assert_str_eq(strchr(result.errors, '\n'), "\n");
}
END_TEST

START_TEST(help_and_version_need_no_good_settings) {
    ck_assert_str_eq(run("PORT=x", "--version").output, "hanoi " HANOI_VERSION "\n");
    struct result help = run("PORT=x", "--help");
    ck_assert_int_eq(help.status, 0);
    assert_contains(help.output, "HANOI_MAX_MOVES; default: 4294967296");
}
END_TEST

START_TEST(a_flag_wins_over_its_variable) {
    setenv("HANOI_MAX_MOVES", "nonsense", true);
    setenv("HANOI_MAX_STATES", "64", true);
    setenv("HANOI_LOG", "", true);
    setenv("HANOI_PORT", "tcp://127.0.0.1:80", true);
    start("--max-moves=7");
    ck_assert_int_eq(get("/solve?n=3").status, 200);
    ck_assert_int_eq(get("/solve?n=9&offset=504").status, 200);
    assert_problem(get("/solve?n=4&limit=8"), 422, "too_many_moves");
    ck_assert_int_eq(get("/hint?n=3&pegs=4").status, 200);
    assert_problem(get("/hint?n=4&pegs=4"), 422, "too_many_states");
}
END_TEST

START_TEST(spaces_around_a_setting_mean_nothing) {
    setenv("HANOI_MAX_MOVES",
           "\xC2\xA0"
           "7\r",
           true);
    setenv("HANOI_BASE_PATH", " /hanoi\r\n", true);
    setenv("HANOI_TIMEOUT", "\r", true);
    start("--cors-origin ' * '");
    ck_assert_int_eq(get("/hanoi/solve?n=3").status, 200);
    ck_assert_pstr_eq(header("Access-Control-Allow-Origin"), "*");
    assert_problem(get("/hanoi/solve?n=4"), 422, "too_many_moves");
}
END_TEST

START_TEST(no_cap_on_moves_means_none) {
    start("--max-moves 0");
    ck_assert_int_eq(raw_read_status(raw_get(server.port, "/solve?n=1000", "")), 200);
}
END_TEST

START_TEST(a_port_in_use_is_named_and_found_healthy) {
    start("");
    char *port = format_text("PORT=%d", server.port);
    struct result second = run(port, "");
    ck_assert_int_eq(second.status, 1);
    assert_contains(second.errors, "Address already in use");
    second = run("", format_text("--metrics-port %d", server.port));
    ck_assert_int_eq(second.status, 1);
    assert_contains(second.errors, format_text("--metrics-port %d: Address already", server.port));

    ck_assert_int_eq(run(port, "--health-check").status, 0);
    ck_assert_int_eq(run(port, "--health-check --host ::").status, 0);
    kill(server.pid, SIGTERM);
    assert_exits_cleanly();
    ck_assert_int_eq(run(port, "--health-check").status, 1);
}
END_TEST

START_TEST(few_open_files_lower_the_cap_on_streams) {
    server = server_start_program(format_text("prlimit --nofile=600 %s", program_from("HANOI")),
                                  "--metrics-port 0");
    assert_contains(file_contents(server.errors), "--max-streams is lowered");
    ck_assert_double_lt(raw_metric(server.metrics_port, "hanoi_streams_limit"), 600);
    ck_assert_double_lt(raw_metric(server.metrics_port, "hanoi_connections_limit"), 600);
}
END_TEST

static const struct {
    const char *limit;
    const char *advice;
} shortages[] = {{"--nofile=100", "raise it with ulimit -n"},
                 {"--as=200000000", "try a lower --threads"}};

/* The sanitized build cannot start at all in so little address space. */
START_TEST(a_start_that_fails_says_why_in_one_line) {
    struct process process = process_spawn(
        format_text("exec prlimit %s %s --port 0 --threads 256 --max-connections 2000",
                    shortages[_i].limit, program_from("HANOI_RELEASE")));
    ck_assert_int_eq(process_wait(&process), 1);
    char *errors = file_contents(process.errors);
    assert_contains(errors, shortages[_i].advice);
    ck_assert_str_eq(strchr(errors, '\n'), "\n");
}
END_TEST

START_TEST(only_listed_origins_are_allowed) {
    start("--cors-origin 'https://a.example/, http://localhost:5173'");
    fetch("/solve?n=1", (struct fetch){.headers = {"Origin: https://a.example"}});
    ck_assert_pstr_eq(header("Access-Control-Allow-Origin"), "https://a.example");
    fetch("/count?n=1", (struct fetch){.headers = {"Origin: https://a.example.org"}});
    ck_assert_ptr_null(header("Access-Control-Allow-Origin"));
    assert_contains(header("Vary"), "Origin");
}
END_TEST

START_TEST(cors_can_be_off) {
    start("--cors-origin none");
    ck_assert_int_eq(fetch("/count?n=1", (struct fetch){.headers = {"Origin: none"}}).status, 200);
    ck_assert_ptr_null(header("Access-Control-Allow-Origin"));
}
END_TEST

START_TEST(routes_move_under_the_base_path) {
    start("--base-path /games/hanoi/");
    static const char *const found[] = {"/games/hanoi/count?n=1", "/games/hanoi/", "/healthz",
                                        "/games/hanoi/openapi.yaml", "/games/hanoi/readyz"};
    for (int i = 0; i < COUNT_OF(found); i++)
        ck_assert_int_eq(get(found[i]).status, 200);
    assert_problem(get("/count?n=1"), 404, "not_found");
    assert_problem(get("/games/hanoix/count?n=1"), 404, "not_found");
    ck_assert_int_eq(get("/games/hanoi?n=3&names=a%26,b,c").status, 308);
    ck_assert_pstr_eq(header("Location"), "./hanoi/?n=3&names=a%26%2Cb%2Cc");
}
END_TEST

SUITE(settings) {
    TCase *tests = http_suite_begin(runner, "settings");
    tcase_add_loop_test(tests, a_bad_setting_stops_start_up_with_one_line, 0,
                        COUNT_OF(bad_settings));
    tcase_add_test(tests, help_and_version_need_no_good_settings);
    tcase_add_test(tests, a_flag_wins_over_its_variable);
    tcase_add_test(tests, spaces_around_a_setting_mean_nothing);
    tcase_add_test(tests, no_cap_on_moves_means_none);
    tcase_add_test(tests, a_port_in_use_is_named_and_found_healthy);
    tcase_add_test(tests, few_open_files_lower_the_cap_on_streams);
    tcase_add_loop_test(tests, a_start_that_fails_says_why_in_one_line, 0, COUNT_OF(shortages));
    tcase_add_test(tests, only_listed_origins_are_allowed);
    tcase_add_test(tests, cors_can_be_off);
    tcase_add_test(tests, routes_move_under_the_base_path);
}
