#include "api/request.h"

#include "api/puzzle_text.h"

static const struct {
    const char *word;
    hanoi_method method;
} methods[] = {
    {"auto", HANOI_AUTO},   {"recursive", HANOI_RECURSIVE}, {"recursion", HANOI_RECURSIVE},
    {"stack", HANOI_STACK}, {"iterative", HANOI_STACK},     {"search", HANOI_SEARCH},
};

void request_init(struct request *request) {
    request->format = NULL;
    mpz_inits(request->offset, request->limit, request->step, NULL);
}

void request_release(struct request *request) {
    mpz_clears(request->offset, request->limit, request->step, NULL);
}

static bool read_method(hanoi_method *method, struct span text, struct problem *problem) {
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
        if (text.size == 0 || text_is(text, methods[i].word)) {
            *method = methods[i].method;
            return true;
        }
    }
    return refuse(problem, PROBLEM_INVALID_PARAMETER, "method",
                  "method must be recursive, stack, search or auto, not \"%s\"",
                  excerpt_of(text).text);
}

static bool read_format(const struct format **format, struct span text, struct problem *problem) {
    for (size_t i = 0; i < FORMAT_COUNT; i++)
        if (text_is(text, formats[i].name))
            *format = &formats[i];
    return *format || text.size == 0 ||
           refuse(problem, PROBLEM_INVALID_PARAMETER, "format",
                  "format must be json, object, compact, ndjson, sse, csv or text, not \"%s\"",
                  excerpt_of(text).text);
}

bool request_read_count(mpz_t count, struct span text, const char *parameter,
                        struct problem *problem) {
    if (text.size == 0)
        return true;
    struct span digits = text_without_leading_zeros(text);
    if (!text_is_number(digits) || digits.size > COUNT_MOST_DIGITS)
        return refuse(problem, PROBLEM_INVALID_PARAMETER, parameter,
                      "%s must be a whole number from 0 up, of at most %d digits, not \"%s\"",
                      parameter, COUNT_MOST_DIGITS, excerpt_of(text).text);
    char terminated[COUNT_MOST_DIGITS + 1];
    *(char *)mempcpy(terminated, digits.data, digits.size) = '\0';
    mpz_set_str(count, terminated, 10);
    return true;
}

static bool read_count(mpz_t count, const struct params *params, enum param param,
                       struct problem *problem) {
    return request_read_count(count, params_get(params, param), param_name(param), problem);
}

bool request_validate(struct request *request, const struct params *params,
                      struct problem *problem) {
    request->has_limit = params_has(params, PARAM_LIMIT);
    return puzzle_text_read(&request->puzzle, &request->names, params, problem) &&
           read_method(&request->method, params_get(params, PARAM_METHOD), problem) &&
           read_format(&request->format, params_get(params, PARAM_FORMAT), problem) &&
           read_count(request->offset, params, PARAM_OFFSET, problem) &&
           read_count(request->limit, params, PARAM_LIMIT, problem) &&
           read_count(request->step, params, PARAM_STEP, problem);
}
