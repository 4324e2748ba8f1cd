/* Script functions that look and change nothing: drawing, the dump, who holds whom, explanations and events. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "ob_cast.h"
#include "ob_events.h"
#include "ob_explain.h"
#include "ob_push.h"
#include "ob_roster.h"
#include "ob_script.h"
#include "ob_world.h"

bool ob_draw(ob_call *call)
{
    if (!ob_read_subject(call)) return false;
    if (!ob.config.draw) ob_draw_boxes(call->subject);
    return true;
}

bool ob_dump(ob_call *call)
{
    if (!ob_read_subject(call)) return false;
    clinch_entity handle = ob_enlist(call->subject);
    ob_cast_refresh_boxes();
    uint32_t length;
    if (!ob_accepted(call, clinch_boxes_dump(ob.world, handle, NULL, 0, &length))) return false;
    char *text = malloc((size_t)length + 1);
    if (!text) return ob_mistake(call, "out of memory");
    clinch_boxes_dump(ob.world, handle, text, length + 1, &length);
    ob_engine_log("Push boxes of ");
    ob_engine_log(ob_engine_model_name(call->subject));
    ob_engine_log(":\n");
    ob_engine_log(text);
    free(text);
    return true;
}

/* The entity that this one is bound to, or else the one that grabs it. */
static struct entity *holder_of(const struct entity *entity)
{
    struct entity *target = ob_engine_bind_target(entity);
    if (!ob_entities_find(target)) target = ob_engine_grabber_of(entity);
    return ob_entities_find(target) ? target : NULL;
}

bool ob_holder(ob_call *call)
{
    ob_return(call, ob_pointer(NULL));
    return ob_read_subject(call) && ob_return(call, ob_pointer(holder_of(call->subject)));
}

bool ob_held(ob_call *call)
{
    uint32_t index = 0, length;
    ob_return(call, ob_pointer(NULL));
    if (!ob_read_subject(call) || !ob_read_choice(call, "index", INT32_MAX, &index)) return false;
    struct entity *const *list = ob_engine_list(&length);
    /* Fighters come first, so that index 0 is the victim of a holder who has effects bound to him too. */
    for (int wants_fighters = 1; wants_fighters >= 0; wants_fighters--) {
        for (uint32_t at = 0; at < length; at++) {
            if (!ob_entities_find(list[at]) || holder_of(list[at]) != call->subject) continue;
            if ((ob_engine_build(list[at]).kind == OB_KIND_FIGHTER) != wants_fighters) continue;
            if (index-- == 0) return ob_return(call, ob_pointer(list[at]));
        }
    }
    return true;
}

typedef struct {
    const char *name;
    ob_value value;
} field;

/* Returns the field that the next argument names. */
static bool return_field(ob_call *call, const field *fields, size_t count)
{
    const char *name;
    if (!ob_read_text(call, "field", &name)) return false;
    for (size_t at = 0; at < count; at++) {
        if (strcmp(fields[at].name, name) == 0) return ob_return(call, fields[at].value);
    }
    char cause[100];
    snprintf(cause, sizeof cause, "there is no field \"%.60s\"", name);
    return ob_mistake(call, cause);
}

static ob_value entity_value(clinch_entity handle)
{
    return ob_pointer(ob_entity_of(handle));
}

static ob_value blocker_value(uint32_t cause, uint64_t blocker)
{
    if (cause == CLINCH_CAUSE_PLATFORM || cause == CLINCH_CAUSE_OBSTACLE) {
        return entity_value(blocker);
    }
    bool has_number = cause == CLINCH_CAUSE_WALL || cause == CLINCH_CAUSE_HOLE || cause == CLINCH_CAUSE_CHECK;
    return has_number ? ob_integer((int32_t)blocker) : ob_pointer(NULL);
}

#define AXIS_FIELDS(suffix, axis)                                                                                 \
    {"request_" suffix, ob_decimal(why->request[axis])}, {"target_" suffix, ob_decimal(why->target_moves[axis])}, \
        {"actor_" suffix, ob_decimal(why->actor_moves[axis])},                                                    \
        {"cause_" suffix, ob_integer((int32_t)why->cause[axis])},                                                 \
    {                                                                                                             \
        "blocker_" suffix, blocker_value(why->cause[axis], why->blocker[axis])                                    \
    }

static bool return_explanation(ob_call *call, const clinch_explanation *why)
{
    if (ob_skip_null(call)) {
        static char line[512];
        uint32_t length;
        return ob_accepted(call, clinch_explanation_text(why, line, sizeof line, &length)) &&
               ob_return(call, ob_text(line));
    }
    const field fields[] = {
        {"verdict", ob_integer((int32_t)why->verdict)},
        {"detail", ob_integer((int32_t)why->detail)},
        {"axis", ob_integer(1 << why->axis)},
        {"distance", ob_decimal(why->distance)},
        AXIS_FIELDS("x", CLINCH_AXIS_X),
        AXIS_FIELDS("y", CLINCH_AXIS_Y),
        AXIS_FIELDS("z", CLINCH_AXIS_Z),
    };
    return return_field(call, fields, sizeof fields / sizeof *fields);
}

bool ob_explain(ob_call *call)
{
    struct entity *actor, *target;
    uint32_t slot = 0, window;
    ob_return(call, ob_pointer(NULL)); /* A mistake gives NULL(), since 0 is a verdict. */
    if (!ob_read_entity(call, "actor", &actor) || !ob_read_entity(call, "target", &target) ||
        !ob_read_choice(call, "slot", CLINCH_SLOTS - 1, &slot) ||
        !ob_accepted(call, clinch_setting_get(ob.world, CLINCH_SETTING_PUSH_WINDOW, &window))) {
        return false;
    }
    ob_enlist(actor);
    if (!ob_handle_of(target)) return ob_mistake(call, "the target is dust, which is never pushed");
    /* The actor has nearly always swept in the present push window, so explain the next window. */
    uint64_t step = (uint64_t)ob_engine_time() + window;
    clinch_explanation slots[CLINCH_SLOTS];
    return ob_accepted(call, ob_explain_push(actor, target, step, slots)) && return_explanation(call, &slots[slot]);
}

bool ob_event_next(ob_call *call)
{
    if (!ob_events_take(&ob.event)) ob.event.kind = 0;
    return ob_return(call, ob_integer((int32_t)ob.event.kind));
}

bool ob_event_field(ob_call *call)
{
    ob_return(call, ob_pointer(NULL));
    if (!ob.event.kind) return ob_mistake(call, "dc_space_event_next() has given no event");
    uint32_t cause = ob.event.kind == CLINCH_EVENT_BLOCKED ? (uint32_t)ob.event.code : 0;
    const field fields[] = {
        {"entity", entity_value(ob.event.entity)},
        {"other", entity_value(ob.event.other)},
        {"code", ob_integer(ob.event.code)},
        {"blocker", blocker_value(cause, ob.event.blocker)},
        {"slot", ob_integer(ob.event.slot)},
        {"axes", ob_integer(ob.event.axes)},
        {"x", ob_decimal(ob.event.position[CLINCH_AXIS_X])},
        {"y", ob_decimal(ob.event.position[CLINCH_AXIS_Y])},
        {"z", ob_decimal(ob.event.position[CLINCH_AXIS_Z])},
        {"motion_x", ob_decimal(ob.event.motion[CLINCH_AXIS_X])},
        {"motion_y", ob_decimal(ob.event.motion[CLINCH_AXIS_Y])},
        {"motion_z", ob_decimal(ob.event.motion[CLINCH_AXIS_Z])},
    };
    return return_field(call, fields, sizeof fields / sizeof *fields);
}
