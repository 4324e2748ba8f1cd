/* Lines in the engine's log about what went wrong. */

#ifndef CLINCH_OB_REPORT_H
#define CLINCH_OB_REPORT_H

#include "ob_entities.h"

/* Logs "clinch: WHERE: model M, animation A, frame F: CAUSE", unless that line was logged
 * already: a faulty @cmd runs each time its frame plays. `subject` may be NULL. */
#ifdef __GNUC__
__attribute__((format(printf, 3, 4)))
#endif
void ob_report(const char *where, struct entity *subject, const char *format, ...);

/* As ob_report(), but names this animation and frame instead of those that play. */
void ob_report_at(const char *where, struct entity *subject, ob_playhead at, const char *cause);
/* Logs a missing dc_space_end(), against the frame that opened the box. */
void ob_report_open_box(struct entity *entity);

/* For a mistake that would give many different lines: any text can stand for all of them. */
bool ob_was_reported(const char *topic);
void ob_mark_reported(const char *topic);

/* Why the world last refused a call or met a fault. */
const char *ob_world_cause(void);

/* Reports a refusal with the world's message. Returns whether the call went through. */
bool ob_check(const char *where, struct entity *subject, clinch_status status);

void ob_report_forget(void);

#endif
