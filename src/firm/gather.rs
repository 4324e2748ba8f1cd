//! Gathering a cast: a member for each solid or grouped body, and a part for each solid box.

use super::cast::{Cast, Member};
use super::part::{FLOOR, INSET, Part, greater, lesser};
use crate::boxes::version::Solid;
use crate::geometry::axis::Axis::{X, Y, Z};
use crate::geometry::bounded::bounded;
use crate::model::body::{Body, BodyFlags, Notes};
use crate::movement::scene::Scene;
use crate::roster::pasts::Past;
use crate::solid::active::{ActiveSolids, SolidBox};

impl Cast {
    #[inline(always)]
    pub fn gather(&mut self, scene: &Scene, solids: &ActiveSolids) {
        loop {
            let count = self.gather_singly(scene, solids);
            if count == self.places.len() {
                break;
            }
            self.places.clear();
            self.places.extend(0..count as u32);
            self.parts.resize(count, Part::default());
        }
        if !scene.space.groups.is_empty() {
            self.gather_groups(scene, solids);
        }
    }

    /// Gathers as if each member led itself, and returns the count of parts. Unless that is the
    /// count of `places`, the parts are not all in place.
    #[inline(always)]
    fn gather_singly(&mut self, scene: &Scene, solids: &ActiveSolids) -> usize {
        let (copies, has_groups) = (&scene.space.bodies.copies, !scene.space.groups.is_empty());
        let immovable = scene.state.settings.checks.immovable_flags();
        // Only binds are spared, and any bind makes the groups exist.
        (self.is_compound, self.admits_all) = (has_groups, !has_groups);
        (self.has_priorities, self.any_ignores_ledge_guard) = (false, false);
        let members =
            self.members.reset(if has_groups { copies.len() } else { solids.totals()[0] });
        let (parts, places) = (&mut self.parts[..], &self.places[..]);
        let (mut index, mut number, mut first) = (0, 0, (0, 0));
        for (rank, body) in copies.iter().enumerate() {
            let (boxes, is_grouped) =
                (boxes_of(scene, solids, rank, body), body.notes.contains(Notes::GROUPED));
            let (weight, priority) = match boxes.first() {
                Some(solid) => (solid.weight, solid.priority),
                None if is_grouped => (0.0, i32::MIN),
                None => continue,
            };
            let priority = 2 * i64::from(priority) + i64::from(body.notes.contains(Notes::SHOVED));
            let (past, margin) = (recall(scene, rank, body), body.margin.to_bits());
            if index == 0 {
                first = (margin, priority);
            }
            let member = &mut members[index];
            *member = Member {
                rank: rank as u32,
                start: body.floor_position(),
                y: body.y,
                at: body.floor_position(),
                leaders: [index as u32; 2],
                weights: [weight; 2],
                priorities: [priority; 2],
                past,
                faces_right: body.faces_right(),
                has_usual_bounds: true,
                jammed: past.jammed.saturating_sub(1),
                ..Member::default()
            };
            if (margin, priority) != first
                || is_grouped
                || body.has(immovable)
                || body.support.is_some()
                || boxes.len() > 1
            {
                let has_own_margin = body.margin != f32::from_bits(first.0);
                member.has_usual_bounds = !(has_own_margin || is_grouped || body.has(immovable));
                self.has_priorities |= priority != first.1;
                self.is_compound |= has_own_margin || boxes.len() > 1;
                self.admits_all &= body.support.is_none();
            }
            for (box_index, solid) in boxes.iter().enumerate() {
                if let Some(&place) = places.get(number) {
                    parts[place as usize] = Part {
                        member: index as u32,
                        number: number as u32,
                        index: box_index as u8,
                        ..place_box::<false>(solid, member, [member; 2])
                    };
                }
                if !solid.filter.admits_anybody() {
                    self.admits_all = false;
                }
                if solid.ignores_ledge_guard {
                    self.any_ignores_ledge_guard = true;
                }
                number += 1;
            }
            index += 1;
        }
        self.members.truncate(index);
        number
    }

    /// Puts followers where their binds will, and has each part go by its leaders.
    #[inline(never)]
    fn gather_groups(&mut self, scene: &Scene, solids: &ActiveSolids) {
        self.place_followers(scene);
        for index in 0..self.members.len() {
            let rank = self.members[index].rank as usize;
            if scene.state.roster.target(rank).is_some() {
                let past = recall(scene, rank, &self.body(scene, index));
                let member = &mut self.members[index];
                (member.past, member.jammed) = (past, past.jammed.saturating_sub(1));
            }
        }
        self.join_groups(scene);
        for place in 0..self.parts.len() {
            let part @ Part { member, number, index, .. } = self.parts[place];
            let own = &self.members[member as usize];
            if !own.has_usual_bounds || scene.state.roster.target(own.rank as usize).is_some() {
                let leaders = own.leaders.map(|leader| &self.members[leader as usize]);
                let placed = place_box::<true>(self.solid(solids, &part), own, leaders);
                self.parts[place] = Part { member, number, index, ..placed };
            }
        }
    }
}

/// A body's past, unless it has gone so far that it counts as teleported.
#[inline(always)]
fn recall(scene: &Scene, rank: usize, body: &Body) -> Past {
    let (roster, furthest) = (&scene.state.roster, scene.state.settings.firmness.teleport_distance);
    let past = roster.pasts.get(roster.entity(rank));
    let is_near = |axis: usize| (body.position()[axis] - past.position[axis]).abs() <= furthest;
    if furthest == 0.0 || (0..3).all(is_near) { past } else { Past::default() }
}

/// The geometry of a member's part. `leaders` go by floor axis.
#[inline(always)]
fn place_box<const IS_GROUPED: bool>(
    solid: &SolidBox,
    member: &Member,
    leaders: [&Member; 2],
) -> Part {
    let at = [leaders[0].start[0], leaders[1].start[1]];
    let mut from = [0, 1].map(|axis| {
        let past = &leaders[axis].past;
        if past.exists() { past.position[FLOOR[axis]] } else { at[axis] }
    });
    // Adding a negative zero costs nothing, since it changes no float.
    let offset = [0, 1].map(|axis| if IS_GROUPED { member.start[axis] - at[axis] } else { -0.0 });
    let bounds = solid.bounds.facing(member.faces_right);
    let [min, max] = [bounds.min, bounds.max].map(|it| [it[X] + offset[0], it[Z] + offset[1]]);
    let has_past = member.past.exists() & leaders[0].past.exists() & leaders[1].past.exists();
    if IS_GROUPED && has_past {
        from = swung_from(member, from, offset, [max[0] - min[0], max[1] - min[1]]);
    }
    let grain = [0, 1].map(|axis| {
        f32::EPSILON * (greater(from[axis].abs(), at[axis].abs()) + greater(-min[axis], max[axis]))
    });
    let anchor = [0, 1].map(|axis| {
        let inset = lesser(INSET * grain[axis], 0.5 * (max[axis] - min[axis]));
        lesser(greater(offset[axis], min[axis] + inset), max[axis] - inset)
    });
    let altitudes = |height: f32, without_past: f32| {
        [member.y + height, if has_past { member.past.position[Y] + height } else { without_past }]
    };
    Part {
        from,
        at,
        min,
        max,
        anchor,
        grain,
        bottoms: altitudes(bounds.min[Y], f32::INFINITY),
        tops: altitudes(bounds.max[Y], f32::NEG_INFINITY),
        leaders: member.leaders,
        parts_on_z: (solid.kind == Solid::XZ) & (max[1] > min[1]),
        ..Part::default()
    }
}

/// Where a member's leaders would have been for it to be at its last place, given its present
/// `offset` from them. So a load keeps its sides as its holder turns or reaches out. One that has
/// come nearer by more than its `size` was fetched, and starts from `leaders_were` as it is now.
fn swung_from(
    member: &Member,
    leaders_were: [f32; 2],
    offset: [f32; 2],
    size: [f32; 2],
) -> [f32; 2] {
    let was = FLOOR.map(|axis| member.past.position[axis]);
    let old_offset = [0, 1].map(|axis| was[axis] - leaders_were[axis]);
    let is_fetched = (0..2).any(|axis| old_offset[axis].abs() > offset[axis].abs() + size[axis]);
    [0, 1].map(|axis| {
        let magnitude = greater(was[axis].abs(), member.start[axis].abs()) + offset[axis].abs();
        let has_swung = (offset[axis] - old_offset[axis]).abs() > f32::EPSILON * magnitude;
        if has_swung && !is_fetched {
            bounded(was[axis] - offset[axis])
        } else {
            leaders_were[axis]
        }
    })
}

/// A body that is never a target is admitted by no box, and so is not solid.
#[inline(always)]
fn boxes_of<'s>(
    scene: &Scene,
    solids: &'s ActiveSolids,
    rank: usize,
    body: &Body,
) -> &'s [SolidBox] {
    if body.has(BodyFlags::NEVER_TARGET) { &[] } else { solids.of(scene.state, rank) }
}
