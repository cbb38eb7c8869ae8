"""Takes the values of a picture at places that are given in cells of its grid."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from .field import Grid, Map, Places

Span = tuple[float, float]  # from a line of the grid, in cells

MIDDLE = (0.25, 0.75)  # of a cell
ON_THE_LINE = (-0.1, 0.1)  # which a wall fills


def means(values: Map, lines: Places, span: Span) -> Map:
    """For each line, the mean of the rows in that span."""
    return np.stack([values[rows].mean(axis=0) for rows in _rows(lines, span, len(values))])


def extremes(values: Map, lines: Places, span: Span, pick: np.ufunc) -> Map:
    """For each line, the least or the greatest of the rows in that span."""
    return np.stack([pick.reduce(values[rows]) for rows in _rows(lines, span, len(values))])


def boxes(values: Map, xs: Places, across: Span, ys: Places, down: Span) -> Map:
    """The mean in a box at each crossing of the grid's lines."""
    bands = means(values, ys, down)
    return means(bands.swapaxes(0, 1), xs, across).swapaxes(0, 1)


def in_cells(values: Map, grid: Grid, across: Span, down: Span) -> Map:
    """[x, y]: the mean in that part of each cell."""
    return upwards(boxes(values, grid.xs, across, grid.ys, down)[:-1, :-1])


def upwards(rows: Map) -> Map:
    """[x, y] from [row, column]."""
    return rows[::-1].swapaxes(0, 1)


def around(cells: Map) -> Map:
    """For each cell, the greatest value of it and its eight neighbours."""
    return np.asarray(sliding_window_view(np.pad(cells, 1), (3, 3)).max(axis=(2, 3)))


def blueness(ink: Map) -> Map:
    """Blue less red. Trails and pointers have some; walls and glare have none."""
    return ink[..., 2] - ink[..., 0]


def _rows(lines: Places, span: Span, length: int) -> list[slice]:
    """Each has at least the row that is nearest to the span's middle."""
    low, high = span
    pitches = np.diff(lines, append=2 * lines[-1] - lines[-2])
    middles = np.floor(lines + pitches * (low + high) / 2 + 0.49)  # a tie goes down
    firsts = np.minimum(np.ceil(lines + pitches * low), middles).clip(0, length - 1)
    lasts = np.maximum(np.floor(lines + pitches * high), middles).clip(0, length - 1)
    return [slice(int(first), int(last) + 1) for first, last in zip(firsts, lasts, strict=True)]
