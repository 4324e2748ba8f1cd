//! One box's sweep: the targets that it selects, and what it does to each.

use super::claims::Claims;
use super::once::PushedGroups;
use super::resolved::{Oriented, ResolvedBox};
use crate::boxes::policy::ByRelation;
use crate::broadphase::body_index::Search;
use crate::broadphase::candidates::Candidates;
use crate::contact::filter::Refusal;
use crate::contact::report::{Contact, Reporter};
use crate::geometry::aabb::{Aabb, SimdAabb};
use crate::geometry::axis::{Axes, Axis};
use crate::movement::displacement::Displacement;
use crate::movement::manner::Manner;
use crate::movement::scene::Scene;
use crate::shortcuts::open_push;
use crate::shortcuts::small_push::SmallPush;
use fearless_simd::f32x4;
use fearless_simd::prelude::*;

/// After a recoil the search is widened by this many times the actor's way so far, so that few
/// need a new one.
const RECOIL_MARGIN: f32 = 8.0;

/// The rule for relations: on each axis, the entry for a target that is below, level with or above
/// the actor.
#[inline(always)]
fn by_relation<S: Simd>(
    table: &ByRelation<[f32; 4]>,
    actor: f32x4<S>,
    target: f32x4<S>,
) -> f32x4<S> {
    let load = |relation: usize| f32x4::load_array(actor.simd, table[relation]);
    target.simd_gt(actor).select(load(2), target.simd_lt(actor).select(load(0), load(1)))
}

/// What the sweeps of one call share.
pub struct Sweeper<'s, 'a> {
    pub scene: Scene<'a>,
    pub reporter: Reporter<'a>,
    pub claims: &'s mut Claims,
    pushed_groups: &'s mut PushedGroups,
    small_push: SmallPush,
    /// As `selects` has it. Knowing this saves a sweep from fetching the far half of its actor.
    all_ask_body_only: bool,
    /// Whether the last push may have moved others than its actor and its target.
    moved_group: bool,
}

impl<'s, 'a> Sweeper<'s, 'a> {
    #[inline(always)]
    pub fn new(
        scene: Scene<'a>,
        reporter: Reporter<'a>,
        claims: &'s mut Claims,
        pushed_groups: &'s mut PushedGroups,
    ) -> Self {
        let small_push = SmallPush::new(&scene, reporter.events);
        let bodies = &scene.space.bodies;
        let all_ask_body_only = !(scene.has_relations
            | scene.is_exhaustive()
            | bodies.has_supports
            | bodies.has_damage_groups);
        Self {
            scene,
            reporter,
            claims,
            pushed_groups,
            small_push,
            all_ask_body_only,
            moved_group: false,
        }
    }

    /// Sweeps one box of an actor. If `is_listed`, `found` has its candidates already.
    #[inline(always)]
    pub fn sweep<S: Simd>(
        &mut self,
        simd: S,
        actor: usize,
        pusher: &ResolvedBox,
        mut is_listed: bool,
        found: &mut Candidates,
    ) {
        self.pushed_groups.begin_sweep();
        let asks_body_only = self.all_ask_body_only
            || !self.scene.has_relations
                && !self.scene.is_exhaustive()
                && self.scene.body(actor).support.is_none()
                && self.scene.body(actor).can_damage_groups == 0;
        let oriented = pusher.oriented(self.scene.body(actor));
        let mut origin = self.scene.body(actor).simd_position(simd);
        let mut region = oriented.placed(origin);
        let (mut searched, mut from, start) = (region, 0, origin);
        // Groups aside, only the actor and the present target move, so the later candidates stay right for as
        // long as the box stays inside the area that was searched.
        'search: loop {
            if !std::mem::take(&mut is_listed) {
                let area = searched.to_scalar();
                self.find(
                    simd,
                    &Search { area, exclusions: pusher.exclusions, except: actor as u32, from },
                    found,
                );
            }
            debug_assert!(
                self.finds_all(actor, pusher, searched, from, |target| found.contains(target))
            );
            while let Some(target) = found.pop() {
                let at = self.scene.body(target).simd_position(simd);
                if !region.contains_point(at) {
                    self.scene.space.index.note_false_candidate();
                    if self.reporter.is_tracing() {
                        self.trace_miss(pusher.slot, target, region.to_scalar());
                    }
                } else if !self.selects(actor, pusher, target, asks_body_only) {
                    if self.reporter.is_tracing() {
                        self.trace_refusal(actor, pusher, target);
                    }
                } else if self.push(actor, pusher, oriented, origin, target, at) {
                    origin = self.scene.body(actor).simd_position(simd);
                    region = oriented.placed(origin);
                    if std::mem::take(&mut self.moved_group) {
                        (searched, from) = (region, target as u32 + 1);
                        continue 'search;
                    }
                    if !searched.contains(&region) {
                        let margin = (origin - start).abs() * RECOIL_MARGIN;
                        searched = SimdAabb { min: region.min - margin, max: region.max + margin };
                        from = target as u32 + 1;
                        continue 'search;
                    }
                }
            }
            return;
        }
    }

    #[inline(always)]
    fn find<S: Simd>(&mut self, simd: S, search: &Search, found: &mut Candidates) {
        if !self.scene.is_exhaustive() {
            let space = &mut *self.scene.space;
            return space.index.find(simd, search, &space.bodies.copies, found);
        }
        found.set_empty();
        let ranks = self.scene.space.bodies.copies.len() as u32;
        (search.from..ranks).for_each(|rank| found.add(rank, rank != search.except));
        found.sort();
    }

    /// Whether the broad phase has found every body from rank `from` on that a box could select.
    pub fn finds_all<S: Simd>(
        &self,
        actor: usize,
        pusher: &ResolvedBox,
        region: SimdAabb<S>,
        from: u32,
        is_found: impl Fn(usize) -> bool,
    ) -> bool {
        let mut bodies = self.scene.space.bodies.copies.iter().enumerate().skip(from as usize);
        !self.scene.space.is_audited(actor)
            || bodies.all(|(rank, body)| {
                !region.contains_point(body.simd_position(region.min.simd))
                    || rank == actor
                    || pusher
                        .filter
                        .admits_body(body, self.scene.body(actor).can_damage_groups)
                        .is_err()
                    || is_found(rank)
            })
    }

    #[cold]
    fn trace_miss(&mut self, slot: u8, target: usize, region: Aabb) {
        let miss = region.miss(&Aabb::point(self.scene.body(target).position()));
        if let (Some(trace), Some(miss)) = (self.reporter.trace_of(target), miss) {
            trace.refused(slot, Refusal::Outside(miss));
        }
    }

    /// Asks `select` again for its reason, which the hot loop has no use for.
    #[cold]
    fn trace_refusal(&mut self, actor: usize, pusher: &ResolvedBox, target: usize) {
        if let (Err(refusal), Some(trace)) =
            (self.select(actor, pusher, target), self.reporter.trace_of(target))
        {
            trace.refused(pusher.slot, refusal);
        }
    }

    /// As `select`. If nothing ties the actor to anyone, and it asks for no groups, it
    /// `asks_body_only`.
    #[inline(always)]
    fn selects(
        &mut self,
        actor: usize,
        pusher: &ResolvedBox,
        target: usize,
        asks_body_only: bool,
    ) -> bool {
        if !asks_body_only {
            return self.select(actor, pusher, target).is_ok();
        }
        let admits = pusher.quick_filter.admits(self.scene.body(target));
        debug_assert_eq!(admits, pusher.filter.admits(&self.scene, actor, target).is_ok());
        admits && (!pusher.competes || self.claims.claim(target, pusher.slot).is_ok())
    }

    /// For a candidate that is inside the box.
    #[inline(never)]
    fn select(&mut self, actor: usize, pusher: &ResolvedBox, target: usize) -> Result<(), Refusal> {
        pusher.filter.admits(&self.scene, actor, target)?;
        if pusher.competes { self.claims.claim(target, pusher.slot) } else { Ok(()) }
    }

    /// Pushes a selected target, which is `at`, from `origin`. Returns whether others moved too.
    #[inline(always)]
    fn push<S: Simd>(
        &mut self,
        actor: usize,
        pusher: &ResolvedBox,
        oriented: &Oriented,
        origin: f32x4<S>,
        target: usize,
        at: f32x4<S>,
    ) -> bool {
        let request = by_relation(&oriented.requests, origin, at);
        if self.small_push.try_move(&mut self.scene, target, at, request) {
            self.reporter.dust(&self.scene, target, actor, pusher.slot, Axes::X);
            return false;
        }
        let rebound = by_relation(&oriented.rebounds, origin, at);
        // Adding 0 turns the table's -0 into 0, and changes nothing else.
        self.push_with_recoil(
            actor,
            target,
            pusher,
            &(request + 0.0).to_array(),
            &rebound.to_array(),
        )
    }

    #[inline(never)]
    fn push_with_recoil(
        &mut self,
        actor: usize,
        target: usize,
        pusher: &ResolvedBox,
        request: &[f32; 4],
        rebound: &[f32; 4],
    ) -> bool {
        let [request, rebound] = [request, rebound].map(|lanes| Axis::ALL.map(|axis| lanes[axis]));
        if self.small_push.applies()
            && !self.reporter.wants_contacts()
            && let Some([pushed, recoiled]) =
                open_push::try_push(&mut self.scene, actor, target, request, rebound)
        {
            self.reporter.dust(&self.scene, target, actor, pusher.slot, pushed);
            self.reporter.dust(&self.scene, actor, target, pusher.slot, recoiled);
            return !recoiled.is_empty();
        }
        self.push_by_the_general_rule(actor, target, pusher, request, rebound)
    }

    #[inline(never)]
    fn push_by_the_general_rule(
        &mut self,
        actor: usize,
        target: usize,
        pusher: &ResolvedBox,
        mut request: [f32; 3],
        rebound: [f32; 3],
    ) -> bool {
        let (slot, manner) =
            (pusher.slot, Manner::of(&self.scene.state.settings, pusher.ignores_ledge_guard));
        let is_group = self.scene.is_grouped(target);
        if is_group {
            request = self.pushed_groups.take(&self.scene.space.groups, actor, target, request);
        }
        let pushed = self.scene.displace(target, target, &request, manner);
        let recoil = Axis::ALL.map(|axis| pushed.shortfall(&request, axis) * rebound[axis]);
        let reaction = if recoil == [0.0; 3] {
            Displacement::none(self.scene.body(actor))
        } else {
            self.scene.displace(actor, actor, &recoil, manner)
        };
        if self.reporter.is_listening() {
            self.reporter
                .contact(&self.scene, &Contact { actor, target, slot, request, pushed, reaction });
        }
        let recoiled = !reaction.moved.is_empty();
        self.moved_group =
            is_group && !pushed.moved.is_empty() || recoiled && self.scene.is_grouped(actor);
        recoiled || self.moved_group
    }
}
