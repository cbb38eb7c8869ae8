"""Text at the text cursor (VDU 4): in whole cells, in a window that scrolls."""

import struct

import numpy as np

from ._colours import Colours
from ._cursor import HOLD_NEWLINE, STAY, WRAP, Flags, X, Y
from ._font import Glyph
from ._geometry import Point, Rect
from ._modes import Mode
from ._painter import Pixels, Tally

_GAP = 2  # the value of the two rows under each line in modes 3 and 6
_BACKWARDS, _VERTICALLY, _AS_THE_CURSOR_MOVES = 1, 2, 4  # the bits of a scroll's direction


class CellText:
    """`cell` is the cursor's column and row on the screen, from the top left."""

    def __init__(self, mode: Mode, pixels: Pixels, colours: Colours, flags: Flags, tally: Tally) -> None:
        self._mode = mode
        self._colours = colours
        self._flags = flags
        self._tally = tally
        lines = pixels[: mode.rows * mode.cell_height].reshape(mode.rows, mode.cell_height, -1)
        if mode.has_gaps:
            lines[:, 8:] = _GAP
        self._lines = lines[:, :8] if mode.has_gaps else lines  # [row, pixel row in it, x]
        self._screen = Rect.sized(0, 0, mode.columns, mode.rows)
        self._pending = False
        self.reset()

    def reset(self) -> None:
        self._window = self._screen
        self.home()

    @property
    def position(self) -> Point:
        """(X, Y). X reads one more while a newline is pending."""
        return self._along(X) + 1 if self._pending else self._along(X), self._along(Y)

    def set_window(self, command: bytes) -> None:
        """VDU 28."""
        _, left, bottom, right, top = command
        window = Rect(left, top, right, bottom)
        if window.area and window.within(self._screen) == window:
            self._window = window
            if not window.holds(self.cell):
                self.home()

    def print(self, glyph: Glyph) -> None:
        self.finish_line()
        cell = self._blank_cell()
        if self._mode.cell_height == 16:
            glyph = glyph.repeat(2, axis=0)
        cell[: len(glyph)][glyph] = self._colours.text.value
        if self._flags.bits & STAY:
            return
        if self._flags.bits & HOLD_NEWLINE and self._along(X) == self._length(X) - 1:
            self._pending = True
        else:
            self.forward()

    def finish_line(self) -> None:
        if self._pending:
            self.start_of_line()
            self.down()

    def forward(self) -> None:
        self.finish_line()
        if not self._step(X, 1):
            self.start_of_line()
            self.down()

    def back(self) -> None:
        if self._pending:
            self._pending = False
        elif not self._step(X, -1):
            self._put(X, self._length(X) - 1)
            self.up()

    def down(self) -> None:
        self._change_line(1)

    def up(self) -> None:
        self._change_line(-1)

    def start_of_line(self) -> None:
        self._pending = False
        self._put(X, 0)

    def home(self) -> None:
        self.cell: Point = self._window[:2]
        self.tab(0, 0)

    def tab(self, x: int, y: int) -> None:
        last = self._length(X) - 1
        farthest = last + 1 if self._flags.bits & HOLD_NEWLINE else last
        if x <= farthest and y < self._length(Y):
            self._pending = x > last
            self._put(X, min(x, last))
            self._put(Y, y)

    def clear(self) -> None:
        self._fill(self._pixels(self._window))
        self.home()

    def rub_out(self) -> None:
        if not self._flags.bits & STAY:
            self.back()
        self._blank_cell()

    def scroll(self, whole_screen: int, direction: int, by_byte: int) -> None:
        """VDU 23,7."""
        way = -1 if direction & _BACKWARDS else 1
        axis = Y if direction & _VERTICALLY else X
        flags = self._flags if direction & _AS_THE_CURSOR_MOVES else Flags()
        pixels_across = 8 // self._mode.bits if by_byte else 8
        self._scroll(
            self._screen if whole_screen else self._window, flags.direction(axis, way), pixels_across
        )

    def clear_block(self, data: bytes) -> None:
        """VDU 23,8: from one position up to another, in reading order."""
        first_base, last_base, *offsets = struct.unpack("<2B4b2x", data)
        width, height = self._length(X), self._length(Y)

        def place(base: int, dx: int, dy: int) -> int:
            x = (0, self.position[X], width, width)[base % 4] + dx
            y = (0, self.position[Y], height - 1, height - 1)[base // 4 % 4] + dy
            return min(max(y, 0), height - 1) * width + min(max(x, 0), width)

        chosen = np.zeros((height, width), np.bool_)
        chosen.flat[place(first_base, *offsets[:2]) : place(last_base, *offsets[2:])] = True
        across, down = (-1 if self._flags.is_reversed(axis) else 1 for axis in (0, 1))
        chosen = (chosen.T if self._flags.screen_axis(X) else chosen)[::down, ::across]
        chosen_pixels = chosen.repeat(8, axis=1)[:, None]
        np.copyto(self._pixels(self._window), self._colours.paper.value, where=chosen_pixels)
        rows = int(chosen.any(axis=1).sum())
        self._tally.add(rows * self._mode.cell_height, int(chosen.sum()) * 8 * self._mode.cell_height)

    def _length(self, axis: int) -> int:
        return self._window.height if self._flags.screen_axis(axis) else self._window.width

    def _along(self, axis: int) -> int:
        on = self._flags.screen_axis(axis)
        if self._flags.is_reversed(on):
            return self._window[on + 2] - self.cell[on]
        return self.cell[on] - self._window[on]

    def _put(self, axis: int, place: int) -> None:
        on = self._flags.screen_axis(axis)
        at = self._window[on + 2] - place if self._flags.is_reversed(on) else self._window[on] + place
        self.cell = (self.cell[0], at) if on else (at, self.cell[1])

    def _step(self, axis: int, way: int) -> bool:
        """Take a step if it stays in the window."""
        dx, dy = self._flags.direction(axis, way)
        cell = self.cell[0] + dx, self.cell[1] + dy
        if not self._window.holds(cell):
            return False
        self.cell = cell
        return True

    def _change_line(self, way: int) -> None:
        if self._step(Y, way):
            return
        if self._flags.bits & WRAP:
            self._put(Y, 0 if way > 0 else self._length(Y) - 1)
        else:
            self._scroll(self._window, self._flags.direction(Y, -way), 8)

    def _pixels(self, cells: Rect) -> Pixels:
        return self._lines[cells.y0 : cells.y1 + 1, :, 8 * cells.x0 : 8 * cells.x1 + 8]

    def _blank_cell(self) -> Pixels:
        column, row = self.cell
        cell = self._lines[row, :, 8 * column : 8 * column + 8]
        cell[:] = self._colours.paper.value
        return cell

    def _fill(self, area: Pixels) -> None:
        area[:] = self._colours.paper.value
        self._tally.add(area.shape[0] * area.shape[1], area.size)

    def _scroll(self, cells: Rect, step: Point, pixels_across: int) -> None:
        area = self._pixels(cells)
        self._tally.add(area.shape[0] * area.shape[1], area.size)
        distance = 1  # line of text
        if step[0]:
            area = area.T
            distance = pixels_across
        area = area[:: -sum(step)]  # so that it moves towards its start
        area[:-distance] = area[distance:]
        area[-distance:] = self._colours.paper.value
