"""How fast a search is shown, and the re-enactment of its crash."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from riscos_compat import Machine

from ..original.lab import tMaze, tPoint
from ..original.search import Stop, tSearch, tSolver, tStep


def watchable_rate(size: int) -> float:
    """Moves a second. Searching a whole field goes into and out of each cell, and should take about 20 s."""
    return max(20, 2 * size**2 / 20)


@dataclass(frozen=True)
class Pace:
    """`rate` gives the moves a second for a size. Without it, a move takes as long as an ARM2 draws it."""

    machine: Machine
    rate: Callable[[int], float] | None = watchable_rate

    def drawing(self) -> AbstractContextManager[None]:
        """Put the moves inside this, so that drawing them does not add to their time."""
        return self.machine.untimed() if self.rate else nullcontext()

    def after_move(self, size: int) -> None:
        if self.rate:
            self.machine.wait(1 / self.rate(size))

    def solver(self, solve: tSolver) -> tSolver:
        def paced_solve(maze: tMaze, search: tSearch, step: tStep) -> None:
            def paced_step(here: tPoint, there: tPoint, failed: bool) -> None:
                step(here, there, failed)
                self.after_move(maze.lab.size)

            with self.drawing():
                solve(maze, search, paced_step)

        return paced_solve


def crash_past(limit: int, search: tSearch, machine: Machine, stand_still: Callable[[], None]) -> None:
    """On entering depth `limit` + 1, freeze the machine for as long as `stand_still` takes."""
    if search.depth > limit:
        with machine.frozen():
            stand_still()
        raise Stop("stack-overflow")
