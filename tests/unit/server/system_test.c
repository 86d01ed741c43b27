#include "server/system.h"
#include "support/suite.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    fputs(text, file);
    fclose(file);
}

static const char *const files[] = {"membership", "limit", "slice/limit", "slice/unit/limit"};

static const struct {
    const char *hierarchy;
    const char *texts[COUNT_OF(files)];
    uint64_t limit;
} groups[] = {
    {"::", {"0::/\n", "200000 100000\n", "100000 100000\n", ""}, 2},
    {"::", {"1:cpu:/\n0::/slice/unit\n", "", "max 100000\n", "250000 100000\n"}, 3},
    {"::", {"0::/slice/unit\n", "", "50000 100000\n", "400000 100000\n"}, 1},
    {"::", {"0::/seen/from/the/host\n", "400000 100000\n", "", ""}, 4},
    {"::", {"0::/slice/unit\n", "", "max 100000\n", "max 100000\n"}, UINT64_MAX},
    {"::", {"0::/slice/unit\n", "", "134217728\n", "max\n"}, 134217728},
    {":memory:",
     {"12:memory:/slice\n0::/slice/unit\n", "9223372036854771712\n", "8192\n", "4096\n"},
     8192},
};

START_TEST(the_least_limit_above_the_process_counts) {
    char folder[] = "/tmp/hanoi-cgroup-XXXXXX";
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
    ck_assert(mkdir("slice", 0700) == 0 && mkdir("slice/unit", 0700) == 0);
    for (int i = 0; i < COUNT_OF(files); i++)
        write_file(files[i], groups[_i].texts[i]);
    uint64_t limit = system_cgroup_limit("membership", groups[_i].hierarchy, folder, "limit");
    for (int i = 0; i < COUNT_OF(files); i++)
        unlink(files[i]);
    ck_assert(rmdir("slice/unit") == 0 && rmdir("slice") == 0 && rmdir(folder) == 0);
    ck_assert_uint_eq(limit, groups[_i].limit);
}
END_TEST

SUITE(system) {
    TCase *tests = suite_begin(runner, "system");
    tcase_add_loop_test(tests, the_least_limit_above_the_process_counts, 0, COUNT_OF(groups));
}
