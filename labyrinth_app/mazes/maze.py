"""A maze as a value: its walls and its two ends."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from operator import index
from typing import Literal

import numpy as np

from riscos_compat import InputError

from ..original.lab import down, left, minSize, offset, opposite, right, tLab, tMaze, up
from .walls import LARGEST_SIZE, Cells, Walls

Cell = tuple[int, int]  # x, y from the bottom left
Barrier = Literal["edge", "own-wall", "neighbours-wall"]


class Side(IntEnum):
    """The bits of a cell's walls. `Side("up")` works too."""

    UP = up
    RIGHT = right
    DOWN = down
    LEFT = left

    @classmethod
    def _missing_(cls, value: object) -> "Side | None":
        return cls.__members__.get(str(value).upper())

    def of(self, cell: Cell) -> Cell:
        """The cell on this side."""
        return cell[0] + offset[self][0], cell[1] + offset[self][1]


def checked_size(size: int) -> int:
    if not minSize <= index(size) <= LARGEST_SIZE:
        raise InputError(f"the size must be from {minSize} to {LARGEST_SIZE}, not {size}")
    return index(size)


@dataclass(frozen=True, init=False)
class Maze:
    """`w[x][y]` is the sum of the sides on which a cell has a wall. Either neighbour's wall bars a way."""

    w: tuple[bytes, ...] = field(repr=False)
    start: Cell
    goal: Cell

    def __init__(self, w: Iterable[Iterable[int]], start: Iterable[int], goal: Iterable[int]) -> None:
        cells = np.asarray(w if isinstance(w, np.ndarray) else [memoryview(bytes([*column])) for column in w])
        size = checked_size(len(cells))
        if cells.shape != (size, size) or not 0 <= cells.min() <= cells.max() < 16:
            raise InputError("the walls must be a square of numbers from 0 to 15")
        vars(self)["w"] = tuple(column.tobytes() for column in cells.astype(np.uint8))
        vars(self).update(start=self._inside(start, "the start"), goal=self._inside(goal, "the goal"))
        if self.start == self.goal:
            raise InputError("the start and the goal are the same cell; move one")

    @classmethod
    def from_pascal(cls, maze: tMaze) -> "Maze":
        return cls(maze.lab.w, maze.start, maze.goal)

    def to_pascal(self) -> tMaze:
        """A copy as the 1995 program holds it, with `lab`, `start` and `goal`."""
        lab = tLab(self.size)
        lab.w = list(map(bytearray, self.w))
        return tMaze(lab, self.start, self.goal)

    @property
    def size(self) -> int:
        return len(self.w)

    @property
    def cells(self) -> Cells:
        """`w` as a read-only array."""
        return np.frombuffer(b"".join(self.w), np.uint8).reshape(self.size, self.size)

    @property
    def walls(self) -> Walls:
        return Walls.of(self.cells)

    def barrier(self, cell: Cell, side: int | str) -> Barrier | None:
        """What bars the way from a cell to that side, in the order in which `Possible` looks."""
        go = Side(side)  # type: ignore[arg-type]
        x, y = cell = self._inside(cell, "the cell")
        u, v = go.of(cell)
        if not (0 <= u < self.size and 0 <= v < self.size):
            return "edge"
        return "own-wall" if self.w[x][y] & go else "neighbours-wall" if self.w[u][v] & opposite[go] else None

    def with_wall(self, cell: Cell, side: int | str, standing: bool = True) -> "Maze":
        """A copy with that wall put up, or taken down from both cells."""
        barrier = self.barrier(cell, side)
        if barrier == "edge" and not standing:
            raise InputError("the edge of the field is always closed")
        go, cell, cells = Side(side), self._inside(cell, "the cell"), self.cells.copy()  # type: ignore[arg-type]
        if not standing:
            cells[cell] &= 15 - go
            cells[go.of(cell)] &= 15 - opposite[go]
        elif not barrier:
            cells[cell] |= int(go)
        return Maze(cells, self.start, self.goal)

    def with_ends(self, start: Cell | None = None, goal: Cell | None = None) -> "Maze":
        return replace(
            self, start=self.start if start is None else start, goal=self.goal if goal is None else goal
        )

    def _repr_png_(self) -> bytes:
        from .pictures import png

        return png(self, None)

    def _inside(self, cell: Iterable[int], name: str) -> Cell:
        x, y = map(index, cell)
        if not (0 <= x < self.size and 0 <= y < self.size):
            raise InputError(f"{name} ({x}, {y}) is outside the field; x and y run from 0 to {self.size - 1}")
        return x, y
