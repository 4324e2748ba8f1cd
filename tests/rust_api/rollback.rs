//! Snapshots, with their bodies.

use crate::bodies::kind;
use clinch::safe::*;
use std::collections::BTreeMap;

/// Three solid bodies in a row, of which the first is shoved into the others. A fourth is removed.
fn row() -> Result<World> {
    let mut world = World::new();
    world.apply_preset(Preset::Versus)?;
    let gone = world.add(9, Body::default())?;
    for key in 0..3 {
        let entity = world.add(key, Body::default().x(25.0 * key as f32))?;
        world.declare_box(entity, PushBox::body([-10.0; 3], [10.0; 3]))?;
    }
    world.remove(gone)?;
    world.set_shove(world.order()?[0], Shove::new([4.0, 0.0, 0.0]).steps(10))?;
    world.tick(0).map(|_| world)
}

fn state(world: &World) -> Result<(u64, Vec<(Entity, Body)>)> {
    Ok((world.checksum()?, world.bodies().map(|(entity, body)| (entity, *body)).collect()))
}

fn play_on(world: &mut World) -> Result<(u64, Vec<(Entity, Body)>)> {
    (1..20).try_for_each(|step| world.tick(step).map(drop))?;
    state(world)
}

#[test]
fn a_restore_brings_back_the_removed_and_drops_the_added() -> Result {
    let mut world = row()?;
    let (saved, before) = (world.save()?, state(&world)?);
    let after = play_on(&mut world)?;
    assert_ne!(after.1, before.1);
    let added = world.add(7, Body::default())?;
    world.remove(before.1[1].0)?;

    world.restore(&saved)?;
    assert_eq!((state(&world)?, kind(world.body(added))), (before, Some(ErrorKind::StaleHandle)));
    assert_eq!(play_on(&mut world)?, after);
    Ok(())
}

#[test]
fn bytes_and_bodies_open_in_another_world() -> Result {
    let mut world = row()?;
    let saved = world.save()?;
    let bodies = BTreeMap::from_iter(saved.bodies());
    assert_eq!(Vec::from_iter(bodies.keys().copied()), [0, 1, 2]);
    let mut peer = World::new();
    peer.restore_bytes(saved.bytes(), |key, _| bodies.get(&key).map(|body| **body))?;
    assert_eq!(play_on(&mut peer)?, play_on(&mut world)?);
    Ok(())
}

#[test]
fn a_refused_restore_changes_nothing() -> Result {
    let mut world = row()?;
    let saved = world.save()?;
    let now = play_on(&mut world)?;
    let cut_short = world.restore_bytes(&saved.bytes()[..40], |_, _| Some(Body::default()));
    assert_eq!(kind(cut_short), Some(ErrorKind::SnapshotCorrupt));
    assert_eq!(kind(world.restore(&Snapshot::default())), Some(ErrorKind::SnapshotCorrupt));
    let lacking = world.restore_bytes(saved.bytes(), |key, _| (key != 2).then(Body::default));
    assert_eq!(kind(lacking), Some(ErrorKind::SnapshotUnknownKey));
    assert_eq!(state(&world)?, now);
    Ok(())
}

#[test]
fn saving_over_a_snapshot_uses_its_memory_again() -> Result {
    let mut world = row()?;
    let mut saved = world.save()?;
    let place = saved.bytes().as_ptr();
    world.remove(world.order()?[0])?;
    world.save_into(&mut saved)?;
    assert_eq!((saved.bytes(), saved.bodies().count()), (world.save()?.bytes(), 2));
    assert_eq!(saved.bytes().as_ptr(), place);
    Ok(())
}
