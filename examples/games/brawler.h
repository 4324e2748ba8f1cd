/* A brawler: four players and 30 enemies on a street with slanted walls, a pit, a ferry and a crate. */
#ifndef BRAWLER_H
#define BRAWLER_H

#include "actor.h"

/* Actors by index: the players, the enemies, and then the crate. */
enum { PLAYERS = 4, ENEMIES = 30, CRATE = PLAYERS + ENEMIES, ACTORS };
enum { STREET_WIDTH = 900, STREET_DEPTH = 160, STREET_FENCE = 2, STREET_WALLS = 3 };
enum { BRAWLER_HAND_KEYS = 7, BRAWLER_EASE = 4 };

extern const clinch_footprint street_walls[STREET_WALLS], street_pit;
extern const hand_key brawler_hand[BRAWLER_HAND_KEYS];

/* With a snapshot of the world, a copy of this is a saved game. */
typedef struct brawler_state {
    actor actors[ACTORS];
    /* A platform that shuttles across the pit, level with the street. */
    actor ferry;
    /* For an actor that is HELD, the index of its holder. */
    int32_t holders[ACTORS];
    uint32_t step;
} brawler_state;

/* It must stay at one address while it is open. */
typedef struct brawler {
    clinch_world *world;
    brawler_state state;
} brawler;

void brawler_open(brawler *game);
void brawler_tick(brawler *game, const pad pads[PLAYERS]);
void brawler_close(brawler *game);

const model *brawler_model(int index);

/* The buttons that lead an actor toward a place. */
pad pad_toward(const actor *who, float x, float z);

/* What an enemy does in this tick. */
pad enemy_pad(const brawler *game, int index);

#endif
