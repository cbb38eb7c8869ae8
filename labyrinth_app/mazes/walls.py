"""A field as numpy arrays, all indexed [x, y] with y upwards."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..original.lab import down, left, right, up

Cells = NDArray[np.uint8]
Flags = NDArray[np.bool_]

LARGEST_SIZE = 2000  # of a maze that is not shown on the screen


class Walls(NamedTuple):
    """The inner walls as one sees them, whichever of the two cells each belongs to."""

    beside: Flags  # [x, y] parts (x, y) from (x + 1, y)
    above: Flags  # [x, y] parts (x, y) from (x, y + 1)

    @classmethod
    def of(cls, cells: Cells) -> "Walls":
        return cls(
            (cells[:-1] & right | cells[1:] & left) != 0,
            (cells[:, :-1] & up | cells[:, 1:] & down) != 0,
        )

    def cells(self) -> Cells:
        """Give each wall to the cell on its left or below it."""
        cells = np.zeros((len(self.above),) * 2, np.uint8)
        cells[:-1] |= self.beside * np.uint8(right)
        cells[:, :-1] |= self.above * np.uint8(up)
        return cells

    def exits(self) -> Cells:
        """For each cell, the directions in which one can leave it."""
        exits = np.zeros((len(self.above),) * 2, np.uint8)
        exits[:-1] |= ~self.beside * np.uint8(right)
        exits[1:] |= ~self.beside * np.uint8(left)
        exits[:, :-1] |= ~self.above * np.uint8(up)
        exits[:, 1:] |= ~self.above * np.uint8(down)
        return exits


def flat_steps(size: int) -> dict[int, int]:
    """What a step in each direction adds to the number x * size + y of a cell."""
    return {up: 1, right: size, down: -1, left: -size}
