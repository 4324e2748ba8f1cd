//! What the rules ask of the program that owns the entities.

use super::body::{Body, Facing};
use super::events::Reason;
use super::handle::{HostEntity, HostRef};
use super::hold::Record;
use crate::abi;

bitflags::bitflags! {
    /// The hooks whose presence changes how a world works.
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub struct HookSet: u32 {
        /// Reading a body runs the host's own code, and so is barred inside a data hook.
        const BODIES = 1;
        /// The host stores binds itself.
        const BINDS = 1 << 1;
        /// The host has blockers of its own.
        const BLOCKING = 1 << 2;
        /// The host has either bind callback.
        const CALLBACKS = 1 << 3;
    }
}

bitflags::bitflags! {
    /// The parts of a body that a call wrote.
    #[derive(Clone, Copy, Debug, PartialEq)]
    #[repr(transparent)]
    pub struct Changed: u32 {
        const POSITION = abi::CLINCH_CHANGED_POSITION;
        const FACING_AND_SORT = abi::CLINCH_CHANGED_FACING_AND_SORT;
        const ANIMATION = abi::CLINCH_CHANGED_ANIMATION;
        const SUPPORT = abi::CLINCH_CHANGED_SUPPORT;
    }
}

/// What a call did to a body. It is laid out as `clinch_change` is.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
pub struct BodyChange {
    pub body: HostRef,
    pub changed: Changed,
    pub position: [f32; 3],
    pub facing: Facing,
    pub sort_id: i32,
    pub animation: i32,
    pub frame: i32,
}

impl BodyChange {
    #[inline(always)]
    pub(crate) fn new(body: HostRef, changed: Changed, now: &Body) -> Self {
        let Body { facing, sort_id, animation, frame, .. } = *now;
        Self { body, changed, position: now.position(), facing, sort_id, animation, frame }
    }
}

/// A move that the host is asked about.
#[derive(Clone, Copy, Debug)]
pub struct MoveQuery {
    pub mover: HostEntity,
    /// Whether anything on the path blocks the move, or only what is at its end.
    pub swept: bool,
    pub from: [f32; 3],
    pub to: [f32; 3],
}

/// The host's answer to a move that it blocks.
#[derive(Clone, Copy, Debug)]
pub struct HostBlock {
    /// The part of the move that is free: less than 1.
    pub fraction: f32,
    /// Any number that names the blocker.
    pub blocker: u64,
}

/// The host, as the rules reach it. A world implements this, and passes each call on.
///
/// The methods from `other_to_self` on are game hooks, which may change the world, so no borrow of
/// the state may span them. The rest are data hooks, which may only query it.
pub trait Hooks {
    fn present(&self) -> HookSet;
    /// Whether a hook has destroyed or broken the world. No hook is called from then on.
    fn is_cut_off(&self) -> bool;

    /// The bodies arrive blank.
    fn read_bodies(&self, refs: &[HostRef], bodies: &mut [Body]);
    fn write_bodies(&self, changes: &[BodyChange]);
    fn read_bind(&self, follower: HostEntity) -> Record;
    fn target_cleared(&self, follower: HostEntity);
    fn frame_count(&self, entity: HostEntity, animation: i32) -> i32;
    fn blocking(&self, query: &MoveQuery) -> Option<HostBlock>;

    fn other_to_self(&self, target: HostEntity, follower: HostEntity);
    fn self_to_other(&self, follower: HostEntity, target: Option<HostEntity>);
    /// Returns false if the host leaves it to clinch to write the animation.
    fn enter_animation(&self, entity: HostEntity, animation: i32) -> bool;
    /// Returns false if the host leaves it to clinch to write the frame.
    fn enter_frame(&self, entity: HostEntity, frame: i32) -> bool;
    fn remove(&self, entity: HostEntity, reason: Reason);

    fn read_body(&self, body: HostRef) -> Body {
        let mut bodies = [Body::BLANK];
        self.read_bodies(&[body], &mut bodies);
        bodies[0]
    }
}
