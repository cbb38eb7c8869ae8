"""A host that plays keys and clicks against virtual time, for testing a program."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._display import Display
from .._events import Button, ButtonDown, ButtonUp, Event, Key, KeyDown, KeyUp, Unwind
from ._host import Host

Cue: TypeAlias = Event | float | Callable[[], object] | Iterable["Cue"]


def press(key: str, seconds: float = 0.1) -> list[Cue]:
    """The steps of holding a key for a while."""
    typed = [] if key in (Key.SHIFT, Key.CTRL, Key.ALT) else [key]
    return [KeyDown(key), *typed, seconds, KeyUp(key)]


def click(x: int, y: int, button: Button = Button.SELECT) -> list[Cue]:
    return [ButtonDown(button, x, y), ButtonUp(button, x, y)]


def _flattened(steps: Iterable[Cue]) -> Iterator[Cue]:
    return chain.from_iterable(
        _flattened(step) if isinstance(step, Iterable) and not isinstance(step, str) else [step]
        for step in steps
    )


class Scripted(Host):
    """Takes one step a frame: an event, a pause in seconds, or a function to call. Then it closes.

    A list or a generator stands for its steps. A generator runs only as far as it is needed, so it can
    look at the screen before it decides.
    """

    display: Display

    def __init__(self, *steps: Cue) -> None:
        self.now = 0.0
        self.bells = 0
        self.printed = ""
        self.ran_out = False
        self._steps = _flattened(steps)
        self._resume = 0.0

    def picture(self) -> NDArray[np.uint8]:
        """What a monitor shows now, with pointer and cursor, as [row, column, RGB]."""
        return self.display.picture(self.display.look(self.now))[..., None].view(np.uint8)[..., :3]

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        self.display = display
        self.now = now
        if now < self._resume:
            return []
        step = next(self._steps, None)
        if step is None:
            self.ran_out = True
            raise Unwind
        if isinstance(step, Event):
            return [step]
        if callable(step):
            step()
        else:
            self._resume = now + float(step)  # type: ignore[arg-type]
        return []

    def bell(self) -> None:
        self.bells += 1

    def echo(self, text: str) -> None:
        self.printed += text
