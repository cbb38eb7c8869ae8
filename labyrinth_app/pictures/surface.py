"""What a picture asks of a back end: lines and shapes on a grid of squares. It knows nothing of mazes.

Columns and rows count from the top left.
"""

from typing import Any, Protocol

from numpy.typing import NDArray

from ..model.profile_keys import Shares

Runs = NDArray[Any]  # [run, 4]: the column and row of one corner of the grid, and of a later one in line
Squares = NDArray[Any]  # [square, 2]: a column and a row
Margin = float | Shares  # the share of a square that stays free on each side, or the part that is covered
Shifts = tuple[int, int, int, int]  # OS units by which a run's left, bottom, right and top move right or up

IN_PLACE = 0, 0, 0, 0


class Surface(Protocol):
    def clear(self, colour: int, reach: int = 0) -> None:
        """The grid, and so many OS units round it."""

    def lines(self, runs: Runs, colour: int, shifts: Shifts = IN_PLACE) -> None:
        """Thin lines along the edges of the squares."""

    def strokes(self, ones: Squares, others: Squares, margin: Margin, colour: int) -> None:
        """Each covers the middles of two neighbours and the way between them, or the middle of one square."""

    def spot(self, square: Squares, margin: Margin, colour: int) -> None:
        """A round mark in one square, where the back end can draw one, and otherwise a square mark."""
