#include "ob_explain.h"

#include "ob_cast.h"
#include "ob_stage.h"
#include "ob_world.h"

clinch_status ob_explain_push(struct entity *actor, struct entity *target, uint64_t step,
                              clinch_explanation slots[CLINCH_SLOTS])
{
    ob_cast_refresh_boxes();
    ob_stage_sync_all();
    return clinch_explain(ob.world, ob_handle_of(actor), ob_handle_of(target), step, slots, sizeof *slots,
                          CLINCH_SLOTS);
}
