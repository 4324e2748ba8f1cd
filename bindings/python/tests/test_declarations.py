"""The layer against the C compiler. CLINCH_FACTS names a file of what facts.awk's program prints."""

import ctypes
import importlib.metadata
import os
from pathlib import Path

import clinch
from clinch import _structs


def facts(kind: str) -> list[list[str]]:
    lines = [line.split() for line in Path(os.environ["CLINCH_FACTS"]).read_text().splitlines()]
    found = [words[1:] for words in lines if words[0] == kind]
    assert found
    return found


def struct_named(name: str) -> type[ctypes.Structure]:
    return getattr(_structs, name.removeprefix("clinch_").title().replace("_", ""))


def test_the_constants_are_those_of_c() -> None:
    for name, value in facts("constant"):
        assert getattr(clinch, name.removeprefix("CLINCH_")) == int(value), name


def test_the_layouts_are_those_of_c() -> None:
    for name, size in facts("struct"):
        assert ctypes.sizeof(struct_named(name)) == int(size), name
    for name, member, offset in facts("member"):
        struct = struct_named(name)
        field = getattr(struct, member, None) or getattr(struct, f"_{member}", None)
        assert (field or getattr(struct, f"{member}_")).offset == int(offset), (name, member)


def test_every_function_has_a_counterpart() -> None:
    names = {name.removeprefix("clinch_").removeprefix("world_") for (name,) in facts("function")}
    missing = names - {*dir(clinch), *dir(clinch.World)}
    others = {"create", "destroy", "lock", "unlock", "version", "version_check", "bodies_moved"}
    assert {name for name in missing if not name.endswith("_init")} == others


def test_the_wheel_and_the_library_have_one_version() -> None:
    major, minor, patch = map(int, importlib.metadata.version("clinch").split("."))
    assert clinch.library_version() == major * 10000 + minor * 100 + patch
