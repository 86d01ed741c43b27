#include "cli/command.h"

#include "api/api.h"
#include "cli/arguments.h"
#include "cli/batch.h"
#include "cli/memory.h"
#include "cli/progress.h"
#include "hanoi/solver.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

enum { PIPE_BYTES = 1024 * 1024 };

static bool write_stream(struct stream *stream, struct problem *problem) {
    static char chunk[CHUNK_BYTES];
    /* A pipe of the usual size holds one chunk, so that writer and reader would take turns. */
    if (stream_is_long(stream))
        fcntl(fileno(stdout), F_SETPIPE_SZ, PIPE_BYTES);
    for (size_t size; (size = stream_read(stream, chunk, sizeof chunk)) > 0;) {
        progress_count(stream_moves_read(stream), "moves");
        write_out((struct span){chunk, size}, EXIT_SUCCESS);
    }
    return !stream_has_failed(stream) || refuse_for_memory(problem);
}

static int answer(struct request *request, const char *file) {
    struct response response = {0};
    struct buffer body = {.share = request->share};
    if (request->route->takes_moves && !read_file(file, &body, NULL, NULL, &response.problem))
        give_up(&response.problem);
    request->body = buffer_span(&body);
    progress_begin(request->solver);
    while (request->progress != REQUEST_DONE)
        api_step(request, &response);
    buffer_release(&body);
    if (response.problem.code == PROBLEM_TOO_MUCH_MEMORY) /* whose words are a server's */
        refuse_for_memory(&response.problem);
    if (response.status != 200 ||
        (response.stream && !write_stream(response.stream, &response.problem)))
        give_up(&response.problem);
    progress_end();
    int status = response.is_unsolved ? EXIT_UNSOLVED : EXIT_SUCCESS;
    if (!response.stream)
        write_out(response.body, status);
    response_release(&response);
    return status;
}

static int carry_out(struct request *request, char **files) {
    const char *file = files[0] ? files[0] : "-";
    if (request->route->takes_records)
        return batch_grade(request, file);
    /* In CSV, a pattern that matches one file gives the same columns as one that matches many. */
    bool is_csv = text_is(param_texts_get(&request->params, PARAM_REPORT), "csv");
    return files[0] && (files[1] || is_csv) ? batch_verify(request, files) : answer(request, file);
}

int command_run(const struct route *route, char **words) {
    static const struct api api; /* with no cap on moves, body, memory or time */
    struct request request = {.api = &api, .route = route, .is_post = route->takes_moves};
    request.solver = hanoi_solver_new(arguments_read(&request, words), memory_available(), NULL);
    if (!request.solver)
        give_up_saying("there is not enough memory to start");
    request.share = request.solver->share; /* so that kept tables make room for input too */
    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IONBF, 0);
    int status = carry_out(&request, words);
    api_abandon(&request);
    hanoi_solver_free(request.solver);
    return status;
}
