"""Points, spans and rectangles. Ranges include both ends."""

from typing import NamedTuple

Point = tuple[int, int]
Span = tuple[int, int, int]  # y, leftmost x, rightmost x

# This makes a `Rect` in half the time that `Rect(...)` takes. A desktop makes a thousand for each frame.
_new_tuple = tuple.__new__


class Rect(NamedTuple):
    """From the least x and y to the greatest, edges included, in any unit and whichever way y runs."""

    x0: int
    y0: int
    x1: int
    y1: int

    @classmethod
    def between(cls, one: Point, other: Point) -> "Rect":
        x0, x1 = sorted((one[0], other[0]))
        y0, y1 = sorted((one[1], other[1]))
        return cls(x0, y0, x1, y1)

    @classmethod
    def sized(cls, x: int, y: int, width: int, height: int) -> "Rect":
        return _new_tuple(cls, (x, y, x + width - 1, y + height - 1))

    @property
    def width(self) -> int:
        return max(self.x1 - self.x0 + 1, 0)

    @property
    def height(self) -> int:
        return max(self.y1 - self.y0 + 1, 0)

    @property
    def area(self) -> int:
        x0, y0, x1, y1 = self
        return (x1 - x0 + 1) * (y1 - y0 + 1) if x0 <= x1 and y0 <= y1 else 0

    @property
    def slices(self) -> tuple[slice, slice]:
        """As an index into a [y, x] array. An empty rectangle selects nothing."""
        return slice(self.y0, max(self.y1 + 1, 0)), slice(self.x0, max(self.x1 + 1, 0))

    def holds(self, point: Point) -> bool:
        return self.x0 <= point[0] <= self.x1 and self.y0 <= point[1] <= self.y1

    def moved(self, dx: int, dy: int) -> "Rect":
        x0, y0, x1, y1 = self
        return _new_tuple(Rect, (x0 + dx, y0 + dy, x1 + dx, y1 + dy))

    def placed(
        self, x: int | None = None, y: int | None = None, width: int | None = None, height: int | None = None
    ) -> "Rect":
        """With another first corner or another size. What is not given stays."""
        return Rect.sized(
            self.x0 if x is None else x,
            self.y0 if y is None else y,
            self.width if width is None else width,
            self.height if height is None else height,
        )

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.x0 + across, self.y0 + down, self.x1 - across, self.y1 - down)

    def within(self, other: "Rect") -> "Rect":
        """The part that both share, which may be empty. A desktop asks this too often for `min` and `max`."""
        x0, y0, x1, y1 = self
        left, low, right, high = other
        shared = (
            x0 if x0 > left else left,
            y0 if y0 > low else low,
            x1 if x1 < right else right,
            y1 if y1 < high else high,
        )
        return _new_tuple(Rect, shared)

    def rows(self, lowest: int, highest: int) -> range:
        """Those of the rows lowest..highest that cross the rectangle."""
        return range(max(lowest, self.y0), min(highest, self.y1) + 1)


def sign(value: int) -> int:
    """The driver's sign, by which zero is positive."""
    return -1 if value < 0 else 1


def minus(point: Point, origin: Point) -> Point:
    return point[0] - origin[0], point[1] - origin[1]
