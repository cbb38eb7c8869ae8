"""The one breadth-first search. Here a cell (x, y) goes by its number, x * size + y."""

from array import array
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .maze import Maze
from .walls import ALL_SIDES, DOWN, LEFT, RIGHT, UP, Cell

Numbers = NDArray[np.int32]

_AT_START = 16  # in place of the direction in which a cell was entered
_WIDE_WAVE = 48  # cells; from here on numpy is quicker than a loop
_SIDES = np.array([UP, RIGHT, DOWN, LEFT], np.uint8)
# By a cell's exits, a flag for each of those sides. The four are packed into a word, for speed.
_OPEN_SIDES = ((np.arange(ALL_SIDES + 1)[:, None] & _SIDES) != 0).view(np.uint32).ravel()


class Spread(NamedTuple):
    """The cells that a search has reached, nearest first, and how many lie at each distance."""

    cells: Numbers
    counts: list[int]

    @property
    def farthest(self) -> int:
        return int(self.cells[-1])

    @property
    def reach(self) -> int:
        return len(self.counts) - 1

    @property
    def distances(self) -> Numbers:
        return np.arange(len(self.counts), dtype=np.int32).repeat(self.counts)


class Passages:
    """The ways between the cells of a maze. It remembers how its latest search entered each cell."""

    def __init__(self, maze: Maze) -> None:
        self.size = size = maze.size
        self.exits = maze.walls.exits().ravel()
        self.jumps = {UP: 1, RIGHT: size, DOWN: -1, LEFT: -size}  # what a step adds to a cell's number
        self._jump_array = np.array(list(self.jumps.values()), np.intp)
        self._ways_out = [
            [(go, jump) for go, jump in self.jumps.items() if go & exits] for exits in range(ALL_SIDES + 1)
        ]
        self._exit_bytes = self.exits.tobytes()
        self._entered = bytearray(size * size)  # the direction of the step into each cell, or 0
        self._entered_array = np.frombuffer(self._entered, np.uint8)
        self._latest: Numbers = np.zeros(0, np.int32)

    def number(self, cell: Cell) -> int:
        return cell[0] * self.size + cell[1]

    def cell(self, number: int) -> Cell:
        return divmod(number, self.size)

    def spread(self, first: int, until: int | None = None) -> Spread:
        """Search from a cell, wave by wave, to the end or up to the wave that reaches `until`."""
        exits, ways_out, entered = self._exit_bytes, self._ways_out, self._entered
        self._entered_array[self._latest] = 0
        entered[first] = _AT_START
        cells, counts = array("i", [first]), [1]
        wave: Any = [first]
        while until is None or not entered[until]:
            if len(wave) >= _WIDE_WAVE:
                wave = self._after_wide_wave(np.asarray(wave, np.intp))
                cells.frombytes(wave.astype(np.int32).tobytes())
                if len(wave) < _WIDE_WAVE:
                    wave = wave.tolist()
            else:
                before, wave = wave, []
                for here in before:
                    for go, jump in ways_out[exits[here]]:
                        there = here + jump
                        if not entered[there]:
                            entered[there] = go
                            wave.append(there)
                cells.fromlist(wave)
            if not len(wave):
                break
            counts.append(len(wave))
        self._latest = np.frombuffer(cells, np.int32)
        return Spread(self._latest, counts)

    def has_reached(self, number: int) -> bool:
        return bool(self._entered[number])

    def came_from(self, number: int) -> int:
        return number - self.jumps[self._entered[number]]

    def way_to(self, number: int) -> list[Cell]:
        """A shortest way from where the latest search began."""
        entered, jumps = self._entered, self.jumps
        backwards = [number]
        while entered[number] != _AT_START:
            number -= jumps[entered[number]]
            backwards.append(number)
        return [divmod(each, self.size) for each in reversed(backwards)]

    def nearest(self, start: Cell, cells: Iterable[Cell]) -> Cell:
        """The one of those cells that is nearest by the passages, or if none can be reached, by the grid."""
        wanted = sorted(cells, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))
        reached = self.spread(self.number(start)).cells
        found = reached[np.isin(reached, list(map(self.number, wanted)))]
        return self.cell(int(found[0])) if found.size else wanted[0]

    def _after_wide_wave(self, wave: NDArray[np.intp]) -> NDArray[np.intp]:
        """The same cells as the loop finds, in the same order."""
        entered = self._entered_array
        is_open = _OPEN_SIDES.take(self.exits.take(wave)).view(np.bool_)
        ways = is_open.nonzero()[0]  # each is four times a place in the wave, plus the number of a side
        targets = wave.take(ways >> 2) + self._jump_array.take(ways & 3)
        new = (entered.take(targets) == 0).nonzero()[0]
        targets, goes = targets.take(new), _SIDES.take(ways.take(new) & 3)
        entered.put(targets[::-1], goes[::-1])  # of several ways into a cell, the first is written last
        return np.asarray(targets.compress(entered.take(targets) == goes))
