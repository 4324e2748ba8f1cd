/* An entity's boxes and points for every animation.
 *
 * The world takes such a box only as a whole struct. So a script's block opens an ordinary declaration, which checks
 * each call, while the glue fills in a draft; at the block's end the draft takes that declaration's place. The glue
 * keeps what was declared, to declare it again when a weapon change has taken the other boxes away. */

#ifndef CLINCH_OB_LASTING_H
#define CLINCH_OB_LASTING_H

#include "ob_entities.h"

/* Makes room in the record, which the next three calls need. Returns false if memory ran out. */
bool ob_lasting_prepare(ob_record *record);
/* Begins a draft that is as clinch_box_start() leaves a box. */
void ob_lasting_begin_draft(ob_record *record, uint32_t slot);
/* Declares the draft in place of the world's open declaration. Both are closed, even if the draft is refused. */
clinch_status ob_lasting_end_draft(ob_record *record);
clinch_status ob_lasting_declare_point(ob_record *record, const clinch_point *point);

/* The entity's open draft, or NULL. */
clinch_box *ob_lasting_draft(const struct entity *entity);
/* Closes the entity's open declaration, and its draft, if it has them. */
void ob_lasting_cancel(ob_record *record);
/* Declares all of the entity's again. */
void ob_lasting_restore(ob_record *record);
void ob_lasting_forget(ob_record *record);

#endif
