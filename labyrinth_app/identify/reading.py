"""Reads walls, markers and trail off a field, and says how sure it is of each."""

from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from riscos_compat.vdu import MODES, standard_palette

from ..mazes import Cell, Maze
from ..mazes.walls import Flags, Walls
from ..view.layout import demo_colours
from .field import Field, Grid, Map, Places

UNKNOWN = 0.5
_SURE = 0.25  # a wall's chance is within this of 0 or 1
_MIDDLE, _CORE = (0.25, 0.75), (0.36, 0.64)  # of a cell


class Chances(NamedTuple):
    """How likely each wall stands, laid out as `Walls`. What is hidden is `UNKNOWN`."""

    beside: Map
    above: Map

    @property
    def flat(self) -> Map:
        return np.concatenate(self, axis=None)

    @property
    def likeliest(self) -> Walls:
        return Walls(self.beside > UNKNOWN, self.above > UNKNOWN)


def is_sure(chances: Map) -> Flags:
    return np.abs(chances - UNKNOWN) >= UNKNOWN - _SURE


class Trail(NamedTuple):
    """[site, kind]: what it costs to take a site for bare, dark blue or light blue. 0 is as it looks."""

    style: str  # with "blocks" the sites are the cells; with "lines" the ways, in the order of `Chances.flat`
    costs: Map


@dataclass(frozen=True)
class Reading:
    walls: Chances
    start: Cell | None
    goal: Cell | None
    palette: str | None = None
    trail: Trail | None = None
    has_border: bool = True

    @classmethod
    def of(cls, maze: Maze) -> "Reading":
        return cls(Chances(*(each.astype(np.float32) for each in maze.walls)), maze.start, maze.goal)

    @property
    def size(self) -> int:
        return len(self.walls.above)

    @property
    def hidden(self) -> int:
        return int((self.walls.flat == UNKNOWN).sum())

    @property
    def doubtful(self) -> int:
        return int((~is_sure(self.walls.flat)).sum()) - self.hidden


def _boxes(
    values: Map, xs: Places, across: tuple[float, float], ys: Places, down: tuple[float, float]
) -> Map:
    """The mean in a box at each crossing of the grid's lines. Its sides are given in cells from there."""
    return _means(_means(values, ys, *down).swapaxes(0, 1), xs, *across).swapaxes(0, 1)


def _stretches(lines: Places, low: float, high: float, length: int) -> tuple[Places, Places]:
    """The first pixel and the one after the last. A stretch has at least the pixel nearest its middle."""
    pitches = np.diff(lines, append=2 * lines[-1] - lines[-2])
    middles = np.floor(lines + pitches * (low + high) / 2 + 0.49)
    firsts = np.minimum(np.ceil(lines + pitches * low), middles).clip(0, length - 1)
    ends = np.maximum(np.floor(lines + pitches * high), middles).clip(0, length - 1) + 1
    return firsts.astype(int), ends.astype(int)


def _means(values: Map, lines: Places, low: float, high: float) -> Map:
    firsts, ends = _stretches(lines, low, high, len(values))
    return np.stack([values[first:end].mean(axis=0) for first, end in zip(firsts, ends, strict=True)])


def _extremes(values: Map, lines: Places, low: float, high: float, pick: np.ufunc) -> Map:
    firsts, ends = _stretches(lines, low, high, len(values))
    return np.stack([pick.reduce(values[first:end]) for first, end in zip(firsts, ends, strict=True)])


class _Uprights:
    """What lies on the upright lines, as [row of cells, line]. Transposed maps give the level ones."""

    def __init__(self, wall: Map, ink: Map, xs: Places, ys: Places, *, is_exact: bool) -> None:
        along = _means(wall, ys, 0.2, 0.8)[:-1].T
        flanks = [_extremes(along, xs, *side, np.minimum).T for side in ((-0.5, -0.1), (0.1, 0.5))]
        flanks[0][:, 0], flanks[1][:, -1] = flanks[1][:, 0], flanks[0][:, -1]
        self.ground = (flanks[0] + flanks[1]) / 2
        self.ridge = _extremes(along, xs, -0.14, 0.14, np.maximum).T - self.ground
        standing = self.ridge >= np.percentile(self.ridge, 90) / 2
        self.strength = max(float(np.median(self.ridge[standing])), 1e-3) if standing.any() else 1.0
        # The ink of one wall, spread over half a cell: the least that a trail's line can have.
        spread = _means(along, xs, -0.25, 0.25).T - self.ground
        self.line = max(float(np.median(spread[standing])), 1e-3) if standing.any() else 1.0
        # Only a pointer puts colour on the ends of a wall. All have blue, and OS_Confirm's has a red rim.
        ends = np.stack([_boxes(ink, xs, (-0.1, 0.1), ys, end)[:-1] for end in ((0, 0.22), (0.78, 1))])
        blueness = _blueness(ends)
        least = 0.04 if is_exact else 0.3
        self.blue, self.covered = blueness.max(axis=0) > least, np.abs(blueness).max(axis=0) > least
        self.crossing = _boxes(ink, xs, (-0.12, 0.12), ys, _MIDDLE)[:-1, 1:-1]


def _upwards(rows: Map) -> Map:
    """[x, y] from [row, column]."""
    return rows[::-1].swapaxes(0, 1)


def read(field: Field, grid: Grid) -> Reading:
    ink = field.colours - field.paper
    upright = _Uprights(field.wall, ink, grid.xs, grid.ys, is_exact=field.glare is None)
    level = _Uprights(field.wall.T, ink.swapaxes(0, 1), grid.ys, grid.xs, is_exact=field.glare is None)
    chances = _chances(upright, level, field.glare, grid)
    walls = Chances(_upwards(chances[0][:, 1:-1]), _upwards(chances[1][:, 1:-1].T))
    has_border = all((each[:, edge] >= UNKNOWN).mean() > 0.85 for each in chances for edge in (0, -1))

    pointed = _cells_beside(upright.blue, level.blue)
    red, green, blue = np.moveaxis(_in_cells(field.colours, grid, _CORE, _CORE), -1, 0)
    start = _marker(green - np.maximum(red, blue))
    goal = _marker((red - np.maximum(green, blue)) * np.where(pointed, 0, 1 - 0.7 * _around(pointed)))

    # In a photo, a thin line is faint beside what is left of the uneven light.
    spots = (_in_cells(ink, grid, *spot) for spot in product([(0.14, 0.24), (0.76, 0.86)], repeat=2))
    cast = np.median([*map(_blueness, spots)], axis=0) * (field.glare is not None)
    covered = _cells_beside(*(each == UNKNOWN for each in chances))
    hidden_ways = _both_cells(covered)
    for end in filter(None, (start, goal)):
        covered[end], cast[end] = True, 0
    middles = _in_cells(ink, grid, _MIDDLE, _MIDDLE).reshape(-1, 3)
    cells = _Sites(
        middles, (_blueness(middles) - cast.ravel()) / max(upright.line, level.line), covered.ravel()
    )
    crossings = np.concatenate(
        [_upwards(each).reshape(-1, 3) for each in (upright.crossing, level.crossing.swapaxes(0, 1))]
    )
    lines = np.repeat([level.line, upright.line], len(crossings) // 2)  # a level line crosses an upright wall
    ways = _Sites(
        crossings, (_blueness(crossings) - _both_cells(cast) / 2) / lines * (walls.flat < 1), hidden_ways
    )
    palette = "desktop" if field.paper.min() > 0.9 else "bbc" if field.paper.max() < 0.1 else None
    return Reading(walls, start, goal, palette, _trail(ways, cells, palette) if palette else None, has_border)


def _chances(upright: _Uprights, level: _Uprights, glare: Map | None, grid: Grid) -> list[Map]:
    ridges = [each.ridge / each.strength for each in (upright, level)]
    hidden = [upright.covered, level.covered]
    if glare is not None:
        # Light washes walls out before it hides them, so each is held against the strongest near it.
        near = _around(np.maximum(_either_side(ridges[0]), _either_side(ridges[1]).T)).clip(1e-3, 1.1)
        axes = (upright, near, glare, grid.xs, grid.ys), (level, near.T, glare.T, grid.ys, grid.xs)
        for axis, (each, in_cells, white, xs, ys) in enumerate(axes):
            strongest = -_either_side(np.pad(-in_cells, ((0, 0), (1, 1)), "edge"))
            ridges[axis] /= strongest
            is_lit = np.abs(each.ground - np.median(each.ground)) > 0.5 * each.strength
            is_white = _boxes(white, xs, (-0.1, 0.1), ys, _MIDDLE)[:-1] > 0.3
            hidden[axis] = hidden[axis] | (strongest < 0.35) | is_lit | is_white
    return [
        np.where(gone, UNKNOWN, ((ridge - 0.2) / 0.35).clip(0, 1))
        for ridge, gone in zip(ridges, hidden, strict=True)
    ]


def _in_cells(values: Map, grid: Grid, across: tuple[float, float], down: tuple[float, float]) -> Map:
    return _upwards(_boxes(values, grid.xs, across, grid.ys, down)[:-1, :-1])


def _cells_beside(upright: Flags, level: Flags) -> Flags:
    return _upwards(_either_side(upright) | _either_side(level).T)


def _either_side(lines: Map) -> Map:
    """For each cell, the greater of the values on its left and its right."""
    return np.maximum(lines[:, :-1], lines[:, 1:])


def _both_cells(cells: Map) -> Map:
    """For each wall, the sum of the two cells that it parts."""
    return Chances(cells[:-1] + cells[1:], cells[:, :-1] + cells[:, 1:]).flat


def _around(cells: Map) -> Map:
    """For each cell, the greatest value of it and its eight neighbours."""
    return np.asarray(sliding_window_view(np.pad(cells, 1), (3, 3)).max(axis=(2, 3)))


def _marker(amount: Map) -> Cell | None:
    x, y = np.unravel_index(amount.argmax(), amount.shape)
    return (int(x), int(y)) if amount[x, y] > 0.2 else None


def _blueness(ink: Map) -> Map:
    """Walls and glare have none."""
    return ink[..., 2] - ink[..., 0]


class _Sites(NamedTuple):
    ink: Map
    blueness: Map  # 1 for a line as strong as a wall
    hidden: Flags

    @property
    def ranked(self) -> Map:
        return np.sort(self.blueness[~self.hidden])[::-1]


def _trail(ways: _Sites, cells: _Sites, palette: str) -> Trail | None:
    colours, rgb = demo_colours(MODES[27], palette), standard_palette(MODES[27], palette)[0] / 255
    blues = rgb[[colours.trail.number, colours.failed.number]] - rgb[colours.paper.number]
    if not (half := (int((cells.ranked > 0.3).sum()) + 1) // 2):
        return None
    is_lines = ways.ranked[:half].sum() > 0.55 * cells.ranked[:half].sum()
    ink, blueness, hidden = ways if is_lines else cells

    is_light = (ink @ blues.T / np.linalg.norm(blues, axis=1)).argmax(axis=1)
    amount = blueness / _blueness(blues)[is_light]
    marks = np.sort(np.append(amount[(amount > 0.3) & ~hidden], 1))
    weights = np.cumsum(marks ** (0 if is_lines else 2))  # faint noise must not outvote a few blocks
    usual = marks[weights.searchsorted(weights[-1] / 2)]
    inked = ((amount / max(usual, 0.7) - 0.15) / 0.25).clip(0, 1)
    there, gone = (2 * inked - 1).clip(0), (1 - 2 * inked).clip(0)
    costs = np.stack([there, gone + there * is_light / 2, gone + there * (1 - is_light) / 2], axis=1)
    return Trail("lines" if is_lines else "blocks", costs * ~hidden[:, None])
