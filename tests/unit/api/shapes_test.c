/* Random moves, some of them illegal, are written in many shapes and held against the reference. */
#include "support/reference.h"
#include "unit/api/asking.h"

enum { DISKS = 4, PEGS = 3, MOVES = 15, ROUNDS = 6 };

/* %s is the step, %d the disk, %f and %t the pegs, and %o the other peg. */
static const char *const shapes[] = {
    "Move disk %d from rod %f to rod %t",
    "Move the topmost disc from tower (%f to %t)",
    "Move a disk from %f to %t",
    "Move 1 disk from %f to %t",
    "Move %s from %f to %t",
    "Move %d from %f to %t",
    "Move disk %d to %t from %f",
    "Move disk %d from %f via %o to %t",
    "Move disk %d from %f (source) to %t (target)",
    "Move disk %d from %f to %t (on top of disk 5)",
    "Move disk %d from %f to %t: [[4,3,2],[],[1]]",
    "Move disk %d from %f to %t\nA: [4, 3]\nB: [2, 1]\nC: []",
    "**Step %s:** %f → %t:\nMove disk %d from %f to %t",
    "Take disk %d from peg %f and put it on peg %t",
    "moved %d from src %f to dest %t",
    "%f %t",
    "%d %f %t",
    "%s %d %f %t",
    "%s. %f-%t",
    "%s: %f -> %t",
    "%d : %f -> %t",
    "%d;%f;%t",
    "| %s | %d | %f | %t |",
    "%t <- %f",
    "%f->%d->%t",
    "%f -> %t (disk %d)",
    "(%f, %t)",
    "move(%d,%f,%t).",
    "from=%f, to=%t, disk=%d",
    "Step %s of 15: %f ==> %t",
    "2024-05-01 12:00:1%s INFO hanoi: %f -> %t",
    "<li>Move disk %d from %f to %t</li>",
    "\\text{Disk %d: } %f \\rightarrow %t \\\\",
    "Mover el disco %d de %f a %t",
    "Mova o disco %d da torre %f para a torre %t",
    "Déplacer le disque %d de %f à %t",
    "Bewege Scheibe %d von Stab %f nach Stab %t",
    "Siirrä levy %d tolpasta %f tolppaan %t",
    "Переложить кольцо %d со стержня %f на стержень %t",
    "انقل القرص %d من %f إلى %t",
    "第%s步:将%d号盘子%f---->%t",
    "把%d号盘从%f柱移到%t柱",
    "円盤%dを%fから%tへ移動",
    "%d번 원판을 %f에서 %t로 옮깁니다.",
};

static const char *const label_sets[][PEGS] = {{"A", "B", "C"}, {"1", "2", "3"}, {"0", "1", "2"}};

static const struct {
    const char *before;
    const char *after;
} settings[] = {
    {"", ""},
    {"Enter the number of disks: ", "\n"},
    {"Tower of Hanoi with 4 disks from A to C\n\n", "\nTotal moves: 15\n"},
    {"15\n", "\nDone in 0.01 s"},
    {"```\n", "\n```\nAll 4 disks went from A to C."},
    {"<think>A -> B</think><answer>", "</answer>"},
};

static void write_move(struct buffer *out, const char *shape, const char *const *labels, int step,
                       int disk, int from, int to) {
    for (const char *c = shape; *c; c++) {
        if (*c != '%')
            buffer_add(out, (struct span){c, 1});
        else if (*++c == 's' || *c == 'd')
            buffer_printf(out, "%d", *c == 's' ? step : disk);
        else
            buffer_add_text(out, labels[*c == 'f' ? from : *c == 't' ? to : PEGS - from - to]);
    }
}

static int top_of(const uint8_t *position, int peg) {
    const uint8_t *top = memchr(position, peg, DISKS);
    return top ? (int)(top - position) + 1 : 0;
}

/* The usual solution, but that move `faulty` goes to the other peg. Returns how many are legal. */
static int write_moves(struct buffer *out, const char *shape, const char *const *labels,
                       int faulty) {
    struct game game = game_named("classic", DISKS, PEGS);
    uint8_t position[DISKS] = {0};
    int legal = 0;
    for (int step = 1; step <= MOVES; step++) {
        static const int peg_of[PEGS] = {0, 2, 1};
        int disk = __builtin_ffs(step);
        int from = peg_of[(step & (step - 1)) % PEGS];
        int to = peg_of[((step | (step - 1)) + 1) % PEGS];
        to = step == faulty ? PEGS - from - to : to;
        int moved = strstr(shape, "%d") ? disk : top_of(position, from);
        legal += legal == step - 1 && moved > 0 && game_play(&game, position, moved, from, to);
        buffer_add_text(out, step > 1 ? "\n" : "");
        write_move(out, shape, labels, step, disk, from, to);
    }
    return legal;
}

START_TEST(moves_of_any_shape_are_played_as_the_reference_plays_them) {
    uint64_t seed = (uint64_t)_i;
    for (int round = 0; round < ROUNDS * COUNT_OF(settings); round++) {
        int faulty = round < COUNT_OF(settings) ? 0 : 1 + (int)random_below(&seed, MOVES);
        struct buffer body = {0};
        buffer_add_text(&body, settings[round % COUNT_OF(settings)].before);
        int legal = write_moves(&body, shapes[_i],
                                label_sets[random_below(&seed, COUNT_OF(label_sets))], faulty);
        buffer_add_text(&body, settings[round % COUNT_OF(settings)].after);

        /* Two shapes give one position after every move, which is a doubt. */
        char *verdict = ask("/verify?n=4&strict=false", body.data);
        char *start =
            format_text("{\"valid\":%s,\"solved\":%s,\"count\":%d,",
                        legal == MOVES ? "true" : "false", faulty ? "false" : "true", legal);
        REQUIRE(strstr(verdict, start) && strstr(verdict, "\"moves\":15,"),
                "%.300s\ngave %.500s, not %s", body.data, verdict, start);
        free(start);
        free(verdict);
        buffer_release(&body);
    }
}
END_TEST

SUITE(shapes) {
    TCase *tests = suite_begin(runner, "shapes");
    tcase_add_loop_test(tests, moves_of_any_shape_are_played_as_the_reference_plays_them, 0,
                        COUNT_OF(shapes));
}
