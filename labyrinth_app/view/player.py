"""The one player: it moves through the steps of a search, and knows neither screen nor clock."""

import sys
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import Protocol

from riscos_compat import Key

_THE_END = sys.maxsize  # as a position, it stays at the end however long the search becomes
_LEAPS = 10  # that take it from one end to the other
_MOST_DOUBLINGS = 10
_WHOLE_SEARCH = 20  # seconds that the longest search should take
_SLOWEST_WATCHABLE = 20  # steps a second


class Command(Enum):
    TOGGLE = auto()  # between playing and pausing
    STEP = auto()
    BACK = auto()
    LEAP = auto()
    LEAP_BACK = auto()
    START = auto()
    END = auto()
    FASTER = auto()
    SLOWER = auto()


# What a key means, in every front end that has that command.
COMMANDS: dict[object, Command] = {
    " ": Command.TOGGLE,
    Key.RIGHT: Command.STEP,
    Key.LEFT: Command.BACK,
    Key.PAGE_DOWN: Command.LEAP,
    Key.PAGE_UP: Command.LEAP_BACK,
    Key.HOME: Command.START,
    Key.COPY: Command.END,
    "+": Command.FASTER,
    "=": Command.FASTER,
    "-": Command.SLOWER,
}


class Steps(Protocol):
    """What is played: a trace, a film, or several films side by side."""

    @property
    def length(self) -> int: ...


class Live:
    """A search that is still running, so that its end is not known."""

    length = _THE_END


def watchable_rate(size: int) -> float:
    """Steps a second. Searching a whole field goes into and out of each cell."""
    return max(2 * size**2 / _WHOLE_SEARCH, _SLOWEST_WATCHABLE)


class Player:
    """`rate` is in steps a second. Faster and slower go through `rates`, which by default double."""

    def __init__(
        self,
        steps: Steps,
        rate: float,
        rates: Sequence[float] | None = None,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self._steps = steps
        self.rate = rate
        self._rates = rates or [rate * 2.0**power for power in range(-_MOST_DOUBLINGS, _MOST_DOUBLINGS + 1)]
        self._on_change = on_change
        self.restart()

    @property
    def length(self) -> int:
        return self._steps.length

    @property
    def position(self) -> int:
        return min(self._position, self.length)

    def obey(self, command: Command) -> None:
        leap = max(self.length // _LEAPS, 1)
        match command:
            case Command.TOGGLE:
                self._toggle()
            case Command.STEP:
                self.seek(self.position + 1)
            case Command.BACK:
                self.seek(self.position - 1)
            case Command.LEAP:
                self.seek(self.position + leap)
            case Command.LEAP_BACK:
                self.seek(self.position - leap)
            case Command.START:
                self.seek(0)
            case Command.END:
                self.seek(self.length)
            case Command.FASTER:
                self._set_rate(min((rate for rate in self._rates if rate > self.rate), default=self.rate))
            case Command.SLOWER:
                self._set_rate(max((rate for rate in self._rates if rate < self.rate), default=self.rate))

    def restart(self) -> None:
        """Play from the start of other steps, whose length need not be known yet."""
        self.is_playing = True
        self._position = 0
        self._owed = 0.0  # the part of a step that time has paid for

    def play(self) -> None:
        """At the end, this starts again."""
        self.seek(0 if self.position == self.length else self.position, plays_on=True)

    def pause(self) -> None:
        self.seek(self.position)

    def seek(self, position: int, *, plays_on: bool = False) -> None:
        is_at_the_end = position >= self.length
        self._position = _THE_END if is_at_the_end else max(position, 0)
        self.is_playing = plays_on and not is_at_the_end
        self._on_change()

    def pass_time(self, seconds: float) -> bool:
        """Play for so long. Gives True if that has reached the end."""
        if not self.is_playing:
            return False
        steps, self._owed = divmod(self._owed + seconds * self.rate, 1)
        if steps:
            self.seek(self.position + int(steps), plays_on=True)
        return not self.is_playing

    def _toggle(self) -> None:
        if self.is_playing:
            self.pause()
        else:
            self.play()

    def _set_rate(self, rate: float) -> None:
        self.rate = rate
        self._on_change()
