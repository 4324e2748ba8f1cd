"""What hooks are given, and what becomes of their answers and exceptions."""

from collections.abc import Callable

import clinch
import pytest
from clinch import Entity, Hooks, World

MATCH_OR_REMOVE = clinch.BIND_ANIMATION_TARGET | clinch.BIND_ANIMATION_REMOVE


def test_an_exception_comes_out_after_the_call(world: World, follower: Entity) -> None:
    later = []

    def interrupt(*_arguments: int) -> None:
        raise KeyboardInterrupt

    world.set_hooks(Hooks(other_to_self=interrupt, self_to_other=lambda *got: later.append(got)))
    with pytest.raises(KeyboardInterrupt):
        world.tick(0)
    assert (world.entity_body(follower).x, later) == (50, [])
    world.set_hooks(Hooks())
    assert world.tick(1) == clinch.OK


def test_a_bad_answer_moves_nobody_and_ends_no_bind(
    world: World, target: Entity, follower: Entity
) -> None:
    world.bind_set(follower, clinch.Bind(target=target, config=MATCH_OR_REMOVE))
    world.set_hooks(Hooks(blocking=lambda _: None, frame_count=lambda *_: None))
    with pytest.raises(TypeError):
        world.entity_move_by(target, 5, 0, 0)
    with pytest.raises(TypeError):
        world.tick(0)
    assert (world.entity_body(target).x, world.bind_get(follower).target) == (50, target)


@pytest.mark.usefixtures("follower")
def test_a_hook_may_replace_itself_and_catch_a_refusal(world: World) -> None:
    statuses = []

    def first(*_arguments: int) -> None:
        world.set_hooks(Hooks(self_to_other=lambda *_: statuses.append(clinch.OK)))
        try:
            world.order_set(world.order_get())
        except clinch.Error as refusal:
            statuses.append(refusal.status)

    world.set_hooks(Hooks(other_to_self=first))
    world.tick(0)
    assert statuses == [clinch.ERROR_BUSY, clinch.OK]


def test_game_hooks_get_their_arguments(world: World, target: Entity, follower: Entity) -> None:
    config = MATCH_OR_REMOVE | clinch.BIND_FRAME_TARGET
    world.bind_set(follower, clinch.Bind(target=target, config=config))
    expected = {
        "other_to_self": (target, -11, follower, 22),
        "self_to_other": (follower, 22, target, -11),
        "frame_count": (follower, 22, 3),
        "enter_animation": (follower, 22, 3),
        "enter_frame": (follower, 22, 2),
        "remove": (follower, 22, clinch.REASON_ANIMATION),
    }
    heard, frames = {}, 5

    def listener(name: str) -> Callable[..., int]:
        def hear(*arguments: int) -> int:
            heard[name] = arguments
            return frames

        return hear

    world.set_hooks(Hooks(**{name: listener(name) for name in expected}))
    world.tick(0)
    frames = 0
    world.tick(1)
    assert heard == expected


def test_a_host_may_keep_its_own_bodies_and_binds(world: World) -> None:
    places, cleared = [50.0, 0.0], []

    def read_body(user: int, body: clinch.Body) -> None:
        body.x = places[user]

    def write_body(change: clinch.Change) -> None:
        places[change.user] = change.x

    def read_bind(_entity: Entity, user: int, bind: clinch.Bind) -> None:
        if user == 1:
            bind.assign(clinch.Bind(target=target, config=clinch.BIND_X_TARGET, offset_x=4))

    hooks = Hooks(
        read_body=read_body,
        write_body=write_body,
        read_bind=read_bind,
        target_cleared=lambda *got: cleared.append(got),
    )
    world.set_hooks(hooks)
    target, follower = (world.entity_add(None, key=key, user=key) for key in range(2))
    world.tick(0)
    world.entity_remove(target)
    assert (places, cleared) == ([50, 54], [(follower, 1)])
