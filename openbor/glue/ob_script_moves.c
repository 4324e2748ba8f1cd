/* Script functions by which one entity moves another: shoves and holds. */

#include "ob_holds.h"
#include "ob_roster.h"
#include "ob_script.h"
#include "ob_world.h"

#define USUAL_DECAY 0.9f
#define LEAST_SPEED 0.01f
#define EVERY_BREAK (CLINCH_BREAK_TARGET_ANIMATION | CLINCH_BREAK_TARGET_DOWN)

bool ob_shove(ob_call *call)
{
    static const char *const names[] = {"X", "Y", "Z"};
    struct entity *source = NULL;
    clinch_shove shove;
    clinch_shove_init(&shove, sizeof shove);
    shove.decay = USUAL_DECAY;
    if (!ob_read_subject(call)) return false;
    for (int axis = 0; axis < 3; axis++) {
        if (!ob_read_optional_number(call, names[axis], &shove.speed[axis])) return false;
    }
    if (!(ob_skip_null(call) || ob_read_entity(call, "source", &source)) ||
        !ob_read_optional_number(call, "decay", &shove.decay) ||
        !ob_read_choice(call, "ticks", INT32_MAX, &shove.steps)) {
        return false;
    }
    if (!shove.steps) shove.min_speed = LEAST_SPEED;
    if (source) {
        shove.source = ob_enlist(source);
        if (ob_body_of(source).facing == CLINCH_FACING_LEFT) shove.speed[CLINCH_AXIS_X] *= -1;
    }
    if (!ob_accepted(call, clinch_shove_set(ob.world, ob_enlist(call->subject), &shove))) return false;
    ob.any_boxes = ob_entities_find(call->subject)->was_shoved = true;
    return true;
}

static bool read_victim(ob_call *call, struct entity **victim)
{
    if (!ob_skip_null(call)) return ob_read_entity(call, "victim", victim);
    *victim = ob_engine_grabbed_by(call->subject);
    return ob_entities_find(*victim) || ob_mistake(call, "no victim is given, and the holder is grabbing nobody");
}

bool ob_hold(ob_call *call)
{
    struct entity *victim;
    ob_hold_terms terms = {.point = 1, .breaks = EVERY_BREAK};
    uint32_t animation = UINT32_MAX;
    if (!ob_read_subject(call) || !read_victim(call, &victim) ||
        !ob_read_choice(call, "point", CLINCH_LAST_POINT, &terms.point) ||
        !ob_read_choice(call, "animation", INT32_MAX, &animation) ||
        !ob_read_choice(call, "ease", INT32_MAX, &terms.ease) ||
        !ob_read_choice(call, "duration", INT32_MAX, &terms.duration) ||
        !ob_read_flags(call, "breaks", EVERY_BREAK, &terms.breaks)) {
        return false;
    }
    if (victim == call->subject) return ob_mistake(call, "an entity cannot hold itself");
    bool sets_animation = animation != UINT32_MAX;
    if (sets_animation && !ob_engine_frame_count(victim, (int32_t)animation)) {
        return ob_mistake(call, "the victim lacks that animation");
    }
    terms.holder = call->subject;
    ob_enlist(terms.holder);
    ob_enlist(victim);
    ob_holds_begin(victim, terms);
    /* Last, since the animation's script can remove either of the two. */
    if (sets_animation) ob_engine_enter_animation(victim, (int32_t)animation);
    return true;
}
