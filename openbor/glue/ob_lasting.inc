#include "ob_lasting.h"

#include <stdlib.h>

#include "ob_report.h"
#include "ob_world.h"

/* A box or a point whose `size` is 0 has not been declared. */
struct ob_lasting {
    clinch_box draft;
    clinch_box boxes[CLINCH_SLOTS];
    clinch_point points[CLINCH_LAST_POINT + 1];
};

bool ob_lasting_prepare(ob_record *record)
{
    if (!record->lasting) record->lasting = calloc(1, sizeof *record->lasting);
    return record->lasting != NULL;
}

void ob_lasting_begin_draft(ob_record *record, uint32_t slot)
{
    clinch_box *draft = &record->lasting->draft;
    clinch_box_init(draft, sizeof *draft, CLINCH_BOX_PRESET_PLAIN);
    draft->slot = slot;
    draft->inherit = CLINCH_FIELD_ALL;
}

clinch_status ob_lasting_end_draft(ob_record *record)
{
    clinch_box box = record->lasting->draft;
    ob_lasting_cancel(record);
    clinch_status status = clinch_box_declare(ob.world, record->handle, &box);
    if (status == CLINCH_OK) record->lasting->boxes[box.slot] = box;
    return status;
}

clinch_status ob_lasting_declare_point(ob_record *record, const clinch_point *point)
{
    clinch_status status = clinch_point_declare(ob.world, record->handle, point);
    if (status == CLINCH_OK) record->lasting->points[point->number] = *point;
    return status;
}

clinch_box *ob_lasting_draft(const struct entity *entity)
{
    const ob_record *record = ob_entities_find(entity);
    return record && record->lasting && record->lasting->draft.size ? &record->lasting->draft : NULL;
}

void ob_lasting_cancel(ob_record *record)
{
    if (record->lasting) record->lasting->draft.size = 0;
    clinch_box_cancel(ob.world, record->handle); /* Refused, harmlessly, if no box is open. */
}

void ob_lasting_restore(ob_record *record)
{
    if (!record->lasting) return;
    record->has_boxes = true;
    for (uint32_t slot = 0; slot < CLINCH_SLOTS; slot++) {
        const clinch_box *box = &record->lasting->boxes[slot];
        if (box->size) ob_check("model change", record->entity, clinch_box_declare(ob.world, record->handle, box));
    }
    for (uint32_t number = 1; number <= CLINCH_LAST_POINT; number++) {
        const clinch_point *point = &record->lasting->points[number];
        if (!point->size) continue;
        ob_check("model change", record->entity, clinch_point_declare(ob.world, record->handle, point));
    }
}

void ob_lasting_forget(ob_record *record)
{
    free(record->lasting);
    record->lasting = NULL;
}
