#include "api/routes/svg.h"

#include "api/negotiate.h"
#include "encode/picture/picture.h"

bool svg_send(const struct request *request, const hanoi_solution *solution, mpz_srcptr step,
              size_t count, struct response *response) {
    uint8_t position[HANOI_MAX_DISKS];
    hanoi_move moves[PICTURE_MOST_MOVES];
    hanoi_error error;
    hanoi_cursor *cursor = hanoi_solution_state(solution, step, position, NULL, &error)
                               ? hanoi_cursor_new(solution, step, &error)
                               : NULL;
    if (!cursor)
        return refuse_for_error(&response->problem, &error);
    struct picture picture = {
        .names = &request->params.names,
        .disks = hanoi_puzzle_disks(request->params.puzzle),
        .position = position,
        .goal = hanoi_puzzle_goal(request->params.puzzle),
        .moves = moves,
        .move_count = hanoi_cursor_read(cursor, moves, count),
        .step = step,
        .total = hanoi_solution_total(solution),
    };
    hanoi_cursor_free(cursor);

    struct buffer text = {.share = request->share};
    picture_write(&text, &picture);
    response->status = 200;
    response->content_type = svg_format.content_type;
    response->stream = stream_of_text(text, count, negotiate_codings(request->accept_encoding));
    return response->stream || refuse_for_memory(&response->problem);
}
