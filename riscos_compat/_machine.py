"""A single-tasking RISC OS machine: a screen, a virtual clock, a keyboard, a mouse and a bell.

The program owns the thread. Its calls advance the clock, and whenever a frame is due the host and the
per-frame callbacks get a turn. The time that the program's own code would take is not modelled.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from numbers import Real
from os import PathLike
from types import UnionType
from typing import Any, NoReturn, Self, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from . import _timing, files
from ._display import Display
from ._events import ButtonDown, ButtonUp, Event, Motion, Unwind
from ._input import Input, Kinds
from .errors import InputError, check_bytes, check_function, check_type, checked_path, checked_real
from .hosts import Host, Terminal, WindowOptions, open_window
from .vdu import COMMAND_LENGTHS, Vdu, codes, palette_commands, sprite_as_lines

_Item = TypeVar("_Item")

_CHOOSE_SPRITE_0 = codes.choose_sprite(0)


class _NoMachine:
    """What a call reaches outside any `with Machine():`."""

    def __getattr__(self, name: str) -> NoReturn:
        raise RuntimeError("this call needs a machine: put it inside `with Machine():`")


_NO_MACHINE = cast("Machine", _NoMachine())

_entered: ContextVar[tuple["Machine", ...]] = ContextVar("machines", default=())
_innermost: ContextVar["Machine"] = ContextVar("machine", default=_NO_MACHINE)

# The machine of the enclosing `with`. Every plot asks for it, so there is no function of ours in between.
current: Callable[[], "Machine"] = _innermost.get


def running() -> "Machine | None":
    machine = current()
    return None if machine is _NO_MACHINE else machine


def _set_entered(machines: tuple["Machine", ...]) -> None:
    _entered.set(machines)
    _innermost.set(machines[-1] if machines else _NO_MACHINE)


@contextmanager
def _listed(item: _Item, items: list[_Item]) -> Iterator[None]:
    check_function("the callback", item)
    items.append(item)
    try:
        yield
    finally:
        items.remove(item)


def _checked_seconds(seconds: float) -> float:
    if checked_real("the time", seconds) < 0:
        raise InputError(f"the time must be 0 seconds or more, not {seconds}")
    return seconds


class Machine:
    """Starts with the whole screen, in the desktop's palette and with the pointer on.

    Calls go to the machine of the enclosing `with`, in each thread to its own. Closing the window leaves
    that block quietly.
    """

    def __init__(
        self,
        mode: int = 27,
        headless: bool = False,
        *,
        palette: str = "desktop",
        host: Host | None = None,
        speed: float | str = "arm2",
        font: str | PathLike[str] | Mapping[int, bytes] | None = None,
        title: str = "RISC OS",
    ) -> None:
        check_type("the host", host, Host | None, "a Host")
        check_type("the font", font, str | PathLike | Mapping | None, "a file's name")
        check_type("the title", title, str, "text")
        self.speed = speed
        self.vdu = Vdu(mode)
        self._start_up = codes.mode(mode) + palette_commands(self.vdu.mode, palette)
        self.vdu.write(self._start_up)
        self.vdu.font.update(files.read_font(font) if isinstance(font, str | PathLike) else font or {})
        self.display = Display(self.vdu)
        self.input = Input()
        self.now = 0.0
        self.host = host or (Terminal() if headless else open_window(self.vdu.mode, WindowOptions(title)))
        self.vdu.on_bell = self._ring
        self.vdu.on_mode_change = self.display.hide_pointer
        self._on_frame: list[Callable[[], None]] = []
        self._on_command: list[Callable[[bytes], None]] = []
        self._next_frame = 0.0
        self._unseen_until = 0.0
        self._timed = True

    def __enter__(self) -> Self:
        _set_entered((*_entered.get(), self))
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        _set_entered(tuple(machine for machine in _entered.get() if machine is not self))
        self.host.close()
        return isinstance(error, Unwind)

    @property
    def speed(self) -> float | str:
        """So many times an ARM2, "arm2", or "max": an ARM2's clock, but only waiting takes real time."""
        return self._speed

    @speed.setter
    def speed(self, speed: float | str) -> None:
        if speed not in ("arm2", "max") and not (isinstance(speed, Real) and 0 < float(speed) < math.inf):
            raise InputError(f"the speed must be 'arm2', 'max' or a number above 0, not {speed!r}")
        self._speed = speed
        self._factor = 1.0 if isinstance(speed, str) else float(speed)

    # Output

    def write(self, data: bytes, *, is_timed: bool = True) -> None:
        """Send bytes to the VDU driver. All drawing comes this way."""
        vdu = self.vdu
        is_timed = is_timed and self._timed
        is_one_command = type(data) is bytes and data and len(data) == COMMAND_LENGTHS[data[0]]
        if is_one_command and not vdu.splitter.unfinished:
            commands = [data]  # as nearly every call of a program gives it
        elif is_timed or self._on_command:
            check_bytes("the data", data)
            commands = vdu.splitter.feed(data)
        else:
            vdu.write(data)  # the driver is quicker with many commands at once
            return
        for command in commands:
            vdu.obey(command)
            for watcher in self._on_command:
                watcher(command)
            if is_timed:
                self.work(_timing.duration(command, vdu.painted))

    def write_sprite(self, pixels: NDArray[np.uint8], corner: tuple[int, int], *, is_masked: bool) -> None:
        """Draw pixel values, top row first, from a bottom left corner in OS units. No time passes.

        A sprite is not in the stream that plots it. So where the stream is watched, it is sent as lines.
        """
        if self._on_command:
            self.write(sprite_as_lines(pixels, corner, self.vdu.mode, is_masked=is_masked), is_timed=False)
            return
        self.vdu.sprites[0] = pixels
        action = codes.gcol(codes.MASKED if is_masked else codes.STORE, 0)
        self.write(action + _CHOOSE_SPRITE_0 + codes.plot(codes.SPRITE_AT, *corner), is_timed=False)

    @contextmanager
    def each_command(self, watcher: Callable[[bytes], None]) -> Iterator[None]:
        with _listed(watcher, self._on_command):
            yield

    def restart_screen(self, mode: int = 27, palette: str = "desktop") -> None:
        """For another program: nothing is left of what the last has done to the screen or the hourglass."""
        self.plug_in(Vdu(mode))
        self.vdu.write(palette_commands(self.vdu.mode, palette))
        self.display.hourglass_smash()

    def plug_in(self, vdu: Vdu) -> None:
        """Show and draw on that screen from now on. The one before stays as it is."""
        vdu.on_bell, vdu.on_mode_change = self.vdu.on_bell, self.vdu.on_mode_change
        vdu.revision = self.vdu.revision + 1
        self.vdu = self.display.vdu = vdu

    def screenshot(self, path: str | PathLike[str]) -> None:
        files.save_screenshot(self.vdu, path)

    @contextmanager
    def recording(self, path: str | PathLike[str]) -> Iterator[None]:
        with (
            files.recording(self.display, checked_path(path), lambda: self.now) as sample,
            self.each_frame(sample),
        ):
            yield

    @contextmanager
    def spooling(self, path: str | PathLike[str]) -> Iterator[None]:
        """The stream starts as the machine did, so begin it before drawing."""
        with (
            files.spooling(self.vdu, checked_path(path), self._start_up) as watcher,
            self.each_command(watcher),
        ):
            yield

    # Time

    @contextmanager
    def untimed(self) -> Iterator[None]:
        """Drawing takes no time in here, for a caller that sets its own pace."""
        before = self._timed
        self._timed = False
        try:
            yield
        finally:
            self._timed = before

    def work(self, seconds: float) -> None:
        """Spend the time in which an ARM2 would do something."""
        end = self.now + seconds / self._factor
        if end < self._next_frame:
            self.now = end
        else:
            self.wait(seconds / self._factor)

    def wait(self, seconds: float, until: Callable[[], object] = bool, *, idle: bool = False) -> None:
        """Let time pass, but not beyond the first frame after which `until()` holds."""
        is_plainly_right = type(seconds) is float and seconds >= 0 and callable(until)
        if not is_plainly_right:  # a search waits after each move, and the full checks would slow it
            check_function("until", until)
            _checked_seconds(seconds)
        end = self.now + seconds
        is_unseen = not (self.host.wants_frames or self._on_frame)
        if is_unseen and self._next_frame <= end < math.inf:
            rate = self.vdu.mode.frame_rate
            skipped_frames = int((end - self._next_frame) * rate)
            self._next_frame += skipped_frames / rate
        while self._next_frame <= end:
            self.next_frame(idle=idle)
            if until():
                return
        self.now = end

    def next_frame(self, *, idle: bool = True) -> None:
        """`idle` says that the program only waits, which takes real time at any speed."""
        self.now = self._next_frame
        self._next_frame += 1 / self.vdu.mode.frame_rate
        if self.now < self._unseen_until:
            return
        for event in self.host.frame(self.display, self.now, paced=idle or self._speed != "max"):
            self.post(event)
        for callback in self._on_frame:
            callback()

    def rewind(self, time: float) -> None:
        """Set the clock back, to play something again. Until it has caught up, nothing is seen or heard."""
        self._unseen_until = self.now
        self.now = self._next_frame = time

    def _ring(self) -> None:
        if self.now >= self._unseen_until:
            self.host.bell()

    def rest(self, seconds: float) -> None:
        """Let that much time pass as one long frame, which costs next to nothing."""
        self._next_frame = max(self._next_frame, self.now + _checked_seconds(seconds))
        self.next_frame()

    @contextmanager
    def each_frame(self, callback: Callable[[], None]) -> Iterator[None]:
        """Call back once a frame, also while input is awaited. The callback may raise `Unwind`."""
        with _listed(callback, self._on_frame):
            yield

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
        """All input comes this way."""
        check_type("the event", event, Event, "an Event")
        if isinstance(event, ButtonDown | ButtonUp | Motion):
            self.display.pointer_at = (int(event.x), int(event.y))
        self.input.receive(event)

    def next_event(self, kinds: Kinds = Event, *, line: bool = False) -> Any:
        """Wait for an event of those kinds. Raises EOFError when a terminal's input ends.

        `line` tells a terminal that the program will read on up to a Return.
        """
        check_type("the kinds", kinds, type | UnionType | tuple, "types of events")
        while (event := self.input.take(kinds)) is None:
            if typed := self.host.ask(line=line):
                self.post(typed)
            else:
                self.next_frame()
        return event
