"""Statistics of the solvers over many mazes."""

from collections.abc import Iterable
from itertools import chain
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from .maze import Maze
from .passages import Passages
from .routes import BACK, Route, by_direction_route, right_hand_route, wave
from .solvers import SOLVERS, by_direction, possible, right_hand, shortest, solve
from .trace import without_loops
from .tries import Tries


class _Trial(NamedTuple):
    outcome: str
    visited: int
    moves: int
    length: int | None
    depth: int


def _trial(maze: Maze, solver: str, tries: Tries) -> _Trial:
    """Our own solvers are counted without a trace of their moves."""
    solving = SOLVERS[solver]
    if solving is possible and not tries.clears_flags:
        return _counted(by_direction_route(maze, tries, reenters=False), recurses=True)
    if solving is by_direction:
        return _counted(by_direction_route(maze, tries), recurses=True)
    if solving is right_hand:
        return _counted(right_hand_route(maze), recurses=False)
    if solving is shortest:
        return _breadth_first(maze)
    trace = solve(maze, solver, order=tries)
    return _Trial(trace.outcome, trace.visited, len(trace.moves), trace.path_length, trace.max_depth)


def _counted(route: Route, *, recurses: bool) -> _Trial:
    moves = np.fromiter(
        chain(route.trail[:1], route.moves), np.int32
    )  # as if the first had entered the start
    is_back = moves == BACK
    visited = int(np.count_nonzero(np.bincount(moves[~is_back])))
    depth = int(np.where(is_back, -1, 1).cumsum().max()) if recurses else 1
    path = without_loops(route.trail) if recurses else route.trail
    length = len(path) - 1 if route.outcome == "found" else None
    return _Trial(route.outcome, visited, len(route.moves), length, depth)


def _breadth_first(maze: Maze) -> _Trial:
    passages = Passages(maze)
    looked_at = len(wave(maze, passages))
    goal = passages.number(maze.goal)
    if not passages.has_reached(goal):
        return _Trial("no-path", looked_at + 1, looked_at, None, 1)
    length = len(passages.way_to(goal)) - 1
    return _Trial("found", looked_at + 1, looked_at + length, length, 1)


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return round(fmean(listed), 4) if listed else None


def _summary(trials: list[_Trial], best: list[_Trial]) -> dict[str, float | None]:
    """Lengths are compared only on the mazes that the solver solved."""
    solved = [
        (one.length, other.length)
        for one, other in zip(trials, best, strict=True)
        if one.length and other.length
    ]
    return {
        "found": _mean(trial.outcome == "found" for trial in trials),
        "loop": _mean(trial.outcome == "loop" for trial in trials),
        "mean_visited": _mean(trial.visited for trial in trials),
        "mean_moves": _mean(trial.moves for trial in trials),
        "mean_path_length": _mean(length for length, _ in solved),
        "mean_length_ratio": _mean(length / least for length, least in solved),
        "share_shortest": _mean(length == least for length, least in solved),
        "max_depth": max(trial.depth for trial in trials),
    }


def survey(mazes: Iterable[Maze], tries: Tries) -> dict[str, Any]:
    """Run every solver on every maze, and give the figures of `survey --json`."""
    trials: dict[str, list[_Trial]] = {name: [] for name in SOLVERS}
    for maze in mazes:
        for name in SOLVERS:
            trials[name].append(_trial(maze, name, tries))
    solvers = {name: _summary(trials[name], trials["shortest"]) for name in SOLVERS}
    return {"with_path": solvers["shortest"]["found"], "solvers": solvers}
