"""A film gives the picture of each step of something: of a search, or of a Kruskal maze as it grows."""

from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate, chain, cycle
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riscos_compat.pen import Colour

from ..model import Cell, Kind, Maze, Step, Trace
from ..model.kruskal import Costs, merges
from .appearance import Appearance
from .maze_picture import Lines, MazePicture, line_runs, trail_through, wall_lines
from .surface import IN_PLACE
from .ways import Way, cell_array

# For the sets of a growing maze, in the order in which they are handed out.
SET_COLOURS = (
    *(Colour.YELLOW, Colour.SKY, Colour.RED, Colour.GREEN, Colour.NAVY),
    *(Colour.ORANGE, Colour.GREY, Colour.OLIVE, Colour.CREAM),
)

_BACK, _RETRACE = Kind.BACK, Kind.RETRACE  # an enum's attributes are slow to read


class Film:
    """A maze without a search. Its length is 0."""

    length = 0

    def __init__(self, maze: Maze, appearance: Appearance) -> None:
        self.maze = maze
        self.appearance = appearance

    def cell(self, step: int) -> Cell | None:
        """The cell in which that step takes place."""
        return None

    def picture(self, step: int) -> MazePicture:
        return MazePicture(self.maze, self.appearance, walls=self._walls)

    @cached_property
    def _walls(self) -> list[Lines]:
        return wall_lines(self.maze, self.appearance)


class SearchFilm(Film):
    """A search. With a `highlight`, the cell in which it stands has that colour."""

    def __init__(self, trace: Trace, appearance: Appearance, highlight: int | None = None) -> None:
        super().__init__(trace.maze, appearance)
        self.trace = trace
        self.length = len(trace.moves)
        self._highlight = highlight
        self._latest = trace.step(0)
        onward = [
            (number, origin, target)
            for number, (kind, origin, target) in enumerate(trace.moves, 1)
            if kind is not _BACK and kind is not _RETRACE
        ]
        self._onward_steps = np.array([number for number, _, _ in onward], np.int32)
        self._origins = cell_array(origin for _, origin, _ in onward)
        self._targets = cell_array(target for _, _, target in onward)

    def step(self, number: int) -> Step:
        if self._latest.number != number:
            self._latest = self.trace.step(number)
        return self._latest

    def cell(self, step: int) -> Cell:
        return self.step(step).cell

    def trail(self, step: int) -> list[Cell]:
        """At the end that is the path, from which loops have been cut out."""
        path = self.trace.path if step == self.length else None
        return path or self.step(step).trail

    def picture(self, step: int) -> MazePicture:
        """All that has been searched so far has the colour of failure, and the trail lies over that."""
        appearance = self.appearance
        count = self._onward_steps.searchsorted(step, side="right")
        trail = trail_through(self.trail(step), appearance)
        searched = trail._replace(
            origins=self._origins[:count], targets=self._targets[:count], colour=appearance.failed
        )
        ways = [searched, trail]
        if self._highlight is not None:
            here = self.cell(step)
            ways.insert(0, Way.of([(here, here)], self._highlight, 0))
        return MazePicture(self.maze, appearance, ways, walls=self._walls)


class GrowthFilm(Film):
    """Kruskal's algorithm. Each set of more than one cell has a colour, and the larger set wins."""

    def __init__(
        self, maze: Maze, appearance: Appearance, costs: Costs, colours: Sequence[int] = SET_COLOURS
    ) -> None:
        super().__init__(maze, appearance)
        passages = []
        fresh_colours = cycle(colours)
        sets: dict[int, tuple[int, list[int]]] = {}  # the colour and the passages of each
        self._painted: list[list[int]] = []  # for each step, the passages that get another colour
        self._colours = []  # and that colour
        for number, (passage, larger, smaller) in enumerate(merges(maze.size, costs)):
            if larger not in sets:
                sets[larger] = next(fresh_colours), []
            colour, members = sets[larger]
            _, taken_in = sets.pop(smaller, (None, []))
            passages.append(passage)
            self._painted.append([*taken_in, number])
            self._colours.append(colour)
            members += self._painted[-1]
        self.passages = np.array(passages, np.int32)  # [step, which of the two cells, x and y]
        self.length = len(passages)
        closed = np.ones((maze.size + 1, maze.size), np.bool_)
        self._all_walls = [(line_runs(closed, closed), IN_PLACE)]

    def cell(self, step: int) -> Cell | None:
        if not 0 < step < self.length:
            return None
        x, y = self.passages[step - 1, 1].tolist()
        return x, y

    def picture(self, step: int) -> MazePicture:
        """Every wall stands, and each passage is painted over its wall in the colour of its set."""
        if step == self.length:
            return super().picture(step)
        painted, paints, counts = self._paintings
        colours = np.zeros(step, np.uint8)
        colours[painted[: counts[step]]] = paints[: counts[step]]  # of several, the last is kept
        ways = [self._way(np.flatnonzero(colours == each), each) for each in np.unique(colours).tolist()]
        return MazePicture(self.maze, self.appearance, ways, shows_ends=False, walls=self._all_walls)

    def change(self, step: int) -> MazePicture:
        """Only what that step paints."""
        way = self._way(self._painted[step - 1], self._colours[step - 1])
        return MazePicture(self.maze, self.appearance, [way], shows_ends=False)

    @cached_property
    def _paintings(self) -> tuple[NDArray[Any], NDArray[Any], list[int]]:
        """Each passage as often as it is painted, its colour then, and how many there are after each step."""
        lengths = list(map(len, self._painted))
        painted = np.fromiter(chain.from_iterable(self._painted), np.int32)
        return painted, np.repeat(self._colours, lengths), [0, *accumulate(lengths)]

    def _way(self, numbers: list[int] | NDArray[Any], colour: int) -> Way:
        passages = self.passages[numbers]
        return Way(passages[:, 0], passages[:, 1], colour, 0)
