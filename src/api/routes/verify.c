#include "api/endpoint.h"
#include "hanoi/count.h"
#include "hanoi/grade.h"
#include "hanoi/maze.h"

/* Grading measures a dozen distances or so. Up to here they take about a millisecond together. */
enum { QUICK_DISKS = 100 };

static bool grade_with(struct inquiry *inquiry, const struct replay *replay,
                       const struct atlas *atlas, struct grade *grade) {
    struct gauge gauge = {replay->puzzle, atlas, inquiry->call->allowance};
    hanoi_error error;
    bool ok = grade_fill(grade, replay, &gauge, &error);
    gauge_release(&gauge);
    return ok || refuse_for_error(inquiry->problem, &error);
}

/* Searches only for what no plan can tell, and leaves out what no search can. */
static bool grade_replay(struct inquiry *inquiry, const struct replay *replay,
                         struct grade *grade) {
    if (!grade_with(inquiry, replay, NULL, grade))
        return false;
    if (grade_is_complete(grade) || !maze_fits(replay->puzzle, inquiry->api->max_states, NULL))
        return true;
    struct atlas *atlas = inquiry_atlas(inquiry);
    bool ok = atlas && grade_with(inquiry, replay, atlas, grade);
    shelf_put_back(inquiry->api->shelf, atlas);
    return ok;
}

static cJSON *foul_to_json(struct answer *answer, const struct judge *judge) {
    if (judge->replay.foul == FOUL_NONE)
        return cJSON_CreateNull();
    char detail[1024];
    judge_explain(judge, detail, sizeof detail);
    cJSON *foul = cJSON_CreateObject();
    answer_add(answer, foul, "move", cJSON_CreateNumber((double)judge->replay.count + 1));
    answer_add(answer, foul, "reason", cJSON_CreateString(judge_reason(judge)));
    answer_add(answer, foul, "detail", cJSON_CreateString(detail));
    return foul;
}

static void put_legality(struct answer *answer, const struct judge *judge) {
    const struct replay *replay = &judge->replay;
    mpz_t count;
    mpz_init(count);
    count_set(count, replay->count);
    answer_put(answer, "valid", cJSON_CreateBool(replay->foul == FOUL_NONE));
    answer_put(answer, "solved", cJSON_CreateBool(replay_is_solved(replay)));
    answer_put(answer, "count", answer_count(answer, count));
    answer_put(answer, "skipped", cJSON_CreateNumber((double)judge->lines_skipped));
    answer_put(answer, "position", answer_position(answer, &replay->board.position));
    answer_put(answer, "names", answer_names(answer));
    answer_put(answer, "illegal", foul_to_json(answer, judge));
    mpz_clear(count);
}

static void put_grade(struct answer *answer, const struct grade *grade) {
    if (grade->has_minimum) {
        answer_put(answer, "minimum", answer_count(answer, grade->minimum));
        answer_put(answer, "optimality", cJSON_CreateString(optimality_name(grade->is_proven)));
        answer_put(answer, "optimal", cJSON_CreateBool(grade->is_optimal));
    }
    if (grade->has_remaining)
        answer_put(answer, "remaining", answer_count(answer, grade->remaining));
    if (grade->has_first_detour)
        answer_put(answer, "first_detour",
                   grade->first_detour > 0 ? cJSON_CreateNumber((double)grade->first_detour)
                                           : cJSON_CreateNull());
}

static bool reply_with(struct inquiry *inquiry, const struct judge *judge,
                       const struct grade *grade) {
    struct answer answer = answer_begin(judge->names);
    answer_expect_count(&answer, grade->minimum);
    answer_expect_count(&answer, grade->remaining);
    put_legality(&answer, judge);
    put_grade(&answer, grade);
    return inquiry_reply(inquiry, &answer);
}

static bool handle(struct inquiry *inquiry) {
    const struct request *request = &inquiry->request;
    if (puzzle_disks(&request->puzzle) > QUICK_DISKS &&
        !inquiry_can_afford(inquiry, EFFORT_LONG_READ))
        return false;
    struct judge judge = {.names = &request->names, .problem = inquiry->problem};
    struct grade grade;
    replay_init(&judge.replay, &request->puzzle, inquiry->call->allowance);
    grade_init(&grade);
    bool ok = submission_read(&inquiry->submission, &judge) &&
              grade_replay(inquiry, &judge.replay, &grade) && reply_with(inquiry, &judge, &grade);
    grade_release(&grade);
    replay_release(&judge.replay);
    return ok;
}

const struct endpoint verify_endpoint = {.route = "/verify", .takes_moves = true, .handle = handle};
