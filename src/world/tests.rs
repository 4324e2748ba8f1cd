//! A host in safe Rust, which does through this API what a C host does through the header.

use super::host::Host;
use super::object::World;
use super::tick::Outcome;
use crate::boxes::declare::Place;
use crate::boxes::policy::PolicyEdit;
use crate::boxes::version::{BoxEdit, Template};
use crate::geometry::axis::Axis;
use crate::model::bind::{Bind, BindFlags};
use crate::model::body::Body;
use crate::model::handle::{Entity, HostEntity, HostRef, Owner};
use crate::model::hold::Record;
use crate::model::hooks::{BodyChange, HookSet};
use crate::support::error::{ErrorKind, Result};
use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};

type Script = fn(&World<Game>, Entity);

#[derive(Default)]
struct Game {
    bodies: RefCell<Vec<Body>>,
    script: Cell<Option<Script>>,
}

impl Host for Game {
    fn read_bodies(&self, world: &World<Self>, refs: &[HostRef], bodies: &mut [Body]) {
        assert_eq!(world.clear().unwrap_err().kind, ErrorKind::Busy);
        refs.iter().zip(bodies).for_each(|(index, body)| *body = self.bodies.borrow()[index.0]);
    }

    fn write_bodies(&self, _: &World<Self>, changes: &[BodyChange]) {
        changes.iter().for_each(|change| {
            self.bodies.borrow_mut()[change.body.0].set_position(change.position)
        });
    }

    fn self_to_other(&self, world: &World<Self>, follower: HostEntity, _: Option<HostEntity>) {
        self.script.get().inspect(|script| script(world, follower.entity));
    }
}

/// A hero who pushes by 5, and a thug at X 20 who is held 40 above him.
fn duel() -> Result<(World<Game>, [Entity; 2])> {
    let world = World::new(Game::default(), 0);
    world.set_hooks(HookSet::CALLBACKS, |_| {})?;
    let spawn = |index: usize, x: f32| {
        let mut body = Body::BLANK;
        (body.x, body.type_bits) = (x, 1 << index);
        world.host().bodies.borrow_mut().push(body);
        world.add(HostRef(index), HostRef(index), index as u64)
    };
    let [hero, thug] = [spawn(0, 0.0)?, spawn(1, 20.0)?];
    let owner = Owner::Entity(hero);
    world.start_box(owner, Place { animation: 0, frame: 0, slot: 0, reset: false })?;
    world.edit_box(owner, BoxEdit::Bounds([[-30, 30], [0, 60], [-10, 10]], Template::Passive))?;
    world.edit_box(owner, BoxEdit::Policy(PolicyEdit::Attempt(Axis::X, [-5.0, 5.0, 5.0])))?;
    world.end_box(owner)?;
    let held = Bind {
        target: Some(hero),
        config: BindFlags::Y_TARGET,
        offset: [0, 40, 0],
        ..Bind::default()
    };
    world.change_bind(thug, |plain| Ok(Record { bind: held, ..plain }))?;
    Ok((world, [hero, thug]))
}

#[test]
fn a_safe_host_pushes_binds_and_rolls_back() -> Result {
    let (world, _) = duel()?;
    let (mut snapshot, bodies) =
        (vec![0; world.snapshot_size()?], world.host().bodies.borrow().clone());
    world.save(&mut snapshot)?;
    for _ in 0..2 {
        assert_eq!(world.tick(0)?, Outcome::Complete);
        assert_eq!(world.host().bodies.replace(bodies.clone())[1].position(), [25.0, 40.0, 0.0]);
        world.restore(&snapshot, None)?;
    }
    Ok(())
}

#[test]
fn a_game_hook_may_remove_its_own_entity_and_may_not_reorder() -> Result {
    let (world, [hero, _]) = duel()?;
    world.host().script.set(Some(|world, follower| {
        assert_eq!(world.set_order(&[]).unwrap_err().kind, ErrorKind::Busy);
        world.remove(follower).unwrap();
    }));
    world.tick(0)?;
    assert_eq!(world.order()?.collect::<Vec<_>>(), [hero]);
    Ok(())
}

#[test]
fn a_hook_that_panics_leaves_a_world_that_only_refuses() -> Result {
    let (world, _) = duel()?;
    world.host().script.set(Some(|_, _| panic!("a script failed")));
    assert!(catch_unwind(AssertUnwindSafe(|| world.tick(0))).is_err());
    assert_eq!(world.tick(1).unwrap_err().kind, ErrorKind::Broken);
    Ok(())
}
