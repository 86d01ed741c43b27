/* Verdicts whose goals come only once, beside asking for the length of the same puzzles. */
#include "base/buffer.h"
#include "bench/bench.h"
#include "bench/scatter.h"

#include <stdlib.h>

enum { RECORDS = 30, GOAL_ROUNDS = 3, MOST_MOVES = 4096 };

static void write_position(struct buffer *out, const struct position *position, int pegs) {
    for (int peg = 0; peg < pegs; peg++) {
        const char *separator = "";
        buffer_add_text(out, peg > 0 ? "/" : "");
        for (int disk = position->disks; disk >= 1; disk--) {
            if (position->peg_of[disk] == peg) {
                buffer_printf(out, "%s%d", separator, disk);
                separator = ",";
            }
        }
    }
}

/* A shortest solution, in the middle of which disk 1 goes once round the pegs. */
static void write_moves(struct buffer *out, const hanoi_puzzle *puzzle) {
    static hanoi_move moves[MOST_MOVES];
    hanoi_solution *solution = hanoi_solve(puzzle, HANOI_SEARCH, NULL);
    hanoi_cursor *cursor = hanoi_cursor_new(solution, NULL, NULL);
    size_t count = hanoi_cursor_read(cursor, moves, MOST_MOVES);
    struct position position = puzzle->start;
    int pegs = puzzle_pegs(puzzle);
    for (size_t i = 0; i < count; i++) {
        for (int peg = position.peg_of[1], step = 0; i == count / 2 && step < pegs; step++, peg++)
            buffer_printf(out, ",[1,%d,%d]", peg % pegs, (peg + 1) % pegs);
        buffer_printf(out, "%s[%d,%d,%d]", i > 0 ? "," : "", moves[i].disk, moves[i].from,
                      moves[i].to);
        position_apply(&position, moves[i]);
    }
    hanoi_cursor_free(cursor);
    hanoi_solution_free(solution);
}

/* Adds a record to `records`, and returns the target that counts its puzzle. */
static char *add_record(struct buffer *records, const hanoi_puzzle *puzzle, const char *rules) {
    int pegs = puzzle_pegs(puzzle);
    struct buffer start = {0};
    struct buffer goal = {0};
    write_position(&start, &puzzle->start, pegs);
    write_position(&goal, &puzzle->goal, pegs);
    buffer_printf(records, "{\"puzzle\":{\"rules\":\"%s\",\"pegs\":%d,", rules, pegs);
    buffer_printf(records, "\"start\":\"%.*s\",\"goal\":\"%.*s\"},\"moves\":[", (int)start.size,
                  start.data, (int)goal.size, goal.data);
    write_moves(records, puzzle);
    buffer_add_text(records, "]}\n");
    char *target = format_text("/count?rules=%s&pegs=%d&start=%.*s&goal=%.*s", rules, pegs,
                               (int)start.size, start.data, (int)goal.size, goal.data);
    buffer_release(&start);
    buffer_release(&goal);
    return target;
}

/* Each side has a new server, since one keeps what it has found. */
static void race_counts(hanoi_rules rules, int disks, int pegs) {
    const char *name = rules == HANOI_CYCLIC ? "cyclic" : "classic";
    hanoi_puzzle *puzzle = hanoi_puzzle_new(disks, pegs, NULL);
    hanoi_puzzle_set_rules(puzzle, rules, NULL);
    uint64_t seed = 1;
    double ratios[GOAL_ROUNDS];
    double times[GOAL_ROUNDS];
    for (int round = 0; round < GOAL_ROUNDS; round++) {
        struct buffer records = {0};
        double counts = 0;
        struct process hanoi = start_hanoi("");
        for (int i = 0; i < RECORDS; i++) {
            scatter(puzzle, true, &seed);
            char *target = add_record(&records, puzzle, name);
            counts += time_get(hanoi.port, target, CLOSE, NULL);
            free(target);
        }
        process_stop(&hanoi);
        char *body = format_text("%.*s", (int)records.size, records.data);
        hanoi = start_hanoi("");
        times[round] = time_post(hanoi.port, "/grade", body, 200);
        ratios[round] = times[round] / counts;
        process_stop(&hanoi);
        free(body);
        buffer_release(&records);
    }
    char *work = format_text("Records with goals of their own, %s, %d disks on %d pegs, beside "
                             "their counts",
                             name, disks, pegs);
    report(work, median(ratios, GOAL_ROUNDS), "×", AT_MOST, 30, "%.0f ms a record, with a detour",
           1e3 * median(times, GOAL_ROUNDS) / RECORDS);
    free(work);
    hanoi_puzzle_free(puzzle);
}

BENCH_PART(goals) {
    race_counts(HANOI_CLASSIC, 6, 16);
    race_counts(HANOI_CLASSIC, 9, 5);
    race_counts(HANOI_CLASSIC, 12, 4);
    race_counts(HANOI_CYCLIC, 9, 4);
}
