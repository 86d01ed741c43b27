/* The exact search, and hints. */
#include "bench/bench.h"
#include "bench/scatter.h"

#include "hanoi/search/two_ended.h"
#include "support/reference.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SEARCH_ROUNDS = 3, HINTS = 101, CLIENTS = 40 };

static double cpu_seconds(int whose) {
    struct rusage used;
    getrusage(whose, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
}

/* By CPU time. A new server each round, since one keeps what it has found. */
static void race_plain(const char *rules, int disks, int pegs, double least) {
    struct game game = game_named(rules, disks, pegs);
    char *target = format_text("/count?method=search&rules=%s&n=%d&pegs=%d", rules, disks, pegs);
    double ours[SEARCH_ROUNDS];
    double memory[SEARCH_ROUNDS];
    double start = cpu_seconds(RUSAGE_SELF);
    game_shortest(&game);
    double plain = cpu_seconds(RUSAGE_SELF) - start;
    for (int i = 0; i < SEARCH_ROUNDS; i++) {
        start = cpu_seconds(RUSAGE_CHILDREN);
        struct process hanoi = start_hanoi("");
        time_get(hanoi.port, target, CLOSE, NULL);
        memory[i] = process_memory(&hanoi, "VmHWM") / MIB;
        process_stop(&hanoi);
        ours[i] = cpu_seconds(RUSAGE_CHILDREN) - start;
    }
    char *work =
        format_text("Search, %s, %d disks on %d pegs, beside a plain one", rules, disks, pegs);
    report(work, plain / median(ours, SEARCH_ROUNDS), "×", AT_LEAST, least, "%.2f s; plain %.2f",
           median(ours, SEARCH_ROUNDS), plain);
    report("… peak resident memory", median(memory, SEARCH_ROUNDS), " MiB", AT_MOST, 32,
           "the whole process");
    free(work);
    free(target);
}

struct usage {
    double seconds;
    double memory;
};

/* In a process of its own, for its peak memory. Returns the low byte of the path's length. */
static int add_usage(struct usage *sum, const hanoi_puzzle *puzzle, bool is_by_states) {
    pid_t child = fork();
    if (child == 0) {
        struct effort effort = {.max_states = HANOI_MOST_STATES, .steps = ANY_STEPS};
        struct path path = {0};
        if (!(is_by_states ? search_states(puzzle, &effort, &path)
                           : search_path(puzzle, &effort, &path, NULL)))
            abort();
        _exit((uint8_t)path.count);
    }
    int status;
    struct rusage used;
    if (wait4(child, &status, 0, &used) != child || !WIFEXITED(status))
        die("a search failed");
    sum->seconds += (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                    (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    sum->memory += (double)used.ru_maxrss * 1024 / MIB;
    return WEXITSTATUS(status);
}

/* The search by words, beside that by states, which serves smaller puzzles and other pegs. */
static void race_states(int disks, int samples) {
    hanoi_puzzle *puzzle = hanoi_puzzle_new(disks, 4, NULL);
    struct usage ours = {0};
    struct usage by_states = {0};
    uint64_t seed = 1;
    for (int i = 0; i < samples; i++) {
        scatter(puzzle, i % 2, &seed);
        if (add_usage(&ours, puzzle, false) != add_usage(&by_states, puzzle, true))
            die("the two searches disagree");
    }
    char *work = format_text("Search, classic, %d disks on 4 pegs, beside one by states", disks);
    report(work, by_states.seconds / ours.seconds, "×", AT_LEAST, 2,
           "%.2f s; by states %.2f; means of %d random puzzles", ours.seconds / samples,
           by_states.seconds / samples, samples);
    report("… peak resident memory", ours.memory / by_states.memory, "×", AT_MOST, 1,
           "%.0f MiB; by states %.0f", ours.memory / samples, by_states.memory / samples);
    free(work);
    hanoi_puzzle_free(puzzle);
}

static void time_refusal(const char *target) {
    struct process hanoi = start_hanoi("");
    char *work = format_text("Refusal of `%s`", target);
    report(work, 1e3 * time_post(hanoi.port, target, "{}", 422), " ms", NO_TARGET, 0,
           "after looking for a near goal");
    free(work);
    process_stop(&hanoi);
}

static void race_crowd(void) {
    struct process hanoi = start_hanoi("");
    double alone = time_get(hanoi.port, "/hint?n=13&pegs=4&to=B", CLOSE, NULL);
    double start = now_seconds();
    int clients[CLIENTS];
    for (int i = 0; i < CLIENTS; i++)
        clients[i] = raw_get(hanoi.port, "/hint?n=13&pegs=4", CLOSE);
    for (int i = 0; i < CLIENTS; i++) {
        if (raw_read_status(clients[i]) != 200)
            die("client %d got no hint", i);
        raw_drain(clients[i]);
    }
    report("The same first hint for 40 clients at once, beside one",
           (now_seconds() - start) / alone, "×", AT_MOST, 2, "13 disks on 4 pegs; one takes %.2f s",
           alone);
    process_stop(&hanoi);
}

static double time_hint(int port, const char *query, int disks, int pegs, uint64_t *seed) {
    char *start = random_position_text(seed, disks, pegs);
    char *target = format_text("/hint?%s&pegs=%d&start=%s", query, pegs, start);
    double time = time_get(port, target, CLOSE, NULL);
    free(target);
    free(start);
    return time;
}

/* The first hint is for a tower, so that every disk counts. */
static void race_hints(const char *query, int disks, int pegs, double most) {
    struct process hanoi = start_hanoi("--timeout 600"); /* a slow machine is no miss */
    uint64_t seed = 1;
    char *tower = format_text("/hint?%s&pegs=%d&n=%d", query, pegs, disks);
    double first = time_get(hanoi.port, tower, CLOSE, NULL);
    double later[HINTS];
    double ratios[HINTS];
    for (int i = 0; i < HINTS; i++) {
        later[i] = time_hint(hanoi.port, query, disks, pegs, &seed);
        ratios[i] = later[i] / time_hint(hanoi.port, query, disks, 3, &seed);
    }
    char *work =
        format_text("Later hints, `%s`, %d disks on %d pegs, beside 3 pegs", query, disks, pegs);
    report(work, median(ratios, HINTS), "×", most > 0 ? AT_MOST : NO_TARGET, most, "%.2f ms",
           1e3 * median(later, HINTS));
    report("… the first", first, " s", NO_TARGET, 0, "peak resident memory %.0f MiB",
           process_memory(&hanoi, "VmHWM") / MIB);
    free(work);
    free(tower);
    process_stop(&hanoi);
}

BENCH_PART(search) {
    race_states(14, 6);
    race_states(16, 2);
    race_plain("classic", 12, 4, 20);
    race_plain("adjacent", 12, 4, 3);
    race_plain("cyclic", 12, 4, 3);
    time_refusal("/hint?n=15&pegs=4&rules=cyclic");
    time_refusal("/hint?n=8&pegs=16");
    race_crowd();
    race_hints("rules=classic", 14, 4, 2);
    race_hints("rules=cyclic", 12, 4, 2);
    race_hints("rules=classic", 6, 16, 2);
    race_hints("method=approximate", 30, 4, 10);
    race_hints("method=approximate", 30, 6, 0);
}
