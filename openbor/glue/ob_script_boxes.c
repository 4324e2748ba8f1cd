/* Script functions that declare boxes and points on the script's `self`. */

#include <stdio.h>

#include "ob_models.h"
#include "ob_report.h"
#include "ob_script.h"
#include "ob_world.h"

/* The animation and frame that a declaration belongs to. In an animation script they are those of
 * the @cmd line, even if an earlier line has sent the entity to another frame. */
static ob_playhead find_playhead(struct entity *entity)
{
    ob_value animation = ob_engine_local("animnum"), frame = ob_engine_local("frame");
    if (animation.kind == OB_INTEGER && frame.kind == OB_INTEGER) {
        return (ob_playhead){animation.as.integer, frame.as.integer};
    }
    clinch_body body = ob_body_of(entity);
    return (ob_playhead){body.animation, body.frame};
}

typedef clinch_status declarer(clinch_world *, clinch_owner, int32_t, int32_t, uint32_t, uint32_t);

static bool declare(ob_call *call, declarer *begin)
{
    clinch_entity self;
    int32_t slot;
    uint32_t reset = 0;
    if (!ob_find_self(call, &self) || !ob_read_integer(call, "slot", &slot) ||
        !ob_read_choice(call, "reset", 1, &reset)) {
        return false;
    }
    if (slot < 0) return ob_mistake(call, "the slot is negative");
    ob_models_before_declaring(call->subject);
    ob_playhead at = find_playhead(call->subject);
    uint32_t flags = reset ? CLINCH_BOX_RESET : 0;
    clinch_status status = begin(ob.world, self, at.animation, at.frame, (uint32_t)slot, flags);
    if (status == CLINCH_ERROR_DECLARATION_OPEN) {
        /* Drop the open box, or one missing dc_space_end() would stop this entity's boxes for good. */
        ob_report_open_box(call->subject);
        clinch_box_cancel(ob.world, self);
        status = begin(ob.world, self, at.animation, at.frame, (uint32_t)slot, flags);
    }
    if (!ob_accepted(call, status)) return false;
    ob_record *record = ob_entities_find(call->subject);
    ob.any_boxes = record->has_boxes = true;
    record->opened_at = at;
    return true;
}

bool ob_start(ob_call *call)
{
    return declare(call, clinch_box_start);
}

bool ob_stop(ob_call *call)
{
    return declare(call, clinch_box_stop);
}

bool ob_end(ob_call *call)
{
    clinch_entity self;
    if (!ob_find_self(call, &self)) return false;
    if (ob_accepted(call, clinch_box_end(ob.world, self))) return true;
    clinch_box_cancel(ob.world, self);
    return false;
}

bool ob_bounds(ob_call *call)
{
    static const char *const names[] = {"min X", "max X", "min Y", "max Y", "min Z", "max Z"};
    clinch_entity self;
    int32_t at[6];
    uint32_t box_template = CLINCH_TEMPLATE_NONE;
    if (!ob_find_self(call, &self)) return false;
    for (int index = 0; index < 6; index++) {
        if (!ob_read_integer(call, names[index], &at[index])) return false;
    }
    return ob_read_choice(call, "template", CLINCH_TEMPLATE_PASSIVE, &box_template) &&
           ob_accepted(call, clinch_box_bounds(ob.world, self, at[0], at[1], at[2], at[3], at[4], at[5], box_template));
}

bool ob_axis_bounds(ob_call *call)
{
    clinch_entity self;
    int32_t min, max;
    return ob_find_self(call, &self) && ob_read_integer(call, "min", &min) && ob_read_integer(call, "max", &max) &&
           ob_accepted(call, clinch_box_axis(ob.world, self, call->variant, min, max));
}

static void warn_of_missing_frames(ob_call *call, int32_t first, int32_t last)
{
    int32_t count = ob_engine_frame_count(call->subject, ob_entities_find(call->subject)->opened_at.animation);
    int32_t beyond = first >= count || last == CLINCH_FRAME_END ? first : last;
    if (beyond < count) return;
    char cause[120];
    snprintf(cause, sizeof cause, "frame %d is beyond the animation, whose frames are 0 to %d", (int)beyond,
             (int)count - 1);
    ob_warn(call, cause);
}

bool ob_frames(ob_call *call)
{
    clinch_entity self;
    uint32_t first = (uint32_t)CLINCH_FRAME_DECLARED, last = CLINCH_FRAME_END;
    if (!ob_find_self(call, &self) || !ob_read_choice(call, "first frame", CLINCH_MAX_FRAME, &first) ||
        !ob_read_choice(call, "last frame", CLINCH_FRAME_END, &last) ||
        !ob_accepted(call, clinch_box_frames(ob.world, self, (int32_t)first, (int32_t)last))) {
        return false;
    }
    warn_of_missing_frames(call, (int32_t)first, (int32_t)last);
    return true;
}

bool ob_enabled(ob_call *call)
{
    clinch_entity self;
    uint32_t enabled = 1;
    return ob_find_self(call, &self) && ob_read_choice(call, "enabled", 1, &enabled) &&
           ob_accepted(call, clinch_box_enabled(ob.world, self, enabled));
}

bool ob_solid(ob_call *call)
{
    clinch_entity self;
    uint32_t kind = CLINCH_SOLID_NO;
    if (!ob_find_self(call, &self) || !ob_read_choice(call, "kind", CLINCH_SOLID_XZ, &kind)) return false;
    if (kind != CLINCH_SOLID_NO) ob.any_solids = true;
    return ob_accepted(call, clinch_box_solid(ob.world, self, kind));
}

bool ob_multiple(ob_call *call)
{
    clinch_entity self;
    uint32_t multiple = 0;
    if (!ob_find_self(call, &self) || !ob_read_choice(call, "multiple", 1, &multiple)) return false;
    ob_models_before_declaring(call->subject);
    int32_t animation = find_playhead(call->subject).animation;
    return ob_accepted(call, clinch_boxes_multiple(ob.world, self, animation, multiple));
}

/* Reads one part of a pose, which NULL() leaves out. */
static bool read_pose(ob_call *call, const char *what, uint32_t flag, clinch_point *point, int32_t *value)
{
    if (ob_skip_null(call)) return true;
    point->pose |= flag;
    return ob_read_integer(call, what, value);
}

bool ob_point(ob_call *call)
{
    clinch_entity self;
    clinch_point point;
    uint32_t releases = 0;
    clinch_point_init(&point, sizeof point);
    if (!ob_find_self(call, &self) || !ob_read_choice(call, "number", CLINCH_LAST_POINT, &point.number) ||
        !ob_read_optional_number(call, "X", &point.x) || !ob_read_optional_number(call, "Y", &point.y) ||
        !ob_read_optional_number(call, "Z", &point.z) ||
        !read_pose(call, "frame", CLINCH_POSE_FRAME, &point, &point.follower_frame) ||
        !read_pose(call, "direction", CLINCH_POSE_DIRECTION, &point, &point.direction) ||
        !read_pose(call, "sort", CLINCH_POSE_SORT_ID, &point, &point.sort_id) ||
        !ob_read_choice(call, "release", 1, &releases)) {
        return false;
    }
    if (releases) point.pose |= CLINCH_POSE_RELEASE;
    ob_models_before_declaring(call->subject);
    ob_playhead at = find_playhead(call->subject);
    point.animation = at.animation;
    point.frame = at.frame;
    if (!ob_accepted(call, clinch_point_declare(ob.world, self, &point))) return false;
    ob_entities_find(call->subject)->has_boxes = true; /* Points go through a model change as boxes do. */
    return true;
}

bool ob_clear(ob_call *call)
{
    if (!ob_read_subject(call)) return false;
    ob_models_reset(call->subject);
    return true;
}
