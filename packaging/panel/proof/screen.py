"""A screen dump, and the patches of one colour in it."""

import re
import struct
import zlib
from array import array
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

Point = tuple[float, float]
SMALLEST_CONTROL = 28


@dataclass(frozen=True, order=True)
class Box:
    """The bounds of a patch of one colour. Boxes sort in reading order."""

    top: int
    left: int
    bottom: int
    right: int
    colour: bytes

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def joined(self, other: Self) -> "Box":
        top, left = min(self.top, other.top), min(self.left, other.left)
        return Box(top, left, max(self.bottom, other.bottom), max(self.right, other.right), self.colour)


@dataclass(frozen=True)
class Screen:
    width: int
    height: int
    rgb: bytes

    @classmethod
    def from_ppm(cls, ppm: bytes) -> Self:
        _, size, _, rgb = ppm.split(b"\n", 3)
        width, height = map(int, size.split())
        return cls(width, height, rgb)

    def turned_back(self, degrees: int) -> "Screen":
        """The screen rotated back, so that a picture that was turned clockwise by `degrees` is
        upright."""
        if degrees == 0:
            return self
        turned = array("B", self.rgb)
        row = 3 * self.height
        for y, column in enumerate(reversed(range(self.width))):
            for channel in range(3):
                turned[y * row + channel : (y + 1) * row : 3] = array(
                    "B", self.rgb[3 * column + channel :: 3 * self.width]
                )
        return Screen(self.height, self.width, turned.tobytes()).turned_back(degrees - 90)

    def row(self, y: int) -> bytes:
        return self.rgb[3 * self.width * y : 3 * self.width * (y + 1)]

    def pixel(self, x: float, y: float) -> bytes:
        return self.row(int(y))[3 * int(x) : 3 * int(x) + 3]

    @property
    def background(self) -> bytes:
        return self.pixel(0, 0)

    @cached_property
    def boxes(self) -> list[Box]:
        """Every connected patch of one colour, other than the background's, that could be a control."""
        patches: list[Box] = []
        merged_into: dict[int, int] = {}

        def find(patch: int) -> int:
            while patch in merged_into:
                patch = merged_into[patch]
            return patch

        above: list[tuple[Box, int]] = []
        for y in range(self.height):
            runs = []
            for found in re.finditer(rb"(...)\1*", self.row(y), re.DOTALL):
                run = Box(y, found.start() // 3, y + 1, found.end() // 3, found[1])
                if run.width < 3 or run.colour == self.background:
                    continue
                touching = {
                    find(patch)
                    for other, patch in above
                    if other.colour == run.colour and other.left < run.right and run.left < other.right
                }
                patch = min(touching, default=len(patches))
                if not touching:
                    patches.append(run)
                for part in [run, *(patches[other] for other in touching)]:
                    patches[patch] = patches[patch].joined(part)
                merged_into |= dict.fromkeys(touching - {patch}, patch)
                runs.append((run, patch))
            above = runs
        whole = (box for patch, box in enumerate(patches) if patch not in merged_into)
        return sorted(box for box in whole if min(box.width, box.height) >= SMALLEST_CONTROL)

    def save_png(self, path: Path) -> None:
        def chunk(kind: bytes, data: bytes) -> bytes:
            return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

        header = chunk(b"IHDR", struct.pack(">IIBBBBB", self.width, self.height, 8, 2, 0, 0, 0))
        pixels = zlib.compress(b"".join(b"\0" + self.row(y) for y in range(self.height)), 9)
        path.write_bytes(b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", pixels) + chunk(b"IEND", b""))
