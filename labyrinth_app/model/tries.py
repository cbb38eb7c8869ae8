"""The table in which a search finds its order of tries, and `Possible` run by any such table."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from ..original import Search, ourOrder, tOrder, tPrio, tPrioTab, tSearch, tStep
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
    """As an index into `BEARINGS`. The goal itself counts as lying north-east, as in `Init_Priority`."""
    dx, dy = goal[0] - cell[0], goal[1] - cell[1]
    return _BEARING_OF[_situation(dx, dy) if dx or dy else _situation(*BEARINGS["NE"])]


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
                table.append(tuple(entry.go for entry in rule.Init_Priority(0, 0, dx, dy)))
        return cls(tuple(table), clears_flags)

    def with_entry(self, number: int, entry: Entry) -> "Tries":
        return Tries((*self.table[:number], entry, *self.table[number + 1 :]), self.clears_flags)

    def at(self, cell: Cell, goal: Cell) -> Entry:
        return self.table[bearing(cell, goal)]

    @cached_property
    def in_pascal(self) -> list[tPrioTab]:
        return [tuple(tPrio(go, *OFFSET[go]) for go in entry) for entry in self.table]


SearchOrder = tOrder | Tries
OUR_TRIES = Tries.of(ourOrder)


def backtrack(maze: Maze, tries: Tries, step: tStep, patience: int = PATIENCE) -> tSearch:
    """Run `Possible` by those tries.

    A search that clears its flags can take longer than the world has existed. So after `patience` moves it
    only steps into a cell that has failed before, and out again. Its result and last picture are the same.
    """
    field = maze.to_pascal()
    if tries == OUR_TRIES:
        return Search(field, step)
    failed_before = set[Cell]()
    moves = 0

    def priority(ax: int, ay: int, fx: int, fy: int) -> tPrioTab:
        if moves >= patience and (ax, ay) in failed_before:
            if patience:
                _tell_of_hurry()
            return ()
        return tries.in_pascal[bearing((ax, ay), (fx, fy))]

    def step_and_clear(a: Cell, b: Cell, failed: bool) -> None:
        nonlocal moves
        step(a, b, failed)
        if failed:
            x, y = b
            field.lab.v[x][y] = False
            failed_before.add(b)
            moves += 2

    return Search(field, step_and_clear if tries.clears_flags else step, priority)


@cache  # so that it is said once
def _tell_of_hurry() -> None:
    logging.warning(
        "this build clears its visited flags; after %s moves the port cuts its repeated tries short",
        f"{PATIENCE:,}",
    )
