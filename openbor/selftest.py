#!/usr/bin/env python3
"""Play the test module's scenes in an OpenBOR that is already built, and check the results.

Exits with 0 if every scene passed, 1 on any difference, and 2 if nothing could be run.
"""

from __future__ import annotations

import argparse
import re
import shlex
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from engine import SOURCES, Engine, EngineError, Module
from frames import Frame

SHOWCASE = "showcase"
MISTAKE = "clinch: "  # How the glue starts a line about a script's mistake.


@dataclass(frozen=True)
class Scene:
    """A script in module/scenes, with `// key: value` lines that tell the runner about it.

    engine: 3 or 4    runs on that version only
    integers: 64      runs only where scripts have 64-bit integers
    player: MODEL     the first player joins, as this model
    stock: yes        runs, with the same results, on an engine without clinch too
    level: COMMAND    a command of the level; `next` starts another level
    log: PATTERN      a regular expression that must match exactly one line of the log
    amber: X Y        a pixel of the last frame that a box covers
    clear: X Y        one that no box covers
    """

    path: Path

    def notes(self, key: str) -> list[str]:
        return re.findall(rf"^\s*// {key}: (.*)$", self.path.read_text(), re.MULTILINE)

    def runs_on(self, engine: Engine, stock: bool) -> bool:
        right_version = self.notes("engine") in ([], [str(engine.version)])
        if not right_version or (stock and self.notes("stock") != ["yes"]):
            return False
        return self.notes("integers") != ["64"] or engine.has_wide_integers()

    def module(self) -> Module:
        levels: list[list[str]] = [[]]
        for command in self.notes("level"):
            if command == "next":
                levels.append([])
            else:
                levels[-1].append(command)
        start = b'#include "data/scripts/start.c"\n'
        scripts = {"scene.c": self.path.read_bytes(), "level.c": start}
        return Module(scripts, levels, player="".join(self.notes("player")))


@dataclass
class Result:
    checks: int = 0
    failures: tuple[str, ...] = ()
    frame: Frame | None = None

    def check(self, passed: bool, failure: str) -> None:
        self.checks += 1
        if not passed:
            self.failures += (failure,)


def check_log(scene: Scene, log: str, result: Result) -> None:
    patterns = scene.notes("log")
    for pattern in patterns:
        count = sum(bool(re.search(pattern, line)) for line in log.splitlines())
        result.check(count == 1, f"{count} lines of the log match, not 1: {pattern}")
    for line in log.splitlines():
        if MISTAKE in line and not any(re.search(p, line) for p in patterns):
            result.check(False, f"unexpected in the log: {line}")


def play(engine: Engine, scene: Scene) -> Result:
    result = Result()
    pixels = [(key, place) for key in ("amber", "clear") for place in scene.notes(key)]
    try:
        with tempfile.TemporaryDirectory(prefix="clinch-scene-") as name:
            run = engine.run_in(Path(name), scene.module(), save_frames=bool(pixels))
            for actual, expected, *label in run.records("check"):
                failure = f"{' '.join(label)}: got {actual}, expected {expected}"
                result.check(float(actual) == float(expected), failure)
            if run.require_success().records("done") != [[str(result.checks)]]:
                raise EngineError(f"the scene's end or a check is missing:\n{run.log[-1500:]}")
            check_log(scene, run.log, result)
            if pixels:
                result.frame = Frame.last_in(Path(name))
                for key, place in pixels:
                    amber = result.frame.is_amber(*map(int, place.split()))
                    result.check(amber == (key == "amber"), f"pixel {place} is not {key}")
    except (EngineError, ValueError) as error:
        result.check(False, str(error))
    if not result.checks:
        result.check(False, "the scene checked nothing")
    return result


def parse_arguments(known: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path, help="the engine's executable")
    parser.add_argument("scenes", nargs="*", metavar="scene", help="default: all of them")
    parser.add_argument("--stock", action="store_true", help="only scenes that need no clinch")
    parser.add_argument("--wrap", default="", metavar="COMMAND", help="such as valgrind")
    parser.add_argument("--jobs", type=int, default=4, help="engines to run at once")
    parser.add_argument("--screenshot", type=Path, metavar="PNG", help=f"save scene {SHOWCASE}")
    parser.add_argument("--write", type=Path, metavar="FOLDER", help="write modules; play none")
    arguments = parser.parse_args()
    for name in arguments.scenes:
        if name not in known:
            parser.error(f"no scene is named {name}; there are: {', '.join(known)}")
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    return arguments


def main() -> int:
    scenes = {path.stem: Scene(path) for path in sorted(SOURCES.glob("scenes/*.c"))}
    arguments = parse_arguments(list(scenes))
    engine = Engine.detect(arguments.engine, shlex.split(arguments.wrap))
    asked = arguments.scenes or list(scenes)
    names = [name for name in asked if scenes[name].runs_on(engine, arguments.stock)]
    if left_out := [name for name in asked if name not in names]:
        print(f"Not for this engine: {', '.join(left_out)}")
    if not names:
        raise EngineError("no scene is left to play")
    if arguments.screenshot and SHOWCASE not in names:
        raise EngineError(f"--screenshot needs the scene {SHOWCASE}")
    if arguments.write:
        for name in names:
            scenes[name].module().write(arguments.write / name, engine.version)
        return 0

    checks = failed = 0
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = pool.map(lambda name: play(engine, scenes[name]), names)
        for name, result in zip(names, results, strict=True):
            print(f"{'FAIL' if result.failures else 'ok  '} {name} ({result.checks})", flush=True)
            for failure in result.failures:
                print("     " + failure.replace("\n", "\n     "))
            checks += result.checks
            failed += bool(result.failures)
            if arguments.screenshot and name == SHOWCASE and result.frame:
                arguments.screenshot.write_bytes(result.frame.doubled_png())
    print(f"OpenBOR {engine.version}: {len(names)} scenes, {checks} checks, {failed} scenes failed")
    return 1 if failed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (EngineError, OSError) as problem:
        print(f"selftest: {problem}", file=sys.stderr)
        sys.exit(2)
