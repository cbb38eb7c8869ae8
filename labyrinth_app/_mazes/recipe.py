"""Ways in which the 1995 program may have got from its seed to a maze.

The default recipe makes the mazes of `Init_Maze`, but all cells at once and without a machine.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from riscos_compat._errors import InputError
from riscos_compat.xlib import Seed

from ..original.lab import maxSize, tMaze, tPoint
from .walls import Cells, to_lab

LARGEST_MODULUS = 1 << 64

# What a recipe can choose, with the default first, and each choice in words.
CHOICES: dict[str, dict[Any, str]] = {
    "value": {
        "after": "the value is taken after the update",
        "before": "the value is taken before the update",
    },
    "range": {"scaled": "it is scaled to the range", "mod": "it is taken mod the range"},
    "order": {"columns": "the array is filled column by column", "rows": "the array is filled row by row"},
    "y_from": {"bottom": "y counts from the bottom", "top": "y counts from the top"},
    "hidden_leading": {0: "no row or column 0 is hidden", 1: "row 0 and column 0 are filled but hidden"},
    "filled_to": {
        "size": "it is filled to the size",
        "size+1": "it is filled to one past the size",
        "maxSize": f"it is filled to maxSize, as {maxSize + 1} by {maxSize + 1} cells",
        "maxSize-1": f"it is filled as {maxSize} by {maxSize} cells",
    },
}

_REDRAWS = 1000


def sequence(seed: Seed, steps: int) -> NDArray[Any]:
    """The seed's value and the next `steps`. Each pass doubles the stretch that one formula jumps over."""
    modulus = seed.modulus
    values = np.empty(steps + 1, np.uint64 if modulus <= 1 << 32 else object)
    values[0] = seed.value
    known, multiplier, increment = 1, seed.multiplier % modulus, seed.increment % modulus
    while known <= steps:
        new = values[known : 2 * known]
        new[:] = (values[: len(new)] * multiplier + increment) % modulus
        known, multiplier, increment = (
            2 * known,
            multiplier**2 % modulus,
            (multiplier + 1) * increment % modulus,
        )
    return values


@dataclass(frozen=True)
class Recipe:
    """All but the generator's constants, which the `Seed` carries."""

    value: str = "after"
    range: str = "scaled"
    order: str = "columns"
    y_from: str = "bottom"
    hidden_leading: int = 0
    filled_to: str = "size"

    def side(self, size: int) -> int:
        """The side of the array that is filled."""
        shown = self.hidden_leading + size
        return {"size": shown, "size+1": shown + 1, "maxSize": maxSize + 1, "maxSize-1": maxSize}[
            self.filled_to
        ]

    def holds(self, size: int) -> bool:
        return self.side(size) >= self.hidden_leading + size

    def draw(self, count: int, limit: int, seed: Seed) -> NDArray[Any]:
        """So many results of RandomInt(limit)."""
        values = sequence(seed, count)
        seed.value = int(values[-1])
        taken = values[1:] if self.value == "after" else values[:-1]
        return np.asarray(taken * limit // seed.modulus if self.range == "scaled" else taken % limit)

    def cells(self, size: int, seed: Seed) -> Cells:
        side, shown = self.side(size), slice(self.hidden_leading, self.hidden_leading + size)
        array = self.draw(side * side, 5, seed).astype(np.uint8).reshape(side, side)[shown, shown]
        array = array if self.order == "columns" else array.T
        return array if self.y_from == "bottom" else array[:, ::-1]

    def points(self, size: int, seed: Seed) -> tuple[tPoint, tPoint] | None:
        """Start and goal, unless the generator is stuck on one cell, as the low bits of some are."""

        def point() -> tPoint:
            x, y = self.draw(2, size, seed).tolist()
            return x, y if self.y_from == "bottom" else size - 1 - y

        start = point()
        return next(((start, goal) for _ in range(_REDRAWS) if (goal := point()) != start), None)

    def maze(self, size: int, seed: Seed) -> tMaze:
        if not self.holds(size):
            largest = self.side(size) - self.hidden_leading
            raise InputError(f"the profile's array has no room for size {size}; choose {largest} or less")
        lab = to_lab(self.cells(size, seed))
        if not (points := self.points(size, seed)):
            raise InputError(
                f"at size {size} the profile always puts the goal on the start; choose another size"
            )
        return tMaze(lab, *points)
