"""Finds a field by its closed border of one colour, in a screenshot that `exact.py` cannot read."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from riscos_compat.vdu import Picture, Rect

from ...framing import changes
from .field import Field, Map, Places
from .lattice import Mask

_MOST_COLOURS = 12  # that are tried as the walls'
_MOST_SHADES = 14  # in a field that has not been smoothed
_MANY_PIXELS = 500_000  # from here on a sample is enough
_MOST_CORNERS = 400  # of each kind; every pair of them is tried
_STICKING_OUT = 0.2  # the share of a side's lines
_MOST_BORDERS = 6  # of each colour


def exact_fields(picture: Picture, area: Rect | None) -> Iterator[Field]:
    """Each place that may be the field, with each colour that its walls may have."""
    if area:
        places = [(colour, area) for colour in commonest_colours(picture[area.slices])[:4]]
    else:
        places = _closed_borders(picture)
    for colour, place in places:
        part = picture[place.slices]
        if len(np.unique(part[::3, ::3])) <= _MOST_SHADES:
            yield _field(part, colour, place, has_border=bool(area))


def walls_stick_out(picture: Picture, xs: Places, ys: Places) -> bool:
    """Whether there are upright walls half a cell above or below a grid, which is given in half cells."""
    columns = np.rint(xs).astype(int).clip(0, picture.shape[1] - 1)
    rows = np.rint(ys).astype(int).clip(0, len(picture) - 1)
    on_lines = picture[np.ix_(rows[1::2], columns[::2])]
    in_cells = picture[np.ix_(rows[1::2], columns[1::2])]
    wall = max(
        commonest_colours(on_lines),
        key=lambda colour: (on_lines == colour).mean() - (in_cells == colour).mean(),
    )
    half = ys[1] - ys[0]
    for middle in ys[0] - half, ys[-1] + half:
        band = picture[max(round(middle - half / 2), 0) : max(round(middle + half / 2) + 1, 0)]
        is_wall = (band[:, columns] == wall).all(axis=0)
        if len(band) > 1 and is_wall[::2].mean() > _STICKING_OUT and not is_wall[1::2].any():
            return True
    return False


def _field(part: Picture, wall_colour: int, place: Rect, *, has_border: bool) -> Field:
    across = _commonest_run(part == wall_colour)
    down = _commonest_run((part == wall_colour).T)
    if not has_border:
        part = np.pad(part, ((down, down), (across, across)), constant_values=wall_colour)
        place = place.inset(-across, -down)
    x = (across - 1) / 2  # from the edge to the middle of the border's line
    y = (down - 1) / 2
    left, right = place.x0 + x, place.x1 - x
    top, bottom = place.y0 + y, place.y1 - y
    return Field(
        colours=rgb_of(part),
        paper=_paper(part, wall_colour),
        wall=(part == wall_colour).astype(np.float32),
        box=(x, y, place.width - 1 - x, place.height - 1 - y),
        corners=[[left, top], [right, top], [right, bottom], [left, bottom]],
        thickness=(across, down),
    )


def _paper(part: Picture, wall_colour: int) -> Map:
    """A trail can cover more of a large field than the paper does, but paper is seldom colourful."""
    others = [colour for colour in commonest_colours(part) if colour != wall_colour] or [0]
    papers = rgb_of(np.array(others[:3], np.uint32))
    greyish = [paper for paper in papers if np.ptp(paper) <= 0.5]
    paper: Map = greyish[0] if greyish else papers[0]
    return paper


def _commonest_run(wall: Mask) -> int:
    """The usual length of a short run of wall along a row, which is an upright wall's thickness."""
    ends = np.flatnonzero(np.diff(wall, axis=1, prepend=False, append=False))
    lengths = ends[1::2] - ends[::2]
    longest = wall.shape[1] // 4
    counts = np.bincount(lengths, minlength=2)[: longest + 1]
    return max(int(counts.argmax()), 1)


def rgb_of(picture: Picture) -> Map:
    return unpacked(picture)[..., :3] * np.float32(1 / 255)


def unpacked(picture: Picture) -> NDArray[np.uint8]:
    return np.ascontiguousarray(picture)[..., None].view(np.uint8)


def commonest_colours(picture: Picture) -> list[int]:
    stride = 1 + picture.size // _MANY_PIXELS * 6  # which no power of 2 or 3 divides, as they do a pitch
    colours, counts = np.unique(picture.ravel()[::stride], return_counts=True)
    return [int(colour) for colour in colours[np.argsort(-counts)[:_MOST_COLOURS]]]


def _closed_borders(picture: Picture) -> list[tuple[int, Rect]]:
    """Each with its colour and the area inside it, the largest first.

    The inner edge is sought, because outwards a wall may run into an emulator's border of the same colour.
    """
    xs, ys = (np.append(0, starts) for starts in changes(picture))
    small = picture[np.ix_(ys, xs)]  # without repeated rows and columns, so that scaling costs no time
    found: list[tuple[int, Rect]] = []
    for colour in commonest_colours(small):
        for left, top, right, bottom in _insides(small == colour):
            area = Rect(int(xs[left]), int(ys[top]), int(xs[right + 1]) - 1, int(ys[bottom + 1]) - 1)
            found.append((colour, area))
    return sorted(found, key=lambda border: -border[1].area)


def _insides(wall: Mask) -> list[list[int]]:
    """Pair each top left corner with each bottom right one that its two sides reach, and that reaches it."""
    left, top, rightwards, downwards = _corners(wall)[..., None]
    from_right, from_bottom, leftwards, upwards = _corners(wall[::-1, ::-1])[:, None]
    right = wall.shape[1] - 1 - from_right
    bottom = wall.shape[0] - 1 - from_bottom
    width = right - left + 1
    height = bottom - top + 1
    has_level_sides = (width > 1) & (np.minimum(rightwards, leftwards) >= width)
    has_upright_sides = (height > 1) & (np.minimum(downwards, upwards) >= height)
    closed = has_level_sides & has_upright_sides
    boxes = np.stack(np.broadcast_arrays(left, top, right, bottom), axis=-1)[closed]
    largest: list[list[int]] = boxes[np.argsort(-(width * height)[closed])[:_MOST_BORDERS]].tolist()
    return largest


def _corners(wall: Mask) -> NDArray[np.intp]:
    """The pixels with a wall above and on the left: x, y, and how far each of the two walls runs on."""
    y, x = np.nonzero(~wall[1:, 1:] & wall[:-1, 1:] & wall[1:, :-1])
    across = _run_lengths(wall, y, x + 1)
    down = _run_lengths(wall.T, x, y + 1)
    largest = np.argsort(-across * down)[:_MOST_CORNERS]
    return np.stack([x + 1, y + 1, across, down])[:, largest]


def _run_lengths(wall: Mask, rows: NDArray[np.intp], columns: NDArray[np.intp]) -> NDArray[np.intp]:
    gaps = np.flatnonzero(~np.pad(wall, ((0, 0), (0, 1))))
    starts = rows * (wall.shape[1] + 1) + columns
    return np.asarray(gaps[gaps.searchsorted(starts)] - starts)
