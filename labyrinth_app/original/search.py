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


tPrioTab = tuple[tPrio, ...]  # of the four directions
tPriority = Callable[[int, int, int, int], tPrioTab]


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


def Init_Priority(ax: int, ay: int, fx: int, fy: int) -> tPrioTab:
    """Head for the goal along the longer distance, and then along the other. Turn one's back on it last."""
    if fx >= ax:
        towardsX, awayX = prioRight, prioLeft
    else:
        towardsX, awayX = prioLeft, prioRight

    if fy >= ay:
        towardsY, awayY = prioUp, prioDown
    else:
        towardsY, awayY = prioDown, prioUp

    if abs(fx - ax) >= abs(fy - ay):
        return towardsX, towardsY, awayY, awayX
    return towardsY, towardsX, awayX, awayY


def Possible(
    ax: int, ay: int, fx: int, fy: int, lab: tLab, search: tSearch, Step: tStep, Init_Priority: tPriority
) -> bool:
    """Is there a way from (ax, ay) to (fx, fy)? The other parameters stand for Pascal's outer scope."""
    lab.v[ax][ay] = True
    if (ax, ay) == (fx, fy):
        return True
    prio = Init_Priority(ax, ay, fx, fy)  # the local table that ate the 1995 stack
    for go, ox, oy in prio:
        nx, ny = ax + ox, ay + oy
        if Is_Open(lab, ax, ay, go) and not lab.v[nx][ny]:
            search.path.append((nx, ny))
            search.visited += 1
            search.depth += 1
            if search.depth > search.max_depth:
                search.max_depth = search.depth
            Step((ax, ay), (nx, ny), False)
            if Possible(nx, ny, fx, fy, lab, search, Step, Init_Priority):
                return True
            search.path.pop()
            search.depth -= 1
            Step((ax, ay), (nx, ny), True)
    return False


def Search(maze: tMaze, Step: tStep, Init_Priority: tPriority = Init_Priority) -> tSearch:
    """Search a maze from its start. `Step` may end that early, by raising `Stop`."""
    search = tSearch([maze.start])
    deepest = maze.lab.size**2  # one level for each cell
    try:
        if With_Stack(deepest, Possible, *maze.start, *maze.goal, maze.lab, search, Step, Init_Priority):
            search.outcome = "found"
    except Stop as stop:
        search.outcome = stop.outcome
    return search
