/* What the server asks of the operating system, sockets aside. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SYSTEM_MOST_THREADS = 256 };

#define MICROSECONDS_PER_SECOND INT64_C(1000000)

/* Writes one line to standard error, and returns false. */
bool complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Microseconds on a clock that never goes back. */
int64_t system_now(void);

/* By affinity, and by the container's quota. */
uint64_t system_usable_cpus(void);

/* Raises the limit on open files toward `wanted`, and returns what it then is. */
uint64_t system_allow_open_files(uint64_t wanted);
