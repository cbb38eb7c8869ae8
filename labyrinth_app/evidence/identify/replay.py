"""Plays the port with a profile, and holds the result against what a picture shows."""

from typing import NamedTuple

import numpy as np

from ...mazes import Maze, Order, solve
from . import trails
from .reading import UNKNOWN, Reading

_FREE_WALLS = 1.0  # that a photo may have wrong
_SHARE_OF_WALLS = 0.005


class Replays(NamedTuple):
    """Whether the port makes each part as the picture has it. None where the picture does not show it."""

    walls: bool | None = None
    ends: bool | None = None
    trail: bool | None = None


def replayed(reading: Reading, made: Maze, orders: list[Order]) -> Replays:
    """`orders` are those that fit the trails, the profile's own first."""
    walls = walls_agree(reading, made)
    ends = _ends_agree(reading, made)
    if not reading.trail:
        return Replays(walls, ends, None)
    if not walls or ends is False:
        return Replays(walls, ends, False)
    return Replays(walls, ends, _trail_agrees(reading, made, orders))


def walls_agree(reading: Reading, made: Maze) -> bool:
    """In exact pixels no wall may differ. In a photo each that does counts by how sure its reading was."""
    chances = reading.walls.flat
    differs = (chances > UNKNOWN) != np.concatenate(made.walls, axis=None)
    confidence = 2 * np.abs(chances - UNKNOWN)
    allowance = 0 if reading.is_exact else _FREE_WALLS + _SHARE_OF_WALLS * len(chances)
    return bool(confidence[differs].sum() <= allowance)


def _ends_agree(reading: Reading, made: Maze) -> bool | None:
    if reading.start not in (None, made.start) or reading.goal not in (None, made.goal):
        return False
    return True if reading.start and reading.goal else None


def _trail_agrees(reading: Reading, made: Maze, orders: list[Order]) -> bool | None:
    assert reading.trail
    if not orders:
        return False
    fit = trails.fits(made, reading.trail, orders[:1])[orders[0]]
    if fit.cost > trails.allowance(reading.trail):
        return False
    traces = [solve(made, order=order) for order in orders]
    is_all_seen = fit.moves is None and len({(each.visited, each.path_length) for each in traces}) == 1
    return True if is_all_seen else None
