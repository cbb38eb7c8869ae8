"""The search of a build whose order of tries is any table, or which clears its visited flags."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from riscos_compat.pascal import With_Stack

from ..original import Init_Priority, tOrder, tStep
from .maze import Maze
from .walls import DOWN, LEFT, OFFSET, RIGHT, UP, Cell

Entry = tuple[int, ...]  # the four directions, in the order in which they are tried

DIRECTIONS = {"up": UP, "right": RIGHT, "down": DOWN, "left": LEFT}
# Where the goal lies, as the points of a compass. Each has one of the distances that it stands for.
BEARINGS = {
    **{"N": (0, 1), "NNE": (1, 2), "NE": (1, 1), "ENE": (2, 1)},
    **{"E": (1, 0), "ESE": (2, -1), "SE": (1, -1), "SSE": (1, -2)},
    **{"S": (0, -1), "SSW": (-1, -2), "SW": (-1, -1), "WSW": (-2, -1)},
    **{"W": (-1, 0), "WNW": (-2, 1), "NW": (-1, 1), "NNW": (-1, 2)},
}
PATIENCE = 200_000  # moves, for which a search that clears its flags is followed faithfully


def _situation(dx: int, dy: int) -> tuple[bool, ...]:
    """The signs of the two distances, and which is longer."""
    return dx > 0, dx < 0, dy > 0, dy < 0, abs(dx) > abs(dy), abs(dx) < abs(dy)


_BEARING_OF = {_situation(*distances): number for number, distances in enumerate(BEARINGS.values())}
_NAME_OF = {go: name for name, go in DIRECTIONS.items()}


def bearing(cell: Cell, goal: Cell) -> int:
    """As an index into `BEARINGS`. The goal itself counts as the first."""
    return _BEARING_OF.get(_situation(goal[0] - cell[0], goal[1] - cell[1]), 0)


def in_words(entry: Entry) -> str:
    return " ".join(_NAME_OF[go] for go in entry)


@dataclass(frozen=True)
class Tries:
    """`table` has an entry for each bearing."""

    table: tuple[Entry, ...]
    clears_flags: bool = False

    @classmethod
    def of(
        cls, rule: tOrder, overruled: Mapping[str, str] | None = None, clears_flags: bool = False
    ) -> "Tries":
        """The table of a rule, but for some entries that are given in words."""
        table = []
        for name, (dx, dy) in BEARINGS.items():
            if overruled and name in overruled:
                table.append(tuple(DIRECTIONS[word] for word in overruled[name].split()))
            else:
                table.append(tuple(entry.go for entry in Init_Priority(0, 0, dx, dy, rule)))
        return cls(tuple(table), clears_flags)

    def with_entry(self, number: int, entry: Entry) -> "Tries":
        return Tries((*self.table[:number], entry, *self.table[number + 1 :]), self.clears_flags)


SearchOrder = tOrder | Tries


def tries_at(cell: Cell, goal: Cell, order: SearchOrder) -> Entry:
    if isinstance(order, Tries):
        return order.table[bearing(cell, goal)]
    x, y = cell
    goal_x, goal_y = goal
    first, second, third, last = Init_Priority(x, y, goal_x, goal_y, order)
    return first.go, second.go, third.go, last.go


def backtrack(maze: Maze, tries: Tries, step: tStep, patience: int = PATIENCE) -> bool:
    """`Possible`, by those tries. It tells whether there is a way.

    A search that clears its flags can take longer than the world has existed. So after `patience` moves it
    only steps into a cell that has failed before, and out again. Its result and last picture are the same.
    """
    exits = maze.walls.exits().tolist()
    on_the_trail = set[Cell]()
    failed = set[Cell]()
    moves = 0

    def leads_to_goal(here: Cell) -> bool:
        nonlocal moves
        if here == maze.goal:
            return True
        on_the_trail.add(here)
        x, y = here
        for go in tries.table[bearing(here, maze.goal)]:
            there = x + OFFSET[go][0], y + OFFSET[go][1]
            has_failed = there in failed
            if not exits[x][y] & go or there in on_the_trail or (has_failed and not tries.clears_flags):
                continue
            step(here, there, False)
            is_hurried = has_failed and moves >= patience
            if is_hurried and patience:
                _tell_of_hurry()
            if not is_hurried and leads_to_goal(there):
                return True
            step(here, there, True)
            moves += 2
        on_the_trail.remove(here)
        failed.add(here)
        return False

    return With_Stack(maze.size**2, leads_to_goal, maze.start)


@cache  # so that it is said once
def _tell_of_hurry() -> None:
    logging.warning(
        "this build clears its visited flags; after %s moves the port cuts its repeated tries short",
        f"{PATIENCE:,}",
    )
