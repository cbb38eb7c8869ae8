"""How far cells lie from each other along the passages, and the two that lie farthest apart."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError

from .maze import Cell, Maze
from .walls import flat_steps


class Distances:
    """Cell (x, y) has the number x * size + y."""

    def __init__(self, maze: Maze) -> None:
        self.size, self.exits = maze.size, maze.walls.exits().tobytes()
        steps = flat_steps(self.size).items()
        self._jumps = [[jump for go, jump in steps if go & exits] for exits in range(16)]
        self._marks, self._mark = [0] * self.size**2, 0

    def spread(self, first: int) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """The cells that can be reached, nearest first, and the distance of each."""
        exits, jumps, marks = self.exits, self._jumps, self._marks
        self._mark = marks[first] = mark = self._mark + 1
        cells, counts, wave = [], [], [first]
        while wave:
            cells += wave
            counts.append(len(wave))
            wave, before = [], wave
            for here in before:
                for jump in jumps[exits[here]]:
                    if marks[there := here + jump] != mark:
                        marks[there] = mark
                        wave.append(there)
        return np.array(cells), np.arange(len(counts)).repeat(counts)

    def nearest(self, start: Cell, cells: Iterable[Cell]) -> Cell:
        """By the passages; if none can be reached, as the crow flies."""
        wanted = sorted(cells, key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))
        reached, _ = self.spread(start[0] * self.size + start[1])
        found = reached[np.isin(reached, [x * self.size + y for x, y in wanted])]
        return divmod(int(found[0]), self.size) if found.size else wanted[0]

    def farthest_pair(self) -> tuple[int, int, int]:
        """The greatest distance, and two cells that have it."""
        best, unseen = (0, 0, 0), bytearray(self.exits.translate(b"\0" + b"\1" * 255))
        first = 0
        while (first := unseen.find(1, first)) >= 0:
            cells, _ = self.spread(first)
            np.frombuffer(unseen, np.uint8)[cells] = 0
            if len(cells) - 1 > best[0]:
                best = self._widest(cells, best)
        return best

    def _widest(self, region: NDArray[np.intp], best: tuple[int, int, int]) -> tuple[int, int, int]:
        """No cell lies farther from another than by way of a third. Each spread so rules out more cells.

        The spreads start from the rim and the middle in turn. A tree needs only the first.
        """
        ends = np.unpackbits(np.frombuffer(self.exits, np.uint8)[region]).sum()
        first, region = int(region[-1]), np.sort(region)
        least, most = np.zeros(len(region), int), np.full(len(region), len(region))
        for turn in range(2 * len(region)):
            cells, distances = self.spread(first)
            best = max(best, (reach := int(distances[-1]), first, int(cells[-1])), key=lambda found: found[0])
            distances = distances[cells.argsort()]
            least = np.maximum.reduce([least, distances, reach - distances])
            most = np.minimum(most, reach + distances)
            if ends == 2 * (len(region) - 1) or most.max() <= best[0]:
                break
            first = int(
                region[most.argmax() if turn % 2 else np.where(least < most, least, len(region)).argmin()]
            )
        return best


def with_farthest_ends(maze: Maze, start: Cell | None = None, goal: Cell | None = None) -> Maze:
    """Start and goal as far apart along the passages as the maze allows. One of them may be given."""
    distances, size = Distances(maze), maze.size
    if fixed := start or goal:
        maze.barrier(fixed, "up")  # refuses a cell outside the field
        cells, _ = distances.spread(fixed[0] * size + fixed[1])
        one, other = int(cells[0]), int(cells[-1])
    else:
        _, one, other = distances.farthest_pair()
    if one == other:
        raise InputError(f"no passage leads from {divmod(one, size)}, so nothing lies farthest from it")
    ends = divmod(one, size), divmod(other, size)
    return maze.with_ends(*ends[:: -1 if goal else 1])
