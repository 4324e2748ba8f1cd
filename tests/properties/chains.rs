//! In chain order every follower ends up exactly at its offset, whatever the hooks do meanwhile.

use crate::game::{Game, call};
use crate::scene::*;
use clinch::*;
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use std::cell::RefCell;
use std::ffi::c_void;
use std::iter::successors;

const COUNT: usize = 10;

struct Meddler {
    game: Game,
    targets: RefCell<Vec<Option<usize>>>,
    /// For each callback in turn, followers and their new targets.
    redirects: RefCell<Vec<Vec<(usize, usize)>>>,
    /// The follower of each callback so far.
    called_for: RefCell<Vec<Entity>>,
}

/// `start` and those that it follows, going round any cycle at least once.
fn chain(targets: &[Option<usize>], start: usize) -> impl Iterator<Item = usize> {
    successors(Some(start), |&place| targets[place]).take(COUNT + 1)
}

impl Meddler {
    fn new(targets: &[Option<usize>], redirects: Vec<Vec<(usize, usize)>>) -> Self {
        let fighter = |(place, &target): (usize, _)| Fighter {
            target,
            offset: 1 << place,
            ..Fighter::at([5000.0 * place as f32, 0.0, 0.0])
        };
        let fighters = targets.iter().enumerate().map(fighter).collect();
        let scene = Scene { options: CLINCH_OPTION_CHAIN_ORDER, fighters, ..Scene::default() };
        let (targets, redirects) = (targets.to_vec().into(), redirects.into());
        Self { game: Game::new(&scene), targets, redirects, called_for: RefCell::default() }
    }

    /// Redirects followers that have not been placed yet, unless that would close a cycle.
    fn meddle(&self, follower: Entity) {
        self.called_for.borrow_mut().push(follower);
        let targets = &mut *self.targets.borrow_mut();
        for (place, target) in self.redirects.borrow_mut().pop().unwrap_or_default() {
            let is_pending =
                targets[place].is_some() && self.game.bodies[place].get().v1.sort_id == 0;
            if is_pending && chain(targets, target).all(|link| link != place) {
                targets[place] = Some(target);
                self.game.retarget(place, Some(target));
            }
        }
    }

    fn tick(&self) -> Status {
        extern "C" fn first(
            me: *mut c_void,
            _: Entity,
            _: *mut c_void,
            id: Entity,
            _: *mut c_void,
        ) {
            // SAFETY: the context is the meddler whose tick is running.
            unsafe { &*me.cast::<Meddler>() }.meddle(id);
        }
        extern "C" fn second(
            me: *mut c_void,
            id: Entity,
            user: *mut c_void,
            _: Entity,
            _: *mut c_void,
        ) {
            first(me, 0, user, id, user);
        }
        let hooks = Hooks {
            size: size_of::<Hooks>() as u32,
            context: std::ptr::from_ref(self).cast_mut().cast(),
            other_to_self: Some(first),
            self_to_other: Some(second),
            // SAFETY: the other members are optional functions and padding.
            ..unsafe { std::mem::zeroed() }
        };
        call!(self.game, clinch_world_set_hooks, &hooks);
        self.game.tick(0)
    }

    /// Requires that each follower was updated once, and that all but `cycles` are exact.
    fn check(&self, cycles: &[Entity]) -> Result<(), TestCaseError> {
        let positions = self.game.positions();
        for (place, (&target, id)) in self.targets.borrow().iter().zip(&self.game.ids).enumerate() {
            let callbacks = self.called_for.borrow().iter().filter(|&other| other == id).count();
            prop_assert_eq!(callbacks, if target.is_some() { 2 } else { 0 });
            if let Some(target) = target.filter(|_| !cycles.contains(id)) {
                prop_assert_eq!(positions[place][0], positions[target][0] + (1 << place) as f32);
            }
        }
        Ok(())
    }
}

fn any_targets() -> impl Strategy<Value = Vec<Option<usize>>> {
    vec(weighted(0.9, 0..COUNT), COUNT)
}

proptest! {
    #![proptest_config(crate::cases(3000))]

    #[test]
    fn chains_are_exact_through_any_redirects(
        mut targets in any_targets(),
        redirects in vec(vec((0..COUNT, 0..COUNT), 0..8), 0..2 * COUNT),
    ) {
        for place in 0..COUNT {
            if chain(&targets, place).skip(1).any(|link| link == place) {
                targets[place] = None;
            }
        }
        let meddler = Meddler::new(&targets, redirects);
        prop_assert_eq!(meddler.tick(), CLINCH_OK);
        meddler.check(&[])?;
    }

    #[test]
    fn just_the_members_of_cycles_are_reported(targets in any_targets()) {
        let meddler = Meddler::new(&targets, Vec::new());
        let returns = |&place: &usize| chain(&targets, place).skip(1).any(|link| link == place);
        let members: Vec<_> = (0..COUNT).filter(returns).map(|place| meddler.game.ids[place]).collect();
        prop_assert_eq!(meddler.tick(), if members.is_empty() { CLINCH_OK } else { CLINCH_FAULTS });
        let mut reported: Vec<_> = meddler.game.events().iter().map(|event| event.entity).collect();
        reported.sort_unstable();
        prop_assert_eq!(&reported, &members);
        meddler.check(&members)?;
    }
}
