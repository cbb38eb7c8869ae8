"""The two cells that lie farthest apart along the passages.

No cell lies farther from another than by way of a third. So each search bounds the reach of every cell,
which is its distance to the farthest one, and few searches rule out all cells but the best.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from riscos_compat import InputError

from .maze import Maze, check_maze
from .passages import Numbers, Passages, Spread
from .walls import Cell

# Round a ring all cells have the same reach, and a search rules out only its own. After so many searches,
# with so much work still ahead (the open cells times all cells), pairs of searches take over.
_PATIENCE = 12
_MUCH_WORK = 5_000_000
_LAST_SINGLE_SEARCH = 150


class _Pair(NamedTuple):
    distance: int
    one: int
    other: int


def with_farthest_ends(maze: Maze, start: Cell | None = None, goal: Cell | None = None) -> Maze:
    """A copy with the ends that are given, and the others as far from them as the maze allows."""
    check_maze(maze)
    start = None if start is None else maze.inside(start, "the start")
    goal = None if goal is None else maze.inside(goal, "the goal")
    ends = farthest_ends(maze, start, goal)
    if not ends:
        raise InputError(f"no passage leads from {start or goal or (0, 0)}, so nothing lies farthest from it")
    return maze.with_ends(*ends)


def farthest_ends(maze: Maze, start: Cell | None, goal: Cell | None) -> tuple[Cell, Cell] | None:
    """The start and the goal, or None if no passage leads anywhere."""
    if start and goal:
        return start, goal
    passages = Passages(maze)
    if fixed := start or goal:
        spread = passages.spread(passages.number(maze.inside(fixed)))
        pair = _Pair(spread.reach, passages.number(fixed), spread.farthest)
    else:
        pair = _farthest_pair(passages)
    if not pair.distance:
        return None
    one, other = passages.cell(pair.one), passages.cell(pair.other)
    return (other, one) if goal else (one, other)


def _farthest_pair(passages: Passages) -> _Pair:
    best = _Pair(0, 0, 0)
    for spread in _regions(passages):
        if len(spread.cells) - 1 > best.distance:
            best = _Region(passages, spread, best).widest()
    return best


def _regions(passages: Passages) -> Iterator[Spread]:
    """Each set of cells that passages join."""
    unseen = bytearray((passages.exits != 0).tobytes())
    unseen_array = np.frombuffer(unseen, np.uint8)
    first = unseen.find(1)
    while first >= 0:
        spread = passages.spread(first)
        unseen_array[spread.cells] = 0
        yield spread
        first = unseen.find(1, first)


class _Region:
    """Joined cells, with the least and the most that the reach of each can be."""

    def __init__(self, passages: Passages, spread: Spread, best: _Pair) -> None:
        self._passages = passages
        self._best = best
        self._far_cell = spread.farthest
        self._cells = np.sort(spread.cells)
        self._least = np.zeros(len(self._cells), np.int32)
        self._most = np.full(len(self._cells), len(self._cells), np.int32)
        self._by_number = np.empty(self._cells[-1] - self._cells[0] + 1, np.int32)

    def widest(self) -> _Pair:
        """The best pair so far, or a better one in this region. Of equals the first is kept."""
        self._search_from(self._far_cell)
        if self._is_a_tree():  # in which a farthest cell is always the end of a longest way
            return self._best
        for searches in count(1):
            open_cells = np.count_nonzero(self._most > self._best.distance)
            if not open_cells:
                break
            if self._is_stalled(searches, int(open_cells)):
                self._search_in_pairs()
            else:
                self._search_from(self._central_cell() if searches % 2 else self._outlying_cell())
        return self._best

    def _is_a_tree(self) -> bool:
        passage_ends = np.unpackbits(self._passages.exits[self._cells]).sum()
        return bool(passage_ends == 2 * (len(self._cells) - 1))

    def _is_stalled(self, searches: int, open_cells: int) -> bool:
        is_mostly_open = open_cells > len(self._cells) / 4 and open_cells * len(self._cells) > _MUCH_WORK
        return (searches >= _PATIENCE and is_mostly_open) or searches >= _LAST_SINGLE_SEARCH

    def _outlying_cell(self) -> int:
        return int(self._cells[self._most.argmax()])

    def _central_cell(self) -> int:
        is_unsettled = self._least < self._most
        return int(self._cells[np.where(is_unsettled, self._least, len(self._cells)).argmin()])

    def _search_from(self, first: int) -> tuple[Numbers, int]:
        """Narrow the bounds by one search. Gives each cell's distance, and the farthest cell."""
        spread = self._passages.spread(first)
        if spread.reach > self._best.distance:
            self._best = _Pair(spread.reach, first, spread.farthest)
        lowest = self._cells[0]
        self._by_number[spread.cells - lowest] = spread.distances
        distances = self._by_number[self._cells - lowest]
        np.maximum(self._least, np.maximum(distances, spread.reach - distances), out=self._least)
        np.minimum(self._most, spread.reach + distances, out=self._most)
        return distances, spread.farthest

    def _search_in_pairs(self) -> None:
        """Search from a cell and from the farthest from it. On a ring the two lie opposite each other."""
        one, opposite = self._search_from(self._outlying_cell())
        other, _ = self._search_from(opposite)
        np.minimum(self._most, _reach_by_way_of_either(one, other), out=self._most)


def _reach_by_way_of_either(one: Numbers, other: Numbers) -> Numbers:
    """For each cell x, the greatest of min(one[x] + one[y], other[x] + other[y]) over all cells y.

    The first sum is the smaller just where lead[y] <= -lead[x], with lead = one - other. So with the cells
    in the order of their lead, the greatest of each sum is a running maximum, from either end.
    """
    lead = one - other
    widest = int(np.abs(lead).max())
    nothing = -2 * len(one)
    by_one, by_other = np.full((2, 2 * widest + 1), nothing, np.int32)
    np.maximum.at(by_one, widest + lead, one)
    np.maximum.at(by_other, widest + lead, other)
    up_to = np.maximum.accumulate(by_one)
    from_on = np.maximum.accumulate(by_other[::-1])[::-1]
    return np.asarray(np.maximum(one + up_to[widest - lead], other + from_on[widest - lead]))
