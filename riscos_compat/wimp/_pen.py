"""Draws rectangles, sprites and text through the VDU driver, moved and clipped."""

import unicodedata
from enum import IntEnum
from functools import lru_cache
from textwrap import wrap

import numpy as np
from numpy.typing import NDArray

from .._machine import Machine
from ..vdu import GLYPHS, Rect, codes

Point = tuple[int, int]
Sprite = NDArray[np.uint8]  # [row, column] of colours
CLEAR = 255  # in a sprite, where what lies beneath shows

_MASKED, _EOR = 8, 3  # GCOL actions


class Colour(IntEnum):
    """Of the desktop's palette."""

    WHITE, PALE, SILVER, GREY, SLATE, DARK, CHARCOAL, BLACK = range(8)
    NAVY, YELLOW, GREEN, RED, CREAM, OLIVE, ORANGE, SKY = range(8, 16)


def lines_of(text: str, width: int) -> list[str]:
    """Broken between words, to fit so many points."""
    return [line for part in text.split("\n") for line in wrap(part, max(width // 8, 1)) or [""]]


@lru_cache(maxsize=512)
def _lettering(text: str, colour: int, scale: Point) -> Sprite:
    """What the font lacks, control characters too, shows as a question mark."""
    glyphs = b"".join(GLYPHS.get(ord(each), GLYPHS[ord("?")]) for each in unicodedata.normalize("NFC", text))
    bits = np.unpackbits(np.frombuffer(glyphs, np.uint8).reshape(-1, 8).T, axis=1)
    return np.where(bits, colour, CLEAR).astype(np.uint8).repeat(scale[1], axis=0).repeat(scale[0], axis=1)


class Pen:
    """`area` is the rectangle that is to be drawn. Nothing outside it is touched, and no time passes."""

    def __init__(self, machine: Machine, area: Rect | None = None, origin: Point = (0, 0)) -> None:
        self._machine, self._origin, mode = machine, origin, machine.vdu.mode
        self._across, self._down = self.grain = 1 << mode.x_eigen - 1, 1 << mode.y_eigen - 1
        self._height = mode.height * self._down
        self.area = area or Rect.sized(0, 0, mode.width * self._across, self._height)

    def within(self, box: Rect, origin: Point = (0, 0)) -> "Pen":
        """One that is clipped to the box too, and counts from that point of this one."""
        (x, y), (left, top) = origin, self._origin
        return Pen(self._machine, self.area.within(box).moved(-x, -y), (left + x, top + y))

    def fill(self, box: Rect, colour: int, *, eor: bool = False) -> None:
        if (part := box.within(self.area)).area:
            x0, y0, x1, y1 = part.moved(*self._origin)
            corners = self._plot(codes.MOVE_TO, x0, y0) + self._plot(codes.RECTANGLE_TO, x1, y1)
            self._write(codes.gcol(_EOR * eor, colour) + corners)

    def card(self, box: Rect, colour: int, rim: int = Colour.BLACK) -> None:
        """Filled, with a line just inside its edge."""
        self.fill(box, rim)
        self.fill(box.inset(*self.grain), colour)

    def frame(self, box: Rect, colour: int, thickness: int = 1) -> None:
        for side in {"width": thickness}, {"height": thickness}:
            self.fill(near := box.placed(**side), colour)
            self.fill(near.moved(box.x1 - near.x1, box.y1 - near.y1), colour)

    def text(self, x: int, y: int, text: str, colour: int = Colour.BLACK, scale: Point = (1, 2)) -> None:
        """One line of the 8 by 8 font, so many times as wide and as high."""
        if text:
            self.sprite(x, y, _lettering(text, colour, scale))

    def sprite(self, x: int, y: int, sprite: Sprite, *, is_masked: bool = True) -> None:
        if (
            not Rect.sized(x, y, *sprite.shape[::-1]).inset(-4, -2).within(self.area).area
            or not self.area.area
        ):
            return
        (left, top), across, down = self._origin, self._across, self._down
        if self.grain != (1, 1):
            sprite = _coarser(sprite, across, down) if is_masked else sprite[::down, ::across]
        place = Rect.sized((left + x) // across, (top + y) // down, *sprite.shape[::-1])
        x0, y0, x1, y1 = self.area.moved(left, top)
        if (part := place.within(Rect(x0 // across, y0 // down, x1 // across, y1 // down))).area:
            self._machine.vdu.sprites[0] = sprite[part.moved(-place.x0, -place.y0).slices]
            corner = self._plot(codes.SPRITE_AT, part.x0 * across, part.y1 * down)
            self._write(codes.gcol(_MASKED * is_masked, 0) + codes.choose_sprite(0) + corner)

    def _plot(self, code: int, x: int, y: int) -> bytes:
        return codes.plot(code, 2 * x, 2 * (self._height - 1 - y))

    def _write(self, data: bytes) -> None:
        self._machine.write(data, is_timed=False)


def _coarser(sprite: Sprite, across: int, down: int) -> Sprite:
    """Where a pixel is larger than a point, black lines must not get lost."""
    rows, columns = sprite.shape
    whole = np.pad(sprite, ((0, -rows % down), (0, -columns % across)), constant_values=CLEAR)
    blocks = whole.reshape(len(whole) // down, down, -1, across)
    return np.where((blocks == Colour.BLACK).any(axis=(1, 3)), Colour.BLACK, blocks.min(axis=(1, 3))).astype(
        np.uint8
    )
