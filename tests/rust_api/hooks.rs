//! What hooks may do, and what becomes of those that misbehave.

use crate::bodies::kind;
use clinch::safe::*;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

/// Runs a function as each follower's callback.
struct Script {
    run: fn(&mut World<Script>, Entity),
    calls: u32,
}

impl Host for Script {
    const HOOKS: Hooks = Hooks::CALLBACKS;

    fn self_to_other(world: &mut World<Self>, follower: Entity, _: Option<Entity>) {
        world.host_mut().calls += 1;
        (world.host().run)(world, follower);
    }
}

/// A world with a target at X 10, and its follower.
fn scripted(run: fn(&mut World<Script>, Entity)) -> (World<Script>, Entity) {
    let mut world = World::with_host(Script { run, calls: 0 });
    let target = world.add(0, Body::default().x(10.0)).unwrap();
    let follower = world.add(1, Body::default()).unwrap();
    world.set_bind(follower, Bind::to(target)).unwrap();
    (world, follower)
}

#[test]
fn a_hook_may_add_bodies_and_move_the_target() -> Result {
    let (mut world, follower) = scripted(|world, follower| {
        (2..1000).for_each(|key| _ = world.add(key, Body::default()).unwrap());
        let target = world.bind(follower).unwrap().target.unwrap();
        world[target].x = 30.0;
    });
    world.tick(0)?;
    assert_eq!((world[follower].x, world.bodies().count()), (30.0, 1000));
    Ok(())
}

#[test]
fn a_hook_may_clear_the_world_and_fill_it_again() -> Result {
    let (mut world, follower) = scripted(|world, _| {
        world.clear().unwrap();
        (0..2).for_each(|key| _ = world.add(key, Body::default().x(7.0)).unwrap());
    });
    world.tick(0)?;
    assert!(!world.contains(follower));
    assert_eq!(Vec::from_iter(world.bodies().map(|(_, body)| body.x)), [7.0; 2]);
    Ok(())
}

#[test]
fn a_hook_may_save_but_not_restore_or_reorder() -> Result {
    let (mut world, follower) = scripted(|world, follower| {
        let (saved, order) = (world.save().unwrap(), world.order().unwrap());
        world[follower].base = -1.0;
        assert_eq!(kind(world.restore(&saved)), Some(ErrorKind::Busy));
        assert_eq!(kind(world.set_order(&order)), Some(ErrorKind::Busy));
    });
    world.tick(0)?;
    assert_eq!((world.host().calls, world[follower].base), (1, -1.0));
    let reversed = Vec::from_iter(world.order()?.into_iter().rev());
    world.set_order(&reversed)?;
    assert_eq!(world.order()?, reversed);
    Ok(())
}

#[test]
fn a_hook_that_recurses_is_stopped() -> Result {
    let (mut world, follower) = scripted(|world, follower| _ = world.update_bind(follower, None));
    let (_, error) = world.tick(0)?.last_fault.unwrap();
    assert_eq!((error.kind(), world.host().calls), (ErrorKind::HookDepth, 32));
    assert_eq!(world[follower].x, 10.0);
    Ok(())
}

#[test]
fn a_panic_in_a_hook_breaks_the_world_and_leaves_its_host_and_bodies() {
    let (mut world, follower) = scripted(|world, follower| {
        assert!(world.host().calls < 3, "the script's own bug");
        _ = world.update_bind(follower, None);
    });
    let panic = catch_unwind(AssertUnwindSafe(|| world.tick(0))).unwrap_err();
    assert_eq!(panic.downcast_ref(), Some(&"the script's own bug"));
    assert_eq!(kind(world.tick(1)), Some(ErrorKind::Broken));
    assert_eq!((world.host().calls, world[follower].x), (3, 0.0));
}

#[test]
fn a_hook_that_replaces_its_world_breaks_it() {
    let (mut world, _) =
        scripted(|world, _| *world = World::with_host(Script { run: |_, _| {}, calls: 0 }));
    assert_eq!(kind(world.tick(0)), Some(ErrorKind::Broken));
    assert_eq!(kind(world.add(2, Body::default())), Some(ErrorKind::Broken));
}

/// An engine that keeps everything, in memory that it only borrows.
struct Engine<'a>(&'a RefCell<Vec<(Body, Bind)>>);

impl Host for Engine<'_> {
    const HOOKS: Hooks = Hooks::BODIES.union(Hooks::BINDS).union(Hooks::BLOCKING);

    fn read_body(&self, _: Entity, key: u64) -> Body {
        self.0.borrow()[key as usize].0
    }

    fn write_body(&mut self, _: Entity, key: u64, change: &Change) {
        change.apply_to(&mut self.0.borrow_mut()[key as usize].0);
    }

    fn read_bind(&self, _: Entity, key: u64) -> Bind {
        self.0.borrow()[key as usize].1
    }

    fn target_cleared(&mut self, _: Entity, key: u64) {
        self.0.borrow_mut()[key as usize].1.target = None;
    }

    fn blocking(world: &World<Self>, step: &Move) -> Option<Block> {
        assert_eq!(kind(world.bind(step.entity)), Some(ErrorKind::Busy));
        assert_eq!(kind(world.active_boxes(step.entity)), Some(ErrorKind::Busy));
        Some(Block::new(0.5, world.key(step.entity).unwrap()))
    }

    fn enter_frame(world: &mut World<Self>, entity: Entity, frame: i32) -> bool {
        world.host().0.borrow_mut()[world.key(entity).unwrap() as usize].0.frame = 100 + frame;
        true
    }
}

#[test]
fn an_engine_keeps_its_own_bodies_and_binds() -> Result {
    let things = RefCell::new(vec![(Body::default().frame(2), Bind::default()); 2]);
    let mut world = World::with_host(Engine(&things));
    let (target, follower) = (world.add_hosted(0)?, world.add_hosted(1)?);
    let flags = BindFlags::X_TARGET | BindFlags::FRAME_DEFINED | BindFlags::OVERRIDE_DROPFRAME;
    let bind = Bind::to(target).flags(flags).offset([5, 0, 0]).frame(1);
    things.borrow_mut()[1].1 = bind;
    assert_eq!(
        (world.bind(follower)?, world.overrides(follower)?),
        (bind, BindFlags::OVERRIDE_DROPFRAME)
    );

    assert_eq!(world.move_by(target, [8.0, 0.0, 0.0])?.stopped_by[0], Some(Cause::Host(0)));
    world.tick(0)?;
    assert_eq!(things.borrow()[1].0, Body::default().x(9.0).frame(101));
    world.remove(target)?;
    assert_eq!(things.borrow()[1].1, bind.target(None));

    for refused in [
        kind(world.add(2, Body::default())),
        kind(world.body(follower)),
        kind(world.set_bind(follower, bind)),
        kind(World::new().add_hosted(0)),
    ] {
        assert_eq!(refused, Some(ErrorKind::HookMismatch));
    }
    Ok(())
}

/// Counts, by its clones, whether it has been dropped.
struct Counted<const HOOKS: u32>(#[expect(dead_code)] Rc<()>);

impl<const HOOKS: u32> Host for Counted<HOOKS> {
    const HOOKS: Hooks = Hooks::from_bits_retain(HOOKS);
}

#[test]
fn a_host_is_dropped_with_its_world() {
    let count = Rc::new(());
    let mut world = World::with_host(Counted::<{ Hooks::CALLBACKS.bits() }>(count.clone()));
    let entity = world.add(0, Body::default()).unwrap();
    world.set_bind(entity, Bind::to(entity)).unwrap();
    world.tick(0).unwrap();
    assert_eq!(Rc::strong_count(&count), 2);
    drop(world);
    assert_eq!(Rc::strong_count(&count), 1);
}

#[test]
#[should_panic = "Hooks::BODIES needs Host::read_body"]
fn a_hook_that_is_asked_for_and_missing_is_named() {
    let mut world = World::with_host(Counted::<{ Hooks::BODIES.bits() }>(Rc::default()));
    let entity = world.add_hosted(0).unwrap();
    _ = world.move_by(entity, [1.0; 3]);
}
