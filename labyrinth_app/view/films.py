"""Any step of a search or of Kruskal's growth as a picture, worked out afresh and at once.

A picture is first a lattice, in which a cell has six zones each way: its wall, two margins, its middle,
and two more margins. The zones are then stretched to a pitch.
"""

from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riscos_compat.vdu import Rect
from riscos_compat.wimp import Colour, Pen, Point, Sprite

from ..mazes import Cell, Maze, Step, Trace
from ..mazes.kruskal import Costs, merges
from ..original.drawing import markerMargin, trailMargin

_Numbers = NDArray[Any]

_ZONES, _MIDDLE = 6, 3
_NEVER = np.iinfo(np.int32).max
_SET_COLOURS = np.array([9, 15, 11, 10, 8, 14, 3, 13, 12], np.uint8)
_SMALL = 9  # points; a cell below this gets a ring, so that it can be found


class Film:
    """`length` steps, of which this one, a maze that is left alone, has none."""

    length = 0

    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._drawn: dict[int, Sprite] = {}  # the latest step's lattice

    def cell(self, step: int) -> Cell | None:
        """Where it happens."""
        return None

    def ends(self, step: int) -> dict[Cell, Colour]:
        return {self.maze.start: Colour.GREEN, self.maze.goal: Colour.RED}

    def lattice(self, step: int) -> Sprite:
        if step not in self._drawn:
            self._drawn = {step: self._beneath_the_ends(step)}
            for cell, colour in self.ends(step).items():
                self._drawn[step][self._zones(cell, 2)] = colour
        return self._drawn[step]

    def _beneath_the_ends(self, step: int) -> Sprite:
        return self._walls.copy()

    @cached_property
    def _walls(self) -> Sprite:
        lattice = np.full((_ZONES * self.maze.size + 1,) * 2, Colour.WHITE, np.uint8)
        for plane, lines in zip((lattice, lattice.T), self.maze.walls.grid_lines(), strict=True):
            along = np.pad(lines.repeat(_ZONES, axis=1), ((0, 0), (0, 1)))
            plane[::_ZONES][along | np.roll(along, 1, axis=1)] = Colour.BLACK
        return lattice

    def _zones(self, cell: Cell, first: int) -> tuple[slice, slice]:
        row, column = _ZONES * (self.maze.size - 1 - cell[1]), _ZONES * cell[0]
        return np.s_[row + first : row + _ZONES + 1 - first, column + first : column + _ZONES + 1 - first]

    def _between(self, origins: _Numbers, targets: _Numbers) -> tuple[_Numbers, _Numbers]:
        """[stretch, zone]: the rows and the columns from the middle of each cell to that of its neighbour."""
        x, y = (
            _ZONES * origins[:, axis, None]
            + _MIDDLE
            + (targets - origins)[:, axis, None] * np.arange(_ZONES + 1)
            for axis in (0, 1)
        )
        return _ZONES * self.maze.size - y, x


class SearchFilm(Film):
    def __init__(self, trace: Trace) -> None:
        super().__init__(trace.maze)
        self.trace, self.length = trace, len(trace.moves)
        self._latest = trace.step(0)

    def step(self, number: int) -> Step:
        if self._latest.number != number:
            self._latest = self.trace.step(number)
        return self._latest

    def cell(self, step: int) -> Cell:
        return self.step(step).cell

    def trail(self, step: int) -> list[Cell]:
        return (step == self.length and self.trace.path) or self.step(step).trail

    @cached_property
    def _first_painted(self) -> _Numbers:
        moves = np.array([origin + target for _, origin, target in reversed(self.trace.moves)], int).reshape(
            -1, 4
        )
        times = np.full(self._walls.shape, _NEVER, np.int32)
        np.minimum.at(
            times,
            self._between(moves[:, :2], moves[:, 2:]),
            np.arange(len(moves), 0, -1, dtype=np.int32)[:, None],
        )
        return times

    def _beneath_the_ends(self, step: int) -> Sprite:
        lattice, trail = (
            self._walls.copy(),
            np.fromiter(chain.from_iterable(self.trail(step)), int).reshape(-1, 2),
        )
        lattice[self._zones(self.cell(step), 1)] = Colour.ORANGE
        np.copyto(lattice, np.uint8(Colour.SKY), where=self._first_painted <= step)
        lattice[self._between(trail[:-1], trail[1:])] = Colour.NAVY
        return lattice


class GrowthFilm(Film):
    """Each set of more than one cell has a colour, and the larger set wins."""

    def __init__(self, maze: Maze, costs: Costs) -> None:
        super().__init__(maze)
        passages, larger, smaller = zip(*merges(maze.size, costs), strict=True)
        self.passages, self.length = np.array(passages), len(passages)
        self._winner, self._lost_at = np.arange(maze.size**2), np.full(maze.size**2, _NEVER)
        self._winner[list(smaller)], self._lost_at[list(smaller)] = larger, np.arange(1, self.length + 1)
        sets, firsts = np.unique(larger, return_index=True)
        self._colours, self._grew_at = np.zeros(maze.size**2, np.uint8), np.full(maze.size**2, _NEVER)
        self._colours[sets[firsts.argsort()]] = np.resize(_SET_COLOURS, len(sets))
        self._grew_at[sets] = firsts + 1

    def cell(self, step: int) -> Cell | None:
        return tuple(self.passages[step - 1, 1].tolist()) if 0 < step < self.length else None

    def ends(self, step: int) -> dict[Cell, Colour]:
        return super().ends(step) if step == self.length else {}

    def _beneath_the_ends(self, step: int) -> Sprite:
        if step == self.length:
            return self._walls.copy()
        size = self.maze.size
        sets = np.where(self._lost_at <= step, self._winner, np.arange(size * size))
        while not np.array_equal(higher := sets[sets], sets):
            sets = higher
        cells = np.where(self._grew_at[sets] <= step, self._colours[sets], Colour.WHITE).astype(np.uint8)
        lattice = np.pad(cells.reshape(size, size).T[::-1].repeat(_ZONES, 0).repeat(_ZONES, 1), (0, 1))
        lattice[::_ZONES] = lattice[:, ::_ZONES] = Colour.BLACK
        one, other = self.passages[:step, 0], self.passages[:step, 1]
        rows, columns = (each[:, _MIDDLE, None] for each in self._between(one, other))
        across, down = (other - one).T[..., None] * np.arange(-2, 3)  # the wall lies across the passage
        lattice[rows + across, columns + down] = cells[one[:, 0] * size + one[:, 1], None]
        return lattice


class Board:
    """A field of that size, with its top left corner at a point. `grain` is the thickness of a wall."""

    def __init__(self, size: int, pitch: int, corner: Point, grain: int) -> None:
        self.size, self.pitch, self._grain = size, pitch, grain
        self.box = Rect.sized(*corner, size * pitch + grain, size * pitch + grain)
        inside = pitch // grain - 1
        outer, inner = int(inside * markerMargin), int(inside * trailMargin)
        widths = 1, outer, inner - outer, inside - 2 * inner, inner - outer, outer
        self._zones = np.arange(_ZONES * size + 1).repeat(np.append(np.tile(widths, size), 1) * grain)

    @staticmethod
    def fitting_pitch(size: int, side: int, grain: int) -> int:
        return max((side - grain) // size // grain, 2) * grain

    def inside(self, cell: Cell) -> Rect:
        x, y = self.box.x0 + cell[0] * self.pitch, self.box.y0 + (self.size - 1 - cell[1]) * self.pitch
        return Rect(x + self._grain, y + self._grain, x + self.pitch - 1, y + self.pitch - 1)

    def place(self, point: Point) -> tuple[float, float]:
        """In cells from the bottom left."""
        x, y = (at + 0.5 - self._grain / 2 - edge for at, edge in zip(point, self.box, strict=False))
        return x / self.pitch, self.size - y / self.pitch

    def draw(self, pen: Pen, film: Film, step: int) -> None:
        part = self.box.within(pen.area.inset(-4, -4)).moved(-self.box.x0, -self.box.y0)
        part = part._replace(
            x0=part.x0 & -4, y0=part.y0 & -4
        )  # so that each pixel always shows the same point
        if part.area:
            rows, columns = (self._zones[each] for each in part.slices)
            picture = film.lattice(step).take(rows, axis=0).take(columns, axis=1)
            pen.sprite(self.box.x0 + part.x0, self.box.y0 + part.y0, picture, is_masked=False)
        is_small = self.pitch < _SMALL * self._grain
        for cell, colour in film.ends(step).items() if is_small else ():
            pen.frame(self.inside(cell).inset(-5, -5), colour, 2)
        if here := film.cell(step):
            pen.frame(self.inside(here).inset(-5, -5) if is_small else self.inside(here), Colour.ORANGE, 3)
