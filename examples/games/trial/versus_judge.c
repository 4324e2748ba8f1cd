/* What must hold in each tick of the versus fighter, and what must come up in a long match. */
#include "../versus.h"
#include "trial.h"
#include <math.h>

enum {
    WALKS_INTO, JUMPS, CROSS_UP, CORNER_KEPT, CORNER_PUSH, PAUSED, KNOCKED_BACK, FIREBALL_HELD, FIREBALL_THROWN,
    SMALL_THROWN_AT_CORNER, LARGE_THROWN_AT_CORNER, SITUATIONS
};

situation situations[SITUATIONS + 1] = {
    [WALKS_INTO] = {"ticks of walking the other along", 200, 0},
    [JUMPS] = {"jumps", 300, 0},
    [CROSS_UP] = {"cross-ups", 100, 0},
    [CORNER_KEPT] = {"corners kept against a jumper", 10, 0},
    [CORNER_PUSH] = {"ticks of an attacker pushed out of a corner", 100, 0},
    [PAUSED] = {"ticks of hit pause", 1000, 0},
    [KNOCKED_BACK] = {"ticks of knockback", 1000, 0},
    [FIREBALL_HELD] = {"ticks of a fireball on a hand", 1000, 0},
    [FIREBALL_THROWN] = {"fireballs thrown", 100, 0},
    [SMALL_THROWN_AT_CORNER] = {"steps back to throw the small fighter at a corner", 20, 0},
    [LARGE_THROWN_AT_CORNER] = {"steps back to throw the large fighter at a corner", 20, 0},
};

static uint32_t ticks_in_corner[FIGHTERS];

static float between(const versus_state *state, int axis)
{
    return overlap(axis, &state->fighters[0], &versus_models[0], &state->fighters[1], &versus_models[1]);
}

static bool in_a_throw(const versus_state *state)
{
    return state->fighters[0].body.animation == HELD || state->fighters[1].body.animation == HELD;
}

static float room_to_corner(const actor *who)
{
    return fminf(who->body.x, VERSUS_WIDTH - who->body.x) - VERSUS_MARGIN;
}

static bool is_cornered(const actor *who)
{
    return room_to_corner(who) < SLACK;
}

static void judge_spacing(const versus_state *before, const versus_state *after)
{
    if (in_a_throw(after)) return;
    bool level = between(after, CLINCH_AXIS_Y) > SLACK;
    bool was_level = between(before, CLINCH_AXIS_Y) > SLACK;
    float depth = between(after, CLINCH_AXIS_X);
    require(!level || depth < SLACK, "the fighters overlap by %g", depth);
    float was = before->fighters[1].body.x - before->fighters[0].body.x;
    float is = after->fighters[1].body.x - after->fighters[0].body.x;
    if (was * is >= 0 || in_a_throw(before)) return;
    require(!level || !was_level, "the fighters passed through each other");
    situations[CROSS_UP].seen++;
}

/* One who stands in a corner, and had it first, stays in it when the other comes down on him. */
static void judge_corner(const versus_state *before, const versus_state *after, int side)
{
    const actor *self = &after->fighters[side];
    const actor *jumper = &before->fighters[!side];
    bool lands_on_him = between(before, CLINCH_AXIS_X) > 0 && between(before, CLINCH_AXIS_Y) < 0 &&
                        between(after, CLINCH_AXIS_Y) > 0 && jumper->body.animation == JUMP;
    bool stood = before->fighters[side].body.y == 0 && self->body.y == 0;
    bool walks_out = self->body.animation == WALK;
    if (!lands_on_him || !stood || walks_out || ticks_in_corner[side] <= ticks_in_corner[!side]) return;
    require(is_cornered(self), "fighter %d lost his corner", side);
    situations[CORNER_KEPT].seen++;
}

static void judge_holds(const versus_state *before, const versus_state *after, int side)
{
    const actor *self = &after->fighters[side];
    const actor *other = &after->fighters[!side];
    const actor *fireball = &after->fireballs[side];
    if (fireball->body.animation == HELD) {
        float off = distance_from_hand(self, versus_hand, VERSUS_HAND_KEYS, fireball, NULL);
        require(off < SLACK, "a fireball is %g from its hand", off);
        situations[FIREBALL_HELD].seen++;
    }
    situations[FIREBALL_THROWN].seen += before->fireballs[side].body.animation == HELD &&
                                        fireball->body.animation == FLUNG && fireball->speed[CLINCH_AXIS_X] != 0;
    if (before->fighters[!side].body.animation != HELD || self->age < VERSUS_THROW_EASE) return;
    float miss = distance_from_hand(self, versus_hand, VERSUS_HAND_KEYS, other, &versus_models[!side]);
    require(miss < SLACK, "fighter %d is %g from the hand that throws him", !side, miss);
    if (is_cornered(other) && fabsf(self->body.x - before->fighters[side].body.x) > 1)
        situations[side ? SMALL_THROWN_AT_CORNER : LARGE_THROWN_AT_CORNER].seen++;
}

static void judge_fighter(const versus_state *before, const versus_state *after, int side)
{
    const actor *self = &after->fighters[side];
    const actor *was = &before->fighters[side];
    const actor *other = &after->fighters[!side];
    const clinch_body *fireball = &after->fireballs[side].body;
    float moved = self->body.x - was->body.x;
    require(room_to_corner(self) >= 0 && self->body.y >= 0 && self->body.z == 0,
            "fighter %d is off stage, at (%g, %g)", side, self->body.x, self->body.y);
    require(fireball->x >= 0 && fireball->x <= VERSUS_WIDTH, "a fireball is off stage, at %g", fireball->x);
    if (after->hit_pause) require(moved == 0 && self->body.y == was->body.y, "fighter %d moved in a hit pause", side);

    situations[JUMPS].seen += self->body.animation == JUMP && was->body.animation != JUMP;
    situations[WALKS_INTO].seen += self->body.animation == STAND && other->body.animation == WALK && moved != 0;
    situations[KNOCKED_BACK].seen += was->body.animation == HURT && fabsf(moved) > 1;
    situations[CORNER_PUSH].seen += self->body.animation == PUNCH && other->body.animation == HURT &&
                                    is_cornered(other) && moved * forward(self) < -1;
}

void judge_tick(const void *state_before, const void *state_after)
{
    const versus_state *before = state_before;
    const versus_state *after = state_after;
    situations[PAUSED].seen += after->hit_pause > 0;
    for (int side = 0; side < FIGHTERS; side++)
        ticks_in_corner[side] = is_cornered(&before->fighters[side]) ? ticks_in_corner[side] + 1 : 0;
    judge_spacing(before, after);
    for (int side = 0; side < FIGHTERS; side++) {
        judge_fighter(before, after, side);
        judge_corner(before, after, side);
        judge_holds(before, after, side);
    }
}
