"""When worlds and bodies are freed."""

import gc
import sys
import threading

import clinch
import pytest
from clinch import Body, Entity, Hooks, World


@pytest.mark.usefixtures("follower")
def test_a_closed_world_refuses_calls_even_if_a_hook_closed_it(world: World) -> None:
    world.set_hooks(Hooks(other_to_self=lambda *_: world.close()))
    for step in range(2):
        with pytest.raises(clinch.Error) as refusal:
            world.tick(step)
        assert refusal.value.status == clinch.ERROR_DESTROYED


@pytest.mark.usefixtures("follower")
def test_closing_waits_for_another_threads_call(world: World) -> None:
    closer = threading.Thread(target=world.close)
    world.set_hooks(Hooks(other_to_self=lambda *_: (closer.start(), closer.join(0.05))))
    assert world.tick(0) == clinch.OK
    closer.join()
    with pytest.raises(clinch.Error, match="closed"):
        world.tick(1)


def test_a_forgotten_world_is_freed_though_its_hook_refers_to_it() -> None:
    world = World()
    world.set_hooks(Hooks(remove=world.tick))
    destroy = world._destroy
    assert destroy.alive
    del world
    gc.collect()
    assert not destroy.alive


def test_a_body_lives_as_long_as_its_entity(world: World, follower: Entity) -> None:
    earlier, body = world.snapshot_save(), Body(y=7)
    unused = sys.getrefcount(body)
    entity = world.entity_add(body, key=3)
    assert sys.getrefcount(body) == unused + 1
    world.entity_remove(entity)
    assert sys.getrefcount(body) == unused

    # A restore takes the entity away unseen.
    world.entity_add(body, key=3)
    world.snapshot_restore(earlier)
    for key in range(4, 9):
        world.entity_add(Body(), key=key)
    assert sys.getrefcount(body) == unused

    world.entity_set_body(follower, body)
    world.tick(0)
    assert (body.x, body.y, sys.getrefcount(body)) == (50, 7, unused + 1)


def test_a_restore_brings_back_a_removed_entity(
    world: World, target: Entity, follower: Entity
) -> None:
    snapshot = world.snapshot_save()
    world.entity_remove(target)
    # The same key does not make it the same entity.
    world.entity_add(Body(), key=1)
    checksum = world.snapshot_checksum()
    for given, find, status in (
        (snapshot, None, clinch.ERROR_SNAPSHOT_UNKNOWN_KEY),
        (snapshot, lambda *_: None, clinch.ERROR_SNAPSHOT_UNKNOWN_KEY),
        (snapshot[:-1], None, clinch.ERROR_SNAPSHOT_CORRUPT),
    ):
        with pytest.raises(clinch.Error) as refusal:
            world.snapshot_restore(given, find)
        assert refusal.value.status == status
    with pytest.raises(ZeroDivisionError):
        world.snapshot_restore(snapshot, lambda *_: 1 / 0)
    assert world.snapshot_checksum() == checksum

    world.snapshot_restore(snapshot, lambda key, _: clinch.Pointers(Body(x=key), key, 9))
    world.tick(0)
    assert world.entity_body(follower).x == 1
    assert (world.entity_get(follower).user, world.bind_get(follower).meta_data) == (2, 9)
