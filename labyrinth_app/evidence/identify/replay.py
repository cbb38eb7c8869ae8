"""Plays the port with a profile, and holds the result against what a picture shows."""

from itertools import islice
from typing import NamedTuple

import numpy as np

from riscos_compat import InputError

from ...model import Maze, Profile, Source
from ...model.sequences import filled_at_once
from ...model.walls import Walls
from .generator.matching import Sequel
from .reading.seen import UNKNOWN, Reading
from .tries.inference import Explanation, fits
from .tries.trails import Searched

_FREE_WALLS = 1.0  # that a photo may have wrong
_SHARE_OF_WALLS = 0.005  # that a photo may have misread


class Replays(NamedTuple):
    """Whether the port makes each part as the picture has it. None where the picture does not show it."""

    walls: bool | None = None
    ends: bool | None = None
    trail: bool | None = None


def played(profile: Profile, sequel: Sequel, size: int) -> Maze:
    """The maze that `run` shows in that round, or else with that seed."""
    has_round = sequel.round and sequel.is_of_one_size
    source = Source(seed=None if has_round else sequel.seed, profile=profile)
    before = sequel.round - 1 if sequel.round and has_round else 0
    try:
        return next(islice(source.rounds(profile.typed_size(size)), before, None)).maze
    except InputError:  # the generator gives no ends, but the walls may fit all the same
        array = filled_at_once(profile.side(size), profile.first_seed(sequel.seed))
        return Maze(profile.walls_from(array, size), (0, 0), (0, 1))


def replayed(reading: Reading, made: Maze, search: Explanation | None) -> Replays:
    walls = walls_agree(reading, made.walls)
    ends = _ends_agree(reading, made)
    if not reading.trail:
        return Replays(walls, ends, None)
    if not walls or ends is False or not search:
        return Replays(walls, ends, False)
    return Replays(walls, ends, _trail_agrees(Searched(made, reading.trail), search))


def walls_agree(reading: Reading, walls: Walls) -> bool:
    """In exact pixels no wall may differ. In a photo each that does counts by how sure its reading was."""
    chances = reading.walls.flat
    differs = (chances > UNKNOWN) != np.concatenate(walls, axis=None)
    confidence = 2 * np.abs(chances - UNKNOWN)
    allowance = 0 if reading.is_exact else _FREE_WALLS + _SHARE_OF_WALLS * len(chances)
    return bool(confidence[differs].sum() <= allowance)


def _ends_agree(reading: Reading, made: Maze) -> bool | None:
    if not all(reading.has_ends_at((made.start, made.goal))):
        return False
    return True if reading.start and reading.goal else None


def _trail_agrees(searched: Searched, search: Explanation) -> bool | None:
    """It is not known to, if another search fits as well and gives other figures."""
    all_fits = fits(searched, search)
    own = next(all_fits)
    if own.cost > searched.allowance:
        return False
    is_all_seen = own.moves is None and all(rival.counts == own.counts for rival in all_fits)
    return True if is_all_seen else None
