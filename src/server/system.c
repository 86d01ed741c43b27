#include "server/system.h"

#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

bool complain(const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "hanoi: %s\n", line);
    return false;
}

int64_t system_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * MICROSECONDS_PER_SECOND + now.tv_nsec / 1000;
}

/* The file holds "QUOTA PERIOD", or "max PERIOD" for no quota, which gives 0. */
static uint64_t cgroup_cpus(void) {
    FILE *file = fopen("/sys/fs/cgroup/cpu.max", "re");
    if (!file)
        return 0;
    char line[64];
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    uint64_t quota = rest ? strtoull(line, &rest, 10) : 0;
    uint64_t period = quota > 0 ? strtoull(rest, NULL, 10) : 0;
    return period > 0 ? (quota + period - 1) / period : 0;
}

uint64_t system_usable_cpus(void) {
    cpu_set_t set;
    uint64_t cpus = sched_getaffinity(0, sizeof set, &set) == 0 ? (uint64_t)CPU_COUNT(&set) : 1;
    uint64_t quota = cgroup_cpus();
    if (quota > 0 && quota < cpus)
        cpus = quota;
    return cpus < SYSTEM_MOST_THREADS ? cpus : SYSTEM_MOST_THREADS;
}

uint64_t system_allow_open_files(uint64_t wanted) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0)
        return wanted;
    struct rlimit raised = {wanted < limit.rlim_max ? wanted : limit.rlim_max, limit.rlim_max};
    if (raised.rlim_cur > limit.rlim_cur && setrlimit(RLIMIT_NOFILE, &raised) == 0)
        return raised.rlim_cur;
    return limit.rlim_cur;
}
