/* What a preset makes of each entity: its role, its body box, and whether a bind keeps it clear of walls. */

#ifndef CLINCH_OB_CAST_H
#define CLINCH_OB_CAST_H

#include "ob_engine.h"

/* Brings every entity's boxes up to date: drops those of a former model, and gives, resizes or takes away its
 * body box. Call it before reading boxes. */
void ob_cast_refresh_boxes(void);
/* Adds the preset's facts to the bodies just read, such as that no box may select one. */
void ob_cast_adjust(void *const *entities, clinch_body *bodies, uint32_t stride, uint32_t count);
bool ob_cast_keeps_clear(const struct entity *follower, const struct entity *target);

#endif
