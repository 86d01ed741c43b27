#include "api/problem.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static const struct {
    const char *code;
    unsigned status;
    const char *title;
    const char *http_advice; /* ends the detail in a response, but not in a command's message */
} kinds[] = {
    [PROBLEM_MISSING_PARAMETER] = {"missing_parameter", 400, "Bad Request"},
    [PROBLEM_INVALID_PARAMETER] = {"invalid_parameter", 400, "Bad Request"},
    [PROBLEM_UNKNOWN_PARAMETER] = {"unknown_parameter", 400, "Bad Request"},
    [PROBLEM_CONFLICTING_PARAMETERS] = {"conflicting_parameters", 400, "Bad Request"},
    [PROBLEM_INVALID_BODY] = {"invalid_body", 400, "Bad Request"},
    [PROBLEM_NO_MOVES] =
        {"invalid_body", 400, "Bad Request",
         ". With curl, send a file with --data-binary, since -d drops its line ends"},
    [PROBLEM_NOT_FOUND] = {"not_found", 404, "Not Found"},
    [PROBLEM_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, "Method Not Allowed"},
    [PROBLEM_BODY_TOO_LARGE] = {"body_too_large", 413, "Content Too Large"},
    [PROBLEM_UNSUPPORTED_ENCODING] = {"unsupported_encoding", 415, "Unsupported Media Type"},
    [PROBLEM_UNSUPPORTED_METHOD] = {"unsupported_method", 422, "Unprocessable Content"},
    [PROBLEM_TOO_MANY_MOVES] = {"too_many_moves", 422, "Unprocessable Content"},
    [PROBLEM_TOO_MANY_STATES] = {"too_many_states", 422, "Unprocessable Content"},
    [PROBLEM_TOO_MUCH_MEMORY] = {"too_much_memory", 422, "Unprocessable Content"},
    [PROBLEM_NO_MEMORY_FREE] =
        {"busy", 503, "Service Unavailable",
         " within the server's --max-memory; try again shortly, or ask for less"},
    [PROBLEM_TOO_FEW_PUZZLES] = {"too_few_puzzles", 422, "Unprocessable Content"},
    [PROBLEM_BUSY] = {"busy", 503, "Service Unavailable"},
    [PROBLEM_TIMED_OUT] = {"timed_out", 503, "Service Unavailable"},
};

struct problem *problem_begin(struct problem *problem, enum problem_code code,
                              const char *parameter) {
    *problem = (struct problem){code};
    snprintf(problem->parameter.text, sizeof problem->parameter.text, "%s",
             parameter ? parameter : "");
    return problem;
}

/* Takes each `mark` out of the detail, and notes its place as the bound of a mention. */
static bool take_bounds(struct problem *problem, char mark) {
    for (char *bound; (bound = strchr(problem->detail, mark));) {
        memmove(bound, bound + 1, strlen(bound));
        if (problem->bound_count < sizeof problem->bounds / sizeof *problem->bounds)
            problem->bounds[problem->bound_count++] = (uint16_t)(bound - problem->detail);
    }
    return false;
}

#pragma GCC diagnostic ignored "-Wformat-nonliteral" /* it was checked where it was written */
bool problem_add(struct problem *problem, const char *format, ...) {
    /* A client's text may hold backticks, so the format's own become a byte that no excerpt has. */
    enum { BOUND = '\037' };
    char marked[sizeof problem->detail];
    snprintf(marked, sizeof marked, "%s", format);
    for (char *backtick = marked; (backtick = strchr(backtick, '`'));)
        *backtick = BOUND;
    size_t size = strlen(problem->detail);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(&problem->detail[size], sizeof problem->detail - size, marked, arguments);
    va_end(arguments);
    return take_bounds(problem, BOUND);
}

bool refuse_value(struct problem *problem, const char *parameter, const char *wanted,
                  struct span value) {
    return refuse(problem, PROBLEM_INVALID_PARAMETER, parameter, "`%s` must be %s, not \"%s\"",
                  parameter, wanted, excerpt_of(value).text);
}

bool refuse_for_memory(struct problem *problem) {
    return refuse(problem, PROBLEM_NO_MEMORY_FREE, NULL, "this needs more memory than is free");
}

bool refuse_for_stop(struct problem *problem) {
    return refuse(problem, PROBLEM_TIMED_OUT, NULL,
                  "the work did not end within the server's time limit (--timeout); ask for "
                  "less, or try again when the server has less to do");
}

bool refuse_for_error(struct problem *problem, const hanoi_error *error) {
    switch (error->code) {
    case HANOI_UNSUPPORTED_METHOD:
        return refuse(problem, PROBLEM_UNSUPPORTED_METHOD, "method", "%s", error->message);
    case HANOI_TOO_MANY_STATES:
        refuse(problem, PROBLEM_TOO_MANY_STATES, "n", "%s. The flag --max-states sets the limit",
               error->message);
        return take_bounds(problem, '`'); /* the library's message mentions a method */
    case HANOI_TOO_FEW_PUZZLES:
        return refuse(problem, PROBLEM_TOO_FEW_PUZZLES, NULL, "%s", error->message);
    case HANOI_OUT_OF_MEMORY:
        return refuse_for_memory(problem);
    case HANOI_STOPPED:
        return refuse_for_stop(problem);
    default:
        return refuse(problem, PROBLEM_INVALID_PARAMETER, NULL, "%s", error->message);
    }
}

/* Words and mentions take turns: the even parts are words, which may be empty. */
struct problem_part problem_part(const struct problem *problem, size_t index) {
    size_t begin = index > 0 ? problem->bounds[index - 1] : 0;
    size_t end = index < problem->bound_count ? problem->bounds[index] : strlen(problem->detail);
    struct span text = {&problem->detail[begin], end - begin};
    if (index % 2 == 0)
        return (struct problem_part){.words = text};
    struct problem_part part = {0};
    if (text.data[0] == '/')
        text_next_field(&text, '?', &part.route);
    text_next_field(&text, '=', &part.parameter);
    part.value = text;
    return part;
}

unsigned problem_status(const struct problem *problem) {
    return kinds[problem->code].status;
}

cJSON *problem_to_json(const struct problem *problem, struct json_writer *writer) {
    cJSON *object = cJSON_CreateObject();
    json_add(writer, object, "title", cJSON_CreateString(kinds[problem->code].title));
    json_add(writer, object, "status", json_size(problem_status(problem)));
    json_add(writer, object, "code", cJSON_CreateString(kinds[problem->code].code));
    if (problem->parameter.text[0] != '\0')
        json_add(writer, object, "parameter", cJSON_CreateString(problem->parameter.text));
    json_add(writer, object, "detail", cJSON_CreateString(problem->detail));
    return object;
}

static void add_text(struct json_writer *writer, cJSON *parent, const char *key, struct span text) {
    if (!text.data || text.size == 0)
        return;
    char *copy = strndup(text.data, text.size);
    json_add(writer, parent, key, cJSON_CreateString(copy));
    free(copy);
}

static void put_parts(struct json_writer *writer, const struct problem *problem) {
    cJSON *parts = json_put(writer, "parts", cJSON_CreateArray());
    for (size_t i = 0; i <= problem->bound_count; i++) {
        struct problem_part part = problem_part(problem, i);
        cJSON *mention =
            part.words.data ? NULL : json_add(writer, parts, NULL, cJSON_CreateObject());
        add_text(writer, parts, NULL, part.words);
        add_text(writer, mention, "route", part.route);
        add_text(writer, mention, "parameter", part.parameter);
        add_text(writer, mention, "value", part.value);
    }
}

void problem_write_response(const struct problem *problem, struct buffer *out) {
    const char *advice = kinds[problem->code].http_advice;
    struct problem advised = *problem;
    problem_add(&advised, "%s", advice ? advice : "");
    struct json_writer writer = {0};
    writer.root = problem_to_json(&advised, &writer);
    if (advice || problem->bound_count > 0)
        put_parts(&writer, problem);
    json_end(&writer, out, "\n");
}
