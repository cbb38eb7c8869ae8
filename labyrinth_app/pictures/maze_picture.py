"""What is seen of a maze: its walls, the ways through it, and the marks at its ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat.pen import Colour

from ..mazes import Cell, Maze, Profile
from ..mazes.walls import Flags
from ..original import markerMargin, trailMargin
from .surface import Runs, Squares, Surface

CellArray = NDArray[Any]  # [cell, 2]: x and y


@dataclass(frozen=True)
class Appearance:
    """The colours and the shapes. The defaults are the demo's, in the desktop's palette."""

    paper: int = Colour.WHITE
    wall: int = Colour.BLACK
    start: int = Colour.GREEN
    goal: int = Colour.RED
    trail: int = Colour.NAVY
    failed: int = Colour.SKY
    has_blocks: bool = False  # whether the trail is a block in each cell, and not a line
    trail_margin: float = trailMargin
    mark_margin: float = markerMargin

    @classmethod
    def of(cls, profile: Profile) -> "Appearance":
        """A build's look, as near as the desktop's palette can show it."""
        has_blocks = profile.trail == "blocks"
        if profile.palette == "bbc":
            return cls(paper=Colour.BLACK, wall=Colour.WHITE, has_blocks=has_blocks)
        return cls(has_blocks=has_blocks)

    def way(self, origins: CellArray, targets: CellArray, colour: int) -> "Way":
        """Stretches of a search, as lines or as blocks."""
        return Way(targets if self.has_blocks else origins, targets, colour, self.trail_margin)

    def path(self, cells: Sequence[Cell]) -> "Way":
        """The trail through those cells."""
        array = cell_array(cells)
        return self.way(array[:-1], array[1:], self.trail)


class Way(NamedTuple):
    """Stretches of one colour and width, each between two neighbours or within one cell."""

    origins: CellArray
    targets: CellArray
    colour: int
    margin: float

    @classmethod
    def of(cls, stretches: Iterable[tuple[Cell, Cell]], colour: int, margin: float) -> "Way":
        ends = cell_array(chain.from_iterable(stretches))
        return cls(ends[::2], ends[1::2], colour, margin)


@dataclass(frozen=True)
class MazePicture:
    """A maze with ways on it, of which a later one covers an earlier one."""

    maze: Maze
    appearance: Appearance = Appearance()
    ways: Sequence[Way] = ()
    shows_ends: bool = True
    walls: Runs | None = None  # if they are not the maze's, or are known already

    def draw(self, surface: Surface) -> None:
        appearance = self.appearance
        surface.clear(appearance.paper)
        surface.lines(wall_runs(self.maze) if self.walls is None else self.walls, appearance.wall)
        self.draw_over(surface)

    def draw_over(self, surface: Surface) -> None:
        """Only the ways and the ends, for a surface that shows the rest already."""
        appearance = self.appearance
        for way in self.ways:
            if len(way.targets):
                surface.strokes(
                    self._squares(way.origins), self._squares(way.targets), way.margin, way.colour
                )
        if self.shows_ends:
            start = self._squares(cell_array([self.maze.start]))
            goal = self._squares(cell_array([self.maze.goal]))
            surface.spot(start, appearance.mark_margin, appearance.start)
            surface.strokes(goal, goal, appearance.mark_margin, appearance.goal)

    def _squares(self, cells: CellArray) -> Squares:
        """A cell's y runs upwards, and a square's row downwards."""
        squares = cells.copy()
        squares[:, 1] = self.maze.size - 1 - cells[:, 1]
        return squares


def cell_array(cells: Iterable[Cell]) -> CellArray:
    return np.fromiter(chain.from_iterable(cells), np.int32).reshape(-1, 2)


def wall_runs(maze: Maze) -> Runs:
    return line_runs(*maze.walls.grid_lines())


def line_runs(level: Flags, upright: Flags) -> Runs:
    """The unbroken stretches on the lines of a grid, each given as [line, square]."""
    line, first, end = _stretches(level)
    level_runs = np.stack([first, line, end, line], axis=1)
    line, first, end = _stretches(upright)
    return np.concatenate([level_runs, np.stack([line, first, line, end], axis=1)])


def _stretches(lines: Flags) -> tuple[NDArray[np.int32], ...]:
    changes = np.diff(lines, axis=1, prepend=False, append=False)
    line, place = np.divmod(np.flatnonzero(changes).astype(np.int32), changes.shape[1])
    return line[::2], place[::2], place[1::2]
