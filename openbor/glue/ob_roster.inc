#include "ob_roster.h"

#include "clinch_openbor.h"
#include "ob_events.h"
#include "ob_report.h"
#include "ob_stage.h"
#include "ob_world.h"

clinch_entity ob_enlist(struct entity *entity)
{
    ob_record *record = ob_entities_find(entity);
    if (!record) return 0;
    if (!record->handle) {
        ob_check("spawn", entity, clinch_entity_add(ob.world, NULL, entity, ob.next_key++, &record->handle));
        ob_stage_list_changed();
    }
    return record->handle;
}

void clinch_ob_entity_spawned(struct entity *entity)
{
    bool is_dust = ob.spawning_dust;
    ob.spawning_dust = false;
    if (!ob.world || !entity) return;
    /* A script can mark an entity as gone without the engine removing it. */
    clinch_ob_entity_removed(entity);
    if (!ob_entities_insert(entity)) {
        ob_report("spawn", entity, "out of memory");
    } else if (!is_dust) {
        ob_enlist(entity);
    }
}

void clinch_ob_entity_removed(struct entity *entity)
{
    ob_record *record = ob_entities_find(entity);
    if (!record) return;
    if (record->handle) {
        ob_check("removal", entity, clinch_entity_remove(ob.world, record->handle));
        ob_events_after_removal();
    }
    ob_entities_erase(record);
    ob_stage_list_changed();
}

void clinch_ob_all_removed(void)
{
    if (!ob.world) return;
    ob_check("level change", NULL, clinch_world_clear(ob.world));
    ob_entities_free();
    ob_events_discard();
    ob.any_boxes = ob.any_solids = ob.any_body_boxes = ob.any_carried = ob.any_dust = false;
    ob.next_key = 0;
    ob.player_grab = 0;
}
