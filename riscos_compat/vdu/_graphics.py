"""The graphics cursor, origin and window, and what each PLOT code draws from them."""

import struct
from collections.abc import Callable, Iterable
from functools import partial

from ._colours import Ink
from ._geometry import Point, Rect, Span, minus
from ._modes import Mode
from ._painter import Painter, Pixels
from ._shapes import circles, fills, lines, sweeps
from ._stream import PLOT

# Bits of any plot code.
_INK = 0b011
_ABSOLUTE = 0b100
_FAMILY = 0b11111000
# Bits of a line's plot code.
_OMIT_LAST = 8
_DOTTED = 16
_OMIT_FIRST = 32


class Graphics:
    """`oldest`, `previous` and `current` are the last three points visited, in pixels.

    A plot first makes its own point the current one, and then draws from the three.
    """

    def __init__(self, mode: Mode, painter: Painter, report: Callable[[str], None]) -> None:
        self.painter = painter
        self.dots = lines.Dots()
        self.sprite: Pixels | None = None  # the one that is chosen
        self._mode = mode
        self._x_eigen, self._y_eigen = mode.x_eigen, mode.y_eigen
        self.reset()
        # By plot code, in families of 8.
        self._shapes: dict[int, Callable[[int, Ink], None]] = {
            **dict.fromkeys(range(0, 64, 8), self._line),
            64: self._point,
            72: partial(self._fill_row, painter.background, True, both_ways=True),
            80: self._triangle,
            88: partial(self._fill_row, painter.background, False, both_ways=False),
            96: self._rectangle,
            104: partial(self._fill_row, painter.foreground, False, both_ways=True),
            112: self._parallelogram,
            120: partial(self._fill_row, painter.foreground, True, both_ways=False),
            128: partial(self._flood, painter.background, True),
            136: partial(self._flood, painter.foreground, False),
            144: partial(self._circle, circles.ring),
            152: partial(self._circle, circles.disc),
            160: partial(self._sweep, sweeps.arc),
            168: partial(self._sweep, sweeps.segment),
            176: partial(self._sweep, sweeps.sector),
            184: self._block,
            192: partial(self._ellipse, filled=False),
            200: partial(self._ellipse, filled=True),
            **dict.fromkeys((208, 216), lambda code, ink: report("outline-font plots")),
            232: lambda code, ink: self._sprite(code, report),
            **dict.fromkeys((224, 240, 248), lambda code, ink: None),
        }

    def reset(self) -> None:
        self.painter.window = self.painter.screen
        self.origin: Point = (0, 0)
        self.cursor: Point = (0, 0)  # in OS units, from the origin
        self.oldest: Point = (0, 0)
        self.previous: Point = (0, 0)
        self.current: Point = (0, 0)

    def plot(self, command: bytes) -> None:
        """VDU 25."""
        _, code, x, y = PLOT.unpack(command)
        if not code & _ABSOLUTE:
            x += self.cursor[0]
            y += self.cursor[1]
        self.cursor = (x, y)
        self.oldest = self.previous
        self.previous = self.current
        self.current = self.pixel(x, y)
        if code & ~_ABSOLUTE:  # else a plain move
            self._shapes[code & _FAMILY](code, self.painter.inks[code & _INK])

    def set_window(self, command: bytes) -> None:
        """VDU 24. A window that is inside out or partly off the screen is ignored."""
        left, bottom, right, top = struct.unpack("<x4h", command)
        box = Rect(*self.pixel(left, bottom), *self.pixel(right, top))
        if box.area and box.within(self.painter.screen) == box:
            self.painter.window = box

    def set_origin(self, command: bytes) -> None:
        """VDU 29."""
        self.origin = struct.unpack("<x2h", command)
        self.go_to(self.current)

    def clear(self) -> None:
        """VDU 16."""
        window = self.painter.window
        self.painter.rectangle(window[:2], window[2:], self.painter.background)

    def go_to(self, pixel: Point) -> None:
        """Put the cursor on a pixel, which drops any part of a pixel that it had."""
        self.current = pixel
        self.cursor = minus((pixel[0] << self._x_eigen, pixel[1] << self._y_eigen), self.origin)

    def pixel(self, x: int, y: int) -> Point:
        origin_x, origin_y = self.origin
        return (x + origin_x) >> self._x_eigen, (y + origin_y) >> self._y_eigen

    def _line(self, code: int, ink: Ink) -> None:
        start, end = self.previous, self.current
        if code < 8 and (start[0] == end[0] or start[1] == end[1]):
            self.painter.rectangle(start, end, ink)
            return
        first, last = not code & _OMIT_FIRST, not code & _OMIT_LAST
        before, pixels, after = lines.line(start, end, self.painter.window, first=first, last=last)
        if code & _DOTTED:
            if first:
                self.dots.phase = 0
            pixels = self.dots.select(before, pixels, after)
        self.painter.points(pixels, ink)

    def _point(self, code: int, ink: Ink) -> None:
        self.painter.rectangle(self.current, self.current, ink)

    def _rectangle(self, code: int, ink: Ink) -> None:
        self.painter.rectangle(self.previous, self.current, ink)

    def _triangle(self, code: int, ink: Ink) -> None:
        corners = [self.oldest, self.previous, self.current]
        self.painter.spans(lines.polygon(corners, self.painter.window), ink)

    def _parallelogram(self, code: int, ink: Ink) -> None:
        fourth = minus(self.current, minus(self.previous, self.oldest))
        corners = [self.oldest, self.previous, self.current, fourth]
        self.painter.spans(lines.polygon(corners, self.painter.window), ink)

    def _circle(self, shape: Callable[[circles.Circle, Rect], Iterable[Span]], code: int, ink: Ink) -> None:
        circle = circles.Circle(minus(self.current, self.previous), self._mode.pixel_shape)
        self._around(self.previous, partial(shape, circle), ink)

    def _sweep(self, shape: Callable[[sweeps.Sweep, Rect], Iterable[Span]], code: int, ink: Ink) -> None:
        start, end = minus(self.previous, self.oldest), minus(self.current, self.oldest)
        self._around(self.oldest, partial(shape, sweeps.Sweep(start, end, self._mode.pixel_shape)), ink)

    def _ellipse(self, code: int, ink: Ink, *, filled: bool) -> None:
        half_width = abs(self.previous[0] - self.oldest[0])
        tip = minus(self.current, self.oldest)
        self._around(self.oldest, partial(circles.ellipse, half_width, tip, filled=filled), ink)

    def _around(self, centre: Point, shape: Callable[[Rect], Iterable[Span]], ink: Ink) -> None:
        x, y = centre
        spans = shape(self.painter.window.moved(-x, -y))
        self.painter.spans(((y + row, x + left, x + right) for row, left, right in spans), ink)

    def _block(self, code: int, ink: Ink) -> None:
        if code & _INK:
            self.painter.copy(Rect.between(self.oldest, self.previous), self.current, move=code & _INK == 1)

    def _sprite(self, code: int, report: Callable[[str], None]) -> None:
        if self.sprite is None or code & _INK > 1:
            report("sprite plots")
        elif code & _INK:
            self.painter.sprite(self.current, self.sprite)

    def _open_pixels(self, colour: Ink, equal: bool, area: Rect) -> fills.Mask | None:
        """Where in an area a fill may spread, or None if it cannot start at the cursor."""
        if not self.painter.window.holds(self.current):
            return None
        is_open: fills.Mask = self.painter.shows(colour, area) == equal
        x, y = minus(self.current, area[:2])
        return is_open if is_open[y, x] else None

    def _flood(self, colour: Ink, equal: bool, code: int, ink: Ink) -> None:
        window = self.painter.window
        is_open = self._open_pixels(colour, equal, window)
        if is_open is not None:
            self.painter.stencil(window[:2], fills.region(is_open, *minus(self.current, window[:2])), ink)

    def _fill_row(self, colour: Ink, equal: bool, code: int, ink: Ink, *, both_ways: bool) -> None:
        """Row fills leave the last two points on the ends of what they filled."""
        x, y = self.current
        row = self.painter.window._replace(y0=y, y1=y)
        is_open = self._open_pixels(colour, equal, row)
        if is_open is not None:
            left, right = (row.x0 + end for end in fills.stretch(is_open[0], x - row.x0))
            self.previous = (left if both_ways else x, y)
            self.go_to((right, y))
            self.painter.rectangle(self.previous, self.current, ink)
        elif both_ways:
            self.previous = (x, y - 1)
        else:
            self.previous = (x, y)
            self.go_to((x - 1, y))
