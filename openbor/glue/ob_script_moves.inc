/* Script functions by which one entity moves another: shoves, holds and throws. */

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
    uint32_t adds = 0;
    clinch_shove shove;
    clinch_shove_init(&shove, sizeof shove);
    shove.decay = USUAL_DECAY;
    if (!ob_read_subject(call)) return false;
    for (int axis = 0; axis < 3; axis++) {
        if (!ob_read_optional_number(call, names[axis], &shove.speed[axis])) return false;
    }
    if (!(ob_skip_null(call) || ob_read_entity(call, "source", &source)) ||
        !ob_read_optional_number(call, "decay", &shove.decay) ||
        !ob_read_choice(call, "ticks", INT32_MAX, &shove.steps) ||
        !ob_read_optional_number(call, "recoil", &shove.source_multiplier) ||
        !ob_read_choice(call, "adds", 1, &adds)) {
        return false;
    }
    if (adds) shove.flags = CLINCH_SHOVE_ADD;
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
        !ob_read_flags(call, "breaks", EVERY_BREAK, &terms.breaks) ||
        !ob_read_choice(call, "victim's point", CLINCH_LAST_POINT, &terms.victim_point)) {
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

/* The first entity that is in a hold of this holder, and that began it before `later`. */
static struct entity *find_victim(const struct entity *holder, uint64_t later)
{
    uint32_t length;
    struct entity *const *list = ob_engine_list(&length);
    for (uint32_t at = 0; at < length; at++) {
        const ob_record *record = ob_entities_find(list[at]);
        bool is_in_a_hold = record && record->hold.serial && record->hold.serial < later;
        if (is_in_a_hold && record->hold.holder == holder && ob_engine_bind_target(list[at]) == holder) return list[at];
    }
    return NULL;
}

static void throw_victim(struct entity *victim, struct entity *holder, int32_t damage, int32_t type,
                         const float velocity[3])
{
    clinch_entity handle = ob_handle_of(victim);
    uint32_t facing = ob_body_of(victim).facing;
    ob_holds_end(victim);
    ob_engine_knock_down(victim, holder, damage, type);
    if (ob_handle_of(victim) == handle) ob_engine_toss(victim, velocity, facing);
}

bool ob_throw(ob_call *call)
{
    static const char *const names[] = {"X", "Y", "Z"};
    clinch_entity self;
    uint32_t damage = 0, type = 0;
    float velocity[3] = {0};
    if (!ob_find_self(call, &self)) return false;
    for (int axis = 0; axis < 3; axis++) {
        if (!ob_read_optional_number(call, names[axis], &velocity[axis])) return false;
    }
    if (!ob_read_choice(call, "damage", INT32_MAX, &damage) || !ob_read_choice(call, "attack type", INT32_MAX, &type)) {
        return false;
    }
    if (!ob_engine_has_attack_type((int32_t)type)) return ob_mistake(call, "the module has no such attack type");
    if (ob_body_of(call->subject).facing == CLINCH_FACING_LEFT) velocity[CLINCH_AXIS_X] *= -1;

    /* A victim's scripts can remove the holder, and can begin holds, which this throw must leave alone. */
    uint64_t later = ob.holds + 1;
    while (ob_handle_of(call->subject) == self) {
        struct entity *victim = find_victim(call->subject, later);
        if (!victim) break;
        throw_victim(victim, call->subject, (int32_t)damage, (int32_t)type, velocity);
    }
    return true;
}
