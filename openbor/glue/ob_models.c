#include "ob_models.h"

#include "clinch_openbor.h"
#include "ob_report.h"
#include "ob_world.h"

/* Takes away the boxes, an open one included, and leaves the defaults. */
static void drop_boxes(ob_record *record)
{
    record->has_boxes = record->has_body_box = false;
    record->carries = OB_CARRIES_NOTHING;
    clinch_box_cancel(ob.world, record->handle); /* Refused, harmlessly, if no box is open. */
    ob_check("model change", record->entity, clinch_boxes_use(ob.world, record->handle, 0));
}

static bool animation_has_ended(const ob_record *record)
{
    ob_playback now = ob_engine_playback(record->entity);
    return now.animation != record->carried_through.animation || now.previous != record->carried_through.previous;
}

static void carry_boxes(ob_record *record)
{
    bool shared = ob_engine_shares_animation(record->entity) && record->carries != OB_CARRIES_STAND_INS;
    record->carries = shared ? OB_CARRIES_SHARED : OB_CARRIES_STAND_INS;
    record->carried_through = ob_engine_playback(record->entity);
    ob.any_carried = true;
    clinch_box_cancel(ob.world, record->handle);
}

void ob_models_reset(struct entity *entity)
{
    ob_record *record = ob_entities_find(entity);
    if (!record || !record->handle) return;
    record->has_boxes = record->has_body_box = false;
    record->carries = OB_CARRIES_NOTHING;
    ob_check("model change", entity, clinch_boxes_reset(ob.world, record->handle));
}

void clinch_ob_model_changed(struct entity *entity)
{
    ob_record *record = ob_entities_find(entity);
    if (!record) return;
    bool had_foreign_model = record->has_foreign_model;
    record->has_foreign_model = !ob_engine_has_own_or_weapon_model(entity);
    if (!record->handle) return;
    if (record->carries && animation_has_ended(record)) drop_boxes(record);

    /* The engine hands a player his weapon after his spawn script, which must not undo that script. */
    bool finishes_spawn = ob_engine_is_new_player(entity);
    if (!finishes_spawn && (had_foreign_model || record->has_foreign_model || !record->has_boxes)) {
        ob_models_reset(entity);
        return;
    }
    carry_boxes(record);
    if (finishes_spawn) return;
    ob_check("model change", entity, clinch_defaults_inherit(ob.world, record->handle, CLINCH_FIELD_ALL));
}

void ob_models_expire_boxes(void)
{
    if (!ob.any_carried) return;
    ob.any_carried = false;
    uint32_t length;
    struct entity *const *list = ob_engine_list(&length);
    for (uint32_t at = 0; at < length; at++) {
        ob_record *record = ob_entities_find(list[at]);
        if (!record || !record->carries) continue;
        if (animation_has_ended(record)) {
            drop_boxes(record);
        } else {
            ob.any_carried = true;
        }
    }
}

void ob_models_before_declaring(struct entity *entity)
{
    ob_record *record = ob_entities_find(entity);
    if (!record->carries) return;
    bool adds_to_them = record->carries == OB_CARRIES_SHARED && ob_engine_in_animation_script(entity);
    if (!adds_to_them || animation_has_ended(record)) drop_boxes(record);
}
