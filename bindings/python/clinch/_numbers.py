"""Handles, and the checks that keep ctypes from wrapping an integer that is out of range."""

import operator
from collections.abc import Callable
from typing import NewType

Entity = NewType("Entity", int)
"""An entity's handle. 0 is none."""
BoxSet = NewType("BoxSet", int)
"""The handle of a set of boxes that entities can share. 0 is none."""
Owner = Entity | BoxSet
"""Whose boxes a call is about."""


def _within(name: str, least: int, end: int) -> Callable[[int], int]:
    def check(value: int) -> int:
        if not least <= operator.index(value) < end:
            raise OverflowError(f"{value} does not fit {name}")
        return operator.index(value)

    return check


int32 = _within("an int32_t", -(2**31), 2**31)
uint32 = _within("a uint32_t", 0, 2**32)
int64 = _within("an int64_t", -(2**63), 2**63)
uint64 = _within("a uint64_t", 0, 2**64)
