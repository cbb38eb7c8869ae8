"""Reads a maze off a picture. It assumes an even grid, one wall colour, and green and red markers."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError
from riscos_compat.vdu import Picture, Rect

from ..mazes import Cell, Maze
from ..mazes.walls import Flags, Walls
from ..original.lab import maxSize, minSize
from .borders import Mask, closed_borders, commonest_colours

_MOST_STRAY = 0.12  # the share of the wall colour, or of one row or column, that may lie off the grid


class _Lines(NamedTuple):
    """The grid lines across one axis, the border's two included."""

    starts: NDArray[np.intp]
    thickness: int

    def between(self) -> NDArray[np.intp]:
        """The pixels that are inside cells."""
        pixels = np.arange(self.starts[0], self.starts[-1])
        return pixels[pixels - self.starts[self.cell_of(pixels)] >= self.thickness]

    def cell_of(self, pixels: NDArray[np.intp]) -> NDArray[np.intp]:
        return self.starts.searchsorted(pixels, side="right") - 1


class _Ruler:
    """Measures the upright walls of a mask. Given the transposed mask, it measures the level ones."""

    def __init__(self, wall: Mask, *, has_border: bool) -> None:
        self._has_border = has_border
        self._ink = wall.sum(axis=0)
        ends = np.flatnonzero(np.diff(wall, axis=1, prepend=False, append=False))
        self._runs = np.bincount(ends[1::2] - ends[::2], minlength=2)

    def lines(self, size: int) -> _Lines | None:
        width = len(self._ink)
        if width < 2 * size - 1:
            return None
        thickness = max(int(self._runs[: (width // size + 1) // 2 + 1].argmax()), 1)
        # The mask lies just inside a border that was found, but includes the lines at an area's corners.
        first, last = (-thickness, width) if self._has_border else (0, width - thickness)
        even = np.linspace(first, last, size + 1)
        slack = max(thickness, (last - first) / size / 4)
        ink = np.convolve(self._ink, np.ones(thickness, int), "valid")

        def snapped(place: float) -> int:
            """A fractional pitch leaves each line up to a pixel from its even place."""
            near = range(max(math.floor(place - slack) + 1, 0), min(math.ceil(place + slack), len(ink)))
            return max(near, key=lambda at: (ink[at], -abs(at - place)), default=round(place))

        starts = np.array([snapped(place) for place in even])
        if self._has_border:
            starts[[0, -1]] = first, last
        return _Lines(starts, thickness) if np.diff(starts).min() > thickness else None


class _Field:
    """A part of the picture that may be the maze, if its walls have a certain colour."""

    def __init__(self, picture: Picture, colour: int, *, has_border: bool) -> None:
        self._wall = picture == colour
        self._rulers = [_Ruler(mask, has_border=has_border) for mask in (self._wall, self._wall.T)]
        red, green, blue = np.moveaxis(picture.copy()[..., None].view(np.uint8)[..., :3], -1, 0)
        self._markers = [
            ~self._wall & (gun >= 96) & (np.maximum(other, blue) < gun // 3 * 2)
            for gun, other in ((green, red), (red, green))
        ]
        self.has_markers = all(marker.any() for marker in self._markers)

    def maze(self, size: int) -> Maze | None:
        xs, ys = (ruler.lines(size) for ruler in self._rulers)
        if not (xs and ys and self._is_on_grid(xs, ys)):
            return None
        walls = Walls(_standing(self._wall, xs, ys).T[:, ::-1], _standing(self._wall.T, ys, xs)[:, ::-1])
        used = np.flatnonzero(walls.beside.any(axis=1) | walls.above.any(axis=0)) + 1
        if size >= 6 and math.gcd(size, *used) > 1:  # a smaller maze, read on too fine a grid
            return None
        start, goal = (_fullest_cell(marker, xs, ys) for marker in self._markers)
        return Maze(walls.cells(), start, goal) if start != goal else None

    def _is_on_grid(self, xs: _Lines, ys: _Lines) -> bool:
        stray = self._wall[np.ix_(ys.between(), xs.between())]
        shares = stray.sum() / max(self._wall.sum(), 1), stray.mean(axis=0).max(), stray.mean(axis=1).max()
        return bool(max(shares) <= _MOST_STRAY)


def _standing(wall: Mask, lines: _Lines, cells: _Lines) -> Flags:
    """[cell, inner line]: whether most of that stretch of the line has the wall's colour."""
    rows = cells.between()
    on_lines = wall[np.ix_(rows, lines.starts[1:-1] + lines.thickness // 2)]
    firsts = np.flatnonzero(np.diff(cells.cell_of(rows), prepend=-1))
    return np.add.reduceat(np.where(on_lines, 1, -1), firsts) > 0


def _fullest_cell(marker: Mask, xs: _Lines, ys: _Lines) -> Cell:
    size = len(xs.starts) - 1
    row, column = (
        lines.cell_of(at).clip(0, size - 1) for lines, at in zip((ys, xs), marker.nonzero(), strict=True)
    )
    x, from_top = divmod(int(np.bincount(column * size + row).argmax()), size)
    return x, size - 1 - from_top


def read_maze(picture: Picture, size: int, area: Rect | None) -> Maze:
    if area and (area.x1 >= picture.shape[1] or area.y1 >= picture.shape[0]):
        raise InputError(
            f"--area reaches outside the picture of {picture.shape[1]} × {picture.shape[0]} pixels"
        )
    places = (
        [(colour, area) for colour in commonest_colours(picture[area.slices])]
        if area
        else closed_borders(picture)
    )
    fields = []
    for colour, place in places:
        field = _Field(picture[place.slices], colour, has_border=not area)
        if field.has_markers:
            maze = field.maze(size)
            if maze and maze.cells.any():
                return maze
            fields.append(field)
    # An emulator's border also reads as a field without walls. Only the innermost frame can really be one.
    if fields and (maze := fields[-1].maze(size)):
        return maze

    for field in fields[:4]:
        if other := next(filter(field.maze, range(minSize, maxSize + 1)), None):
            raise InputError(f"the walls fit size {other}, not {size}; try --size {other}")
    if area:
        raise InputError(
            f"--area holds no maze of size {size} with a green and a red marker; check its corners"
        )
    raise InputError(
        f"found no closed border around a maze of size {size} with a green and a red marker; "
        "use a screenshot that is not smoothed, or give the field's corners with --area"
    )
