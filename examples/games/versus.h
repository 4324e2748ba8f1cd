/* A versus fighter: a small and a large fighter between two corners. */
#ifndef VERSUS_H
#define VERSUS_H

#include "actor.h"

enum { FIGHTERS = 2, VERSUS_WIDTH = 480, VERSUS_MARGIN = 30, VERSUS_HAND_KEYS = 9, VERSUS_THROW_EASE = 4 };

extern const model versus_models[FIGHTERS];
extern const hand_key versus_hand[VERSUS_HAND_KEYS];

/* With a snapshot of the world, a copy of this is a saved game. */
typedef struct versus_state {
    actor fighters[FIGHTERS];
    /* A fireball is HELD in its owner's hand, FLUNG at the other, or out of play. */
    actor fireballs[FIGHTERS];
    uint32_t step, hit_pause;
} versus_state;

/* It must stay at one address while it is open. */
typedef struct versus {
    clinch_world *world;
    versus_state state;
} versus;

void versus_open(versus *game);
void versus_tick(versus *game, const pad pads[FIGHTERS]);
void versus_close(versus *game);

#endif
