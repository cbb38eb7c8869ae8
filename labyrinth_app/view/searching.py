"""A search on the screen: its moves as blue stretches, at a pace, and with the re-enactment of its crash."""

from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise

from riscos_compat import Machine

from ..mazes import Cell, Kind, Maze, Move, Trace, solve
from ..original.search import Stop, tOrder, tStep
from .pace import Pace

_GROWING, _SHRINKING = (Kind.FORWARD, Kind.WALK), (Kind.BACK, Kind.RETRACE)


class Trail:
    """Turns moves into stretches for `step` to draw."""

    def __init__(self, step: tStep) -> None:
        self._step = step
        self._ways_in: dict[Cell, list[Cell]] = {}  # from where the trail enters each cell, as it stands

    def show(self, move: Move) -> None:
        kind, origin, target = move
        if kind in _GROWING:
            self._ways_in.setdefault(target, []).append(origin)
            self._step(origin, target, False)
        elif kind in _SHRINKING:
            self._step(target, origin, True)
            (others := self._ways_in[origin]).pop()
            for other in others:  # the trail crosses itself here, and that part still stands
                self._step(other, origin, False)
            if origin in self._ways_in.get(target, ()):
                self._step(origin, target, False)
        else:
            self._step(origin, target, True)

    def finish(self, trace: Trace) -> None:
        """Where loops were cut out of the trail, only the path stays dark."""
        if (path := trace.path) and path != trace.trail:
            for cells, failed in (trace.trail, True), (path, False):
                for one, other in pairwise(cells):
                    self._step(one, other, failed)


def show_search(
    maze: Maze,
    solver: str,
    order: tOrder,
    step: tStep,
    pace: Pace,
    watch: Callable[[Trace], None] = lambda trace: None,
) -> Trace:
    """Draws live, from inside the solver. `watch` may raise `Stop`."""
    trail, keys, size = Trail(step), pace.machine.input, maze.size

    def moved(trace: Trace) -> None:
        if trace.moves:
            trail.show(trace.moves[-1])
        watch(trace)
        if trace.moves:
            pace.after_move(size)
        if keys.acknowledge_escape():
            raise Stop("escape")

    with pace.drawing():
        trace = solve(maze, solver, order=order, watch=moved)
        with suppress(Stop):  # an Escape that comes too late
            trail.finish(trace)
    return trace


def crash_past(limit: int, trace: Trace, machine: Machine, stand_still: Callable[[], None]) -> None:
    """On entering depth `limit` + 1, freeze the machine for as long as `stand_still` takes."""
    if trace.depth > limit:
        with machine.frozen():
            stand_still()
        raise Stop("stack-overflow")
