#include "ob_world.h"

ob_state ob;

clinch_entity ob_handle_of(const struct entity *entity)
{
    const ob_record *record = ob_entities_find(entity);
    return record ? record->handle : 0;
}

struct entity *ob_entity_of(clinch_entity handle)
{
    clinch_entity_info info = {.size = sizeof info};
    return clinch_entity_get(ob.world, handle, &info) == CLINCH_OK ? info.user : NULL;
}

bool ob_has_option(uint32_t option)
{
    uint32_t options;
    return ob.world && clinch_setting_get(ob.world, CLINCH_SETTING_OPTIONS, &options) == CLINCH_OK &&
           (options & option);
}

clinch_body ob_body_of(struct entity *entity)
{
    clinch_body body = {.size = sizeof body};
    void *user = entity;
    ob_engine_read_bodies(&user, &body, sizeof body, 1, false, ob_handle_of);
    return body;
}
