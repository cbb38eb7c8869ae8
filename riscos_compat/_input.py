"""The keyboard and the mouse, as far as their events have told: what is held, and what waits to be read."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import UnionType
from typing import Any

from ._events import Button, ButtonDown, ButtonUp, Event, Key, KeyDown, KeyUp, Motion

Filter = Callable[[Event], Event | None]
Kinds = type | UnionType

_BUFFERED_EVENTS = 1024


class Input:
    def __init__(self) -> None:
        self.held: set[str | Button] = set()
        self.escape = False  # RISC OS's escape condition, which stays until it is acknowledged
        self._waiting: deque[Event] = deque(maxlen=_BUFFERED_EVENTS)
        self._filters: list[Filter] = []

    def receive(self, event: Event) -> None:
        match event:
            case KeyDown(held) | ButtonDown(held):
                self.held.add(held)
            case KeyUp(held) | ButtonUp(held):
                self.held.discard(held)
        is_text = isinstance(event, str) and not isinstance(event, Key)
        for each in str(event) if is_text else [event]:  # text comes a character at a time
            self._queue(each, self._filters)

    @contextmanager
    def filtered(self, change: Filter) -> Iterator[None]:
        """Each event that waits or arrives passes `change`, which gives one to keep in its place, or None."""
        waiting = self._waiting
        self._waiting = deque(maxlen=_BUFFERED_EVENTS)
        for event in waiting:
            self._queue(event, [change])
        self._filters.append(change)
        try:
            yield
        finally:
            self._filters.remove(change)

    def take(self, kinds: Kinds = Event) -> Any:
        """The first waiting event of those kinds, or None. The others go on waiting."""
        if isinstance(Key.ESCAPE, kinds) and self.acknowledge_escape():
            return Key.ESCAPE
        for place, event in enumerate(self._waiting):
            if isinstance(event, kinds):
                del self._waiting[place]
                return event
        return None

    def acknowledge_escape(self) -> bool:
        pressed = self.escape
        self.escape = False
        return pressed

    def flush(self, kinds: Kinds = Event) -> None:
        if isinstance(Key.ESCAPE, kinds):
            self.escape = False
        kept = (event for event in self._waiting if not isinstance(event, kinds))
        self._waiting = deque(kept, _BUFFERED_EVENTS)

    def _queue(self, event: Event, filters: list[Filter]) -> None:
        for change in reversed(filters):
            changed = change(event)
            if changed is None:
                return
            event = changed
        if event == Key.ESCAPE:
            self._waiting.clear()  # as on RISC OS, Escape discards what was typed ahead
            self.escape = True
        elif self._waiting and _is_hovering(event) and _is_hovering(self._waiting[-1]):
            self._waiting[-1] = event
        else:
            self._waiting.append(event)


def _is_hovering(event: Event) -> bool:
    return isinstance(event, Motion) and not event.dragging
