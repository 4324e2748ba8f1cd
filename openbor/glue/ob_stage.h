/* Keeps the world's order, limits, walls and holes the same as the engine's. */

#ifndef CLINCH_OB_STAGE_H
#define CLINCH_OB_STAGE_H

#include "ob_engine.h"

/* The view's limits, or those that the module has set in their place. */
ob_limits ob_stage_limits(void);
/* Notes that an entity has spawned or gone, so that the order is sent again. */
void ob_stage_list_changed(void);
/* Call this at the end of each tick, when the engine may have compacted its list. */
void ob_stage_list_compacted(void);
void ob_stage_sync_order(void);
/* Sends the walls, the holes and the limits. */
void ob_stage_sync_terrain(void);
/* Sends the order and the terrain. Scripts can move walls and scroll the view at any
 * time, so each push calls this first. */
void ob_stage_sync_all(void);
void ob_stage_free(void);

#endif
