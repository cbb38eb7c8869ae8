"""Panels and large lettering on the mode 27 screen, in pixels from the top left.

Nothing here takes virtual time: a visitor never sees a half-drawn panel.
"""

from textwrap import wrap
from typing import NamedTuple

from riscos_compat.vdu import GLYPHS, Rect, codes
from riscos_compat.wimp import Pen

MODE, WIDTH, HEIGHT = 27, 640, 480
PIXEL = 2  # OS units


def in_os_units(area: Rect) -> Rect:
    return Rect(*(edge * PIXEL for edge in (area.x0, HEIGHT - 1 - area.y1, area.x1, HEIGHT - 1 - area.y0)))


def in_pixels(corners: tuple[int, int, int, int]) -> Rect:
    x0, y0, x1, y1 = (edge // PIXEL for edge in corners)
    return Rect(x0, HEIGHT - 1 - y1, x1, HEIGHT - 1 - y0)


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


def broken_into_lines(text: str, columns: int, rows: int) -> list[str]:
    """Raises ValueError, with words that complete "The text ...", if it cannot be shown."""
    if lacking := [character for character in text if character != "\n" and ord(character) not in GLYPHS]:
        raise ValueError(f"has the character {lacking[0]!r} (U+{ord(lacking[0]):04X}), which the font lacks")
    lines = [
        line for part in text.split("\n") for line in wrap(part, columns, break_long_words=False) or [""]
    ]
    if too_long := [line for line in lines if len(line) > columns]:
        raise ValueError(f"cannot fit: the word {too_long[0][:60]!r} is longer than a line of {columns}")
    if len(lines) > rows:
        raise ValueError(f"cannot fit: it needs {len(lines)} lines of {columns} characters, and has {rows}")
    return lines


class Canvas(Pen):
    def reset(self, colour: int) -> None:
        """The whole screen, with no text window and no cursor."""
        self._machine.write(bytes([codes.DEFAULT_WINDOWS]) + codes.cursor(False), is_timed=False)
        self.fill(SCREEN, colour)

    def disc(self, box: Rect, colour: int) -> None:
        left, bottom, right, top = in_os_units(box)
        middle = codes.plot(codes.MOVE_TO, (left + right) // 2, (bottom + top) // 2)
        radius = (right - left) // 2 // PIXEL * PIXEL
        self._machine.write(
            codes.gcol(0, colour) + middle + codes.plot(codes.DISC_BY, radius, 0), is_timed=False
        )

    def write(
        self, area: Rect, text: str, colour: int, style: Style = BODY, align: float = LEFT, drop: float = 0
    ) -> None:
        """`drop` is the share of the spare room that stays above. What cannot fit raises ValueError."""
        lines = broken_into_lines(
            text, area.width // (8 * style.across), (area.height + style.down) // style.line_height
        )
        top = area.y0 + int((area.height + style.down - len(lines) * style.line_height) * drop)
        for number, line in enumerate(lines):
            indent = int((area.width - 8 * style.across * len(line)) * align)
            self.text(area.x0 + indent, top + number * style.line_height, line, colour, style)

    def label(self, area: Rect, text: str, colour: int, style: Style = BODY, align: float = LEFT) -> None:
        """Halfway down the area."""
        self.write(area, text, colour, style, align, CENTRE)
