/* Each refusal has its own status, a message that names the cause, and no effect. */
#include "duel.h"
#include <math.h>

static uint64_t checksum(void)
{
    uint64_t sum = 0;
    MUST(clinch_snapshot_checksum(world, &sum));
    return sum;
}

static uint64_t before;

/* The message is the function's name, a colon, and `words`, with anything after them. */
#define BAD(function, arguments, status, words) \
    (before = checksum(), REFUSED(function arguments, CLINCH_ERROR_##status, #function ": " words), CHECK(checksum() == before))

static void a_bind_refuses_unknown_properties_flags_and_wide_values(void)
{
    static const uint32_t narrow[] = {0, 1, 3, 6, 7, 8, 9};
    clinch_entity id = actor->id;
    int64_t value = 5;
    int i;
    BAD(clinch_bind_set_property, (world, id, 11, 0), UNKNOWN_CONSTANT, "property is 11: it must be from 0 to 10");
    BAD(clinch_bind_get_property, (world, id, 11, &value), UNKNOWN_CONSTANT, "property is 11");
    CHECK(value == 5);
    BAD(clinch_bind_set_property, (world, id, CLINCH_BIND_PROPERTY_CONFIG, 1 << 17), UNKNOWN_CONSTANT,
        "the bind's config is 0x20000: only the bits 0x101ffff are known");
    for (i = 0; i < 7; i++) {
        BAD(clinch_bind_set_property, (world, id, narrow[i], INT32_MAX + INT64_C(1)), RANGE, "value is 2147483648");
        BAD(clinch_bind_set_property, (world, id, narrow[i], INT32_MIN - INT64_C(1)), RANGE, "value is -2147483649");
    }
}

static void a_record_is_taken_whole_or_not_at_all(void)
{
    clinch_bind bind;
    OK(clinch_bind_init(&bind, sizeof bind));
    bind.offset_x = 9;
    bind.target = target->id;
    bind.direction = 5;
    BAD(clinch_bind_set, (world, actor->id, &bind), UNKNOWN_CONSTANT, "the bind's direction is 5: it must be from -2 to 4");
    bind.direction = 0;
    bind.size = 8;
    BAD(clinch_bind_set, (world, actor->id, &bind), STRUCT_SIZE, "the struct's size is 8");
    BAD(clinch_bind_set, (world, actor->id, NULL), NULL, "bind is NULL");
}

static void a_handle_must_be_live_of_this_world_and_of_the_right_kind(void)
{
    clinch_world *other;
    clinch_entity foreign;
    clinch_box_set shared;
    OK(clinch_world_create(1, &other));
    OK(clinch_entity_add(other, &actor->body, NULL, 0, &foreign));
    clinch_world_destroy(other);
    OK(clinch_box_set_create(world, &shared));
    OK(clinch_entity_remove(world, target->id));
    BAD(clinch_bind_update, (world, target->id), STALE_HANDLE, "entity is 0x");
    BAD(clinch_entity_remove, (world, target->id), STALE_HANDLE, "entity is 0x");
    BAD(clinch_push_actor, (world, 0, 0), STALE_HANDLE, "actor is 0");
    BAD(clinch_push_actor, (world, shared, 0), STALE_HANDLE, "actor is 0x");
    BAD(clinch_boxes_use, (world, actor->id, actor->id), STALE_HANDLE, "set is 0x");
    BAD(clinch_box_start, (world, foreign, 0, 0, 0, 0), FOREIGN_HANDLE, "owner is 0x");
    BAD(clinch_bind_set_property, (world, actor->id, CLINCH_BIND_PROPERTY_TARGET, (int64_t)foreign), FOREIGN_HANDLE,
        "the bind's target is 0x");
    CHECK_STATUS(clinch_tick(NULL, 0), CLINCH_ERROR_NULL);
}

static void a_declaration_needs_a_real_animation_frame_and_slot(void)
{
    clinch_entity id = actor->id;
    BAD(clinch_box_start, (world, id, -1, 0, 0, 0), RANGE, "animation is -1");
    BAD(clinch_box_start, (world, id, 0, -1, 0, 0), RANGE, "frame is -1");
    BAD(clinch_box_start, (world, id, 0, 32767, 0, 0), RANGE, "frame is 32767: it must be from 0 to 32766");
    BAD(clinch_box_start, (world, id, 0, 0, 32, 0), RANGE, "slot is 32: it must be from 0 to 31");
    BAD(clinch_box_stop, (world, id, 0, 0, 0, 2), UNKNOWN_CONSTANT, "flags is 0x2");
    BAD(clinch_boxes_multiple, (world, id, -1, 1), RANGE, "animation is -1");
    BAD(clinch_boxes_multiple, (world, id, 0, 2), RANGE, "multiple is 2");
}

static void bad_geometry_leaves_the_declaration_open_and_whole(void)
{
    clinch_entity id = actor->id;
    open_at(id, 0, 0, 0, 0, 1);
    BAD(clinch_box_bounds, (world, id, -16385, 0, 0, 0, 0, 0, 0), RANGE, "min_x is -16385: it must be from -16384 to 16383");
    BAD(clinch_box_bounds, (world, id, 0, 0, 0, 16384, 0, 0, 0), RANGE, "max_y is 16384");
    BAD(clinch_box_bounds, (world, id, 0, 0, 0, 0, 5, 4, 0), RANGE, "max_z is 4: it must be from 5 to 16383");
    BAD(clinch_box_bounds, (world, id, 0, 0, 0, 0, 0, 0, 3), UNKNOWN_CONSTANT, "the template is 3");
    BAD(clinch_box_axis, (world, id, 3, 0, 0), UNKNOWN_CONSTANT, "axis is 3");
    BAD(clinch_box_frames, (world, id, -2, 5), RANGE, "first is -2");
    BAD(clinch_box_frames, (world, id, 32767, 32767), RANGE, "first is 32767");
    BAD(clinch_box_frames, (world, id, 5, 4), RANGE, "last is 4");
    BAD(clinch_box_frames, (world, id, 0, 32768), RANGE, "last is 32768");
    BAD(clinch_box_enabled, (world, id, 2), RANGE, "enabled is 2");
    BAD(clinch_box_solid, (world, id, 3), UNKNOWN_CONSTANT, "solid is 3");
    close_box(id);
    CHECK_FLOAT(push_at(10), 1);
}

static void settings_of_a_box_an_entity_and_the_world_are_checked_alike(void)
{
    clinch_entity id = actor->id;
    open_box(id, 0, 50);
    BAD(clinch_box_attempt, (world, id, 0, NAN, 0, 0), NOT_FINITE, "less is NaN: it must be finite");
    BAD(clinch_defaults_attempt, (world, id, 0, 1, INFINITY, 0), NOT_FINITE, "same is inf");
    BAD(clinch_defaults_rebound, (world, CLINCH_WORLD, 0, 1, 1, -INFINITY), NOT_FINITE, "greater is -inf");
    BAD(clinch_box_rebound, (world, id, 3, 0, 0, 0), UNKNOWN_CONSTANT, "axis is 3");
    BAD(clinch_box_reference, (world, id, CLINCH_REFERENCE_LEFT | CLINCH_REFERENCE_RIGHT), UNKNOWN_CONSTANT, "reference is 3");
    BAD(clinch_defaults_permissions, (world, id, 1 << 14), UNKNOWN_CONSTANT, "permissions is 0x4000");
    BAD(clinch_box_include, (world, id, CLINCH_TYPES_UNRESTRICTED | ENEMY), UNKNOWN_CONSTANT, "types is 0x100000004");
    BAD(clinch_defaults_exclude, (world, CLINCH_WORLD, UINT64_MAX), UNKNOWN_CONSTANT, "types is");
    BAD(clinch_box_weight, (world, id, -1), RANGE, "weight is -1.0: it must not be negative");
    BAD(clinch_box_inherit, (world, id, 1 << 24), UNKNOWN_CONSTANT, "fields is 0x1000000");
}

static void the_stage_must_make_sense(void)
{
    clinch_footprint walls[2];
    walls[0] = walls[1] = rectangle(0, 10, 0, 10, 10);
    wall_between(111, 200);
    BAD(clinch_limits_set, (world, NAN, 1, 0, 1), NOT_FINITE, "min_x is NaN");
    BAD(clinch_limits_set, (world, 0, 1, -INFINITY, 1), NOT_FINITE, "min_z is -inf");
    BAD(clinch_limits_set, (world, 2, 1, 0, 1), RANGE, "max_x is 1.0: it must not be below min_x");
    BAD(clinch_limits_set, (world, 0, 1, 2, 1), RANGE, "max_z is 1.0: it must not be below min_z");
    BAD(clinch_walls_set, (world, NULL, 1), NULL, "walls is NULL");
    walls[1].depth = -1;
    BAD(clinch_walls_set, (world, walls, 2), RANGE, "a footprint's depth is -1.0: it must not be negative");
    walls[1].upper_right = NAN;
    BAD(clinch_walls_set, (world, walls, 2), NOT_FINITE, "a footprint's upper_right is NaN");
}

static void a_setting_must_be_known_and_in_range(void)
{
    BAD(clinch_setting_set, (world, 99, 0), UNKNOWN_CONSTANT, "setting is 99");
    BAD(clinch_setting_set, (world, CLINCH_SETTING_DIALECT, 3), UNKNOWN_CONSTANT, "the dialect is 3");
    BAD(clinch_setting_set, (world, CLINCH_SETTING_DUST_INTERVAL, 0), RANGE, "the dust interval is 0");
    BAD(clinch_setting_set, (world, CLINCH_SETTING_PUSH_WINDOW, UINT32_MAX), RANGE, "the push window is 4294967295");
    BAD(clinch_setting_set, (world, CLINCH_SETTING_CHECKS, 16), UNKNOWN_CONSTANT, "the set of checks is 0x10");
}

static void an_order_must_hold_every_entity_once(void)
{
    clinch_entity order[2];
    order[0] = order[1] = target->id;
    BAD(clinch_order_set, (world, order, 1), RANGE, "count is 1");
    BAD(clinch_order_set, (world, order, 2), RANGE, "an entity in the list is 0x");
    order[1] = 0;
    BAD(clinch_order_set, (world, order, 2), STALE_HANDLE, "an entity in the list is 0");
}

int main(void)
{
    DUEL(a_bind_refuses_unknown_properties_flags_and_wide_values);
    DUEL(a_record_is_taken_whole_or_not_at_all);
    DUEL(a_handle_must_be_live_of_this_world_and_of_the_right_kind);
    DUEL(a_declaration_needs_a_real_animation_frame_and_slot);
    DUEL(bad_geometry_leaves_the_declaration_open_and_whole);
    DUEL(settings_of_a_box_an_entity_and_the_world_are_checked_alike);
    DUEL(the_stage_must_make_sense);
    DUEL(a_setting_must_be_known_and_in_range);
    DUEL(an_order_must_hold_every_entity_once);
    return finish();
}
