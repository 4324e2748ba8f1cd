#include "ob_events.h"

#include <stdlib.h>
#include <string.h>

#include "ob_array.h"
#include "ob_report.h"
#include "ob_world.h"

typedef struct {
    float position[3];
    uint32_t facing;
} puff;

/* How many events in the world's list have been handled. A removal appends to that list without
 * emptying it, so the glue has to skip these. */
static uint32_t handled;

/* The events that wait for dc_space_event_next(), as a ring buffer. */
static struct {
    clinch_event *ring;
    uint32_t capacity, first, count;
} waiting;

/* Dust to spawn once every event is handled. A spawn runs scripts, which can push again and so
 * replace the world's list of events. */
static struct {
    puff *puffs;
    uint32_t capacity, count, spawned;
    bool busy;
} dust;

static struct entity *living(const clinch_event *event)
{
    return ob_handle_of(event->user) == event->entity ? event->user : NULL;
}

static void keep_for_scripts(const clinch_event *event)
{
    if (!ob_reserve(&waiting.ring, &waiting.capacity, OB_EVENT_CAPACITY, sizeof *event)) return;
    if (waiting.count == OB_EVENT_CAPACITY) {
        clinch_event oldest;
        ob_events_take(&oldest);
        ob_report("events", NULL, "%d are unread, so the oldest are dropped", OB_EVENT_CAPACITY);
    }
    waiting.ring[(waiting.first + waiting.count++) % OB_EVENT_CAPACITY] = *event;
}

static void plan_dust(const clinch_event *event)
{
    struct entity *mover = living(event);
    if (!mover || !ob_reserve(&dust.puffs, &dust.capacity, dust.count + 1, sizeof(puff))) return;
    puff *planned = &dust.puffs[dust.count++];
    memcpy(planned->position, event->position, sizeof planned->position);
    planned->facing = ob_body_of(mover).facing;
}

/* Most modules lack the default dust model, and only one that wants dust needs to hear of it. */
static void report_missing_dust_model(void)
{
    if (!ob.config.asked_for_dust) return;
    ob_report("dust", NULL, "the dust model \"%s\" is not loaded; see dc_space_config_dust_model()",
              ob.config.dust_model);
}

static void spawn_dust(void)
{
    if (dust.busy) return;
    dust.busy = true;
    while (dust.spawned < dust.count && ob.config.dust_model[0]) {
        puff next = dust.puffs[dust.spawned++];
        ob.any_dust = ob.spawning_dust = true;
        if (!ob_engine_spawn_dust(ob.config.dust_model, next.position, next.facing)) {
            report_missing_dust_model();
            dust.spawned = dust.count;
        }
        ob.spawning_dust = false;
    }
    dust.spawned = dust.count = 0;
    dust.busy = false;
}

static const char *cause_of_fault(clinch_status code)
{
    switch (code) {
    case CLINCH_ERROR_BIND_CYCLE: return "it is bound to itself, directly or along a chain";
    case CLINCH_ERROR_NOT_FINITE: return "its position or size is not finite, so it is left out";
    case CLINCH_ERROR_HOOK_DEPTH: return "its scripts update binds recursively, too deep to go on";
    default: return clinch_status_name(code);
    }
}

static void report_fault(const char *where, const clinch_event *event)
{
    if (event->code == CLINCH_ERROR_DECLARATION_OPEN) {
        ob_report_open_box(living(event));
    } else {
        ob_report(where, living(event), "%s", cause_of_fault(event->code));
    }
}

static void handle_new_events(const char *where)
{
    clinch_event event;
    uint32_t left;
    while (clinch_events_get(ob.world, handled, &event, sizeof event, 1, &left) == CLINCH_OK && left) {
        handled++;
        if (event.kind & ob.config.events) keep_for_scripts(&event);
        if (event.kind == CLINCH_EVENT_DUST) plan_dust(&event);
        if (event.kind == CLINCH_EVENT_FAULT) report_fault(where, &event);
    }
}

void ob_resolve_begin(void)
{
    ob.depth++;
}

bool ob_resolve_end(const char *where, struct entity *subject, clinch_status status)
{
    if (!ob.world) return false; /* A script shut the engine down. */
    ob.depth--;
    if (status == CLINCH_ERROR_HOOK_DEPTH) return false; /* The outermost call logs the recursion. */
    bool went_through = status >= 0 || ob_check(where, ob_entities_find(subject) ? subject : NULL, status);
    if (ob.depth) return went_through;
    if (went_through) handled = 0;
    handle_new_events(where);
    spawn_dust();
    return went_through;
}

void ob_events_after_removal(void)
{
    if (!ob.depth && (ob.config.events & CLINCH_EVENT_BIND_BROKEN)) handle_new_events("removal");
}

clinch_status ob_events_subscribe(void)
{
    uint32_t kinds = ob.config.events & ~(uint32_t)CLINCH_EVENT_REMOVED; /* The world always lists removals. */
    if (ob.config.dust_model[0]) kinds |= CLINCH_EVENT_DUST;
    return clinch_setting_set(ob.world, CLINCH_SETTING_EVENTS, kinds);
}

bool ob_events_take(clinch_event *event)
{
    if (!waiting.count) return false;
    *event = waiting.ring[waiting.first];
    waiting.first = (waiting.first + 1) % OB_EVENT_CAPACITY;
    waiting.count--;
    return true;
}

void ob_events_discard(void)
{
    clinch_events_get(ob.world, 0, NULL, 0, 0, &handled);
    waiting.count = dust.count = dust.spawned = 0;
}

void ob_events_free(void)
{
    free(waiting.ring);
    free(dust.puffs);
    handled = 0;
    memset(&waiting, 0, sizeof waiting);
    memset(&dust, 0, sizeof dust);
}
