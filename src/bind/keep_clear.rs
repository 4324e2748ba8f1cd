//! Keeping a follower out of walls and within the limits, by having its holder step back.
//!
//! The follower is traced from its holder to where its bind puts it. What it cannot travel of that
//! way is its shortfall.

use super::prediction::predict;
use crate::contact::report::Reporter;
use crate::geometry::axis::Axes;
use crate::geometry::axis::Axis::{self, X, Y, Z};
use crate::geometry::bounded::bounded;
use crate::model::bind::{BindFlags, Source};
use crate::model::body::{Body, BodyFlags};
use crate::model::events::Cause;
use crate::movement::displacement::Displacement;
use crate::movement::manner::Manner;
use crate::movement::obstruction::Surroundings;
use crate::movement::scene::Scene;
use crate::roster::entities::Roster;
use std::ops::Range;

/// A follower further than this from the root of its chain has no holder that can give way.
const LONGEST_CHAIN: usize = 16;
/// Along a slanted wall, one step back may not be enough.
const HOLDER_STEPS: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum When {
    /// Before firm solids, so that they make room for the holder's step.
    BeforePlacing,
    AfterPlacing,
}

/// What keeping one follower clear came to.
#[derive(Default)]
pub struct Clearing {
    /// Whether its holder moved.
    gave_way: bool,
    /// By axis: what was in the follower's way.
    pub stopped_by: [Option<Cause>; 3],
}

/// The followers among these ranks that are to be kept clear.
pub fn followers(roster: &Roster, ranks: Range<usize>) -> impl Iterator<Item = usize> {
    ranks.filter(|&rank| {
        roster.target(rank).is_some_and(|target| target != rank)
            && roster.bind(rank).has(BindFlags::KEEP_CLEAR)
    })
}

/// Unless holders `may_give_way`, followers only stop short. Returns whether any holder moved.
#[inline(never)]
pub fn keep_clear(
    scene: &mut Scene,
    reporter: &Reporter,
    ranks: Range<usize>,
    when: When,
    may_give_way: bool,
) -> bool {
    let roster = &scene.state.roster;
    let mut any_gave_way = false;
    for rank in followers(roster, ranks) {
        any_gave_way |= clear(scene, reporter, rank, when, may_give_way).gave_way;
    }
    // A holder's step may have taken another of its followers into something.
    if any_gave_way && when == When::AfterPlacing {
        followers(roster, 0..scene.space.bodies.copies.len())
            .for_each(|rank| _ = clear(scene, reporter, rank, when, false));
    }
    any_gave_way
}

/// Has holders step back ahead of firm solids, so that those make room for them. Returns whether any did.
pub fn step_back_before_solids(scene: &mut Scene, reporter: &Reporter) -> bool {
    let roster = &scene.state.roster;
    let step_back =
        |_: &usize| keep_clear(scene, reporter, 0..roster.ranks(), When::BeforePlacing, true);
    roster.may_keep_clear.get() && (0..HOLDER_STEPS).take_while(step_back).count() > 0
}

/// The ranks from a follower up, as far as each takes `axis` from the next.
fn chain(roster: &Roster, rank: usize, axis: Axis) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(rank), move |&link| {
        roster.target(link).filter(|_| roster.bind(link).source(axis) == Source::Target)
    })
}

/// The root of a follower's chain on an axis, and whether it is one: a cycle has none.
pub fn holder(roster: &Roster, rank: usize, axis: Axis) -> (usize, bool) {
    match chain(roster, rank, axis).nth(LONGEST_CHAIN) {
        None => (chain(roster, rank, axis).last().unwrap_or(rank), true),
        Some(_) => (roster.target(rank).unwrap_or(rank), false),
    }
}

fn predicted(scene: &Scene, rank: usize, depth: usize) -> Body {
    let mut body = *scene.body(rank);
    if let Some(target) =
        scene.state.roster.target(rank).filter(|&target| depth > 0 && target != rank)
    {
        predict(scene.state, rank, &mut body, &predicted(scene, target, depth - 1));
    }
    body
}

pub fn clear(
    scene: &mut Scene,
    reporter: &Reporter,
    rank: usize,
    when: When,
    may_give_way: bool,
) -> Clearing {
    let (roster, holders) =
        (&scene.state.roster, [X, Z].map(|axis| holder(&scene.state.roster, rank, axis)));
    let body = if when == When::BeforePlacing {
        predicted(scene, rank, LONGEST_CHAIN)
    } else {
        *scene.body(rank)
    };
    if [rank, holders[0].0, holders[1].0].iter().any(|&it| scene.space.bodies.is_absent(it))
        || body.validate().is_err()
        || when == When::BeforePlacing && scene.space.groups.is_let_go(rank)
    {
        return Clearing::default();
    }
    let (way, mut gave_way) = (trace(scene, rank, body, holders.map(|it| it.0)), false);
    for (axis, (holder, is_root)) in [X, Z].into_iter().zip(holders) {
        let shortfall = bounded(way.to[axis] - body.position()[axis]);
        if shortfall == 0.0 {
            continue;
        }
        if may_give_way && is_root && holder != rank {
            gave_way |= give_way(scene, reporter, [holder, rank], axis, shortfall);
        }
        if when == When::AfterPlacing {
            put_with_followers(
                scene,
                rank,
                axis,
                way.to[axis],
                if is_root { LONGEST_CHAIN } else { 0 },
            );
        }
    }
    if when == When::AfterPlacing && way.to[Y] != body.y {
        let depth = if holder(roster, rank, Y).1 { LONGEST_CHAIN } else { 0 };
        put_with_followers(scene, rank, Y, way.to[Y], depth);
    }
    if when == When::AfterPlacing || gave_way {
        reporter.blocked(scene, rank, Some(holders[0].0), 0, &way);
    }
    Clearing { gave_way, stopped_by: way.stopped_by }
}

/// Moves a holder, and those who are linked to it, as much of `amount` as all of them can go.
fn give_way(
    scene: &mut Scene,
    reporter: &Reporter,
    [root, follower]: [usize; 2],
    axis: Axis,
    mut amount: f32,
) -> bool {
    let (roster, settings) = (&scene.state.roster, &scene.state.settings);
    let manner = Manner { inward: true, ..Manner::of(settings, false).swept_and_partial() };
    let leads = |member: usize| chain(roster, member, axis).nth(1).is_none();
    for member in scene.space.groups.members(root, axis).filter(|&member| leads(member)) {
        let is_on_level =
            roster.target(member).is_some() && roster.bind(member).source(axis) == Source::Level;
        if is_on_level || scene.anchor(member, axis, settings.checks).is_some() {
            return false;
        }
        if scene.is_grouped(root) {
            let step = scene.mover(member, follower, manner).slide(axis, amount);
            amount = if step.stopped_by[axis].is_some() { step.travelled()[axis] } else { amount };
        }
    }
    let (mut next, mut any_moved) = (Some(root).filter(|_| amount != 0.0), false);
    while let Some(member) = next {
        if leads(member) {
            let step = scene.mover(member, follower, manner).slide(axis, amount);
            put_with_followers(scene, member, axis, step.to[axis], LONGEST_CHAIN);
            reporter.reaction(scene, member, follower, 0, &step);
            any_moved |= !step.moved.is_empty();
        }
        next = scene.space.groups.next_member(root, member, axis);
    }
    any_moved
}

/// Where a trace starts: at the holders, at the follower's altitude or else at theirs, in nothing.
fn start_of_trace(scene: &Scene, rank: usize, mut ghost: Body, holders: [usize; 2]) -> Body {
    let is_free = |ghost: &Body| {
        let around = scene.mover(rank, holders[0], Manner::SHOVE).around;
        Surroundings { mover: ghost, ..around }.enclosure(ghost.floor_position()).is_none()
    };
    if is_free(&ghost) {
        return ghost;
    }
    let mut level_with_holder = ghost;
    level_with_holder.y = scene.body(holders[0]).y;
    if is_free(&level_with_holder) {
        return level_with_holder;
    }
    let around = scene.mover(rank, holders[0], Manner::SHOVE).around;
    let free = Surroundings { mover: &ghost, ..around }.nearest_free();
    [ghost.x, ghost.z] = free.unwrap_or(ghost.floor_position());
    ghost
}

/// How far a follower gets from its holders toward where `placed` has it.
fn trace(scene: &Scene, rank: usize, placed: Body, holders: [usize; 2]) -> Displacement {
    let limits = &scene.state.stage.limits;
    let (mut ghost, [min_x, max_x]) = (placed, limits.inside(X, &placed));
    // A margin that leaves no room is dropped, or the holder would step back for ever.
    ghost.margin = if min_x <= max_x { placed.margin } else { 0.0 };
    let within = |at| limits.nearest(&ghost, at).map(bounded);
    let goal = within(placed.floor_position());
    let start = [0, 1].map(|i| {
        if holders[i] == rank { goal[i] } else { scene.body(holders[i]).floor_position()[i] }
    });
    [ghost.x, ghost.z] = within(start);
    ghost.flags |= BodyFlags::IGNORES_OBSTACLES | BodyFlags::IN_AIR;
    ghost.base = f32::MIN;
    ghost = start_of_trace(scene, rank, ghost, holders);
    let go = |order| cross_floor(scene, [rank, holders[0], holders[1]], ghost, goal, order);
    let mut way = go([X, Z]);
    // Beside a slanted side, the way that goes on X first may be barred when the straight one is not.
    if way.stopped_by != [None; 3] && ghost.x != goal[0] && ghost.z != goal[1] {
        way = Some(go([Z, X])).filter(|other| other.stopped_by == [None; 3]).unwrap_or(way);
    }
    [ghost.x, ghost.z] = [way.to[X], way.to[Z]];
    for (axis, goal) in [X, Z].into_iter().zip(goal) {
        let wanted = placed.position()[axis];
        let limit = if goal < wanted { Cause::MaxLimit } else { Cause::MinLimit };
        way.stopped_by[axis] = way.stopped_by[axis].or((goal != wanted).then_some(limit));
    }
    (way.from, way.to[Y]) = (placed.position(), placed.y);
    if ghost.y != placed.y {
        let mut mover = scene.mover(rank, holders[0], Manner::SHOVE);
        mover.around.mover = &ghost;
        let step = mover.slide(Y, bounded(placed.y - ghost.y));
        if step.stopped_by[Y].is_some() {
            (way.to[Y], way.stopped_by[Y]) = (step.to[Y], step.stopped_by[Y]);
        }
    }
    way
}

/// Takes a follower's ghost toward `goal`, on one axis of the floor and then the other.
fn cross_floor(
    scene: &Scene,
    [rank, holder_on_x, holder_on_z]: [usize; 3],
    mut ghost: Body,
    goal: [f32; 2],
    order: [Axis; 2],
) -> Displacement {
    let mut way = Displacement::none(&ghost);
    for axis in order {
        let (i, holder) = if axis == X { (0, holder_on_x) } else { (1, holder_on_z) };
        let mut mover = scene.mover(rank, holder, Manner::SHOVE);
        mover.around.mover = &ghost;
        let step = mover.slide(axis, bounded(goal[i] - ghost.position()[axis]));
        // The goal may be one float further than the step that was tried.
        let mut end = ghost.floor_position();
        end[i] = goal[i];
        if step.stopped_by[axis].is_some() || mover.around.enclosure(end).is_some() {
            end[i] = step.to[axis];
        }
        [ghost.x, ghost.z] = end;
        (way.to[axis], way.stopped_by[axis]) = (end[i], step.stopped_by[axis]);
    }
    way
}

/// Puts a body at a coordinate, and moves those that take it from that body by as much.
fn put_with_followers(scene: &mut Scene, rank: usize, axis: Axis, to: f32, depth: usize) {
    let (roster, mut step) = (&scene.state.roster, Displacement::none(scene.body(rank)));
    let amount = to - step.from[axis];
    if amount == 0.0 || scene.space.bodies.is_absent(rank) {
        return;
    }
    (step.to[axis], step.moved) = (to, Axes::only(axis));
    scene.commit(rank, &step);
    let takes_axis = |&follower: &usize| {
        depth > 0 && follower != rank && roster.bind(follower).source(axis) == Source::Target
    };
    for follower in roster.followers(rank).filter(takes_axis) {
        let to = Displacement::by(scene.body(follower), axis, amount).to[axis];
        put_with_followers(scene, follower, axis, to, depth - 1);
    }
}
