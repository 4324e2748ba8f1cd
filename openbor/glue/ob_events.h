/* Handles the world's events after a push or a bind: logs faults, spawns dust, and queues events
 * for scripts. */

#ifndef CLINCH_OB_EVENTS_H
#define CLINCH_OB_EVENTS_H

#include "ob_engine.h"

/* The most events that one push or bind call lists, and the most that wait for scripts. */
#define OB_EVENT_CAPACITY 4096

/* Call these before and after every push and bind call. ob_resolve_end() may run scripts, and
 * returns false if the world refused the call. */
void ob_resolve_begin(void);
bool ob_resolve_end(const char *where, struct entity *subject, clinch_status status);

/* Queues the events of the binds that an entity's removal broke. It runs no script. */
void ob_events_after_removal(void);
/* Tells the world which kinds of event to list: dust, and those that scripts asked for. */
clinch_status ob_events_subscribe(void);
/* Takes the oldest waiting event. Returns false if there is none. */
bool ob_events_take(clinch_event *event);
void ob_events_discard(void);
void ob_events_free(void);

#endif
