/* Holds. The engine's bind record has no room for their terms, so the follower's ob_record keeps those. */

#ifndef CLINCH_OB_HOLDS_H
#define CLINCH_OB_HOLDS_H

#include "ob_entities.h"

/* Binds the victim to `terms.holder`. Nothing moves until the bind is updated. */
void ob_holds_begin(struct entity *victim, ob_hold_terms terms);
/* Unbinds the victim where he is. */
void ob_holds_end(struct entity *victim);
/* Adds the terms to a bind just read, or forgets them if a script has bound the follower in another way. */
void ob_holds_complete(ob_record *follower, clinch_bind *bind);

#endif
