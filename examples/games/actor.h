/* What both games are made of: an actor, its model, and the calls that move it. */
#ifndef ACTOR_H
#define ACTOR_H

#include <clinch.h>
#include <stdbool.h>

/* The buttons that a player holds in one tick. */
typedef uint32_t pad;
enum { PAD_LEFT = 1, PAD_RIGHT = 2, PAD_UP = 4, PAD_DOWN = 8 };
enum { PAD_JUMP = 16, PAD_PUNCH = 32, PAD_GRAB = 64, PAD_CAST = 128 };

/* Animations, which are also the states of an actor. */
enum { STAND, WALK, JUMP, PUNCH, CAST, THROW, CARRY, HURT, HELD, FLUNG, FALL };
enum { TICKS_PER_FRAME = 4 };

/* The frames of HELD. */
enum { UPRIGHT, LYING };

/* Points: a holder's hand, and the place where a body is held. */
enum { HAND = 1, GRIP = 2 };

typedef struct model {
    float half_width, height, half_depth, weight;
    /* The height of GRIP on each frame of HELD. */
    float grip[2];
} model;

/* Where the hand is from one frame on, and what it does to its load. */
typedef struct hand_key {
    int32_t animation, frame;
    float x, y;
    uint32_t pose;
    int32_t load_frame;
} hand_key;

/* It holds no pointer, so a copy of it is a saved state. */
typedef struct actor {
    clinch_body body;
    clinch_entity id;
    float speed[3];
    /* Ticks since its animation began. */
    int32_t age;
} actor;

/* Ends the program on any status but CLINCH_OK. */
void must(clinch_world *world, clinch_status status);

clinch_world *open_world(uint32_t preset);
clinch_box_set declare_model(clinch_world *world, const model *shape, const hand_key *hand, int keys);
void spawn(clinch_world *world, actor *who, uint64_t key, clinch_box_set boxes, float x, float y, float z);

void set_flag(actor *who, uint32_t flag, bool on);
void play(actor *who, int32_t animation);
void animate(actor *who);
void face(actor *who, float toward_x);

/* 1 for an actor that faces right, or else -1. */
float forward(const actor *who);

/* -1, 0 or 1, from a pair of buttons. */
float stick(pad buttons, pad less, pad more);

/* Ends an actor's speed along the floor. */
void stop(actor *who);

/* Moves an actor by its speed, under gravity. Returns whether it is on a floor. */
bool travel(clinch_world *world, actor *who);

/* Knocks a victim along X. What he cannot travel pushes `source` back, unless that is 0. */
void knock_back(clinch_world *world, actor *victim, float speed, clinch_entity source);

/* Puts a load's GRIP in a holder's HAND, until a pose releases it or the holder is interrupted. */
void take_hold(clinch_world *world, const actor *holder, actor *load, uint32_t ease, uint64_t config);

/* Ticks the world. Each load that is let go is FLUNG, with its last motion if it was thrown. */
void resolve(clinch_world *world, uint64_t step);

#endif
