#include "ob_push.h"

#include "clinch_openbor.h"
#include "ob_cast.h"
#include "ob_events.h"
#include "ob_grab_check.h"
#include "ob_models.h"
#include "ob_stage.h"
#include "ob_world.h"

static bool is_being_shoved(const ob_record *record)
{
    clinch_shove left = {.size = sizeof left};
    if (!record->was_shoved || clinch_shove_get(ob.world, record->handle, &left) != CLINCH_OK) return false;
    return left.speed[CLINCH_AXIS_X] != 0 || left.speed[CLINCH_AXIS_Y] != 0 || left.speed[CLINCH_AXIS_Z] != 0;
}

/* A firm body box plays no part in a sweep, and a sweep reads every entity. */
static clinch_entity handle_if_it_sweeps(const struct entity *entity)
{
    const ob_record *record = ob_entities_find(entity);
    if (!record) return 0;
    bool sweeps = record->has_boxes || (record->has_body_box && !ob_has_option(CLINCH_OPTION_FIRM_SOLIDS));
    return sweeps || is_being_shoved(record) ? record->handle : 0;
}

/* Makes one call of the world: the actor's sweep, or the whole pass if `actor` is NULL. */
static bool sweep(const char *where, struct entity *actor, bool scheduled)
{
    clinch_entity handle = handle_if_it_sweeps(actor);
    if (actor && !handle) return true;
    ob_stage_sync_all();
    uint32_t step = ob_engine_time();
    ob_resolve_begin();
    ob.scheduled = scheduled;
    clinch_status status = actor ? clinch_push_actor(ob.world, handle, step) : clinch_push_pass(ob.world, step);
    ob.scheduled = false;
    return ob_resolve_end(where, actor, status);
}

/* Ends a run of single sweeps, which leave firm solids alone. */
static void part_firm_solids(void)
{
    ob_stage_sync_all();
    ob_resolve_begin();
    ob_resolve_end("solid pass", NULL, clinch_solid_pass(ob.world));
}

bool ob_push(const char *where, struct entity *actor, bool scheduled)
{
    if (!ob_engine_in_level()) return true;
    if (scheduled) {
        ob_models_expire_boxes(); /* The tick has seen to the body boxes. */
    } else {
        ob_cast_refresh_boxes();
    }
    return !ob.any_boxes || sweep(where, actor, scheduled);
}

void clinch_ob_before_updates(void)
{
    ob_cast_refresh_boxes(); /* In every mode, or an animation could end and return unseen. */
    if (ob_has_option(CLINCH_OPTION_FIRM_SOLIDS)) return;
    ob_check_grabs();
    if (ob.config.push_mode == OB_PUSH_PASS) ob_push("push pass", NULL, true);
}

void ob_push_after_moves(void)
{
    if (!ob_has_option(CLINCH_OPTION_FIRM_SOLIDS) || !ob_engine_in_level()) return;
    ob_cast_refresh_boxes();
    ob_check_grabs();
    if (ob.config.push_mode == OB_PUSH_PASS) ob_push("push pass", NULL, true);
    if (ob.config.push_mode == OB_PUSH_PER_ACTOR && ob.any_solids) part_firm_solids();
}

void clinch_ob_after_update_script(struct entity *entity)
{
    if (ob.config.push_mode == OB_PUSH_PER_ACTOR && entity) ob_push("push", entity, true);
}

static void draw_boxes(struct entity *entity)
{
    clinch_entity handle = ob_entities_has_boxes(entity) ? ob_handle_of(entity) : 0;
    clinch_active_box boxes[CLINCH_SLOTS];
    uint32_t count = 0;
    /* This fails only for an open declaration or a bad body, which pushing reports. */
    if (handle) clinch_boxes_active(ob.world, handle, boxes, sizeof *boxes, CLINCH_SLOTS, &count);
    for (uint32_t at = 0; at < count; at++) ob_engine_draw_box(entity, &boxes[at]);
}

void ob_draw_boxes(struct entity *entity)
{
    ob_cast_refresh_boxes();
    draw_boxes(entity);
}

void clinch_ob_draw(void)
{
    if (!ob.config.draw) return;
    ob_cast_refresh_boxes();
    uint32_t length;
    struct entity *const *list = ob_engine_list(&length);
    for (uint32_t at = 0; at < length; at++) draw_boxes(list[at]);
}
