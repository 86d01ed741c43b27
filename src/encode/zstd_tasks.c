/*
 * zstd straight from the grammar. Equal tasks have equal text, so a table keeps where each task's
 * text last stood. If that is inside the window, the task is a copy; if not, it splits, down to
 * single moves, which are printed. Nothing is searched for, and the cost is in step with the
 * compressed size.
 *
 * A place is only ever the whole text of a finished task. Forgetting one only costs bytes.
 */
#include "encode/block_cache.h"
#include "encode/compressor.h"
#include "encode/zstd_frame.h"

#include <stdlib.h>

enum {
    MOST_PLACE_BITS = 12,
    MOST_OPEN_TASKS = 64,
    LONGEST_OPEN_CHAIN = 4,
    FEWEST_COPIED_BYTES = 16, /* a copy takes 12 bytes, and the text after it a header */
};

struct task_place {
    uint64_t key; /* of the task whose text this is; 0 in a free slot */
    uint64_t start;
    uint32_t size;
};

/* A task whose text has begun but not ended, so that its size is not yet known. */
struct open_task {
    uint64_t key;
    uint64_t start;
    uint64_t last_move;
};

struct zstd_tasks {
    struct compressor compressor;
    struct zstd_frame frame;
    uint64_t moves; /* added so far */
    int open_count;
    struct open_task open[MOST_OPEN_TASKS]; /* each lies inside the one before */
    int place_bits;
    struct task_place places[]; /* a task has one slot, and the latest to come takes it */
};

static struct task_place *slot_for(struct zstd_tasks *zstd, uint64_t key) {
    return &zstd->places[block_key_hash(key, zstd->place_bits)];
}

static bool copy_if_near(struct zstd_tasks *zstd, struct block block) {
    struct task_place *place = slot_for(zstd, block.key);
    uint64_t distance = zstd->frame.position - place->start;
    if (place->key != block.key || distance >= ZSTD_FRAME_WINDOW ||
        place->size < FEWEST_COPIED_BYTES)
        return false;
    place->start = zstd->frame.position;
    zstd_frame_add_copy(&zstd->frame, (uint32_t)distance, place->size);
    return true;
}

/* A plan may spell a list as nested tasks that end together. Only the first few are kept open. */
static void open_task(struct zstd_tasks *zstd, struct block block) {
    int count = zstd->open_count;
    uint64_t last_move = zstd->moves + block.moves;
    bool is_in_chain = count >= LONGEST_OPEN_CHAIN &&
                       zstd->open[count - LONGEST_OPEN_CHAIN].last_move == last_move;
    if (count < MOST_OPEN_TASKS && !is_in_chain)
        zstd->open[zstd->open_count++] =
            (struct open_task){block.key, zstd->frame.position, last_move};
}

static void close_finished_tasks(struct zstd_tasks *zstd) {
    while (zstd->open_count > 0 && zstd->open[zstd->open_count - 1].last_move == zstd->moves) {
        struct open_task task = zstd->open[--zstd->open_count];
        *slot_for(zstd, task.key) = (struct task_place){
            task.key, task.start, (uint32_t)(zstd->frame.position - task.start)};
    }
}

static uint64_t add_task(struct compressor *compressor, struct printer *printer,
                         uint64_t max_moves) {
    struct zstd_tasks *zstd = (struct zstd_tasks *)compressor;
    struct block block;
    for (uint64_t most = least(ZSTD_FRAME_WINDOW / printer->widest, max_moves);;
         most = block.moves - 1) {
        block = walk_peek_block(printer->walk, most);
        if (copy_if_near(zstd, block)) {
            walk_skip_block(printer->walk);
            break;
        }
        open_task(zstd, block);
        if (block.moves == 1) {
            zstd_frame_add_text(&zstd->frame, printer_print(printer, 1).bytes);
            break;
        }
    }
    zstd->moves += block.moves;
    close_finished_tasks(zstd);
    return block.moves;
}

static void add_text(struct compressor *compressor, struct span text) {
    zstd_frame_add_text(&((struct zstd_tasks *)compressor)->frame, text);
}

static void flush(struct compressor *compressor, bool is_last) {
    if (is_last)
        zstd_frame_end(&((struct zstd_tasks *)compressor)->frame);
}

/*
 * Each peg multiplies the number of different tasks by about 8, and each is written out once before
 * it can be copied. Unless there are 16 times more moves than that, or 2^19, libzstd does better.
 */
struct compressor *zstd_new(struct outline outline) {
    uint64_t task_bits = 3 * (uint64_t)outline.pegs;
    if (!outline.has_tasks || outline.moves >> least(task_bits + 4, 19) == 0)
        return zstd_text_new();
    int place_bits = (int)least(task_bits, MOST_PLACE_BITS);
    size_t bytes = sizeof(struct zstd_tasks) + (sizeof(struct task_place) << place_bits);
    struct zstd_tasks *zstd = calloc(1, bytes);
    if (!zstd)
        return NULL;
    zstd->compressor = (struct compressor){add_text, add_task, flush, .bytes = bytes};
    zstd->frame = zstd_frame_begin(&zstd->compressor.out);
    zstd->place_bits = place_bits;
    return &zstd->compressor;
}
