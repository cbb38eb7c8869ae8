"""Hosts connect a Machine to the world: a pyglet window, or a terminal."""

import sys
from dataclasses import dataclass
from typing import TextIO

from .._display import Display
from .._events import Event
from .._vdu.modes import Mode


class Host:
    """A host that shows nothing and never sleeps. Input comes only from `Machine.post`."""

    def frame(self, display: Display, now: float, *, idle: bool) -> list[Event]:
        """A frame is due at virtual time `now`. `idle` says that the program only waits for input."""
        return []

    def typed_line(self) -> str | None:
        """The next line of input, from a host that takes input by the line. It may raise EOFError."""
        return None

    def echo(self, text: str) -> None:
        """The program has printed this."""

    def bell(self) -> None:
        pass

    def close(self) -> None:
        pass


class Terminal(Host):
    """No window: the dialogue runs on standard input and a text stream, by default standard output."""

    def __init__(self, output: TextIO | None = None) -> None:
        self._output = output

    def typed_line(self) -> str:
        line = sys.stdin.readline() if sys.stdin else ""
        if not (line and sys.stdin.isatty()):  # a terminal has shown the answer already
            self.echo(line.strip() + "\n")
        if not line:
            raise EOFError("standard input has ended")
        return line.rstrip("\r\n")

    def echo(self, text: str) -> None:
        print(text, end="", file=self._output, flush=True)


@dataclass(frozen=True)
class WindowOptions:
    title: str = "RISC OS"
    fullscreen: bool = False
    volume: float = 0.5
    paced: bool = True  # sleep until the wall clock catches up with the virtual one
    kiosk: bool = False  # only the operator's chord closes the window, and F11 does nothing
    screen: int | None = None


class NoWindowError(RuntimeError):
    """There is no display, or no usable OpenGL on it."""


def open_window(mode: Mode, options: WindowOptions) -> Host:
    try:
        import pyglet

        # With the shadow window, a mere import would need a display and desktop OpenGL.
        pyglet.options["shadow_window"] = False
        pyglet.options["debug_gl"] = False
        from .window import Window

        return Window(mode, options)
    except Exception as error:  # pyglet has no common base for its display, library and context errors
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise NoWindowError(f"cannot open a window ({cause})") from error
