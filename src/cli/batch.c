#include "cli/batch.h"

#include "api/grade/grader.h"
#include "cli/io.h"
#include "cli/messages.h"
#include "cli/progress.h"

#include <stdio.h>
#include <stdlib.h>

/* At once, so that a program can wait for each verdict before it sends its next record. */
static void grade_what_has_come(struct buffer *input, void *context) {
    struct grader *grader = context;
    struct problem problem;
    struct span rest = buffer_span(input);
    bool ok = grader_take(grader, &rest, WHOLE_RECORDS, &problem);
    if (rest.size < input->size)
        memmove(input->data, rest.data, rest.size);
    input->size = rest.size;
    progress_count(grader->records, "records");
    if (ok && grader->bad_records < grader->records)
        write_out(buffer_span(&grader->report), EXIT_SUCCESS);
    else
        try_write_out(buffer_span(&grader->report));
    grader->report.size = 0;
    if (!ok)
        give_up(&problem);
}

static void warn(const struct grader *grader) {
    const struct params *query = &grader->request->params;
    struct problem warning;
    if (grader->replaced) {
        refuse(&warning, PROBLEM_INVALID_PARAMETER, NULL, "a record's own \"puzzle\" replaced");
        for (unsigned rest = grader->replaced; rest; rest &= rest - 1)
            problem_add(&warning, "%s `%s`", rest == grader->replaced ? "" : ",",
                        param_name((enum param)__builtin_ctz(rest)));
        messages_print_problem(&warning);
    }
    for (int i = 0; grader->groups.count > 0 && i < query->by_count; i++)
        if (!grader->groups.has_value[i])
            fprintf(stderr, "hanoi: no record has a value for \"%s\" in --by\n",
                    excerpt_of(query->by_names[i]).text);
    if (grader->bad_records == 0)
        return;
    fprintf(stderr, "hanoi: %zu of %zu records %s bad; the first begins on line %zu\n",
            grader->bad_records, grader->records, grader->bad_records == 1 ? "is" : "are",
            grader->first_bad_line);
    messages_print_problem(&grader->first_fault);
}

/* Writes the rest of the report, and frees the grader. */
static int finish(struct grader *grader, int status) {
    if (grader->records > 0 && grader->bad_records == grader->records)
        status = EXIT_REFUSED;
    write_out(buffer_span(&grader->report), status);
    grader_free(grader);
    return status;
}

int batch_grade(struct request *request, const char *file) {
    struct problem problem;
    struct buffer input = {.share = request->share};
    struct grader *grader = grader_new(request, "id", &problem);
    progress_begin(request->solver);
    if (!grader || !read_file(file, &input, grade_what_has_come, grader, &problem) ||
        !grader_end(grader, buffer_span(&input), &problem))
        give_up(&problem);
    progress_end();
    buffer_release(&input);
    warn(grader);
    return finish(grader, EXIT_SUCCESS);
}

/* The rows are written at the end, so that the status is known even if their reader has gone. */
int batch_verify(struct request *request, char **files) {
    struct problem problem;
    struct grader *grader = grader_new(request, "file", &problem);
    if (!grader)
        give_up(&problem);
    progress_begin(request->solver);
    bool are_all_read = true;
    for (; *files; files++) {
        struct buffer body = {.share = request->share};
        struct problem fault;
        bool is_read = read_file(*files, &body, NULL, NULL, &fault);
        are_all_read &= is_read;
        if (!is_read)
            messages_print_problem(&fault);
        fault.code = PROBLEM_INVALID_BODY; /* even a file too large for memory stops no other */
        if (!grader_take_file(grader, *files, buffer_span(&body), is_read ? NULL : &fault,
                              &problem))
            give_up(&problem);
        buffer_release(&body);
    }
    progress_end();
    if (are_all_read && grader->bad_records == grader->records)
        messages_print_problem(&grader->first_fault); /* such as a flag that is missing */
    return finish(grader, grader->solved == grader->records ? EXIT_SUCCESS : EXIT_UNSOLVED);
}
