/* The engine's bind record, and the game code that a bind update can set off. */

#include "ob_version.h"

entity *ob_engine_bind_target(const entity *follower)
{
    return OB_BIND_TARGET(follower);
}

void ob_engine_clear_bind_target(entity *follower)
{
    OB_BIND_TARGET(follower) = NULL;
}

void ob_engine_bind_in_place(entity *follower, entity *target)
{
    s_bind *stored = &follower->binding;
    OB_BIND_TARGET(follower) = target;
    stored->offset.x = stored->offset.y = stored->offset.z = 0;
    stored->sortid = -1;
#if CLINCH_OPENBOR_VERSION == 4
    stored->config = BIND_CONFIG_AXIS_X_TARGET | BIND_CONFIG_AXIS_Y_TARGET | BIND_CONFIG_AXIS_Z_TARGET;
    stored->direction_adjust = DIRECTION_ADJUST_NONE;
#else
    stored->bind_toggle.x = stored->bind_toggle.y = stored->bind_toggle.z = 1;
    stored->ani_bind = 0;
    stored->direction = DIRECTION_ADJUST_NONE;
#endif
}

void ob_engine_read_bind(const entity *follower, clinch_bind *bind)
{
    const s_bind *stored = &follower->binding;
    bind->offset_x = stored->offset.x;
    bind->offset_y = stored->offset.y;
    bind->offset_z = stored->offset.z;
    bind->sort_id = stored->sortid;
#if CLINCH_OPENBOR_VERSION == 4
    /* The engine ignores bits that it does not know; clinch would refuse them. */
    bind->config = (uint32_t)stored->config & (2 * CLINCH_BIND_OVERRIDE_SPECIAL_PLAYER - 1);
    bind->direction = stored->direction_adjust;
    bind->animation = stored->animation;
    bind->frame = stored->frame;
#else
    /* In 6391, any `ani_bind` but 0 makes the follower play its target's animation. */
    bind->config = (stored->ani_bind ? CLINCH_BIND_ANIMATION_TARGET : 0) |
                   (stored->ani_bind & (CLINCH_BIND_FRAME_TARGET | CLINCH_BIND_ANIMATION_REMOVE)) |
                   (stored->bind_toggle.x ? CLINCH_BIND_X_TARGET : 0) |
                   (stored->bind_toggle.y ? CLINCH_BIND_Y_TARGET : 0) |
                   (stored->bind_toggle.z ? CLINCH_BIND_Z_TARGET : 0);
    bind->direction = stored->direction;
#endif
}

bool ob_engine_has_bind_callbacks(const entity *follower, const entity *target)
{
#if CLINCH_OPENBOR_VERSION == 4
    return Script_IsInitialized(target->scripts->on_bind_update_other_to_self_script) ||
           Script_IsInitialized(follower->scripts->on_bind_update_self_to_other_script);
#else
    (void)target, (void)follower;
    return false;
#endif
}

void ob_engine_run_target_callback(entity *target, entity *follower)
{
#if CLINCH_OPENBOR_VERSION == 4
    execute_on_bind_update_other_to_self(target, follower, &follower->binding);
#else
    (void)target, (void)follower;
#endif
}

void ob_engine_run_follower_callback(entity *follower, entity *target)
{
#if CLINCH_OPENBOR_VERSION == 4
    execute_on_bind_update_self_to_other(follower, target, &follower->binding);
#else
    (void)target, (void)follower;
#endif
}

int32_t ob_engine_frame_count(const entity *e, int32_t animation)
{
    if (animation < 0 || animation >= max_animations) return 0;
    /* After a model change, what plays can be an animation that the new model lacks. */
    const s_anim *found =
        animation == (int32_t)e->animnum && e->animation ? e->animation : e->modeldata.animation[animation];
    return found ? found->numframes : 0;
}

void ob_engine_enter_animation(entity *e, int32_t animation)
{
    ent_set_anim(e, animation, 1);
}

void ob_engine_enter_frame(entity *e, int32_t frame)
{
    update_frame(e, (unsigned)frame);
}

void ob_engine_remove(entity *e, uint32_t reason)
{
#if CLINCH_OPENBOR_VERSION == 4
    /* Removal reads the global `self`, which is NULL until some entity has been updated. */
    if (!self) self = e;
    kill_entity(e, reason == CLINCH_REASON_FRAME ? KILL_ENTITY_TRIGGER_BIND_FRAME_MATCH
                                                 : KILL_ENTITY_TRIGGER_BIND_ANIMATION_MATCH);
#else
    (void)reason;
    kill_entity(e);
#endif
}
