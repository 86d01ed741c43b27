#include "hanoi/hint.h"
#include "api/endpoint.h"

static bool reply_with(struct inquiry *inquiry, const struct hint *hint) {
    struct answer answer = answer_begin(&inquiry->request.names);
    answer_expect_count(&answer, hint->remaining);
    for (int i = 0; i < hint->count; i++)
        answer_expect_count(&answer, hint->choices[i].remaining);

    answer_put(&answer, "remaining", answer_count(&answer, hint->remaining));
    answer_put(&answer, "names", answer_names(&answer));
    cJSON *moves = answer_put(&answer, "moves", cJSON_CreateArray());
    for (int i = 0; i < hint->count; i++) {
        const struct choice *choice = &hint->choices[i];
        cJSON *move = answer_add(&answer, moves, NULL, answer_move(&answer, choice->move));
        answer_add(&answer, move, "remaining", answer_count(&answer, choice->remaining));
    }
    return inquiry_reply(inquiry, &answer);
}

static bool handle(struct inquiry *inquiry) {
    const hanoi_puzzle *puzzle = &inquiry->request.puzzle;
    struct atlas *atlas = NULL;
    if (puzzle_pegs(puzzle) > 3) {
        atlas = inquiry_atlas(inquiry);
        if (!atlas)
            return false;
    }
    struct gauge gauge = {puzzle, atlas, inquiry->call->allowance};
    struct hint hint;
    hanoi_error error;
    bool ok = hint_init(&hint, &gauge, &error) ? reply_with(inquiry, &hint)
                                               : refuse_for_error(inquiry->problem, &error);
    hint_release(&hint);
    gauge_release(&gauge);
    shelf_put_back(inquiry->api->shelf, atlas);
    return ok;
}

const struct endpoint hint_endpoint = {.route = "/hint", .handle = handle};
