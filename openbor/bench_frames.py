#!/usr/bin/env python3
"""Time whole frames of OpenBOR: binds against the stock engine, and each push mode by crowd size.

A fake clock gives every run the same ticks in the same frames. Each time is the mean CPU time of a
frame, in the fastest of several rounds. It needs a C compiler.
"""

from __future__ import annotations

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from art import SCREEN_WIDTH
from engine import GAVE_UP, HERE, SOURCES, Engine, EngineError, Module, lines

ROUNDS = 9
TICKS = 240
FRAMES = 60  # The last of a run, whose ticks follow the spawns.
BINDS = 500

BIND_PAIRS = "if (i & 1) bindentity(e, previous, 5, 1, 0, 1, 0);"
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


def crowd(entities: int, equipment: str) -> Module:
    """A level with 50 entities to a screen. `equipment` is script that runs for each."""
    width = entities * SCREEN_WIDTH // 50
    scripts = {
        "level.c": (SOURCES / "tools/frame_crowd.c").read_bytes(),
        "bench.h": lines(
            '#include "data/scripts/dc_space.h"',
            f"#define ENTITIES {entities}",
            f"#define FLOOR_WIDTH {width}",
            f"void equip(void e, void previous, int i) {{ {equipment} }}",
        ),
    }
    return Module(scripts, screens=width // SCREEN_WIDTH + 1, max_ticks=TICKS)


def frame_microseconds(engine: Engine, module: Module) -> float:
    run = engine.run(module)
    times = [int(time) for time in re.findall(r"@frame (\d+)", run.stderr)]
    if run.status != GAVE_UP or len(times) <= FRAMES or "clinch: " in run.log:
        raise EngineError(f"the level did not play its ticks cleanly:\n{run.log[-1500:]}")
    return statistics.mean(times[-FRAMES:]) / 1000


def fastest_in_turns(runs: Sequence[tuple[Engine, Module]], rounds: int) -> list[float]:
    times = [[frame_microseconds(*run) for run in runs] for _round in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def time_binds(stock: Engine, engine: Engine) -> None:
    module = crowd(2 * BINDS, BIND_PAIRS)
    plain, bound = fastest_in_turns([(stock, module), (engine, module)], ROUNDS)
    print("binds  stock_us  clinch_us  ratio")
    print(f"{BINDS:5} {plain:9.0f} {bound:10.0f} {bound / plain:6.3f}", flush=True)


def time_modes(engine: Engine) -> None:
    print("mode        50_us    500_us  ratio")
    for mode in ("no boxes", "PASS", "PER_ACTOR"):
        equipment = "" if mode == "no boxes" else GIVE_BOX % mode
        few, many = fastest_in_turns([(engine, crowd(size, equipment)) for size in (50, 500)], 3)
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
