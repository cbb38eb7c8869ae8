"""The backtracking search."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from riscos_compat.pascal import With_Stack

from .lab import Is_Open, down, left, offset, right, tLab, tMaze, tPoint, up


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


prioUp, prioRight, prioDown, prioLeft = (tPrio(go, *offset[go]) for go in (up, right, down, left))


def Init_Priority(ax: int, ay: int, fx: int, fy: int, order: tOrder = ourOrder) -> tPrioTab:
    """Head for the goal along one axis, and then along the other. Turn one's back on it last."""
    if fx > ax or (fx == ax and order.level_x == "right"):
        towardsX, awayX = prioRight, prioLeft
    else:
        towardsX, awayX = prioLeft, prioRight

    if fy > ay or (fy == ay and order.level_y == "up"):
        towardsY, awayY = prioUp, prioDown
    else:
        towardsY, awayY = prioDown, prioUp

    if order.first_axis == "longer, x on ties":
        xFirst = abs(fx - ax) >= abs(fy - ay)
    elif order.first_axis == "longer, y on ties":
        xFirst = abs(fx - ax) > abs(fy - ay)
    elif order.first_axis == "x unless level":
        xFirst = fx != ax
    else:
        xFirst = fy == ay

    if xFirst:
        if order.last_retreat == "first axis":
            return towardsX, towardsY, awayY, awayX
        return towardsX, towardsY, awayX, awayY
    if order.last_retreat == "first axis":
        return towardsY, towardsX, awayX, awayY
    return towardsY, towardsX, awayY, awayX


def Possible(
    ax: int, ay: int, fx: int, fy: int, lab: tLab, search: tSearch, Step: tStep, order: tOrder = ourOrder
) -> bool:
    """Is there a way from (ax, ay) to (fx, fy)? The other parameters stand for Pascal's outer scope."""
    lab.v[ax][ay] = True
    if (ax, ay) == (fx, fy):
        return True
    prio = Init_Priority(ax, ay, fx, fy, order)  # the local table that ate the 1995 stack
    for way in prio:
        nx, ny = ax + way.ox, ay + way.oy
        if Is_Open(lab, ax, ay, way.go) and not lab.v[nx][ny]:
            search.path.append((nx, ny))
            search.visited += 1
            search.depth += 1
            if search.depth > search.max_depth:
                search.max_depth = search.depth
            Step((ax, ay), (nx, ny), False)
            if Possible(nx, ny, fx, fy, lab, search, Step, order):
                return True
            search.path.pop()
            search.depth -= 1
            Step((ax, ay), (nx, ny), True)
    return False


def Search(maze: tMaze, Step: tStep, order: tOrder = ourOrder) -> tSearch:
    """Search a maze from its start. `Step` may end that early, by raising `Stop`."""
    search = tSearch([maze.start])
    deepest = maze.lab.size**2  # one level for each cell
    try:
        if With_Stack(deepest, Possible, *maze.start, *maze.goal, maze.lab, search, Step, order):
            search.outcome = "found"
    except Stop as stop:
        search.outcome = stop.outcome
    return search
