/* Keeps the world's order, limits and walls the same as the engine's. */

#ifndef CLINCH_OB_STAGE_H
#define CLINCH_OB_STAGE_H

/* Notes that an entity has spawned or gone, so that the order is sent again. */
void ob_stage_list_changed(void);
/* Call this at the end of each tick, when the engine may have compacted its list. */
void ob_stage_list_compacted(void);
void ob_stage_sync_order(void);
/* Sends the order, the walls and the limits. Scripts can move walls and scroll the view at any
 * time, so each push calls this first. */
void ob_stage_sync_all(void);
void ob_stage_free(void);

#endif
