/* Small things that tests, the soak and the benchmarks all need. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))
#define MIB (1024.0 * 1024.0)

_Noreturn void die(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* For the caller to free. */
char *format_text(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *repeat_text(const char *head, const char *middle, size_t times, const char *tail);

double now_seconds(void);
void pause_seconds(double seconds);

/* The same seed gives the same numbers everywhere. */
unsigned random_below(uint64_t *seed, unsigned bound);

/* Such as "3/2,1/", for the caller to free. */
char *random_position_text(uint64_t *seed, int disks, int pegs);
