"""Where the cells of a build's field lie on the screen, in OS units, and where its texts go."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat.vdu import Mode, Rect

from ..mazes import Profile
from ..original import tGrid

PLACING = "room", "place", "cells", "cell"  # the profile's keys

_ENOUGH_COLUMNS = 16  # for the words of a message to stay whole
_FEWEST_COLUMNS = 10  # in which it can still be read


class Ruler(NamedTuple):
    """`size` cells along one axis, which take `length` units from `origin`. A pixel is `pixel` units long."""

    origin: int
    length: int
    size: int
    pixel: int
    rounds: bool = False

    def at(self, cells: float) -> int:
        """The place that lies so many cells from the origin."""
        distance = cells * self.length / self.size
        return self.origin + math.floor(distance + 0.5 if self.rounds else distance)

    def pixels(self, cells: NDArray[Any], shift: NDArray[Any] | int = 0) -> NDArray[Any]:
        """The pixels of many such places, each moved by `shift` units."""
        distances = cells * self.length / self.size
        units = np.floor(distances + 0.5 if self.rounds else distances).astype(int)
        return np.asarray((self.origin + units + shift) // self.pixel)

    def span(self, cell: int, low: float, high: float) -> tuple[int, int]:
        """A part of a cell, given as shares of it. Only the shares 0 and 1 lie on its lines."""
        first, last = self.at(cell) + self.pixel, self.at(cell + 1) - self.pixel

        def place(share: float) -> int:
            exact = self.at(cell + share)
            return min(max(exact, first), last) if 0 < share < 1 else exact

        return place(low), place(high)

    def inside(self, cell: int, margin: float) -> tuple[int, int]:
        """The room between a cell's lines, less that share of it on each side."""
        first, last = self.at(cell), self.at(cell + 1)
        free = (1 + int(((last - first) // self.pixel - 1) * margin)) * self.pixel
        return first + free, last - free


class Placement(NamedTuple):
    xs: Ruler
    ys: Ruler

    @classmethod
    def of_grid(cls, grid: tGrid) -> "Placement":
        length = grid.pitch * grid.size
        return cls(Ruler(grid.x0, length, grid.size, grid.px), Ruler(grid.y0, length, grid.size, grid.py))

    @classmethod
    def in_room(cls, profile: Profile, room: Rect, grid: tGrid) -> "Placement":
        """As the profile puts a field of the grid's size into that room."""
        width, height = profile.cell or (None, None)
        xs = _fitted(profile, Ruler(room.x0, room.width - 1, grid.size, grid.px), width)
        ys = _fitted(profile, Ruler(room.y0, room.height - 1, grid.size, grid.py), height)
        return cls(xs, ys)


def _fitted(profile: Profile, room: Ruler, cell: int | None) -> Ruler:
    grain = room.pixel if profile.cells == "whole pixels" else 1
    if cell:
        length = cell * room.size
    elif profile.cells in ("trunc", "round"):
        length = room.length
    else:
        length = room.length // room.size // grain * grain * room.size
    spare = (room.length - length) // 2 // grain * grain if profile.place == "centred" else 0
    return Ruler(room.origin + spare, length, room.size, room.pixel, profile.cells == "round")


def room_for_text(mode: Mode, taken: Rect) -> Rect | None:
    """The largest text window that is clear of an area, in columns and rows."""
    column, row = 8 << mode.x_eigen, mode.cell_height << mode.y_eigen
    top = (mode.height << mode.y_eigen) - 1
    whole = Rect.sized(0, 0, mode.columns, mode.rows)
    choices = [
        whole._replace(x0=taken.x1 // column + 2),
        whole._replace(x1=taken.x0 // column - 1),
        whole._replace(y1=(top - taken.y1) // row - 1),
        whole._replace(y0=(top - taken.y0) // row + 1),
    ]
    for least_columns in _ENOUGH_COLUMNS, _FEWEST_COLUMNS:
        if usable := [each for each in choices if each.area and each.width >= least_columns]:
            return max(usable, key=lambda each: each.area)
    return None
