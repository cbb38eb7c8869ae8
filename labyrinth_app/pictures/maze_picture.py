"""What is seen of a maze: its walls, the ways through it, and the marks at its ends."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ..model import Cell, Maze
from ..model.walls import DOWN, LEFT, RIGHT, UP, Flags
from .appearance import Appearance
from .surface import IN_PLACE, Runs, Shifts, Squares, Surface
from .ways import CellArray, Way, cell_array, outline

Lines = tuple[Runs, Shifts]


@dataclass(frozen=True)
class MazePicture:
    """A maze with ways on it, of which a later one covers an earlier one."""

    maze: Maze
    appearance: Appearance = field(default_factory=Appearance)
    ways: Sequence[Way] = ()
    shows_ends: bool = True
    walls: Sequence[Lines] | None = None  # if they are not the maze's, or are known already

    def draw(self, surface: Surface) -> None:
        surface.clear(self.appearance.paper, self.appearance.reach)
        self.draw_walls(surface)
        self.draw_over(surface)

    def draw_walls(self, surface: Surface) -> None:
        appearance = self.appearance
        for runs, shifts in self.walls or wall_lines(self.maze, appearance):
            surface.lines(runs, appearance.wall, shifts)
        colour = appearance.wall if appearance.frame is None else appearance.frame
        for gap in appearance.frames:
            if gap or not _has_a_plain_frame(appearance):
                for runs, shifts in _sides(self.maze.size, -gap, gap).values():
                    surface.lines(runs, colour, shifts)

    def draw_over(self, surface: Surface) -> None:
        """Only the ways and the ends, for a surface that shows the rest already."""
        if self.shows_ends and not self.appearance.has_marks_on_top:
            self._draw_ends(surface)
        for way in self.ways:
            for origins, targets, colour, margin, _ in way.pieces():
                if len(targets):
                    surface.strokes(self._squares(origins), self._squares(targets), margin, colour)
        if self.shows_ends and self.appearance.has_marks_on_top:
            self._draw_ends(surface)

    def draw_stretch(self, surface: Surface, way: Way) -> None:
        """One more stretch, on a surface that shows the picture so far."""
        cells = {*map(tuple, way.origins.tolist()), *map(tuple, way.targets.tolist())}
        covers_an_end = self.appearance.has_marks_on_top and bool(cells & {self.maze.start, self.maze.goal})
        MazePicture(self.maze, self.appearance, [way], covers_an_end).draw_over(surface)

    def _draw_ends(self, surface: Surface) -> None:
        appearance = self.appearance
        start = self._squares(cell_array([self.maze.start]))
        goal = self._squares(cell_array([self.maze.goal]))
        if not appearance.has_hollow_marks:
            surface.spot(start, appearance.mark_margin, appearance.start)
            surface.strokes(goal, goal, appearance.mark_margin, appearance.goal)
            return
        for side in outline(appearance.mark_margin):
            surface.strokes(start, start, side, appearance.start)
            surface.strokes(goal, goal, side, appearance.goal)

    def _squares(self, cells: CellArray) -> Squares:
        """A cell's y runs upwards, and a square's row downwards."""
        squares = cells.copy()
        squares[:, 1] = self.maze.size - 1 - cells[:, 1]
        return squares


def trail_through(cells: Sequence[Cell], appearance: Appearance) -> Way:
    array = cell_array(cells)
    return Way(array[:-1], array[1:], appearance.trail, appearance.trail_margin, appearance.trail_style)


def wall_lines(maze: Maze, appearance: Appearance) -> list[Lines]:
    if appearance.wall_inset != (0, 0):
        return _inset_walls(maze, *appearance.wall_inset)
    level, upright = maze.walls.grid_lines()
    if not _has_a_plain_frame(appearance):  # the edge then shows only the rim's own walls
        cells = maze.cells
        level[0], level[-1] = cells[:, -1] & UP, cells[:, 0] & DOWN
        upright[0], upright[-1] = cells[0, ::-1] & LEFT, cells[-1, ::-1] & RIGHT
    return [(line_runs(level, upright), IN_PLACE)]


def _has_a_plain_frame(appearance: Appearance) -> bool:
    """One that looks like the walls, and is drawn with them."""
    is_alike = appearance.frame in (None, appearance.wall) and appearance.wall_inset == (0, 0)
    return is_alike and 0 in appearance.frames


def _inset_walls(maze: Maze, near: int, far: int) -> list[Lines]:
    """Each cell has its own, within it."""
    lines = []
    for side, (corners, shifts) in _sides(1, near, -far).items():
        squares = np.argwhere(maze.cells[:, ::-1] & side)
        lines.append((np.tile(squares, 2) + corners, shifts))
    return lines


def _sides(length: int, low: int, high: int) -> dict[int, Lines]:
    """Of a square in the top left corner. Its left and bottom move by `low`, and the others by `high`."""
    return {
        UP: (np.array([[0, 0, length, 0]]), (low, high, high, high)),
        RIGHT: (np.array([[length, 0, length, length]]), (high, low, high, high)),
        DOWN: (np.array([[0, length, length, length]]), (low, low, high, low)),
        LEFT: (np.array([[0, 0, 0, length]]), (low, low, low, high)),
    }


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
