/* A trial: bots play a game, a judge watches each tick, and a second copy rolls back. */
#ifndef TRIAL_H
#define TRIAL_H

#include "../actor.h"
#include <stddef.h>

enum { MOST_PADS = 4 };

/* One open copy of a game. */
typedef struct copy {
    void *game, *state;
    clinch_world *world;
} copy;

/* A game, with its bots and its judge. A program has one. */
typedef struct subject {
    size_t state_size;
    /* Ticks from one rollback to the next. */
    uint32_t rollback_interval;
    /* Opens copy 0 or copy 1. */
    copy (*open)(int number);
    void (*tick)(void *game, const pad *pads);
    void (*close)(void *game);
} subject;

extern const subject on_trial;
void bots_press(const void *state, pad *pads);
void judge_tick(const void *state_before, const void *state_after);

/* Something that must happen at least `least` times in 100,000 ticks. The list ends with no name. */
typedef struct situation {
    const char *name;
    uint32_t least, seen;
} situation;

extern situation situations[];

/* A seeded number below `bound`. */
uint32_t roll(uint32_t bound);

/* Unless `holds`, reports the tick and the complaint, and ends the program. */
void require(bool holds, const char *complaint, ...);

/* Distances below this are rounding. */
static const float SLACK = 0.01f;

/* How deep two actors' boxes overlap on an axis. It is negative if they are apart. */
float overlap(int axis, const actor *a, const model *a_shape, const actor *b, const model *b_shape);

/* How far a load's grip is from where the table of keys has its holder's hand. */
float distance_from_hand(const actor *holder, const hand_key *hand, int keys, const actor *load, const model *shape);

#endif
