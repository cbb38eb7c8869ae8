"""Panels and large lettering on the mode 27 screen, in pixels from the top left.

Letters are our own 8x8 font's, enlarged and drawn as rectangles, so no text ever reaches the VDU driver.
Nothing here takes virtual time: a visitor never sees a half-drawn panel.
"""

import re
from enum import IntEnum
from functools import cache
from itertools import groupby
from textwrap import wrap
from typing import NamedTuple

from riscos_compat import Machine
from riscos_compat.vdu import GLYPHS, Rect, codes

MODE, WIDTH, HEIGHT = 27, 640, 480
PIXEL = 2  # OS units


class Colour(IntEnum):
    """Of the desktop palette, whose unused greys can lend their places to a mode's default colours."""

    WHITE = 0
    GREY = 3
    BLACK = 7
    NAVY = 8
    YELLOW = 9
    GREEN = 10
    RED = 11
    CREAM = 12
    ORANGE = 14
    SKY = 15


def in_os_units(area: Rect) -> Rect:
    return Rect(*(edge * PIXEL for edge in (area.x0, HEIGHT - 1 - area.y1, area.x1, HEIGHT - 1 - area.y0)))


class Style(NamedTuple):
    """How many times the font is enlarged."""

    across: int
    down: int

    @property
    def line_height(self) -> int:
        return 9 * self.down


SCREEN = Rect.sized(0, 0, WIDTH, HEIGHT)
BODY, WIDE, LARGE = Style(1, 2), Style(2, 2), Style(2, 3)
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0


def broken_into_lines(text: str, area: Rect, style: Style) -> list[str]:
    """Raises ValueError, with words that complete "The text ...", if it cannot be shown in the area."""
    if lacking := [character for character in text if character != "\n" and ord(character) not in GLYPHS]:
        raise ValueError(f"has the character {lacking[0]!r} (U+{ord(lacking[0]):04X}), which the font lacks")
    columns, rows = area.width // (8 * style.across), (area.height + style.down) // style.line_height
    lines = [
        line for part in text.split("\n") for line in wrap(part, columns, break_long_words=False) or [""]
    ]
    if too_long := [line for line in lines if len(line) > columns]:
        raise ValueError(f"cannot fit: the word {too_long[0][:60]!r} is longer than a line of {columns}")
    if len(lines) > rows:
        raise ValueError(f"cannot fit: it needs {len(lines)} lines of {columns} characters, and has {rows}")
    return lines


@cache
def _strokes(character: str, style: Style) -> bytes:
    """Relative plots that draw a character from its top left corner, and end at that of the next one."""
    plots, x, y, top = [], 0, 0, 0
    for row, equal_rows in groupby(GLYPHS[ord(character)]):
        bottom = top + len(list(equal_rows)) * style.down
        for run in re.finditer("1+", f"{row:08b}"):
            left, right = run.start() * style.across, run.end() * style.across
            plots += [
                (codes.MOVE_BY, left - x, top - y),
                (codes.RECTANGLE_BY, right - 1 - left, bottom - 1 - top),
            ]
            x, y = right - 1, bottom - 1
        top = bottom
    plots.append((codes.MOVE_BY, 8 * style.across - x, -y))
    return b"".join(codes.plot(code, dx * PIXEL, -dy * PIXEL) for code, dx, dy in plots)


class Canvas:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine

    def reset(self, colour: int) -> None:
        """The whole screen, with no text window and no cursor."""
        self._write(bytes([codes.DEFAULT_WINDOWS]) + codes.cursor(False))
        self.fill(SCREEN, colour)

    def fill(self, area: Rect, colour: int) -> None:
        _, bottom, right, _ = in_os_units(area)
        self._from_corner(area, colour, codes.plot(codes.RECTANGLE_TO, right, bottom))

    def card(self, area: Rect, colour: int) -> None:
        self.fill(area, Colour.BLACK)
        self.fill(area.inset(1, 1), colour)

    def text(self, area: Rect, text: str, colour: int, style: Style = BODY, align: float = LEFT) -> None:
        """From the top of the area down. Text is never clipped: what cannot fit raises ValueError."""
        for number, line in enumerate(broken_into_lines(text, area, style)):
            indent = int((area.width - 8 * style.across * len(line)) * align)
            place = area.placed(x=area.x0 + indent, y=area.y0 + number * style.line_height)
            self._from_corner(place, colour, b"".join(_strokes(character, style) for character in line))

    def label(self, area: Rect, text: str, colour: int, style: Style = BODY, align: float = LEFT) -> None:
        """One line, halfway down the area."""
        self.text(area.inset(0, (area.height - 8 * style.down) // 2), text, colour, style, align)

    def _from_corner(self, area: Rect, colour: int, plots: bytes) -> None:
        left, _, _, top = in_os_units(area)
        self._write(codes.gcol(0, colour) + codes.plot(codes.MOVE_TO, left, top) + plots)

    def _write(self, data: bytes) -> None:
        with self._machine.untimed():
            self._machine.write(data)
