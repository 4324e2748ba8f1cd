#include "actor.h"
#include <stdio.h>
#include <stdlib.h>

static const float GRAVITY = 0.75f;
enum { KNOCKBACK_STEPS = 10 };

void must(clinch_world *world, clinch_status status)
{
    if (status == CLINCH_OK) return;
    fprintf(stderr, "%s: %s\n", clinch_status_name(status), clinch_world_message(world));
    exit(1);
}

clinch_world *open_world(uint32_t preset)
{
    clinch_world *world;
    must(NULL, clinch_world_create(0, &world));
    must(world, clinch_world_preset(world, preset));
    return world;
}

static void declare_point(clinch_world *world, clinch_box_set set, uint32_t number, hand_key key)
{
    clinch_point point;
    must(world, clinch_point_init(&point, sizeof point));
    point.number = number;
    point.animation = key.animation;
    point.frame = key.frame;
    point.x = key.x;
    point.y = key.y;
    point.pose = key.pose;
    point.follower_frame = key.load_frame;
    must(world, clinch_point_declare(world, set, &point));
}

static void declare_body(clinch_world *world, clinch_box_set set, const model *shape)
{
    clinch_box box;
    must(world, clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_BODY));
    box.min_x = -shape->half_width;
    box.max_x = shape->half_width;
    box.max_y = shape->height;
    box.min_z = -shape->half_depth;
    box.max_z = shape->half_depth;
    box.weight = shape->weight;
    if (shape->half_depth > 0) box.solid = CLINCH_SOLID_XZ;
    must(world, clinch_box_declare(world, set, &box));
}

clinch_box_set declare_model(clinch_world *world, const model *shape, const hand_key *hand, int keys)
{
    clinch_box_set set;
    must(world, clinch_box_set_create(world, &set));
    declare_body(world, set, shape);
    for (int32_t frame = UPRIGHT; frame <= LYING; frame++) {
        hand_key grip = {.animation = HELD, .frame = frame, .y = shape->grip[frame]};
        declare_point(world, set, GRIP, grip);
    }
    for (int i = 0; i < keys; i++) declare_point(world, set, HAND, hand[i]);
    must(world, clinch_box_set_seal(world, set));
    return set;
}

void spawn(clinch_world *world, actor *who, uint64_t key, clinch_box_set boxes, float x, float y, float z)
{
    must(world, clinch_body_init(&who->body, sizeof who->body));
    who->body.x = x;
    who->body.y = y;
    who->body.z = z;
    must(world, clinch_entity_add(world, &who->body, who, key, &who->id));
    must(world, clinch_boxes_use(world, who->id, boxes));
}

void set_flag(actor *who, uint32_t flag, bool on)
{
    who->body.flags = on ? who->body.flags | flag : who->body.flags & ~flag;
}

void play(actor *who, int32_t animation)
{
    if (who->body.animation == animation) return;
    who->body.animation = animation;
    who->body.frame = 0;
    who->age = 0;
}

void animate(actor *who)
{
    who->age++;
    if (who->body.animation != HELD) who->body.frame = who->age / TICKS_PER_FRAME;
}

void face(actor *who, float toward_x)
{
    if (toward_x != 0) who->body.facing = toward_x > 0 ? CLINCH_FACING_RIGHT : CLINCH_FACING_LEFT;
}

float forward(const actor *who)
{
    return who->body.facing == CLINCH_FACING_RIGHT ? 1 : -1;
}

float stick(pad buttons, pad less, pad more)
{
    float way = 0;
    if (buttons & more) way += 1;
    if (buttons & less) way -= 1;
    return way;
}

void stop(actor *who)
{
    who->speed[CLINCH_AXIS_X] = 0;
    who->speed[CLINCH_AXIS_Z] = 0;
}

/* Goes up or down by the actor's speed, which a floor or a ceiling ends. */
static void fall(clinch_world *world, actor *who)
{
    clinch_travel drop = {.size = sizeof drop};
    who->speed[CLINCH_AXIS_Y] -= GRAVITY;
    must(world, clinch_entity_move_by(world, who->id, 0, who->speed[CLINCH_AXIS_Y], 0, &drop));
    if (drop.cause[CLINCH_AXIS_Y] != CLINCH_CAUSE_NONE) who->speed[CLINCH_AXIS_Y] = 0;
}

bool travel(clinch_world *world, actor *who)
{
    clinch_body *body = &who->body;
    float dx = who->speed[CLINCH_AXIS_X];
    float dz = who->speed[CLINCH_AXIS_Z];
    if (dx != 0 || dz != 0) must(world, clinch_entity_move_by(world, who->id, dx, 0, dz, NULL));

    clinch_floor floor = {.size = sizeof floor};
    must(world, clinch_floor_under(world, body->x, body->y, body->z, &floor));
    body->base = floor.height;
    if (body->y > body->base || who->speed[CLINCH_AXIS_Y] > 0) fall(world, who);

    bool grounded = body->y <= body->base;
    if (grounded) {
        who->speed[CLINCH_AXIS_Y] = 0;
        stop(who);
    }
    body->support = grounded && floor.kind == CLINCH_FLOOR_PLATFORM ? floor.surface : 0;
    set_flag(who, CLINCH_BODY_IN_AIR, !grounded);
    return grounded;
}

void knock_back(clinch_world *world, actor *victim, float speed, clinch_entity source)
{
    clinch_shove shove;
    must(world, clinch_shove_init(&shove, sizeof shove));
    shove.speed[CLINCH_AXIS_X] = speed;
    shove.decay = 0.8f;
    shove.steps = KNOCKBACK_STEPS;
    shove.source = source;
    must(world, clinch_shove_set(world, victim->id, &shove));
    stop(victim);
}

void take_hold(clinch_world *world, const actor *holder, actor *load, uint32_t ease, uint64_t config)
{
    clinch_bind hold;
    must(world, clinch_bind_init(&hold, sizeof hold));
    hold.target = holder->id;
    hold.config = CLINCH_BIND_XYZ_TARGET | config;
    hold.target_point = HAND;
    hold.follower_point = GRIP;
    hold.direction = CLINCH_DIRECTION_OPPOSITE;
    hold.ease_steps = ease;
    hold.breaks = CLINCH_BREAK_TARGET_ANIMATION | CLINCH_BREAK_TARGET_DOWN;
    must(world, clinch_bind_set(world, load->id, &hold));

    play(load, HELD);
    load->body.support = 0;
    set_flag(load, CLINCH_BODY_IN_AIR, true);
}

/* A thrown load flies on at the speed of the hand, which moves once in a frame. A dropped one falls. */
static void let_go(const clinch_event *end)
{
    actor *load = end->user;
    bool thrown = end->code == CLINCH_REASON_RELEASED;
    play(load, FLUNG);
    for (int axis = 0; axis < 3; axis++) load->speed[axis] = thrown ? end->motion[axis] / TICKS_PER_FRAME : 0;
}

void resolve(clinch_world *world, uint64_t step)
{
    must(world, clinch_tick(world, step));
    for (uint32_t next = 0;; next++) {
        clinch_event event;
        uint32_t left;
        must(world, clinch_events_get(world, next, &event, sizeof event, 1, &left));
        if (left == 0) return;
        if (event.kind == CLINCH_EVENT_BIND_BROKEN) let_go(&event);
    }
}
