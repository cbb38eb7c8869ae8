"""Stretches of a search and marks of its ends, and the boxes that each style of them is made of."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..model import Cell
from ..model.profile_keys import Shares
from ..model.walls import OFFSET
from .surface import Margin

CellArray = NDArray[Any]  # [cell, 2]: x and y

# As they are drawn for a move to the right: a stroke's two halves, and the six dots of each barb of an arrow.
_STROKE_OUT = [(0.75, 0.5, 1.0, 0.5)]
_STROKE_IN = [(0.0, 0.5, 0.25, 0.5)]
_BARBS = [
    (0.5 - dot / 24, 0.5 + side * dot / 24, 0.5 - dot / 24, 0.5 + side * dot / 24)
    for dot in range(1, 7)
    for side in (-1, 1)
]
_THIN = 0.5, 0.5, 0.5, 0.5


class Way(NamedTuple):
    """Stretches of one colour and width, each between two neighbours or within one cell."""

    origins: CellArray
    targets: CellArray
    colour: int
    margin: Margin
    style: str = "lines"

    @classmethod
    def of(
        cls, stretches: Iterable[tuple[Cell, Cell]], colour: int, margin: Margin, style: str = "lines"
    ) -> "Way":
        ends = cell_array(chain.from_iterable(stretches))
        return cls(ends[::2], ends[1::2], colour, margin, style)

    def pieces(self) -> Iterator["Way"]:
        """The same shapes, as plain lines and boxes."""
        if self.style == "lines":
            yield self
        elif self.style == "blocks":
            yield Way(self.targets, self.targets, self.colour, self.margin)
        elif self.style == "strokes":
            yield from self._pointing(_STROKE_OUT, self.origins)
            yield from self._pointing(_STROKE_IN, self.targets)
        else:
            shaft = self.margin if isinstance(self.margin, tuple) else _THIN
            yield Way(self.origins, self.targets, self.colour, shaft)
            yield from self._pointing(_BARBS, self.targets)

    def _pointing(self, boxes: list[Shares], cells: CellArray) -> Iterator["Way"]:
        """Those boxes in one cell of each stretch, turned the way of its move."""
        for direction in OFFSET.values():
            chosen = cells[(self.targets - self.origins == direction).all(axis=1)]
            for box in boxes:
                yield Way(chosen, chosen, self.colour, _turned(box, direction))


def cell_array(cells: Iterable[Cell]) -> CellArray:
    return np.fromiter(chain.from_iterable(cells), np.int32).reshape(-1, 2)


def outline(margin: Margin) -> list[Shares]:
    """The four sides of a box."""
    left, bottom, right, top = (
        margin if isinstance(margin, tuple) else (margin, margin, 1 - margin, 1 - margin)
    )
    return [
        (left, bottom, left, top),
        (right, bottom, right, top),
        (left, bottom, right, bottom),
        (left, top, right, top),
    ]


def _turned(box: Shares, direction: Cell) -> Shares:
    back, low, front, high = box
    if min(direction) < 0:
        back, front = 1 - front, 1 - back
    return (back, low, front, high) if direction[0] else (low, back, high, front)
