"""Text at the graphics cursor (VDU 5), in the graphics ink. It wraps, and never scrolls."""

import struct

import numpy as np

from ._cursor import NEVER_WRAP, STAY, Flags, X, Y
from ._font import Glyph
from ._geometry import Point, Rect
from ._graphics import Graphics
from ._modes import Mode

_SETS_SIZE, _SETS_SPACING = 2, 4


class GraphicsText:
    def __init__(self, mode: Mode, graphics: Graphics, flags: Flags) -> None:
        self._graphics = graphics
        self._painter = graphics.painter
        self._flags = flags
        self._halves = 2 if mode.doubles_pixels else 1  # which are scaled one by one; we keep the left
        self._size: Point = (8, 8)
        self._spacing: Point = (8, 8)

    def resize(self, data: bytes) -> None:
        """VDU 23,17,7."""
        which, x, y = struct.unpack("<xB2h2x", data)
        if which & _SETS_SIZE:
            self._size = x, y
        if which & _SETS_SPACING:
            self._spacing = x, y

    def print(self, glyph: Glyph) -> None:
        """Only what is visible is worked out, however large the character."""
        box = self._box()
        visible = box.within(self._painter.window)
        if visible.area:
            rows = 8 * (box.y1 - np.arange(visible.y0, visible.y1 + 1)) // box.height
            columns = 8 * self._halves * (np.arange(visible.x0, visible.x1 + 1) - box.x0) + 7
            mask = glyph[:, columns // (self._halves * box.width)][rows]
            self._painter.stencil(visible[:2], mask, self._painter.foreground)
        if not self._flags.bits & STAY:
            self.forward()

    def forward(self) -> None:
        if self._step_wraps(X, 1):
            self.down()

    def back(self) -> None:
        if self._step_wraps(X, -1):
            self.up()

    def down(self) -> None:
        self._step_wraps(Y, 1)

    def up(self) -> None:
        self._step_wraps(Y, -1)

    def start_of_line(self) -> None:
        self._to_edge(X, 1)

    def home(self) -> None:
        self.tab(0, 0)

    def tab(self, x: int, y: int) -> None:
        for axis, steps in (X, x), (Y, y):
            self._to_edge(axis, 1)
            self._move(axis, steps)

    def clear(self) -> None:
        self.home()
        self._graphics.clear()

    def rub_out(self) -> None:
        if not self._flags.bits & STAY:
            self.back()
        self._painter.clear(self._box())

    def _box(self) -> Rect:
        x, y = self._graphics.current
        return Rect.sized(x, y - self._size[1] + 1, *self._size)

    def _move(self, axis: int, steps: int) -> None:
        x, y = self._graphics.current
        across, down = self._flags.direction(axis, steps)
        self._graphics.go_to((x + across * self._spacing[0], y - down * self._spacing[1]))

    def _to_edge(self, axis: int, way: int) -> None:
        """To the edge from which steps of that way set out."""
        x, y = self._graphics.current
        window = self._painter.window
        across, down = self._flags.direction(axis, way)
        if across:
            x = window.x0 if across > 0 else window.x1 - self._size[0] + 1
        else:
            y = window.y1 if down > 0 else window.y0 + self._size[1] - 1
        self._graphics.go_to((x, y))

    def _step_wraps(self, axis: int, way: int) -> bool:
        """Take a step. One that goes from inside the window to outside ends on the opposite edge."""
        was_inside = self._painter.window.holds(self._graphics.current)
        self._move(axis, way)
        has_left = was_inside and not self._painter.window.holds(self._graphics.current)
        wraps = has_left and not self._flags.bits & NEVER_WRAP
        if wraps:
            self._to_edge(axis, way)
        return wraps
