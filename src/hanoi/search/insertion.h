/*
 * Short solutions by insertion (docs/methods.md). A disk is never hindered by larger ones, so the
 * moves are listed from the largest disk down: each disk's go into the gaps between those listed.
 * They come from a search for a group: that disk and, to look ahead, the next few smaller ones.
 */
#pragma once

#include "hanoi/search/path.h"

/* Leaves the path empty unless it beats `effort->moves_to_beat`. Fails for memory or a stop. */
bool insertion_search(const hanoi_puzzle *puzzle, struct effort *effort, struct path *path);
