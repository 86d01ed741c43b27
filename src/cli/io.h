/* A command's input and output, and its end where either fails. */
#pragma once

#include "api/problem.h"

enum { EXIT_UNSOLVED = 1, EXIT_REFUSED = 2 };
enum { CHUNK_BYTES = 64 * 1024 };

/* Prints the problem, and ends the program with EXIT_REFUSED. */
_Noreturn void give_up(const struct problem *problem);

/* The same for a message, in the format of problem_add. */
#define give_up_saying(...)                                          \
    do {                                                             \
        struct problem said;                                         \
        refuse(&said, PROBLEM_INVALID_PARAMETER, NULL, __VA_ARGS__); \
        give_up(&said);                                              \
    } while (false)

/* "-" is standard input. `on_more`, if given, may take from the text each time some has come. */
bool read_file(const char *name, struct buffer *text, void (*on_more)(struct buffer *, void *),
               void *context, struct problem *problem);

/*
 * A reader that has had enough, such as head, is no failure: the program then ends quietly, with
 * the status that it would have had.
 */
void write_out(struct span bytes, int status);

/* For as long as the status is not known. False if the reader has gone. */
bool try_write_out(struct span bytes);
