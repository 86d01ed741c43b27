/* What does not depend on the number of moves: memory, and the time to the first byte. */
#include "bench/bench.h"

#include <gmp.h>
#include <stdlib.h>
#include <unistd.h>

enum { SAMPLES = 101 };

static double peak_memory_streaming(const char *target) {
    struct process hanoi = start_hanoi("");
    time_get(hanoi.port, target, CLOSE, NULL);
    double peak = process_memory(&hanoi, "VmHWM");
    process_stop(&hanoi);
    return peak;
}

BENCH_PART(memory) {
    double few = peak_memory_streaming("/solve?n=20");
    double many = peak_memory_streaming("/solve?n=30");
    report("Peak resident memory, streaming all of 30 disks", many / MIB, " MiB", AT_MOST, 16,
           "41 GB of JSON");
    report("… beside streaming 20 disks", many / few, "×", AT_MOST, 1.1, "%.2f MiB", few / MIB);
}

/* The median time from connecting to having seven moves, at seeded offsets. */
static double first_moves(int port, int disks) {
    gmp_randstate_t random;
    gmp_randinit_default(random);
    mpz_t offset;
    mpz_init(offset);
    double times[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        char target[512];
        char text[2048];
        mpz_urandomb(offset, random, disks);
        gmp_snprintf(target, sizeof target, "/solve?n=%d&offset=%Zd&limit=7", disks, offset);
        double start = now_seconds();
        int client = raw_get(port, target, CLOSE);
        if (!raw_read_until(client, LAST_CHUNK, text, sizeof text))
            die("%s failed: %s", target, text);
        times[i] = now_seconds() - start;
        close(client);
    }
    mpz_clear(offset);
    gmp_randclear(random);
    return median(times, SAMPLES);
}

static void report_time(int port, const char *work, char *target) {
    report(work, 1e3 * median_get(port, target, SAMPLES), " ms", NO_TARGET, 0,
           "connect to last byte");
    free(target);
}

BENCH_PART(plans) {
    struct process hanoi = start_hanoi("");
    double smallest = first_moves(hanoi.port, 3);
    for (int disks = 10; disks <= 1000; disks *= 10) {
        char *work = format_text("First moves of %d disks at a random offset, beside `n=3`", disks);
        double time = first_moves(hanoi.port, disks);
        report(work, time / smallest, "×", NO_TARGET, 0, "%.2f ms; `n=3` %.2f", 1e3 * time,
               1e3 * smallest);
        free(work);
    }

    uint64_t seed = 1;
    char *start = random_position_text(&seed, 1000, 3);
    char *goal = random_position_text(&seed, 1000, 3);
    char *step = repeat_text("&step=", "7", 290, "");
    report_time(hanoi.port, "`/count`, 1000 disks in arbitrary positions",
                format_text("/count?start=%s&goal=%s", start, goal));
    report_time(hanoi.port, "… `/state`",
                format_text("/state?start=%s&goal=%s%s", start, goal, step));
    report_time(hanoi.port, "… `/hint`", format_text("/hint?start=%s&goal=%s", start, goal));
    static const int peg_counts[] = {4, 5, 16};
    for (int i = 0; i < COUNT_OF(peg_counts); i++) {
        char *work = format_text("Frame-Stewart, 1000 disks on %d pegs, a window", peg_counts[i]);
        report_time(hanoi.port, work,
                    format_text("/solve?n=1000&pegs=%d&offset=5000&limit=100", peg_counts[i]));
        free(work);
    }
    free(start);
    free(goal);
    free(step);
    process_stop(&hanoi);
}
