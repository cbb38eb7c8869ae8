"""Where the cells of a build's field lie on the screen, in OS units, and where its texts go."""

from riscos_compat.vdu import Mode, Rect

from ..model import Profile
from ..original import tGrid
from ..pictures.board import Board, Ruler

PLACING = "room", "place", "cells", "cell"  # the profile's keys

_ENOUGH_COLUMNS = 16  # for the words of a message to stay whole
_FEWEST_COLUMNS = 10  # in which it can still be read


def board_in(room: Rect, profile: Profile, grid: tGrid) -> Board:
    """As the profile puts a field of the grid's size into that room."""
    width, height = profile.cell or (None, None)
    xs = _fitted(profile, Ruler(room.x0, room.width - 1, grid.size, grid.px), width)
    ys = _fitted(profile, Ruler(room.y0, room.height - 1, grid.size, grid.py), height)
    return Board(xs, ys)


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
