"""The sides of a cell, and a field as numpy arrays, all indexed [x, y] with y upwards."""

from enum import IntEnum
from operator import index
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat.errors import bad_argument

from .. import original

Cell = tuple[int, int]  # x, y from the bottom left
Cells = NDArray[np.uint8]
Flags = NDArray[np.bool_]

# The bits are the 1995 program's. Plain ints are quicker than `Side`, and keep an array's type.
UP, RIGHT, DOWN, LEFT = original.up, original.right, original.down, original.left
ALL_SIDES = UP | RIGHT | DOWN | LEFT
OFFSET, OPPOSITE = original.offset, original.opposite


class Side(IntEnum):
    """The bits of a cell's walls. `Side("up")` works too."""

    UP = original.up
    RIGHT = original.right
    DOWN = original.down
    LEFT = original.left

    @classmethod
    def _missing_(cls, value: object) -> "Side":
        if str(value).upper() not in cls.__members__:
            raise bad_argument("a side", '"up", "right", "down" or "left"', value)
        return cls[str(value).upper()]

    def of(self, cell: Cell) -> Cell:
        """The cell on this side."""
        x, y = checked_cell(cell, "the cell")
        across, along = OFFSET[self]
        return x + across, y + along


def checked_cell(cell: object, name: str) -> Cell:
    """Two whole numbers, as a tuple of ints."""
    try:
        x, y = map(index, cell)  # type: ignore[call-overload]
    except (TypeError, ValueError):
        raise bad_argument(name, "two whole numbers (x, y)", cell) from None
    return x, y


class Walls(NamedTuple):
    """The inner walls as one sees them, whichever of the two cells each belongs to."""

    beside: Flags  # [x, y] parts (x, y) from (x + 1, y)
    above: Flags  # [x, y] parts (x, y) from (x, y + 1)

    @classmethod
    def of(cls, cells: Cells) -> "Walls":
        beside = (cells[:-1] & RIGHT) | (cells[1:] & LEFT)
        above = (cells[:, :-1] & UP) | (cells[:, 1:] & DOWN)
        return cls(beside != 0, above != 0)

    def cells(self) -> Cells:
        """Give each wall to the cell on its left or below it."""
        cells = self._blank()
        cells[:-1] |= self.beside * np.uint8(RIGHT)
        cells[:, :-1] |= self.above * np.uint8(UP)
        return cells

    def exits(self) -> Cells:
        """For each cell, the directions in which one can leave it."""
        exits = self._blank()
        exits[:-1] |= ~self.beside * np.uint8(RIGHT)
        exits[1:] |= ~self.beside * np.uint8(LEFT)
        exits[:, :-1] |= ~self.above * np.uint8(UP)
        exits[:, 1:] |= ~self.above * np.uint8(DOWN)
        return exits

    def grid_lines(self) -> tuple[Flags, Flags]:
        """[line, cell] of the level and of the upright lines, with the border, from the top left."""
        border = ((1, 1), (0, 0))
        level = np.pad(self.above.T[::-1], border, constant_values=True)
        upright = np.pad(self.beside[:, ::-1], border, constant_values=True)
        return level, upright

    def _blank(self) -> Cells:
        size = len(self.above)
        return np.zeros((size, size), np.uint8)
