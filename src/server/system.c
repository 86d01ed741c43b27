#include "server/system.h"

#include "base/least.h"

#include <err.h>
#include <errno.h>
#include <limits.h>
#include <malloc.h>
#include <poll.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <time.h>
#include <unistd.h>

void system_fail_to_start(void) {
    errx(EXIT_FAILURE, "cannot start: %s; try a lower --threads", strerror(errno));
}

int64_t system_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * MICROSECONDS_PER_SECOND + now.tv_nsec / 1000;
}

pthread_t system_start_thread(const char *name, void *(*run)(void *), void *context) {
    /* musl's own would be 128 KiB. */
    enum { STACK_BYTES = 2 * 1024 * 1024 };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    pthread_t thread;
    errno = pthread_create(&thread, &attributes, run, context);
    if (errno != 0)
        system_fail_to_start();
    pthread_attr_destroy(&attributes);
    pthread_setname_np(thread, name);
    return thread;
}

/* The file holds "LIMIT" or "QUOTA PERIOD", with "max" in place of the first for none. */
static uint64_t limit_of_group(const char *mount, const char *group, const char *name) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%s/%s", mount, group, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return UINT64_MAX;
    char line[64];
    char *rest = fgets(line, sizeof line, file);
    fclose(file);
    uint64_t limit = rest ? strtoull(line, &rest, 10) : 0;
    if (limit == 0)
        return UINT64_MAX;
    uint64_t period = strtoull(rest, NULL, 10);
    return period > 0 ? (limit + period - 1) / period : limit;
}

uint64_t system_cgroup_limit(const char *membership, const char *hierarchy, const char *mount,
                             const char *name) {
    uint64_t limit = limit_of_group(mount, "", name);
    FILE *file = fopen(membership, "re");
    if (!file)
        return limit;
    for (char line[PATH_MAX / 2]; fgets(line, sizeof line, file);) {
        char *group = line + strspn(line, "0123456789");
        if (strncmp(group, hierarchy, strlen(hierarchy)) != 0)
            continue;
        group += strlen(hierarchy);
        for (char *end = strchr(group, '\n'); end; end = strrchr(group, '/')) {
            *end = '\0';
            limit = least(limit, limit_of_group(mount, group, name));
        }
    }
    fclose(file);
    return limit;
}

uint64_t system_usable_cpus(void) {
    cpu_set_t set;
    uint64_t cpus = sched_getaffinity(0, sizeof set, &set) == 0 ? (uint64_t)CPU_COUNT(&set) : 1;
    uint64_t quota = system_cgroup_limit("/proc/self/cgroup", "::", "/sys/fs/cgroup", "cpu.max");
    return least(least(cpus, quota), SYSTEM_MOST_THREADS);
}

uint64_t system_allow_open_files(void) {
    struct rlimit limit = {0};
    getrlimit(RLIMIT_NOFILE, &limit);
    struct rlimit raised = {limit.rlim_max, limit.rlim_max};
    return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : limit.rlim_cur;
}

/* Left to itself, glibc keeps what is freed, and the process outgrows its budget. */
void system_return_free_memory(void) {
#ifdef __GLIBC__
    enum { LARGE_ALLOCATION_BYTES = 128 * 1024, KEPT_FREE_BYTES = 1024 * 1024 };
    mallopt(M_MMAP_THRESHOLD, LARGE_ALLOCATION_BYTES);
    /* With less, each turn of small requests would give its pages back and fault them in again. */
    mallopt(M_TRIM_THRESHOLD, KEPT_FREE_BYTES);
    malloc_trim(0);
#endif
}

int system_catch_signals(void) {
    signal(SIGPIPE, SIG_IGN);
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigaddset(&signals, SIGINT);
    /* nohup has it ignored, and a blocked signal would come all the same. */
    struct sigaction on_hang_up;
    if (sigaction(SIGHUP, NULL, &on_hang_up) == 0 && on_hang_up.sa_handler != SIG_IGN)
        sigaddset(&signals, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals, NULL);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

bool system_take_signal(int signals, int milliseconds) {
    struct signalfd_siginfo taken;
    return poll(&(struct pollfd){signals, POLLIN, 0}, 1, milliseconds) > 0 &&
           read(signals, &taken, sizeof taken) > 0;
}
