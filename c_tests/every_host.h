/* Plays a test as each kind of host: with firm solids or not, storing binds or not, and by each way
 * of making the calls. The X limits are 0 and 400. */
#ifndef EVERY_HOST_H
#define EVERY_HOST_H

#include "terrain.h"
#include <math.h>

enum { BY_TICK, BY_PASSES, BY_ENTITY, BY_ENTITY_IN_SCOPE, WAYS };

static int way, is_firm, stores_binds;
static clinch_bind records[MAX_PIECES];
static clinch_hooks host_hooks;
static uint64_t now;
/* The events of all the calls of the last step. */
static clinch_event heard[MAX_SCENE_EVENTS];
static uint32_t heard_count;

#define CHECK_NEAR(got, want) (fabs((got) - (want)) < 0.001 ? (void)CHECK(1) : CHECK_FLOAT(got, want))

static inline void read_record(void *context, clinch_entity entity, void *user, clinch_bind *bind)
{
    (void)context;
    (void)entity;
    *bind = records[(piece *)user - pieces];
}

static inline void clear_record(void *context, clinch_entity entity, void *user)
{
    (void)context;
    (void)entity;
    records[(piece *)user - pieces].target = 0;
}

static inline void new_stage(void)
{
    new_scene();
    host_hooks = no_hooks();
    if (stores_binds) {
        host_hooks.read_bind = read_record;
        host_hooks.target_cleared = clear_record;
    }
    MUST(clinch_world_set_hooks(world, &host_hooks));
    if (is_firm) MUST(clinch_world_preset(world, CLINCH_PRESET_BRAWLER));
    set(CLINCH_SETTING_EVENTS, CLINCH_EVENT_BLOCKED | CLINCH_EVENT_REACTION | CLINCH_EVENT_SHOVE_ENDED);
    MUST(clinch_limits_set(world, 0, 400, -100, 100));
    for (int i = 0; i < MAX_PIECES; i++) MUST(clinch_bind_init(&records[i], sizeof *records));
    now = 0;
}

static inline void as_hosts(void (*test)(void), const char *name, int least_firm)
{
    for (is_firm = least_firm; is_firm < 2; is_firm++)
        for (stores_binds = 0; stores_binds < 2; stores_binds++)
            for (way = 0; way < WAYS; way++) {
                char title[200];
                sprintf(title, "%s (firm %d, stores binds %d, way %d)", name, is_firm, stores_binds, way);
                new_stage();
                run_test(test, title);
                end_scene();
            }
}

#define AS_EVERY_HOST(test) as_hosts(test, #test, 0)
#define AS_FIRM_HOSTS(test) as_hosts(test, #test, 1)

static inline void resolved(clinch_status status)
{
    uint32_t count = 0, room = MAX_SCENE_EVENTS - heard_count;
    MUST(status);
    MUST(clinch_events_get(world, 0, heard + heard_count, sizeof *heard, room, &count));
    heard_count += count < room ? count : room;
}

static inline void play_at(uint64_t step)
{
    heard_count = 0;
    if (way == BY_TICK) {
        resolved(clinch_tick(world, step));
    } else if (way == BY_PASSES) {
        resolved(clinch_push_pass(world, step));
        resolved(clinch_bind_pass_at(world, step));
    } else {
        if (way == BY_ENTITY_IN_SCOPE) MUST(clinch_scope_begin(world));
        for (piece *it = pieces; it < pieces + piece_count; it++)
            if (exists(it)) resolved(clinch_push_actor(world, it->id, step));
        resolved(clinch_solid_pass(world));
        for (piece *it = pieces; it < pieces + piece_count; it++)
            if (exists(it)) resolved(clinch_bind_update_at(world, it->id, step));
        if (way == BY_ENTITY_IN_SCOPE) MUST(clinch_scope_end(world));
    }
}

static inline void play(void) { play_at(++now); }

/* The last step's first event of this kind that happened to `who`, or one of kind 0. */
static inline clinch_event heard_of(uint32_t kind, const piece *who)
{
    static clinch_event none;
    for (uint32_t i = 0; i < heard_count; i++)
        if (heard[i].kind == kind && heard[i].entity == who->id) return heard[i];
    return none;
}

/* Gives the world a follower's entry in `records`, unless it reads them itself. */
static inline void record_changed(const piece *follower)
{
    if (!stores_binds) MUST(clinch_bind_set(world, follower->id, &records[follower - pieces]));
}

/* Binds on every axis, with these flags besides. */
static inline clinch_bind *attach(const piece *follower, const piece *target, int32_t ahead, uint64_t flags)
{
    clinch_bind *bind = &records[follower - pieces];
    bind->target = target->id;
    bind->config = CLINCH_BIND_XYZ_TARGET | flags;
    bind->offset_x = ahead;
    record_changed(follower);
    return bind;
}

static inline piece *at(float x) { return spawn(ENEMY, x, 0, 0); }

/* 20 wide. */
static inline piece *solid_at(float x)
{
    piece *made = at(x);
    clinch_box box;
    MUST(clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_BODY));
    box.min_x = -10;
    box.max_x = 10;
    box.max_y = 60;
    MUST(clinch_box_declare(world, made->id, &box));
    return made;
}

/* 20 wide and 10 deep. It can part on Z too. */
static inline piece *deep_at(float x, float z)
{
    piece *made = spawn(ENEMY, x, 0, z);
    clinch_box box;
    MUST(clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_BODY));
    box.solid = CLINCH_SOLID_XZ;
    box.min_x = -10;
    box.max_x = 10;
    box.min_z = -5;
    box.max_z = 5;
    MUST(clinch_box_declare(world, made->id, &box));
    return made;
}

/* As host_plane() on X, beside the host's other hooks. */
static inline void host_blocks_at(float x)
{
    static plane terrain;
    terrain.axis = CLINCH_AXIS_X;
    terrain.at = x;
    host_hooks.blocking = block_at_plane;
    host_hooks.context = &terrain;
    MUST(clinch_world_set_hooks(world, &host_hooks));
}

#endif
