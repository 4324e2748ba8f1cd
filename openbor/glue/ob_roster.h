/* Adds the engine's entities to the world and removes them. The calls that the engine makes for a
 * spawn and a removal are defined in ob_roster.c too. */

#ifndef CLINCH_OB_ROSTER_H
#define CLINCH_OB_ROSTER_H

#include "ob_engine.h"

/* Returns the entity's handle, or 0 if it does not exist. Dust, which spawns without a handle, is
 * added to the world first, so a data hook must call ob_handle_of() instead. */
clinch_entity ob_enlist(struct entity *entity);

#endif
