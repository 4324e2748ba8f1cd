#include "ob_bind.h"

#include "clinch_openbor.h"
#include "ob_cast.h"
#include "ob_events.h"
#include "ob_holds.h"
#include "ob_push.h"
#include "ob_report.h"
#include "ob_roster.h"
#include "ob_stage.h"
#include "ob_world.h"

/* Makes sure that a follower and its target both have handles, which dust lacks at first. Returns
 * the follower's handle, or 0 if it has no target. */
static clinch_entity enlist_pair(struct entity *follower)
{
    ob_record *record = ob_entities_find(follower);
    if (!record) return 0;
    struct entity *target = ob_engine_bind_target(follower);
    if (!target) {
        record->hold.serial = 0;
        return 0;
    }
    if (!ob.any_dust) return record->handle;
    ob_enlist(target);
    return ob_enlist(follower);
}

static void read_bind(void *context, clinch_entity handle, void *follower, clinch_bind *bind)
{
    (void)context, (void)handle;
    struct entity *target = ob_engine_bind_target(follower);
    ob_record *own = ob_entities_find(follower);
    if (!target) {
        if (own) own->hold.serial = 0;
        return;
    }
    const ob_record *record = ob_entities_find(target);
    if (!record) {
        ob_report("bind update", follower, "its target has been removed, so it is unbound");
        ob_engine_clear_bind_target(follower);
        return;
    }
    ob_engine_read_bind(follower, bind);
    bind->target = record->handle;
    if (own) ob_holds_complete(own, bind);
    if (ob_cast_keeps_clear(follower, target)) bind->config |= CLINCH_BIND_KEEP_CLEAR;
}

static void target_cleared(void *context, clinch_entity handle, void *follower)
{
    (void)context, (void)handle;
    ob_record *record = ob_entities_find(follower);
    if (record) record->hold.serial = 0;
    ob_engine_clear_bind_target(follower);
}

static int32_t frame_count(void *context, clinch_entity handle, void *entity, int32_t animation)
{
    (void)context, (void)handle;
    return ob_engine_frame_count(entity, animation);
}

static void other_to_self(void *context, clinch_entity target_handle, void *target, clinch_entity follower_handle,
                          void *follower)
{
    (void)context, (void)target_handle, (void)follower_handle;
    ob_engine_run_target_callback(target, follower);
    if (ob.any_dust) enlist_pair(follower);
}

static void self_to_other(void *context, clinch_entity follower_handle, void *follower, clinch_entity target_handle,
                          void *target)
{
    (void)context, (void)target_handle, (void)follower_handle;
    ob_engine_run_follower_callback(follower, target);
    if (ob.any_dust) enlist_pair(follower);
}

static void enter_animation(void *context, clinch_entity handle, void *entity, int32_t animation)
{
    (void)context, (void)handle;
    ob_engine_enter_animation(entity, animation);
}

static void enter_frame(void *context, clinch_entity handle, void *entity, int32_t frame)
{
    (void)context, (void)handle;
    ob_engine_enter_frame(entity, frame);
}

static void remove_follower(void *context, clinch_entity handle, void *entity, uint32_t reason)
{
    (void)context, (void)handle;
    ob_engine_remove(entity, reason);
}

void ob_bind_add_hooks(clinch_hooks *hooks)
{
    hooks->read_bind = read_bind;
    hooks->target_cleared = target_cleared;
    hooks->frame_count = frame_count;
    hooks->enter_animation = enter_animation;
    hooks->enter_frame = enter_frame;
    hooks->remove = remove_follower;
}

/* The world reads a bind afresh after each callback, which doubles the cost of an update. It therefore has
 * those two hooks only while they are needed. An update that is still running may need them. */
static void use_callbacks(bool are_needed)
{
    bool are_set = ob.hooks.other_to_self != NULL;
    if (are_needed == are_set || (are_set && ob.depth)) return;
    clinch_hooks hooks = ob.hooks;
    hooks.other_to_self = are_needed ? other_to_self : NULL;
    hooks.self_to_other = are_needed ? self_to_other : NULL;
    if (ob_check("bind update", NULL, clinch_world_set_hooks(ob.world, &hooks))) ob.hooks = hooks;
}

void clinch_ob_update_bind(struct entity *entity)
{
    clinch_entity handle = enlist_pair(entity);
    if (!handle) return;
    struct entity *target = ob_engine_bind_target(entity);
    use_callbacks(ob_entities_find(target) && ob_engine_has_bind_callbacks(entity, target));
    if (ob.config.preset) ob_stage_sync_terrain();
    ob_resolve_begin();
    ob_resolve_end("bind update", entity, clinch_bind_update_at(ob.world, handle, ob_engine_time()));
}

void clinch_ob_after_entity_moved(struct entity *entity)
{
    if (ob.config.bind_order == OB_BIND_ENGINE) clinch_ob_update_bind(entity);
}

void clinch_ob_after_all_moved(void)
{
    if (!ob.world) return;
    ob_stage_list_compacted();
    ob_push_after_moves();
    if (!ob.world || ob.config.bind_order == OB_BIND_ENGINE) return;
    if (ob.any_dust) {
        uint32_t length;
        struct entity *const *list = ob_engine_list(&length);
        for (uint32_t at = 0; at < length; at++) enlist_pair(list[at]);
    }
    use_callbacks(true); /* A script that the pass runs can bind any pair. */
    ob_stage_sync_order();
    if (ob.config.preset) ob_stage_sync_terrain();
    ob_resolve_begin();
    ob_resolve_end("bind pass", NULL, clinch_bind_pass_at(ob.world, ob_engine_time()));
}

int clinch_ob_bind_overrides(struct entity *entity, unsigned flags)
{
    clinch_entity handle = enlist_pair(entity);
    uint64_t overrides = 0;
    if (handle) {
        ob_check("bind override", entity, clinch_bind_overrides(ob.world, handle, &overrides));
    }
    return (overrides & flags) != 0;
}
