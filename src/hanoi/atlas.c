#include "hanoi/atlas.h"

#include "hanoi/error.h"
#include "hanoi/maze.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/queue.h>

/* Small atlases are not counted against the budget, so their number needs a bound of its own. */
enum { MOST_KEPT = 64 };

struct atlas {
    struct rules rules;
    struct position goal;
    struct maze maze;
    struct allowance allowance; /* its own, since it outlives the work that made it */
    int readers;
    TAILQ_ENTRY(atlas) link;
};

struct shelf {
    pthread_mutex_t lock;
    struct budget *budget;
    int count;
    TAILQ_HEAD(, atlas) atlases; /* the least recently used first */
};

static void atlas_free(struct atlas *atlas) {
    maze_release(&atlas->maze);
    free(atlas);
}

size_t atlas_distance(const struct atlas *atlas, const struct position *position) {
    return maze_steps_back(&atlas->maze, maze_place(&atlas->maze, position));
}

/* Rules may be one-way, so the wave runs from the goal over reversed moves. */
static bool flood(struct maze *maze, const hanoi_puzzle *puzzle, hanoi_error *error) {
    struct wave wave;
    bool ok = wave_init(&wave, maze, rules_reversed(&puzzle->rules), &puzzle->goal, error);
    while (ok && wave.seen_count < maze->size)
        ok = wave_advance(&wave, maze, NULL, NULL, error);
    wave_release(&wave, maze);
    return ok;
}

static bool discard_oldest(void *context) {
    struct shelf *shelf = context;
    struct atlas *oldest;
    pthread_mutex_lock(&shelf->lock);
    TAILQ_FOREACH(oldest, &shelf->atlases, link) {
        if (oldest->readers == 0) {
            TAILQ_REMOVE(&shelf->atlases, oldest, link);
            shelf->count--;
            atlas_free(oldest);
            pthread_mutex_unlock(&shelf->lock);
            return true;
        }
    }
    pthread_mutex_unlock(&shelf->lock);
    return false;
}

struct shelf *shelf_new(struct budget *budget) {
    struct shelf *shelf = calloc(1, sizeof *shelf);
    if (!shelf)
        return NULL;
    pthread_mutex_init(&shelf->lock, NULL);
    TAILQ_INIT(&shelf->atlases);
    shelf->budget = budget;
    budget->reclaim = discard_oldest;
    budget->reclaim_context = shelf;
    return shelf;
}

void shelf_free(struct shelf *shelf) {
    if (!shelf)
        return;
    while (discard_oldest(shelf))
        continue;
    shelf->budget->reclaim = NULL;
    pthread_mutex_destroy(&shelf->lock);
    free(shelf);
}

struct atlas *shelf_find(struct shelf *shelf, const hanoi_puzzle *puzzle) {
    struct atlas *atlas;
    pthread_mutex_lock(&shelf->lock);
    TAILQ_FOREACH(atlas, &shelf->atlases, link) {
        if (rules_equal(&atlas->rules, &puzzle->rules) &&
            position_equal(&atlas->goal, &puzzle->goal)) {
            atlas->readers++;
            TAILQ_REMOVE(&shelf->atlases, atlas, link);
            TAILQ_INSERT_TAIL(&shelf->atlases, atlas, link);
            break;
        }
    }
    pthread_mutex_unlock(&shelf->lock);
    return atlas;
}

/* Where two threads made the same atlas at once, the one that is no longer found ages out. */
static void keep(struct shelf *shelf, struct atlas *atlas) {
    pthread_mutex_lock(&shelf->lock);
    TAILQ_INSERT_TAIL(&shelf->atlases, atlas, link);
    bool overfull = ++shelf->count > MOST_KEPT;
    pthread_mutex_unlock(&shelf->lock);
    if (overfull)
        discard_oldest(shelf);
}

struct atlas *shelf_make(struct shelf *shelf, const hanoi_puzzle *puzzle,
                         struct allowance *allowance, hanoi_error *error) {
    struct atlas *atlas = malloc(sizeof *atlas);
    if (!atlas) {
        fail_for_memory(error);
        return NULL;
    }
    *atlas = (struct atlas){.rules = puzzle->rules,
                            .goal = puzzle->goal,
                            .allowance.budget = shelf->budget,
                            .readers = 1};
    bool ok = maze_init(&atlas->maze, puzzle, &atlas->allowance, error);

    /* The wave belongs to the caller, who may want to stop it. */
    struct maze borrowed = atlas->maze;
    borrowed.allowance = allowance;
    if (!ok || !flood(&borrowed, puzzle, error)) {
        atlas_free(atlas);
        return NULL;
    }
    keep(shelf, atlas);
    return atlas;
}

void shelf_put_back(struct shelf *shelf, struct atlas *atlas) {
    if (!atlas)
        return;
    pthread_mutex_lock(&shelf->lock);
    atlas->readers--;
    pthread_mutex_unlock(&shelf->lock);
}
