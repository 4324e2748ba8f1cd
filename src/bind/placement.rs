//! The last part of an update: the follower's sort id, facing and position.

use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::model::bind::{Bind, BindFlags, Direction, Source};
use crate::model::body::{Body, Facing};
use crate::model::hooks::Changed;
use crate::model::settings::Dialect;

/// The parts of a follower that `place` writes.
pub const PLACED: Changed = Changed::POSITION.union(Changed::FACING_AND_SORT);

/// What a body's points, and the offsets of its followers, are multiplied by.
#[inline(always)]
pub fn scale_of(body: &Body) -> f32 {
    if body.scale == 0.0 { 1.0 } else { body.scale }
}

#[inline(always)]
pub fn is_scaled(body: &Body) -> bool {
    body.scale != 0.0 && body.scale != 1.0
}

/// The facts of a target that a follower is placed by.
#[derive(Clone, Copy)]
pub struct Pose {
    position: [f32; 3],
    faces_right: bool,
    sort_id: i32,
}

impl Pose {
    #[inline(always)]
    pub fn of(body: &Body) -> Self {
        Self { position: body.position(), faces_right: body.faces_right(), sort_id: body.sort_id }
    }
}

/// Sets the sort id and the facing, and returns whether the X offset is mirrored. `target` is `None`
/// for an entity that is its own target, and so sees itself turn.
#[inline(always)]
pub fn orient(bind: &Bind, follower: &mut Body, target: Option<Pose>, dialect: Dialect) -> bool {
    let own = Pose::of(follower);
    let to = target.unwrap_or(own);
    // Build 6391 has no TOWARD or AWAY, and mirrors the offset only under NONE, SAME and OPPOSITE.
    let is_6391 = dialect == Dialect::OpenBor6391;
    let (x, target_x) = (own.position[X], to.position[X]);
    let faces_right = match bind.direction {
        Direction::Same => to.faces_right,
        Direction::Opposite => !to.faces_right,
        Direction::Right => true,
        Direction::Left => false,
        Direction::Toward if !is_6391 && x != target_x => x < target_x,
        Direction::Away if !is_6391 && x != target_x => x > target_x,
        Direction::None | Direction::Toward | Direction::Away | Direction::Unknown(_) => {
            own.faces_right
        }
    };
    let mirrors = !is_6391
        || matches!(bind.direction, Direction::None | Direction::Same | Direction::Opposite);
    follower.sort_id = to.sort_id.wrapping_add(bind.sort_id);
    follower.facing = Facing::right_if(faces_right);
    mirrors & !target.map_or(faces_right, |target| target.faces_right)
}

/// Places the follower of a plain bind, whose target has no scale. `target` is as for `orient`.
#[inline(always)]
pub fn place(bind: &Bind, follower: &mut Body, target: Option<Pose>, dialect: Dialect) {
    let (own, config) = (Pose::of(follower), bind.config);
    let to = target.unwrap_or(own);
    let flipped = orient(bind, follower, target, dialect);
    let offset = [bind.offset[X] as f32, bind.offset[Y] as f32, bind.offset[Z] as f32];
    let ahead = f32::from_bits(offset[X].to_bits() ^ u32::from(flipped) << 31);
    let mut position =
        [to.position[X] + ahead, to.position[Y] + offset[Y], to.position[Z] + offset[Z]];
    if !config.contains(BindFlags::X_TARGET | BindFlags::Y_TARGET | BindFlags::Z_TARGET) {
        let on = |axis: Axis| match bind.source(axis) {
            Source::Target => position[axis],
            Source::Level => offset[axis],
            Source::Free => own.position[axis],
        };
        position = [on(X), on(Y), on(Z)];
    }
    follower.set_position(position);
}
