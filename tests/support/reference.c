#include "support/reference.h"

#include <stdlib.h>
#include <string.h>

#define UNSEEN UINT32_MAX

enum { MOST_SEARCHED_DISKS = 32 };

struct game game_named(const char *rules, int disks, int pegs) {
    struct game game = {.disks = disks, .pegs = pegs};
    for (int a = 0; a < pegs; a++)
        for (int b = 0; b < pegs; b++)
            game.allowed[a][b] =
                a != b && (strcmp(rules, "classic") == 0 ||
                           (strcmp(rules, "adjacent") == 0 && (a == b + 1 || b == a + 1)) ||
                           (strcmp(rules, "cyclic") == 0 && (b == a + 1 || a - b == pegs - 1)) ||
                           (strcmp(rules, "star") == 0 && (a == 1 || b == 1)));
    memset(game.goal, pegs - 1, disks);
    return game;
}

bool game_is_connected(const struct game *game) {
    struct game closure = *game;
    for (int via = 0; via < game->pegs; via++)
        for (int a = 0; a < game->pegs; a++)
            for (int b = 0; b < game->pegs; b++)
                closure.allowed[a][b] |= closure.allowed[a][via] && closure.allowed[via][b];
    for (int a = 0; a < game->pegs; a++)
        for (int b = 0; b < game->pegs; b++)
            if (!closure.allowed[a][b])
                return false;
    return true;
}

uint32_t game_size(const struct game *game) {
    uint32_t size = 1;
    for (int i = 0; i < game->disks; i++)
        size *= game->pegs;
    return size;
}

uint32_t game_number(const struct game *game, const uint8_t *position) {
    uint32_t number = 0;
    for (int i = game->disks - 1; i >= 0; i--)
        number = number * game->pegs + position[i];
    return number;
}

void game_position(const struct game *game, uint32_t number, uint8_t *position) {
    for (int i = 0; i < game->disks; i++, number /= game->pegs)
        position[i] = number % game->pegs;
}

bool game_play(const struct game *game, uint8_t *position, int disk, int from, int to) {
    if (disk < 1 || disk > game->disks || position[disk - 1] != from || to >= game->pegs ||
        !game->allowed[from][to])
        return false;
    for (int smaller = 0; smaller < disk - 1; smaller++)
        if (position[smaller] == from || position[smaller] == to)
            return false;
    position[disk - 1] = to;
    return true;
}

static uint32_t *search(const struct game *game, uint32_t last) {
    uint32_t size = game_size(game);
    uint32_t *distance = memset(malloc(size * sizeof *distance), 0xFF, size * sizeof *distance);
    uint32_t *queue = malloc(size * sizeof *queue);
    uint32_t weight[MOST_SEARCHED_DISKS] = {1};
    for (int i = 1; i < game->disks; i++)
        weight[i] = weight[i - 1] * game->pegs;

    queue[0] = game_number(game, game->start);
    distance[queue[0]] = 0;
    for (uint32_t head = 0, tail = 1; head < tail && queue[head] != last; head++) {
        uint8_t position[MOST_SEARCHED_DISKS] = {0};
        int top[GAME_MOST_PEGS];
        game_position(game, queue[head], position);
        for (int peg = 0; peg < game->pegs; peg++)
            top[peg] = game->disks;
        for (int i = game->disks - 1; i >= 0; i--)
            top[position[i]] = i;

        for (int from = 0; from < game->pegs; from++) {
            for (int to = 0; to < game->pegs; to++) {
                if (!game->allowed[from][to] || top[from] >= top[to])
                    continue;
                uint32_t next = queue[head] + (to - from) * weight[top[from]];
                if (distance[next] == UNSEEN) {
                    distance[next] = distance[queue[head]] + 1;
                    queue[tail++] = next;
                }
            }
        }
    }
    free(queue);
    return distance;
}

uint32_t *game_distances(const struct game *game) {
    return search(game, UNSEEN);
}

uint32_t game_shortest(const struct game *game) {
    uint32_t goal = game_number(game, game->goal);
    uint32_t *distance = search(game, goal);
    uint32_t shortest = distance[goal];
    free(distance);
    return shortest;
}
