"""Lines, their dot pattern, and the polygons that they bound."""

from collections.abc import Iterator
from dataclasses import dataclass

from .._geometry import Point, Rect, Span, minus, sign

ENDLESS = 1 << 96


def line(start: Point, end: Point, window: Rect, *, first: bool, last: bool) -> tuple[int, list[Point], int]:
    """A line's visible pixels in order, between the counts of those clipped before and after them."""
    dx, dy = minus(end, start)
    steep = abs(dx) < abs(dy)
    along, across = start[::-1] if steep else start
    major, minor = (dy, dx) if steep else (dx, dy)
    edges = (window.y0, window.y1) if steep else (window.x0, window.x1)
    length = abs(major)
    steps = range(0 if first else 1, length + 1 if last else length)
    entry, leaving = sorted(sign(major) * (edge - along) for edge in edges)

    tie = (
        1 if major > 0 else 0
    )  # it goes towards the left end of a shallow line, or the bottom of a steep one
    visible: dict[int, Point] = {}
    for i in range(max(steps.start, entry), min(steps.stop, leaving + 1)):
        aside = (2 * i * abs(minor) + length - tie) // (2 * length) if length else 0  # the nearest pixel
        u, v = along + sign(major) * i, across + sign(minor) * aside
        pixel = (v, u) if steep else (u, v)
        if window.holds(pixel):
            visible[i] = pixel
    before = min(visible) - steps.start if visible else len(steps)
    return before, list(visible.values()), len(steps) - before - len(visible)


@dataclass
class Dots:
    """The dot pattern. A newly defined one comes into use when the phase next passes 0."""

    defined: int = 0b10101010
    in_use: int = 0b10101010
    phase: int = 0

    def select(self, clipped_before: int, pixels: list[Point], clipped_after: int) -> list[Point]:
        self._skip(clipped_before)
        dots = [pixel for pixel in pixels if self._next()]
        self._skip(clipped_after)
        return dots

    def _skip(self, count: int) -> None:
        for _ in range(count % 8):
            self._next()

    def _next(self) -> bool:
        if self.phase == 0:
            self.in_use = self.defined
        dot = (self.in_use >> (7 - self.phase)) & 1
        self.phase = (self.phase + 1) % 8
        return bool(dot)


def run(direction: Point, row: int) -> tuple[int, int]:
    """The least and greatest horizontal distance that an endless line covers, so many rows from its start."""
    dx, dy = direction
    across, up = abs(dx), abs(dy)
    if up == 0:
        return 0, ENDLESS if across else 0
    if across < up:
        tie = 1 if dy > 0 else 0
        only = (2 * row * across + up - tie) // (2 * up)
        return only, only
    tie = 1 if dx < 0 else 0
    previous = ((2 * row - 1) * across - tie) // (2 * up)
    far = ((2 * row + 1) * across - tie) // (2 * up)
    return previous + 1 if row else 0, far


def cover(start: Point, end: Point, y: int) -> tuple[int, int]:
    """The two ends, in either order, of what the line from `start` to `end` covers on row y."""
    dx, dy = minus(end, start)
    near, far = run((dx, dy), abs(y - start[1]))
    if y == end[1] or dy == 0:
        far = abs(dx)
    return start[0] + sign(dx) * near, start[0] + sign(dx) * far


def polygon(corners: list[Point], window: Rect) -> Iterator[Span]:
    """Each row runs from the leftmost to the rightmost pixel of the sides."""
    sides = list(zip(corners, corners[1:] + corners[:1], strict=True))
    heights = [y for _, y in corners]
    for y in window.rows(min(heights), max(heights)):
        xs = [x for p, q in sides if min(p[1], q[1]) <= y <= max(p[1], q[1]) for x in cover(p, q, y)]
        yield y, min(xs), max(xs)
