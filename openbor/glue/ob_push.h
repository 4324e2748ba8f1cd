/* Pushing and drawing, on the engine's schedule or at a script's call. */

#ifndef CLINCH_OB_PUSH_H
#define CLINCH_OB_PUSH_H

#include "ob_engine.h"

/* Sweeps one actor, or all if it is NULL. `scheduled` is false for a script's own call. */
bool ob_push(const char *where, struct entity *actor, bool scheduled);
/* With firm solids, the tick's pass comes after the moves, so that no frame shows an overlap. */
void ob_push_after_moves(void);
void ob_draw_boxes(struct entity *entity);

#endif
