"""Circles and ellipses. Coordinates, the window's too, are relative to the centre."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from math import isqrt

from .._geometry import Point, Rect, Span, sign

_ONE, _HALF = 1 << 16, 1 << 15  # in numbers with 16 bits of fraction


class Circle:
    """The circle through `rim`, on a screen whose pixels have the given width and height."""

    def __init__(self, rim: Point, pixel_shape: tuple[int, int]) -> None:
        self._pixel_width, self._pixel_height = pixel_shape
        square = (self._pixel_width * rim[0]) ** 2 + (self._pixel_height * rim[1]) ** 2
        self._limit = square + isqrt(square)
        self._spare = 1 if self._pixel_width == 2 and isqrt(self._limit) % 2 == 0 else 0
        self.last_row = isqrt(max(self._limit - self._spare, 0)) // self._pixel_height
        self.last_row = min(self.last_row, self.first_row(lambda row: self.half_width(row) == 0))

    def half_width(self, row: int) -> int:
        if row > self.last_row:
            return -1
        return (isqrt(self._limit - (self._pixel_height * row) ** 2) + self._spare) // self._pixel_width

    def inner(self, row: int) -> int:
        """How near to the vertical axis the outline comes on a row."""
        return min(self.half_width(row), self.half_width(row + 1) + 1)

    def first_row(self, reached: Callable[[int], bool]) -> int:
        """The row from which on `reached` holds, or one past the last."""
        return bisect_left(range(self.last_row + 1), True, key=reached)

    def rows(self, window: Rect) -> range:
        return window.rows(-self.last_row, self.last_row)

    def meets(self, ray: Point) -> Point:
        across, up = (self._pixel_width * ray[0]) ** 2, (self._pixel_height * ray[1]) ** 2
        return (
            sign(ray[0]) * (isqrt(self._limit * across // (across + up)) // self._pixel_width),
            sign(ray[1]) * (isqrt(self._limit * up // (across + up)) // self._pixel_height),
        )


def disc(circle: Circle, window: Rect) -> Iterator[Span]:
    for y in circle.rows(window):
        width = circle.half_width(abs(y))
        yield y, -width, width


def ring(circle: Circle, window: Rect) -> Iterator[Span]:
    for y, left, right in disc(circle, window):
        inner = circle.inner(abs(y))
        yield y, left, -max(inner, 1)
        yield y, inner, right


def ellipse(half_width: int, tip: Point, window: Rect, *, filled: bool) -> Iterator[Span]:
    """`tip` is the highest or lowest point. The arithmetic has 16 bits of fraction, as the real one has."""
    height = abs(tip[1])
    if height == 0:
        yield 0, -half_width, half_width
        return
    shear = sign(tip[0]) * sign(tip[1]) * (_ONE * abs(tip[0]) // height)

    def ends(row: int) -> tuple[int, int]:
        if row < 0:
            left, right = ends(-row)
            return -right, -left
        reach = isqrt(_ONE) * half_width // height * isqrt(_ONE * (height**2 - row**2))
        return (row * shear - reach + _HALF) // _ONE, (row * shear + reach + _HALF) // _ONE

    def stretches(row: int) -> list[tuple[int, int]]:
        left, right = ends(row)
        if row == height:
            return [(left, right)]
        left_below, right_below = ends(row - 1)
        left_above, right_above = ends(row + 1)
        left, right = min(left, right_above), max(right, left_above)
        if row == 0:
            left, right = min(left, right_below), max(right, left_below)
        hollow_from = max(left + 1, left_below, left_above)
        hollow_to = min(right - 1, right_below, right_above)
        if filled or hollow_from > hollow_to:
            return [(left, right)]
        return [(left, hollow_from - 1), (hollow_to + 1, right)]

    for y in window.rows(-height, height):
        for left, right in stretches(abs(y)):
            yield (y, left, right) if y >= 0 else (y, -right, -left)
