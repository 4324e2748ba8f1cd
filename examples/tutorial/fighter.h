/* The game that docs/tutorial.md builds. Each program in this folder includes it once. */

#include <clinch.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct fighter {
    clinch_body body;
    clinch_entity entity; /* clinch's handle for this fighter */
    float speed_x;
    float speed_y;
} fighter;

typedef struct game_state {
    fighter hero;
    fighter rival;
    uint64_t step;
    int pause_left; /* steps of hit pause */
} game_state;

game_state game;
fighter *const hero = &game.hero;
fighter *const rival = &game.rival;
clinch_world *world;

void check(clinch_status status)
{
    if (status != CLINCH_OK) {
        fprintf(stderr, "%s: %s\n", clinch_status_name(status), clinch_world_message(world));
        exit(EXIT_FAILURE);
    }
}

void add_fighter(fighter *who, uint64_t key, float x, uint32_t facing)
{
    check(clinch_body_init(&who->body, sizeof who->body));
    who->body.x = x;
    who->body.facing = facing;
    check(clinch_entity_add(world, &who->body, who, key, &who->entity));
}

enum { WORLD_TAG = 0, HERO_KEY = 1, RIVAL_KEY = 2 };
const float STAGE_LEFT = 0;
const float STAGE_RIGHT = 400;
const float LANE_Z = 0;

void open_game(float hero_x, float rival_x)
{
    check(clinch_world_create(WORLD_TAG, &world));
    check(clinch_world_preset(world, CLINCH_PRESET_VERSUS));
    check(clinch_limits_set(world, STAGE_LEFT, STAGE_RIGHT, LANE_Z, LANE_Z));
    add_fighter(hero, HERO_KEY, hero_x, CLINCH_FACING_RIGHT);
    add_fighter(rival, RIVAL_KEY, rival_x, CLINCH_FACING_LEFT);
}

void show(const char *label)
{
    printf("%-8s hero (%.0f, %.0f), rival (%.0f, %.0f)\n", label, hero->body.x, hero->body.y,
           rival->body.x, rival->body.y);
}

const float WALK_SPEED = 5;
const float JUMP_SPEED = 24;
const float GRAVITY = 4;

bool is_on_ground(const fighter *who)
{
    return who->body.y <= who->body.base;
}

void move(fighter *who)
{
    check(clinch_entity_move_by(world, who->entity, who->speed_x, who->speed_y, 0, NULL));
    if (is_on_ground(who)) {
        who->speed_x = 0;
        who->speed_y = 0;
    } else {
        who->speed_y -= GRAVITY;
    }
}

const float HALF_WIDTH = 15;
const float HEIGHT = 60;

void make_solid(const fighter *who)
{
    clinch_box box;
    check(clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_BODY));
    box.min_x = -HALF_WIDTH;
    box.max_x = HALF_WIDTH;
    box.max_y = HEIGHT;
    check(clinch_box_declare(world, who->entity, &box));
}

void tick(void)
{
    check(clinch_tick(world, game.step));
    game.step++;
}

enum { PAUSE_STEPS = 2, KNOCKBACK_STEPS = 4 };
const float KNOCKBACK_SPEED = 16;
const float KNOCKBACK_DECAY = 0.5f;

float forward(const fighter *who)
{
    return who->body.facing == CLINCH_FACING_RIGHT ? 1 : -1;
}

void hit(const fighter *attacker, const fighter *victim)
{
    clinch_shove shove;
    check(clinch_shove_init(&shove, sizeof shove));
    shove.speed[CLINCH_AXIS_X] = KNOCKBACK_SPEED * forward(attacker);
    shove.decay = KNOCKBACK_DECAY;
    shove.steps = KNOCKBACK_STEPS;
    shove.source = attacker->entity;
    check(clinch_shove_set(world, victim->entity, &shove));
    game.pause_left = PAUSE_STEPS;
}

void set_fixed(fighter *who, bool is_fixed)
{
    if (is_fixed) {
        who->body.flags |= CLINCH_BODY_FIXED;
    } else {
        who->body.flags &= ~CLINCH_BODY_FIXED;
    }
}

/* Returns whether this step is part of a hit pause. */
bool count_pause(void)
{
    bool is_paused = game.pause_left > 0;
    set_fixed(hero, is_paused);
    set_fixed(rival, is_paused);
    if (is_paused) {
        game.pause_left--;
    }
    return is_paused;
}

enum { STAND, PUNCH, THROW, HELD }; /* animations */
enum { HAND = 1, NECK = 2 };        /* points */
enum { THROW_FRAMES = 4 };
const float NECK_HEIGHT = 50;

const struct {
    float x;
    float y;
    uint32_t pose;
} HAND_PATH[THROW_FRAMES] = {
    {.x = 30, .y = 55},
    {.x = 10, .y = 90},
    {.x = 20, .y = 110},
    {.x = 40, .y = 110, .pose = CLINCH_POSE_RELEASE},
};

void declare_points(const fighter *who)
{
    clinch_point neck;
    check(clinch_point_init(&neck, sizeof neck));
    neck.number = NECK;
    neck.animation = CLINCH_EVERY_ANIMATION;
    neck.y = NECK_HEIGHT;
    check(clinch_point_declare(world, who->entity, &neck));

    for (int32_t frame = 0; frame < THROW_FRAMES; frame++) {
        clinch_point hand;
        check(clinch_point_init(&hand, sizeof hand));
        hand.number = HAND;
        hand.animation = THROW;
        hand.frame = frame;
        hand.x = HAND_PATH[frame].x;
        hand.y = HAND_PATH[frame].y;
        hand.pose = HAND_PATH[frame].pose;
        check(clinch_point_declare(world, who->entity, &hand));
    }
}

void play(fighter *who, int32_t animation)
{
    who->body.animation = animation;
    who->body.frame = 0;
}

void grab(fighter *thrower, fighter *victim)
{
    clinch_bind hold;
    check(clinch_bind_init(&hold, sizeof hold));
    hold.target = thrower->entity;
    hold.config = CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_KEEP_CLEAR;
    hold.target_point = HAND;
    hold.follower_point = NECK;
    hold.breaks = CLINCH_BREAK_TARGET_ANIMATION; /* let go if the throw is interrupted */
    check(clinch_bind_set(world, victim->entity, &hold));
    play(thrower, THROW);
    play(victim, HELD);
}

enum { MAX_EVENTS = 8 };

void launch_released(void)
{
    clinch_event events[MAX_EVENTS];
    uint32_t count;
    check(clinch_events_get(world, 0, events, sizeof events[0], MAX_EVENTS, &count));
    for (uint32_t i = 0; i < count && i < MAX_EVENTS; i++) {
        if (events[i].kind == CLINCH_EVENT_BIND_BROKEN) {
            fighter *victim = events[i].user;
            victim->speed_x = events[i].motion[CLINCH_AXIS_X];
            victim->speed_y = events[i].motion[CLINCH_AXIS_Y];
            play(victim, STAND);
        }
    }
}

enum { PRESS_LEFT = 1, PRESS_RIGHT = 2, PRESS_JUMP = 4, PRESS_PUNCH = 8, PRESS_GRAB = 16 };
enum { PUNCH_FRAMES = 8 };
const float REACH = 40;

bool can_reach(const fighter *who, const fighter *other)
{
    float ahead = (other->body.x - who->body.x) * forward(who);
    return ahead > 0 && ahead <= REACH && is_on_ground(other);
}

void obey(fighter *who, fighter *other, unsigned buttons)
{
    if (who->body.animation != STAND || !is_on_ground(who)) {
        return;
    }
    who->body.facing = other->body.x < who->body.x ? CLINCH_FACING_LEFT : CLINCH_FACING_RIGHT;
    if ((buttons & PRESS_GRAB) && can_reach(who, other)) {
        grab(who, other);
    } else if (buttons & PRESS_PUNCH) {
        play(who, PUNCH);
        if (can_reach(who, other)) {
            hit(who, other);
        }
    } else {
        float right = (buttons & PRESS_RIGHT) ? WALK_SPEED : 0;
        float left = (buttons & PRESS_LEFT) ? WALK_SPEED : 0;
        who->speed_x = right - left;
        who->speed_y = (buttons & PRESS_JUMP) ? JUMP_SPEED : 0;
    }
}

void animate(fighter *who)
{
    if (who->body.animation == PUNCH || who->body.animation == THROW) {
        int32_t frames = who->body.animation == PUNCH ? PUNCH_FRAMES : THROW_FRAMES;
        who->body.frame++;
        if (who->body.frame == frames) {
            play(who, STAND);
        }
    }
}

void move_if_standing(fighter *who)
{
    if (who->body.animation == STAND) {
        move(who);
    }
}

void update(unsigned hero_buttons, unsigned rival_buttons)
{
    if (game.pause_left == 0) {
        animate(hero);
        animate(rival);
        obey(hero, rival, hero_buttons);
        obey(rival, hero, rival_buttons);
    }
    if (!count_pause()) {
        move_if_standing(hero);
        move_if_standing(rival);
    }
    tick();
    launch_released();
}

enum { SNAPSHOT_CAPACITY = 4096 };

typedef struct saved_game {
    game_state game;
    unsigned char snapshot[SNAPSHOT_CAPACITY];
    uint32_t snapshot_size;
} saved_game;

void save(saved_game *saved)
{
    saved->game = game;
    check(clinch_snapshot_save(world, saved->snapshot, SNAPSHOT_CAPACITY, &saved->snapshot_size));
}

void restore(const saved_game *saved)
{
    game = saved->game;
    check(clinch_snapshot_restore(world, saved->snapshot, saved->snapshot_size, NULL, NULL));
}

void explain(const fighter *actor, const fighter *target)
{
    enum { SLOTS = 1 };
    clinch_explanation why;
    char text[256];
    uint32_t length;
    check(clinch_explain(world, actor->entity, target->entity, game.step, &why, sizeof why, SLOTS));
    check(clinch_explanation_text(&why, text, sizeof text, &length));
    puts(text);
}
