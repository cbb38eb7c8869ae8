"""The procedures that `labyrinth run` passes to the 1995 program."""

import json
from argparse import Namespace

from riscos_compat import Machine
from riscos_compat._timing import RND
from riscos_compat.xlib import Hourglass_Percentage, Seed

from .._mazes.solvers import SOLVERS, shortest_path
from .._show.growth import Growth
from .._show.layout import set_colours
from .._show.pace import Pace, crash_past, watchable_rate
from ..original.drawing import tField
from ..original.lab import Init_Maze, tMaker, tMaze
from ..original.program import tProcedures
from ..original.search import tSearch
from .session import hold_until_input
from .source import Source

_HOLD = 2.0  # seconds for which a result stays up when nobody is asked


class Rounds:
    def __init__(self, machine: Machine, options: Namespace, source: Source, field: tField) -> None:
        self._machine, self._options, self._source, self._field = machine, options, source, field
        self.last_maze: tMaze | None = None
        speed = options.speed
        rate = (lambda size: speed) if isinstance(speed, float) else watchable_rate
        self._pace = Pace(machine, None if speed == "arm2" else rate)
        self._round = 0
        self._seed_before: int | None = None

    def procedures(self) -> tProcedures:
        return tProcedures(
            Make=self._make,
            Solve=self._pace.solver(SOLVERS[self._options.solver]),
            Moved=self._moved,
            Finished=self._finished,
            Another=self._another if self._options.rounds else None,
        )

    def _make(self, size: int, seed: Seed) -> tMaze:
        self._round += 1
        self._seed_before = None if self._source.loaded else seed.value
        self.last_maze = self._maker()(size, seed)
        return self.last_maze

    def _maker(self) -> tMaker:
        if self._source.kind == "kruskal":
            return Growth(
                self._field, set_colours(self._options.mode, self._options.palette), self._pace
            ).maze
        if self._source.loaded:
            return self._source.maze
        return self._by_profile if self._options.profile else Init_Maze

    def _by_profile(self, size: int, seed: Seed) -> tMaze:
        """A recipe fills its array at once, so spend the time that its calls of Rnd would take."""
        side = self._source.profile.recipe.side(size)
        for column in range(side):
            Hourglass_Percentage(100 * column // side)
            self._machine.wait(side * RND)
        return self._source.maze(size, seed)

    def _moved(self, search: tSearch) -> None:
        if self._options.stack_limit:
            crash_past(self._options.stack_limit, search, self._machine, self._until_escape)

    def _until_escape(self) -> None:
        while not (self._options.headless or self._machine.acknowledge_escape()):
            self._machine.next_frame()

    def _finished(self, maze: tMaze, search: tSearch) -> None:
        if self._options.json:
            print(json.dumps(self._result(maze, search)), flush=True)
        if self._options.headless:
            self._machine.wait(_HOLD)  # in virtual time only, for the sake of a recording

    def _result(self, maze: tMaze, search: tSearch) -> dict[str, object]:
        best = shortest_path(maze)
        return {
            "round": self._round,
            "size": maze.lab.size,
            "seed": self._seed_before,
            "maze": self._source.kind,
            "solver": self._options.solver,
            "start": maze.start,
            "goal": maze.goal,
            "outcome": search.outcome,
            "visited": search.visited,
            "max_depth": search.max_depth,
            "path_length": search.path_length,
            "shortest_length": len(best) - 1 if best else None,
        }

    def _another(self) -> bool:
        """In place of the question. As there, Escape ends the program."""
        machine, more = self._machine, self._round < self._options.rounds
        if self._options.headless:
            return bool(more)
        if not more:
            hold_until_input(machine)
            return False
        until = machine.now + _HOLD
        while machine.now < until and not machine.escape:
            machine.next_frame(idle=False)
        return not machine.acknowledge_escape()
