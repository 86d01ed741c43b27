#include "cli/memory.h"

#include "base/least.h"
#include "server/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

/* The size on a line such as "MemAvailable: 1024 kB". */
static uint64_t read_bytes(const char *path, const char *label, uint64_t if_unknown) {
    FILE *file = fopen(path, "r");
    uint64_t bytes = if_unknown;
    for (char line[128]; file && fgets(line, sizeof line, file);)
        if (strncmp(line, label, strlen(label)) == 0)
            bytes = strtoull(&line[strlen(label)], NULL, 10) * 1024;
    if (file)
        fclose(file);
    return bytes;
}

size_t memory_available(void) {
    static const char groups[] = "/proc/self/cgroup";
    uint64_t in_v2 = system_cgroup_limit(groups, "::", "/sys/fs/cgroup", "memory.max");
    uint64_t in_v1 =
        system_cgroup_limit(groups, ":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes");
    struct rlimit space = {RLIM_INFINITY};
    getrlimit(RLIMIT_AS, &space);
    uint64_t space_left = space.rlim_cur - read_bytes("/proc/self/status", "VmSize:", 0);
    uint64_t in_machine = read_bytes("/proc/meminfo", "MemAvailable:", UINT64_MAX);
    uint64_t bytes = least(least(least(in_v1, in_v2), least(space_left, in_machine)), SIZE_MAX / 2);
    return (size_t)(bytes - bytes / 16); /* the rest is for the program itself, and for others */
}
