//! A list of footprints that stand still, such as the walls, with a tree to find them by.

use crate::abi;
use crate::geometry::footprint::{Footprint, Trapezoid};
use crate::geometry::rect::Rect;
use crate::geometry::rect_tree::RectTree;
use crate::support::error::{Result, within_limit};
use crate::support::memory::TryGrow;
use crate::support::wire::{Reader, Sink};

const MAX_FOOTPRINTS: u32 = abi::CLINCH_MAX_WALLS;

#[derive(Default)]
pub struct Footprints {
    list: Vec<Footprint>,
    /// Its items are the indices of `list`.
    tree: RectTree,
}

impl Footprints {
    #[inline(always)]
    pub fn list(&self) -> &[Footprint] {
        &self.list
    }

    #[inline(always)]
    pub fn tree(&self) -> &RectTree {
        &self.tree
    }

    /// `subject` names the count if it is refused.
    pub fn replace(&mut self, subject: &'static str, footprints: &[Footprint]) -> Result {
        within_limit(subject, footprints.len(), MAX_FOOTPRINTS)?;
        footprints.iter().try_for_each(Footprint::validate)?;
        self.tree.make_room(footprints.len())?;
        self.list.try_copy_from(footprints)?;
        self.update_tree();
        Ok(())
    }

    fn update_tree(&mut self) {
        let bounds = self.list.iter().map(|footprint| Trapezoid::on_stage(footprint).bounds());
        // A rollback loads the same walls again and again.
        if !bounds.clone().eq(self.tree.rects().iter().copied()) {
            self.tree.clear();
            bounds.for_each(|rect| self.tree.push(rect));
            self.tree.pack();
        }
    }

    /// Visits each footprint that holds a point, with its index, in no particular order.
    #[inline]
    pub fn at(&self, [x, z]: [f32; 2], mut visit: impl FnMut(usize, &Footprint)) {
        self.tree.search(&Rect::point([x, z]), |index| {
            if Trapezoid::on_stage(&self.list[index]).holds(x, z) {
                visit(index, &self.list[index]);
            }
        });
    }

    pub fn save(&self, sink: &mut impl Sink) {
        sink.put_count(self.list.len());
        self.list.iter().for_each(|footprint| sink.put_all(&footprint.to_array()));
    }

    pub fn load(&mut self, reader: &mut Reader) -> Result {
        let count = reader.get_count(MAX_FOOTPRINTS, size_of::<Footprint>())?;
        self.list.clear();
        self.list.make_room(count)?;
        self.tree.make_room(count)?;
        for _ in 0..count {
            let footprint = Footprint::from_array(reader.get_all()?);
            footprint.validate()?;
            self.list.push(footprint);
        }
        self.update_tree();
        Ok(())
    }
}
