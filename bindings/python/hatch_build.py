"""Puts the library and its licences in the wheel, and marks the wheel as one for this platform."""

import os
import sysconfig
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class NativeLibrary(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if "CLINCH_NATIVE" not in os.environ:
            raise RuntimeError("build the wheel with `make wheel`, in the project's root")
        for path in Path(os.environ["CLINCH_NATIVE"]).iterdir():
            build_data["force_include"][str(path)] = f"clinch/{path.name}"
        platform = sysconfig.get_platform().replace("-", "_").replace(".", "_")
        build_data["tag"] = f"py3-none-{platform}"
        build_data["pure_python"] = False
