"""Between the host and the exhibit: a key encoder's keys, repeats, stuck keys, and the pointer."""

import math
from collections.abc import Mapping

from riscos_compat import ButtonDown, ButtonUp, Event, Key, KeyDown, KeyUp, Motion
from riscos_compat.hosts import Display, Host

from .places import HOURGLASS

ARROWS = Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT

_DELAY, _INTERVAL, _STUCK = (
    0.4,
    0.14,
    6.0,
)  # seconds until a direction repeats, between repeats, and until it stops


class Controls(Host):
    """`keys` gives the arrow or Return for which a key stands. Only a fresh press is a sign of life."""

    def __init__(self, host: Host, keys: Mapping[str, str]) -> None:
        self._host, self._keys = host, {arrow: arrow for arrow in ARROWS} | dict(keys)
        self.last_use = -math.inf
        self.shows_pointer = False
        self._mouse = HOURGLASS
        self._down: dict[str, float] = {}  # since when
        self.may_type = False  # once for each press; what follows is the keyboard's own repeat
        self._repeats_at = 0.0

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        display.pointer_on, display.pointer_at = (
            self.shows_pointer,
            self._mouse if self.shows_pointer else HOURGLASS,
        )
        events = [
            meant
            for event in self._host.frame(display, now, paced=paced)
            if (meant := self._meant(event, now))
        ]
        if self._down and now >= self._repeats_at:
            key, since = next(reversed(self._down.items()))
            if self._keys.get(key) in ARROWS and _DELAY <= now - since < _STUCK:
                self._repeats_at = now + _INTERVAL
                events.append(self._keys[key])
        return events

    def _meant(self, event: Event, now: float) -> Event | None:
        match event:
            case KeyDown(key) if key not in self._down:
                self.last_use, self._down[key], self.may_type = now, now, key not in self._keys
                return self._keys.get(key)
            case KeyUp(key):
                self._down.pop(key, None)
            case str() if self.may_type or not self._down:
                self.last_use, self.may_type = now, False
                return event
            case ButtonDown(x=x, y=y) | ButtonUp(x=x, y=y) | Motion(x=x, y=y):
                if isinstance(event, ButtonDown) or (
                    isinstance(event, Motion) and event.dragging and (x, y) != self._mouse
                ):
                    self.last_use = now
                self._mouse = x, y
                return event
        return None

    def echo(self, text: str) -> None:
        self._host.echo(text)

    def bell(self) -> None:
        self._host.bell()

    def close(self) -> None:
        self._host.close()
