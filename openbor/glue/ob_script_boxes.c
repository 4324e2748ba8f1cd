/* Script functions that declare boxes and points on the script's `self`. */

#include <stdio.h>

#include "ob_lasting.h"
#include "ob_models.h"
#include "ob_report.h"
#include "ob_script.h"
#include "ob_world.h"

/* These match DC_SPACE_RESET, DC_SPACE_EVERY_ANIMATION and DC_SPACE_RELEASE in scripts/dc_space.h. */
enum { RESET = 1, EVERY_ANIMATION = 2, RELEASE = 4 };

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

/* Readies the subject for a declaration. One for every animation adds to any boxes of a former model. */
static bool prepare_subject(ob_call *call, uint32_t flags)
{
    if (flags & EVERY_ANIMATION) {
        return ob_lasting_prepare(ob_entities_find(call->subject)) || ob_mistake(call, "out of memory");
    }
    ob_models_before_declaring(call->subject);
    return true;
}

static bool declare(ob_call *call, declarer *begin)
{
    clinch_entity self;
    int32_t slot;
    uint32_t flags = 0;
    if (!ob_find_self(call, &self) || !ob_read_integer(call, "slot", &slot) ||
        !ob_read_flags(call, "flags", RESET | EVERY_ANIMATION, &flags)) {
        return false;
    }
    bool lasts = flags & EVERY_ANIMATION;
    if (slot < 0) return ob_mistake(call, "the slot is negative");
    if (lasts && slot == OB_BODY_SLOT) return ob_mistake(call, "that is the body box; see dc_space_body()");
    if (!prepare_subject(call, flags)) return false;
    if (lasts) begin = clinch_box_start;
    ob_record *record = ob_entities_find(call->subject);
    ob_playhead at = find_playhead(call->subject);
    uint32_t reset = flags ? CLINCH_BOX_RESET : 0;
    clinch_status status = begin(ob.world, self, at.animation, at.frame, (uint32_t)slot, reset);
    if (status == CLINCH_ERROR_DECLARATION_OPEN) {
        /* Drop the open box, or one missing dc_space_end() would stop this entity's boxes for good. */
        ob_report_open_box(call->subject);
        ob_lasting_cancel(record);
        status = begin(ob.world, self, at.animation, at.frame, (uint32_t)slot, reset);
    }
    if (!ob_accepted(call, status)) return false;
    ob.any_boxes = record->has_boxes = true;
    record->opened_at = at;
    if (lasts) ob_lasting_begin_draft(record, (uint32_t)slot);
    return true;
}

bool ob_start(ob_call *call)
{
    return declare(call, clinch_box_start);
}

bool ob_stop(ob_call *call)
{
    if (!declare(call, clinch_box_stop)) return false;
    clinch_box *draft = ob_lasting_draft(call->subject);
    if (!draft) return true;
    draft->enabled = 0;
    return ob_accepted(call, ob_lasting_end_draft(ob_entities_find(call->subject)));
}

bool ob_end(ob_call *call)
{
    clinch_entity self;
    if (!ob_find_self(call, &self)) return false;
    if (ob_lasting_draft(call->subject)) {
        return ob_accepted(call, ob_lasting_end_draft(ob_entities_find(call->subject)));
    }
    if (ob_accepted(call, clinch_box_end(ob.world, self))) return true;
    clinch_box_cancel(ob.world, self);
    return false;
}

static void draft_axis(clinch_box *draft, uint32_t axis, int32_t min, int32_t max)
{
    float *const bounds[][2] = {
        {&draft->min_x, &draft->max_x}, {&draft->min_y, &draft->max_y}, {&draft->min_z, &draft->max_z}};
    *bounds[axis][0] = (float)min;
    *bounds[axis][1] = (float)max;
}

static void draft_template(clinch_box *draft, uint32_t box_template)
{
    if (box_template == CLINCH_TEMPLATE_NONE) return;
    bool is_passive = box_template == CLINCH_TEMPLATE_PASSIVE;
    draft->permissions = is_passive ? CLINCH_TARGET_PASSIVE : CLINCH_TARGET_ATTACK;
    draft->include = CLINCH_TYPES_UNRESTRICTED;
    draft->exclude = is_passive ? CLINCH_TYPES_OBSTACLES : CLINCH_TYPES_UNRESTRICTED;
    draft->inherit &= ~(uint32_t)(CLINCH_FIELD_PERMISSIONS | CLINCH_FIELD_INCLUDE | CLINCH_FIELD_EXCLUDE);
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
    if (!ob_read_choice(call, "template", CLINCH_TEMPLATE_PASSIVE, &box_template) ||
        !ob_accepted(call, clinch_box_bounds(ob.world, self, at[0], at[1], at[2], at[3], at[4], at[5], box_template))) {
        return false;
    }
    clinch_box *draft = ob_lasting_draft(call->subject);
    if (!draft) return true;
    for (uint32_t axis = 0; axis < 3; axis++) draft_axis(draft, axis, at[2 * axis], at[2 * axis + 1]);
    draft_template(draft, box_template);
    return true;
}

bool ob_axis_bounds(ob_call *call)
{
    clinch_entity self;
    int32_t min, max;
    if (!ob_find_self(call, &self) || !ob_read_integer(call, "min", &min) || !ob_read_integer(call, "max", &max) ||
        !ob_accepted(call, clinch_box_axis(ob.world, self, call->variant, min, max))) {
        return false;
    }
    clinch_box *draft = ob_lasting_draft(call->subject);
    if (draft) draft_axis(draft, call->variant, min, max);
    return true;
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
    if (!ob_find_self(call, &self)) return false;
    if (ob_lasting_draft(call->subject)) return ob_mistake(call, "a box for every animation has all frames");
    if (!ob_read_choice(call, "first frame", CLINCH_MAX_FRAME, &first) ||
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
    if (!ob_find_self(call, &self) || !ob_read_choice(call, "enabled", 1, &enabled)) return false;
    clinch_box *draft = ob_lasting_draft(call->subject);
    if (draft) draft->enabled = enabled;
    return ob_accepted(call, clinch_box_enabled(ob.world, self, enabled));
}

bool ob_solid(ob_call *call)
{
    clinch_entity self;
    uint32_t kind = CLINCH_SOLID_NO;
    if (!ob_find_self(call, &self) || !ob_read_choice(call, "kind", CLINCH_SOLID_XZ, &kind)) return false;
    if (kind != CLINCH_SOLID_NO) ob.any_solids = true;
    clinch_box *draft = ob_lasting_draft(call->subject);
    if (draft) draft->solid = kind;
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
    uint32_t flags = 0;
    clinch_point_init(&point, sizeof point);
    if (!ob_find_self(call, &self) || !ob_read_choice(call, "number", CLINCH_LAST_POINT, &point.number) ||
        !ob_read_optional_number(call, "X", &point.x) || !ob_read_optional_number(call, "Y", &point.y) ||
        !ob_read_optional_number(call, "Z", &point.z) ||
        !read_pose(call, "frame", CLINCH_POSE_FRAME, &point, &point.follower_frame) ||
        !read_pose(call, "direction", CLINCH_POSE_DIRECTION, &point, &point.direction) ||
        !read_pose(call, "sort", CLINCH_POSE_SORT_ID, &point, &point.sort_id) ||
        !ob_read_flags(call, "flags", EVERY_ANIMATION | RELEASE, &flags) || !prepare_subject(call, flags)) {
        return false;
    }
    if (flags & RELEASE) point.pose |= CLINCH_POSE_RELEASE;
    ob_record *record = ob_entities_find(call->subject);
    record->has_boxes = true; /* Points go through a model change as boxes do. */
    if (flags & EVERY_ANIMATION) return ob_accepted(call, ob_lasting_declare_point(record, &point));
    ob_playhead at = find_playhead(call->subject);
    point.animation = at.animation;
    point.frame = at.frame;
    return ob_accepted(call, clinch_point_declare(ob.world, self, &point));
}

bool ob_clear(ob_call *call)
{
    if (!ob_read_subject(call)) return false;
    ob_models_reset(call->subject);
    return true;
}
