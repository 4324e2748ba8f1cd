//! Parting solid bodies pair by pair, in each actor's turn, with the whole overlap removed at once.
//!
//! Nothing here depends on which of the two is the actor, or on which way X points.

use super::active::{ActiveSolids, SolidBox};
use crate::boxes::version::Solid;
use crate::broadphase::candidates::Candidates;
use crate::contact::filter::Refusal;
use crate::contact::report::{Contact, Reporter};
use crate::geometry::aabb::{Aabb, Miss};
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::model::body::Notes;
use crate::movement::displacement::Displacement;
use crate::movement::manner::Manner;
use crate::movement::scene::Scene;
use crate::movement::space::Space;
use crate::support::error::Result as Fallible;
use crate::support::simd::set_bits;
use fearless_simd::Simd;

/// One to share the overlap, one for what a blocker refused, and the rest for rounding.
const ROUNDS: usize = 8;

/// Enters a body that was just read, or whose boxes were, in the index of solid bodies.
#[inline(always)]
pub fn index_body(space: &mut Space, solids: &ActiveSolids, rank: usize) -> Fallible {
    let (body, boxes) = (&space.bodies.copies[rank], solids.cached(rank));
    let hull = boxes.iter().fold(Aabb::EMPTY, |hull, solid| hull.union(&solid.bounds));
    space.solids.set(rank, hull.facing(body.faces_right()), body)?;
    space.bodies.copies[rank].notes.set(Notes::SOLID, !boxes.is_empty());
    Ok(())
}

#[inline(never)]
pub fn index_all(space: &mut Space, solids: &ActiveSolids) -> Fallible {
    for rank in 0..space.bodies.copies.len() {
        index_body(space, solids, rank)?;
    }
    Ok(())
}

/// Parts an actor from each solid body that it overlaps, in enumeration order.
#[inline(never)]
pub fn part_from_others<S: Simd>(
    simd: S,
    scene: &mut Scene,
    reporter: &mut Reporter,
    solids: &ActiveSolids,
    actor: usize,
    found: &mut Candidates,
) {
    let mut from = 0;
    'search: loop {
        simd.vectorize(
            #[inline(always)]
            || find_neighbours(simd, scene, solids, actor, from, found),
        );
        while let Some(target) = found.pop() {
            if part(scene, reporter, solids, actor, target) {
                from = target as u32 + 1;
                continue 'search;
            }
        }
        return;
    }
}

#[inline(always)]
fn find_neighbours<S: Simd>(
    simd: S,
    scene: &mut Scene,
    solids: &ActiveSolids,
    actor: usize,
    from: u32,
    found: &mut Candidates,
) {
    let ranks = scene.space.bodies.copies.len();
    if scene.is_exhaustive() {
        found.set_empty();
        (from..ranks as u32).for_each(|rank| found.add(rank, rank as usize != actor));
        found.sort();
    } else {
        let Space { solids, index, bodies, .. } = &mut *scene.space;
        solids.find(simd, index, &bodies.copies, [actor as u32, from], found);
    }
    let is_missed = |target: usize| {
        let pair = (target != actor).then(|| Pair::new(scene, solids, actor, target)).flatten();
        pair.is_some_and(|pair| pair.first_overlapping(scene).is_some()) && !found.contains(target)
    };
    debug_assert!(!scene.space.is_audited(actor) || !(from as usize..ranks).any(is_missed));
}

/// One of the two bodies, with those of its solid boxes that admit the other.
#[derive(Clone, Copy)]
struct Side<'a> {
    rank: usize,
    all: &'a [SolidBox],
    /// A bit for each of `all` that admits the other body. There is at least one.
    admitting: u32,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(scene: &Scene, solids: &'a ActiveSolids, rank: usize, other: usize) -> Option<Self> {
        let all = solids.of(scene.state, rank);
        let admits = |solid: &SolidBox| solid.filter.admits(scene, rank, other).is_ok();
        let admitting = all.iter().rfold(0, |bits, solid| bits << 1 | u32::from(admits(solid)));
        (admitting != 0).then_some(Self { rank, all, admitting })
    }

    #[inline(always)]
    fn boxes(self) -> impl Iterator<Item = &'a SolidBox> {
        set_bits(self.admitting).map(move |index| &self.all[index as usize])
    }

    /// The box in the lowest slot, which gives the body its weight, priority and kind.
    fn lowest(self) -> &'a SolidBox {
        &self.all[self.admitting.trailing_zeros() as usize]
    }

    #[inline(always)]
    fn placed(self, scene: &Scene) -> impl Iterator<Item = Aabb> {
        self.boxes().map(move |solid| solid.placed(scene.body(self.rank)))
    }
}

/// The actor and the target, whose solid boxes admit each other.
struct Pair<'a> {
    sides: [Side<'a>; 2],
    may_part_on_z: bool,
}

/// How far the target must go to be clear of the actor: by axis, up and down. Y is not used.
type Depths = [[f32; 2]; 3];

impl<'a> Pair<'a> {
    fn new(scene: &Scene, solids: &'a ActiveSolids, actor: usize, target: usize) -> Option<Self> {
        let other = Side::new(scene, solids, target, actor)?;
        let sides = [Side::new(scene, solids, actor, target)?, other];
        Some(Self {
            sides,
            may_part_on_z: sides.iter().all(|side| side.lowest().kind == Solid::XZ),
        })
    }

    /// Touching is not enough on an axis that the two can part on, since parting leaves them so.
    #[inline(always)]
    fn collide_on(&self, a: &Aabb, b: &Aabb, axis: Axis) -> bool {
        if axis == X || self.may_part_on_z { a.overlaps_on(b, axis) } else { a.meets_on(b, axis) }
    }

    /// Whether a box of the actor's overlaps one of the target's; if not, how it misses the first.
    fn overlaps(&self, scene: &Scene, own: &Aabb) -> Result<(), Refusal> {
        let miss = |other: Aabb| {
            let touching = || [X, Z].into_iter().find(|&axis| !self.collide_on(own, &other, axis));
            own.miss(&other).or_else(|| touching().map(|axis| Miss { axis, distance: 0.0 }))
        };
        let misses = self.sides[1].placed(scene).map(miss);
        misses
            .reduce(|first, next| next.and(first))
            .flatten()
            .map_or(Ok(()), |miss| Err(Refusal::Outside(miss)))
    }

    /// The slot of the actor's first box that overlaps one of the target's.
    fn first_overlapping(&self, scene: &Scene) -> Option<u8> {
        let actor = scene.body(self.sides[0].rank);
        self.sides[0]
            .boxes()
            .find(|solid| self.overlaps(scene, &solid.placed(actor)).is_ok())
            .map(|solid| solid.slot)
    }

    fn depths(&self, scene: &Scene) -> Depths {
        let mut depths = Depths::default();
        for a in self.sides[0].placed(scene) {
            for b in self.sides[1].placed(scene) {
                for axis in [X, Z] {
                    if a.meets_on(&b, Y) && self.collide_on(&a, &b, axis.across()) {
                        let [up, down] = depths[axis];
                        depths[axis] = [
                            up.max(a.max[axis] - b.min[axis]),
                            down.max(b.max[axis] - a.min[axis]),
                        ];
                    }
                }
            }
        }
        depths
    }

    /// Moves the two apart on one axis. It keeps `depths` up to date, and returns whether the
    /// overlap is gone.
    fn part_on(
        &self,
        scene: &mut Scene,
        axis: Axis,
        depths: &mut Depths,
        contact: &mut Contact,
    ) -> bool {
        let ranks = self.sides.map(|side| side.rank);
        let way = usize::from(!self.target_goes_up(scene, axis, depths[axis]));
        let signs = [[-1.0, 1.0], [1.0, -1.0]][way];
        contact.request[axis] = signs[1] * depths[axis][way];
        let mut stuck = [false; 2];
        for _ in 0..ROUNDS {
            let depth = depths[axis][way];
            let shares = match stuck {
                _ if depth == 0.0 => return true,
                [false, false] => self.shares(),
                [true, true] => return false,
                [true, false] => [0.0, 1.0],
                [false, true] => [1.0, 0.0],
            };
            // A smaller move than this might be lost in rounding.
            let furthest = ranks
                .iter()
                .fold(1.0_f32, |most, &rank| most.max(scene.body(rank).position()[axis].abs()));
            let amount = depth.max(2.0 * f32::EPSILON * furthest);
            let requests = [0, 1].map(|i| axis.vector(signs[i] * amount * shares[i]));
            let manners = [1, 0].map(|other| {
                Manner::of(&scene.state.settings, self.sides[other].lowest().ignores_ledge_guard)
                    .swept_and_partial()
            });
            let moves = if ranks.iter().any(|&rank| scene.is_grouped(rank)) {
                [0, 1].map(|i| scene.displace(ranks[i], ranks[1 - i], &requests[i], manners[i]))
            } else {
                let moves = [0, 1].map(|i| {
                    scene.mover(ranks[i], ranks[1 - i], manners[i]).displace(&requests[i])
                });
                (0..2).for_each(|i| scene.commit(ranks[i], &moves[i]));
                moves
            };
            for (i, total) in [&mut contact.reaction, &mut contact.pushed].into_iter().enumerate() {
                total.extend(&moves[i]);
                stuck[i] |= moves[i].stopped_by[axis].is_some();
            }
            *depths = self.depths(scene);
        }
        false
    }

    /// The shorter way out. On a tie the greater position goes up; then, on X, each goes backward;
    /// then the one with the lower key, or else handle, goes backward on X and down on Z.
    fn target_goes_up(&self, scene: &Scene, axis: Axis, [up, down]: [f32; 2]) -> bool {
        let [actor, target] = self.sides.map(|side| scene.body(side.rank));
        let [at_actor, at_target] = [actor, target].map(|body| body.position()[axis]);
        let [actor_name, target_name] = self.sides.map(|side| scene.state.roster.name(side.rank));
        if up != down {
            up < down
        } else if at_actor != at_target {
            at_actor < at_target
        } else if axis == Z {
            actor_name < target_name
        } else if actor.faces_right() != target.faces_right() {
            actor.faces_right()
        } else {
            (actor_name < target_name) == actor.faces_right()
        }
    }

    /// The part of the overlap that each gives up.
    fn shares(&self) -> [f32; 2] {
        let [actor, target] = self.sides.map(Side::lowest);
        let [actor_weight, target_weight] = [actor.weight, target.weight].map(f64::from);
        let total = actor_weight + target_weight;
        match actor.priority.cmp(&target.priority) {
            std::cmp::Ordering::Less => [1.0, 0.0],
            std::cmp::Ordering::Greater => [0.0, 1.0],
            std::cmp::Ordering::Equal if total == 0.0 => [0.5; 2],
            std::cmp::Ordering::Equal => {
                [(target_weight / total) as f32, (actor_weight / total) as f32]
            }
        }
    }
}

/// Parts two bodies if they overlap. Returns whether the actor, or any third body, moved.
fn part(
    scene: &mut Scene,
    reporter: &mut Reporter,
    solids: &ActiveSolids,
    actor: usize,
    target: usize,
) -> bool {
    if reporter.is_tracing() {
        trace_boxes(scene, reporter, solids, actor, target);
    }
    let Some(pair) = Pair::new(scene, solids, actor, target) else { return false };
    let Some(slot) = pair.first_overlapping(scene) else { return false };
    let mut depths = pair.depths(scene);
    let least = |axis: Axis| depths[axis].into_iter().fold(f32::MAX, f32::min);
    let axes: &[Axis] = match pair.may_part_on_z.then(|| least(Z)) {
        None => &[X],
        Some(on_z) if on_z < least(X) => &[Z, X],
        Some(_) => &[X, Z],
    };
    let [reaction, pushed] = [actor, target].map(|rank| Displacement::none(scene.body(rank)));
    let mut contact = Contact { actor, target, slot, request: [0.0; 3], pushed, reaction };
    axes.iter().any(|&axis| pair.part_on(scene, axis, &mut depths, &mut contact));
    if reporter.is_listening() {
        reporter.contact(scene, &contact);
    }
    !contact.reaction.moved.is_empty() || scene.is_grouped(target)
}

/// In a rehearsal, tells the trace how each of the actor's solid boxes stands to the target.
/// Returns the slot of one that overlaps it.
pub fn trace_boxes(
    scene: &Scene,
    reporter: &mut Reporter,
    solids: &ActiveSolids,
    actor: usize,
    target: usize,
) -> Option<u8> {
    let (trace, mut overlapping) = (reporter.trace_of(target)?, None);
    for solid in solids.of(scene.state, actor) {
        let standing = solid.filter.admits(scene, actor, target).and_then(|()| {
            let pair = Pair::new(scene, solids, actor, target).ok_or(Refusal::NotSolid)?;
            pair.overlaps(scene, &solid.placed(scene.body(actor)))
        });
        match standing {
            Ok(()) => trace.overlaps(*overlapping.insert(solid.slot)),
            Err(refusal) => trace.refused(solid.slot, refusal),
        }
    }
    overlapping
}
