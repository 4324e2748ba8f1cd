//! A step of each shove: the victim's move, and the source's recoil from what he could not travel.

use crate::contact::report::Reporter;
use crate::geometry::axis::Axis::{X, Z};
use crate::geometry::bounded::bounded;
use crate::model::body::{BodyFlags, Notes};
use crate::model::events::Happening;
use crate::model::settings::Options;
use crate::movement::displacement::Displacement;
use crate::movement::manner::Manner;
use crate::movement::scene::Scene;
use crate::roster::shoves::Shoved;
use std::cell::Cell;

/// Why a shove does not move its victim in a step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idle {
    /// It has ended, or its victim is gone or left out.
    Over,
    /// He is frozen or fixed.
    Waits,
    /// It has had this step.
    Spent,
}

/// Moves the victim of each shove that has not moved him in this step.
#[inline(never)]
pub fn advance(scene: &mut Scene, reporter: &Reporter, shoves: &[Cell<Shoved>], step: u64) {
    shoves.iter().for_each(|place| _ = take_step(scene, reporter, place, step));
}

/// Returns the victim's move.
#[inline]
pub fn take_step(
    scene: &mut Scene,
    reporter: &Reporter,
    place: &Cell<Shoved>,
    step: u64,
) -> Result<Displacement, Idle> {
    let (state, mut shoved) = (scene.state, place.get());
    let rank = state.roster.find(shoved.victim).ok_or(Idle::Over)?;
    if shoved.shove.is_over() || scene.space.bodies.is_absent(rank) {
        return Err(Idle::Over);
    }
    if shoved.step == Some(step) {
        return Err(Idle::Spent);
    }
    if scene.body(rank).has(BodyFlags::FROZEN | BodyFlags::FIXED) {
        return Err(Idle::Waits);
    }
    let (speed, source) = (shoved.shove.speed, source_of(scene, &shoved));
    let moved = scene.displace_by_axis(rank, rank, &speed, Manner::SHOVE);
    reporter.blocked(scene, rank, source, 0, &moved);
    recoil(scene, reporter, &shoved, [X, Z].map(|axis| moved.shortfall(&speed, axis)));
    if state.settings.has(Options::FIRM_SOLIDS) {
        shoved.unsettled = [X, Z].map(|axis| moved.travelled()[axis]);
    }
    shoved.step = Some(step);
    shoved.shove.wear_off();
    place.set(shoved);
    if shoved.shove.is_over() {
        reporter.add_for(scene, Happening::ShoveEnded, rank, source);
    }
    Ok(moved)
}

pub fn source_of(scene: &Scene, shoved: &Shoved) -> Option<usize> {
    scene
        .state
        .roster
        .find(shoved.shove.source?)
        .filter(|&rank| !scene.space.bodies.is_absent(rank))
}

/// Moves the source back by a shortfall on X and Z. Returns its rank if it moved.
fn recoil(
    scene: &mut Scene,
    reporter: &Reporter,
    shoved: &Shoved,
    shortfall: [f32; 2],
) -> Option<usize> {
    let (victim, source) = (scene.state.roster.find(shoved.victim)?, source_of(scene, shoved)?);
    let [x, z] = [(X, shortfall[0]), (Z, shortfall[1])].map(|(axis, amount)| {
        let is_held = scene.space.groups.are_one(victim, source, axis);
        if is_held { 0.0 } else { bounded(-amount * shoved.shove.source_multiplier) }
    });
    let moved = scene.displace_by_axis(source, source, &[x, 0.0, z], Manner::SHOVE);
    reporter.reaction(scene, source, victim, 0, &moved);
    reporter.blocked(scene, source, Some(victim), 0, &moved);
    (!moved.moved.is_empty()).then_some(source)
}

/// Has firm solids let each victim who was just moved push his equals.
pub fn mark_victims(scene: &mut Scene) {
    let state = scene.state;
    let unsettled = state.shoves.all().iter().map(Cell::get).filter(|it| it.unsettled != [0.0; 2]);
    for rank in unsettled.filter_map(|it| state.roster.find(it.victim)) {
        scene.space.bodies.copies[rank].notes |= Notes::SHOVED;
    }
}

/// Passes on to the sources what firm solids took back of their victims' moves. `pushed` gives how
/// far they moved a body on X and Z. Returns whether any source moved.
pub fn settle(scene: &mut Scene, reporter: &Reporter, pushed: impl Fn(usize) -> [f32; 2]) -> bool {
    let (state, mut any_moved) = (scene.state, false);
    for place in state.shoves.all() {
        let shoved = place.replace(Shoved { unsettled: [0.0; 2], ..place.get() });
        let Some(rank) = state.roster.find(shoved.victim).filter(|_| shoved.unsettled != [0.0; 2])
        else {
            continue;
        };
        let (pushed, moved) = (pushed(rank), shoved.unsettled);
        let lost =
            [0, 1].map(|axis| (-pushed[axis]).clamp(moved[axis].min(0.0), moved[axis].max(0.0)));
        if let Some(source) = recoil(scene, reporter, &shoved, lost) {
            scene.space.bodies.copies[source].notes |= Notes::SHOVED;
            any_moved = true;
        }
    }
    any_moved
}
