/* What a change of model does to an entity's boxes and defaults.
 *
 * A weapon change lets the animation play on and runs none of its @cmd lines, so nothing would
 * declare its boxes again. The entity therefore carries its former model's boxes until that
 * animation ends, or until new ones are declared. */

#ifndef CLINCH_OB_MODELS_H
#define CLINCH_OB_MODELS_H

#include "ob_engine.h"

/* Takes away the entity's boxes and defaults. */
void ob_models_reset(struct entity *entity);
/* Notes that a script has set these CLINCH_FIELD_ defaults. Those set under a weapon model go with it. */
void ob_models_default_set(struct entity *entity, uint32_t fields);
/* Drops the carried boxes of each entity whose animation has ended. Call it before reading boxes. */
void ob_models_expire_boxes(void);
/* Drops the entity's carried boxes if the running script's declaration is to replace them. */
void ob_models_before_declaring(struct entity *entity);

#endif
