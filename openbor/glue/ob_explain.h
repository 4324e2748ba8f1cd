/* Asks the world what a sweep would do, with everything brought up to date as for a real one. */

#ifndef CLINCH_OB_EXPLAIN_H
#define CLINCH_OB_EXPLAIN_H

#include "ob_engine.h"

/* Explains each of the actor's slots. Both entities must have handles. */
clinch_status ob_explain_push(struct entity *actor, struct entity *target, uint64_t step,
                              clinch_explanation slots[CLINCH_SLOTS]);

#endif
