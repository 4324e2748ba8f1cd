//! Rehearses a step of one shove.

use super::explanation::{Explanation, Remarks, Verdict, way};
use crate::contact::report::Reporter;
use crate::geometry::axis::Axis::{X, Z};
use crate::movement::scene::Scene;
use crate::push::shove::{Idle, source_of, take_step};

/// `settle` plays what follows the shoves in a pass. The caller must undo what the step does to the
/// state.
pub fn rehearse_shove(
    scene: &mut Scene,
    reporter: &mut Reporter,
    victim: usize,
    step: u64,
    settle: impl FnOnce(&mut Scene, &mut Reporter),
) -> Explanation {
    let state = scene.state;
    let Some(place) = state.shoves.of(state.roster.entity(victim)).first() else {
        return Explanation::of(0, Verdict::ShoveIdle(Idle::Over));
    };
    let request = place.get().shove.speed;
    let source = source_of(scene, &place.get()).map(|rank| (rank, scene.body(rank).position()));
    let moved = match take_step(scene, reporter, place, step) {
        Ok(moved) => moved,
        Err(idle) => {
            return Explanation { request, ..Explanation::of(0, Verdict::ShoveIdle(idle)) };
        }
    };
    settle(scene, reporter);

    let end = scene.body(victim).position();
    let (mut notes, undone) = (Remarks::empty(), way(end, moved.to));
    notes.set(
        Remarks::SHOVE_RESISTED,
        [X, Z].iter().any(|&axis| undone[axis] * request[axis] > 0.0),
    );
    notes.set(Remarks::SHOVE_ENDS, place.get().shove.is_over());
    Explanation {
        request,
        target_moves: way(moved.from, end),
        actor_moves: source.map_or([0.0; 3], |(rank, was)| way(was, scene.body(rank).position())),
        stopped_by: moved.stopped_by,
        notes,
        ..Explanation::of(0, Verdict::Shoved)
    }
}
