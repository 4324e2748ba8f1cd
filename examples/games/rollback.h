/* Saves a game, and takes it back there. */
#ifndef ROLLBACK_H
#define ROLLBACK_H

#include "actor.h"
#include <stddef.h>

/* How late another player's buttons may come. */
enum { ROLLBACK_FRAMES = 8 };

typedef struct saved_game {
    unsigned char state[8192], snapshot[32768];
    uint32_t snapshot_size;
} saved_game;

/* `state` is a versus_state or a brawler_state, and `size` is its size. */
void save_game(saved_game *saved, clinch_world *world, const void *state, size_t size);
void restore_game(const saved_game *saved, clinch_world *world, void *state, size_t size);

#endif
