/* Compiles the glue's .inc files. A fork's Makefile may name each object, so the set of .c files never
 * changes: a new source file ends in .inc and is listed here. */

#include "ob_array.inc"
#include "ob_cast.inc"
#include "ob_dispatch.inc"
#include "ob_explain.inc"
#include "ob_grab_check.inc"
#include "ob_holds.inc"
#include "ob_lasting.inc"
#include "ob_models.inc"
#include "ob_roster.inc"
#include "ob_rules.inc"
#include "ob_script_body.inc"
#include "ob_script_moves.inc"
#include "ob_startup.inc"
#include "ob_world.inc"
