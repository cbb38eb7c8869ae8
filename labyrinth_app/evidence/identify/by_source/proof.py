"""Holds what a source has drawn against a picture: a screenshot pixel by pixel, and a photo by its maze."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from riscos_compat import InputError
from riscos_compat.vdu import Picture, packed

from ....model import Cell
from ....model.walls import Flags
from ...compare.comparison import Overlay, closest_overlay
from ...framing import Shot
from ...screens import Screen
from ..reading.sampling import in_cells
from ..reading.seen import Reading
from ..reading.sighting import LOSSY, Hints, Sighting, in_picture
from ..replay import walls_agree
from ..tries.trails import BARE, allowance_for
from .playing import Still

_POINTER_SIDE = 40  # pixels; RISC OS allows 32, and an emulator may round its place
_POINTER_INK, *_POINTER_COLOURS = packed(
    np.array([[0, 0, 0x99], [0, 255, 255], [0, 0, 255], [255, 0, 0]], np.uint8)
)
_RED, _GREEN = 0, 1  # guns
_WHOLE_CELL = 0.0, 1.0
_FAINTEST_MARK = 0.01  # by which its gun exceeds the others, over a whole cell
_LETTER = 8  # pixels across


class Shown(NamedTuple):
    """A picture. It has no `sighting` if its maze cannot be read, and no `screen` if it is a photo."""

    path: Path
    sighting: Sighting | None
    screen: Screen | None


def as_a_screen(still: Still) -> Screen:
    return Screen("stream", [still.picture])


def sighting_of(still: Still) -> Sighting | None:
    try:
        return in_picture(Path(), as_a_screen(still), Hints())
    except InputError:
        return None


def screen_sizes(screen: Screen) -> set[tuple[int, int]]:
    """Those of the modes whose whole screen it may show, pixel for pixel."""
    if screen.kind in LOSSY:
        return set()
    shot = Shot(screen.readings[0][0], may_have_border=screen.is_picture)
    return {(framing.x.length, framing.y.length) for framing in shot.own_framings()}


def cut_out(screen: Screen, seen: Sighting, still: Still, ours: Sighting) -> Screen | None:
    """The screen within a picture of an emulator's window, found by where the two have their fields."""
    if not (seen.field and seen.field.thickness and ours.field):
        return None
    (first, _, last, _), (our_first, _, our_last, _) = (
        np.array(seen.field.corners),
        np.array(ours.field.corners),
    )
    scales = (last - first) / (our_last - our_first)
    if not np.allclose(scales, scales.round()):
        return None
    left, top = (first + 0.5 - (our_first + 0.5) * scales).round().astype(int)
    width, height = (scales * as_a_screen(still).size).round().astype(int)
    part = screen.readings[0][:, max(top, 0) : top + height, max(left, 0) : left + width]
    return replace(screen, readings=[part]) if part.shape[1:] == (height, width) else None


def differing_pixels(screen: Screen, still: Still, letters: Flags | None = None) -> int | None:
    """Apart from those letters, the text cursor and the pointer. None if the two have other shapes."""
    overlay = closest_overlay(as_a_screen(still), screen)
    if not overlay or overlay.differing.shape != still.picture.shape[1:]:
        return None
    differs = overlay.differing.copy() if letters is None else overlay.differing & ~letters
    if still.cursor_cell:
        column, row = still.cursor_cell
        differs[
            row * still.cell_height : (row + 1) * still.cell_height, column * _LETTER : (column + 1) * _LETTER
        ] = 0
    return int((differs & ~_pointer(overlay)).sum()) if screen.is_picture else int(differs.sum())


def _pointer(overlay: Overlay) -> Flags:
    """The pixels in a pointer's colours, near those in the ink that only a pointer has."""
    theirs: Picture = overlay.framings[1].screen(overlay.sides[1])[0]
    rows, columns = np.nonzero((theirs == _POINTER_INK) & overlay.differing)
    near = np.zeros(theirs.shape, np.bool_)
    if len(rows) and max(np.ptp(rows), np.ptp(columns)) < _POINTER_SIDE:
        top, left = max(rows.max() - _POINTER_SIDE, 0), max(columns.max() - _POINTER_SIDE, 0)
        near[top : rows.min() + _POINTER_SIDE, left : columns.min() + _POINTER_SIDE] = True
    return near & np.isin(theirs, [_POINTER_INK, *_POINTER_COLOURS])


def parts_that_differ(sighting: Sighting, ours: Reading) -> list[str]:
    """Of the walls, the ends and the trail."""
    seen = sighting.reading
    if seen.size != ours.size or not walls_agree(seen, ours.walls.likeliest):
        return ["walls"]
    is_the_same = {"ends": _has_the_ends(sighting, ours), "trail": _has_the_trail(seen, ours)}
    return [part for part in is_the_same if not is_the_same[part]]


def _has_the_ends(sighting: Sighting, ours: Reading) -> bool:
    """One that a pointer or glare may hide counts neither for nor against."""
    seen = sighting.reading
    verdicts = []
    for gun, theirs, own in (_GREEN, seen.start, ours.start), (_RED, seen.goal, ours.goal):
        if own and (theirs == own or _stands_out(sighting, own, gun)):
            verdicts.append(True)
        elif own and (theirs or not seen.hidden):
            verdicts.append(False)
    return bool(verdicts) and all(verdicts)


def _stands_out(sighting: Sighting, cell: Cell, gun: int) -> bool:
    """Whether no cell has more of that colour. So even an outline is found, which is too faint to be read."""
    assert sighting.field and sighting.grid
    guns = in_cells(sighting.field.colours, sighting.grid, _WHOLE_CELL, _WHOLE_CELL)
    excess = guns[..., gun] - np.delete(guns, gun, axis=-1).max(axis=-1)
    return bool(excess[cell] == excess.max() > _FAINTEST_MARK)


def _has_the_trail(seen: Reading, ours: Reading) -> bool:
    """A build's own blues may not be told apart in a photo, so it is only asked where there is any."""
    if not (seen.trail and ours.trail and seen.trail.style == ours.trail.style):
        return not (seen.trail or ours.trail)
    is_inked = ours.trail.costs[:, BARE] > 0
    costs = np.where(is_inked, seen.trail.costs[:, BARE + 1 :].min(axis=1), seen.trail.costs[:, BARE])
    is_in_view = ours.trail.costs.any(axis=1)
    return bool(costs[is_in_view].sum() <= allowance_for(seen.trail))
