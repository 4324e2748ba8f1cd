#include "versus.h"
#include <math.h>
#include <string.h>

enum { PUNCH_LANDS = 4, PUNCH_TICKS = 16, CAST_TICKS = 24, THROW_TICKS = 32, HURT_TICKS = 14, HIT_PAUSE = 6 };
static const float WALK_SPEED = 3;
static const float LEAP_SPEED = 4.5f;
static const float JUMP_SPEED = 15;
static const float FIREBALL_SPEED = 6;
static const float KNOCKBACK = 12;
static const float PUNCH_REACH = 26;
static const float GRAB_REACH = 10;

const model versus_models[FIGHTERS] = {
    {.half_width = 14, .height = 56, .weight = 1, .grip = {42, 8}},
    {.half_width = 24, .height = 88, .weight = 2, .grip = {66, 14}},
};

/* The whole throw, and the whole cast. Both fighters use them. */
const hand_key versus_hand[VERSUS_HAND_KEYS] = {
    {THROW, 0, 40, 68, CLINCH_POSE_FRAME, UPRIGHT},
    {THROW, 2, 24, 92, CLINCH_POSE_FRAME, LYING},
    {THROW, 3, -6, 104, CLINCH_POSE_FRAME, LYING},
    {THROW, 4, 30, 96, CLINCH_POSE_FRAME, LYING},
    {THROW, 5, 60, 70, CLINCH_POSE_FRAME, LYING},
    {THROW, 6, 84, 50, CLINCH_POSE_FRAME | CLINCH_POSE_RELEASE, LYING},
    {CAST, 0, -12, 36, 0, 0},
    {CAST, 2, 4, 40, 0, 0},
    {CAST, 4, 28, 40, CLINCH_POSE_RELEASE, 0},
};

void versus_open(versus *game)
{
    clinch_world *world = open_world(CLINCH_PRESET_VERSUS);
    memset(game, 0, sizeof *game);
    game->world = world;
    must(world, clinch_limits_set(world, 0, VERSUS_WIDTH, 0, 0));
    for (int i = 0; i < FIGHTERS; i++) {
        actor *fighter = &game->state.fighters[i];
        actor *fireball = &game->state.fireballs[i];
        float x = VERSUS_WIDTH * (float)(i + 1) / 3;
        clinch_box_set boxes = declare_model(world, &versus_models[i], versus_hand, VERSUS_HAND_KEYS);
        spawn(world, fighter, i, boxes, x, 0, 0);
        spawn(world, fireball, FIGHTERS + i, 0, x, 0, 0);
        fighter->body.margin = VERSUS_MARGIN;
        fireball->body.flags = CLINCH_BODY_NEVER_TARGET;
    }
}

void versus_close(versus *game)
{
    clinch_world_destroy(game->world);
}

static bool is_free(const actor *who)
{
    return who->body.animation == STAND || who->body.animation == WALK;
}

static bool can_be_hit(const actor *who)
{
    return who->body.animation != THROW && who->body.animation != HELD && who->body.animation != FLUNG;
}

/* Whether the other fighter is ahead of this one, and within reach of the front of his body. */
static bool reaches(const versus_state *state, int side, float reach)
{
    const actor *self = &state->fighters[side];
    const actor *other = &state->fighters[!side];
    float ahead = (other->body.x - self->body.x) * forward(self);
    return ahead > 0 && ahead <= versus_models[0].half_width + versus_models[1].half_width + reach &&
           other->body.y < versus_models[side].height;
}

static void obey(versus *game, int side, pad buttons)
{
    actor *self = &game->state.fighters[side];
    actor *other = &game->state.fighters[!side];
    actor *fireball = &game->state.fireballs[side];
    float way = stick(buttons, PAD_LEFT, PAD_RIGHT);
    face(self, other->body.x - self->body.x);
    if (buttons & PAD_GRAB && is_free(other) && reaches(&game->state, side, GRAB_REACH)) {
        play(self, THROW);
        take_hold(game->world, self, other, VERSUS_THROW_EASE, CLINCH_BIND_KEEP_CLEAR);
    } else if (buttons & PAD_CAST && fireball->body.animation == STAND) {
        play(self, CAST);
        take_hold(game->world, self, fireball, 0, 0);
    } else if (buttons & PAD_PUNCH) {
        play(self, PUNCH);
    } else if (buttons & PAD_JUMP) {
        play(self, JUMP);
        self->speed[CLINCH_AXIS_X] = way * LEAP_SPEED;
        self->speed[CLINCH_AXIS_Y] = JUMP_SPEED;
    } else {
        play(self, way != 0 ? WALK : STAND);
        self->speed[CLINCH_AXIS_X] = way * WALK_SPEED;
    }
}

static void move_fighter(clinch_world *world, actor *who)
{
    static const int32_t lengths[FALL] = {
        [PUNCH] = PUNCH_TICKS, [CAST] = CAST_TICKS, [THROW] = THROW_TICKS, [HURT] = HURT_TICKS};
    animate(who);
    if (who->body.animation == HELD) return;
    bool grounded = travel(world, who);
    if (grounded && !is_free(who) && who->age >= lengths[who->body.animation]) play(who, STAND);
}

/* One that was dropped, or that meets the end of the stage, goes out. */
static void move_fireball(clinch_world *world, actor *fireball)
{
    clinch_travel flight = {.size = sizeof flight};
    float speed = fireball->speed[CLINCH_AXIS_X];
    if (fireball->body.animation != FLUNG) return;
    must(world, clinch_entity_move_by(world, fireball->id, copysignf(FIREBALL_SPEED, speed), 0, 0, &flight));
    if (speed == 0 || flight.cause[CLINCH_AXIS_X] != CLINCH_CAUSE_NONE) play(fireball, STAND);
}

static void hit(versus *game, actor *victim, float way, clinch_entity source)
{
    play(victim, HURT);
    victim->age = 0;
    knock_back(game->world, victim, copysignf(KNOCKBACK, way), source);
    game->state.hit_pause = HIT_PAUSE;
}

static bool is_inside(const actor *fireball, const actor *fighter, const model *shape)
{
    float aside = fabsf(fireball->body.x - fighter->body.x);
    float above_feet = fireball->body.y - fighter->body.y;
    return aside < shape->half_width && above_feet >= 0 && above_feet <= shape->height;
}

static void land_hits(versus *game, int side)
{
    actor *self = &game->state.fighters[side];
    actor *other = &game->state.fighters[!side];
    actor *fireball = &game->state.fireballs[side];
    if (!can_be_hit(other)) return;
    if (self->body.animation == PUNCH && self->age == PUNCH_LANDS && reaches(&game->state, side, PUNCH_REACH))
        hit(game, other, forward(self), self->id);
    if (fireball->body.animation == FLUNG && is_inside(fireball, other, &versus_models[!side])) {
        hit(game, other, fireball->speed[CLINCH_AXIS_X], 0);
        play(fireball, STAND);
    }
}

static void move_everyone(versus *game, const pad pads[FIGHTERS])
{
    versus_state *state = &game->state;
    for (int side = 0; side < FIGHTERS; side++)
        if (is_free(&state->fighters[side])) obey(game, side, pads[side]);
    for (int side = 0; side < FIGHTERS; side++) {
        move_fighter(game->world, &state->fighters[side]);
        move_fireball(game->world, &state->fireballs[side]);
    }
}

void versus_tick(versus *game, const pad pads[FIGHTERS])
{
    versus_state *state = &game->state;
    if (state->hit_pause > 0) {
        state->hit_pause--;
    } else {
        for (int side = 0; side < FIGHTERS; side++) land_hits(game, side);
    }

    /* Nothing moves a fixed fighter, and his knockback waits for him. */
    bool paused = state->hit_pause > 0;
    for (int side = 0; side < FIGHTERS; side++) set_flag(&state->fighters[side], CLINCH_BODY_FIXED, paused);
    if (!paused) move_everyone(game, pads);
    resolve(game->world, state->step++);
}
