"""Draws rectangles, sprites and text through a machine's write path, moved and clipped.

Lengths are points of 2 OS units, from the top left: pixels, in a mode whose pixels are square.
"""

import math
import unicodedata
from collections.abc import Iterable
from enum import IntEnum
from functools import lru_cache
from textwrap import wrap

import numpy as np
from numpy.typing import NDArray

from ._machine import Machine
from .vdu import GLYPHS, Rect, codes

__all__ = ["CENTRE", "CLEAR", "LEFT", "LETTER", "RIGHT", "Colour", "Pen", "Point", "Sprite", "lines_of"]

Point = tuple[int, int]
Sprite = NDArray[np.uint8]  # [row, column] of colours

CLEAR = 255  # in a sprite, where what lies beneath shows
LETTER = 8  # points across a letter of the font, and down it before it is enlarged
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0  # the share of a line's spare room that comes before it

_OS_UNITS = 2  # in a point
_LARGEST_GRAIN = 4, 2  # points across and down a pixel of the coarsest mode


class Colour(IntEnum):
    """Of the desktop's palette."""

    WHITE, PALE, SILVER, GREY, SLATE, DARK, CHARCOAL, BLACK = range(8)
    NAVY, YELLOW, GREEN, RED, CREAM, OLIVE, ORANGE, SKY = range(8, 16)


def lines_of(text: str, width: int) -> list[str]:
    """The text broken between words, to fit so many points."""
    columns = max(width // LETTER, 1)
    return [line for part in text.split("\n") for line in wrap(part, columns) or [""]]


class Pen:
    """`area` is the rectangle that is to be drawn. Nothing outside it is touched, and no time passes."""

    def __init__(self, machine: Machine, area: Rect | None = None, origin: Point = (0, 0)) -> None:
        mode = machine.vdu.mode
        self._machine = machine
        self._origin = origin
        self.grain = 1 << (mode.x_eigen - 1), 1 << (mode.y_eigen - 1)  # the points of a pixel
        self._height = mode.height * self.grain[1]
        self.area = area or Rect.sized(0, 0, mode.width * self.grain[0], self._height)

    def within(self, box: Rect, origin: Point = (0, 0)) -> "Pen":
        """A pen that is clipped to the box too, and counts from that point of this one."""
        x, y = origin
        left, top = self._origin
        return Pen(self._machine, self.area.within(box).moved(-x, -y), (left + x, top + y))

    def fill(self, box: Rect, colour: int, *, eor: bool = False) -> None:
        self._write(self._filling(box, colour, codes.EOR if eor else codes.STORE))

    def fill_all(self, boxes: Iterable[Rect], colour: int) -> None:
        """Fill many in one go, which is quicker."""
        self._write(codes.gcol(codes.STORE, colour) + b"".join(map(self._corners, boxes)))

    def card(self, box: Rect, colour: int, rim: int = Colour.BLACK) -> None:
        """Fill a box, with a line just inside its edge."""
        self._write(self._filling(box, rim) + self._filling(box.inset(*self.grain), colour))

    def frame(self, box: Rect, colour: int, thickness: int = 1) -> None:
        x0, y0, x1, y1 = box
        left = Rect(x0, y0, x0 + thickness - 1, y1)
        right = Rect(x1 - thickness + 1, y0, x1, y1)
        top = Rect(x0, y0, x1, y0 + thickness - 1)
        bottom = Rect(x0, y1 - thickness + 1, x1, y1)
        self._write(b"".join(self._filling(side, colour) for side in (left, right, top, bottom)))

    def disc(self, box: Rect, colour: int) -> None:
        """Fill the circle in a square box. It alone is not clipped to `area`."""
        left, top, right, bottom = box.moved(*self._origin)
        middle = self._plot(codes.MOVE_TO, (left + right) / 2, (top + bottom) / 2)
        radius = (right - left) // 2 * _OS_UNITS
        self._write(codes.gcol(codes.STORE, colour) + middle + codes.plot(codes.DISC_BY, radius, 0))

    def text(self, x: int, y: int, text: str, colour: int = Colour.BLACK, scale: Point = (1, 2)) -> None:
        """One line of the 8 by 8 font, so many times as wide and as high."""
        if text:
            self.sprite(x, y, _lettering(text, colour, scale))

    def text_box(
        self,
        box: Rect,
        lines: Iterable[str],
        colour: int = Colour.BLACK,
        *,
        scale: Point = (1, 2),
        align: float = LEFT,
        spacing: int = 18,
    ) -> None:
        """Lines of text from the top of a box down, `spacing` apart."""
        for number, line in enumerate(lines):
            spare = box.width - LETTER * scale[0] * len(line)
            self.text(box.x0 + math.floor(spare * align), box.y0 + number * spacing, line, colour, scale)

    def sprite(self, x: int, y: int, sprite: Sprite, *, is_masked: bool = True) -> None:
        if not self.area.area:
            return
        across, down = self.grain
        if self.grain != (1, 1):
            rows, columns = sprite.shape
            reach = Rect.sized(x, y, columns, rows).inset(-_LARGEST_GRAIN[0], -_LARGEST_GRAIN[1])
            if not reach.within(self.area).area:
                return  # before the work of making it coarser
            sprite = _coarser(sprite, across, down) if is_masked else sprite[::down, ::across]
        left, top = self._origin
        rows, columns = sprite.shape
        place = Rect.sized((left + x) // across, (top + y) // down, columns, rows)  # in pixels
        x0, y0, x1, y1 = self.area.moved(left, top)
        part = place.within(Rect(x0 // across, y0 // down, x1 // across, y1 // down))
        if part.area:
            pixels = sprite[part.moved(-place.x0, -place.y0).slices]
            corner = _OS_UNITS * part.x0 * across, _OS_UNITS * (self._height - 1 - part.y1 * down)
            self._machine.write_sprite(pixels, corner, is_masked=is_masked)

    def centred(self, box: Rect, sprite: Sprite) -> None:
        """A sprite in the middle of a box."""
        rows, columns = sprite.shape
        self.sprite(box.x0 + (box.width - columns) // 2, box.y0 + (box.height - rows) // 2, sprite)

    def _filling(self, box: Rect, colour: int, action: int = codes.STORE) -> bytes:
        """The commands that choose the colour and fill the box, or none if nothing of it shows."""
        corners = self._corners(box)
        return codes.gcol(action, colour) + corners if corners else b""

    def _corners(self, box: Rect) -> bytes:
        """The commands that fill as much of a box as shows."""
        part = box.within(self.area)
        if not part.area:
            return b""
        x0, y0, x1, y1 = part.moved(*self._origin)
        return self._plot(codes.MOVE_TO, x0, y0) + self._plot(codes.RECTANGLE_TO, x1, y1)

    def _plot(self, code: int, x: float, y: float) -> bytes:
        return codes.plot(code, _OS_UNITS * x, _OS_UNITS * (self._height - 1 - y))

    def _write(self, data: bytes) -> None:
        if data:
            self._machine.write(data, is_timed=False)


@lru_cache(maxsize=512)
def _lettering(text: str, colour: int, scale: Point) -> Sprite:
    """What the font lacks, control characters too, shows as a question mark."""
    unknown = GLYPHS[ord("?")]
    glyphs = b"".join(GLYPHS.get(ord(each), unknown) for each in unicodedata.normalize("NFC", text))
    bits = np.unpackbits(np.frombuffer(glyphs, np.uint8).reshape(-1, LETTER).T, axis=1)
    inked = np.where(bits, colour, CLEAR).astype(np.uint8)
    return inked.repeat(scale[1], axis=0).repeat(scale[0], axis=1)


def _coarser(sprite: Sprite, across: int, down: int) -> Sprite:
    """A sprite in pixels that are larger than a point. Black lines must not get lost."""
    rows, columns = sprite.shape
    whole = np.pad(sprite, ((0, -rows % down), (0, -columns % across)), constant_values=CLEAR)
    blocks = whole.reshape(len(whole) // down, down, -1, across)
    has_black = (blocks == Colour.BLACK).any(axis=(1, 3))
    return np.where(has_black, Colour.BLACK, blocks.min(axis=(1, 3))).astype(np.uint8)
