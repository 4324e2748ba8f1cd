#include "ob_models.h"

#include "clinch_openbor.h"
#include "ob_lasting.h"
#include "ob_report.h"
#include "ob_world.h"

/* Takes away the boxes, an open one included. It leaves the defaults, and what is for every animation. */
static void drop_boxes(ob_record *record)
{
    record->has_boxes = record->has_body_box = false;
    record->carries = OB_CARRIES_NOTHING;
    ob_lasting_cancel(record);
    ob_check("model change", record->entity, clinch_boxes_use(ob.world, record->handle, 0));
    ob_lasting_restore(record);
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
    ob_lasting_cancel(record);
}

void ob_models_reset(struct entity *entity)
{
    ob_record *record = ob_entities_find(entity);
    if (!record || !record->handle) return;
    record->has_boxes = record->has_body_box = false;
    record->carries = OB_CARRIES_NOTHING;
    record->weapon_fields = 0;
    ob_lasting_forget(record);
    ob_check("model change", entity, clinch_boxes_reset(ob.world, record->handle));
}

void clinch_ob_model_changed(struct entity *entity)
{
    ob_record *record = ob_entities_find(entity);
    if (!record) return;
    ob_model_kind kind = ob_engine_model_kind(entity);
    bool is_weapon_change = kind != OB_MODEL_FOREIGN && record->model_kind != OB_MODEL_FOREIGN &&
                            (kind == OB_MODEL_WEAPON || record->model_kind == OB_MODEL_WEAPON);
    record->model_kind = kind;
    if (!record->handle) return;
    if (record->carries && animation_has_ended(record)) drop_boxes(record);

    /* The engine hands a player his weapon after his spawn script, which must not undo that script. */
    if (!is_weapon_change && !ob_engine_is_new_player(entity)) {
        ob_models_reset(entity);
        return;
    }
    carry_boxes(record);
    ob_check("model change", entity, clinch_defaults_inherit(ob.world, record->handle, record->weapon_fields));
    record->weapon_fields = 0;
}

void ob_models_default_set(struct entity *entity, uint32_t fields)
{
    ob_record *record = ob_entities_find(entity);
    if (record->model_kind == OB_MODEL_WEAPON) record->weapon_fields |= fields;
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
