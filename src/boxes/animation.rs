//! What one set declares for one animation.

use super::point::Point;
use super::timeline::Timeline;
use super::version::Version;
use crate::abi;
use crate::support::error::{Result, in_range};
use crate::support::wire::{Format, Hasher, Reader, Sink, intact};
use std::cell::Cell;

/// The id under which a set keeps what it declares for all of its animations.
pub const EVERY_ANIMATION: i32 = abi::CLINCH_EVERY_ANIMATION;

/// From format 2 on, a flag in the saved byte that holds `multiple`: a list of points follows.
const SAVED_POINTS: u8 = 2;

#[derive(Default)]
pub struct Animation {
    pub id: i32,
    /// Whether several boxes may select one target in a sweep.
    pub multiple: bool,
    boxes: Timeline<Version>,
    pub points: Timeline<Point>,
    /// The hash of `boxes`, once it has been asked for.
    hash: Cell<Option<u64>>,
}

impl Animation {
    pub const LEAST_SAVED_SIZE: usize = 9;

    /// Empties the animation, and keeps its memory.
    pub fn reuse_for(&mut self, id: i32, multiple: bool) {
        (self.id, self.multiple) = (id, multiple);
        self.boxes_mut().clear();
        self.points.clear();
    }

    #[inline(always)]
    pub fn boxes(&self) -> &Timeline<Version> {
        &self.boxes
    }

    pub fn boxes_mut(&mut self) -> &mut Timeline<Version> {
        self.hash.set(None);
        &mut self.boxes
    }

    /// Equal for animations with the same boxes, in whichever set.
    #[inline]
    pub fn content_hash(&self) -> u64 {
        self.hash.get().unwrap_or_else(|| self.compute_hash())
    }

    #[cold]
    fn compute_hash(&self) -> u64 {
        let mut hasher = Hasher::default();
        self.boxes.save(&mut hasher);
        let hash = hasher.finish();
        self.hash.set(Some(hash));
        hash
    }

    pub fn copy_from(&mut self, other: &Self) -> Result {
        self.reuse_for(other.id, other.multiple);
        self.points.copy_from(&other.points)?;
        self.boxes.copy_from(&other.boxes)
    }

    pub fn save(&self, sink: &mut impl Sink) {
        let has_points = !self.points.is_empty();
        if self.id == EVERY_ANIMATION || has_points {
            sink.needs(Format::V2);
        }
        sink.put(self.id);
        sink.put(u8::from(self.multiple) | (u8::from(has_points) * SAVED_POINTS));
        self.boxes.save(sink);
        if has_points {
            self.points.save(sink);
        }
    }

    pub fn load(&mut self, reader: &mut Reader) -> Result {
        let (id, flags): (i32, u8) = (reader.get()?, reader.get()?);
        let (least, known) =
            if reader.format >= Format::V2 { (EVERY_ANIMATION, 1 | SAVED_POINTS) } else { (0, 1) };
        intact(flags & !known == 0, "a switch in the snapshot is neither 0 nor 1")?;
        in_range("animation", id, least, i32::MAX)?;
        self.reuse_for(id, flags & 1 == 1);
        self.boxes.load(reader)?;
        if flags & SAVED_POINTS == 0 { Ok(()) } else { self.points.load(reader) }
    }
}
