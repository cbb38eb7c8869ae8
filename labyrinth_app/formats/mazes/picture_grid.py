"""Finds the grid of blocks on which the walls of a picture lie."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...model.walls import Flags

Edges = NDArray[Any]  # the first pixel of each block along one axis, and the one after the last

_ROUNDING = 1.001  # pixels by which scaling can move an edge against the two outermost
_MOST_HIDDEN_LINES = 3
_LEAST_SURE_PITCH = 6  # pixels; at a smaller one, any change lies near an edge
_BUSY = 0.6  # the share of the edges between blocks at which a drawing in blocks shows a change
_THICKEST_STROKE = 2  # blocks; where walls or ways are mostly wider, those are pixels and no blocks


class Grid(NamedTuple):
    rows: Edges
    columns: Edges

    @property
    def has_equal_blocks(self) -> bool:
        """Whether walls are as thick as ways are wide, apart from the rounding of an uneven scale."""
        return all(np.ptp(np.diff(edges)) <= 1 for edges in self)

    def sampled(self, pixels: NDArray[Any]) -> NDArray[Any]:
        """The middle pixel of each block."""
        rows, columns = ((edges[:-1] + edges[1:]) // 2 for edges in self)
        return np.asarray(pixels[np.ix_(rows, columns)])


def find_grid(is_wall: Flags, margin: int) -> Grid | None:
    """The grid of a picture that has been cut down to its walls, by `margin` on the left."""
    found = Grid(_changes(is_wall), _changes(is_wall.T))
    places = np.unique(np.concatenate(found))[1:]
    wall = int(places[0])
    pitch = int(places[1]) if len(places) > 1 else 2 * wall

    def at_a_pitch_of(pitch: int) -> Grid | None:
        is_on_grid = np.isin(places % pitch, (0, wall)).all()
        if not is_on_grid or any(side % pitch != wall for side in is_wall.shape):
            return None
        return Grid(*(_taking_turns(side, wall, pitch) for side in is_wall.shape))

    # With few walls, the first cell's end may not show. Our own pictures have a margin of one cell.
    is_like_ours = margin == exported_pitch(is_wall.shape[1] // max(margin, 1) or 1)
    grid = at_a_pitch_of(margin) if is_like_ours and wall == exported_wall(margin) else None
    is_whole_scale = wall > 1 or pitch > 2  # any picture at all fits a wall and a cell of one pixel each
    if is_whole_scale and not grid:
        grid = at_a_pitch_of(pitch)
    return grid or _scaled_lattice(found, is_wall) or at_a_pitch_of(pitch) or _equal_blocks(found, is_wall)


def exported_pitch(size: int) -> int:
    """The pixels from wall to wall in the pictures that `export` writes."""
    return min(max(1200 // size, 3), 40)


def exported_wall(pitch: int) -> int:
    return 1 + pitch // 16


def _changes(is_wall: Flags) -> Edges:
    differs = (is_wall[1:] != is_wall[:-1]).any(axis=1)
    return np.concatenate([[0], np.flatnonzero(differs) + 1, [len(is_wall)]])


def _taking_turns(side: int, wall: int, pitch: int) -> Edges:
    starts = np.arange(0, side, pitch)
    return np.stack([starts, starts + wall], axis=1).ravel()


def _scaled_lattice(found: Grid, is_wall: Flags) -> Grid | None:
    """A grid in which walls and cells take turns at an even pitch, to within a pixel, and no post lacks."""
    rows, columns = map(_scaled_turns, found)
    if rows is None or columns is None:
        return None
    grid = Grid(rows, columns)
    return grid if grid.sampled(is_wall)[::2, ::2].all() else None


def _scaled_turns(changes: Edges) -> Edges | None:
    """The edges of walls and cells along one axis. In a coarse picture, a few may show no change."""
    runs = np.diff(changes)
    if len(runs) < 4 or abs(runs[0] - runs[-1]) > 1:
        return None
    fewest = len(runs) // 2
    for cells in range(fewest, fewest + _MOST_HIDDEN_LINES + 1):
        starts = np.linspace(0, changes[-2], cells + 1)
        ends = np.linspace(changes[1], changes[-1], cells + 1)
        edges = np.stack([starts, ends], axis=1).ravel()
        if len(edges) == len(changes):
            if np.abs(edges - changes).max() <= _ROUNDING:
                return changes
        elif starts[1] > _LEAST_SURE_PITCH and runs[0] + 1 < starts[1]:
            nearest = np.rint(np.interp(changes, edges, np.arange(len(edges)))).astype(int)
            if np.abs(edges[nearest] - changes).max() <= _ROUNDING and len(set(nearest)) == len(nearest):
                edges[nearest] = changes
                return np.asarray(np.rint(edges), int)
    return None


def _equal_blocks(found: Grid, is_wall: Flags) -> Grid | None:
    """A grid of squares, at a whole or an uneven scale."""
    block = np.gcd.reduce(np.concatenate(found))
    whole = Grid(*(np.arange(0, side + 1, block) for side in is_wall.shape))
    is_busy = all(len(changes) > _BUSY * len(edges) for changes, edges in zip(found, whole, strict=True))
    if is_busy or _has_thin_strokes(whole.sampled(is_wall)):
        return whole
    rows, columns = map(_unevenly_scaled, found)
    if rows is None or columns is None:
        return None
    uneven = Grid(rows, columns)
    return uneven if _has_thin_strokes(uneven.sampled(is_wall)) else None


def _unevenly_scaled(changes: Edges) -> Edges | None:
    """The edges of blocks whose width is no whole number, if all changes lie on such edges."""
    runs = np.diff(changes)
    if runs.min() < 3:  # at a smaller scale, any change lies near an edge
        return None
    width = runs[runs <= runs.min() + 1].mean()
    counts = np.concatenate([[0], np.rint(runs / width).cumsum()])
    if np.abs(changes - counts * changes[-1] / counts[-1]).max() >= 1:
        return None
    return np.rint(np.interp(np.arange(counts[-1] + 1), counts, changes)).astype(int)


def _has_thin_strokes(is_wall: Flags) -> bool:
    """Whether the commonest thickness of a wall, and the commonest width of a way, is a block or two."""
    for kind in is_wall, ~is_wall:
        lengths = np.concatenate([_run_lengths(kind), _run_lengths(kind.T)])
        if len(lengths) and np.bincount(lengths).argmax() > _THICKEST_STROKE:
            return False
    return True


def _run_lengths(flags: Flags) -> Edges:
    ends = np.flatnonzero(np.diff(flags, axis=1, prepend=False, append=False))
    return ends[1::2] - ends[::2]
