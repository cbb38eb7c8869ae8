"""What a monitor shows: the screen through its palette, under the text cursor and the pointer."""

from typing import NamedTuple

import numpy as np

from ..vdu import Picture, Vdu, packed
from . import pointers
from .pointers import Shape

_FLASH_FRAMES = 25  # for which a colour stays
_CURSOR_FRAMES = 16  # for which the cursor shows, and then hides
_HOURGLASS_DELAY = 0.33  # seconds
_HOURGLASS_FRAME = 0.15  # seconds
_PARKED = 26  # pixels from the right edge, where the pointer is until the mouse moves


class Look(NamedTuple):
    """All that decides a picture: while it stays equal, nothing needs redrawing."""

    revision: int
    flash_phase: int
    cursor_cell: tuple[int, int] | None
    pointer: tuple[Shape, int, int] | None


class Display:
    def __init__(self, vdu: Vdu) -> None:
        self.vdu = vdu
        self.pointer_on = True
        self.confirming = False
        self.pointer_at = (vdu.mode.width - _PARKED, vdu.mode.height // 2)
        self.frozen: Look | None = None
        self._hourglass_calls = 0
        self._hourglass_due = 0.0
        self._percentage: int | None = None

    def hide_pointer(self) -> None:
        self.pointer_on = False

    def hourglass_on(self, now: float) -> None:
        """Calls nest: the hourglass goes when each has had its `hourglass_off`."""
        if not self._hourglass_calls:
            self._hourglass_due = now + _HOURGLASS_DELAY
            self._percentage = None
        self._hourglass_calls += 1

    def hourglass_off(self) -> None:
        self._hourglass_calls = max(self._hourglass_calls - 1, 0)

    def hourglass_smash(self) -> None:
        self._hourglass_calls = 0

    def hourglass_percentage(self, now: float, percentage: int) -> None:
        """A percentage that is set before the hourglass appears is lost."""
        if now >= self._hourglass_due:
            self._percentage = percentage if 0 <= percentage <= 99 else None

    def look(self, now: float) -> Look:
        if self.frozen:
            return self.frozen
        frame = int(now * self.vdu.mode.frame_rate + 1e-6)
        cursor = None if frame // _CURSOR_FRAMES % 2 else self.vdu.cursor_cell
        shape = self._pointer_shape(now)
        pointer = (shape, *self.pointer_at) if shape else None
        first, second = self.vdu.palette
        phase = frame // _FLASH_FRAMES % 2 if first.tobytes() != second.tobytes() else 0
        return Look(self.vdu.revision, phase, cursor, pointer)

    def picture(self, look: Look) -> Picture:
        vdu = self.vdu
        colours = packed(vdu.palette[look.flash_phase])
        picture = colours.take(vdu.pixels)
        if look.cursor_cell:
            column, row = look.cursor_cell
            underline = np.s_[(row + 1) * vdu.mode.cell_height - 1, 8 * column : 8 * (column + 1)]
            white = 7 if len(colours) == 16 else len(colours) - 1
            picture[underline] = colours[vdu.pixels[underline] ^ white]
        if look.pointer:
            _overlay(picture, *look.pointer)
        return picture

    def _pointer_shape(self, now: float) -> Shape | None:
        if self.confirming:
            return pointers.CONFIRM
        if self._hourglass_calls and now >= self._hourglass_due:
            frame = int((now - self._hourglass_due) / _HOURGLASS_FRAME)
            return pointers.hourglass(frame % pointers.HOURGLASS_FRAMES, self._percentage)
        return pointers.ARROW if self.pointer_on else None


def _overlay(picture: Picture, shape: Shape, x: int, y: int) -> None:
    rows, columns = np.nonzero(shape.rgba)
    ys = rows + y - shape.hot_spot[1]
    xs = columns + x - shape.hot_spot[0]
    shown = (ys >= 0) & (ys < picture.shape[0]) & (xs >= 0) & (xs < picture.shape[1])
    picture[ys[shown], xs[shown]] = shape.rgba[rows[shown], columns[shown]]
