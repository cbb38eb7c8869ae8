"""The 1995 search, and the three others that its help file discusses.

A solver records its moves in the trace that it is given, and returns its outcome.
"""

from collections.abc import Callable
from itertools import pairwise

from riscos_compat import InputError
from riscos_compat.errors import check_function, check_type
from riscos_compat.pascal import With_Stack

from ..original import Search, Stop, ourOrder, tOrder
from .maze import Maze, check_maze
from .passages import Passages
from .profile_keys import ORDER, checked_fields
from .trace import Kind, Trace
from .tries import Entry, SearchOrder, Tries, backtrack, tries_at
from .walls import DOWN, LEFT, OFFSET, OPPOSITE, RIGHT, UP, Cell

Solver = Callable[[Maze, Trace], str]

SOLVERS_WITHOUT_A_STACK = "shortest", "right-hand"

_OUTCOMES = "found", "no-path", "loop"
_FORWARD, _BACK, _WAVE = Kind.FORWARD, Kind.BACK, Kind.WAVE  # an enum's attributes are slow to read
_RIGHT_OF = {UP: RIGHT, RIGHT: DOWN, DOWN: LEFT, LEFT: UP}
_LEFT_OF = {after: before for before, after in _RIGHT_OF.items()}


def possible(maze: Maze, trace: Trace) -> str:
    """The search of the 1995 program itself."""

    def step(a: Cell, b: Cell, failed: bool) -> None:
        if failed:
            trace.append(_BACK, b, a)
        else:
            trace.append(_FORWARD, a, b)

    if isinstance(trace.order, Tries):
        return "found" if backtrack(maze, trace.order, step) else "no-path"
    outcome = Search(maze.to_pascal(), step, trace.order).outcome
    if outcome not in _OUTCOMES:  # a watcher has stopped it
        raise Stop(outcome)
    return outcome


def by_direction(maze: Maze, trace: Trace) -> str:
    """Tomlik's own proposal: `Possible`, but a cell may be entered once from each side."""
    unused = maze.walls.exits().tolist()
    goal = maze.goal
    tries: dict[Cell, Entry] = {}  # kept, since a cell is entered up to four times

    def leads_to_goal(here: Cell) -> bool:
        if here == goal:
            return True
        x, y = here
        if not unused[x][y]:
            return False
        if here not in tries:
            tries[here] = tries_at(here, goal, trace.order)
        for go in tries[here]:
            if unused[x][y] & go:
                unused[x][y] ^= go
                dx, dy = OFFSET[go]
                there = x + dx, y + dy
                trace.append(_FORWARD, here, there)
                if leads_to_goal(there):
                    return True
                trace.append(_BACK, there, here)
        return False

    deepest = len(OFFSET) * maze.size**2
    return "found" if With_Stack(deepest, leads_to_goal, maze.start) else "no-path"


def shortest_path(maze: Maze) -> list[Cell] | None:
    check_maze(maze)
    passages = Passages(maze)
    goal = passages.number(maze.goal)
    passages.spread(passages.number(maze.start), until=goal)
    return passages.way_to(goal) if passages.has_reached(goal) else None


def shortest(maze: Maze, trace: Trace) -> str:
    """Breadth-first: a wave spreads up to the goal, and then the way there is walked."""
    passages = Passages(maze)
    goal = passages.number(maze.goal)
    spread = passages.spread(passages.number(maze.start), until=goal)
    last_origin = None  # the wave ends when the cell beside the goal has been dealt with
    for target in spread.cells[1:].tolist():
        origin = passages.came_from(target)
        if last_origin not in (None, origin):
            break
        trace.append(_WAVE, passages.cell(origin), passages.cell(target))
        if target == goal:
            last_origin = origin
    if not passages.has_reached(goal):
        return "no-path"
    for here, there in pairwise(passages.way_to(goal)):
        trace.append(Kind.WALK, here, there)
    return "found"


def right_hand(maze: Maze, trace: Trace) -> str:
    """Keep the right hand on the wall. Standing on a cell with the same heading again proves a loop.

    A walker with no wall beside the start first goes up until there is one ahead.
    """
    exits = maze.walls.exits().tolist()
    here = maze.start
    walls = [side for side in OFFSET if not exits[here[0]][here[1]] & side]
    if len(walls) == len(OFFSET):
        return "no-path"
    is_on_wall = bool(walls)
    heading = _LEFT_OF[walls[0]] if walls else UP
    stood = set[tuple[Cell, int]]()
    while here != maze.goal:
        ways = exits[here[0]][here[1]]
        if not is_on_wall and not ways & heading:
            is_on_wall = True
            heading = _LEFT_OF[heading]
        if is_on_wall:
            turns = _RIGHT_OF[heading], heading, _LEFT_OF[heading], OPPOSITE[heading]
            heading = next(go for go in turns if ways & go)
            if (here, heading) in stood:
                return "loop"
            stood.add((here, heading))
        there = here[0] + OFFSET[heading][0], here[1] + OFFSET[heading][1]
        is_back = trace.trail[-2:-1] == [there]
        trace.append(Kind.RETRACE if is_back else Kind.WALK, here, there)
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
    order: SearchOrder = ourOrder,
    watch: Callable[[Trace], None] | None = None,
) -> Trace:
    """Run a search. `watch` sees the trace before the first move and after each, from inside the search."""
    if not isinstance(solver, str) or solver not in SOLVERS:
        raise InputError(f"there is no solver {solver!r}; choose from {', '.join(SOLVERS)}")
    check_function(f"the solver {solver}", SOLVERS[solver])
    if watch is not None:
        check_function("watch", watch)
    trace = Trace(maze, solver, watch, _checked_order(order))
    try:
        if watch:
            watch(trace)
        trace.outcome = _checked_outcome(SOLVERS[solver](maze, trace), trace)
    except Stop as stop:
        trace.outcome = stop.outcome
    except RecursionError:
        raise InputError(
            f"the solver {solver} recurses without end, or deeper than Python allows without With_Stack"
        ) from None
    return trace


def _checked_order(order: SearchOrder) -> SearchOrder:
    check_type("the order", order, SearchOrder, "an Order")
    if order is ourOrder or isinstance(order, Tries):
        return order
    return tOrder(**checked_fields(order, ORDER))


def _checked_outcome(outcome: object, trace: Trace) -> str:
    if not isinstance(outcome, str) or outcome not in _OUTCOMES:
        raise InputError(
            f'the solver {trace.solver} must return "found", "no-path" or "loop", not {outcome!r:.40}'
        )
    if outcome == "found" and trace.trail[-1] != trace.maze.goal:
        raise InputError(
            f'the solver {trace.solver} returns "found", but its trail ends on {trace.trail[-1]}, '
            "which is not the goal"
        )
    return outcome
