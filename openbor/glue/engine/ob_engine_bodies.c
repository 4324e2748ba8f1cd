/* Reads an engine's entity as a clinch_body, and writes clinch's changes back. */

#include "ob_version.h"

/* These have no object of their own: see ob_world.c. */
#include "ob_engine_combat.inc"
#include "ob_engine_models.inc"

static uint32_t flag_if(bool holds, uint32_t flag)
{
    return holds ? flag : 0;
}

/* Returns the flags that depend on the present frame, vulnerable and platform, and fills in the
 * platform's footprint. */
static uint32_t read_frame(const entity *e, clinch_body *body)
{
    const s_anim *playing = e->animation;
    if (!playing || (unsigned)e->animpos >= (unsigned)playing->numframes) return 0;
    uint32_t flags = flag_if(playing->vulnerable[e->animpos], CLINCH_BODY_VULNERABLE);
    if (!playing->platform) return flags;
    const float *shape = playing->platform[e->animpos];
    if (shape[PLATFORM_HEIGHT] == 0) return flags;
    body->platform = (clinch_footprint){
        .x = shape[PLATFORM_X],
        .z = shape[PLATFORM_Z],
        .upper_left = shape[PLATFORM_UPPERLEFT],
        .lower_left = shape[PLATFORM_LOWERLEFT],
        .upper_right = shape[PLATFORM_UPPERRIGHT],
        .lower_right = shape[PLATFORM_LOWERRIGHT],
        .depth = shape[PLATFORM_DEPTH] > 0 ? shape[PLATFORM_DEPTH] : 0,
        .height = shape[PLATFORM_HEIGHT],
    };
    return flags | CLINCH_BODY_PLATFORM;
}

/* Whether the engine skips this entity's updates. Its own is_frozen() cannot be asked, since it
 * reads the global `self` whichever entity it is given. */
static bool is_paused(const entity *e)
{
    bool paused = textbox || (smartbomber && smartbomber != e);
    return (paused && e->modeldata.type != TYPE_TEXTBOX) || (e->frozen && _time < e->freezetime);
}

static uint32_t read_state(const entity *e, bool rest_new)
{
    return flag_if(OB_INVINCIBLE(e), CLINCH_BODY_INVINCIBLE) |
           flag_if(fabsf(e->position.y - e->base) >= 0.1, CLINCH_BODY_IN_AIR) | flag_if(e->drop, CLINCH_BODY_DOWN) |
           flag_if(is_paused(e) || (rest_new && e->timestamp == _time), CLINCH_BODY_FROZEN) |
           flag_if(OB_SPEED(e) == 0, CLINCH_BODY_NO_SPEED) |
           flag_if(OB_GRAB_RESISTANCE(e) > 0, CLINCH_BODY_RESISTS_GRABS) |
           flag_if(!validanim(e, ANI_WALK), CLINCH_BODY_NO_WALK) |
           flag_if(!OB_SUBJECT_TO(e, SUBJECT_TO_WALL, subject_to_wall), CLINCH_BODY_IGNORES_WALLS) |
           flag_if(!OB_SUBJECT_TO(e, SUBJECT_TO_PLATFORM, subject_to_platform), CLINCH_BODY_IGNORES_PLATFORMS) |
           flag_if(!OB_SUBJECT_TO(e, SUBJECT_TO_OBSTACLE, subject_to_obstacle), CLINCH_BODY_IGNORES_OBSTACLES);
}

/* Says whom the entity's direct attacks can hit. */
static void read_faction(const entity *e, clinch_body *body)
{
#if CLINCH_OPENBOR_VERSION == 4
    uint32_t rule = e->faction.damage_direct;
    uint32_t types = OB_CAN_DAMAGE(e) & ~(uint32_t)TYPE_NO_CHECK;
    if (!(rule & FACTION_GROUP_TYPE_EXCLUSIVE)) {
        body->can_damage_groups = rule & ~(uint32_t)FACTION_GROUP_NO_CHECK;
        if (!(rule & FACTION_GROUP_TYPE_INCLUSIVE)) types = UINT32_MAX;
        if (!body->can_damage_groups) types = 0;
    }
    /* The game's mode or the level can keep players from hitting each other. */
    if ((e->modeldata.type & TYPE_PLAYER) && faction_check_player_verses((entity *)e, (entity *)e, rule)) {
        types &= ~(uint32_t)TYPE_PLAYER;
    }
    body->can_damage = types;
    body->groups = e->faction.member;
#else
    body->can_damage = OB_CAN_DAMAGE(e);
#endif
}

void ob_engine_read_bodies(void *const *entities, clinch_body *bodies, uint32_t stride, uint32_t count, bool rest_new,
                           clinch_entity (*handle_of)(const entity *))
{
    for (uint32_t at = 0; at < count; at++) {
        const entity *e = entities[at];
        clinch_body *body = (clinch_body *)((char *)bodies + (size_t)at * stride);
        body->x = e->position.x;
        body->y = e->position.y;
        body->z = e->position.z;
        body->facing = e->direction != DIRECTION_LEFT;
        body->sort_id = e->sortid;
        body->animation = e->animnum;
        body->frame = e->animpos;
        body->flags = read_state(e, rest_new) | read_frame(e, body);
        body->type = e->modeldata.type;
        read_faction(e, body);
        body->base = e->base;
        body->height = e->modeldata.size.y;
        body->reach_x = e->modeldata.grabdistance * 0.83333;
        body->reach_z = e->modeldata.grabdistance / 3;
        if (e->landed_on_platform) body->support = handle_of(e->landed_on_platform);
        if (e->link || e->grabbing) body->link = handle_of(e->link ? e->link : e->grabbing);
    }
}

void ob_engine_write_bodies(const clinch_change *changes, uint32_t stride, uint32_t count)
{
    for (uint32_t at = 0; at < count; at++) {
        const clinch_change *change = (const void *)((const char *)changes + (size_t)at * stride);
        entity *e = change->user;
        e->position.x = change->x;
        e->position.y = change->y;
        e->position.z = change->z;
        if (change->changed & CLINCH_CHANGED_FACING_AND_SORT) {
            e->direction = change->facing ? DIRECTION_RIGHT : DIRECTION_LEFT;
            e->sortid = change->sort_id;
        }
        if (change->changed & CLINCH_CHANGED_SUPPORT) e->landed_on_platform = NULL;
    }
}
