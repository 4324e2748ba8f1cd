//! The bodies that a world keeps, and refusals.

use clinch::safe::*;

pub fn kind<T>(result: Result<T>) -> Option<ErrorKind> {
    result.err().map(|error| error.kind())
}

/// An actor that pushes by 1 whoever is within 10 of it.
fn pusher(world: &mut World) -> Result<Entity> {
    world.apply_preset(Preset::Versus)?;
    let actor = world.add(0, Body::default())?;
    let reach = PushBox::new([-10.0; 3], [10.0; 3]).attempt_on(Axis::X, [1.0; 3]);
    world.declare_box(actor, reach).map(|()| actor)
}

#[test]
fn a_stale_handle_never_reaches_the_body_that_took_its_place() -> Result {
    let mut world = World::new();
    let old = world.add(1, Body::default().x(1.0))?;
    world.remove(old)?;
    assert_eq!(kind(world.body(old)), Some(ErrorKind::StaleHandle));
    let new = world.add(2, Body::default().x(2.0))?;
    assert_eq!(kind(world.body(old)), Some(ErrorKind::StaleHandle));
    assert_eq!(kind(world.body_mut(old)), Some(ErrorKind::StaleHandle));
    assert_eq!(kind(world.remove(old)), Some(ErrorKind::StaleHandle));
    assert_eq!((world.contains(old), world.contains(new), world[new].x), (false, true, 2.0));
    world.clear()?;
    assert_eq!((kind(world.body(new)), world.bodies().count()), (Some(ErrorKind::StaleHandle), 0));
    Ok(())
}

#[test]
fn handles_of_another_world_or_kind_are_refused() -> Result {
    let (mut world, mut other) = (World::new(), World::with_host_and_tag((), 1));
    world.add(1, Body::default())?;
    assert_eq!(kind(world.body(other.add(1, Body::default())?)), Some(ErrorKind::ForeignHandle));
    let set = world.create_box_set()?;
    for bits in [set.to_bits(), 0x3F_FFFF, u64::MAX] {
        assert_eq!(
            kind(world.body(Entity::from_bits(bits).unwrap())),
            Some(ErrorKind::StaleHandle)
        );
    }
    world.release_box_set(set)?;
    assert_eq!(kind(world.declare_box(set, PushBox::default())), Some(ErrorKind::StaleHandle));
    assert_eq!(Entity::from_bits(0), None);
    Ok(())
}

#[test]
#[should_panic = "StaleHandle"]
fn indexing_by_a_stale_handle_panics() {
    let mut world = World::new();
    let entity = world.add(1, Body::default()).unwrap();
    world.clear().unwrap();
    world[entity].x = 1.0;
}

#[test]
fn a_scope_sees_each_change_to_a_body() -> Result {
    let mut world = World::new();
    let actor = pusher(&mut world)?;
    let target = world.add(1, Body::default().x(100.0))?;
    world.begin_scope()?;
    world.push_actor(actor, 0)?;
    world[target].x = 5.0;
    world.push_actor(actor, 1)?;
    assert_eq!(world[target].x, 6.0);
    world.bodies_mut().for_each(|(_, body)| body.x *= -1.0);
    world.push_actor(actor, 2)?;
    assert_eq!(world[target].x, -5.0);
    world.end_scope()?;
    assert_eq!(kind(world.end_scope()), Some(ErrorKind::Scope));
    world.body_mut(target).map(drop)
}

#[test]
fn a_bad_body_is_a_fault_and_the_rest_go_on() -> Result {
    let mut world = World::new();
    pusher(&mut world)?;
    let bad = world.add(1, Body::default().y(f32::NAN))?;
    let good = world.add(2, Body::default().x(5.0))?;
    let (entity, error) = world.tick(0)?.last_fault.unwrap();
    assert_eq!((entity, error.kind(), world[good].x), (bad, ErrorKind::NotFinite, 6.0));
    assert_eq!(error.to_string(), "the body's y is NaN: it must be finite");
    world[bad].y = 0.0;
    assert!(world.tick(1)?.last_fault.is_none());
    Ok(())
}

#[test]
fn refused_settings_change_none() -> Result {
    let mut world = World::new();
    let before = world.settings()?;
    let changed =
        before.events(EventKinds::all()).event_capacity(5).simd(Simd::Scalar).push_window(9);
    let lacking = if cfg!(target_arch = "aarch64") { Simd::Sse2 } else { Simd::Neon };
    for (settings, expected) in [
        (changed.solid_rate(-1.0), ErrorKind::Range),
        (changed.event_capacity(u32::MAX), ErrorKind::Range),
        (changed.options(Options::from_bits_retain(1 << 30)), ErrorKind::UnknownConstant),
        (changed.simd(lacking), ErrorKind::Unsupported),
    ] {
        assert_eq!(kind(world.set_settings(settings)), Some(expected));
        assert_eq!(world.settings()?, before);
    }
    Ok(())
}

#[test]
fn a_negative_animation_is_not_taken_for_every_animation() -> Result {
    let mut world = World::new();
    let hero = world.add(1, Body::default())?;
    let point = Point::new(1, [0.0; 3]).animation(Some(-1));
    assert_eq!(kind(world.declare_point(hero, point)), Some(ErrorKind::Range));
    assert_eq!(
        kind(world.declare_box(hero, PushBox::default().animation(Some(-1)))),
        Some(ErrorKind::Range)
    );
    Ok(())
}

#[test]
fn a_world_moves_between_threads_and_is_read_from_several() -> Result {
    let mut world = World::new();
    let actor = pusher(&mut world)?;
    let target = world.add(1, Body::default().x(5.0))?;
    let world = std::thread::spawn(move || world.tick(0).map(|_| world)).join().unwrap()?;
    std::thread::scope(|threads| {
        for (entity, x, boxes) in [(actor, 0.0, 1), (target, 6.0, 0)] {
            let world = &world;
            threads.spawn(move || {
                for _ in 0..1000 {
                    assert_eq!(
                        (world[entity].x, world.active_boxes(entity).unwrap().count()),
                        (x, boxes)
                    );
                }
            });
        }
    });
    Ok(())
}
