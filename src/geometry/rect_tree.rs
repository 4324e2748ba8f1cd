//! A packed R-tree of rectangles. It has no cell size, so no size or place of one item slows the
//! search for others.
//!
//! Items start *loose*, in a list that each search reads whole. `pack` sorts them into the tree.
//! The R-tree crates abort when memory runs out, so this one is our own.

use super::rect::Rect;
use crate::support::error::Result;
use crate::support::memory::{NONE, TryGrow};
use std::cell::Cell;

const FANOUT: usize = 8;
/// So few items are quicker to test one by one.
const FEW: usize = 4;
/// Enough for 8^8 items.
const MAX_LEVELS: usize = 8;
/// In `positions`: the item is in the loose list.
const LOOSE: u32 = NONE - 1;
/// The cost of packing, for each item, in tests of a loose item.
const PACKING_COST: usize = 16;

/// The rectangles of a node's children: least X and Z, then greatest X and Z.
#[derive(Clone, Copy)]
struct Node([[f32; FANOUT]; 4]);

impl Node {
    const EMPTY: Self = {
        let (least, most) = ([f32::INFINITY; FANOUT], [f32::NEG_INFINITY; FANOUT]);
        Self([least, least, most, most])
    };

    /// A bit for each child that touches `area`.
    #[inline(always)]
    fn touching(&self, area: &Rect) -> u32 {
        let [min_x, min_z, max_x, max_z] = &self.0;
        let mut bits = [0; FANOUT];
        for child in 0..FANOUT {
            let rect =
                Rect { min: [min_x[child], min_z[child]], max: [max_x[child], max_z[child]] };
            bits[child] = u32::from(rect.touches(area)).wrapping_neg() & 1 << child;
        }
        bits.iter().fold(0, |mask, bit| mask | bit)
    }

    /// Widens a child's rectangle to hold `rect`.
    #[inline]
    fn include(&mut self, child: usize, rect: &Rect) {
        let [min_x, min_z, max_x, max_z] = &mut self.0;
        let old = Rect { min: [min_x[child], min_z[child]], max: [max_x[child], max_z[child]] };

        let Rect { min, max } = rect.union(&old);
        ([min_x[child], min_z[child]], [max_x[child], max_z[child]]) = (min, max);
    }
}

#[derive(Default)]
pub struct RectTree {
    /// By item. An item with `Rect::EMPTY` is never found.
    rects: Vec<Rect>,
    /// By item: its place in `packed`, `LOOSE` or `NONE`.
    positions: Vec<u32>,
    /// The items in the tree, in the order of its leaves.
    packed: Vec<u32>,
    loose: Vec<u32>,
    /// Level by level, from the leaves to the root.
    nodes: Vec<Node>,
    level_starts: [usize; MAX_LEVELS],
    levels: usize,
    /// Whether no item has changed since the tree was packed.
    is_tight: bool,
    /// The work that packing would have saved, in tests of a loose item.
    waste: Cell<usize>,
}

impl RectTree {
    /// Nothing else allocates, for up to this many items.
    pub fn make_room(&mut self, items: usize) -> Result {
        self.rects.make_room(items)?;
        self.positions.make_room(items)?;
        self.packed.make_room(items)?;
        self.loose.make_room(items)?;
        self.nodes.make_room(level_sizes(items).sum())
    }

    pub fn clear(&mut self) {
        self.rects.clear();
        self.positions.clear();
        self.packed.clear();
        self.loose.clear();
        self.levels = 0;
        self.waste.set(0);
    }

    /// By item.
    #[inline(always)]
    pub fn rects(&self) -> &[Rect] {
        &self.rects
    }

    /// Adds an item, whose number is the count of those before it.
    pub fn push(&mut self, rect: Rect) {
        self.rects.push(Rect::EMPTY);
        self.positions.push(NONE);
        self.set(self.rects.len() - 1, rect);
    }

    pub fn set(&mut self, item: usize, rect: Rect) {
        (self.rects[item], self.is_tight) = (rect, false);
        match self.positions[item] {
            _ if rect == Rect::EMPTY => {}
            LOOSE => {}
            NONE => {
                self.positions[item] = LOOSE;
                self.loose.push(item as u32);
            }
            position => {
                self.widen_ancestors(position as usize, &rect);
                self.waste.set(self.waste.get().saturating_add(PACKING_COST / 4));
            }
        }
    }

    fn widen_ancestors(&mut self, mut position: usize, rect: &Rect) {
        for start in &self.level_starts[..self.levels] {
            self.nodes[start + position / FANOUT].include(position % FANOUT, rect);
            position /= FANOUT;
        }
    }

    /// Packs the tree once loose and moved items have cost more than that would.
    #[inline]
    pub fn pack_if_worthwhile(&mut self) {
        if self.waste.get() > PACKING_COST * self.rects.len() {
            self.pack();
        }
    }

    #[inline(never)]
    pub fn pack(&mut self) {
        let rects = &self.rects;
        self.loose.clear();
        self.packed.clear();
        self.packed.extend((0..rects.len() as u32).filter(|&i| rects[i as usize] != Rect::EMPTY));
        sort_into_tiles(&mut self.packed, rects);
        self.nodes.clear();
        self.levels = 0;
        for size in level_sizes(self.packed.len()) {
            self.level_starts[self.levels] = self.nodes.len();
            self.nodes.resize(self.nodes.len() + size, Node::EMPTY);
            self.levels += 1;
        }
        self.positions.fill(NONE);
        for position in 0..self.packed.len() {
            let item = self.packed[position] as usize;
            self.positions[item] = position as u32;
            self.widen_ancestors(position, &{ self.rects[item] });
        }
        self.is_tight = true;
        self.waste.set(0);
    }

    /// Visits each item that touches `area` once, in no particular order.
    #[inline(always)]
    pub fn search(&self, area: &Rect, mut visit: impl FnMut(usize)) {
        // An empty rectangle would touch an infinite area.
        let area = &area.finite_part();
        let touches = |item: u32| self.rects[item as usize].touches(area);
        if self.rects.len() <= FEW {
            return (0..self.rects.len()).filter(|&item| touches(item as u32)).for_each(visit);
        }
        if !self.loose.is_empty() {
            self.waste.set(self.waste.get().saturating_add(self.loose.len()));
            self.loose.iter().filter(|&&item| touches(item)).for_each(|&item| visit(item as usize));
        }
        let Some(root) = self.levels.checked_sub(1) else { return };
        let node_at =
            |level: usize, node: usize| &self.nodes[self.level_starts[level % MAX_LEVELS] + node];
        // `unvisited_above` has a byte of children for each ancestor of `node`.
        let (mut level, mut node, mut unvisited_above) = (root, 0, 0_u64);
        let mut unvisited = node_at(root, 0).touching(area);
        loop {
            if unvisited == 0 {
                if unvisited_above == 0 {
                    return;
                }
                (unvisited, unvisited_above) = (unvisited_above as u8 as u32, unvisited_above >> 8);
                (level, node) = (level + 1, node / FANOUT);
                continue;
            }
            let child = node * FANOUT + unvisited.trailing_zeros() as usize;
            unvisited &= unvisited - 1;
            if level == 0 {
                // A leaf still covers the places that its item has left.
                if self.is_tight || touches(self.packed[child]) {
                    visit(self.packed[child] as usize);
                }
            } else {
                unvisited_above = unvisited_above << 8 | u64::from(unvisited);
                (level, node) = (level - 1, child);
                unvisited = node_at(level, node).touching(area);
            }
        }
    }
}

/// How many nodes each level has, from the leaves to the root.
fn level_sizes(items: usize) -> impl Iterator<Item = usize> {
    let leaves = (items > 0).then(|| items.div_ceil(FANOUT));
    std::iter::successors(leaves, |&nodes| (nodes > 1).then(|| nodes.div_ceil(FANOUT)))
}

/// Orders items so that each aligned run of 8, 64, 512... of them is close together.
fn sort_into_tiles(items: &mut [u32], rects: &[Rect]) {
    if items.len() <= FANOUT {
        return;
    }
    let corner = |item: &u32| rects[*item as usize].min;
    let spread = items.iter().fold(Rect::EMPTY, |all, item| all.union(&Rect::point(corner(item))));
    let axis = usize::from(spread.max[1] - spread.min[1] > spread.max[0] - spread.min[0]);
    let middle = items.len().next_power_of_two() / 2;
    items.select_nth_unstable_by(middle, |a, b| corner(a)[axis].total_cmp(&corner(b)[axis]));
    let (lower, upper) = items.split_at_mut(middle);
    sort_into_tiles(lower, rects);
    sort_into_tiles(upper, rects);
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::collection::vec;
    use proptest::prelude::*;

    fn rect() -> impl Strategy<Value = Rect> {
        let number =
            || prop_oneof![30 => -99.0_f32..99.0, 1 => Just(f32::INFINITY), 1 => Just(-1e30)];
        let spanning = ([number(), number()], 0.0_f32..20.0)
            .prop_map(|([x, z], size)| Rect::spanning([x, z], [x + size, z + size]));
        prop_oneof![9 => spanning.prop_map(|it| (it.min, it.max)), 1 => Just((Rect::EMPTY.min, Rect::EMPTY.max))]
            .prop_map(|(min, max)| Rect { min, max })
    }

    proptest! {
        #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::with_cases(64) })]

        #[test]
        fn a_search_finds_exactly_what_touches(
            packed in vec(rect(), 1..600),
            changes in vec((any::<prop::sample::Index>(), rect()), 0..20),
        ) {
            let mut tree = RectTree::default();
            packed.iter().for_each(|&rect| tree.push(rect));
            tree.pack();
            for (item, rect) in changes {
                tree.set(item.index(packed.len()), rect);
                tree.push(rect);
            }
            for area in packed.iter().take(40) {
                let mut found = Vec::new();
                tree.search(area, |item| found.push(item));
                found.sort_unstable();
                let touches = |&item: &usize| tree.rects[item].touches(&area.finite_part());
                prop_assert_eq!(found, (0..tree.rects.len()).filter(touches).collect::<Vec<_>>());
            }
        }
    }
}
