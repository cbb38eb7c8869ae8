"""How fast a search is shown, and the keys that change it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from riscos_compat import Machine

Rate = Callable[[int], float]  # moves a second, for a size

_WIDEST_FACTOR = 1024


def watchable_rate(size: int) -> float:
    """Searching a whole field goes into and out of each cell, and should take about 20 s."""
    return max(20, 2 * size**2 / 20)


class Pace:
    """Without a rate, a move takes as long as an ARM2 draws it. `show_pause` is told of pauses."""

    def __init__(
        self, machine: Machine, rate: Rate | None, show_pause: Callable[[bool], None] = lambda paused: None
    ) -> None:
        self.machine, self._rate, self._show_pause = machine, rate, show_pause
        self.paused = self._shown = self._hurried = False
        self._steps = 0
        self._factor = 1.0

    def toggle(self) -> None:
        self.paused, self._steps = not self.paused, 0

    def step(self) -> None:
        """Pause, and let one more move through."""
        self.paused, self._steps = True, self._steps + 1

    def hurry(self, factor: float) -> None:
        self._factor = min(max(self._factor * factor, 1 / _WIDEST_FACTOR), _WIDEST_FACTOR)
        self._hurried = True
        if not self._rate:
            self.machine.speed = self._factor
        elif factor < 1:
            self.machine.speed = "arm2"  # which is no longer "max"

    def resume(self) -> None:
        self.paused, self._steps = False, 0
        self._tell()

    def drawing(self) -> AbstractContextManager[None]:
        """Put the moves inside this, so that drawing them does not add to their time."""
        return self.machine.untimed() if self._rate else nullcontext()

    def after_move(self, size: int) -> None:
        """Escape ends the wait at once, and stays pending."""
        while not self.machine.input.escape:
            self._tell()
            self._hurried = False
            if self._steps:
                self._steps -= 1
                return
            if self.paused:
                self.machine.next_frame()
                continue
            if self._rate:
                self.machine.wait(1 / (self._rate(size) * self._factor), self._is_disturbed)
            if not self._is_disturbed():
                return

    def _is_disturbed(self) -> bool:
        return self.paused or self._hurried or self.machine.input.escape

    def _tell(self) -> None:
        if self._shown != self.paused:
            self._shown = self.paused
            self._show_pause(self.paused)
