"""Reads walls, markers and trail off a field. The thresholds were tuned on the tests' simulated photos."""

from itertools import product
from typing import NamedTuple

import numpy as np

from riscos_compat.vdu import MODES, standard_palette

from ....model import Cell, Profile
from ....model.walls import Flags
from ....view.layout import demo_colours
from .field import TINY, Field, Grid, Map, Places
from .sampling import MIDDLE, ON_THE_LINE, around, blueness, boxes, extremes, in_cells, means, upwards
from .seen import UNKNOWN, Chances, Reading, Trail

_CORE = (0.36, 0.64)  # of a cell, which a marker fills
_CORNER_SPANS = (0.14, 0.24), (0.76, 0.86)  # of a cell, which neither walls nor a trail's line reach
_WALL_ENDS = (0, 0.22), (0.78, 1)  # which a trail does not cross
_ALONG_A_WALL = (0.2, 0.8)  # clear of the walls that it meets
_BESIDE_A_WALL = (-0.5, -0.1), (0.1, 0.5)  # where the ground is
_RIDGE, _CROSSING, _BLUR = (-0.14, 0.14), (-0.12, 0.12), (-0.25, 0.25)  # across a line that may be astray

_NO_WALL = 0.2  # a ridge up to this share of a wall's strength has the chance 0
_DOUBT = 0.35  # and one that is this much higher has the chance 1
_WHOLE_BORDER = 0.85  # the share of each side that must be there
_SURELY_A_WALL = 90  # as a percentile of the ridges, since a third of the edges or more have one
_STRONGEST = 1.1  # times a usual wall; a stronger one does not make its neighbours look faint
_WASHED_OUT = 0.35  # where the strongest wall is as faint as this, none can be trusted
_MOST_GLARE = 0.3  # the share of an edge
_POINTER, _POINTER_EXACTLY = 0.3, 0.04  # the blueness that betrays one, with and without a photo's noise
_NEAR_A_POINTER = 0.3  # what red counts for there
_PLAIN_PAPER = 0.1  # from white or black, for the palette to be known
_LEAST_MARKER = 0.2  # by which its gun exceeds the others
_ON_THE_WAYS = 0.55  # a trail of lines has at least this share of the cells' blue on the ways too
_FAINTEST_USUAL = 0.7  # so that noise is not taken for a faint trail
_BARE_TO_INKED = 0.15, 0.4  # shares of the usual mark, between which a site is in doubt
_LEAST_TRAIL = 0.3  # of a line as strong as a wall


def read(field: Field, grid: Grid) -> Reading:
    ink = field.colours - field.paper
    is_exact = field.glare is None
    upright = _Uprights(field.wall, ink, grid.xs, grid.ys, is_exact=is_exact)
    level = _Uprights(field.wall.T, ink.swapaxes(0, 1), grid.ys, grid.xs, is_exact=is_exact)
    on_uprights, on_levels = _chances(upright, level, field.glare)
    walls = Chances(upwards(on_uprights[:, 1:-1]), upwards(on_levels[:, 1:-1].T))
    sides = on_uprights[:, 0], on_uprights[:, -1], on_levels[:, 0], on_levels[:, -1]
    has_border = all((side >= UNKNOWN).mean() > _WHOLE_BORDER for side in sides)

    start, goal = _markers(field, grid, pointed=_cells_beside(upright.is_blue, level.is_blue))
    palette = _palette(field.paper)
    if not palette:
        return Reading(walls, start, goal, has_border=has_border)

    covered = _cells_beside(on_uprights == UNKNOWN, on_levels == UNKNOWN)
    hidden_ways = _both_cells(covered)
    cast = np.zeros(covered.shape, ink.dtype) if is_exact else _blue_cast(ink, grid)
    for end in start, goal:
        if end:
            covered[end] = True
            cast[end] = 0
    middles = in_cells(ink, grid, MIDDLE, MIDDLE).reshape(-1, 3)
    cell_blueness = (blueness(middles) - cast.ravel()) / max(upright.line, level.line)
    cells = _Sites(middles, cell_blueness, covered.ravel())
    ways = _ways(upright, level, walls, cast, hidden_ways)
    return Reading(walls, start, goal, palette, _trail(ways, cells, palette), has_border)


class _Uprights:
    """What lies on the upright lines, as [row of cells, line]. Transposed maps give the level ones."""

    def __init__(self, wall: Map, ink: Map, xs: Places, ys: Places, *, is_exact: bool) -> None:
        self.xs = xs
        self.ys = ys
        along = means(wall, ys, _ALONG_A_WALL)[:-1].T
        left, right = (extremes(along, xs, span, np.minimum).T for span in _BESIDE_A_WALL)
        left[:, 0] = right[:, 0]  # outside the border is no ground
        right[:, -1] = left[:, -1]
        self.ground = (left + right) / 2
        self.ridge = extremes(along, xs, _RIDGE, np.maximum).T - self.ground
        standing = self.ridge >= np.percentile(self.ridge, _SURELY_A_WALL) / 2
        self.strength = _typical(self.ridge[standing])
        # The ink of one wall, spread over half a cell: the least that a trail's line can have.
        spread = means(along, xs, _BLUR).T - self.ground
        self.line = _typical(spread[standing])
        # Only a pointer puts colour on the ends of a wall. All have blue, and OS_Confirm's has a red rim.
        at_ends = blueness(np.stack([boxes(ink, xs, ON_THE_LINE, ys, end)[:-1] for end in _WALL_ENDS]))
        least = _POINTER_EXACTLY if is_exact else _POINTER
        self.is_blue = at_ends.max(axis=0) > least
        self.is_covered = np.abs(at_ends).max(axis=0) > least
        self.crossing = boxes(ink, xs, _CROSSING, ys, MIDDLE)[:-1, 1:-1]

    @property
    def heights(self) -> Map:
        """1 for a usual wall."""
        return np.asarray(self.ridge / self.strength)

    def chances(self) -> Map:
        return _as_chances(self.heights, self.is_covered)

    def chances_in_glare(self, strongest_near_cells: Map, glare: Map) -> Map:
        """Light washes walls out before it hides them, so each is held against the strongest near it."""
        near = np.pad(strongest_near_cells, ((0, 0), (1, 1)), "edge")
        strongest = np.minimum(near[:, :-1], near[:, 1:])
        is_washed_out = strongest < _WASHED_OUT
        is_lit = np.abs(self.ground - np.median(self.ground)) > 0.5 * self.strength
        is_white = boxes(glare, self.xs, ON_THE_LINE, self.ys, MIDDLE)[:-1] > _MOST_GLARE
        return _as_chances(self.heights / strongest, self.is_covered | is_washed_out | is_lit | is_white)


def _typical(values: Map) -> float:
    """The median, as a number that one can divide by."""
    return max(float(np.median(values)), TINY) if values.size else 1.0


def _as_chances(heights: Map, hidden: Flags) -> Map:
    return np.where(hidden, UNKNOWN, ((heights - _NO_WALL) / _DOUBT).clip(0, 1))


def _chances(upright: _Uprights, level: _Uprights, glare: Map | None) -> tuple[Map, Map]:
    if glare is None:
        return upright.chances(), level.chances()
    strongest_of_cell = np.maximum(_either_side(upright.heights), _either_side(level.heights).T)
    near = around(strongest_of_cell).clip(TINY, _STRONGEST)
    return upright.chances_in_glare(near, glare), level.chances_in_glare(near.T, glare.T)


def _cells_beside(upright: Flags, level: Flags) -> Flags:
    """[x, y]: the cells that one of those walls borders."""
    return upwards(_either_side(upright) | _either_side(level).T)


def _either_side(lines: Map) -> Map:
    """For each cell, the greater of the values on its left and its right."""
    return np.maximum(lines[:, :-1], lines[:, 1:])


def _both_cells(cells: Map) -> Map:
    """For each wall, the sum of the two cells that it parts."""
    return Chances(cells[:-1] + cells[1:], cells[:, :-1] + cells[:, 1:]).flat


def _palette(paper: Map) -> str | None:
    if paper.min() > 1 - _PLAIN_PAPER:
        return "desktop"
    if paper.max() < _PLAIN_PAPER:
        return "bbc"
    return None


def _markers(field: Field, grid: Grid, pointed: Flags) -> tuple[Cell | None, Cell | None]:
    """The greenest and the reddest cell. Red counts for less near a pointer, which may have a red rim."""
    red, green, blue = np.moveaxis(in_cells(field.colours, grid, _CORE, _CORE), -1, 0)
    greenness = green - np.maximum(red, blue)
    redness = red - np.maximum(green, blue)
    trust = np.where(pointed, 0, np.where(around(pointed), _NEAR_A_POINTER, 1))
    return _strongest_cell(greenness), _strongest_cell(redness * trust)


def _strongest_cell(amount: Map) -> Cell | None:
    x, y = np.unravel_index(amount.argmax(), amount.shape)
    return (int(x), int(y)) if amount[x, y] > _LEAST_MARKER else None


def _blue_cast(ink: Map, grid: Grid) -> Map:
    """What is left of a photo's uneven light in each cell. Beside it, a thin line is faint."""
    corners = [in_cells(ink, grid, across, down) for across, down in product(_CORNER_SPANS, repeat=2)]
    return np.asarray(np.median([blueness(corner) for corner in corners], axis=0))


class _Sites(NamedTuple):
    """Places where a trail may show: the cells, or the ways between them."""

    ink: Map
    blueness: Map  # 1 for a line as strong as a wall
    hidden: Flags

    @property
    def ranked(self) -> Map:
        return np.sort(self.blueness[~self.hidden])[::-1]


def _ways(upright: _Uprights, level: _Uprights, walls: Chances, cast: Map, hidden: Flags) -> _Sites:
    through_uprights = upwards(upright.crossing).reshape(-1, 3)
    through_levels = upwards(level.crossing.swapaxes(0, 1)).reshape(-1, 3)
    ink = np.concatenate([through_uprights, through_levels])
    one_line = np.repeat([level.line, upright.line], len(ink) // 2)  # a level line crosses an upright wall
    amount = (blueness(ink) - _both_cells(cast) / 2) / one_line
    return _Sites(ink, np.where(walls.flat < 1, amount, 0), hidden)


def _trail(ways: _Sites, cells: _Sites, palette: str) -> Trail | None:
    """Lines show on the ways as well as in the cells, and blocks in the cells alone."""
    blue_cells = int((cells.ranked > _LEAST_TRAIL).sum())
    if not blue_cells:
        return None
    half = (blue_cells + 1) // 2
    is_lines = ways.ranked[:half].sum() > _ON_THE_WAYS * cells.ranked[:half].sum()
    sites = ways if is_lines else cells

    blues = _inks_of_the_trail(palette)
    which_blue = (sites.ink @ blues.T / np.linalg.norm(blues, axis=1)).argmax(axis=1)
    amount = sites.blueness / blueness(blues)[which_blue]
    usual = _usual_mark(amount[(amount > _LEAST_TRAIL) & ~sites.hidden], is_lines=is_lines)
    strength = amount / max(usual, _FAINTEST_USUAL)
    inked = np.interp(strength, _BARE_TO_INKED, (0, 1))
    looks_inked = (2 * inked - 1).clip(0)
    looks_bare = (1 - 2 * inked).clip(0)
    wrong_blue = looks_inked / 2
    as_dark = looks_bare + np.where(which_blue == 1, wrong_blue, 0)
    as_light = looks_bare + np.where(which_blue == 0, wrong_blue, 0)
    costs = np.stack([looks_inked, as_dark, as_light], axis=1)
    costs[sites.hidden] = 0
    return Trail("lines" if is_lines else "blocks", costs)


def _inks_of_the_trail(palette: str) -> Map:
    """The dark and the light blue, less the paper."""
    colours = demo_colours(MODES[Profile.mode], palette)
    rgb = standard_palette(MODES[Profile.mode], palette)[0] / 255
    return np.asarray(rgb[[colours.trail.number, colours.failed.number]] - rgb[colours.paper.number])


def _usual_mark(amounts: Map, *, is_lines: bool) -> float:
    """The median. Blocks are weighted by their strength, since faint noise must not outvote a few of them."""
    marks = np.sort(np.append(amounts, 1))
    weights = np.cumsum(np.ones_like(marks) if is_lines else marks**2)
    return float(marks[weights.searchsorted(weights[-1] / 2)])
