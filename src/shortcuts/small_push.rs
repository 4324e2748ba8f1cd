//! The usual push: a small one along the floor, inside the limits, with no blocker near.

use crate::broadphase::clear_map::SMALL_MOVE;
use crate::geometry::axis::Axis::{X, Z};
use crate::model::body::{BodyFlags, Notes};
use crate::model::events::{EventKinds, EventList};
use crate::model::settings::Options;
use crate::movement::manner::Manner;
use crate::movement::scene::Scene;
use crate::stage::limits::Limits;
use fearless_simd::f32x4;
use fearless_simd::prelude::*;

/// Each vector is X, Y, Z and a spare lane.
pub struct SmallPush {
    /// The longest request. It is negative if every push must take the general way.
    longest: [f32; 4],
    /// The end of the move must be strictly between these.
    min: [f32; 4],
    max: [f32; 4],
    immovable: BodyFlags,
}

impl SmallPush {
    #[inline(always)]
    pub fn new(scene: &Scene, events: &EventList) -> Self {
        let is_watched = scene.asks_host()
            || scene.state.settings.has(Options::LEDGE_GUARD)
            || scene.is_exhaustive()
            || events.wants(EventKinds::CONTACT);
        let Limits { min_x, max_x, min_z, max_z } = scene.state.stage.limits;
        Self {
            longest: if is_watched { [-1.0; 4] } else { [SMALL_MOVE, 0.0, SMALL_MOVE, 0.0] },
            min: [min_x, 0.0, min_z, 0.0],
            max: [max_x, 0.0, max_z, 0.0],
            immovable: scene.state.settings.checks.immovable_flags(),
        }
    }

    /// False if the host, the guard or a listener must see every push.
    #[inline(always)]
    pub fn applies(&self) -> bool {
        self.longest[0] > 0.0
    }

    /// Moves a body that is `at` by the whole of `request`, if nothing could stop that. Returns
    /// whether it did. An axis with no request has -0, which changes no float that it is added to.
    #[inline(always)]
    pub fn try_move<S: Simd>(
        &self,
        scene: &mut Scene,
        rank: usize,
        at: f32x4<S>,
        request: f32x4<S>,
    ) -> bool {
        let load = |lanes: [f32; 4]| f32x4::load_array(at.simd, lanes);
        let (to, is_still) = (at + request, request.simd_eq(0.0));
        let is_inside = to.simd_gt(load(self.min)) & to.simd_lt(load(self.max));
        let is_small = (is_inside | is_still) & request.abs().simd_le(load(self.longest));
        let (body, end) = (scene.body(rank), [to[0], to[2]]);
        let is_free = is_small.all_true()
            && !is_still.all_true()
            && !body.has(self.immovable)
            && !body.notes.intersects(Notes::MARGIN | Notes::GROUPED)
            && scene.space.blockers.is_clear(body, end);
        if is_free {
            debug_assert!(is_granted(scene, rank, [request[0], request[1], request[2]], end));
            scene.set_floor_position(rank, end);
        }
        is_free
    }
}

/// Whether the general rule grants the whole move, and ends it on the same bits.
fn is_granted(scene: &Scene, rank: usize, request: [f32; 3], end: [f32; 2]) -> bool {
    let general =
        scene.mover(rank, rank, Manner::of(&scene.state.settings, false)).displace(&request);
    general.stopped_by == [None; 3]
        && [general.to[X], general.to[Z]].map(f32::to_bits) == end.map(f32::to_bits)
}
