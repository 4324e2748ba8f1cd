"""Hooks, and how C's arguments reach them."""

import ctypes
import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from ._numbers import Entity, int32, uint64
from ._structs import Bind, Body, Change, Move

Sized = TypeVar("Sized", Bind, Body, Move)


@dataclass(frozen=True, kw_only=True, slots=True)
class Hooks:
    """As clinch_hooks, without the context. The `int` after an entity is its `user`.

    If a hook raises, the call finishes without hooks, and then raises the same exception.
    """

    read_body: Callable[[int, Body], object] | None = None
    """Data hook. Fills in the body of a user. It comes with write_body."""
    write_body: Callable[[Change], object] | None = None
    """Data hook. Applies a change."""
    read_bind: Callable[[Entity, int, Bind], object] | None = None
    """Data hook. Fills in an entity's bind. It comes with target_cleared."""
    target_cleared: Callable[[Entity, int], object] | None = None
    """Data hook. clinch has cleared the target of this entity's bind."""
    frame_count: Callable[[Entity, int, int], int] | None = None
    """Data hook. Returns the frames in an animation, or 0 if the entity lacks it."""
    blocking: Callable[[Move], float | tuple[float, int]] | None = None
    """Data hook. Returns the free fraction of a move, or that and a number for the blocker."""
    other_to_self: Callable[[Entity, int, Entity, int], object] | None = None
    """Game hook. The first callback of a bind update: the target, then the follower."""
    self_to_other: Callable[[Entity, int, Entity, int], object] | None = None
    """Game hook. The second callback: the follower, then the target."""
    enter_animation: Callable[[Entity, int, int], object] | None = None
    """Game hook. Starts an animation."""
    enter_frame: Callable[[Entity, int, int], object] | None = None
    """Game hook. Goes to a frame."""
    remove: Callable[[Entity, int, int], object] | None = None
    """Game hook. A bind removes its follower, for a REASON_ constant."""


# A hook is given copies, since it may keep them.
def _copy(kind: type[Sized], address: int) -> Sized:
    copy = kind.from_buffer_copy(ctypes.string_at(address, ctypes.sizeof(kind)))
    copy.size = ctypes.sizeof(kind)
    return copy


def _address(pointer: Any) -> int:
    return ctypes.addressof(pointer.contents)


def _read_bodies(hook: Any, users: Any, bodies: Any, stride: int, count: int) -> None:
    for index in range(count):
        address = _address(bodies) + index * stride
        body = _copy(Body, address)
        hook(users[index], body)
        Body.from_address(address).assign(body)


def _write_bodies(hook: Any, changes: Any, stride: int, count: int) -> None:
    for index in range(count):
        hook(Change.from_address(_address(changes) + index * stride).copy())


def _read_bind(hook: Any, entity: int, user: int, pointer: Any) -> None:
    bind = _copy(Bind, _address(pointer))
    hook(entity, user, bind)
    pointer.contents.assign(bind)


def _frame_count(hook: Any, *arguments: int) -> int:
    return int32(hook(*arguments))


def _blocking(hook: Any, move: Any, blocker: Any) -> float:
    answer = hook(_copy(Move, _address(move)))
    fraction, number = answer if isinstance(answer, tuple) else (answer, 0)
    blocker[0] = uint64(number)
    return ctypes.c_float(fraction).value


# By member of clinch_hooks: the member of Hooks, what calls it, and the answer once a hook has
# failed, which moves nobody and ends no bind.
ADAPTERS: dict[str, tuple[str, Callable[..., object], object]] = {
    "read_bodies": ("read_body", _read_bodies, None),
    "write_bodies": ("write_body", _write_bodies, None),
    "read_bind": ("read_bind", _read_bind, None),
    "target_cleared": ("target_cleared", operator.call, None),
    "frame_count": ("frame_count", _frame_count, 2**31 - 1),
    "blocking": ("blocking", _blocking, 0.0),
    "other_to_self": ("other_to_self", operator.call, None),
    "self_to_other": ("self_to_other", operator.call, None),
    "enter_animation": ("enter_animation", operator.call, None),
    "enter_frame": ("enter_frame", operator.call, None),
    "remove": ("remove", operator.call, None),
}
