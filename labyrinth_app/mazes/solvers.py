"""The 1995 search, and the three others that its help file discusses.

A solver records its moves in the trace that it is given, and returns its outcome.
"""

from collections import deque
from collections.abc import Callable
from itertools import pairwise

from riscos_compat import InputError
from riscos_compat.pascal import With_Stack

from ..original.lab import down, left, offset, opposite, right, up
from ..original.search import Init_Priority, Search, Stop, ourOrder, tOrder
from .maze import Cell, Maze
from .profile import ORDER, checked_choices
from .trace import Kind, Trace
from .walls import flat_steps

Solver = Callable[[Maze, Trace], str]

_FORWARD, _BACK = Kind.FORWARD, Kind.BACK
_RIGHT_OF = {up: right, right: down, down: left, left: up}
_LEFT_OF = {after: before for before, after in _RIGHT_OF.items()}
_AT_START = 16  # in place of the direction from which a cell was entered


def possible(maze: Maze, trace: Trace) -> str:
    def step(a: Cell, b: Cell, failed: bool) -> None:
        if failed:
            trace.record(_BACK, b, a)
        else:
            trace.record(_FORWARD, a, b)

    return Search(maze.to_pascal(), step, trace.order).outcome


def by_direction(maze: Maze, trace: Trace) -> str:
    """Tomlik's own proposal: `Possible`, but a cell may be entered once from each side."""
    unused = maze.walls.exits().tolist()
    goal = fx, fy = maze.goal

    def leads_to_goal(here: Cell) -> bool:
        if here == goal:
            return True
        x, y = here
        for go, ox, oy in Init_Priority(x, y, fx, fy, trace.order) if unused[x][y] else ():
            if unused[x][y] & go:
                unused[x][y] ^= go
                trace.record(_FORWARD, here, there := (x + ox, y + oy))
                if leads_to_goal(there):
                    return True
                trace.record(_BACK, there, here)
        return False

    return "found" if With_Stack(4 * maze.size**2, leads_to_goal, maze.start) else "no-path"


def shortest_path(maze: Maze, trace: Trace | None = None) -> list[Cell] | None:
    """Breadth-first, noting from where each cell was entered."""
    size, exits = maze.size, maze.walls.exits().tobytes()
    steps = flat_steps(size)
    ways_out = [[(go, jump) for go, jump in steps.items() if go & open_] for open_ in range(16)]
    start, goal = (x * size + y for x, y in (maze.start, maze.goal))

    entered_going = bytearray(size * size)
    entered_going[start] = _AT_START
    wave = deque([start])
    while wave and not entered_going[goal]:
        here = wave.popleft()
        for go, jump in ways_out[exits[here]]:
            there = here + jump
            if not entered_going[there]:
                entered_going[there] = go
                wave.append(there)
                if trace:
                    trace.record(Kind.WAVE, divmod(here, size), divmod(there, size))
    if not entered_going[goal]:
        return None
    backwards = [goal]
    while backwards[-1] != start:
        backwards.append(backwards[-1] - steps[entered_going[backwards[-1]]])
    return [divmod(cell, size) for cell in reversed(backwards)]


def shortest(maze: Maze, trace: Trace) -> str:
    path = shortest_path(maze, trace)
    for stretch in pairwise(path or ()):
        trace.record(Kind.WALK, *stretch)
    return "found" if path else "no-path"


def right_hand(maze: Maze, trace: Trace) -> str:
    """Keep the right hand on the wall. Standing on a cell with the same heading again proves a loop.

    A walker with no wall beside the start first goes up until there is one ahead.
    """
    exits, here = maze.walls.exits().tolist(), maze.start
    walls = [side for side in offset if not exits[here[0]][here[1]] & side]
    if len(walls) == 4:
        return "no-path"
    on_wall, heading = bool(walls), _LEFT_OF[walls[0]] if walls else up
    stood = set[tuple[Cell, int]]()
    while here != maze.goal:
        ways = exits[here[0]][here[1]]
        if not on_wall and not ways & heading:
            on_wall, heading = True, _LEFT_OF[heading]
        if on_wall:
            turns = (_RIGHT_OF[heading], heading, _LEFT_OF[heading], opposite[heading])
            heading = next(go for go in turns if ways & go)
            if (here, heading) in stood:
                return "loop"
            stood.add((here, heading))
        there = (here[0] + offset[heading][0], here[1] + offset[heading][1])
        trace.record(Kind.RETRACE if trace.trail[-2:-1] == [there] else Kind.WALK, here, there)
        here = there
    return "found"


SOLVERS: dict[str, Solver] = {
    "possible": possible,
    "shortest": shortest,
    "right-hand": right_hand,
    "by-direction": by_direction,
}


def solve(
    maze: Maze,
    solver: str = "possible",
    *,
    order: tOrder = ourOrder,
    watch: Callable[[Trace], None] | None = None,
) -> Trace:
    """`watch` sees the trace before the first move and after each one, from inside the search."""
    if solver not in SOLVERS:
        raise InputError(f"there is no solver {solver!r}; choose from {', '.join(SOLVERS)}")
    trace = Trace(
        maze, solver, watch, order if order is ourOrder else tOrder(**checked_choices(order, ORDER))
    )
    try:
        if watch:
            watch(trace)
        trace.outcome = SOLVERS[solver](maze, trace)
    except Stop as stop:
        trace.outcome = stop.outcome
    return trace
