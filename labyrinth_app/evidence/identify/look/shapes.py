"""Measures the trail and the marks as shares of a cell. Arrays are [x, y], with y upwards."""

from typing import Any

import numpy as np

from riscos_compat.vdu import Picture

from ....model import Cell
from ....model.profile_keys import Shares
from ....original import markerMargin, trailMargin
from ....pictures.board import Board, Ruler, along
from ..reading.field import Places
from ..reading.lattice import Mask
from ..reading.seen import Reading
from ..tries.trails import BARE

_MOST_OF_THEM = 0.75  # of the samples, in which a place must be inked
_HOLLOW = 0.65  # the share of its box that an outline fills at most
_SMALLEST_OUTLINE = 5  # pixels a side
_MIDDLE = 0.5  # of a cell or a pixel
_THICK = 1.7  # pixels

_Span = tuple[float, float]


def trail_choices(screen: Picture, colours: dict[str, int], board: Board, reading: Reading) -> dict[str, Any]:
    trail, size = reading.trail, reading.size
    if not trail:
        return {}
    blue = _ink(screen, colours, "trail", "failed")
    is_inked = trail.costs[:, BARE] > 0
    xs, ys, _ = board
    if trail.style == "blocks":
        x, y = np.nonzero(is_inked.reshape(size, size))
        across = _inked_span(blue, xs, x, ys.pixels(y + _MIDDLE))
        upwards = _inked_span(blue.T, ys, y, xs.pixels(x + _MIDDLE))
    else:  # a line is measured where it crosses into the next cell
        beside, above = np.split(is_inked, 2)
        x, y = np.nonzero(above.reshape(size, size - 1))
        across = _inked_span(blue, xs, x, ys.pixels(y + 1))
        x, y = np.nonzero(beside.reshape(size - 1, size))
        upwards = _inked_span(blue.T, ys, y, xs.pixels(x + 1))
    choices: dict[str, Any] = {"trail": trail.style}
    across, upwards = across or upwards, upwards or across
    if across and upwards:
        box = across[0], upwards[0], across[1], upwards[1]
        every_cell = [(each, each) for each in range(size)]
        choices["trail_box"] = None if _is_as_by(trailMargin, box, board, every_cell) else box
    return choices


def mark_choices(screen: Picture, colours: dict[str, int], board: Board, reading: Reading) -> dict[str, Any]:
    """By the start's mark, or else the goal's."""
    role, cell = ("start", reading.start) if reading.start else ("goal", reading.goal)
    if not cell:
        return {}
    xs, ys, _ = board
    x0, x1 = xs.pixels(np.array([cell[0], cell[0] + 1]))
    y0, y1 = ys.pixels(np.array([cell[1], cell[1] + 1]))
    x, y = np.nonzero(_ink(screen, colours, role)[x0 : x1 + 1, y0 : y1 + 1])
    if not len(x):
        return {}
    left, right, bottom, top = x0 + x.min(), x0 + x.max(), y0 + y.min(), y0 + y.max()
    box = (
        _share(xs, cell[0], left),
        _share(ys, cell[1], bottom),
        _share(xs, cell[0], right),
        _share(ys, cell[1], top),
    )
    blue = _ink(screen, colours, "trail", "failed")[left : right + 1, bottom : top + 1]
    is_hollow = min(blue.shape) >= _SMALLEST_OUTLINE and len(x) + blue.sum() <= _HOLLOW * blue.size
    choices: dict[str, Any] = {
        "marks": "outlined" if is_hollow else "filled",
        "mark_box": None if _is_as_by(markerMargin, box, board, [cell]) else box,
    }
    if reading.trail and reading.trail.style == "lines":
        crossed = np.concatenate([blue[[0, -1]], blue[:, [0, -1]].T], axis=1) if is_hollow else blue
        choices["marks_on_top"] = not crossed.any()
    return choices


def _ink(screen: Picture, colours: dict[str, int], *roles: str) -> Mask:
    return np.isin(screen, [colours[role] for role in roles if role in colours])


def _share(ruler: Ruler, cell: int, pixel: int) -> float:
    """Where the middle of a pixel lies in a cell."""
    first, last = ruler.pixels(np.array([cell, cell + 1]))
    if not first < pixel < last:
        return 0.0 if pixel <= first else 1.0
    place = (pixel + _MIDDLE) * ruler.pixel - ruler.origin
    return round(float(place * ruler.size / ruler.length - cell), 3)


def _inked_span(ink: Mask, ruler: Ruler, cells: Places, rows: Places) -> _Span | None:
    """The part of their width in which most of those cells have ink, each in its own row of pixels."""
    if not len(cells):
        return None
    units = round(ruler.length / ruler.size)
    clear_of_the_lines = (np.arange(ruler.pixel, units - ruler.pixel + 1) + _MIDDLE) / units
    shares = np.array([_MIDDLE, 0, *clear_of_the_lines, 1]).round(
        3
    )  # the middle first, so that it wins a tie
    columns = ruler.pixels(cells[:, None] + shares).clip(0, len(ink) - 1)
    inked = ink[columns, rows.clip(0, len(ink.T) - 1)[:, None]].mean(axis=0)  # the share of the cells
    if not inked.any():
        return None
    _, _, *inner, _ = inked
    width = np.mean(inner) * units / ruler.pixel  # in pixels
    if width < _THICK * inked.max():
        thin_line = float(shares[inked.argmax()])
        return thin_line, thin_line
    span = shares[inked >= _MOST_OF_THEM * inked.max()]
    return float(span.min()), float(span.max())


def _is_as_by(margin: float, box: Shares, board: Board, cells: list[Cell]) -> bool:
    """Whether the port's own margin gives the same pixels in those cells."""
    for cell in cells:
        for axis, ruler in enumerate([board.xs, board.ys]):
            measured = np.array(ruler.span(cell[axis], along(box, axis)))
            ours = np.array(ruler.span(cell[axis], margin))
            if (measured // ruler.pixel != ours // ruler.pixel).any():
                return False
    return True
