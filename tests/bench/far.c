/*
 * Large searches on four pegs, as commands, by CPU time and peak memory. FAR_DISKS=20 adds the
 * largest.
 */
#include "bench/bench.h"

#include "support/reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { SMALL_ROUNDS = 5 };

struct far_puzzle {
    int disks;
    int total; /* by a separate program */
    const char *start;
    const char *goal;
};

static const struct far_puzzle puzzles[] = {
    {16, 117, "16,12,9,7/2,1/14,13,11,5/15,10,8,6,4,3", "12,11,10,4/9,7,6,3,1/16,15,14,8,2/13,5"},
    {18, 129, "18,17,10,8,7,1/5/16,15,13,11,9,2/14,12,6,4,3",
     "15,10,1/17,16,13,12,8,7,4,3,2/18,14,11/9,6,5"},
    {18, 148, "18,9,4/12,10,7,6,5,1/13,11/17,16,15,14,8,3,2",
     "7,1/14,13,12,6,4/17,15,3/18,16,11,10,9,8,5,2"},
    {20, 175, "18,16,12,9,7/20,19,2,1/17,14,13,11,5/15,10,8,6,4,3",
     "20,18,12,11,10,4/9,7,6,3,1/17,16,15,14,8,2/19,13,5"},
    {20, 192, "13,9,5,4/17,15,14,12,11,7,6,1/19,16,3,2/20,18,10,8",
     "7,2/20,19,14,11,10,6/15,13,12,5,4,3,1/18,17,16,9,8"},
};

struct run {
    double seconds;
    double memory; /* in MiB */
    char *output;
};

static struct run run_command(const char *words, const struct far_puzzle *puzzle) {
    char *command = format_text("exec %s %s --max-states %llu --pegs 4 --start %s --goal %s",
                                program_from("HANOI"), words, 1ULL << 2 * puzzle->disks,
                                puzzle->start, puzzle->goal);
    struct process process = process_spawn(command);
    int status;
    struct rusage used;
    if (wait4(process.pid, &status, 0, &used) != process.pid || status != 0)
        die("%s failed", command);
    struct run run = {(double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                          (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6,
                      (double)used.ru_maxrss * 1024 / MIB, file_contents(process.output)};
    fclose(process.output);
    fclose(process.errors);
    free(command);
    return run;
}

static struct run run_count(const struct far_puzzle *puzzle) {
    struct run run = run_command("count", puzzle);
    if (strtol(strchr(run.output, ':') + 1, NULL, 10) != puzzle->total)
        die("the total is %d, and not %s", puzzle->total, run.output);
    free(run.output);
    return run;
}

static void read_position(const char *text, uint8_t *position) {
    int peg = 0;
    for (char *end; *text; text = *end ? end + 1 : end) {
        position[strtol(text, &end, 10) - 1] = peg;
        peg += *end == '/';
    }
}

/* The moves are played by the tests' own rules. */
static struct run run_solve(const struct far_puzzle *puzzle) {
    struct run run = run_command("solve --format csv", puzzle);
    struct game game = game_named("classic", puzzle->disks, 4);
    read_position(puzzle->start, game.start);
    read_position(puzzle->goal, game.goal);
    int moves = 0;
    for (char *end = strchr(run.output, '\n'); end[1]; end = strchr(end, '\n'), moves++) {
        int disk = (int)strtol(end, &end, 10);
        if (!game_play(&game, game.start, disk, end[1] - 'A', end[3] - 'A'))
            die("move %d of %d disks is illegal", moves + 1, puzzle->disks);
    }
    if (moves != puzzle->total || memcmp(game.start, game.goal, puzzle->disks) != 0)
        die("%d moves do not solve %d disks in %d", moves, puzzle->disks, puzzle->total);
    free(run.output);
    return run;
}

static double measure_sixteen(void) {
    double seconds[SMALL_ROUNDS];
    struct run solve = run_solve(&puzzles[0]);
    for (int i = 0; i < SMALL_ROUNDS; i++)
        seconds[i] = run_count(&puzzles[0]).seconds;
    report("Search, 16 disks on 4 pegs: CPU time", median(seconds, SMALL_ROUNDS), " s", NO_TARGET,
           0, "%d moves; peak resident memory %.0f MiB", puzzles[0].total, solve.memory);
    return median(seconds, SMALL_ROUNDS);
}

static void measure_pair(const struct far_puzzle pair[2], double sixteen) {
    struct run counts[2];
    struct run solves[2];
    for (int i = 0; i < 2; i++) {
        counts[i] = run_count(&pair[i]);
        solves[i] = run_solve(&pair[i]);
    }
    double count = (counts[0].seconds + counts[1].seconds) / 2;
    double solve = (solves[0].seconds + solves[1].seconds) / 2;
    char *work =
        format_text("Search, %d disks on 4 pegs: mean CPU time, beside 16 disks", pair->disks);
    report(work, count / sixteen, "×", AT_MOST, 60, "%.1f s for %d moves, and %.1f s for %d",
           counts[0].seconds, pair[0].total, counts[1].seconds, pair[1].total);
    report("… peak resident memory", fmax(solves[0].memory, solves[1].memory), " MiB", AT_MOST,
           4096, "the other puzzle %.0f MiB", fmin(solves[0].memory, solves[1].memory));
    report("… `solve`, beside `count`", solve / count, "×", AT_MOST, 1.5, "the moves are replayed");
    free(work);
}

BENCH_PART(far) {
    const char *asked = getenv("FAR_DISKS");
    long most_disks = asked ? strtol(asked, NULL, 10) : puzzles[1].disks;
    double sixteen = measure_sixteen();
    for (int i = 1; i < COUNT_OF(puzzles) && puzzles[i].disks <= most_disks; i += 2)
        measure_pair(&puzzles[i], sixteen);
}
