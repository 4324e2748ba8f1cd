#!/usr/bin/env python3
"""Time whole frames of OpenBOR: binds against the stock engine, and each push mode by crowd size.

A fake clock gives every run the same ticks in the same frames. Each time is the mean CPU time of a
frame, in the median of several rounds. It needs a C compiler.
"""

from __future__ import annotations

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from art import SCREEN_WIDTH
from engine import GAVE_UP, HERE, SOURCES, Engine, EngineError, Module, lines

ROUNDS = 31
TICKS = 120
FRAMES = 24  # Those that are timed. They follow the spawns, and leave out the last few.
LAST_FRAMES = 4
BINDS = 500

BIND_TO_FIRST = "if (i) bindentity(e, getentity(0), i % 400, i % 90, 0, 1, 0);"
GIVE_BOX = """
    dc_space_config_push_mode(DC_SPACE_PUSH_MODE_%s);
    dc_space_config_push_window(DC_SPACE_PUSH_THROTTLE_DISABLED);
    dc_space_config_dust_model(NULL());
    dc_space_config_limits_x(0, FLOOR_WIDTH);
    changeentityproperty(e, "speed", 1);
    setlocalvar("self", e);
    dc_space_start(0);
    dc_space_setup_bounds(-20, 20, 0, 60, -8, 8, DC_SPACE_TEMPLATE_PASSIVE);
    dc_space_setup_target(DC_SPACE_TARGET_PRESET_PASSIVE | DC_SPACE_TARGET_SAME_TYPE);
    dc_space_end();
"""


@dataclass(frozen=True)
class Crowd:
    entities: int
    equipment: str = ""  # Script that runs for each entity.
    binds: int = 0  # How many that script binds.

    def module(self) -> Module:
        """A level with 50 entities to a screen."""
        width = self.entities * SCREEN_WIDTH // 50
        scripts = {
            "level.c": (SOURCES / "tools/frame_crowd.c").read_bytes(),
            "census.c": (SOURCES / "tools/frame_census.c").read_bytes(),
            "bench.h": lines(
                '#include "data/scripts/dc_space.h"',
                f"#define ENTITIES {self.entities}",
                f"#define FLOOR_WIDTH {width}",
                f"void equip(void e, int i) {{ {self.equipment} }}",
            ),
        }
        level = ["updatescript data/scripts/census.c"]
        return Module(scripts, [level], screens=width // SCREEN_WIDTH + 1, max_ticks=TICKS)

    def frame_microseconds(self, engine: Engine) -> float:
        run = engine.run(self.module())
        times = [int(time) for time in re.findall(r"@frame (\d+)", run.stderr)]
        if run.status != GAVE_UP or len(times) <= FRAMES + LAST_FRAMES or "clinch: " in run.log:
            raise EngineError(f"the level did not play its ticks cleanly:\n{run.log[-1500:]}")
        if (census := run.records("census")) != [[str(self.entities), str(self.binds)]]:
            raise EngineError(f"entities or binds were lost: {census} are left")
        return statistics.mean(times[-FRAMES - LAST_FRAMES : -LAST_FRAMES]) / 1000


def play_in_turns(runs: Sequence[tuple[Crowd, Engine]], rounds: int) -> list[tuple[float, ...]]:
    """The times of each run, by round."""
    times = [[crowd.frame_microseconds(engine) for crowd, engine in runs] for _ in range(rounds)]
    return list(zip(*times, strict=True))


def time_binds(stock: Engine, engine: Engine) -> None:
    crowd = Crowd(BINDS + 1, BIND_TO_FIRST, BINDS)
    plain, bound = play_in_turns([(crowd, stock), (crowd, engine)], ROUNDS)
    ratios = [ours / theirs for ours, theirs in zip(bound, plain, strict=True)]
    low, middle, high = statistics.quantiles(ratios)
    print("binds  stock_us  clinch_us  ratio  quartiles")
    print(
        f"{BINDS:5} {statistics.median(plain):9.0f} {statistics.median(bound):10.0f}",
        f"{middle:6.3f}  {low:.3f} to {high:.3f}",
        flush=True,
    )


def time_modes(engine: Engine) -> None:
    print("mode        50_us    500_us  ratio")
    for mode in ("no boxes", "PASS", "PER_ACTOR"):
        equipment = "" if mode == "no boxes" else GIVE_BOX % mode
        runs = [(Crowd(size, equipment), engine) for size in (50, 500)]
        few, many = map(statistics.median, play_in_turns(runs, 5))
        print(f"{mode:9} {few:7.0f} {many:9.0f} {many / few:6.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stock", type=Path, help="an engine without clinch")
    parser.add_argument("engine", type=Path, help="the same, built in the same way with clinch")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="clinch-clock-") as folder:
        clock = Path(folder, "clock.so")
        build = ["cc", "-O2", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]
        subprocess.run([*build, HERE / "frame_clock.c", "-o", clock], check=True)
        stock, engine = (
            Engine.detect(path, ["env", f"LD_PRELOAD={clock}"])
            for path in (arguments.stock, arguments.engine)
        )
        time_binds(stock, engine)
        time_modes(engine)


if __name__ == "__main__":
    try:
        main()
    except (EngineError, OSError, subprocess.CalledProcessError) as problem:
        sys.exit(f"bench_frames: {problem}")
