"""The VDU driver of RISC OS 3.10: what each command does to the screen.

It leaves out teletext, sprite and outline-font plots, the printer, paged mode and a few VDU 23 settings.
Those consume their parameters and are reported, once for each kind, as warnings of this module's logger.
"""

import logging
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from .colours import Colours, Patterns
from .font import FONT, unpack_glyph
from .graphics import Graphics
from .modes import find_mode
from .painter import Painter
from .palette import Palette
from .stream import Splitter
from .text import CellText, GraphicsText

_log = logging.getLogger(__name__)

_Handler = Callable[[bytes], object]
_PIECE = 1 << 16  # bytes that are split into commands at a time


def _nothing(*_: object) -> None:
    pass


class Vdu:
    """A screen, in mode 27 unless told otherwise, with that mode's default palette.

    Public: `write`, `pixels`, `palette`, `graphics_cursor` and `text_cursor`.
    """

    pixels: NDArray[np.uint8]
    """[rows, columns], top row first: the values in screen memory. A mode change makes a new array."""

    def __init__(self, mode: int = 27) -> None:
        self.font = dict(FONT)
        self.splitter = Splitter()
        self.revision = 0  # rises whenever the screen may have changed
        self.on_bell: Callable[[], None] = _nothing
        self.on_mode_change: Callable[[], None] = _nothing
        self._reported: set[str] = set()
        self.mode = find_mode(mode)
        self._start_mode()

    def write(self, data: bytes) -> None:
        """Obey some bytes. Any split of a stream over calls gives the same result."""
        for start in range(0, len(data), _PIECE):
            for command in self.splitter.feed(data[start : start + _PIECE]):
                self._handlers[command[0]](command)
        self.revision += 1

    def obey(self, command: bytes) -> None:
        """Obey one whole command from `splitter`."""
        self._handlers[command[0]](command)
        self.revision += 1

    @property
    def palette(self) -> NDArray[np.uint8]:
        """[2, colours, 3]: the RGB of each pixel value in both flash phases."""
        return self._palette.rgb()

    @property
    def graphics_cursor(self) -> tuple[int, int]:
        """(x, y) in OS units, relative to the origin."""
        return self.graphics.cursor

    @property
    def text_cursor(self) -> tuple[int, int]:
        """BASIC's (POS, VPOS)."""
        return self._cell_text.position

    @property
    def border(self) -> tuple[int, int, int]:
        return self._palette.border

    @property
    def cursor_cell(self) -> tuple[int, int] | None:
        """The screen cell in which the text cursor flashes, if it is on."""
        shown = self._cursor_on and self._text is self._cell_text
        return (self._cell_text.column, self._cell_text.row) if shown else None

    def _start_mode(self) -> None:
        mode = self.mode
        self.pixels = np.zeros((mode.height, mode.width), np.uint8)
        self._palette = Palette(mode)
        self._colours = Colours(mode)
        self._patterns = Patterns(mode)
        self.graphics = Graphics(
            mode, Painter(self.pixels, self._colours, self._patterns, mode.bits), self._omit
        )
        self._cell_text = CellText(mode, self.pixels, self._colours)
        self._text: CellText | GraphicsText = self._cell_text
        self._cursor_on = True
        self._resume()
        if mode.number == 7:
            self._omit("teletext (mode 7 shows plain text)")

    def _resume(self) -> None:
        """Build the table of commands for the current mode. Every code that it lacks prints a character."""
        table: dict[int, _Handler] = {
            **dict.fromkeys((0, 3, 6, 15, 27), _nothing),
            **dict.fromkeys((1, 2), lambda _: self._omit("the printer")),
            4: lambda _: self._send_text_to(self._cell_text),
            5: lambda _: self._send_text_to(GraphicsText(self.graphics)),
            7: lambda _: self.on_bell(),
            8: lambda _: self._text.back(),
            9: lambda _: self._text.forward(),
            10: lambda _: self._text.down(),
            11: lambda _: self._text.up(),
            12: lambda _: self._text.clear(),
            13: lambda _: self._text.start_of_line(),
            14: lambda _: self._omit("paged mode"),
            16: lambda _: self.graphics.clear(),
            17: self._colours.set_text,
            18: self._colours.set_graphics,
            19: lambda command: self._palette.set(*command[1:]),
            20: lambda _: self._default_colours(),
            21: lambda _: self._suspend(),
            22: lambda command: self._change_mode(command[1]),
            23: lambda command: self._configure(command[1], command[2:]),
            24: self.graphics.set_window,
            25: self.graphics.plot,
            26: lambda _: self._default_windows(),
            28: self._cell_text.set_window,
            29: self.graphics.set_origin,
            30: lambda _: self._text.home(),
            31: lambda command: self._text.tab(*command[1:]),
            127: lambda _: self._text.rub_out(),
        }
        if not self.mode.has_graphics:
            table |= dict.fromkeys((5, 16, 24, 25), lambda _: self._omit("graphics in a text-only mode"))
        self._handlers: list[_Handler] = [table.get(code, self._print) for code in range(256)]

    def _suspend(self) -> None:
        self._handlers = [_nothing] * 256
        self._handlers[6] = lambda _: self._resume()

    def _print(self, command: bytes) -> None:
        self._text.print(unpack_glyph(self.font[command[0]]))

    def _send_text_to(self, text: CellText | GraphicsText) -> None:
        self._text = text

    def _default_colours(self) -> None:
        self._palette = Palette(self.mode)
        self._colours.reset()

    def _default_windows(self) -> None:
        self.graphics.reset()
        self._cell_text.reset()

    def _change_mode(self, number: int) -> None:
        try:
            self.mode = find_mode(number)
        except ValueError:
            self._omit("modes that RISC OS 3.10 lacks (the current mode starts afresh)")
        self._start_mode()
        self.on_mode_change()

    def _configure(self, what: int, data: bytes) -> None:
        """VDU 23."""
        match what, data[0]:
            case _ if what >= 32:
                self.font[what] = data
            case 1, state:
                self._cursor_on = state != 0
            case 2 | 3 | 4 | 5, _:
                self._patterns.define(what - 2, data)
            case 6, dots:
                self.graphics.dots.defined = dots
            case 11, _:
                self._patterns.reset()
            case 12 | 13 | 14 | 15, _:
                self._patterns.define_simple(what - 12, data)
            case 17, (0 | 1 | 2 | 3) as which:
                self._colours.set_tint(which, data[1])
            case 17, 4:
                self._patterns.native_order = data[1] != 0
            case 17, 5:
                self._colours.swap_text()
            case 17, _:
                self._omit("VDU 23,17 with a setting above 5")
            case _:
                self._omit(f"VDU 23,{what}")

    def _omit(self, kind: str) -> None:
        if kind not in self._reported:
            self._reported.add(kind)
            _log.warning("not emulated: %s", kind)
