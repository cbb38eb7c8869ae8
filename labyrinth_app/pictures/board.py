"""The one geometry: where the lines of a field lie, and which part of a cell a shape covers."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat.pen import Point
from riscos_compat.vdu import Rect

from ..model import Cell
from ..original import tGrid
from .surface import Margin

POINT = 2  # OS units


class Ruler(NamedTuple):
    """`size` cells along one axis, which take `length` units from `origin`.

    A pixel is `pixel` units long, and a line is `line` pixels thick.
    """

    origin: int
    length: int
    size: int
    pixel: int
    rounds: bool = False
    line: int = 1

    def at(self, cells: float) -> int:
        """The place that lies so many cells from the origin."""
        distance = cells * self.length / self.size
        return self.origin + math.floor(distance + 0.5 if self.rounds else distance)

    def pixels(self, cells: NDArray[Any], shift: NDArray[Any] | int = 0) -> NDArray[Any]:
        """The pixels of many such places, each moved by `shift` units."""
        distances = cells * self.length / self.size
        units = np.floor(distances + 0.5 if self.rounds else distances).astype(int)
        return np.asarray((self.origin + units + shift) // self.pixel)

    def span(self, cell: int, margin: float | tuple[float, float]) -> tuple[int, int]:
        """The first and the last pixel of a shape in a cell, each by a unit within it.

        One number is the share of the room between the lines that stays free on each side. Two are the
        shape's ends as shares of the cell, of which only 0 and 1 lie on its lines.
        """
        first = self.at(cell) + self.line * self.pixel
        last = self.at(cell + 1) - self.pixel
        if not isinstance(margin, tuple):
            free = int(((last - first) // self.pixel + 1) * margin) * self.pixel
            return first + free, last - free

        def place(share: float) -> int:
            exact = self.at(cell + share)
            return min(max(exact, first), last) if 0 < share < 1 else exact

        return place(margin[0]), place(margin[1])


def along(margin: Margin, axis: int) -> float | tuple[float, float]:
    """A margin as a ruler takes it."""
    return (margin[axis], margin[axis + 2]) if isinstance(margin, tuple) else margin


class Board(NamedTuple):
    """Where a field lies, with y upwards. A unit is `unit` OS units long.

    A pen counts its points from the top left. So a board for a pen has -y where the pen has y.
    """

    xs: Ruler
    ys: Ruler
    unit: int = 1

    @classmethod
    def of_grid(cls, grid: tGrid) -> "Board":
        """Where the 1995 program draws."""
        length = grid.pitch * grid.size
        return cls(Ruler(grid.x0, length, grid.size, grid.px), Ruler(grid.y0, length, grid.size, grid.py))

    @classmethod
    def in_points(
        cls, size: int, pitch: int, corner: Point = (0, 0), line: int = 1, grain: int = 1
    ) -> "Board":
        """Square cells for a pen, from their top left. A pixel has `grain` points, a line `line` pixels."""
        xs = Ruler(corner[0], size * pitch, size, grain, line=line)
        bottom = corner[1] + xs.length + line * grain - 1
        return cls(xs, xs._replace(origin=-bottom), POINT)

    @property
    def size(self) -> int:
        return self.xs.size

    @property
    def pitch(self) -> int:
        return self.xs.length // self.size

    # For a pen

    def for_a_pen(self, boxes: NDArray[Any]) -> NDArray[Any]:
        """[box, 4]: from the bottom left and the top right pixel of each to a `Rect` of all its points."""
        grain = self.xs.pixel
        firsts = np.array([self.xs.origin, self.ys.origin] * 2, np.int32)
        x0, y0, x1, y1 = (boxes - (boxes - firsts) % grain).T
        return np.stack([x0, -(y1 + grain - 1), x1 + grain - 1, -y0], axis=1)

    @property
    def box(self) -> Rect:
        side = self.xs.length + self.xs.line * self.xs.pixel
        return Rect.sized(self.xs.origin, 1 - self.ys.origin - side, side, side)

    def inside(self, cell: Cell, margin: float = 0) -> Rect:
        """The room between a cell's walls, less a margin."""
        x0, x1 = self.xs.span(cell[0], margin)
        y0, y1 = self.ys.span(cell[1], margin)
        return Rect(*self.for_a_pen(np.array([[x0, y0, x1, y1]]))[0].tolist())

    def place(self, point: Point) -> tuple[float, float]:
        """Where the middle of a point lies, in cells from the bottom left."""
        to_the_middle = 0.5 - self.xs.line * self.xs.pixel / 2  # of the point, from that of the first line
        x = point[0] - self.xs.origin + to_the_middle
        y = -point[1] - self.ys.origin + to_the_middle
        return x / self.pitch, y / self.pitch


def fitting_pitch(size: int, side: int, grain: int) -> int:
    """The largest pitch at which a board fits a square, but at least a line and one grain."""
    return max((side - grain) // size // grain, 2) * grain
