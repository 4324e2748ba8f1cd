#include "brawler.h"
#include <math.h>
#include <string.h>

enum { PUNCH_LANDS = 4, PUNCH_TICKS = 16, THROW_TICKS = 36, HURT_TICKS = 16, FLUNG_TICKS = 40, FALL_TICKS = 20 };
enum { NOBODY = -1 };
static const float PLAYER_SPEED = 2.5f;
static const float ENEMY_SPEED = 1.25f;
static const float JUMP_SPEED = 11;
static const float FERRY_SPEED = 0.8f;
static const float KNOCKBACK = 9;
static const float REACH = 38;
static const float LANE = 10;
static const float DROP_HEIGHT = 140;

/* A wedge at each end of the street, and a slanted fence that is too thick to reach through. */
const clinch_footprint street_walls[STREET_WALLS] = {
    {-10, 170, 0, 0, 130, 30, 180, 400},
    {760, 170, 90, 10, 150, 150, 180, 400},
    {250, 70, 40, 0, 84, 44, 80, 400},
};
const clinch_footprint street_pit = {460, 120, 0, 0, 140, 140, 70, 0};
static const clinch_footprint ferry_deck = {0, 25, -30, -30, 30, 30, 50, 10};

/* The whole slam, and where a crate is carried. */
const hand_key brawler_hand[BRAWLER_HAND_KEYS] = {
    {THROW, 0, 26, 56, CLINCH_POSE_FRAME, UPRIGHT},
    {THROW, 2, 14, 76, CLINCH_POSE_FRAME, LYING},
    {THROW, 3, -10, 84, CLINCH_POSE_FRAME, LYING},
    {THROW, 5, 24, 76, CLINCH_POSE_FRAME, LYING},
    {THROW, 6, 46, 50, CLINCH_POSE_FRAME, LYING},
    {THROW, 7, 58, 16, CLINCH_POSE_FRAME | CLINCH_POSE_RELEASE, LYING},
    {CARRY, 0, 12, 60, 0, 0},
};

enum { HERO, THUG, BRUTE, BOX, MODELS };
static const model models[MODELS] = {
    [HERO] = {.half_width = 11, .height = 58, .half_depth = 5, .weight = 3, .grip = {44, 8}},
    [THUG] = {.half_width = 10, .height = 52, .half_depth = 5, .weight = 1, .grip = {40, 8}},
    [BRUTE] = {.half_width = 15, .height = 72, .half_depth = 7, .weight = 2, .grip = {54, 12}},
    [BOX] = {.half_width = 12, .height = 24, .half_depth = 7, .weight = 6},
};

const model *brawler_model(int index)
{
    if (index < PLAYERS) return &models[HERO];
    if (index == CRATE) return &models[BOX];
    return &models[index % 5 ? THUG : BRUTE];
}

/* Drops an actor from the sky, at the free place that is nearest to its turn's spot. */
static void drop_in(brawler *game, int index)
{
    actor *who = &game->state.actors[index];
    uint32_t turn = game->state.step + (uint32_t)index;
    uint32_t found;
    who->body.x = (float)(turn * 173 % STREET_WIDTH);
    who->body.y = DROP_HEIGHT;
    who->body.z = (float)(turn * 59 % STREET_DEPTH);
    who->body.flags = 0;
    must(game->world, clinch_entity_find_place(game->world, who->id, &who->body.x, &who->body.z, &found));
    must(game->world, clinch_entity_teleported(game->world, who->id));
    who->speed[CLINCH_AXIS_Y] = 0;
    stop(who);
    play(who, JUMP);
}

static void launch_ferry(brawler *game)
{
    actor *ferry = &game->state.ferry;
    spawn(game->world, ferry, ACTORS, 0, street_pit.x - ferry_deck.lower_left, -ferry_deck.height, 85);
    ferry->body.flags = CLINCH_BODY_PLATFORM;
    ferry->body.platform = ferry_deck;
    ferry->body.base = ferry->body.y;
}

void brawler_open(brawler *game)
{
    clinch_world *world = open_world(CLINCH_PRESET_BRAWLER);
    memset(game, 0, sizeof *game);
    game->world = world;
    must(world, clinch_limits_set(world, 0, STREET_WIDTH, 0, STREET_DEPTH));
    must(world, clinch_walls_set(world, street_walls, STREET_WALLS));
    must(world, clinch_holes_set(world, &street_pit, 1));

    clinch_box_set sets[MODELS];
    for (int i = 0; i < MODELS; i++)
        sets[i] = declare_model(world, &models[i], brawler_hand, i == HERO ? BRAWLER_HAND_KEYS : 0);
    for (int i = 0; i < ACTORS; i++) {
        actor *who = &game->state.actors[i];
        const model *shape = brawler_model(i);
        spawn(world, who, i, sets[shape - models], 0, 0, 0);
        who->body.height = shape->height;
        drop_in(game, i);
    }
    launch_ferry(game);
}

void brawler_close(brawler *game)
{
    clinch_world_destroy(game->world);
}

static bool is_free(const actor *who)
{
    int32_t animation = who->body.animation;
    if (who->body.flags & CLINCH_BODY_IN_AIR) return false;
    return animation == STAND || animation == WALK || animation == CARRY;
}

/* The first actor from `first` to before `end` that stands within reach, ahead of this one. */
static int within_reach(const brawler_state *state, const actor *self, int first, int end)
{
    for (int i = first; i < end; i++) {
        const clinch_body *other = &state->actors[i].body;
        float ahead = (other->x - self->body.x) * forward(self);
        bool in_lane = fabsf(other->z - self->body.z) < LANE;
        bool stands = !(other->flags & (CLINCH_BODY_DOWN | CLINCH_BODY_IN_AIR));
        if (ahead > 0 && ahead < REACH && in_lane && stands) return i;
    }
    return NOBODY;
}

/* Lifts the crate, or else starts to slam an enemy. Returns whether there was either. */
static bool grab(brawler *game, int index)
{
    actor *self = &game->state.actors[index];
    int load = within_reach(&game->state, self, CRATE, ACTORS);
    if (load == NOBODY) load = within_reach(&game->state, self, PLAYERS, CRATE);
    if (load == NOBODY || !is_free(&game->state.actors[load])) return false;
    play(self, load == CRATE ? CARRY : THROW);
    take_hold(game->world, self, &game->state.actors[load], BRAWLER_EASE, CLINCH_BIND_KEEP_CLEAR);
    set_flag(&game->state.actors[load], CLINCH_BODY_DOWN, load != CRATE);
    game->state.holders[load] = index;
    return true;
}

/* A carrier can walk, and drops the crate by punching or jumping. */
static void obey(brawler *game, int index, pad buttons)
{
    actor *self = &game->state.actors[index];
    bool carries = self->body.animation == CARRY;
    float pace = index < PLAYERS ? PLAYER_SPEED : ENEMY_SPEED;
    float x = stick(buttons, PAD_LEFT, PAD_RIGHT);
    float z = stick(buttons, PAD_UP, PAD_DOWN);
    face(self, x);
    if (buttons & PAD_GRAB && !carries && grab(game, index)) return;
    if (buttons & PAD_PUNCH) {
        play(self, PUNCH);
        return;
    }
    self->speed[CLINCH_AXIS_X] = x * pace;
    self->speed[CLINCH_AXIS_Z] = z * pace / 2;
    self->speed[CLINCH_AXIS_Y] = buttons & PAD_JUMP ? JUMP_SPEED : 0;
    if (buttons & PAD_JUMP) play(self, JUMP);
    else if (!carries) play(self, x != 0 || z != 0 ? WALK : STAND);
}

static void move_actor(brawler *game, int index)
{
    static const int32_t lengths[FALL] = {
        [PUNCH] = PUNCH_TICKS, [THROW] = THROW_TICKS, [HURT] = HURT_TICKS, [FLUNG] = FLUNG_TICKS};
    actor *who = &game->state.actors[index];
    animate(who);
    if (who->body.animation == HELD) return;
    bool grounded = travel(game->world, who);
    if (who->body.animation == FALL) {
        if (who->age >= FALL_TICKS) drop_in(game, index);
    } else if (who->body.y < 0) {
        play(who, FALL);
        set_flag(who, CLINCH_BODY_DOWN, true);
    } else if (grounded && !is_free(who) && who->age >= lengths[who->body.animation]) {
        play(who, STAND);
        set_flag(who, CLINCH_BODY_DOWN, false);
    }
}

/* It turns at each end of the pit. It pushes those who fall in its way, and waits for one who is pinned. */
static void move_ferry(brawler *game)
{
    actor *ferry = &game->state.ferry;
    float *speed = &ferry->speed[CLINCH_AXIS_X];
    if (ferry->body.x + ferry_deck.lower_left <= street_pit.x) *speed = FERRY_SPEED;
    if (ferry->body.x + ferry_deck.lower_right >= street_pit.x + street_pit.lower_right) *speed = -FERRY_SPEED;
    must(game->world, clinch_entity_move_by(game->world, ferry->id, *speed, 0, 0, NULL));
}

static void land_punch(brawler *game, int index)
{
    actor *self = &game->state.actors[index];
    if (self->body.animation != PUNCH || self->age != PUNCH_LANDS) return;
    int struck = index < PLAYERS ? within_reach(&game->state, self, PLAYERS, CRATE)
                                 : within_reach(&game->state, self, 0, PLAYERS);
    if (struck == NOBODY) return;
    actor *victim = &game->state.actors[struck];
    play(victim, HURT);
    victim->age = 0;
    knock_back(game->world, victim, KNOCKBACK * forward(self), self->id);
}

void brawler_tick(brawler *game, const pad pads[PLAYERS])
{
    brawler_state *state = &game->state;
    clinch_world *world = game->world;
    for (int i = 0; i < CRATE; i++) land_punch(game, i);
    for (int i = 0; i < PLAYERS; i++)
        if (is_free(&state->actors[i])) obey(game, i, pads[i]);

    /* In a scope, a call reads only the bodies that are said to have changed. */
    must(world, clinch_scope_begin(world));
    move_ferry(game);
    for (int i = 0; i < ACTORS; i++) {
        bool is_enemy = i >= PLAYERS && i < CRATE;
        if (is_enemy && is_free(&state->actors[i])) obey(game, i, enemy_pad(game, i));
        move_actor(game, i);
        must(world, clinch_scope_changed(world, state->actors[i].id));
    }
    must(world, clinch_scope_end(world));

    resolve(world, state->step++);
}
