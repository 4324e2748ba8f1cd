/* One shape for both games, so that the page need not know their structs. */
#ifndef PLAYABLE_H
#define PLAYABLE_H

#include "actor.h"
#include <stddef.h>

typedef struct member {
    actor *who;
    /* One of the roles that src/game.ts lists. */
    const char *role;
    /* NULL for an actor with no body box. */
    const model *shape;
} member;

typedef struct playable {
    clinch_world *(*open)(void);
    void (*tick)(const pad *pads);
    void (*bots_press)(const void *state, pad *pads);
    member (*member)(int index);
    int members;
    void *state;
    size_t state_size;
    const uint32_t *step;
    float width, depth;
    const clinch_footprint *walls, *holes;
    int wall_count, hole_count;
} playable;

extern const playable playable_versus, playable_brawler;

#endif
