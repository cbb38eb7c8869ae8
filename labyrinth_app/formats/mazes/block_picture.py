"""A drawn maze: dark walls on white, with green and red for the ends."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat import InputError
from riscos_compat.vdu import Rect

from ...model.maze import checked_size
from ...model.walls import Flags
from .blocks import GOAL, OPEN, POSTS, START, WALL, Blocks, Drawing, Place, as_lattice
from .picture_grid import Grid, find_grid

MOST_PIXELS = 40_000_000

_BRIGHT, _DIM = 128, 96  # values of a gun
_VIVID = 64  # the difference between two guns that makes a colour
_MOST_SHADED = 0.25  # the share of a drawing that may be neither dark nor white
_MOST_GREY = 0.02  # the share of one whose every pixel is a block
_MOST_GOALS = 4  # as in the middle of a micromouse maze


class _Inks(NamedTuple):
    """Which pixels are which."""

    wall: Flags
    green: Flags
    red: Flags
    other: Flags  # of any other colour
    grey: Flags


def read_block_picture(rgb: NDArray[np.uint8]) -> Drawing | None:
    """None for a photo, or any other picture that is not black and white."""
    inks = _inks(rgb)
    if inks is None:
        return None
    box, grid, notes = _find_field(inks.wall)
    is_pixel_by_pixel = len(grid.columns) > box.width
    if is_pixel_by_pixel and inks.grey[box.slices].mean() > _MOST_GREY:
        raise InputError("its blocks are smoothed, so that they cannot be counted; save it without smoothing")
    checked_size(max(len(grid.rows) // 2 - 1, len(grid.columns) // 2 - 1, 2))
    blocks = grid.sampled(inks.wall[box.slices]) * np.uint8(WALL)
    marks = {START: _inked_blocks(inks.green, box, grid), GOAL: _inked_blocks(inks.red, box, grid)}
    takes_turns = _settle_posts(blocks, grid, marks.values())
    has_other_ink = bool(inks.other[box.slices].any())
    for mark, places in marks.items():
        colour = "green" if mark == START else "red"
        if _is_a_line(places, takes_turns=takes_turns):
            notes.append(f"the {colour} line is passed over")
            has_other_ink = True
        else:
            _put_marks(blocks, places, mark, colour, takes_turns=takes_turns)
    lattice, reading = as_lattice(blocks)
    advice = "mark them with a green and a red spot"
    return Drawing("a block picture", lattice, [*reading, *notes], advice=advice, hides_ends=has_other_ink)


def _inks(rgb: NDArray[np.uint8]) -> _Inks | None:
    red, green, blue = np.moveaxis(rgb, 2, 0)
    brightest = np.maximum(np.maximum(red, green), blue)
    darkest = np.minimum(np.minimum(red, green), blue)
    is_dark = brightest < _BRIGHT
    is_vivid = brightest - darkest > _VIVID
    is_shaded = (brightest > 64) & (darkest < 192)
    if not is_dark.any() or is_shaded.mean() > _MOST_SHADED:
        return None
    is_black = is_dark & ~is_vivid
    is_wall = is_black if 2 * np.count_nonzero(is_black) > np.count_nonzero(is_dark) else is_dark
    is_ink = is_vivid & ~is_wall
    is_green = is_ink & (green > _DIM) & (np.maximum(red, blue) < _DIM)
    is_red = is_ink & (red > _DIM) & (np.maximum(green, blue) < _DIM)
    return _Inks(is_wall, is_green, is_red, is_ink & ~is_green & ~is_red, is_shaded & ~is_vivid)


def _find_field(is_wall: Flags) -> tuple[Rect, Grid, list[str]]:
    """The box round the maze, the grid in it, and a note if a caption has been left out."""
    band = _without_captions(is_wall)
    rows = np.flatnonzero(is_wall[band].any(axis=1)) + band.start
    columns = np.flatnonzero(is_wall[band].any(axis=0))
    box = Rect(int(columns[0]), int(rows[0]), int(columns[-1]), int(rows[-1]))
    grid = find_grid(is_wall[box.slices], box.x0)
    if not grid:
        raise InputError(
            "its walls do not lie on an even grid; crop it to the maze, and remove all else that is black"
        )
    has_caption = is_wall[: band.start].any() or is_wall[band.stop :].any()
    return box, grid, ["a caption is passed over"] if has_caption else []


def _without_captions(is_wall: Flags) -> slice:
    """The rows of the maze. A caption stands apart above or below a walled maze, and has no long line."""
    inked = np.count_nonzero(is_wall, axis=1)
    bands = np.flatnonzero(np.diff(inked > 0, prepend=False, append=False)).reshape(-1, 2).tolist()
    band = slice(*max(bands, key=lambda ends: int(inked[ends[0] : ends[1]].sum())))
    width = np.ptp(np.flatnonzero(is_wall[band].any(axis=0))) + 1
    is_walled = min(inked[band.start], inked[band.stop - 1]) > width / 2
    is_tall = band.stop - band.start > 2 * (bands[-1][1] - bands[0][0]) / 5
    rest = np.delete(is_wall, band, axis=0)
    ends = np.flatnonzero(np.diff(rest, axis=1, prepend=False, append=False))
    longest = (ends[1::2] - ends[::2]).max(initial=0)
    return band if is_walled and is_tall and longest < width / 4 else slice(0, len(is_wall))


def _settle_posts(blocks: Blocks, grid: Grid, marks: Iterable[list[Place]]) -> bool:
    """Say whether walls and cells take turns. If they do, put in the posts that are not drawn."""
    height, width = blocks.shape
    if height % 2 == 0 or width % 2 == 0:
        return False
    for places in marks:
        is_on_posts = places and all(row % 2 == column % 2 == 0 for row, column in places)
        if is_on_posts and grid.has_equal_blocks:
            return False
    if _has_a_way_through_a_post(blocks == WALL):
        if grid.has_equal_blocks:
            return False
        raise InputError("a way in it runs through a corner where walls meet; close that gap, or widen it")
    if not grid.has_equal_blocks and blocks[1, 1::2].mean() > 0.5 and blocks[1::2, 1].mean() > 0.5:
        raise InputError("its walls have frayed edges; save it without smoothing")  # and were taken for cells
    blocks[POSTS] = WALL
    return True


def _has_a_way_through_a_post(is_wall: Flags) -> bool:
    """Whether an open post joins ways that are not joined round it."""
    rows, columns = 2 * np.argwhere(~is_wall[POSTS]).T + 1
    is_open = np.pad(~is_wall, 1, constant_values=True)
    ring = (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)  # clockwise from above
    around = np.array([is_open[rows + down, columns + right] for down, right in ring])
    sides, corners = around[::2], around[1::2]
    joined_to_the_next = sides & corners & np.roll(sides, -1, axis=0)
    separate_ways = sides.sum(axis=0) - joined_to_the_next.sum(axis=0)
    return bool((separate_ways > 1).any())


def _inked_blocks(ink: Flags, box: Rect, grid: Grid) -> list[Place]:
    """The blocks that have much of an ink. What lies outside the maze counts for the nearest block."""
    ys, xs = np.nonzero(ink)
    if not len(ys):
        return []
    rows = grid.rows[1:-1].searchsorted(ys - box.y0, side="right")
    columns = grid.columns[1:-1].searchsorted(xs - box.x0, side="right")
    numbers, pixels = np.unique(rows * len(grid.columns) + columns, return_counts=True)
    return [divmod(number, len(grid.columns)) for number in numbers[2 * pixels > pixels.max()].tolist()]


def _is_a_line(places: list[Place], *, takes_turns: bool) -> bool:
    """Whether an ink spreads too far for a spot, or for a few of them in a square."""
    cells = {(row // 2, column // 2) for row, column in places} if takes_turns else set(places)
    if len(cells) <= 2:
        return False
    return len(cells) > _MOST_GOALS or bool(np.ptp(list(cells), axis=0).max() > 1)


def _put_marks(blocks: Blocks, places: list[Place], mark: int, colour: str, *, takes_turns: bool) -> None:
    """A spot that covers cells counts for those, and not for the gaps between them."""
    in_cells = [(row, column) for row, column in places if row % 2 and column % 2]
    usable = [place for place in (in_cells if takes_turns and in_cells else places) if blocks[place] == OPEN]
    if places and not usable:
        raise InputError(f"its {colour} spot is in no cell and beside no opening; move it")
    for place in usable:
        blocks[place] = mark
