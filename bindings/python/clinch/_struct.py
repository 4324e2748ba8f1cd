"""What every struct can do."""

import ctypes
from typing import Any, Self

from ._library import call_without_world


class Struct(ctypes.Structure):
    """A struct of clinch.h. It never moves in memory, and takes its members as keywords."""

    __slots__ = ()

    def copy(self) -> Self:
        """Returns a struct with the same members, in memory of its own."""
        return type(self).from_buffer_copy(self)

    def assign(self, other: Self) -> None:
        """Overwrites this struct in place, as a rollback must do to a body."""
        if not isinstance(other, type(self)):
            raise TypeError(f"expected a {type(self).__name__}, not {other!r}")
        ctypes.memmove(ctypes.byref(self), ctypes.byref(other), ctypes.sizeof(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_bytes, (type(self), bytes(self))

    def __repr__(self) -> str:
        names = [field[0] for field in self._fields_ if not field[0].startswith("_")]
        members = ", ".join(f"{name}={_plain(getattr(self, name))!r}" for name in names)
        return f"{type(self).__name__}({members})"

    def _initialize(self, function: str, *arguments: int) -> None:
        call_without_world(function, self, ctypes.sizeof(self), *arguments)


def _from_bytes(kind: type[Struct], data: bytes) -> Struct:
    return kind.from_buffer_copy(data)


def _plain(member: object) -> object:
    return tuple(map(_plain, member)) if isinstance(member, ctypes.Array) else member
