//! What a solve tells the host: events, or in a rehearsal one contact for its trace.

use super::cast::Cast;
use super::line::{Gap, Line};
use super::part::{FLOOR, TOUCH};
use super::room;
use crate::contact::report::{Contact, Reporter};
use crate::geometry::axis::{Axes, Axis};
use crate::model::events::{Cause, EventKinds, EventList, Happening, Leftover, Site};
use crate::movement::displacement::Displacement;
use crate::movement::scene::Scene;
use crate::solid::active::ActiveSolids;
use crate::support::error::Result;
use crate::support::memory::TryGrow;

/// The box in `slot` of the member `actor` pressed on the member `target`.
#[derive(Clone, Copy)]
struct Press {
    target: u32,
    actor: u32,
    slot: u8,
    target_slot: u8,
    /// The floor axis, and whether the target is above the actor on it.
    axis: u8,
    is_above: bool,
    /// How deep they would have overlapped.
    depth: f32,
    /// Whether the target was at the end of its room.
    is_held: bool,
    /// How far to look for what held it: the size of the two boxes.
    size: f32,
}

#[derive(Default)]
pub struct Presses {
    list: Vec<Press>,
    /// The most that one pass keeps.
    room: usize,
    /// By node: the least room that is left in any gap which it has moved away from.
    least_room: Vec<f64>,
}

impl Presses {
    pub const KINDS: EventKinds = EventKinds::CONTACT.union(EventKinds::BLOCKED);

    pub fn begin(&mut self, nodes: usize, room: usize) -> Result {
        self.least_room.make_room(nodes)?;
        self.list.clear();
        self.room = room;
        self.list.make_room(room)
    }

    pub fn clear(&mut self) {
        self.list.clear();
    }

    /// Notes the gaps of a solved line that had an effect. In a rehearsal, `only` is the target's rank.
    pub fn note(
        &mut self,
        line: &Line,
        cast: &Cast,
        solids: &ActiveSolids,
        axis: usize,
        only: Option<usize>,
    ) {
        let ends = |gap: &Gap| [gap.low, gap.high].map(|node| &line.nodes[node as usize]);
        let room = |gap: &Gap| ends(gap)[1].at - ends(gap)[0].at - gap.size;
        let moved_apart =
            |gap: &Gap| [ends(gap)[0].at < ends(gap)[0].want, ends(gap)[1].at > ends(gap)[1].want];
        self.least_room.clear();
        self.least_room.resize(line.nodes.len(), f64::INFINITY);
        for gap in line.gaps.iter() {
            for (node, _) in
                [gap.low, gap.high].into_iter().zip(moved_apart(gap)).filter(|&(_, moved)| moved)
            {
                self.least_room[node as usize] = self.least_room[node as usize].min(room(gap));
            }
        }
        for (gap, parts) in line.gaps.iter().zip(line.between.iter()) {
            let ([low, high], parts) = (ends(gap), parts.map(|part| &cast.parts[part as usize]));
            let slack = f64::from(TOUCH * parts[0].grain[axis]);
            // A body that has moved is pressed by those that touch it from behind, or else by the nearest.
            let mut movers = [gap.low, gap.high].into_iter().zip(moved_apart(gap));
            if !movers.any(|(node, moved)| {
                moved && room(gap) <= self.least_room[node as usize].max(0.0) + slack
            }) {
                continue;
            }
            for (way, node) in [low, high].into_iter().enumerate() {
                let (target, actor) = (parts[way], parts[1 - way]);
                if self.list.len() < self.room && only.is_none_or(|rank| rank == cast.rank(target))
                {
                    self.list.push(Press {
                        target: target.member,
                        actor: actor.member,
                        slot: cast.solid(solids, actor).slot,
                        target_slot: cast.solid(solids, target).slot,
                        axis: axis as u8,
                        is_above: way == 1,
                        size: target.size(axis) + actor.size(axis),
                        depth: (gap.size - (high.want - low.want)).max(0.0) as f32,
                        is_held: (node.at - node.bounds[way]).abs() <= slack,
                    });
                }
            }
        }
    }

    /// Lists a contact for each body that another pressed on, and what held it. Call it before the
    /// bodies are moved.
    pub fn list_events(&mut self, cast: &Cast, scene: &Scene, reporter: &Reporter) {
        self.list.sort_unstable_by_key(|it| {
            (it.target, it.actor, it.axis, !it.is_held, it.slot, it.target_slot, it.is_above)
        });
        for presses in self.list.chunk_by(|a, b| (a.target, a.actor) == (b.target, b.actor)) {
            let Press { target, actor, slot, .. } = presses[0];
            let [rank, other] =
                [target, actor].map(|index| cast.members[index as usize].rank as usize);
            reporter.add(
                scene,
                Happening::Contact(Site { position: scene.body(rank).position(), slot }),
                rank,
                other,
            );
            for press in presses.chunk_by(|a, b| a.axis == b.axis).map(|on_axis| &on_axis[0]) {
                if let Some(cause) = press.cause(cast, scene) {
                    let (position, axis) = (
                        cast.body(scene, target as usize).position(),
                        FLOOR[usize::from(press.axis)],
                    );
                    reporter.add(
                        scene,
                        Happening::Blocked { position, slot: press.slot, axis, cause },
                        rank,
                        other,
                    );
                }
            }
        }
        self.list.clear();
    }

    /// Tells the trace what became of an actor and its target, if they pressed or overlap.
    pub fn trace(
        &self,
        cast: &Cast,
        scene: &Scene,
        reporter: &mut Reporter,
        [actor, target]: [usize; 2],
        overlapping: Option<u8>,
    ) {
        let displacement = |rank: usize| {
            let mut result = Displacement::none(scene.body(rank));
            if let Some(index) = cast.members.iter().position(|member| member.rank as usize == rank)
            {
                [result.to[Axis::X], result.to[Axis::Z]] = cast.destination(scene, index);
            }
            let has_moved = |axis: &Axis| result.to[*axis] != result.from[*axis];
            Displacement {
                moved: FLOOR.into_iter().filter(has_moved).map(Axes::only).collect(),
                ..result
            }
        };
        let (mut pushed, mut request, mut slot) = (displacement(target), [0.0; 3], overlapping);
        for press in self
            .list
            .iter()
            .filter(|press| cast.members[press.actor as usize].rank as usize == actor)
        {
            let axis = FLOOR[usize::from(press.axis)];
            request[axis] += if press.is_above { press.depth } else { -press.depth };
            pushed.stopped_by[axis] = pushed.stopped_by[axis].or_else(|| press.cause(cast, scene));
            slot = Some(press.slot);
            reporter.trace_of(target).into_iter().for_each(|trace| trace.overlaps(press.slot));
        }
        if let Some(slot) = slot {
            reporter.contact(
                scene,
                &Contact { actor, target, slot, request, pushed, reaction: displacement(actor) },
            );
        }
    }
}

impl Press {
    fn cause(&self, cast: &Cast, scene: &Scene) -> Option<Cause> {
        let axis = usize::from(self.axis);
        let leader = cast.members[self.target as usize].leaders[axis] as usize;
        let (at, step) = (cast.members[leader].at[axis], self.size);
        let to = f64::from(at) + f64::from(if self.is_above { step } else { -step });
        self.is_held.then(|| {
            room::anchor(cast, scene, leader, axis)
                .or_else(|| room::probe(cast, scene, leader, axis, to).1)
        })?
    }
}

/// Lists an overlap that is left. With no second part, the search around the first was cut short.
pub fn list_leftover(
    cast: &Cast,
    scene: &Scene,
    solids: &ActiveSolids,
    events: &EventList,
    (part, other): (u32, Option<u32>),
    why: Leftover,
) {
    let (part, roster) = (&cast.parts[part as usize], &scene.state.roster);
    let site = Site {
        position: cast.body(scene, part.member as usize).position(),
        slot: cast.solid(solids, part).slot,
    };
    let other = other.map(|other| roster.entity(cast.rank(&cast.parts[other as usize])));
    events.add(Happening::Overlap(site, why), roster.host_entity(cast.rank(part)), other);
}
