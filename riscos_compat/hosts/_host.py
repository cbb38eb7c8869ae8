"""What a Machine asks of its host."""

from typing import NamedTuple

from .._display import Display
from .._events import Event, Key


class Host:
    """A host that shows nothing and never sleeps. Input comes only from `Machine.post`."""

    wants_frames = True  # if not, the machine may skip the frames of a long wait

    def frame(self, display: Display, now: float, *, paced: bool) -> list[Event]:
        """A frame is due at virtual time `now`. If `paced`, the wall clock should catch up first."""
        return []

    def ask(self, *, line: bool) -> str:
        """The program is stuck until a key or a whole line is typed. A host may answer, or raise EOFError."""
        return ""

    def echo(self, text: str) -> None:
        """The program has printed this."""

    def bell(self) -> None:
        pass

    def close(self) -> None:
        pass


class WindowOptions(NamedTuple):
    title: str = "RISC OS"
    fullscreen: bool = False
    volume: float = 0.5
    kiosk: bool = False  # only the operator's chord closes the window, and F11 does nothing
    screen: int | None = None
    scale: str | None = None  # by default whole, unless that would leave much of a full screen empty
    exit_chord: frozenset[str] = frozenset({Key.CTRL, Key.ALT, Key.SHIFT, "q"})
    sticks: bool = False  # whether a joystick works as the arrows and Return
