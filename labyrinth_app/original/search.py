"""The backtracking search."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from riscos_compat.pascal import With_Stack

from .lab import Is_Open, down, left, offset, opposite, right, tLab, tMaze, tPoint, up


class tPrio(NamedTuple):
    go: int
    ox: int
    oy: int


tPrioTab = tuple[tPrio, tPrio, tPrio, tPrio]


class tOrder(NamedTuple):
    """What the help file leaves open about the table. The defaults are the port's choice."""

    first_axis: str = "longer, x on ties"
    last_retreat: str = "first axis"
    level_x: str = "right"  # counts as towards the goal where that is straight above or below
    level_y: str = "up"


ourOrder = tOrder()


@dataclass
class tSearch:
    """How a search stands. `visited` and the depths count cells; `path` is the dark-blue trail."""

    path: list[tPoint] = field(default_factory=list)
    outcome: str = "no-path"
    visited: int = 1
    depth: int = 1
    max_depth: int = 1

    @property
    def path_length(self) -> int | None:
        return len(self.path) - 1 if self.outcome == "found" else None


class tResult(Protocol):
    """What the program tells of any search."""

    outcome: str
    max_depth: int

    @property
    def visited(self) -> int: ...
    @property
    def path_length(self) -> int | None: ...


# Told of each stretch from one cell into its neighbour, and of whether that stretch has failed.
tStep = Callable[[tPoint, tPoint, bool], None]
tSolver = Callable[[tMaze, tStep], tResult]


class Stop(Exception):
    """A GOTO out of all levels of the recursion."""

    def __init__(self, outcome: str) -> None:
        self.outcome = outcome


_prio = {go: tPrio(go, ox, oy) for go, (ox, oy) in offset.items()}
_xFirst: dict[str, Callable[[int, int], bool]] = {  # by the distances to the goal
    "longer, x on ties": lambda dx, dy: dx >= dy,
    "longer, y on ties": lambda dx, dy: dx > dy,
    "x unless level": lambda dx, dy: dx > 0,
    "y unless level": lambda dx, dy: dy == 0,
}


def Init_Priority(ax: int, ay: int, fx: int, fy: int, order: tOrder = ourOrder) -> tPrioTab:
    """Head for the goal along one axis, and then along the other. Turn one's back on it last."""
    across = right if fx > ax or (fx == ax and order.level_x == "right") else left
    along = up if fy > ay or (fy == ay and order.level_y == "up") else down
    first, second = (
        (across, along) if _xFirst[order.first_axis](abs(fx - ax), abs(fy - ay)) else (along, across)
    )
    third, last = (second, first) if order.last_retreat == "first axis" else (first, second)
    return _prio[first], _prio[second], _prio[opposite[third]], _prio[opposite[last]]


def Possible(
    ax: int, ay: int, fx: int, fy: int, lab: tLab, search: tSearch, Step: tStep, order: tOrder = ourOrder
) -> bool:
    """Is there a way from (ax, ay) to (fx, fy)? The other parameters stand for Pascal's outer scope."""
    lab.v[ax][ay] = True
    if (ax, ay) == (fx, fy):
        return True
    prio = Init_Priority(ax, ay, fx, fy, order)  # the local table that ate the 1995 stack
    for go, ox, oy in prio:
        nx, ny = ax + ox, ay + oy
        if Is_Open(lab, ax, ay, go) and not lab.v[nx][ny]:
            search.path.append((nx, ny))
            search.visited += 1
            search.depth += 1
            search.max_depth = max(search.max_depth, search.depth)
            Step((ax, ay), (nx, ny), False)
            if Possible(nx, ny, fx, fy, lab, search, Step, order):
                return True
            search.path.pop()
            search.depth -= 1
            Step((ax, ay), (nx, ny), True)
    return False


def Search(maze: tMaze, Step: tStep, order: tOrder = ourOrder) -> tSearch:
    search = tSearch([maze.start])
    try:
        # One level for each cell, at worst.
        if With_Stack(maze.lab.size**2, Possible, *maze.start, *maze.goal, maze.lab, search, Step, order):
            search.outcome = "found"
    except Stop as stop:
        search.outcome = stop.outcome
    return search
