#include "api/prompt.h"
#include "api/routes.h"
#include "api/routes/puzzle.h"

static void free_generator(void *generator) {
    hanoi_generator_free(generator);
}

static bool is_ndjson(const struct params *params) {
    return strcmp(params->format->name, "ndjson") == 0 ||
           strcmp(params->format->name, "jsonl") == 0;
}

static bool read_request(struct request *request, struct problem *problem) {
    struct params *params = &request->params;
    if (!request_read_params(request, problem))
        return false;
    params->method = HANOI_AUTO;
    params->format = params->format ? params->format : &formats[0];
    if (params->format != &formats[0] && !is_ndjson(params))
        return refuse_value(problem, "format", "json or ndjson here",
                            span_of(params->format->name));
    bool has_distance = params->given & PARAM_BIT(PARAM_DISTANCE);
    hanoi_error error;
    request->work = hanoi_generator_new(request->solver, params->puzzle, params->draws_goals,
                                        has_distance ? params->least_distance : NULL,
                                        has_distance ? params->most_distance : NULL, params->seed,
                                        (size_t)params->count, &error);
    return request->work || refuse_for_error(problem, &error);
}

static hanoi_cost cost(struct request *request) {
    return hanoi_generator_cost(request->work);
}

/* A minimum is a string only if it is itself too large, so that `count` changes no record. */
static void write_record(struct buffer *out, int id, const hanoi_puzzle *puzzle, mpz_srcptr minimum,
                         const struct params *params) {
    struct json_writer writer = json_begin(&params->names);
    json_expect_count(&writer, minimum);
    json_put(&writer, "id", cJSON_CreateNumber(id));
    json_put(&writer, "puzzle", puzzle_to_json(&writer, puzzle));
    json_put(&writer, "minimum", json_count(&writer, minimum));
    json_put(&writer, "prompt", prompt_to_json(puzzle, &params->names));
    json_end(&writer, out, is_ndjson(params) || id == params->count ? "\n" : ",\n");
}

static bool answer(struct request *request, struct response *response) {
    const struct params *params = &request->params;
    struct buffer *out = &response->text;
    bool is_array = !is_ndjson(params);
    buffer_add_text(out, is_array ? "[\n" : "");

    mpz_t minimum;
    mpz_init(minimum);
    hanoi_error error;
    const hanoi_puzzle *puzzle = params->puzzle;
    for (int id = 1; puzzle && !out->failed && id <= params->count; id++) {
        puzzle = hanoi_generator_next(request->work, minimum, &error);
        if (puzzle)
            write_record(out, id, puzzle, minimum, params);
    }
    mpz_clear(minimum);
    buffer_add_text(out, is_array ? "]\n" : "");
    return puzzle ? response_send_text(response, params->format->content_type)
                  : refuse_for_error(&response->problem, &error);
}

const struct handler generate_handler = {answer, read_request, cost, free_generator};
