"""The three back ends that draw pixels: through xLib, through a pen, and into an array."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riscos_compat.pen import Pen, Sprite
from riscos_compat.vdu import Rect
from riscos_compat.xlib import Line

from ..original import Fill, Ink, tColour
from .board import Board, Ruler, along
from .surface import IN_PLACE, Margin, Runs, Shifts, Squares

Boxes = NDArray[Any]  # [box, 4]: left, bottom, right and top, in the board's units

_LARGE_BOX = 150  # pixels; from here on a slice is quicker than a list of places
_MOST_PLACES = 2_000_000  # that are listed at a time


@lru_cache
def _spans(ruler: Ruler, margin: float | tuple[float, float]) -> NDArray[np.int32]:
    """[cell, 2]: the ends of a shape in each cell."""
    return np.array([ruler.span(cell, margin) for cell in range(ruler.size)], np.int32)


class _PixelSurface(ABC):
    """Turns all that is drawn into upright boxes."""

    def __init__(self, board: Board) -> None:
        self._board = board

    def clear(self, colour: int, reach: int = 0) -> None:
        whole = np.array([[0, 0, self._board.size, self._board.size]])
        self._fill(self._boxes_of(whole, (-reach, -reach, reach, reach)), colour)

    def lines(self, runs: Runs, colour: int, shifts: Shifts = IN_PLACE) -> None:
        self._fill(self._boxes_of(runs, shifts), colour)

    def strokes(self, ones: Squares, others: Squares, margin: Margin, colour: int) -> None:
        across = _spans(self._board.xs, along(margin, 0))
        down = _spans(self._board.ys, along(margin, 1))[::-1]
        left, top = np.minimum(ones, others).T
        right, bottom = np.maximum(ones, others).T
        self._fill(np.array([across[left, 0], down[bottom, 0], across[right, 1], down[top, 1]]).T, colour)

    def spot(self, square: Squares, margin: Margin, colour: int) -> None:
        self.strokes(square, square, margin, colour)

    def _boxes_of(self, runs: Runs, shifts: Shifts) -> Boxes:
        xs, ys, unit = self._board
        across = np.array([xs.at(line) for line in range(xs.size + 1)], np.int32)
        down = np.array([ys.at(line) for line in range(ys.size, -1, -1)], np.int32)
        left, top, right, bottom = runs.T
        thickness = [0, 0, (xs.line - 1) * xs.pixel, (ys.line - 1) * ys.pixel]
        moves = np.array(shifts, np.int32) // unit + np.array(thickness, np.int32)
        return np.asarray(np.array([across[left], down[bottom], across[right], down[top]]).T + moves)

    @abstractmethod
    def _fill(self, boxes: Boxes, colour: int) -> None: ...


class PlotSurface(_PixelSurface):
    """Draws as the 1995 program does, in OS units. A colour is an index into `colours`."""

    def __init__(self, board: Board, colours: Sequence[tColour]) -> None:
        super().__init__(board)
        self._colours = colours

    def lines(self, runs: Runs, colour: int, shifts: Shifts = IN_PLACE) -> None:
        Ink(self._colours[colour])
        for ends in self._boxes_of(runs, shifts).tolist():
            Line(*ends)

    def _fill(self, boxes: Boxes, colour: int) -> None:
        for corners in boxes.tolist():
            Fill(corners, self._colours[colour])


class PenSurface(_PixelSurface):
    def __init__(self, pen: Pen, board: Board) -> None:
        super().__init__(board)
        self._pen = pen

    def _fill(self, boxes: Boxes, colour: int) -> None:
        self._pen.fill_all(map(Rect._make, self._board.for_a_pen(boxes).tolist()), colour)


class Raster(_PixelSurface):
    """Draws a part of the board, by default all of it, into `pixels`. It is far quicker with many shapes."""

    def __init__(self, board: Board, part: Rect | None = None) -> None:
        super().__init__(board)
        self._part = part or board.box
        self.pixels: Sprite = np.zeros((self._part.height, self._part.width), np.uint8)

    def _fill(self, boxes: Boxes, colour: int) -> None:
        """Boxes of one shape are filled together."""
        part = self._part
        x0, y0, x1, y1 = self._board.for_a_pen(boxes).T
        x0, y0 = np.maximum(x0, part.x0), np.maximum(y0, part.y0)
        widths = np.minimum(x1, part.x1) - x0 + 1
        heights = np.minimum(y1, part.y1) - y0 + 1
        shows = (widths > 0) & (heights > 0)
        firsts = ((y0 - part.y0) * part.width + x0 - part.x0)[shows]
        shapes = (heights * (part.width + 1) + widths)[shows]
        order = shapes.argsort()
        firsts, shapes = firsts[order], shapes[order]
        starts = np.flatnonzero(np.diff(shapes, prepend=0)).tolist()
        for start, end in zip(starts, [*starts[1:], len(shapes)], strict=False):
            height, width = divmod(int(shapes[start]), part.width + 1)
            self._fill_alike(firsts[start:end], height, width, colour)

    def _fill_alike(self, firsts: NDArray[Any], height: int, width: int, colour: int) -> None:
        """`firsts` has the top left pixel of each, counted row by row."""
        row_length = self._part.width
        if height * width >= _LARGE_BOX or len(firsts) == 1:
            for first in firsts.tolist():
                y, x = divmod(first, row_length)
                self.pixels[y : y + height, x : x + width] = colour
            return
        offsets = (np.arange(height)[:, None] * row_length + np.arange(width)).reshape(-1, 1)
        at_a_time = _MOST_PLACES // len(offsets)
        for start in range(0, len(firsts), at_a_time):
            self.pixels.ravel()[firsts[start : start + at_a_time] + offsets] = colour
