"""Text, at the text cursor (VDU 4) or at the graphics cursor (VDU 5). Both answer the same cursor codes."""

import numpy as np
from numpy.typing import NDArray

from ._colours import Colours
from ._geometry import Rect
from ._graphics import Graphics
from ._modes import Mode
from ._painter import Pixels, Tally

Glyph = NDArray[np.bool_]  # 8 by 8, top row first


class CellText:
    """Text in whole cells, in a window that scrolls. Cell (0, 0) is at the top left."""

    def __init__(self, mode: Mode, pixels: Pixels, colours: Colours, tally: Tally) -> None:
        self._mode, self._pixels, self._colours, self._tally = mode, pixels, colours, tally
        self.reset()

    def reset(self) -> None:
        self._left, self._top, self._right, self._bottom = 0, 0, self._mode.columns - 1, self._mode.rows - 1
        self.column = self.row = 0  # on the screen

    @property
    def position(self) -> tuple[int, int]:
        return self.column - self._left, self.row - self._top

    def set_window(self, command: bytes) -> None:
        """VDU 28."""
        _, left, bottom, right, top = command
        if left <= right < self._mode.columns and top <= bottom < self._mode.rows:
            self._left, self._bottom, self._right, self._top = left, bottom, right, top
            if not (left <= self.column <= right and top <= self.row <= bottom):
                self.home()

    def print(self, glyph: Glyph) -> None:
        cell = self._blank_cell()
        if self._mode.cell_height == 16:
            glyph = glyph.repeat(2, axis=0)
        cell[: len(glyph)][glyph] = self._colours.text.value
        self.forward()

    def forward(self) -> None:
        self.column += 1
        if self.column > self._right:
            self.column = self._left
            self.down()

    def back(self) -> None:
        self.column -= 1
        if self.column < self._left:
            self.column = self._right
            self.up()

    def down(self) -> None:
        if self.row < self._bottom:
            self.row += 1
        else:
            self._scroll(self._window())

    def up(self) -> None:
        if self.row > self._top:
            self.row -= 1
        else:
            self._scroll(self._window()[::-1])

    def start_of_line(self) -> None:
        self.column = self._left

    def home(self) -> None:
        self.tab(0, 0)

    def tab(self, column: int, row: int) -> None:
        if self._left + column <= self._right and self._top + row <= self._bottom:
            self.column, self.row = self._left + column, self._top + row

    def clear(self) -> None:
        (window := self._window())[:] = self._colours.paper.value
        self._tally.add(len(window), window.size)
        self.home()

    def rub_out(self) -> None:
        self.back()
        self._blank_cell()

    def _cells(self, left: int, top: int, right: int, bottom: int) -> Pixels:
        height = self._mode.cell_height
        return self._pixels[top * height : (bottom + 1) * height, left * 8 : (right + 1) * 8]

    def _window(self) -> Pixels:
        return self._cells(self._left, self._top, self._right, self._bottom)

    def _blank_cell(self) -> Pixels:
        cell = self._cells(self.column, self.row, self.column, self.row)
        cell[:] = self._colours.paper.value
        return cell

    def _scroll(self, area: Pixels) -> None:
        """Move an area's contents one text row towards its first row."""
        height = self._mode.cell_height
        self._tally.add(len(area), area.size)
        area[:-height] = area[height:]
        area[-height:] = self._colours.paper.value


class GraphicsText:
    """Text in the graphics ink, with its top left pixel at the graphics cursor. It wraps, never scrolls."""

    def __init__(self, graphics: Graphics) -> None:
        self._graphics, self._painter = graphics, graphics.painter

    def print(self, glyph: Glyph) -> None:
        x, y = self._graphics.current
        self._painter.stencil((x, y - 7), glyph[::-1], self._painter.foreground)
        self.forward()

    def forward(self) -> None:
        if self._step_leaves(8, 0):
            self.start_of_line()
            self.down()

    def back(self) -> None:
        if self._step_leaves(-8, 0):
            self._graphics.go_to((self._painter.window.x1 - 7, self._graphics.current[1]))
            self.up()

    def down(self) -> None:
        if self._step_leaves(0, -8):
            self._graphics.go_to((self._graphics.current[0], self._painter.window.y1))

    def up(self) -> None:
        if self._step_leaves(0, 8):
            self._graphics.go_to((self._graphics.current[0], self._painter.window.y0 + 7))

    def start_of_line(self) -> None:
        self._graphics.go_to((self._painter.window.x0, self._graphics.current[1]))

    def home(self) -> None:
        self.tab(0, 0)

    def tab(self, column: int, row: int) -> None:
        window = self._painter.window
        self._graphics.go_to((window.x0 + 8 * column, window.y1 - 8 * row))

    def clear(self) -> None:
        self.home()
        self._graphics.clear()

    def rub_out(self) -> None:
        self.back()
        x, y = self._graphics.current
        self._painter.clear(Rect(x, y - 7, x + 7, y))

    def _step_leaves(self, dx: int, dy: int) -> bool:
        """Take a step, and say whether it went from inside the window to outside."""
        x, y = self._graphics.current
        self._graphics.go_to((x + dx, y + dy))
        return self._painter.window.holds((x, y)) and not self._painter.window.holds((x + dx, y + dy))
