"""Holds the trail in a picture against the trail that a search leaves."""

import math
from typing import NamedTuple

from ....model import Cell, Maze
from ....model.tries import Tries, backtrack
from ....original import Stop
from ..reading.seen import Trail

BARE, DARK, LIGHT = range(3)  # what a site can show, as in `Trail.costs`

_STOPPING = 3.0  # what it costs to suppose that the picture was taken before the search had ended
_STOPPING_EXACTLY = 0.95  # the same in exact pixels, where it must cost less than one wrong site
_FREE_SITES = 1.5  # that a photo may have wrong
_SHARE_OF_SITES = 0.08  # of the trail, that it may have wrong beyond those


def allowance_for(trail: Trail) -> float:
    """The cost up to which differences are put down to the reading."""
    if trail.is_exact:
        return _STOPPING_EXACTLY
    return _FREE_SITES + _SHARE_OF_SITES * float(trail.costs[:, BARE].sum())


class Searched(NamedTuple):
    """A maze, and the trail that a picture shows in it."""

    maze: Maze
    trail: Trail

    @property
    def allowance(self) -> float:
        return allowance_for(self.trail)

    def site(self, a: Cell, b: Cell) -> int:
        """Where a stretch from a into b shows, as an index into `Trail.costs`."""
        size = len(self.maze.w)
        if self.trail.style == "blocks":
            return b[0] * size + b[1]
        x, y = a if a < b else b
        if a[1] == b[1]:
            return x * size + y
        level_ways = size * (size - 1)
        return level_ways + x * (size - 1) + y


class Fit(NamedTuple):
    cost: float  # about the number of sites that differ
    moves: int | None  # after which the picture was taken, if that was not at the end
    counts: tuple[int, int] = (0, 0)  # of the cells that are visited, and of those on the trail in the end


class Fitter:
    """Runs searches, and keeps count of what it costs to take the picture for the trail so far."""

    def __init__(self, searched: Searched) -> None:
        self.searched = searched
        self._costs: list[list[float]] = searched.trail.costs.tolist()
        self._cost_if_bare = sum(costs[BARE] for costs in self._costs)
        self._stopping = _STOPPING_EXACTLY if searched.trail.is_exact else _STOPPING

    def fit(self, tries: Tries, hopeless: float = math.inf) -> Fit:
        """A search is given up once it is sure to cost more than `hopeless`."""
        site_of, all_costs = self.searched.site, self._costs
        shown: dict[int, int] = {}
        visited = set[Cell]()
        cost = self._cost_if_bare
        astray = 0.0  # the part of the cost that no later move can mend
        moves = depth = 0
        earlier = Fit(cost + self._stopping, 0)

        def step(a: Cell, b: Cell, failed: bool) -> None:
            nonlocal cost, astray, moves, depth, earlier
            site = site_of(a, b)
            costs = all_costs[site]
            before = shown.get(site, BARE)
            shown[site] = now = LIGHT if failed else DARK
            cost += costs[now] - costs[before]
            if before == BARE:
                astray += min(costs[DARK], costs[LIGHT])
                visited.add(b)
            moves += 1
            depth += -1 if failed else 1
            if cost + self._stopping < earlier.cost:
                earlier = Fit(cost + self._stopping, moves)
            if astray > hopeless:
                raise Stop("astray")

        backtrack(self.searched.maze, tries, step, patience=0)
        return Fit(cost, None, (len(visited), depth)) if cost <= earlier.cost else earlier
