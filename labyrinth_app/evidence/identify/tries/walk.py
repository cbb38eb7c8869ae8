"""Walks a maze as its trail leads, and notes what that says of the order of tries at each cell."""

from typing import NamedTuple

import numpy as np

from riscos_compat.pascal import With_Stack

from ....model import Cell
from ....model.tries import Entry, Tries, bearing
from ....model.walls import OFFSET
from .trails import BARE, DARK, LIGHT, Searched

HIDDEN = -1  # in place of BARE, DARK or LIGHT

_CLEAR = 0.3  # by how much the likeliest look of a site must be cheaper than the next

_Ways = dict[int, Cell]  # the neighbours, by their directions


class Precedence(NamedTuple):
    """With the goal on that bearing, one of the `earlier` directions was tried before the `later` one."""

    bearing: int
    earlier: frozenset[int]
    later: int

    def holds_in(self, entry: Entry) -> bool:
        return min(map(entry.index, self.earlier)) < entry.index(self.later)


class Choice(NamedTuple):
    """The picture leaves open which of these directions was tried first."""

    bearing: int
    among: frozenset[int]

    def made_by(self, entry: Entry) -> int:
        return min(self.among, key=entry.index)


class Walk:
    """Where the picture leaves a choice, `tries` makes it."""

    def __init__(self, searched: Searched, tries: Tries) -> None:
        self.precedences: list[Precedence] = []
        self.choices = set[Choice]()
        self._searched = searched
        self._tries = tries
        self._goal = searched.maze.goal
        self._exits = searched.maze.walls.exits().tolist()
        self._has_blocks = searched.trail.style == "blocks"
        self._visited = set[Cell]()
        ranked = np.sort(searched.trail.costs, axis=1)
        self._looks = np.where(
            ranked[:, 1] - ranked[:, 0] >= _CLEAR, searched.trail.costs.argmin(axis=1), HIDDEN
        ).tolist()
        With_Stack(searched.maze.size**2, self._ends_beyond, searched.maze.start, DARK)

    def _ends_beyond(self, here: Cell, look: int) -> bool:
        """Whether the trail ends here or further on: at the goal, or where the search was caught."""
        self._visited.add(here)
        if here == self._goal:
            return True
        dead_ends: list[set[int]] = []  # for each that can be seen, the directions that lead into it
        untried_again: list[int] = []  # ways into them that a cleared flag would have let it take
        while ways := self._unvisited(here):
            go, is_sure = self._next(here, ways)
            if not go:
                break
            onward_look = self._look(here, ways[go])
            passed_over = [
                each for each, there in ways.items() if each != go and self._look(here, there) != HIDDEN
            ]
            if self._ends_beyond(ways[go], onward_look):
                if onward_look == DARK and is_sure:
                    self._note_the_way_on(here, go, dead_ends, passed_over + untried_again)
                return True
            swallowed = {each for each, there in ways.items() if there in self._visited}
            if onward_look == LIGHT:
                dead_ends += self._dead_end(here, go, swallowed)
                if self._tries.clears_flags and not self._has_blocks:
                    untried_again += swallowed.intersection(self._bare(here, ways))
        return look == DARK and here != self._searched.maze.start

    def _note_the_way_on(self, here: Cell, go: int, dead_ends: list[set[int]], later: list[int]) -> None:
        for directions in dead_ends:
            self._note(here, directions, go)
        for other in later:
            self._note(here, {go}, other)

    def _dead_end(self, here: Cell, go: int, swallowed: set[int]) -> list[set[int]]:
        """What is known to come before the way on, once the search is back from that direction."""
        if self._has_blocks:
            return [swallowed]
        ways = self._ways(here)
        bare = swallowed.intersection(self._bare(here, ways))
        for other in bare:
            self._note(here, {go}, other)
        return [{each} for each in swallowed if self._look(here, ways[each]) == LIGHT]

    def _next(self, here: Cell, ways: _Ways) -> tuple[int | None, bool]:
        """The direction that the search took next, and whether the picture alone says so."""
        looks = {go: self._look(here, there) for go, there in ways.items()}
        for go, there in ways.items():
            if looks[go] == LIGHT and not (self._has_blocks and self._leaks(there)):
                return go, True
        dark = [go for go in ways if looks[go] == DARK]
        if self._has_blocks and len(dark) > 1:
            dark = self._next_blocks(dark, ways)
        among = dark + [go for go in ways if looks[go] == HIDDEN]
        if not among:
            return None, True
        choice = Choice(bearing(here, self._goal), frozenset(among))
        if len(among) > 1:
            self.choices.add(choice)
        return choice.made_by(self._tries.table[choice.bearing]), len(dark) == 1

    def _next_blocks(self, dark: list[int], ways: _Ways) -> list[int]:
        """The path takes in every dark block: the goal last, and one with a single way on now."""
        before_the_goal = [go for go in dark if ways[go] != self._goal]

        def ways_on(cell: Cell) -> int:
            return sum(self._look(cell, there) in (DARK, HIDDEN) for there in self._unvisited(cell).values())

        return [go for go in before_the_goal if ways_on(ways[go]) <= 1] or before_the_goal

    def _leaks(self, first: Cell) -> bool:
        """Whether some light blocks touch the path further on. Then they were entered from there."""
        reached, waiting = {first}, [first]
        while waiting:
            here = waiting.pop()
            for there in self._unvisited(here).values():
                look = self._look(here, there)
                if look == DARK:
                    return True
                if look == LIGHT and there not in reached:
                    reached.add(there)
                    waiting.append(there)
        self._visited |= reached  # since the order within them does not show
        return False

    def _note(self, here: Cell, earlier: set[int], later: int) -> None:
        self.precedences.append(Precedence(bearing(here, self._goal), frozenset(earlier), later))

    def _bare(self, here: Cell, ways: _Ways) -> list[int]:
        return [go for go, there in ways.items() if self._look(here, there) == BARE]

    def _look(self, here: Cell, there: Cell) -> int:
        if self._has_blocks and there == self._goal:
            return DARK
        return int(self._looks[self._searched.site(here, there)])

    def _ways(self, cell: Cell) -> _Ways:
        x, y = cell
        return {
            go: (x + across, y + along) for go, (across, along) in OFFSET.items() if self._exits[x][y] & go
        }

    def _unvisited(self, cell: Cell) -> _Ways:
        return {go: there for go, there in self._ways(cell).items() if there not in self._visited}
