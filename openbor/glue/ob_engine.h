/* All that the glue asks of the engine. Only the files in engine/, which implement this, include
 * the engine's headers. They are the lowest layer, and call nothing else in the glue. */

#ifndef CLINCH_OB_ENGINE_H
#define CLINCH_OB_ENGINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "clinch.h"
#include "ob_functions.h"
#include "ob_value.h"

struct entity;

typedef struct {
    uint32_t dialect;
    uint32_t obstacle_types;
    uint32_t blocking_types;
} ob_engine_traits;

ob_engine_traits ob_engine_describe(void);
void ob_engine_log(const char *text);

/* ---- The level ---- */

typedef struct {
    float min_x, max_x, min_z, max_z;
} ob_limits;

uint32_t ob_engine_time(void);
bool ob_engine_in_level(void);
ob_limits ob_engine_limits(void);
uint32_t ob_engine_wall_count(void);
clinch_footprint ob_engine_wall(uint32_t index);
uint32_t ob_engine_hole_count(void);
clinch_footprint ob_engine_hole(uint32_t index);
/* Fills a box's X and Y extent on screen, at its owner's depth. */
void ob_engine_draw_box(const struct entity *owner, const clinch_active_box *box);

/* ---- Entities ---- */

/* The engine's list of entities, dead slots included. */
struct entity *const *ob_engine_list(uint32_t *length);
const char *ob_engine_model_name(const struct entity *entity);
/* Writes the name that a model's file gives this animation, or else its number. */
void ob_engine_animation_name(int32_t animation, char *name, size_t capacity);

/* Fills in each body, with `support` and `link` from `handle_of`. If `rest_new` is set, an entity
 * that spawned in this tick reads as frozen, since the engine would not run its update script. */
void ob_engine_read_bodies(void *const *entities, clinch_body *bodies, uint32_t stride, uint32_t count, bool rest_new,
                           clinch_entity (*handle_of)(const struct entity *));
void ob_engine_write_bodies(const clinch_change *changes, uint32_t stride, uint32_t count);

/* The number of frames in an animation, or 0 if the entity lacks it. Any `animation` is safe. */
int32_t ob_engine_frame_count(const struct entity *entity, int32_t animation);
void ob_engine_enter_animation(struct entity *entity, int32_t animation);
void ob_engine_enter_frame(struct entity *entity, int32_t frame);
/* Removes a follower for a CLINCH_REASON_. */
void ob_engine_remove(struct entity *entity, uint32_t reason);
/* Spawns a puff of dust. Returns false if no such model is loaded. */
bool ob_engine_spawn_dust(const char *model, const float position[3], uint32_t facing);

/* ---- Models and weapons ---- */

/* What tells one playing of an animation from the next. Starting an animation, even the same one
 * again, copies `animation` to `previous`. */
typedef struct {
    int32_t animation, previous;
} ob_playback;

/* An entity has the model that it spawned with, one of its weapon models, or some other. */
typedef enum { OB_MODEL_OWN, OB_MODEL_WEAPON, OB_MODEL_FOREIGN } ob_model_kind;

/* Whether the module lists a model of this name, loaded or not. */
bool ob_engine_knows_model(const char *name);
ob_playback ob_engine_playback(const struct entity *entity);
ob_model_kind ob_engine_model_kind(const struct entity *entity);
/* For a model change: whether the new model shares the very animation that plays, as a weapon
 * model does with each animation that it lacks. */
bool ob_engine_shares_animation(const struct entity *entity);
/* Whether this is a player who spawned in this tick, and whose spawn script is over. */
bool ob_engine_is_new_player(const struct entity *entity);

/* ---- Grabs and throws ---- */

/* Whether this is a player who is free to grab by walking into somebody. */
bool ob_engine_seeks_grab(const struct entity *entity);
/* Whom the entity holds by the engine's own grab, or NULL. */
struct entity *ob_engine_grabbed_by(const struct entity *grabber);
/* Who holds the entity by the engine's own grab, or NULL. */
struct entity *ob_engine_grabber_of(const struct entity *victim);
/* Whether such a player would grab the target, were it within his reach. */
bool ob_engine_could_grab(struct entity *grabber, struct entity *target);
/* Whether this is one of the module's attack types. */
bool ob_engine_has_attack_type(int32_t type);
/* Knocks the victim down, as the script function damageentity() does. Its scripts can remove either entity. */
void ob_engine_knock_down(struct entity *victim, struct entity *attacker, int32_t damage, int32_t attack_type);
/* Sends the entity flying at this velocity, as tossentity() does, with this CLINCH_FACING_. */
void ob_engine_toss(struct entity *entity, const float velocity[3], uint32_t facing);

/* ---- Fighters ---- */

typedef enum {
    OB_KIND_EFFECT, /* Also items, markers and projectiles. */
    OB_KIND_PROP,   /* Can be hit, but does not walk: an obstacle, a trap, a turret or a biker. */
    OB_KIND_FIGHTER
} ob_kind;

/* What a preset needs to know of an entity, by the model that it has now. */
typedef struct {
    ob_kind kind;
    uint32_t type;
    bool is_player, is_dead, can_grab;
    bool is_walking; /* It walks or runs, by a key or by the AI, and does nothing else. */
    float grab_distance, height;
} ob_build;

ob_build ob_engine_build(const struct entity *entity);
/* The furthest on X that the AI starts one of its numbered attacks from, or 0 if it has none. */
float ob_engine_attack_range(const struct entity *entity);
/* The name of the model that the entity spawned with. */
const char *ob_engine_first_model_name(const struct entity *entity);

/* ---- Binds ---- */

struct entity *ob_engine_bind_target(const struct entity *follower);
void ob_engine_clear_bind_target(struct entity *follower);
/* Binds the follower at its target's position, just behind it in the drawing order. Nothing moves yet. */
void ob_engine_bind_in_place(struct entity *follower, struct entity *target);
/* Copies the follower's bind record, but for its target. */
void ob_engine_read_bind(const struct entity *follower, clinch_bind *bind);
/* Whether an update of this bind would run a script of either party. */
bool ob_engine_has_bind_callbacks(const struct entity *follower, const struct entity *target);
void ob_engine_run_target_callback(struct entity *target, struct entity *follower);
void ob_engine_run_follower_callback(struct entity *follower, struct entity *target);

/* ---- Scripts ---- */

/* Runs a script function. `arguments` holds the first OB_MAX_ARGUMENTS of `count`. A text in the
 * result lasts until the next call. */
typedef ob_value ob_script_entry(ob_function function, const ob_value *arguments, int count);

/* Makes each of ob_functions.h's functions callable, through `entry`. */
void ob_engine_register_functions(ob_script_entry *entry);
/* A local variable of the running script. */
ob_value ob_engine_local(const char *name);
/* The entity whose script is running. NULL for a script of the module or of the level. */
struct entity *ob_engine_script_owner(void);
/* Whether the running script is this entity's animation script, which holds its @cmd lines. */
bool ob_engine_in_animation_script(const struct entity *entity);

#endif
