//! How far each member may go: the limits, which are known beforehand, and all else that can stop
//! a move, which is asked about only as far as a solve would take it.

use super::cast::{Cast, Member};
use super::line::{Line, Ways};
use super::part::{FLOOR, Part, TOUCH, greater, lesser};
use crate::geometry::bounded::bounded;
use crate::model::events::Cause;
use crate::model::settings::Options;
use crate::movement::manner::Manner;
use crate::movement::scene::Scene;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

const SIGNS: [f64; 2] = [-1.0, 1.0];

#[inline(always)]
fn inside(scene: &Scene, rank: usize, axis: usize) -> [f32; 2] {
    scene.state.stage.limits.inside(FLOOR[axis], scene.body(rank))
}

/// The members of a leader's group whom the stage can stop.
fn stoppable(
    cast: &Cast,
    scene: &Scene,
    leader: usize,
    axis: usize,
) -> impl Iterator<Item = usize> {
    let (groups, rank) = (&scene.space.groups, cast.members[leader].rank as usize);
    let ranks = groups
        .members(rank, FLOOR[axis])
        .filter(move |&it| groups.can_stop(it, scene.body(it), FLOOR[axis]));
    ranks.filter_map(move |it| if it == rank { Some(leader) } else { cast.find(it) })
}

/// Why a leader's group cannot move on an axis at all.
pub fn anchor(cast: &Cast, scene: &Scene, leader: usize, axis: usize) -> Option<Cause> {
    let mut group = scene.space.groups.members(cast.members[leader].rank as usize, FLOOR[axis]);
    group.find_map(|rank| scene.anchor(rank, FLOOR[axis], scene.state.settings.checks))
}

/// Where the limits let a leader be. A member that is outside them may stay where it is; with
/// `frees_outsiders` it may go further.
fn bounds_of_group(
    cast: &Cast,
    scene: &Scene,
    leader: usize,
    axis: usize,
    frees_outsiders: bool,
) -> Ways {
    let start = f64::from(cast.members[leader].start[axis]);
    if anchor(cast, scene, leader, axis).is_some() {
        return [start; 2];
    }
    stoppable(cast, scene, leader, axis).fold(
        [f32::MIN.into(), f32::MAX.into()],
        |bounds: Ways, index| {
            let (rank, own) = (cast.members[index].rank as usize, cast.members[index].start[axis]);
            let limits = scene.state.stage.limits.range(FLOOR[axis], scene.body(rank));
            let [min, max] = [0, 1].map(|way| {
                let end = inside(scene, rank, axis)[way];
                let room = SIGNS[way] * (f64::from(end) - f64::from(own))
                    - rounding(index != leader, start.abs().max(own.abs().into()), end);
                let is_outside = SIGNS[way] * f64::from(own) > SIGNS[way] * f64::from(limits[way]);
                if frees_outsiders && is_outside {
                    SIGNS[way] * f64::INFINITY
                } else if index == leader && room > 0.0 {
                    end.into()
                } else {
                    start + SIGNS[way] * greater(room, 0.0)
                }
            });
            [greater(bounds[0], min), lesser(bounds[1], max)]
        },
    )
}

/// Where the limits let a member be. One that does not lead stays where it is.
#[inline(never)]
fn own_bounds(cast: &Cast, scene: &Scene, index: usize, axis: usize) -> Ways {
    let (member, immovable) = (&cast.members[index], scene.state.settings.checks.immovable_flags());
    let rank = member.rank as usize;
    if member.leaders[axis] as usize != index {
        [member.at[axis].into(); 2]
    } else if scene.is_grouped(rank) || scene.body(rank).has(immovable) {
        bounds_of_group(cast, scene, index, axis, false)
    } else {
        inside(scene, rank, axis).map(f64::from)
    }
}

/// How far short of `end` a member stops, if its position is a rounded sum with its leader's.
fn rounding(is_summed: bool, leader: f64, end: f32) -> f64 {
    if is_summed { f64::from(f32::EPSILON) * greater(leader.abs(), end.abs().into()) } else { 0.0 }
}

/// How far a leader can go toward `to`, and the cause if that is short.
pub fn probe(
    cast: &Cast,
    scene: &Scene,
    leader: usize,
    axis: usize,
    to: f64,
) -> (f64, Option<Cause>) {
    probe_from(cast, scene, leader, axis, to, [0.0; 2])
}

/// As `probe`, for a group that is first shifted on X and Z.
fn probe_from(
    cast: &Cast,
    scene: &Scene,
    leader: usize,
    axis: usize,
    to: f64,
    shift: [f64; 2],
) -> (f64, Option<Cause>) {
    let at = f64::from(cast.members[leader].at[axis]) + shift[axis];
    let sign = SIGNS[usize::from(to > at)];
    let manner = Manner {
        inward: true,
        ..Manner::of(&scene.state.settings, cast.members[leader].is_unguarded)
    };
    stoppable(cast, scene, leader, axis).fold((to, None), |nearest, index| {
        let (rank, mut body) = (cast.members[index].rank as usize, cast.body(scene, index));
        [body.x, body.z] =
            [0, 1].map(|i| bounded((f64::from(body.floor_position()[i]) + shift[i]) as f32));
        let own = body.position()[FLOOR[axis]];
        // Going a little further leaves no rounding of the answer untried.
        let amount = to - at + sign * 2.0 * rounding(true, to, own);
        let mut mover = scene.member_mover(rank, rank, FLOOR[axis], manner.swept_and_partial());
        mover.around.mover = &body;
        let step = mover.slide(FLOOR[axis], bounded(amount as f32));
        let end = step.to[FLOOR[axis]];
        let room = greater(
            sign * (f64::from(end) - f64::from(own)) - rounding(index != leader, at, end),
            0.0,
        );
        let stop = if index == leader { end.into() } else { at + sign * room };
        match step.stopped_by[FLOOR[axis]] {
            cause @ Some(_) if sign * stop <= sign * nearest.0 => (stop, cause),
            _ => nearest,
        }
    })
}

/// The X short of its own that a leader could have reached at its last Z, if it can go back there.
pub fn x_free_at_last_z(cast: &Cast, scene: &Scene, leader: usize) -> Option<f32> {
    let Member { at, past, .. } = &cast.members[leader];
    if !past.exists() || anchor(cast, scene, leader, 0).is_some() {
        return None;
    }
    let back = [0, 1].map(|i| f64::from(past.position[FLOOR[i]]) - f64::from(at[i]));
    let stop = terrain_stop(probe_from(cast, scene, leader, 0, at[0].into(), back))?;
    Some(probe(cast, scene, leader, 0, stop).0 as f32)
}

/// Where a probe was stopped, unless by a limit.
fn terrain_stop((stop, cause): (f64, Option<Cause>)) -> Option<f64> {
    cause.filter(|it| !matches!(it, Cause::MinLimit | Cause::MaxLimit)).map(|_| stop)
}

/// 1 or -1 if a part's body stands at the upper or the lower limit of X, and otherwise 0.
pub fn limit_reached(cast: &Cast, scene: &Scene, part: &Part) -> i8 {
    let x = cast.position(part.member as usize)[0];
    let [lower, upper] = inside(scene, cast.rank(part), 0)
        .map(|end| i8::from((x - end).abs() <= TOUCH * part.grain[0]));
    upper - lower
}

/// 1 or -1 if a part has less than half its width of room on that side alone, and otherwise 0.
pub fn corner(cast: &Cast, scene: &Scene, part: &Part) -> i8 {
    let to = |sign: f64| f64::from(part.at[0]) + sign * f64::from(0.5 * part.size(0));
    let [left, right] = SIGNS.map(|sign| {
        i8::from(probe(cast, scene, part.leaders[0] as usize, 0, to(sign)).1.is_some())
    });
    right - left
}

#[derive(Default)]
pub struct Room {
    /// By node: how far it is known to be free to go. Empty if only the limits can stop a move.
    cleared: Vec<Ways>,
    /// By node: where something other than a limit is known to stop it.
    stops: Vec<Ways>,
}

impl Room {
    pub fn make_room(&mut self, nodes: usize) -> Result {
        self.cleared.make_room(nodes)?;
        self.stops.make_room(nodes)
    }

    /// Gives the line a node for each member, bounded by the limits.
    #[inline(always)]
    pub fn set_nodes(&mut self, line: &mut Line, cast: &Cast, scene: &Scene, axis: usize) {
        let state = scene.state;
        let usual =
            cast.members.first().map_or([0.0; 2], |it| inside(scene, it.rank as usize, axis));
        let usual = usual.map(f64::from);
        let nodes = line.nodes.reset(cast.members.len());
        for (index, (node, member)) in nodes.iter_mut().zip(cast.members.iter()).enumerate() {
            let [min, max] =
                if member.has_usual_bounds { usual } else { own_bounds(cast, scene, index, axis) };
            node.want = f64::from(member.at[axis]);
            node.bounds = [lesser(min, node.want), greater(max, node.want)];
            node.open_span();
        }
        let has_terrain = scene.asks_host()
            || state.settings.has(Options::LEDGE_GUARD) && !state.stage.holes.list().is_empty()
            || !(state.stage.walls.list().is_empty() && scene.space.bodies.blockers().is_empty());
        self.cleared.clear();
        self.stops.clear();
        if has_terrain {
            self.cleared.extend(line.nodes.iter().map(|node| [node.want; 2]));
            self.stops.resize(line.nodes.len(), [f64::NEG_INFINITY, f64::INFINITY]);
        }
    }

    /// Asks about the parts of the spans that are not known to be free. Returns whether a bound
    /// came nearer. If it `minds_past`, a node must also be free to go there at its last Z, to which
    /// the next solve may send it back.
    pub fn explore(
        &mut self,
        line: &mut Line,
        cast: &Cast,
        scene: &Scene,
        axis: usize,
        minds_past: bool,
    ) -> bool {
        let mut found = false;
        for (index, (node, cleared)) in line.nodes.iter_mut().zip(&mut self.cleared).enumerate() {
            for (way, sign) in SIGNS.into_iter().enumerate() {
                let to = sign * lesser(sign * node.span[way], sign * node.bounds[way]);
                if sign * to <= sign * cleared[way] {
                    continue;
                }

                let (mut stop, Member { at, past, .. }) =
                    (terrain_stop(probe(cast, scene, index, axis, to)), &cast.members[index]);
                let back = [0, 1].map(|i| f64::from(past.position[FLOOR[i]]) - f64::from(at[i]));
                if minds_past
                    && past.exists()
                    && back[1] != 0.0
                    && sign * stop.unwrap_or(to) > sign * (node.want + back[0])
                {
                    let there = terrain_stop(probe_from(
                        cast,
                        scene,
                        index,
                        axis,
                        stop.unwrap_or(to),
                        back,
                    ));
                    stop =
                        there.map(|there| sign * greater(sign * there, sign * node.want)).or(stop);
                }
                cleared[way] = match stop {
                    None => to,
                    Some(stop) => {
                        (node.bounds[way], self.stops[index][way], found) = (stop, stop, true);
                        stop
                    }
                };
            }
        }
        found
    }

    /// Keeps every node to what is known to be free.
    pub fn stop_exploring(&self, line: &mut Line) {
        for (node, cleared) in line.nodes.iter_mut().zip(&self.cleared) {
            node.bounds = *cleared;
        }
    }

    /// In a jam, lets those who are outside the limits go as much further out as it takes. Returns
    /// whether there were any.
    pub fn free_outsiders(&self, line: &mut Line, cast: &Cast, scene: &Scene, axis: usize) -> bool {
        let mut found = false;
        for (index, node) in line.nodes.iter_mut().enumerate().filter(|(_, node)| node.is_jammed())
        {
            let freed = bounds_of_group(cast, scene, index, axis, true);
            for (way, sign) in SIGNS.into_iter().enumerate() {
                let stop = self.stops.get(index).map_or(freed[way], |stops| stops[way]);
                let needed = [node.ceiling(), node.floor()][way];
                let end = lesser(sign * needed, lesser(sign * freed[way], sign * stop));
                if end > sign * node.bounds[way] {
                    (node.bounds[way], found) = (sign * end, true);
                }
            }
        }
        found
    }
}
