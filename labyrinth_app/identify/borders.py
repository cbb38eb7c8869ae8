"""Finds the closed rectangles of one colour in a picture. One of them may be a maze's border."""

import numpy as np
from numpy.typing import NDArray

from riscos_compat.vdu import Picture, Rect

from .framing import changes

Mask = NDArray[np.bool_]

_MOST_COLOURS = 12
_MOST_CORNERS = 400
_MOST_BORDERS = 6  # of each colour


def commonest_colours(picture: Picture) -> list[int]:
    colours, counts = np.unique(picture, return_counts=True)
    return [int(colour) for colour in colours[np.argsort(-counts)[:_MOST_COLOURS]]]


def closed_borders(picture: Picture) -> list[tuple[int, Rect]]:
    """Each with its colour and the area inside it, the largest first.

    The inner edge is sought, because outwards a wall may run into an emulator's border of the same colour.
    """
    xs, ys = (np.append(0, starts) for starts in changes(picture))
    small = picture[np.ix_(ys, xs)]  # without repeated rows and columns, so that scaling costs no time
    found: list[tuple[int, Rect]] = []
    for colour in commonest_colours(small):
        areas = (
            Rect(*map(int, (xs[x], ys[y], xs[u + 1] - 1, ys[v + 1] - 1)))
            for x, y, u, v in _insides(small == colour)
        )
        found += [(colour, area) for area in areas]
    return sorted(found, key=lambda border: -border[1].area)


def _insides(wall: Mask) -> list[list[int]]:
    """Pair each top left corner with each bottom right one that its two sides reach, and that reaches it."""
    x, y, across, down = _corners(wall)[..., None]
    u, v, back, up = _corners(wall[::-1, ::-1])[:, None]
    u, v = wall.shape[1] - 1 - u, wall.shape[0] - 1 - v
    width, height = u - x + 1, v - y + 1
    closed = (
        (width > 1) & (height > 1) & (np.minimum(across, back) >= width) & (np.minimum(down, up) >= height)
    )
    boxes = np.stack(np.broadcast_arrays(x, y, u, v), axis=-1)[closed]
    largest: list[list[int]] = boxes[np.argsort(-(width * height)[closed])[:_MOST_BORDERS]].tolist()
    return largest


def _corners(wall: Mask) -> NDArray[np.intp]:
    """The pixels with a wall above and on the left: x, y, and how far each of the two walls runs on."""
    y, x = np.nonzero(~wall[1:, 1:] & wall[:-1, 1:] & wall[1:, :-1])
    across, down = _run_lengths(wall, y, x + 1), _run_lengths(wall.T, x, y + 1)
    return np.stack([x + 1, y + 1, across, down])[:, np.argsort(-across * down)[:_MOST_CORNERS]]


def _run_lengths(wall: Mask, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[np.intp]:
    gaps = np.flatnonzero(~np.pad(wall, ((0, 0), (0, 1))))
    starts = rows * (wall.shape[1] + 1) + columns
    return np.asarray(gaps[gaps.searchsorted(starts)] - starts)
