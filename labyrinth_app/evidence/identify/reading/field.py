"""A maze's field, cut out of a picture and made straight, and the grid that lies on it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....model.maze import LARGEST_ON_SCREEN, SMALLEST_SIZE

Map = NDArray[Any]  # [row, column], perhaps with guns
Places = NDArray[Any]

TINY = 1e-3  # in place of 0, as a divisor
_ASTRAY = 0.2  # of a cell: how far a line may lie from its even place
_CLEAR_OF_LINES = 0.3  # of a cell
_HAIR = 1e-6  # which only breaks a tie
_BELIEVED = 0.15  # the least clarity. Real fields have about 0.4.
_LEAST_PITCH = 2  # pixels for each cell
_SURE_SIZE = 5  # a smaller grid can be seen in almost any drawing


@dataclass(frozen=True)
class Field:
    """Colours run from 0 to 1, with the light evened out."""

    colours: Map
    paper: Map  # one colour
    wall: Map  # how much each pixel looks like a wall
    box: tuple[float, float, float, float]  # the middle of the left, top, right and bottom line
    corners: list[list[float]]  # in the picture, clockwise from the top left
    thickness: tuple[int, int] | None = None  # of upright and level walls, in a picture that is not smoothed
    glare: Map | None = None  # in one that is


class Grid(NamedTuple):
    """The middle of each line, the border's included."""

    xs: Places
    ys: Places
    clarity: float  # how much more of the wall colour is on the lines than between them

    @property
    def size(self) -> int:
        return len(self.xs) - 1

    @property
    def is_believed(self) -> bool:
        return self.clarity >= _BELIEVED and self.size >= _SURE_SIZE


class _Ruler:
    """Measures the upright walls of a map. Given the transposed map, it measures the level ones."""

    def __init__(self, wall: Map, first: float, last: float, thickness: int) -> None:
        self._first = first
        self._last = last
        self._thickness = thickness
        self._ink = np.convolve(wall.mean(axis=0), np.ones(thickness) / thickness, "valid")
        self._shift = (thickness - 1) / 2
        first_pixel = max(int(first - self._shift) - 1, 0)
        within = self._ink[first_pixel : int(last - self._shift) + 3]
        self._range = max(float(np.ptp(within)), _HAIR)

    def lines(self, size: int) -> tuple[Places, float]:
        """Where the lines of a maze of that size would lie, and their clarity.

        A fractional pitch leaves each line up to a screen's pixel from its even place.
        """
        even = np.linspace(self._first, self._last, size + 1) - self._shift
        slack = max(self._thickness, (even[1] - even[0]) * _ASTRAY) - 0.01  # just short of that
        lines, heights = self._strongest(even - slack, even + slack)
        pitches = np.diff(lines)
        if pitches.min() <= self._thickness:
            return lines, -1.0
        clear = np.maximum(_CLEAR_OF_LINES * pitches, self._thickness)
        _, heights_between = self._strongest(lines[:-1] + clear, lines[1:] - clear)
        between = heights_between.mean()
        inner = np.sort(heights[1:-1])  # the weaker half counts twice, since too fine a grid has empty lines
        on_lines = (inner.mean() + inner[: size // 2].mean()) / 2
        return lines + self._shift, float(on_lines - between) / self._range

    def _strongest(self, lows: Places, highs: Places) -> tuple[Places, Places]:
        """The place and amount of the most ink in each stretch; of equals, that nearest its middle."""
        middles = (lows + highs)[:, None] / 2
        places = np.ceil(lows)[:, None] + np.arange(max((highs - lows).max(), 0) + 1)
        places = np.minimum(places, np.floor(highs)[:, None]).clip(0, len(self._ink) - 1)
        tie_break = _HAIR * np.abs(places - middles)
        best = (self._ink[places.astype(int)] - tie_break).argmax(axis=1)
        chosen = places[np.arange(len(places)), best]
        return chosen, self._ink[chosen.astype(int)]


def grids(field: Field) -> dict[int, Grid]:
    """The best grid of each size."""
    left, top, right, bottom = field.box
    across, down = field.thickness or (1, 1)
    upright = _Ruler(field.wall[int(top) : int(bottom) + 1], left, right, across)
    level = _Ruler(field.wall.T[int(left) : int(right) + 1], top, bottom, down)
    most_cells = int(min(right - left, bottom - top)) // _LEAST_PITCH
    found = {}
    for size in range(SMALLEST_SIZE, min(LARGEST_ON_SCREEN, most_cells) + 1):
        xs, upright_clarity = upright.lines(size)
        ys, level_clarity = level.lines(size)
        found[size] = Grid(xs, ys, min(upright_clarity, level_clarity))
    return found
