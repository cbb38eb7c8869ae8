"""Points, spans and boxes in pixels. (0, 0) is at the bottom left, and ranges include both ends."""

from typing import NamedTuple

Point = tuple[int, int]
Span = tuple[int, int, int]  # y, leftmost x, rightmost x


class Box(NamedTuple):
    left: int
    bottom: int
    right: int
    top: int

    @classmethod
    def between(cls, one: Point, other: Point) -> "Box":
        (left, right), (bottom, top) = sorted((one[0], other[0])), sorted((one[1], other[1]))
        return cls(left, bottom, right, top)

    @property
    def slices(self) -> tuple[slice, slice]:
        """The box as an index into a [y, x] array. An empty box selects nothing."""
        return slice(self.bottom, max(self.top + 1, 0)), slice(self.left, max(self.right + 1, 0))

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] <= self.right and self.bottom <= point[1] <= self.top

    def moved(self, dx: int, dy: int) -> "Box":
        return Box(self.left + dx, self.bottom + dy, self.right + dx, self.top + dy)

    def within(self, other: "Box") -> "Box":
        return Box(
            max(self.left, other.left),
            max(self.bottom, other.bottom),
            min(self.right, other.right),
            min(self.top, other.top),
        )

    def rows(self, lowest: int, highest: int) -> range:
        """Those of the rows lowest..highest that cross the box."""
        return range(max(lowest, self.bottom), min(highest, self.top) + 1)


def sign(value: int) -> int:
    """The driver's sign, by which zero is positive."""
    return -1 if value < 0 else 1


def minus(point: Point, origin: Point) -> Point:
    return point[0] - origin[0], point[1] - origin[1]
