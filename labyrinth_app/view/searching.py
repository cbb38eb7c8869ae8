"""A search that is drawn live by the 1995 program's routines, and the re-enactment of its crash."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from riscos_compat import Machine

from ..model import Cell, Kind, Maze, Move, Trace, solve
from ..model.tries import SearchOrder
from ..original import Check_Escape, Stop, tStep
from .pace import Pace

_GROWING = Kind.FORWARD, Kind.WALK
_SHRINKING = Kind.BACK, Kind.RETRACE


class Stretches:
    """Turns the moves of any solver into the stretches that the 1995 program draws."""

    def __init__(self, draw: tStep) -> None:
        self._draw = draw
        self._ways_in: dict[Cell, list[Cell]] = {}  # from where the trail enters each cell, as it stands

    def show(self, move: Move) -> None:
        kind, origin, target = move
        if kind in _GROWING:
            self._ways_in.setdefault(target, []).append(origin)
            self._draw(origin, target, False)
        elif kind in _SHRINKING:
            self._draw(target, origin, True)
            self._ways_in[origin].pop()
            for other in self._ways_in[origin]:  # the trail crosses itself here, and that part still stands
                self._draw(other, origin, False)
            if origin in self._ways_in.get(target, ()):
                self._draw(origin, target, False)
        else:
            self._draw(origin, target, True)

    def finish(self, trace: Trace) -> None:
        """Where loops were cut out of the trail, only the path stays dark."""
        path = trace.path
        if path and path != trace.trail:
            for one, other in pairwise(trace.trail):
                self._draw(one, other, True)
            for one, other in pairwise(path):
                self._draw(one, other, False)


def show_search(
    maze: Maze,
    solver: str,
    order: SearchOrder,
    draw: tStep,
    pace: Pace,
    watch: Callable[[Trace], None] = lambda trace: None,
) -> Trace:
    """Run a search, and draw each move from inside the solver. `watch` may raise `Stop`."""
    stretches = Stretches(draw)

    def moved(trace: Trace) -> None:
        if trace.moves:
            stretches.show(trace.moves[-1])
        watch(trace)
        if trace.moves:
            pace.after_move()
        Check_Escape()

    with pace.drawing():
        trace = solve(maze, solver, order, moved)
        with suppress(Stop):  # an Escape that comes too late
            stretches.finish(trace)
    return trace


def crash_past(limit: int, trace: Trace, machine: Machine, stand_still: Callable[[], None]) -> None:
    """On entering depth `limit` + 1, freeze the machine for as long as `stand_still` takes."""
    if trace.depth > limit:
        with machine.frozen():
            stand_still()
        raise Stop("stack-overflow")
