#include "fuzz/harness.h"

#include <cJSON.h>
#include <stdlib.h>

/* Small, so that each input is quick. */
enum { MOST_MOVES = 2000, MOST_STATES = 1024 };

/* An id may come back with half a surrogate pair, which JSON allows and cJSON does not. */
static void replace_surrogates(char *text) {
    for (; text && (text = strstr(text, "\\u")); text += 2)
        if (text[2] == 'd' || text[2] == 'D')
            text[2] = '0';
}

static bool is_json_in_utf8(struct span text) {
    const char *end = NULL;
    cJSON *json = cJSON_ParseWithLengthOpts(text.data, text.size, &end, false);
    bool ok = json && end == span_end(text);
    cJSON_Delete(json);
    for (text = text_trim(text); ok && text.size > 0;) {
        size_t size = text_printable_size(text);
        ok = size > 0;
        text = span_after(text, size);
    }
    return ok;
}

unsigned harness_call(struct span target, struct span body) {
    static const struct api api = {MOST_MOVES};
    static hanoi_solver *solver;
    solver = solver ? solver : hanoi_solver_new(MOST_STATES, 256 << 20, NULL);
    struct budget_share share = {0};
    struct response response;
    struct local_answer answer = local_open(
        target, (struct request){.api = &api, .solver = solver, .body = body, .share = &share},
        &response);
    replace_surrogates(answer.body);
    for (struct span rest = span_of(answer.body), line;
         !response.stream && rest.size > 0 && text_next_field(&rest, '\n', &line);)
        if (!is_json_in_utf8(line))
            abort();
    for (char piece[1000];
         response.stream && stream_read(response.stream, piece, sizeof piece) > 0;)
        continue;
    response_release(&response);
    free(answer.body);
    if (share.held > 0)
        abort();
    return answer.status;
}
