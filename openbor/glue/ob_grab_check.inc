#include "ob_grab_check.h"

#include <math.h>
#include <stdio.h>

#include "ob_explain.h"
#include "ob_report.h"
#include "ob_world.h"

/* How far the entity's active solid boxes reach from its X, to the right or to the left. It is
 * -INFINITY if there are none. */
static float solid_extent(struct entity *entity, float x, bool to_the_right)
{
    clinch_active_box boxes[CLINCH_SLOTS];
    uint32_t count = 0;
    clinch_boxes_active(ob.world, ob_handle_of(entity), boxes, sizeof *boxes, CLINCH_SLOTS, &count);
    float extent = -INFINITY;
    for (uint32_t at = 0; at < count; at++) {
        float side = to_the_right ? boxes[at].max[CLINCH_AXIS_X] - x : x - boxes[at].min[CLINCH_AXIS_X];
        if (boxes[at].solid && side > extent) extent = side;
    }
    return extent;
}

/* Overlapping boxes are not parted unless each admits the other's entity, which only the world knows. */
static bool are_parted_on_x(struct entity *grabber, struct entity *target)
{
    clinch_explanation slots[CLINCH_SLOTS];
    if (ob_explain_push(grabber, target, ob_engine_time(), slots) < 0) return false;
    for (int at = 0; at < CLINCH_SLOTS; at++) {
        if (slots[at].verdict == CLINCH_VERDICT_SEPARATES && slots[at].request[CLINCH_AXIS_X] != 0) return true;
    }
    return false;
}

static void check_pair(struct entity *grabber, const clinch_body *own, struct entity *target)
{
    clinch_body other = ob_body_of(target);
    if (!(fabsf(other.z - own->z) < own->reach_z)) return;
    bool on_the_right = other.x > own->x;
    float own_extent = solid_extent(grabber, own->x, on_the_right);
    float other_extent = solid_extent(target, other.x, !on_the_right);
    float gap = own_extent + other_extent;
    if (gap < own->reach_x || fabsf(other.x - own->x) >= gap) return;

    char topic[200];
    snprintf(topic, sizeof topic, "%.80s grabs %.80s", ob_engine_model_name(grabber), ob_engine_model_name(target));
    if (ob_was_reported(topic) || !are_parted_on_x(grabber, target)) return;
    ob_mark_reported(topic);
    ob_report("solid box", other_extent > own_extent ? target : grabber,
              "too wide to grab through: %s only within %.1f, and their solid boxes keep them %.1f apart", topic,
              own->reach_x, gap);
}

void ob_check_grabs(void)
{
    if (!ob.any_solids || !ob_engine_in_level()) return;
    uint32_t length;
    struct entity *const *list = ob_engine_list(&length);
    for (uint32_t at = 0; at < length; at++) {
        if (!ob_entities_has_boxes(list[at]) || !ob_engine_seeks_grab(list[at])) continue;
        clinch_body own = ob_body_of(list[at]);
        for (uint32_t other = 0; other < length; other++) {
            if (other == at || !ob_entities_has_boxes(list[other])) continue;
            if (ob_engine_could_grab(list[at], list[other])) check_pair(list[at], &own, list[other]);
        }
    }
}
