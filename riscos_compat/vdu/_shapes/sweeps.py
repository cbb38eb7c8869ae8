"""Arcs, sectors and segments: the part of a circle swept anticlockwise from one ray to another.

Coordinates, the window's too, are relative to the centre. A `side` is +1 for right and -1 for left,
a `half` +1 for upper and -1 for lower; the axes count as right and as upper.
"""

from collections.abc import Iterator
from typing import NamedTuple

from .._geometry import Point, Rect, Span, sign
from .circles import Circle, disc
from .lines import ENDLESS, cover, run

_QUADRANTS = ((1, 1), (-1, 1), (-1, -1), (1, -1))  # side and half, anticlockwise

# A quadrant's rim is ordered by rising row and then by falling distance from the vertical axis.
_Place = tuple[int, int]  # row, -distance


class _Crossing(NamedTuple):
    place: _Place
    touches: bool
    ray: Point


def _quadrant(ray: Point) -> tuple[int, int]:
    return sign(ray[0]), sign(ray[1])


class Sweep:
    def __init__(self, start: Point, end: Point, pixel_shape: tuple[int, int]) -> None:
        end = (1, 0) if end == (0, 0) else end
        self.circle = Circle(start, pixel_shape)
        self.rays = (start, end)
        first, second = (_QUADRANTS.index(_quadrant(ray)) for ray in self.rays)
        right = first > second or (first == second and start[0] * end[1] < start[1] * end[0])
        # Whether the sweep passes the horizontal axis on each side.
        self.open = {1: right, -1: right == (sign(start[1]) == sign(end[1]))}

    def crossing(self, ray: Point, *, whole_outline: bool) -> _Crossing | None:
        """Where a ray passes the outline, or else the outermost pixels of the rows."""
        circle = self.circle
        innermost = circle.inner if whole_outline else circle.half_width
        row = circle.first_row(lambda row: innermost(row) <= run(ray, row)[1])
        if row > circle.last_row:
            return None
        near, far = run(ray, row)
        distance = min(circle.half_width(row), far)
        return _Crossing((row, -distance), distance >= near, ray)

    def crossings(self, side: int, half: int, *, whole_outline: bool) -> list[_Crossing]:
        rays = [ray for ray in self.rays if _quadrant(ray) == (side, half)]
        found = (self.crossing(ray, whole_outline=whole_outline) for ray in rays)
        return [crossing for crossing in found if crossing]

    def is_lit(self, side: int, crossings: list[_Crossing], place: _Place) -> bool:
        flips = sum(crossing.place <= place for crossing in crossings)
        touched = any(crossing.place == place and crossing.touches for crossing in crossings)
        return touched or self.open[side] != (flips == 1)


def arc(sweep: Sweep, window: Rect) -> Iterator[Span]:
    circle = sweep.circle
    for side, half in _QUADRANTS:
        crossings = sweep.crossings(side, half, whole_outline=True)
        gap = _gap(crossings) if sweep.open[side] else None
        nearest, farthest = sorted((side * window.x0, side * window.x1))
        for y in circle.rows(window):
            if sign(y) != half:
                continue
            row = abs(y)
            first = max(circle.inner(row), nearest, 1 if side < 0 else 0)  # the axis counts as right
            last = min(circle.half_width(row), farthest)
            for distance in range(first, last + 1):
                if (row, -distance) != gap and sweep.is_lit(side, crossings, (row, -distance)):
                    yield y, side * distance, side * distance


def _gap(crossings: list[_Crossing]) -> _Place | None:
    """A nearly full arc stays open where both rays cross at one pixel and only the steeper touches it."""
    if len(crossings) < 2 or crossings[0].place != crossings[1].place:
        return None
    one, other = crossings
    if abs(one.ray[1] * other.ray[0]) < abs(other.ray[1] * one.ray[0]):
        one, other = other, one
    return one.place if one.touches and not other.touches else None


def sector(sweep: Sweep, window: Rect) -> Iterator[Span]:
    """The two spans of a row may overlap, and the real system then paints those pixels twice."""
    crossings = {ray: sweep.crossing(ray, whole_outline=False) for ray in sweep.rays}
    start, end = sweep.rays

    def covered(ray: Point, y: int) -> list[int]:
        """What a ray covers on a row of its half. The lower half is seen turned through 180 degrees."""
        crossing = crossings[ray]
        distances = [ENDLESS] if crossing and abs(y) > crossing.place[0] else run(ray, abs(y))
        return [sign(y) * sign(ray[0]) * distance for distance in distances]

    for y, _, width in disc(sweep.circle, window):
        if y == 0:
            xs = [sign(ray[0]) * min(run(ray, 0)[1], width) for ray in sweep.rays]
            xs += [0] + [side * width for side in (1, -1) if sweep.open[side]]
            yield 0, min(xs), max(xs)
            continue
        has_start, has_end = sign(start[1]) == sign(y), sign(end[1]) == sign(y)
        high = min(max(covered(start, y)), width) if has_start else width
        low = max(min(covered(end, y)), -width) if has_end else -width
        if has_start and has_end and sweep.open[1]:
            stretches = [(-width, high), (low, width)]
        else:
            stretches = [(low, high)] if has_start or has_end or sweep.open[1] else []
        for left, right in stretches:
            yield (y, left, right) if y > 0 else (y, -right, -left)


def segment(sweep: Sweep, window: Rect) -> Iterator[Span]:
    for half in 1, -1:
        crossings = {side: sweep.crossings(side, half, whole_outline=False) for side in (1, -1)}
        guide = _guide_line(sweep, half, crossings)
        for y, _, width in disc(sweep.circle, window):
            if sign(y) != half:
                continue
            left_lit, right_lit = (sweep.is_lit(side, crossings[side], (abs(y), -width)) for side in (-1, 1))
            if left_lit or right_lit:
                left, right = sorted(max(-width, min(x, width)) for x in cover(*guide, y))
                yield y, -width if left_lit else left, width if right_lit else right


def _guide_line(sweep: Sweep, half: int, crossings: dict[int, list[_Crossing]]) -> tuple[Point, Point]:
    """The chord as the driver follows it through one half, away from the horizontal axis."""
    start, end = sweep.rays
    bottom, top = sorted((start, sweep.circle.meets(end)), key=lambda point: (point[1], -point[0]))
    origin, target = (bottom, top) if half > 0 else (top, bottom)
    rows = [(crossing.place[0], side) for side in (half, -half) for crossing in crossings[side]]
    if sign(start[1]) == sign(end[1]) and rows:
        row, side = min(rows, key=lambda found: found[0])
        origin = (side * sweep.circle.half_width(row), half * row)
    return origin, target
