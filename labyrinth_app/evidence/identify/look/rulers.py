"""Measures where a screen has the lines of its field, in OS units. Masks are [x, y], with y upwards."""

from itertools import product
from typing import NamedTuple

import numpy as np

from ....model.walls import DOWN, RIGHT, UP, Cells
from ....pictures.board import Board, Ruler
from ..reading.field import Places
from ..reading.lattice import Mask

_SHIFTS = np.array([0, -1, 1, -2, 2])  # pixels by which a wall may miss the line that the reader found
_MOST_OF_THEM = 0.7  # of the walls on a line; the others may be covered
_INSETS = (0, 0), (0, 1), (0, 2), (1, 1), (2, 2), (0, 4), (4, 4)  # as a profile has them

_Found = dict[int, int]  # a pixel for the number of each inner line that has a wall


class _Flaws(NamedTuple):
    """Of a ruler, the gravest first."""

    is_too_long: bool
    misses: int
    has_uneven_cells: bool
    into_a_pixel: int  # units, of its origin
    is_no_round_number: bool


class Measured(NamedTuple):
    board: Board
    wall_inset: tuple[int, int]
    misses: int  # lines that it puts on another pixel


def measured_board(
    wall: Mask, xs: Places, ys: Places, cells: Cells, pixel: tuple[int, int]
) -> Measured | None:
    """`xs` and `ys` are the lines as they were read, and `cells` has the true walls."""
    rights = _wall_pixels(wall, xs, ys, cells[:-1] & RIGHT != 0)
    ups = _wall_pixels(wall.T, ys, xs, cells.T[:-1] & UP != 0)
    downs = _wall_pixels(wall.T, ys, xs, cells.T[1:] & DOWN != 0)
    if min(len(rights), len(ups)) < 2:
        return None
    tried = []
    for inset, rounds in product(_INSETS, (False, True)):
        across = Ruler(0, len(wall) * pixel[0], len(cells), pixel[0], rounds)
        along = Ruler(0, len(wall.T) * pixel[1], len(cells), pixel[1], rounds)
        x_misses, x_ruler = _ruler({}, rights, inset, across)
        y_misses, y_ruler = _ruler(downs, ups, inset, along)
        tried.append(Measured(Board(x_ruler, y_ruler), inset, x_misses + y_misses))
        if not tried[-1].misses:
            break
    return min(tried, key=lambda each: each.misses)


def _wall_pixels(wall: Mask, xs: Places, ys: Places, standing: Mask) -> _Found:
    """Where the walls of each inner upright line are. Transposed arrays give the level ones."""
    middles = (ys[:-1] + ys[1:]) // 2
    found = {}
    for line, rows in enumerate(standing, 1):
        columns = (xs[line] + _SHIFTS).clip(0, len(wall) - 1)
        shares = wall[np.ix_(columns, middles[rows])].mean(axis=1) if rows.any() else np.zeros(1)
        if shares.max() >= _MOST_OF_THEM:
            found[line] = int(columns[shares.argmax()])
    return found


def _ruler(near: _Found, far: _Found, inset: tuple[int, int], screen: Ruler) -> tuple[int, Ruler]:
    """How many lines the best ruler within the screen misses, and that ruler. Round numbers win a tie.

    `near` has the walls at the beginning of their cells, and `far` those at the end.
    """
    size, pixel = screen.size, screen.pixel
    lines = np.array([*near, *far])
    pixels = np.array([*near.values(), *far.values()])
    shifts = np.repeat([inset[0], -inset[1]], [len(near), len(far)])
    pitch, origin = np.polyfit(lines, (pixels + 0.5) * pixel - shifts, 1)
    reach = range(-2 * pixel, 2 * pixel + 1)
    origins = [max(round(origin) + shift, 0) for shift in reach]
    lengths = [round(pitch) * size, *(round(pitch * size) + shift for shift in reach)]

    def flaws(ruler: Ruler) -> _Flaws:
        return _Flaws(
            is_too_long=ruler.origin + ruler.length > screen.length,
            misses=int((ruler.pixels(lines, shifts) != pixels).sum()),
            has_uneven_cells=ruler.length % size != 0,
            into_a_pixel=ruler.origin % pixel,
            is_no_round_number=ruler.length % 10 != 0,
        )

    rulers = [screen._replace(origin=origin, length=length) for origin, length in product(origins, lengths)]
    best = min(rulers, key=flaws)
    return flaws(best).misses, best
