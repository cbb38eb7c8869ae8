"""A single-tasking RISC OS machine: a screen, a virtual clock, a keyboard, a mouse and a bell.

The program owns the thread. Its calls advance the clock, and whenever a frame is due the host and the
per-frame callbacks get a turn. The time that the program's own code would take is not modelled.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Self

from . import _timing
from ._display import Display
from ._events import Click, Event, Key, Motion, Unwind
from ._hosts import Host, Terminal, WindowOptions, open_window
from ._vdu.driver import Vdu
from ._vdu.palette import palette_commands

_BUFFERED_EVENTS = 256

_running: list["Machine"] = []


def running() -> "Machine | None":
    return _running[-1] if _running else None


def current() -> "Machine":
    if not _running:
        raise RuntimeError("this call needs a machine: put it inside `with Machine():`")
    return _running[-1]


class Machine:
    """Starts as a program launched from the desktop did: in its mode and palette, with the pointer on.

    Public: the arguments `mode` and `headless`, the `with` statement, and `vdu`. Closing the window
    leaves the `with` block quietly.
    """

    def __init__(
        self, mode: int = 27, headless: bool = False, *, palette: str = "desktop", host: Host | None = None
    ) -> None:
        self.vdu = Vdu(mode)
        self.start_up = bytes([22, mode]) + palette_commands(self.vdu.mode, palette)
        self.vdu.write(self.start_up)
        self.display = Display(self.vdu)
        self.now = 0.0
        self.last_input = -math.inf
        self.escape = False  # RISC OS's escape condition, which stays until it is acknowledged
        self.events: deque[Event] = deque(maxlen=_BUFFERED_EVENTS)
        self.on_frame: list[Callable[[], None]] = []
        self.on_command: list[Callable[[bytes], None]] = []
        self.host = host or (Terminal() if headless else open_window(self.vdu.mode, WindowOptions()))
        self.vdu.on_bell = self.host.bell
        self.vdu.on_mode_change = self._pointer_off
        self._next_frame = 0.0
        self._timed = True

    def __enter__(self) -> Self:
        _running.append(self)
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        _running.remove(self)
        self.host.close()
        return isinstance(error, Unwind)

    # Output and time

    def write(self, data: bytes) -> None:
        """Send bytes to the VDU driver, at the pace of an ARM2."""
        for command in self.vdu.splitter.feed(data):
            self.obey(command)

    def obey(self, command: bytes) -> None:
        self.vdu.obey(command)
        for watcher in self.on_command:
            watcher(command)
        if self._timed:
            self.wait(_timing.duration(command, self.vdu))

    @contextmanager
    def untimed(self) -> Iterator[None]:
        """Drawing takes no time in here, for a caller that sets its own pace."""
        before, self._timed = self._timed, False
        try:
            yield
        finally:
            self._timed = before

    def wait(self, seconds: float) -> None:
        until = self.now + seconds
        while self._next_frame <= until:
            self.next_frame(idle=False)
        self.now = until

    def next_frame(self, *, idle: bool = True) -> None:
        self.now = self._next_frame
        self._next_frame += 1 / self.vdu.mode.frame_rate
        for event in self.host.frame(self.display, self.now, idle=idle):
            self.post(event)
        for callback in self.on_frame:
            callback()

    @contextmanager
    def each_frame(self, callback: Callable[[], None]) -> Iterator[None]:
        """Call back once a frame, also while input is awaited. The callback may raise `Unwind`."""
        self.on_frame.append(callback)
        try:
            yield
        finally:
            self.on_frame.remove(callback)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """The machine has crashed: hourglass and pointer stand still."""
        self.display.frozen = self.display.look(self.now)
        try:
            yield
        finally:
            self.display.frozen = None

    # Input

    def post(self, event: Event) -> None:
        if not isinstance(event, str):
            self.display.pointer_at = (event.x, event.y)
        if isinstance(event, Motion) and not event.dragging:
            return
        self.last_input = self.now
        if event == Key.ESCAPE:
            self.events.clear()  # as on RISC OS, Escape discards what was typed ahead
            self.escape = True
        elif event != Key.MODIFIER:
            self.events.append(event)

    def acknowledge_escape(self) -> bool:
        pressed, self.escape = self.escape, False
        return pressed

    def flush_input(self) -> None:
        self.escape = False
        self.events.clear()

    def poll(self) -> Event | None:
        if self.acknowledge_escape():
            return Key.ESCAPE
        return self.events.popleft() if self.events else None

    def next_event(self) -> Event:
        while (event := self.poll()) is None:
            self.next_frame()
        return event

    def key_or_click(self) -> str | Click:
        while isinstance(event := self.next_event(), Motion):
            pass
        return event

    def _pointer_off(self) -> None:
        self.display.pointer_on = False
