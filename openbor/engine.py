"""Write a module that boots straight into a level, and run it in a headless OpenBOR."""

from __future__ import annotations

import os
import re
import struct
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import art

HERE = Path(__file__).resolve().parent
SOURCES = HERE / "module"
PAK = "Paks/module.pak"
LOG = "Logs/OpenBorLog.txt"
WEAPON_MODELS = ("fencer", "lancer")
GAVE_UP = 3  # The exit status of a module that no script ended in time.


class EngineError(Exception):
    """The engine could not be run, or did not finish what it was given."""


def lines(*text: str) -> bytes:
    return ("\n".join(text) + "\n").encode()


def settings(version: int) -> bytes:
    """Settings with logging on, no logo, no OpenGL and no vertical sync.

    With vertical sync 4.0 divides by the dummy display's refresh rate of 0.
    """
    if version == 3:
        data = bytearray(352)
        struct.pack_into("<I", data, 0, 0x33748)  # The file's format.
        struct.pack_into("<ii16xi", data, 12, 1, 44100, 16)  # It needs sound: on, rate, bits.
        struct.pack_into("<ii", data, 288, 2, 1)  # Neither logo nor credits; log.
        struct.pack_into("<f", data, 344, 1.0)  # Scale.
    else:
        data = bytearray(320)
        struct.pack_into("<I", data, 0, 0x33749)
        struct.pack_into("<i", data, 280, 1)  # Log.
        struct.pack_into("<iif", data, 304, 2, 0, 1.0)  # 200 frames a second; no OpenGL; scale.
    return bytes(data)


def model_text(path: Path, version: int) -> bytes:
    """A model's file, less the bind callbacks on the engine that has none."""
    text = path.read_text().splitlines()
    return lines(*(line for line in text if version == 4 or not line.startswith("on_bind_")))


@dataclass(frozen=True)
class Module:
    """What sets one module apart from the next. The engine finds scripts by their names."""

    scripts: Mapping[str, bytes]  # By name under data/scripts.
    levels: Sequence[Sequence[str]] = ((),)  # Each level's own commands, such as walls.
    screens: int = 2
    max_ticks: int = 2000
    player: str = ""  # The first player's model. Without one, no player takes part.

    def verb_for(self, model: str) -> str:
        """How models.txt lists a model. The player and his weapons load before the level does."""
        return "load" if self.player and model in (self.player, *WEAPON_MODELS) else "know"

    def files(self, version: int) -> dict[str, bytes]:
        models = sorted(SOURCES.glob("chars/*.txt"))
        data = art.pictures()
        data |= {f"chars/{path.name}": model_text(path, version) for path in models}
        for path in (*SOURCES.glob("scripts/*"), HERE / "scripts/dc_space.h"):
            data[f"scripts/{path.name}"] = path.read_bytes()
        data |= {f"scripts/{name}": source for name, source in self.scripts.items()}
        data["scripts/run.h"] = lines(
            f"#define ENGINE_VERSION {version}",
            f"#define MAX_TICKS {self.max_ticks}",
            f"#define GAVE_UP {GAVE_UP}",
            f'#define PLAYER_MODEL "{self.player}"',
        )
        data["video.txt"] = lines(f"video {art.SCREEN_WIDTH}x{art.SCREEN_HEIGHT}")
        # Models load on demand, so that a stock engine never compiles a dc_space call.
        data["models.txt"] = lines(
            "nodropspawn",
            "nodropen",
            "maxfollows 12",
            *(f"{self.verb_for(path.stem)} {path.stem} data/chars/{path.name}" for path in models),
        )
        data["levels.txt"] = lines(
            "skiptoset 0",
            "set only",
            f"skipselect {self.player}",
            "z 160 260 160",
            *(f"file data/levels/{number}.txt" for number in range(len(self.levels))),
        )
        for number, commands in enumerate(self.levels):
            data[f"levels/{number}.txt"] = lines(
                "settime 0",
                "notime 1",
                # Type 2 leads on to the next level even with no player, but lets none join.
                "type 0" if self.player else "type 2",
                "background data/bgs/street.png",
                "panel data/bgs/street.png",
                *["order a"] * self.screens,
                "updatedscript data/scripts/watchdog.c",
                *commands,
                # A level with a player ends once it has no enemy and no entry left to reach.
                *(("wait", "at 100000") if self.player else ()),
            )
        # Loose files under data/ win over the pak, which only has to exist.
        files = {PAK: b"", "Saves/default.cfg": settings(version)}
        return files | {f"data/{name}": content for name, content in data.items()}

    def write(self, folder: Path, version: int) -> None:
        for name, content in self.files(version).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)


@dataclass(frozen=True)
class Run:
    status: int  # Negative for the signal that ended the engine.
    log: str
    stderr: str

    def records(self, tag: str) -> list[list[str]]:
        """The words after each `@tag` in the log. The engine leaves some lines unfinished."""
        return [rest.split() for rest in re.findall(rf"@{tag} (.*)", self.log)]

    def require_success(self) -> Run:
        if self.status != 0:
            tail = (self.log[-1500:] + self.stderr[-3000:]).strip()
            raise EngineError(f"the engine exited with status {self.status}:\n{tail}")
        return self


@dataclass(frozen=True)
class Engine:
    command: Sequence[str]
    version: int  # 3 or 4.
    timeout: float = 600

    @staticmethod
    def detect(path: Path, wrapper: Sequence[str] = ()) -> Engine:
        """Boot the engine once to learn its version. `wrapper` goes before later commands."""
        if not path.is_file() or not os.access(path, os.X_OK):
            raise EngineError(f"{path} is not an executable file")
        program = str(path.resolve())
        # Both log their version before the other one's settings can do any harm.
        run = Engine([program], 3, 60).run(Module({"level.c": b"void main() { shutdown(0); }\n"}))
        found = re.search(r"^OpenBoR v([34])\.", run.log, re.MULTILINE | re.IGNORECASE)
        if not found:
            raise EngineError(f"{path} did not log a version of OpenBOR 3 or 4")
        return Engine([*wrapper, program], int(found[1]))

    def has_wide_integers(self) -> bool:
        """Whether its scripts have 64-bit integers, which are the kinds of value 3 and 4."""
        probe = b'void main() { log("@kind " + typeof(4294967296) + "\\n"); shutdown(0); }\n'
        kinds = self.run(Module({"level.c": probe})).require_success().records("kind")
        if not kinds:
            raise EngineError("the probe for 64-bit integers logged nothing")
        return kinds[0] in (["3"], ["4"])

    def run(self, module: Module) -> Run:
        with tempfile.TemporaryDirectory(prefix="clinch-module-") as folder:
            return self.run_in(Path(folder), module)

    def run_in(self, folder: Path, module: Module, *, save_frames: bool = False) -> Run:
        """Run in `folder`. With `save_frames`, SDL leaves each frame there as a BMP file."""
        module.write(folder, self.version)
        environment = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        if save_frames:
            environment["SDL_VIDEO_DUMMY_SAVE_FRAMES"] = "1"
        try:
            result = subprocess.run(
                [*self.command, PAK],
                cwd=folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=self.timeout,
                check=False,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            raise EngineError(str(error)) from error
        log = (folder / LOG).read_bytes() if (folder / LOG).exists() else b""
        return Run(
            result.returncode, log.decode(errors="replace"), result.stderr.decode(errors="replace")
        )
