#include "api/response.h"

bool response_send_text(struct response *response, const char *content_type) {
    response->status = 200;
    response->content_type = content_type;
    response->body = buffer_span(&response->text);
    return !response->text.failed || refuse_for_memory(&response->problem);
}

bool response_send_json(struct response *response, struct json_writer *writer) {
    json_end(writer, &response->text, "\n");
    return response_send_text(response, "application/json");
}

void response_send_problem(struct response *response, const struct budget_share *share) {
    if (response->problem.code == PROBLEM_NO_MEMORY_FREE && share && share->never_fits)
        refuse(&response->problem, PROBLEM_TOO_MUCH_MEMORY, NULL,
               "this request needs more than the %zu bytes that the server has for all requests "
               "(--max-memory); ask for less",
               share->budget->limit);
    response_release(response);
    problem_write_response(&response->problem, &response->text);
    response->status = problem_status(&response->problem);
    response->content_type = "application/problem+json";
    response->body = buffer_span(&response->text);
    response->headers[0] = (struct header){"Retry-After", response->status == 503 ? "1" : NULL};
}

void response_send_not_modified(struct response *response) {
    struct response kept = {.status = 304,
                            .cache_control = response->cache_control,
                            .etag = response->etag,
                            .vary = response->vary};
    response_release(response);
    *response = kept;
}

void response_release(struct response *response) {
    stream_free(response->stream);
    buffer_release(&response->text);
    memset(response, 0, offsetof(struct response, problem));
}
