"""Between the host and the exhibit: an encoder's keys, held keys, double presses, and the pointer."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from riscos_compat import ButtonDown, ButtonUp, Event, Key, KeyDown, KeyUp, Motion
from riscos_compat.hosts import Display, Host

from .screen.places import HOURGLASS

Answerer = Callable[[bool], str]  # is told whether a whole line is wanted, and gives what is typed

ARROWS = Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT

_DELAY = 0.4  # seconds until a held direction repeats
_INTERVAL = 0.14  # between repeats
_STUCK = 6.0  # after which it is taken for stuck, and stops
_TAIL = 0.5  # seconds in which a second press belongs to the first
_REACTION = 0.6  # seconds from a change on the screen until a hand can answer it
_SAME_PLACE = 48  # pixels


def _is_alike(press: str | ButtonDown, other: str | ButtonDown | None) -> bool:
    if isinstance(press, ButtonDown) and isinstance(other, ButtonDown):
        return math.dist((press.x, press.y), (other.x, other.y)) <= _SAME_PLACE
    return press == other


class Controls(Host):
    """`keys` gives the arrow or Return for which a key stands. Only a fresh press is a sign of life."""

    def __init__(self, host: Host, keys: Mapping[str, str]) -> None:
        self._host = host
        self._keys = {arrow: arrow for arrow in ARROWS} | dict(keys)
        self.last_use = -math.inf
        self.shows_pointer = False
        self.may_type = False  # once for each press; what follows is the keyboard's own repeat
        self._mouse = HOURGLASS
        self._answer: Answerer | None = None
        self._down: dict[str, float] = {}  # since when
        self._repeats_at = 0.0
        self._now = 0.0
        self._last_press: str | ButtonDown | None = None
        self._tail: str | ButtonDown | None = None  # the press that called up the screen
        self._tail_ends_at = self._unseen_until = 0.0
        self._may_drag = True
        self._press: str | ButtonDown | None = None

    def take_the_press(self) -> str | ButtonDown | None:
        """The latest of any key or button since the last call, if it was more than a gesture's tail."""
        press, self._press = self._press, None
        return press

    def let_the_gesture_pass(self) -> None:
        """A screen has just appeared. The press that called it up must not work it too.

        So a second press of that key or in that place means nothing for a moment, and nor does the key's
        repeat or the finger's drag, until there is a fresh press.
        """
        self._tail = self._last_press
        self._tail_ends_at = self._now + _TAIL
        self._may_drag = False
        self._down = dict.fromkeys(self._down, -math.inf)  # as if they were stuck

    def let_the_eye_follow(self) -> None:
        """The controls have changed by themselves. A press that is on its way was meant for those before."""
        self.let_the_gesture_pass()
        self._unseen_until = self._now + _REACTION

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        self._now = now
        display.pointer_on = self.shows_pointer
        display.pointer_at = self._mouse if self.shows_pointer else HOURGLASS
        meant = [self._meant(event, now) for event in self._host.frame(display, now, paced=paced)]
        return [event for event in (*meant, self._repeated(now)) if event and self._counts(event)]

    def _counts(self, event: Event) -> bool:
        """Whether it is more than the tail of the last gesture."""
        if isinstance(event, Motion):
            return self._may_drag or not event.dragging
        if not isinstance(event, str | ButtonDown):
            return True
        if self._is_a_tail(event):
            return False
        self._last_press = event
        self._tail = None
        self._may_drag = True
        return True

    def _is_a_tail(self, press: str | ButtonDown) -> bool:
        """Or whether it comes too soon for a control. A letter means the same on any screen."""
        works_a_control = isinstance(press, ButtonDown) or press in (Key.RETURN, " ")
        if works_a_control and self._now < self._unseen_until:
            return True
        return self._now < self._tail_ends_at and _is_alike(press, self._tail)

    def _hear(self, press: str | ButtonDown) -> None:
        self.last_use = self._now
        if not self._is_a_tail(press):
            self._press = press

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
                self._down[key] = now
                self._hear(self._keys.get(key, key))
                self._last_press = key
                self.may_type = key not in self._keys
                return self._keys.get(key)
            case KeyUp(key):
                self._down.pop(key, None)
            case str() if self.may_type or not self._down:
                self._hear(event)
                self.may_type = False
                return event
            case ButtonDown(x=x, y=y) | ButtonUp(x=x, y=y) | Motion(x=x, y=y):
                is_dragged = isinstance(event, Motion) and event.dragging and (x, y) != self._mouse
                if isinstance(event, ButtonDown):
                    self._hear(event)
                elif is_dragged:
                    self.last_use = now
                self._mouse = x, y
                return event
        return None

    @contextmanager
    def answered_by(self, answer: Answerer | None) -> Iterator[None]:
        """Within this block, that function is asked whenever the program waits for input."""
        before, self._answer = self._answer, answer
        try:
            yield
        finally:
            self._answer = before

    def ask(self, *, line: bool) -> str:
        answer = self._answer
        with self.answered_by(None):  # it may wait for input itself
            return answer(line) if answer else ""

    def echo(self, text: str) -> None:
        self._host.echo(text)

    def bell(self) -> None:
        self._host.bell()

    def close(self) -> None:
        self._host.close()
