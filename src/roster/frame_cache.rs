//! What an entity remembers of its current frame's boxes, so that a pass need not look them up.

use crate::model::body::Body;
use std::ops::RangeInclusive;

/// The bodies for which a lookup of boxes holds: one type, damage mask and animation, on a run of
/// frames.
#[derive(Clone, Copy, PartialEq)]
pub struct FrameKey {
    types: [u32; 2],
    animation: i32,
    first_frame: i32,
    frame_count: u32,
}

impl FrameKey {
    /// Matches no body.
    pub const STALE: Self = Self { types: [0; 2], animation: 0, first_frame: 0, frame_count: 0 };

    #[inline]
    pub fn new(body: &Body, frames: RangeInclusive<i32>) -> Self {
        // A count cannot cover every frame, so the run stops short on the side far from the body's.
        let first_frame = *frames.start().max(&body.frame.saturating_sub(i32::MAX));
        let last_frame = *frames.end().min(&body.frame.saturating_add(i32::MAX));
        Self {
            types: [body.type_bits, body.can_damage],
            animation: body.animation,
            first_frame,
            frame_count: last_frame.abs_diff(first_frame) + 1,
        }
    }

    #[inline(always)]
    pub fn matches(&self, body: &Body) -> bool {
        let on_its_frames = (body.frame.wrapping_sub(self.first_frame) as u32) < self.frame_count;
        self.types == [body.type_bits, body.can_damage]
            && self.animation == body.animation
            && on_its_frames
    }
}

/// Where an entity's active boxes are in the push pass's cache of resolved boxes. It is kept with
/// the entity, so that it survives a change of order.
#[derive(Clone, Copy, PartialEq)]
pub struct CachedFrame {
    pub key: FrameKey,
    /// The index of the first ordinary box.
    pub start: u16,
    /// How many ordinary boxes are active.
    pub ordinary: u8,
    /// One for each ordinary box, and one more if any solid box is active.
    pub actions: u8,
}

impl CachedFrame {
    pub const STALE: Self = Self { key: FrameKey::STALE, start: 0, ordinary: 0, actions: 0 };
}
