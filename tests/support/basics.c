#include "support/basics.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void die(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

char *format_text(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    if (size < 0)
        die("out of memory");
    return text;
}

char *repeat_text(const char *head, const char *middle, size_t times, const char *tail) {
    char *text = malloc(strlen(head) + times * strlen(middle) + strlen(tail) + 1);
    char *end = stpcpy(text, head);
    for (size_t i = 0; i < times; i++)
        end = stpcpy(end, middle);
    stpcpy(end, tail);
    return text;
}

double now_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void pause_seconds(double seconds) {
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

unsigned random_below(uint64_t *seed, unsigned bound) {
    *seed = *seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (unsigned)(*seed >> 33) % bound;
}

char *random_position_text(uint64_t *seed, int disks, int pegs) {
    uint64_t first = *seed;
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    for (int peg = 0; peg < pegs; peg++) {
        const char *separator = "";
        fputs(peg > 0 ? "/" : "", out);
        *seed = first;
        for (int disk = disks; disk >= 1; disk--) {
            if ((int)random_below(seed, pegs) == peg) {
                fprintf(out, "%s%d", separator, disk);
                separator = ",";
            }
        }
    }
    fclose(out);
    return text;
}
