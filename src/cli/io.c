#include "cli/io.h"

#include "cli/messages.h"
#include "cli/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void give_up(const struct problem *problem) {
    progress_end();
    messages_print_problem(problem);
    _Exit(EXIT_REFUSED);
}

static bool refuse_file(struct problem *problem, const char *name) {
    const char *cause = strerror(errno);
    return refuse(problem, PROBLEM_INVALID_BODY, NULL, "cannot read \"%s\": %s",
                  excerpt_of(span_of(name)).text, cause);
}

bool read_file(const char *name, struct buffer *text, void (*on_more)(struct buffer *, void *),
               void *context, struct problem *problem) {
    bool is_named = strcmp(name, "-") != 0;
    int file = is_named ? open(name, O_RDONLY) : STDIN_FILENO;
    if (file < 0)
        return refuse_file(problem, name);
    ssize_t size = 0;
    for (char *room; (room = buffer_reserve(text, CHUNK_BYTES)) &&
                     (size = read(file, room, CHUNK_BYTES)) > 0;) {
        text->size += (size_t)size;
        if (on_more)
            on_more(text, context);
    }
    bool ok = size < 0 ? refuse_file(problem, is_named ? name : "standard input")
                       : !text->failed || refuse_for_memory(problem);
    if (is_named)
        close(file);
    return ok;
}

bool try_write_out(struct span bytes) {
    if (fwrite(bytes.data, 1, bytes.size, stdout) == bytes.size && fflush(stdout) == 0 &&
        !ferror(stdout))
        return true;
    if (errno != EPIPE)
        give_up_saying("cannot write \"standard output\": %s", strerror(errno));
    clearerr(stdout);
    return false;
}

void write_out(struct span bytes, int status) {
    if (try_write_out(bytes))
        return;
    progress_end();
    _Exit(status);
}
