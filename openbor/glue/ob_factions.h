/* Makes "can damage" follow 4.0's faction groups.
 *
 * The world decides it from two masks, the actor's `can_damage` and the target's `type`, which
 * cannot tell a foe from an ally of the same type. So while groups are in use, actors sweep one at
 * a time, and each sees bodies whose masks were written for it alone. */

#ifndef CLINCH_OB_FACTIONS_H
#define CLINCH_OB_FACTIONS_H

#include "ob_engine.h"

/* A type bit that no engine uses. It marks the bodies that the sweeping actor can damage. */
#define OB_TYPE_FOE 0x20000000u

/* Bodies are read as this actor sees them, until a call with NULL. Without groups it does nothing. */
void ob_factions_view_from(struct entity *actor);
/* Rewrites the masks of bodies that have just been read. */
void ob_factions_adjust(void *const *entities, clinch_body *bodies, uint32_t stride, uint32_t count);

#endif
