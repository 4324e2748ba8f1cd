"""Loads the shared library: the package's own, or the one that CLINCH_LIBRARY names."""

import ctypes
import os
import sys
from pathlib import Path

from ._constants import OK, VERSION_MAJOR, VERSION_MINOR


def _load() -> ctypes.CDLL:
    name = {"win32": "clinch.dll", "darwin": "libclinch.dylib"}.get(sys.platform, "libclinch.so")
    path = os.environ.get("CLINCH_LIBRARY") or str(Path(__file__).with_name(name))
    try:
        loaded = ctypes.CDLL(path)
        status = loaded.clinch_version_check(VERSION_MAJOR, VERSION_MINOR)
    except (OSError, AttributeError) as error:
        raise ImportError(f"cannot load clinch's library: {error}") from error
    if status != OK:
        raise ImportError(f"{path} does not serve clinch {VERSION_MAJOR}.{VERSION_MINOR}")
    return loaded


library = _load()


class Error(Exception):
    """A call was refused, and changed nothing. `status` is an ERROR_ constant."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(status, message)
        self.status = status
        self.message = message

    def __str__(self) -> str:
        return self.message


def call_without_world(name: str, *arguments: object) -> int:
    """Makes a call that has no world to leave a message in."""
    status: int = getattr(library, name)(*arguments)
    if status < 0:
        raise Error(status, f"{name}: {library.clinch_status_name(status).decode()}")
    return status
