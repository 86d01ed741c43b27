/*
 * /verify and /grade, the upload included: their speed, and that time and memory keep in step with
 * the body.
 */
#include "base/buffer.h"
#include "bench/bench.h"
#include "bench/replies.h"

#include <stdlib.h>
#include <unistd.h>

enum { FULL_BYTES = 8 * 1024 * 1024, FRACTION = 8, DISKS = 20, REPLIES = 2000 };

#define VERIFY "/verify?n=20"

static char *solution_as(const char *format) {
    char *command =
        format_text("exec %s solve -n %d --format %s", program_from("HANOI"), DISKS, format);
    char *solution = output_of(command);
    free(command);
    return solution;
}

/* `form` names one of the referees of referee.py. */
static struct race race_python(int port, const char *target, const char *body, const char *form,
                               struct race times) {
    char path[] = "/tmp/hanoi-bench-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    if (!file || fputs(body, file) < 0 || fclose(file) != 0)
        die("cannot write %s", path);
    char *command = format_text("exec python3 tests/bench/referee.py %s %s", form, path);
    while (race_goes_on(&times)) {
        char *seconds = output_of(command);
        race_add(&times, time_post(port, target, body, 200), strtod(seconds, NULL));
        free(seconds);
    }
    unlink(path);
    free(command);
    return times;
}

static void bench_format(int port, const char *format, double most) {
    char *body = solution_as(format);
    struct race times = race_python(port, VERIFY, body, format, (struct race){AT_MOST, most});
    char *work =
        format_text("`/verify`, a million moves as `%s`: time, beside a Python referee", format);
    report_race(work, times, "%.0f ms", 1e3 * times.first);
    free(work);
    free(body);
}

/* A solution has few different lines, and each is read only once. With step numbers, all differ. */
static void bench_step_numbers(int port) {
    struct buffer body = {0};
    for (int step = 1; step < 1 << DISKS; step++)
        replies_add_move(&body, "%. Move disk @ from < to >\n", "ABC", DISKS, step);
    char *plain = solution_as("text");
    struct race times = {NO_TARGET};
    while (race_goes_on(&times))
        race_add(&times, time_post(port, VERIFY, body.data, 200),
                 time_post(port, VERIFY, plain, 200));
    report_race("`/verify`, a million moves with a step number on each line: time, beside `text`",
                times, "%.0f ms", 1e3 * times.first);
    free(plain);
    buffer_release(&body);
}

static void bench_replies(int port) {
    struct buffer body = {0};
    uint64_t seed = 1;
    for (int id = 0; id < REPLIES; id++)
        replies_add(&body, id, &seed);
    struct race times =
        race_python(port, "/grade", body.data, "replies", (struct race){AT_MOST, 0.9});
    report_race("`/grade`, 2000 replies: time, beside one regular expression in Python", times,
                "%.0f replies a second, of %.1f KB each", REPLIES / times.first,
                body.size / 1e3 / REPLIES);
    buffer_release(&body);
}

/* `part` is repeated for each step of a solution, as replies_add_move fills it in. */
static const struct {
    const char *name;
    const char *head;
    const char *part;
    const char *tail;
    int status;
    bool is_literal;
} bodies[] = {
    {"arrays", "[", "[@,<,>],", "[1,0,1]]", 200},
    {"CSV", "step,disk,from,to\n", "%,@,<,>\n", "", 200},
    {"text in a JSON string", "{\"moves\":\"", "%. Move disk @ from < to >\\n", "\"}", 200},
    {"fences", "", "```\n< to >\n```\n", "", 200},
    {"opening tags", "", "<answer>", "", 200, .is_literal = true},
    {"brackets", "Thus ", "[", "", 400},
    {"bars and brackets", "", "|[(", "", 400},
};

static char *body_of(int kind, size_t bytes) {
    struct buffer body = {0};
    buffer_add_text(&body, bodies[kind].head);
    for (int step = 1; body.size < bytes; step++) {
        if (bodies[kind].is_literal)
            buffer_add_text(&body, bodies[kind].part);
        else
            replies_add_move(&body, bodies[kind].part, "012", DISKS, step);
    }
    buffer_add_text(&body, bodies[kind].tail);
    return body.data;
}

static void bench_growth(int kind) {
    struct process hanoi = start_hanoi("");
    char *small = body_of(kind, FULL_BYTES / FRACTION);
    char *full = body_of(kind, FULL_BYTES);
    time_post(hanoi.port, VERIFY, "[]", 200);
    double before = process_memory(&hanoi, "VmRSS");

    struct race times = {AT_MOST, 1.5};
    while (race_goes_on(&times))
        race_add(&times, time_post(hanoi.port, VERIFY, full, bodies[kind].status),
                 FRACTION * time_post(hanoi.port, VERIFY, small, bodies[kind].status));
    double growth = process_memory(&hanoi, "VmHWM") - before;
    char *work =
        format_text("`/verify`, 8 MiB of %s: time a byte, beside 1 MiB", bodies[kind].name);
    report_race(work, times, "%.0f ms", 1e3 * times.first);
    report("… memory, beside the body", growth / FULL_BYTES, "×", AT_MOST, 2, "%.1f MiB",
           growth / MIB);
    free(work);
    free(small);
    free(full);
    process_stop(&hanoi);
}

BENCH_PART(verify) {
    struct process hanoi = start_hanoi("");
    bench_format(hanoi.port, "compact", 0.2);
    bench_format(hanoi.port, "text", 0.3);
    bench_format(hanoi.port, "csv", 0.3);
    bench_step_numbers(hanoi.port);
    bench_replies(hanoi.port);
    process_stop(&hanoi);
    for (int kind = 0; kind < COUNT_OF(bodies); kind++)
        bench_growth(kind);
}
