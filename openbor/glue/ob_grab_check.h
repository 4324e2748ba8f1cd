/* Warns of solid boxes that keep a player too far from an enemy to grab him. */

#ifndef CLINCH_OB_GRAB_CHECK_H
#define CLINCH_OB_GRAB_CHECK_H

#include "ob_engine.h"

/* Logs one line for each such pair of models. Call it before a tick's pushes, while the boxes of
 * a player who has walked into an enemy still overlap. */
void ob_check_grabs(void);

#endif
