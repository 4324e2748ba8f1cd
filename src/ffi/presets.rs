//! Presets, and declaring a box in one call.

use super::arguments::{to_bool, to_owner};
use super::boundary::{World, call, status_of};
use super::convert::to_types;
use super::growth::Struct;
use crate::abi::*;
use crate::boxes::policy::{Fields, Permissions, Policy, PolicyEdit, Reference};
use crate::boxes::timeline::{Identity, MAX_FRAME};
use crate::boxes::version::{BoxEdit, Solid, Version};
use crate::geometry::aabb::Aabb;
use crate::geometry::axis::Axis;
use crate::model::settings::Genre;
use crate::support::error::{Result, in_range, known_constant};
use crate::world::gate::Access;

/// Gives a world the settings of a CLINCH_PRESET_, which can be changed one by one afterwards.
///
/// The options become CHAIN_ORDER, SPARE_BOUND_PAIRS, SWEPT_MOVES, PARTIAL_MOVES, FIRM_SOLIDS and
/// INWARD_MOVES, with LEDGE_GUARD for a brawler. The push window becomes 0, the only check is
/// CLINCH_CHECK_PLATFORM, no type is an obstacle or blocks, and the world's default permissions
/// admit every body that is not down. CLINCH_EVENT_BIND_BROKEN is added to the events that are
/// listed. All else stays.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_world_preset(world: *mut World, preset: u32) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_world_preset", Access::Change, |core| {
            core.apply_preset(Genre::from_number("preset", preset)?)
        })
    }
}

/// Makes a box of a CLINCH_BOX_PRESET_. `size` is sizeof(clinch_box). It is in slot 0 on all frames
/// of every animation, and admits every body that is not down. Its bounds, strengths and priority
/// are 0, its multipliers -1 and its weight 1. Its `inherit` is 0, so no clinch_defaults_ call
/// reaches it until you set that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_init(r#box: *mut WholeBox, size: u32, preset: u32) -> Status {
    status_of(|| {
        // SAFETY: the module's contract.
        let out = unsafe { Struct::blank(r#box, size) }?;
        known_constant("preset", preset, CLINCH_BOX_PRESET_BODY)?;
        out.put(WholeBox {
            size,
            animation: CLINCH_EVERY_ANIMATION,
            first_frame: 0,
            last_frame: CLINCH_FRAME_END,
            slot: 0,
            enabled: 1,
            solid: if preset == CLINCH_BOX_PRESET_BODY { CLINCH_SOLID_X } else { CLINCH_SOLID_NO },
            ignores_ledge_guard: 0,
            min_x: 0.0,
            max_x: 0.0,
            min_y: 0.0,
            max_y: 0.0,
            min_z: 0.0,
            max_z: 0.0,
            attempt: [[0.0; 3]; 3],
            rebound: Policy::INITIAL.rebound,
            include: CLINCH_TYPES_UNRESTRICTED,
            exclude: CLINCH_TYPES_UNRESTRICTED,
            reference: CLINCH_REFERENCE_FACING,
            permissions: Permissions::STANDING.bits(),
            weight: Policy::INITIAL.weight,
            priority: 0,
            inherit: 0,
            reserved: 0,
        })
    })
}

/// Declares a whole box for an entity or a shared set, in place of any that was declared for the
/// same animation, first frame and slot. Declaring what is there already changes nothing.
///
/// Where an animation's own declaration covers a frame, even with `enabled` 0, it hides the same
/// slot's box for every animation. To take a box away, declare it again with `enabled` 0.
///
/// Returns CLINCH_ERROR_RANGE for permissions that can admit nobody, CLINCH_ERROR_DECLARATION_OPEN or
/// CLINCH_ERROR_SEALED.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn clinch_box_declare(
    world: *mut World,
    owner: Owner,
    r#box: *const WholeBox,
) -> Status {
    // SAFETY: the module's contract.
    unsafe {
        call(world, "clinch_box_declare", Access::Change, |core| {
            let whole: WholeBox = Struct::new("box", r#box)?.get()?;
            let version = to_version(&whole, core.settings()?.obstacle_types)?;
            core.declare_box(to_owner(owner)?, whole.animation, version)
        })
    }
}

fn to_version(whole: &WholeBox, obstacle_types: u32) -> Result<Version> {
    in_range("first_frame", whole.first_frame, 0, MAX_FRAME)?;
    in_range("last_frame", whole.last_frame, whole.first_frame, CLINCH_FRAME_END)?;
    let mut version = Version {
        last_frame: whole.last_frame as u16,
        enabled: to_bool("enabled", whole.enabled)?,
        solid: Solid::from_number("solid", whole.solid)?,
        ignores_ledge_guard: to_bool("ignores_ledge_guard", whole.ignores_ledge_guard)?,
        ..Version::new(Identity::new(whole.first_frame, whole.slot)?)
    };
    version.set_bounds(Aabb {
        min: [whole.min_x, whole.min_y, whole.min_z],
        max: [whole.max_x, whole.max_y, whole.max_z],
    })?;
    let permissions = Permissions::from_bits_retain(whole.permissions);
    let attempts = Axis::ALL.map(|axis| PolicyEdit::Attempt(axis, whole.attempt[axis]));
    let rebounds = Axis::ALL.map(|axis| PolicyEdit::Rebound(axis, whole.rebound[axis]));
    let others = [
        PolicyEdit::Include(to_types(whole.include)?),
        PolicyEdit::Exclude(to_types(whole.exclude)?),
        PolicyEdit::Reference(Reference::from_number("reference", whole.reference)?),
        PolicyEdit::Permissions(permissions),
        PolicyEdit::Weight(whole.weight),
        PolicyEdit::Priority(whole.priority),
        PolicyEdit::Inherit(Fields::from_bits_retain(whole.inherit)),
    ];
    for edit in attempts.into_iter().chain(rebounds).chain(others) {
        edit.validate()?;
        version.apply(BoxEdit::Policy(edit), obstacle_types);
    }
    permissions.require_admitting().map(|()| version)
}
