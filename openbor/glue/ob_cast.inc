#include "ob_cast.h"

#include <math.h>
#include <string.h>

#include "ob_models.h"
#include "ob_report.h"
#include "ob_rules.h"
#include "ob_stage.h"
#include "ob_world.h"

#define USUAL_GRAB_DISTANCE 36.0f /* The engine's default. */
#define USUAL_HEIGHT 60.0f
#define LEAST_WIDTH 2.0f
/* How far apart two bodies stand, in grab distances. A grab begins within 0.83333 on X and a third on Z. */
#define GAP_X (2.0f / 3)
#define GAP_Z 0.3f
/* Other fighters are sized as for this grab distance at least, but for no more than this many times the players'. */
#define LEAST_CROWD_SIZE 32.0f
#define MOST_CROWD_GROWTH 1.6f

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

/* A fighter's width and depth before scripts change them. A player and another fighter stand the mean of their
 * widths apart, so each of the two leaves the other what both need to grab and to strike. */
static void measure(const struct entity *entity, const ob_build *build, float *width, float *depth)
{
    float own = is_usable(build->grab_distance) ? build->grab_distance : USUAL_GRAB_DISTANCE;
    float players = ob.player_grab > 0 ? ob.player_grab : own;
    /* A player with a short grab shrinks, so that the crowd around him need not. */
    float crowd_size = fmaxf(players, fminf(LEAST_CROWD_SIZE, MOST_CROWD_GROWTH * players));
    float player_size = 2 * players - crowd_size;
    float size = build->is_player ? fminf(own, player_size) : fminf(fmaxf(own, LEAST_CROWD_SIZE), crowd_size);
    *depth = GAP_Z * size;
    *width = GAP_X * size;
    if (build->is_player) return;
    if (build->can_grab) *width = fminf(*width, GAP_X * (2 * own - player_size));
    float range = ob_engine_attack_range(entity);
    if (range > 0) *width = fminf(*width, 2 * (range - 1) - GAP_X * player_size);
}

/* Adds what scripts left open. */
static ob_properties complete(ob_properties box, const struct entity *entity, const ob_build *build)
{
    float width, depth;
    measure(entity, build, &width, &depth);
    float height = is_usable(build->height) ? build->height : USUAL_HEIGHT;
    bool is_versus = ob.config.preset == OB_PRESET_VERSUS;
    ob_give(&box, OB_BODY_WIDTH, value_or(&box, OB_BODY_WIDTH, fmaxf(width, LEAST_WIDTH)));
    ob_give(&box, OB_BODY_HEIGHT, value_or(&box, OB_BODY_HEIGHT, height));
    ob_give(&box, OB_BODY_DEPTH, value_or(&box, OB_BODY_DEPTH, depth));
    ob_give(&box, OB_BODY_SOLID_IN_AIR, value_or(&box, OB_BODY_SOLID_IN_AIR, is_versus));
    /* If the AI's walkers pushed, a crowd would carry the player along and shove its own attackers off their aim. */
    bool is_in_crowd = !is_versus && !build->is_player && !ob_is_given(&box, OB_BODY_PRIORITY);
    bool gives_way = value_or(&box, OB_BODY_GIVES_WAY, is_in_crowd) != 0;
    if (gives_way && build->is_walking) ob_give(&box, OB_BODY_PRIORITY, CLINCH_BOUND_MIN);
    return box;
}

static clinch_box box_from(const ob_properties *properties)
{
    const float *values = properties->values;
    clinch_box box;
    clinch_box_init(&box, sizeof box, CLINCH_BOX_PRESET_BODY);
    box.slot = OB_BODY_SLOT;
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
    ob_properties wanted = complete(chosen, record->entity, &build);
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

static bool is_off_screen(const clinch_body *body)
{
    ob_limits limits = ob_stage_limits();
    return body->x < limits.min_x || body->x > limits.max_x;
}

void ob_cast_adjust(void *const *entities, clinch_body *bodies, uint32_t stride, uint32_t count)
{
    for (uint32_t at = 0; ob.config.preset && at < count; at++) {
        clinch_body *body = CLINCH_AT(clinch_body, bodies, stride, at);
        ob_build build = ob_engine_build(entities[at]);
        ob_properties chosen = ob_rules_resolve(ob_entities_find(entities[at]), build.type);
        bool is_spared = build.is_dead && value_or(&chosen, OB_BODY_TARGET_WHEN_DEAD, 0) == 0;
        if (is_spared || role_of(&build, &chosen) == OB_ROLE_NEVER_TARGET) body->flags |= CLINCH_BODY_NEVER_TARGET;
        bool waits_off_screen = value_or(&chosen, OB_BODY_MOVES_OFF_SCREEN, 1) == 0 && is_off_screen(body);
        if (waits_off_screen || value_or(&chosen, OB_BODY_FIXED, 0) != 0) body->flags |= CLINCH_BODY_FIXED;
        body->margin = value_or(&chosen, OB_BODY_MARGIN, 0);
        body->scale = value_or(&chosen, OB_BODY_SCALE, 1);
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
