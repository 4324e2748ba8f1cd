"""Counts the instructions of seeded odd scenes and their plain twins, and lists the worst ratios."""

import argparse
import re
import statistics
import subprocess
import tempfile
from pathlib import Path


def instructions(dump: Path) -> int:
    total = re.search(r"^totals: (\d+)", dump.read_text(), re.MULTILINE)
    if not total or int(total[1]) == 0:
        raise SystemExit(f"{dump.name} counts no instructions")
    return int(total[1])


def search(program: str, first: int, last: int) -> list[tuple[float, int, str]]:
    """For each scene: its ratio, its twin's count, and its description."""
    with tempfile.TemporaryDirectory() as folder:
        callgrind = ["valgrind", "-q", "--tool=callgrind", f"--callgrind-out-file={folder}/dump"]
        options = ["--instr-atstart=no", "--collect-atstart=no"]
        command = [*callgrind, *options, program, str(first), str(last)]
        scenes = subprocess.check_output(command, text=True).splitlines()
        counts = [instructions(Path(folder, f"dump.{n + 1}")) for n in range(2 * len(scenes))]
    pairs = zip(counts[::2], counts[1::2], scenes, strict=True)
    return [(odd / twin, twin, scene.strip()) for twin, odd, scene in pairs]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="cliff_scenes.c, built")
    parser.add_argument("first", type=int, help="the number of the first scene")
    parser.add_argument("scenes", type=int)
    parser.add_argument("--worst", type=int, default=15, help="how many to list")
    arguments = parser.parse_args()
    results = search(arguments.program, arguments.first, arguments.first + arguments.scenes - 1)
    print("ratio\ttwin_instructions\tscene\tboxes\tcalls\tbodies\treach\toddities")
    for ratio, twin, scene in sorted(results, reverse=True)[: arguments.worst]:
        print(f"{ratio:.2f}\t{twin}\t{scene}")
    print(f"median of {len(results)} scenes: {statistics.median(r[0] for r in results):.2f}")


if __name__ == "__main__":
    main()
