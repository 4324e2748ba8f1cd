//! Finds the walls, platforms and obstacles that may be in the way of a move.
//!
//! Each platform and obstacle is listed with some leeway around it, so the index lasts from tick
//! to tick until one moves further than that.

use super::clear_map::{ClearMap, SMALL_MOVE};
use crate::bodies::copies::Bodies;
use crate::geometry::rect::Rect;
use crate::geometry::rect_tree::RectTree;
use crate::model::body::{Body, BodyFlags, Notes};
use crate::stage::footprints::Footprints;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// How far a blocker may move before it is listed again.
const LEEWAY: f32 = 1.0;
/// How many bodies are looked at to find the usual reach.
const REACH_SAMPLES: usize = 8;
/// How seldom that is done.
const REFRESHES_PER_LOOK: u32 = 16;

/// The index is rebuilt once this many blockers, and a quarter more, have come within a scope.
const MAX_NEWER: usize = 16;

/// Something that may block. Where several do, the least in this order is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blocker {
    /// The wall with this index.
    Wall(u32),
    /// The platform or obstacle with this rank.
    Entity(u32),
}

/// The blockers near one move, found once for the several questions that the move asks.
pub struct Nearby {
    /// The first `count` of them, unless there are more than fit.
    list: [Blocker; 6],
    count: usize,
}

impl Nearby {
    pub const NOTHING: Self = Self { list: [Blocker::Wall(0); _], count: 0 };
    /// Has each question search for itself.
    pub const UNKNOWN: Self = Self { count: usize::MAX, ..Self::NOTHING };

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline(always)]
    pub fn list(&self) -> Option<&[Blocker]> {
        self.list.get(..self.count)
    }
}

/// All of a body that its extent as a blocker depends on.
#[derive(Clone, Copy)]
struct Shape {
    position_and_kind: [u32; 3],
    platform: [u32; 8],
}

impl Shape {
    #[inline(always)]
    fn of(body: &Body) -> Self {
        let kind = (body.flags & BodyFlags::PLATFORM).bits();
        let platform = body.platform.to_array().map(f32::to_bits);
        Self { position_and_kind: [body.x.to_bits(), body.z.to_bits(), kind], platform }
    }

    #[inline(always)]
    fn fits(&self, body: &Body) -> bool {
        let (now, [x, z, kind]) = (Self::of(body), self.position_and_kind);
        let [now_x, now_z, now_kind] = now.position_and_kind;
        now_x == x && now_z == z && now_kind == kind && (kind == 0 || now.platform == self.platform)
    }
}

/// A platform's bounds, or an obstacle's position. The mover's reach is added by each search.
#[inline]
fn extent(body: &Body) -> Rect {
    if body.has(BodyFlags::PLATFORM) {
        body.platform_shape().bounds()
    } else {
        Rect::point(body.floor_position())
    }
}

#[derive(Default)]
pub struct BlockerIndex {
    /// The ranks of the platforms and obstacles. Within a scope, some may have ceased to be.
    ranks: Vec<u32>,
    /// How many of `ranks` are in ascending order. The rest have come since.
    sorted: usize,
    /// What each of `ranks` was like when it was last seen to be within its rectangle.
    shapes: Vec<Shape>,
    /// Its items are the indices of `ranks`.
    tree: RectTree,
    map: ClearMap,
    /// The greatest reach of a mover that the map answers for.
    map_reach: [f32; 2],
    /// Whether the map is whole, and holds no place that a blocker has left.
    is_fresh: bool,
    refreshes: u32,
}

impl BlockerIndex {
    /// Catches up with bodies that were just read.
    #[inline(always)]
    pub fn refresh(&mut self, walls: &Footprints, walls_changed: bool, bodies: &Bodies) -> Result {
        self.refreshes = self.refreshes.wrapping_add(1);
        let is_time_to_look = self.refreshes % REFRESHES_PER_LOOK == 1;
        let reach = if is_time_to_look { usual_reach(&bodies.copies) } else { self.map_reach };
        let mut holds = self.is_fresh
            && !walls_changed
            && self.ranks.len() == bodies.blockers().len()
            && (!is_time_to_look
                || (0..2).all(|i| (reach[i]..=4.0 * reach[i]).contains(&self.map_reach[i])));
        let listed = self.ranks.iter().zip(&self.shapes);
        for (item, (&rank, (&listed, shape))) in bodies.blockers().iter().zip(listed).enumerate() {
            let body = &bodies.copies[rank as usize];
            if !(holds && rank == listed && (shape.fits(body) || self.is_within(item, body))) {
                holds = false;
                break;
            }
        }
        if holds { Ok(()) } else { self.rebuild(walls, bodies, reach) }
    }

    #[inline(never)]
    fn is_within(&self, item: usize, body: &Body) -> bool {
        let is_same_kind =
            self.shapes[item].position_and_kind[2] == Shape::of(body).position_and_kind[2];
        is_same_kind && self.tree.rects()[item].contains(&extent(body))
    }

    #[inline(never)]
    fn rebuild(&mut self, walls: &Footprints, bodies: &Bodies, reach: [f32; 2]) -> Result {
        let ranks = bodies.blockers();
        self.is_fresh = false;
        self.shapes.make_room(ranks.len())?;
        self.tree.make_room(ranks.len())?;
        self.ranks.try_copy_from(ranks)?;
        // A large crowd has a large stage, whose parts would share the cells of a small table.
        let cells = (4 * (walls.list().len() + ranks.len())).max(bodies.copies.len() / 4);
        self.map.reset(cells.max(64))?;
        self.sorted = ranks.len();
        self.shapes.clear();
        self.tree.clear();
        (self.map_reach, self.is_fresh) = (reach, true);
        walls.tree().rects().iter().for_each(|rect| self.map.mark(rect));
        for (item, &rank) in ranks.iter().enumerate() {
            let body = &bodies.copies[rank as usize];
            self.shapes.push(Shape::of(body));
            self.tree.push(Rect::EMPTY);
            self.list(item, body);
        }
        self.tree.pack();
        Ok(())
    }

    fn list(&mut self, item: usize, body: &Body) {
        let rect = extent(body).widened([LEEWAY; 2]);
        self.tree.set(item, rect);
        self.map.mark(&if body.has(BodyFlags::PLATFORM) {
            rect
        } else {
            rect.widened(self.map_reach)
        });
    }

    fn item_of(&self, rank: usize) -> Option<usize> {
        let (sorted, newer) = self.ranks.split_at(self.sorted);
        let among_newer = || Some(sorted.len() + newer.iter().position(|&it| it == rank as u32)?);
        sorted.binary_search(&(rank as u32)).ok().or_else(among_newer)
    }

    /// Catches up with a body that was read again by itself, and is a blocker or was one.
    #[inline(never)]
    pub fn reread(&mut self, walls: &Footprints, bodies: &Bodies, rank: usize) -> Result {
        let body = &bodies.copies[rank];
        match (self.item_of(rank), body.notes.contains(Notes::BLOCKER)) {
            (Some(_), true) => self.moved(rank, body),
            (Some(item), false) => {
                self.tree.set(item, Rect::EMPTY);
                self.is_fresh = false;
            }
            (None, true) if self.ranks.len() - self.sorted < MAX_NEWER + self.sorted / 4 => {
                let item = self.ranks.len();
                self.is_fresh = false;
                self.shapes.make_room(item + 1)?;
                self.tree.make_room(item + 1)?;
                self.ranks.try_push(rank as u32)?;
                self.shapes.push(Shape::of(body));
                self.tree.push(Rect::EMPTY);
                self.list(item, body);
                self.tree.pack_if_worthwhile();
            }
            (None, _) => self.rebuild(walls, bodies, self.map_reach)?,
        }
        Ok(())
    }

    /// Catches up with a listed blocker that has moved or changed its shape.
    #[inline(never)]
    pub fn moved(&mut self, rank: usize, body: &Body) {
        let item = self.item_of(rank).expect("a blocker is listed");
        if !self.is_within(item, body) {
            self.list(item, body);
            self.tree.pack_if_worthwhile();
            self.is_fresh = false;
        }
        self.shapes[item] = Shape::of(body);
    }

    /// If true, nothing blocks a small move by `mover` that starts or ends at `at`.
    #[inline(always)]
    pub fn is_clear(&self, mover: &Body, at: [f32; 2]) -> bool {
        (mover.reach_x <= self.map_reach[0]) & (mover.reach_z <= self.map_reach[1])
            && self.map.is_clear(at)
    }

    #[inline(always)]
    pub fn prefetch(&self, at: [f32; 2]) {
        self.map.prefetch(at);
    }

    /// The blockers that may stop a move within `area`.
    #[inline(always)]
    pub fn nearby(&self, walls: &Footprints, mover: &Body, area: &Rect) -> Nearby {
        let is_small =
            || area.max[0] - area.min[0] <= SMALL_MOVE && area.max[1] - area.min[1] <= SMALL_MOVE;
        if self.ranks.is_empty() && walls.list().is_empty()
            || is_small() && self.is_clear(mover, area.min)
        {
            return Nearby::NOTHING;
        }
        self.list_nearby(walls, mover, area)
    }

    #[inline(never)]
    fn list_nearby(&self, walls: &Footprints, mover: &Body, area: &Rect) -> Nearby {
        let mut nearby = Nearby::NOTHING;
        self.search(walls, mover, area, |blocker| {
            if let Some(place) = nearby.list.get_mut(nearby.count) {
                *place = blocker;
            }
            nearby.count += 1;
        });
        nearby
    }

    /// Visits each blocker that may stop a move within `area`, in no particular order.
    #[inline(always)]
    pub fn search(
        &self,
        walls: &Footprints,
        mover: &Body,
        area: &Rect,
        mut visit: impl FnMut(Blocker),
    ) {
        walls.tree().search(area, |index| visit(Blocker::Wall(index as u32)));
        if !self.ranks.is_empty() {
            let within_reach = area.widened([mover.reach_x.max(0.0), mover.reach_z.max(0.0)]);
            self.tree.search(&within_reach, |item| {
                let is_obstacle = self.shapes[item].position_and_kind[2] == 0;
                if is_obstacle || self.tree.rects()[item].touches(area) {
                    visit(Blocker::Entity(self.ranks[item]));
                }
            });
        }
    }
}

/// The second greatest reach among a few bodies, so that no single outlier sets it.
#[inline(never)]
fn usual_reach(copies: &[Body]) -> [f32; 2] {
    let (mut greatest, mut second) = ([0.0_f32; 2], [0.0_f32; 2]);
    for sample in 0..REACH_SAMPLES {
        let Some(body) = copies.get(copies.len() * sample / REACH_SAMPLES) else { break };
        for (axis, reach) in [body.reach_x, body.reach_z].into_iter().enumerate() {
            let (more, less) = if reach > greatest[axis] {
                (reach, greatest[axis])
            } else {
                (greatest[axis], reach)
            };
            (greatest[axis], second[axis]) =
                (more, if less > second[axis] { less } else { second[axis] });
        }
    }
    second
}
