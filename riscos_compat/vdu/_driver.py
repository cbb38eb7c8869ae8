"""The VDU driver of RISC OS 3.10: what each command does to the screen.

It leaves out teletext, RISC OS's own sprites, outline fonts, the printer, paged mode and the VDU 23
settings that change no pixel. Those consume their parameters and are reported, once for each kind, as
warnings of the driver's logger.
"""

import logging
import struct
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ..errors import check_bytes
from . import _batch, codes
from ._cell_text import CellText
from ._colours import Colours, Patterns, untinted
from ._cursor import HOLD_NEWLINE, Flags
from ._font import FONT, unpack_glyph
from ._graphics import Graphics
from ._graphics_text import GraphicsText
from ._modes import MODES, find_mode
from ._painter import Painter, Tally
from ._palette import Palette
from ._stream import Splitter

_log = logging.getLogger(__name__)

_Handler = Callable[[bytes], object]
_PIECE = 1 << 16  # bytes that are split into commands at a time


def _nothing(*_: object) -> None:
    pass


class Vdu:
    """A screen, in mode 27 unless told otherwise, with that mode's default palette."""

    pixels: NDArray[np.uint8]
    """[rows, columns], top row first: the values in screen memory. A mode change makes a new array."""

    def __init__(self, mode: int = 27) -> None:
        self.font = dict(FONT)
        self.sprites: dict[int, NDArray[np.uint8]] = {}  # what VDU 23,27 chooses from
        self.splitter = Splitter()
        self.painted = Tally()
        self._flags = Flags()  # these survive a mode change
        self.revision = 0  # rises whenever the screen may have changed
        self.on_bell: Callable[[], None] = _nothing
        self.on_mode_change: Callable[[], None] = _nothing
        self._reported: set[str] = set()
        self.mode = find_mode(mode)
        self._start_mode()

    def write(self, data: bytes) -> None:
        """Obey some bytes. Any split of a stream over calls gives the same result."""
        check_bytes("the data", data)
        for start in range(0, len(data), _PIECE):
            commands = self.splitter.feed(data[start : start + _PIECE])
            if len(commands) < _batch.SHORTEST:
                self._obey_each(commands)
            else:
                self._obey_in_batches(commands)
        self.revision += 1

    def obey(self, command: bytes) -> None:
        """Obey one whole command from `splitter`. `painted` then tells how much work that was."""
        self.painted.rows = self.painted.pixels = 0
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
        return self._cell_text.cell if shown else None

    def os_units(self, column: int, row: int) -> tuple[int, int]:
        """Where a pixel, counted from the top left, lies from the graphics origin."""
        mode = self.mode
        x, y = self.graphics.origin
        return (column << mode.x_eigen) - x, ((mode.height - 1 - row) << mode.y_eigen) - y

    def colour_at(self, x: int, y: int) -> int:
        """BASIC's POINT."""
        painter = self.graphics.painter
        column, row = self.graphics.pixel(x, y)
        if not (self.mode.has_graphics and painter.window.holds((column, row))):
            return -1
        value = int(painter.canvas[row, column])
        return untinted(value) if self.mode.colours == 256 else value

    def _obey_each(self, commands: list[bytes]) -> None:
        for command in commands:
            self._handlers[command[0]](command)

    def _obey_in_batches(self, commands: list[bytes]) -> None:
        table, runs = _batch.plain_runs(commands)
        done = 0
        for first, end in runs:
            self._obey_each(commands[done:first])
            done = first
            is_drawing = self._handlers[codes.PLOT] == self.graphics.plot
            if is_drawing and self._colours.foreground.action == codes.STORE:
                _batch.draw_run(table[first:end], self.graphics, self._colours)
                done = end
        self._obey_each(commands[done:])

    def _start_mode(self) -> None:
        mode = self.mode
        self.pixels = np.zeros((mode.height, mode.width), np.uint8)
        self.painted.add(mode.height, self.pixels.size)
        self._palette = Palette(mode)
        self._colours = Colours(mode)
        self._patterns = Patterns(mode)
        self.graphics = Graphics(
            mode, Painter(self.pixels, self._colours, self._patterns, mode.bits, self.painted), self._omit
        )
        self._cell_text = CellText(mode, self.pixels, self._colours, self._flags, self.painted)
        self._graphics_text = GraphicsText(mode, self.graphics, self._flags)
        self._text: CellText | GraphicsText = self._cell_text
        self._cursor_on = True
        self._resume()
        if mode.number == 7:
            self._omit("teletext (mode 7 shows plain text)")

    def _resume(self) -> None:
        """Build the table of commands for the current mode. Every code that it lacks prints a character."""
        table: dict[int, _Handler] = {
            **dict.fromkeys(
                (codes.NOTHING, codes.PRINTER_OFF, codes.ENABLE, codes.PAGED_OFF, codes.NO_EFFECT), _nothing
            ),
            **dict.fromkeys((codes.PRINTER_BYTE, codes.PRINTER_ON), lambda _: self._omit("the printer")),
            codes.TEXT_AT_TEXT_CURSOR: lambda _: self._send_text_to(self._cell_text),
            codes.TEXT_AT_GRAPHICS_CURSOR: lambda _: self._send_text_to(self._graphics_text),
            codes.BELL: lambda _: self.on_bell(),
            codes.BACK: lambda _: self._text.back(),
            codes.FORWARD: lambda _: self._text.forward(),
            codes.DOWN: lambda _: self._text.down(),
            codes.UP: lambda _: self._text.up(),
            codes.CLEAR_TEXT: lambda _: self._text.clear(),
            codes.START_OF_LINE: lambda _: self._text.start_of_line(),
            codes.PAGED_ON: lambda _: self._omit("paged mode"),
            codes.CLEAR_GRAPHICS: lambda _: self.graphics.clear(),
            codes.COLOUR: self._colours.set_text,
            codes.GCOL: self._colours.set_graphics,
            codes.PALETTE: lambda command: self._palette.set(*command[1:]),
            codes.DEFAULT_COLOURS: lambda _: self._default_colours(),
            codes.DISABLE: lambda _: self._suspend(),
            codes.MODE: lambda command: self._change_mode(command[1]),
            codes.CONFIGURE: lambda command: self._configure(command[1], command[2:]),
            codes.GRAPHICS_WINDOW: self.graphics.set_window,
            codes.PLOT: self.graphics.plot,
            codes.DEFAULT_WINDOWS: lambda _: self._default_windows(),
            codes.TEXT_WINDOW: self._cell_text.set_window,
            codes.ORIGIN: self.graphics.set_origin,
            codes.HOME: lambda _: self._text.home(),
            codes.TAB: lambda command: self._text.tab(*command[1:]),
            codes.RUB_OUT: lambda _: self._text.rub_out(),
        }
        if not self.mode.has_graphics:
            drawing = codes.TEXT_AT_GRAPHICS_CURSOR, codes.CLEAR_GRAPHICS, codes.GRAPHICS_WINDOW, codes.PLOT
            table |= dict.fromkeys(drawing, lambda _: self._omit("graphics in a text-only mode"))
        self._handlers: list[_Handler] = [table.get(code, self._print) for code in range(256)]

    def _suspend(self) -> None:
        self._handlers = [_nothing] * 256
        self._handlers[codes.ENABLE] = lambda _: self._resume()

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
        self.mode = MODES.get(number % 128, MODES[0])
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
            case 7, _:
                self._cell_text.scroll(*data[:3])
            case 8, _:
                self._cell_text.clear_block(data)
            case 11, _:
                self._patterns.reset()
            case 12 | 13 | 14 | 15, _:
                self._patterns.define_simple(what - 12, data)
            case 16, flipped:
                self._flags.bits = (self._flags.bits & data[1]) ^ flipped
                if not self._flags.bits & HOLD_NEWLINE:
                    self._cell_text.finish_line()
            case 17, (0 | 1 | 2 | 3) as which:
                self._colours.set_tint(which, data[1])
            case 17, 4:
                self._patterns.native_order = data[1] != 0
            case 17, 5:
                self._colours.swap_text()
            case 17, 6:
                self._patterns.origin = self.graphics.pixel(*struct.unpack("<x2h3x", data))
            case 17, 7:
                self._graphics_text.resize(data)
            case 27, 0 if data[1] in self.sprites:
                self.graphics.sprite = self.sprites[data[1]]
            case 17, _:
                self._omit("VDU 23,17 with a setting above 7")
            case _:
                self._omit(f"VDU 23,{what}")

    def _omit(self, kind: str) -> None:
        if kind not in self._reported:
            self._reported.add(kind)
            _log.warning("not emulated: %s", kind)
