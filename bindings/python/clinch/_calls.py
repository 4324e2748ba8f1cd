"""A world's life, and what each call on it goes through."""

import ctypes
import threading
import weakref
from collections.abc import Callable
from typing import Any, Self

from ._constants import ERROR_DESTROYED
from ._functions import SIGNATURES
from ._library import Error, call_without_world, library
from ._numbers import uint32


def _declare_functions() -> None:
    for name, (result, *parameters) in SIGNATURES.items():
        function = getattr(library, name)
        function.restype = result
        function.argtypes = parameters


_declare_functions()


class Calls:
    """Owns a clinch_world."""

    def __init__(self, tag: int) -> None:
        made = ctypes.c_ssize_t()
        call_without_world("clinch_world_create", uint32(tag), made)
        self.lock = threading.RLock()
        """Every call takes this. Hold it to keep other threads out while you touch bodies."""
        self._pointer = made.value
        self._destroy = weakref.finalize(self, library.clinch_world_destroy, made.value)
        # At exit, a daemon thread may still be in a call.
        self._destroy.atexit = False
        self._failure: BaseException | None = None

    def close(self) -> None:
        """Frees the world. Any later call raises an Error with ERROR_DESTROYED."""
        with self.lock:
            self._destroy()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def __reduce__(self) -> str:
        raise TypeError("a world cannot be copied or pickled: save a snapshot")

    @property
    def message(self) -> str:
        """Why the latest refused call was refused, or what the latest fault was."""
        with self.lock:
            text: bytes = library.clinch_world_message(self._open())
        return text.decode(errors="replace")

    def _open(self) -> int:
        if not self._destroy.alive:
            raise Error(ERROR_DESTROYED, "the world is closed")
        return self._pointer

    def _call(self, name: str, *arguments: object) -> int:
        with self.lock:
            return self._check(getattr(library, name)(self._open(), *arguments))

    def _check(self, status: int) -> int:
        if self._failure is not None:
            try:
                raise self._failure
            finally:
                self._failure = None
        if status < 0:
            raise Error(status, self.message)
        return status

    def _list(self, element: Any, name: str, *arguments: object) -> list[Any]:
        stride = [ctypes.sizeof(element)] if issubclass(element, ctypes.Structure) else []
        capacity = 16
        count = ctypes.c_uint32()
        while True:
            room = (element * capacity)()
            self._call(name, *arguments, room, *stride, capacity, count)
            if count.value <= capacity:
                return list(room[: count.value])
            capacity = count.value

    def _text(self, name: str, *arguments: object) -> str:
        with self.lock:
            return text_of(self._call, name, *arguments)


def text_of(call: Callable[..., int], *arguments: object) -> str:
    """Makes a call that writes text, first to measure it."""
    length = ctypes.c_uint32()
    call(*arguments, None, 0, length)
    room = ctypes.create_string_buffer(length.value + 1)
    call(*arguments, room, len(room), length)
    return room.value.decode()
