"""The test module's pictures, drawn from rectangles."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable, Sequence

SCREEN_WIDTH, SCREEN_HEIGHT = 480, 272
HORIZON = 150

Colour = tuple[int, int, int]
Block = tuple[int, int, int, int, str]  # Left, top, width, height, colour name.

# The engine draws the first palette entry as transparent.
PALETTE: dict[str, Colour] = {
    "clear": (255, 0, 255),
    "sky": (32, 40, 64),
    "tower": (44, 54, 84),
    "floor": (64, 68, 80),
    "seam": (54, 58, 70),
    "skin": (232, 200, 176),
    "boot": (24, 24, 32),
    "blue": (72, 136, 232),
    "green": (88, 184, 120),
    "red": (216, 80, 88),
    "wood": (136, 104, 88),
    "stone": (128, 136, 152),
    "white": (232, 236, 240),
}


def png(width: int, rows: Sequence[bytes], palette: Iterable[Colour] | None = None) -> bytes:
    """Encode rows of palette indices, or of RGB triples if there is no palette."""
    colour_type = 2 if palette is None else 3
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", width, len(rows), 8, colour_type, 0, 0, 0))]
    if palette is not None:
        chunks.append((b"PLTE", b"".join(map(bytes, palette)).ljust(3 * 256, b"\0")))
    chunks.append((b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 9)))
    chunks.append((b"IEND", b""))
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(body)) + tag + body + struct.pack(">I", zlib.crc32(tag + body))
        for tag, body in chunks
    )


def picture(width: int, height: int, blocks: Iterable[Block]) -> bytes:
    rows = [bytearray(width) for _ in range(height)]
    for left, top, across, down, colour in blocks:
        for row in rows[top : top + down]:
            row[left : left + across] = [list(PALETTE).index(colour)] * across
    return png(width, [bytes(row[:width]) for row in rows], PALETTE.values())


def figure(shirt: str, reach: int) -> bytes:
    """A fighter who faces right, with its feet at (16, 56) and an arm `reach` long."""
    return picture(
        56,
        56,
        [
            (10, 0, 12, 12, "skin"),
            (18, 4, 2, 2, "boot"),
            (8, 13, 16, 22, shirt),
            (20, 17, reach, 5, shirt),
            (20 + reach, 16, 6, 7, "skin"),
            (8, 35, 6, 21, "boot"),
            (18, 35, 6, 21, "boot"),
        ],
    )


def street() -> bytes:
    blocks: list[Block] = [(0, 0, SCREEN_WIDTH, HORIZON, "sky")]
    for index, left in enumerate(range(8, SCREEN_WIDTH, 60)):
        top = 30 + index * 37 % 70
        blocks.append((left, top, 46, HORIZON - top, "tower"))
    blocks.append((0, HORIZON, SCREEN_WIDTH, SCREEN_HEIGHT - HORIZON, "floor"))
    blocks += [(0, top, SCREEN_WIDTH, 1, "seam") for top in range(HORIZON, SCREEN_HEIGHT, 20)]
    return picture(SCREEN_WIDTH, SCREEN_HEIGHT, blocks)


def pictures() -> dict[str, bytes]:
    """Every picture, by its path under the module's data folder."""
    sprites = {
        "blank": picture(8, 8, []),
        "hero": figure("blue", 4),
        "punch": figure("blue", 26),
        "holder": figure("green", 8),
        "thug": figure("red", 4),
        "crate": picture(28, 28, [(0, 0, 28, 28, "boot"), (2, 2, 24, 24, "wood")]),
        "ledge": picture(80, 50, [(0, 0, 80, 20, "white"), (0, 20, 80, 30, "stone")]),
        "apple": picture(8, 8, [(0, 2, 8, 6, "red"), (3, 0, 2, 2, "green")]),
        "puff": picture(12, 6, [(0, 3, 12, 3, "white"), (3, 0, 6, 3, "white")]),
    }
    for suffix in ("", "2", "3", "4"):
        sprites[f"font{suffix}"] = picture(64, 64, [])
    return {"bgs/street.png": street()} | {f"sprites/{n}.png": p for n, p in sprites.items()}
