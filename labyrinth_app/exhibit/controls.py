"""Between the host and the exhibit: a key encoder's keys, repeats, stuck keys, and the pointer."""

import math
from collections.abc import Mapping

from riscos_compat import ButtonDown, ButtonUp, Event, Key, KeyDown, KeyUp, Motion
from riscos_compat.hosts import Display, Host

from .places import HOURGLASS

ARROWS = Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT

_DELAY = 0.4  # seconds until a held direction repeats
_INTERVAL = 0.14  # between repeats
_STUCK = 6.0  # after which it is taken for stuck, and stops


class Controls(Host):
    """`keys` gives the arrow or Return for which a key stands. Only a fresh press is a sign of life."""

    def __init__(self, host: Host, keys: Mapping[str, str]) -> None:
        self._host = host
        self._keys = {arrow: arrow for arrow in ARROWS} | dict(keys)
        self.last_use = -math.inf
        self.shows_pointer = False
        self.may_type = False  # once for each press; what follows is the keyboard's own repeat
        self._mouse = HOURGLASS
        self._down: dict[str, float] = {}  # since when
        self._repeats_at = 0.0

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        display.pointer_on = self.shows_pointer
        display.pointer_at = self._mouse if self.shows_pointer else HOURGLASS
        meant = [self._meant(event, now) for event in self._host.frame(display, now, paced=paced)]
        return [event for event in (*meant, self._repeated(now)) if event]

    def _repeated(self, now: float) -> str | None:
        """The direction that was pressed last, if it is due again."""
        if not self._down or now < self._repeats_at:
            return None
        key, since = next(reversed(self._down.items()))
        if self._keys.get(key) not in ARROWS or not _DELAY <= now - since < _STUCK:
            return None
        self._repeats_at = now + _INTERVAL
        return self._keys[key]

    def _meant(self, event: Event, now: float) -> Event | None:
        match event:
            case KeyDown(key) if key not in self._down:
                self.last_use = self._down[key] = now
                self.may_type = key not in self._keys
                return self._keys.get(key)
            case KeyUp(key):
                self._down.pop(key, None)
            case str() if self.may_type or not self._down:
                self.last_use = now
                self.may_type = False
                return event
            case ButtonDown(x=x, y=y) | ButtonUp(x=x, y=y) | Motion(x=x, y=y):
                is_dragged = isinstance(event, Motion) and event.dragging and (x, y) != self._mouse
                if is_dragged or isinstance(event, ButtonDown):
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
