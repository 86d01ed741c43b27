/* The approximate method, beside the shortest solutions and beside its own plan with no insertion.
 */
#include "bench/bench.h"
#include "bench/scatter.h"

#include "hanoi/solver.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

static const char *const rule_names[] = {"classic", "adjacent", "cyclic", "star"};

struct answer {
    double moves;
    double seconds; /* of the CPU */
};

/* By a new solver, so that nothing is kept. */
static struct answer answer_by(const hanoi_puzzle *puzzle, hanoi_method method, bool may_insert) {
    hanoi_solver *solver = hanoi_solver_new(HANOI_DEFAULT_STATES, SIZE_MAX, NULL);
    hanoi_error error;
    clock_t start = clock();
    hanoi_solution *solution = solver_solve(solver, puzzle, method, may_insert, &error);
    if (!solution)
        die("%s", error.message);
    struct answer answer = {mpz_get_d(hanoi_solution_total(solution)),
                            (double)(clock() - start) / CLOCKS_PER_SEC};
    hanoi_solution_free(solution);
    hanoi_solver_free(solver);
    return answer;
}

static double moves_by(const hanoi_puzzle *puzzle, hanoi_method method) {
    return answer_by(puzzle, method, true).moves;
}

static hanoi_puzzle tower(hanoi_rules rules, int disks, int pegs) {
    hanoi_puzzle puzzle = {rules_named(rules, pegs)};
    position_init_tower(&puzzle.start, disks, 0);
    position_init_tower(&puzzle.goal, disks, pegs - 1);
    return puzzle;
}

struct sampling {
    hanoi_rules rules;
    int disks;
    int pegs;
    bool scatters_goal;
    int samples;
};

static const struct sampling samplings[] = {
    {HANOI_CLASSIC, 12, 4, false, 60}, {HANOI_CLASSIC, 14, 4, false, 30},
    {HANOI_CLASSIC, 12, 4, true, 40},  {HANOI_CLASSIC, 14, 4, true, 15},
    {HANOI_STAR, 11, 4, false, 20},    {HANOI_ADJACENT, 11, 4, false, 20},
    {HANOI_CYCLIC, 11, 4, false, 10},  {HANOI_CLASSIC, 10, 5, false, 30},
    {HANOI_CLASSIC, 10, 5, true, 30},  {HANOI_CLASSIC, 9, 6, false, 30},
    {HANOI_CLASSIC, 8, 8, false, 30},  {HANOI_ADJACENT, 8, 6, false, 10},
    {HANOI_ADJACENT, 12, 4, true, 10}, {HANOI_ADJACENT, 10, 5, true, 10},
    {HANOI_ADJACENT, 9, 6, true, 10},  {HANOI_CYCLIC, 12, 4, true, 10},
    {HANOI_CYCLIC, 10, 5, true, 10},   {HANOI_CYCLIC, 9, 6, true, 10},
    {HANOI_STAR, 12, 4, true, 10},     {HANOI_STAR, 10, 5, true, 10},
    {HANOI_STAR, 9, 6, true, 10},
};

static void measure_excess(struct sampling sampling) {
    hanoi_puzzle puzzle = tower(sampling.rules, sampling.disks, sampling.pegs);
    uint64_t seed = 1;
    double sum = 0;
    double worst = 0;
    int shortest = 0;
    for (int i = 0; i < sampling.samples; i++) {
        scatter(&puzzle, sampling.scatters_goal, &seed);
        double excess = moves_by(&puzzle, HANOI_APPROXIMATE) / moves_by(&puzzle, HANOI_SEARCH) - 1;
        sum += excess;
        worst = fmax(worst, excess);
        shortest += excess == 0;
    }
    char *work = format_text("Approximate over shortest, %s, %d disks on %d pegs, to %s",
                             rule_names[sampling.rules], sampling.disks, sampling.pegs,
                             sampling.scatters_goal ? "anywhere" : "a tower");
    report(work, 100 * sum / sampling.samples, "%", AT_MOST, 5,
           "mean; worst %.0f%%; shortest in %d of %d", 100 * worst, shortest, sampling.samples);
    free(work);
}

static void measure_ring(int pegs, int disks, double most) {
    hanoi_puzzle puzzle = tower(HANOI_CYCLIC, disks, pegs);
    char *work = format_text("A tower of %d disks round %d pegs, cyclic", disks, pegs);
    report(work, moves_by(&puzzle, HANOI_APPROXIMATE), " moves", AT_MOST, most,
           "the plan alone %.6g", answer_by(&puzzle, HANOI_APPROXIMATE, false).moves);
    free(work);
}

static void measure_row(void) {
    hanoi_puzzle puzzle = tower(HANOI_ADJACENT, 20, 4);
    report("A tower of 20 disks along 4 pegs, adjacent", moves_by(&puzzle, HANOI_APPROXIMATE),
           " moves", NO_TARGET, 0, "the shortest has 3562 (OEIS A160002)");
}

static void measure_classic_towers(void) {
    static const int sizes[][2] = {{20, 4}, {64, 4}, {30, 5}, {64, 8}, {40, 16}};
    double off = 0;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        hanoi_puzzle puzzle = tower(HANOI_CLASSIC, sizes[i][0], sizes[i][1]);
        off += fabs(moves_by(&puzzle, HANOI_APPROXIMATE) - moves_by(&puzzle, HANOI_RECURSIVE));
    }
    report("Classic towers: difference from Frame-Stewart", off, " moves", AT_MOST, 0,
           "%d towers, of up to 64 disks", COUNT_OF(sizes));
}

/*
 * An answer may take twice as long as its plan, or about a second. So that the second does not
 * depend on the machine, it is twice the time of one large plan.
 */
static void race_plans(void) {
    static const int sizes[][2] = {{12, 4}, {30, 4}, {64, 4}, {20, 6}, {64, 8}, {12, 16}, {64, 16}};
    uint64_t seed = 1;
    hanoi_puzzle large = tower(HANOI_CLASSIC, 40, 4);
    scatter(&large, true, &seed);
    double worst_moves = 0;
    double worst_time = 0;
    double longest = 0;
    double of_large = 0;
    for (hanoi_rules rules = HANOI_CLASSIC; rules <= HANOI_STAR; rules++) {
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            hanoi_puzzle puzzle = tower(rules, sizes[i][0], sizes[i][1]);
            scatter(&puzzle, i % 2, &seed);
            of_large = answer_by(&large, HANOI_APPROXIMATE, false).seconds;
            struct answer plan = answer_by(&puzzle, HANOI_APPROXIMATE, false);
            struct answer whole = answer_by(&puzzle, HANOI_APPROXIMATE, true);
            worst_moves = fmax(worst_moves, whole.moves / plan.moves);
            worst_time = fmax(worst_time, whole.seconds / fmax(plan.seconds, of_large));
            longest = fmax(longest, whole.seconds);
        }
    }
    report("Moves, beside the plan alone", worst_moves, "×", AT_MOST, 1,
           "the worst of %d puzzles, of up to 64 disks and 16 pegs", 4 * COUNT_OF(sizes));
    report("… CPU time of the first answer, beside that plan or one of 40 disks", worst_time, "×",
           AT_MOST, 2, "the worst; the longest takes %.2f s, and 40 disks %.2f", longest, of_large);
}

BENCH_PART(approximate) {
    for (int i = 0; i < COUNT_OF(samplings); i++)
        measure_excess(samplings[i]);
    measure_ring(16, 12, 1236);
    measure_ring(5, 16, 3700);
    measure_ring(8, 32, 28300);
    measure_ring(16, 64, 88000);
    measure_row();
    measure_classic_towers();
    race_plans();
}
