"""A maze as a value: its walls and its two ends."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from riscos_compat import InputError
from riscos_compat.errors import check_type, checked_whole

from ..original import maxSize, minSize, tLab, tMaze
from .walls import ALL_SIDES, OPPOSITE, Cell, Cells, Side, Walls, checked_cell

Barrier = Literal["edge", "own-wall", "neighbours-wall"]

SMALLEST_SIZE = minSize
LARGEST_ON_SCREEN = maxSize
LARGEST_SIZE = 2000


def checked_size(size: int) -> int:
    return checked_whole("the size", size, SMALLEST_SIZE, LARGEST_SIZE)


def check_maze(maze: object) -> None:
    check_type("the maze", maze, Maze, "a Maze")


@dataclass(frozen=True, init=False)
class Maze:
    """`w[x][y]` is the sum of the sides on which a cell has a wall. Either neighbour's wall bars a way."""

    w: tuple[bytes, ...] = field(repr=False)
    start: Cell
    goal: Cell

    def __init__(self, w: Iterable[Iterable[int]], start: Iterable[int], goal: Iterable[int]) -> None:
        object.__setattr__(self, "w", tuple(column.tobytes() for column in _checked_walls(w)))
        object.__setattr__(self, "start", self.inside(start, "the start"))
        object.__setattr__(self, "goal", self.inside(goal, "the goal"))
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

    def inside(self, cell: object, name: str = "the cell") -> Cell:
        """That cell as a tuple of ints. One outside the field is refused."""
        x, y = checked_cell(cell, name)
        if not self._holds(x, y):
            raise InputError(f"{name} ({x}, {y}) is outside the field; x and y run from 0 to {self.size - 1}")
        return x, y

    def barrier(self, cell: Cell, side: int | str) -> Barrier | None:
        """What bars the way from a cell to that side, in the order in which `Possible` looks."""
        go = Side(side)  # type: ignore[arg-type]
        x, y = self.inside(cell)
        next_x, next_y = go.of((x, y))
        if not self._holds(next_x, next_y):
            return "edge"
        if self.w[x][y] & go:
            return "own-wall"
        if self.w[next_x][next_y] & OPPOSITE[go]:
            return "neighbours-wall"
        return None

    def with_wall(self, cell: Cell, side: int | str, standing: bool = True) -> "Maze":
        """A copy with that wall put up, or taken down from both cells."""
        check_type("standing", standing, int | np.bool_ | np.integer, "True or False")
        barrier = self.barrier(cell, side)
        if barrier == "edge" and not standing:
            raise InputError("the edge of the field is always closed")
        go = Side(side)  # type: ignore[arg-type]
        cell = self.inside(cell)
        cells = self.cells.copy()
        if not standing:
            cells[cell] &= ALL_SIDES - go
            cells[go.of(cell)] &= ALL_SIDES - OPPOSITE[go]
        elif not barrier:
            cells[cell] |= int(go)
        return Maze(cells, self.start, self.goal)

    def with_ends(self, start: Cell | None = None, goal: Cell | None = None) -> "Maze":
        if start is None:
            start = self.start
        if goal is None:
            goal = self.goal
        return Maze(self.cells, start, goal)

    def _holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.size and 0 <= y < self.size


def _checked_walls(w: Any) -> Cells:
    refusal = InputError(f"the walls must be a square of whole numbers from 0 to {ALL_SIDES}")
    try:
        cells = np.asarray(w if isinstance(w, np.ndarray) else [memoryview(bytes([*column])) for column in w])
    except (TypeError, ValueError):
        raise refusal from None
    if cells.ndim != 2 or cells.dtype.kind not in "biuf":
        raise refusal
    size = checked_size(len(cells))
    if cells.shape != (size, size) or not 0 <= cells.min() <= cells.max() <= ALL_SIDES:
        raise refusal
    if cells.dtype.kind == "f" and (cells % 1).any():
        raise refusal
    return cells.astype(np.uint8)
