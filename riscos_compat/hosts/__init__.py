"""Hosts connect a Machine to the world: a pyglet window, a terminal, or a script."""

from .._display import Display
from .._signals import uninterrupted
from ..errors import NoWindowError
from ..vdu import Mode
from ._browser import Bridge, Browser
from ._host import Host, WindowOptions
from ._scripted import Scripted, click, press
from ._terminal import Terminal
from ._viewport import SCALES

__all__ = [
    "SCALES",
    "Bridge",
    "Browser",
    "Display",
    "Host",
    "Scripted",
    "Terminal",
    "WindowOptions",
    "click",
    "open_window",
    "press",
]


def open_window(mode: Mode, options: WindowOptions) -> Host:
    try:
        import pyglet

        # With the shadow window, a mere import would need a display and desktop OpenGL.
        pyglet.options["shadow_window"] = False
        pyglet.options["debug_gl"] = False
        with uninterrupted():  # which also undoes the signal handlers that pyglet sets on macOS
            from ._window import Window

            return Window(mode, options)
    except Exception as error:  # pyglet has no common base for its display, library and context errors
        cause = " ".join(str(error).split()).rstrip(".") or type(error).__name__
        raise NoWindowError(f"cannot open a window ({cause})") from error
