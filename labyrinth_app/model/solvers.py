"""The 1995 search, and the three others that its help file discusses.

A solver records its moves in the trace that it is given, and returns its outcome.
"""

from collections.abc import Callable
from itertools import pairwise

from riscos_compat import InputError
from riscos_compat.errors import check_function, check_type

from ..original import Stop, ourOrder
from .maze import Maze, check_maze
from .passages import Passages
from .profile import Profile
from .routes import BACK, Route, by_direction_route, right_hand_route, wave
from .trace import Kind, Trace
from .tries import SearchOrder, Tries, backtrack
from .walls import Cell

Solver = Callable[[Maze, Trace], str]

SOLVERS_WITHOUT_A_STACK = "shortest", "right-hand"

_OUTCOMES = "found", "no-path", "loop"
_FORWARD, _BACK, _WAVE = Kind.FORWARD, Kind.BACK, Kind.WAVE  # an enum's attributes are slow to read


def possible(maze: Maze, trace: Trace) -> str:
    """The search of the 1995 program itself."""

    def step(a: Cell, b: Cell, failed: bool) -> None:
        if failed:
            trace.append(_BACK, b, a)
        else:
            trace.append(_FORWARD, a, b)

    outcome = backtrack(maze, trace.tries, step).outcome
    if outcome not in _OUTCOMES:  # a watcher has stopped it
        raise Stop(outcome)
    return outcome


def by_direction(maze: Maze, trace: Trace) -> str:
    """Tomlik's own proposal."""
    return _follow(by_direction_route(maze, trace.tries), trace, _FORWARD, _BACK)


def right_hand(maze: Maze, trace: Trace) -> str:
    return _follow(right_hand_route(maze), trace, Kind.WALK, Kind.RETRACE)


def _follow(route: Route, trace: Trace, onwards: Kind, back: Kind) -> str:
    trail, size = trace.trail, trace.maze.size
    for move in route.moves:
        if move == BACK:
            trace.append(back, trail[-1], trail[-2])
        else:
            trace.append(onwards, trail[-1], divmod(move, size))
    return route.outcome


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
    for target in wave(maze, passages):
        trace.append(_WAVE, passages.cell(passages.came_from(target)), passages.cell(target))
    if not passages.has_reached(goal):
        return "no-path"
    for here, there in pairwise(passages.way_to(goal)):
        trace.append(Kind.WALK, here, there)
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
    return Profile(**order._asdict()).search_order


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
