#include "ob_cast.h"

#include <math.h>
#include <string.h>

#include "ob_models.h"
#include "ob_report.h"
#include "ob_rules.h"
#include "ob_world.h"

#define BODY_SLOT (CLINCH_SLOTS - 1)
#define USUAL_GRAB_DISTANCE 36.0f /* The engine's default. */
#define USUAL_HEIGHT 60.0f
#define LEAST_WIDTH 2.0f
/* How far apart two bodies stand, in grab distances. A grab begins within 0.83333 on X and a third on Z. */
#define GAP_X 0.75f
#define GAP_Z 0.28f

static float value_or(const ob_properties *properties, ob_body_property property, float otherwise)
{
    return ob_is_given(properties, property) ? properties->values[property] : otherwise;
}

static ob_role role_of(const ob_build *build, const ob_properties *chosen)
{
    static const ob_role by_kind[] = {
        [OB_KIND_EFFECT] = OB_ROLE_NEVER_TARGET, [OB_KIND_PROP] = OB_ROLE_TARGET, [OB_KIND_FIGHTER] = OB_ROLE_SOLID};
    return (ob_role)value_or(chosen, OB_BODY_ROLE, (float)by_kind[build->kind]);
}

static bool is_usable(float size)
{
    return size > 0 && size <= CLINCH_BOUND_MAX;
}

/* The distance outlasts the players, so that no box changes its size between two of their lives. */
static void measure_players(struct entity *const *list, uint32_t length)
{
    float least = INFINITY;
    for (uint32_t at = 0; at < length; at++) {
        if (!ob_handle_of(list[at])) continue;
        ob_build build = ob_engine_build(list[at]);
        if (build.is_player && build.can_grab && is_usable(build.grab_distance)) {
            least = fminf(least, build.grab_distance);
        }
    }
    if (isfinite(least)) ob.player_grab = least;
}

/* Adds what scripts left open. No box is wider than a player's, so that he can grab everybody. A fighter whose
 * own grab is shorter is narrower still, so that he can grab the player. */
static ob_properties complete(ob_properties box, const ob_build *build)
{
    float own = is_usable(build->grab_distance) ? build->grab_distance : USUAL_GRAB_DISTANCE;
    float players = ob.player_grab > 0 ? ob.player_grab : own;
    float grab = fminf(own, players);
    float width = GAP_X * (build->can_grab ? 2 * grab - players : grab);
    float height = is_usable(build->height) ? build->height : USUAL_HEIGHT;
    bool is_versus = ob.config.preset == OB_PRESET_VERSUS;
    ob_give(&box, OB_BODY_WIDTH, value_or(&box, OB_BODY_WIDTH, fmaxf(width, LEAST_WIDTH)));
    ob_give(&box, OB_BODY_HEIGHT, value_or(&box, OB_BODY_HEIGHT, height));
    ob_give(&box, OB_BODY_DEPTH, value_or(&box, OB_BODY_DEPTH, GAP_Z * grab));
    ob_give(&box, OB_BODY_SOLID_IN_AIR, value_or(&box, OB_BODY_SOLID_IN_AIR, is_versus));
    return box;
}

static clinch_box box_from(const ob_properties *properties)
{
    const float *values = properties->values;
    clinch_box box;
    clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_BODY);
    box.slot = BODY_SLOT;
    box.solid = ob.config.preset == OB_PRESET_VERSUS ? CLINCH_SOLID_X : CLINCH_SOLID_XZ;
    box.min_x = -(box.max_x = values[OB_BODY_WIDTH] / 2);
    box.max_y = values[OB_BODY_HEIGHT];
    box.min_z = -(box.max_z = values[OB_BODY_DEPTH] / 2);
    box.weight = value_or(properties, OB_BODY_WEIGHT, 1);
    box.priority = (int32_t)value_or(properties, OB_BODY_PRIORITY, 0);
    box.ignores_ledge_guard = value_or(properties, OB_BODY_IGNORES_LEDGE_GUARD, 0) != 0;
    if (!ob_is_given(properties, OB_BODY_WEIGHT)) box.inherit |= CLINCH_FIELD_WEIGHT;
    if (!ob_is_given(properties, OB_BODY_PRIORITY)) box.inherit |= CLINCH_FIELD_PRIORITY;
    if (values[OB_BODY_SOLID_IN_AIR] == 0) box.permissions &= ~(uint32_t)CLINCH_TARGET_IN_AIR;
    return box;
}

static void refresh_body_box(ob_record *record)
{
    ob_build build = ob_engine_build(record->entity);
    ob_properties chosen = ob_rules_resolve(record, build.type);
    bool is_solid = ob.config.preset && role_of(&build, &chosen) == OB_ROLE_SOLID;
    if (!is_solid && !record->has_body_box) return;
    ob_properties wanted = complete(chosen, &build);
    bool is_current = record->has_body_box && record->body_box_preset == ob.config.preset &&
                      memcmp(&wanted, &record->body_box, sizeof wanted) == 0;
    if (is_solid && is_current) return;

    clinch_box box = box_from(&wanted);
    box.enabled = is_solid;
    clinch_status status = clinch_box_declare(ob.world, record->handle, &box);
    if (status == CLINCH_ERROR_DECLARATION_OPEN || !ob_check("body box", record->entity, status)) return;
    record->has_body_box = is_solid;
    record->body_box = wanted;
    record->body_box_preset = ob.config.preset;
    ob.any_boxes = ob.any_solids = ob.any_body_boxes = true;
}

void ob_cast_refresh_boxes(void)
{
    ob_models_expire_boxes();
    if (!ob.config.preset && !ob.any_body_boxes) return;
    uint32_t length;
    struct entity *const *list = ob_engine_list(&length);
    measure_players(list, length);
    for (uint32_t at = 0; at < length; at++) {
        ob_record *record = ob_entities_find(list[at]);
        if (record && record->handle) refresh_body_box(record);
    }
}

void ob_cast_adjust(void *const *entities, clinch_body *bodies, uint32_t stride, uint32_t count)
{
    for (uint32_t at = 0; ob.config.preset && at < count; at++) {
        ob_build build = ob_engine_build(entities[at]);
        ob_properties chosen = ob_rules_resolve(ob_entities_find(entities[at]), build.type);
        if (build.is_dead || role_of(&build, &chosen) == OB_ROLE_NEVER_TARGET) {
            CLINCH_AT(clinch_body, bodies, stride, at)->flags |= CLINCH_BODY_NEVER_TARGET;
        }
    }
}

/* Only a fighter's hold counts, or a rider outside the view would drag his vehicle into it. */
bool ob_cast_keeps_clear(const struct entity *follower, const struct entity *target)
{
    if (!ob.config.preset || !ob_engine_in_level()) return false;
    ob_build build = ob_engine_build(follower);
    ob_properties chosen = ob_rules_resolve(ob_entities_find(follower), build.type);
    bool is_held = role_of(&build, &chosen) == OB_ROLE_SOLID && ob_engine_build(target).kind == OB_KIND_FIGHTER;
    return value_or(&chosen, OB_BODY_KEEP_CLEAR, is_held) != 0;
}
