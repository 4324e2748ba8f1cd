//! Every exported function, with each of its arguments wrong or extreme in turn.

mod trial;
mod values;

use clinch::*;
use std::collections::BTreeSet;
use trial::{Trial, try_each};

const MIN: i32 = CLINCH_BOUND_MIN;
const MAX: i32 = CLINCH_BOUND_MAX;

/// Each argument is given by the method of [`Trial`] that knows its good and bad values.
macro_rules! table {
    ($($function:ident($($kind:ident $(($($detail:expr),*))?),*);)*) => {
        const TRIED: &[&str] = &[$(stringify!($function)),*];

        $(#[test]
        #[allow(unused_unsafe, unused_variables, reason = "some take no pointer, or nothing")]
        fn $function() {
            try_each(stringify!($function), |trial: &Trial| {
                api!(clinch::$function($(trial.$kind($($($detail),*)?)),*))
            });
        })*
    };
}

table! {
    clinch_version();
    clinch_version_check(version(CLINCH_VERSION_MAJOR), version(CLINCH_VERSION_MINOR));
    clinch_status_name(any_i32);
    clinch_world_create(unsigned(0, 65535), new_world);
    clinch_world_destroy(doomed_world);
    clinch_world_clear(world);
    clinch_world_message(optional_world);
    clinch_world_lock(world);
    clinch_world_unlock(locked_world);
    clinch_hooks_init(blank, stride_of(size_of::<Hooks>()));
    clinch_world_set_hooks(world, hooks);
    clinch_setting_set(world, setting, constant(CLINCH_DIALECT_OPENBOR_6391));
    clinch_setting_get(world, constant(CLINCH_SETTING_SIMD), out);
    clinch_limits_set(world, low_limit, high_limit, low_limit, high_limit);
    clinch_walls_set(world, walls, count(1, CLINCH_MAX_WALLS));
    clinch_holes_set(world, walls, count(1, CLINCH_MAX_WALLS));
    clinch_walls_height(world, float, float, float, out);

    clinch_body_init(blank, stride_of(size_of::<Body>()));
    clinch_entity_add(world, body, user, any_u64, out);
    clinch_entity_remove(world, entity);
    clinch_entity_get(world, entity, sized_out);
    clinch_entity_set_user(world, entity, user);
    clinch_bodies_moved(world, entities, count(1, CLINCH_MAX_ENTITIES), body, body_stride);
    clinch_order_set(world, entities, count(2, CLINCH_MAX_ENTITIES));
    clinch_order_get(world, array(2), capacity(2), out);

    clinch_bind_init(blank, stride_of(size_of::<Bind>()));
    clinch_bind_set(world, entity, bind);
    clinch_bind_get(world, entity, sized_out);
    clinch_bind_set_property(world, entity, constant(CLINCH_BIND_PROPERTY_TARGET), property_value);
    clinch_bind_get_property(world, entity, constant(CLINCH_BIND_PROPERTY_TARGET), out);
    clinch_bind_overrides(world, entity, out);
    clinch_bind_followers(world, entity, array(2), capacity(2), out);

    clinch_point_init(blank, stride_of(size_of::<ClinchPoint>()));
    clinch_point_declare(world, closed_owner, point);
    clinch_point_locate(world, entity, point_number, out, out, out, out);
    clinch_bind_pass_at(world, any_u64);
    clinch_bind_update_at(world, entity, any_u64);

    clinch_entity_move_by(world, entity, float, float, float, optional_sized_out);
    clinch_floor_under(world, float, float, float, sized_out);
    clinch_entity_find_place(world, entity, out, out, out);
    clinch_shove_init(blank, stride_of(size_of::<ClinchShove>()));
    clinch_shove_set(firm_world, entity, shove);
    clinch_shove_get(world, entity, sized_out);

    clinch_box_start(world, closed_owner, animation, frame, slot, flags(CLINCH_BOX_RESET));
    clinch_box_stop(world, closed_owner, animation, frame, slot, flags(CLINCH_BOX_RESET));
    clinch_box_bounds(
        world, open_owner, signed(MIN, 0), signed(0, MAX), signed(MIN, 0), signed(0, MAX),
        signed(MIN, 0), signed(0, MAX), constant(CLINCH_TEMPLATE_PASSIVE)
    );
    clinch_box_axis(world, open_owner, axis, signed(MIN, 0), signed(0, MAX));
    clinch_box_frames(world, open_owner, signed(-1, 0), signed(0, CLINCH_FRAME_END));
    clinch_box_enabled(world, open_owner, unsigned(0, 1));
    clinch_box_solid(world, open_owner, constant(CLINCH_SOLID_XZ));
    clinch_box_attempt(world, open_owner, axis, float, float, float);
    clinch_box_rebound(world, open_owner, axis, float, float, float);
    clinch_box_reference(world, open_owner, constant(CLINCH_REFERENCE_LEFT));
    clinch_box_permissions(world, open_owner, flags(CLINCH_TARGET_ALL));
    clinch_box_include(world, open_owner, types);
    clinch_box_exclude(world, open_owner, types);
    clinch_box_weight(world, open_owner, weight);
    clinch_box_priority(world, open_owner, any_i32);
    clinch_box_inherit(world, open_owner, flags(CLINCH_FIELD_ALL));
    clinch_box_end(world, open_owner);
    clinch_box_cancel(world, open_owner);
    clinch_boxes_multiple(world, closed_owner, animation, unsigned(0, 1));

    clinch_world_preset(world, constant(CLINCH_PRESET_BRAWLER));
    clinch_box_init(blank, stride_of(size_of::<WholeBox>()), constant(CLINCH_BOX_PRESET_BODY));
    clinch_box_declare(world, closed_owner, whole_box);

    clinch_defaults_attempt(world, entity_or_world, axis, float, float, float);
    clinch_defaults_rebound(world, entity_or_world, axis, float, float, float);
    clinch_defaults_reference(world, entity_or_world, constant(CLINCH_REFERENCE_LEFT));
    clinch_defaults_permissions(world, entity_or_world, flags(CLINCH_TARGET_ALL));
    clinch_defaults_include(world, entity_or_world, types);
    clinch_defaults_exclude(world, entity_or_world, types);
    clinch_defaults_weight(world, entity_or_world, weight);
    clinch_defaults_priority(world, entity_or_world, any_i32);
    clinch_defaults_inherit(world, entity_or_world, flags(CLINCH_FIELD_ALL));

    clinch_box_set_create(world, out);
    clinch_box_set_seal(world, set(CLINCH_ERROR_STALE_HANDLE));
    clinch_box_set_release(world, set(CLINCH_ERROR_STALE_HANDLE));
    clinch_boxes_use(world, entity, set(CLINCH_OK));
    clinch_boxes_reset(world, entity);
    clinch_boxes_active(world, entity, list(1), stride_of(size_of::<ActiveBox>()), capacity(1), out);
    clinch_boxes_dump(world, closed_owner, array(4000), capacity(4000), out);

    clinch_tick(world, any_u64);
    clinch_push_pass(world, any_u64);
    clinch_push_actor(world, entity, any_u64);
    clinch_bind_pass(world);
    clinch_bind_update(world, entity);
    clinch_solid_pass(firm_world);
    clinch_solid_tuning_set(firm_world, weight, weight);
    clinch_solid_tuning_get(world, out, out);
    clinch_entity_teleported(firm_world, entity);
    clinch_scope_begin(world_with_scope(false));
    clinch_scope_changed(world_with_scope(true), entity);
    clinch_scope_end(world_with_scope(true));
    clinch_events_get(world, any_u32, list(2), stride_of(size_of::<Event>()), capacity(2), out);
    clinch_events_dropped(world, out);
    clinch_explain(
        world, entity, entity, any_u64, list(32), stride_of(size_of::<Explanation>()), capacity(32)
    );
    clinch_shove_explain(shoved_world, entity, any_u64, sized_out);
    clinch_bind_explain(held_world, entity, any_u64, sized_out);
    clinch_explanation_text(explanation, array(4000), capacity(4000), out);

    clinch_snapshot_size(world, out);
    clinch_snapshot_save(world, snapshot_buffer, snapshot_capacity, out);
    clinch_snapshot_restore(world, snapshot, snapshot_size, find, user);
    clinch_snapshot_checksum(world, out);
}

#[test]
fn the_table_has_every_export() {
    let code = include_str!("../../../include/clinch.h").lines();
    let calls = code.filter_map(|line| line.split("//").next()?.split_once('('));
    let names = calls.filter_map(|(before, _)| before.rsplit([' ', '*']).next());
    let exported: BTreeSet<_> = names.filter(|name| name.starts_with("clinch_")).collect();
    assert_eq!(exported, TRIED.iter().copied().collect());
}
