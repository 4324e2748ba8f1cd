//! Finds the bodies whose solid boxes may touch an area. Each is listed by the boxes that it has
//! on its present frame, so a large one costs only those near it.

use crate::geometry::rect::Rect;
use crate::geometry::rect_tree::RectTree;
use crate::model::body::Body;
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};

struct Item {
    rank: u32,
    /// Around the body's solid boxes, from its position.
    hull: Rect,
}

#[derive(Default)]
pub struct SolidIndex {
    tree: RectTree,
    items: Vec<Item>,
    /// By rank: its item, or `NONE`.
    item_of: Vec<u32>,
}

fn placed(hull: &Rect, body: &Body) -> Rect {
    let at = |corner: [f32; 2]| [body.x + corner[0], body.z + corner[1]];
    Rect { min: at(hull.min), max: at(hull.max) }
}

impl SolidIndex {
    pub fn clear(&mut self) {
        self.tree.clear();
        self.items.clear();
        self.item_of.clear();
    }

    /// Lists a body by the hull of its solid boxes, or with `Rect::EMPTY` takes it off the list.
    #[inline]
    pub fn set(&mut self, rank: usize, hull: Rect, body: &Body) -> Result {
        self.item_of.lengthen(rank + 1, || NONE)?;
        if let Some(item) = self.items.get_mut(self.item_of[rank] as usize) {
            item.hull = hull;
            self.moved(rank, body);
        } else if hull != Rect::EMPTY {
            self.tree.make_room(self.items.len() + 1)?;
            self.items.try_push(Item { rank: rank as u32, hull })?;
            self.item_of[rank] = self.items.len() as u32 - 1;
            self.tree.push(placed(&hull, body));
        }
        Ok(())
    }

    /// Catches up with a listed body that has moved.
    #[inline(never)]
    pub fn moved(&mut self, rank: usize, body: &Body) {
        let item = self.item_of[rank] as usize;
        let rect = placed(&self.items[item].hull, body);
        if rect != self.tree.rects()[item] {
            self.tree.set(item, rect);
        }
    }

    /// Visits each other body whose hull touches that of a listed one, in no particular order.
    pub fn neighbours(&mut self, rank: usize, mut visit: impl FnMut(u32)) {
        let own = self.item_of[rank] as usize;
        self.tree.pack_if_worthwhile();
        self.tree.search(&self.tree.rects()[own], |item| {
            if item != own {
                visit(self.items[item].rank);
            }
        });
    }
}
