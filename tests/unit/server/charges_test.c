/* Holds what a request has allocated, by AddressSanitizer's count, against its share. */
#include "api/api.h"
#include "hanoi/solver.h"
#include "support/suite.h"

size_t allocated_bytes(void) __asm__("__sanitizer_get_current_allocated_bytes");

/* Of a connection's 8 KiB of state, this much is left for a stream. */
enum { MOST_UNCOUNTED_IN_A_STREAM = 2048 };

#define FOUR_PEGS "n=9&pegs=4&rules=cyclic"

#define DOUBTS "1. A to B\\n3. B to C\\n5. C to D\\n7. A to B\\n9. B to C\\nIt takes 9 moves."

/*
 * In the query and the body, "*" stands for 20,000 letters. No stream is of a large puzzle on three
 * pegs, whose plan allocates more than it ever touches, and counts only what it does.
 */
static const struct {
    const char *path;
    const char *query;
    const char *body;
} requests[] = {
    {"/solve", "n=1000&pegs=4&offset=999999999&limit=9999"},
    {"/solve", "n=11&method=stack&format=sse"},
    {"/solve", "n=8&format=svg"},
    {"/count", FOUR_PEGS "&_=*"},
    {"/state", "n=1000&step=99999999999999999999999999"},
    {"/hint", FOUR_PEGS},
    {"/hint", "start=16/15/14/13/12/11/10/9/8/7/6/5/4/3/2/1&pegs=16&method=approximate"},
    {"/generate", FOUR_PEGS "&count=50"},
    {"/verify", FOUR_PEGS, "{\"moves\":\"" DOUBTS "\"}"},
    {"/verify", "n=1000&rules=cyclic", "A to B, B to C"},
    {"/grade", FOUR_PEGS "&reply_key=*", "{\"*\":\"A to B\"}"},
    {"/grade", "n=3&by=*", "{\"puzzle\":{\"n\":9,\"pegs\":4},\"reply\":\"" DOUBTS "\"}"},
};

static char *expand(const char *text) {
    struct buffer out = {0};
    for (; *text; text++)
        for (int i = 0; i < (*text == '*' ? 20000 : 1); i++)
            buffer_add(&out, (struct span){text, 1});
    return out.data;
}

static size_t split_query(const char *query, struct query_item *items) {
    size_t count = 0;
    for (struct span rest = span_of(query), item; text_next_field(&rest, '&', &item); count++) {
        text_next_field(&item, '=', &items[count].name);
        items[count].value = item;
    }
    return count;
}

static void assert_counted(const struct budget_share *share, size_t before, size_t most_uncounted) {
    /* The budget has what is kept for reuse, and all of the share but its free part. */
    size_t counted = share->budget->used + share->held - share_counted(share);
    size_t allocated = allocated_bytes() - before;
    REQUIRE(allocated <= counted + most_uncounted, "%zu bytes are not counted",
            allocated - counted);
}

START_TEST(all_that_a_request_holds_is_counted) {
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, 256 << 20, NULL);
    struct budget_share share = {solver->budget};
    struct query_item items[8];
    char *query = expand(requests[_i].query);
    char *body = requests[_i].body ? expand(requests[_i].body) : NULL;
    const char *path = requests[_i].path;
    struct request request = {.api = &(struct api){0},
                              .route = route_find(&path, ""),
                              .query = items,
                              .query_count = split_query(query, items),
                              .is_post = body != NULL,
                              .body = span_of(body),
                              .share = &share};
    struct response response = {0};

    size_t before = allocated_bytes();
    request.solver = hanoi_solver_fork(solver, NULL);
    request.solver->share = &share;
    while (request.progress != REQUEST_DONE) {
        api_cost(&request);
        assert_counted(&share, before, API_UNCOUNTED_BYTES);
        api_step(&request, &response);
    }
    REQUIRE(response.status == 200, "%s", response.problem.detail);
    if (response.stream) {
        stream_read(response.stream, (char[4096]){0}, 4096);
        assert_counted(&share, before, MOST_UNCOUNTED_IN_A_STREAM);
    }

    response_release(&response);
    hanoi_solver_free(request.solver);
    hanoi_solver_free(solver);
    free(body);
    free(query);
}
END_TEST

SUITE(charges) {
    TCase *tests = suite_begin(runner, "charges");
    tcase_add_loop_test(tests, all_that_a_request_holds_is_counted, 0, COUNT_OF(requests));
}
