"""Finds a field in a picture that has the screen's very pixels, by its closed border of one colour."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from riscos_compat.vdu import Picture, Rect

from .field import Field, Map
from .framing import changes

Mask = NDArray[np.bool_]

_MOST_COLOURS = 12
_MOST_SHADES = 14  # in a field that has not been smoothed
_MOST_CORNERS = 400
_MOST_BORDERS = 6  # of each colour


def exact_fields(picture: Picture, area: Rect | None) -> Iterator[Field]:
    """Each place that may be the field, with each colour that its walls may have."""
    if area:
        places = [(colour, area) for colour in _commonest_colours(picture[area.slices])[:4]]
    else:
        places = _closed_borders(picture)
    for colour, place in places:
        part = picture[place.slices]
        if len(np.unique(part[::3, ::3])) <= _MOST_SHADES:
            yield _field(part, colour, place, has_border=bool(area))


def _field(part: Picture, wall_colour: int, place: Rect, *, has_border: bool) -> Field:
    ends = np.flatnonzero(np.diff(part == wall_colour, axis=1, prepend=False, append=False))
    across = _commonest_run(ends, place.width)
    ends = np.flatnonzero(np.diff((part == wall_colour).T, axis=1, prepend=False, append=False))
    down = _commonest_run(ends, place.height)
    if not has_border:
        part = np.pad(part, ((down, down), (across, across)), constant_values=wall_colour)
        place = place.inset(-across, -down)
    x, y = (across - 1) / 2, (down - 1) / 2
    left, top, right, bottom = place.x0 + x, place.y0 + y, place.x1 - x, place.y1 - y
    # A trail can cover more of a large field than the paper does, but paper is seldom blue.
    others = [colour for colour in _commonest_colours(part) if colour != wall_colour] or [0]
    papers = _rgb(np.array(others[:3], np.uint32))
    return Field(
        _rgb(part),
        min(papers, key=lambda paper: bool(np.ptp(paper) > 0.5)),
        (part == wall_colour).astype(np.float32),
        (x, y, place.width - 1 - x, place.height - 1 - y),
        [[left, top], [right, top], [right, bottom], [left, bottom]],
        (across, down),
    )


def _commonest_run(ends: NDArray[np.intp], side: int) -> int:
    return max(int(np.bincount(ends[1::2] - ends[::2], minlength=2)[: side // 4 + 1].argmax()), 1)


def _rgb(picture: Picture) -> Map:
    return unpacked(picture)[..., :3] * np.float32(1 / 255)


def unpacked(picture: Picture) -> NDArray[np.uint8]:
    return np.ascontiguousarray(picture)[..., None].view(np.uint8)


def _commonest_colours(picture: Picture) -> list[int]:
    colours, counts = np.unique(picture.ravel()[:: 1 + picture.size // 500_000 * 6], return_counts=True)
    return [int(colour) for colour in colours[np.argsort(-counts)[:_MOST_COLOURS]]]


def _closed_borders(picture: Picture) -> list[tuple[int, Rect]]:
    """Each with its colour and the area inside it, the largest first.

    The inner edge is sought, because outwards a wall may run into an emulator's border of the same colour.
    """
    xs, ys = (np.append(0, starts) for starts in changes(picture))
    small = picture[np.ix_(ys, xs)]  # without repeated rows and columns, so that scaling costs no time
    found: list[tuple[int, Rect]] = []
    for colour in _commonest_colours(small):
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
