/* What the server asks of the operating system, sockets aside. */
#pragma once

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

enum { SYSTEM_MOST_THREADS = 256 };

#define MICROSECONDS_PER_SECOND INT64_C(1000000)

/* Ends the process with status 1 and errno's reason, for want of memory, files or threads. */
_Noreturn void system_fail_to_start(void);

/* Microseconds on a clock that never goes back. */
int64_t system_now(void);

/* The name is what `top -H` shows. */
pthread_t system_start_thread(const char *name, void *(*run)(void *), void *context);

/*
 * The least limit in the files called `name`, of the cgroup that the file `membership` names and of
 * those above it; UINT64_MAX for none. A quota is in whole CPUs. `hierarchy` picks the line of
 * `membership`: "::" for cgroup v2, or such as ":memory:" for v1.
 */
uint64_t system_cgroup_limit(const char *membership, const char *hierarchy, const char *mount,
                             const char *name);

/* The CPUs that the process may run on, or its cgroup's quota where that is fewer. */
uint64_t system_usable_cpus(void);

/* Raises the limit on open files as far as it may, and returns what it then is. */
uint64_t system_allow_open_files(void);

/* Gives freed memory back to the system. From the first call on, large blocks go back at once. */
void system_return_free_memory(void);

/* Returns a file that delivers the signals to stop, or -1. Call it before there are threads. */
int system_catch_signals(void);

/* Waits up to that long for a signal, and returns whether it took one. */
bool system_take_signal(int signals, int milliseconds);
