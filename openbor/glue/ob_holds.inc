#include "ob_holds.h"

#include "ob_world.h"

#define AXIS_FLAGS (CLINCH_BIND_XYZ_TARGET | CLINCH_BIND_X_LEVEL | CLINCH_BIND_Y_LEVEL | CLINCH_BIND_Z_LEVEL)

void ob_holds_begin(struct entity *victim, ob_hold_terms terms)
{
    terms.serial = ++ob.holds;
    ob_entities_find(victim)->hold = terms;
    ob_engine_bind_in_place(victim, terms.holder);
}

void ob_holds_end(struct entity *victim)
{
    ob_entities_find(victim)->hold.serial = 0;
    ob_engine_clear_bind_target(victim);
}

void ob_holds_complete(ob_record *follower, clinch_bind *bind)
{
    ob_hold_terms *terms = &follower->hold;
    bool is_in_place = (bind->config & AXIS_FLAGS) == CLINCH_BIND_XYZ_TARGET && !bind->offset_x && !bind->offset_y &&
                       !bind->offset_z;
    if (!is_in_place || ob_engine_bind_target(follower->entity) != terms->holder) terms->serial = 0;
    if (!terms->serial) return;
    bind->serial = terms->serial;
    bind->target_point = terms->point;
    bind->follower_point = terms->victim_point;
    bind->ease_steps = terms->ease;
    bind->duration = terms->duration;
    bind->breaks = terms->breaks;
}
