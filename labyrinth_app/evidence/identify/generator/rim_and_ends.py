"""What follows once the inner walls have given the generator: the rim, and the draws of start and goal."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from ....model import Profile
from ....model.key_checks import ENDS_ORDERS
from ....model.maze import LARGEST_ON_SCREEN
from ....model.profile_keys import ENDS, FIELD
from ....model.sequences import filled_at_once
from ....original import Stuck
from ..reading.seen import UNKNOWN, Chances, Reading
from .matching import Scales

_ENDS_CHOICES = [
    {"ends_order": order, "ends_among": among, "ends_y": y}
    for y, among, order in product(ENDS["ends_y"].choices, ENDS["ends_among"].choices, ENDS_ORDERS)
]
_ENDS_MARGIN = 4  # bits, beyond those that the number of choices takes
_MISREAD_ON_THE_RIM = 0.08  # the share of its walls, in a photo


class Placed(NamedTuple):
    """A maze that was read, and the seed from which the generator makes it."""

    reading: Reading
    seed: int


def inner_walls(reading: Reading) -> Reading:
    """Without the rim's walls, if it has none between its cells: then they were not drawn by lot."""
    beside, above = (each.copy() for each in reading.walls)
    along_the_rim = np.concatenate([beside[:, [0, -1]], above[[0, -1]]], axis=None)
    standing, open_ = (along_the_rim > UNKNOWN).sum(), (along_the_rim < UNKNOWN).sum()
    if not open_ or standing > (0 if reading.is_exact else _MISREAD_ON_THE_RIM * open_):
        return reading
    for walls in beside, above:
        walls[[0, -1]] = walls[:, [0, -1]] = UNKNOWN
    return replace(reading, walls=Chances(beside, above))


def borders(profile: Profile, mazes: Sequence[Placed]) -> list[Profile]:
    """The profile with each kind of border that leaves the fewest walls different."""

    def differing(build: Profile) -> int:
        count = 0
        for reading, seed in mazes:
            array = filled_at_once(build.side(reading.size), build.first_seed(seed))
            count += Scales(reading).misread(build.walls_from(array, reading.size))
        return count

    counts = {
        build: differing(build)
        for build in (replace(profile, border=each) for each in FIELD["border"].choices)
    }
    return [build for build, count in counts.items() if count == min(counts.values())]


def ways_to_the_ends(profile: Profile, mazes: Sequence[Placed]) -> list[Profile]:
    """The profile with each way of drawing start and goal that fits, the nearest to ours first."""
    seen = []
    for reading, value in mazes:
        seed = profile.first_seed(value)
        filled_at_once(profile.side(reading.size), seed)
        seen.append(Placed(reading, seed.value))
    builds = [replace(profile, **choices) for choices in _ENDS_CHOICES]
    fitting = [build for build in builds if all(_draws_the_ends(build, each) for each in seen)]
    return sorted(fitting, key=lambda build: sum(not build.has_ours([key]) for key in _ENDS_CHOICES[0]))


def are_beyond_chance(build: Profile, mazes: Sequence[Placed]) -> bool:
    """Whether enough ends were seen for that way of drawing them to be believed."""
    bits = sum(
        math.log2(reading.size**2) for reading, _ in mazes for end in (reading.start, reading.goal) if end
    )
    is_ours = build.has_ours(_ENDS_CHOICES[0])
    return bits > 0 if is_ours else bits >= math.log2(len(_ENDS_CHOICES)) + _ENDS_MARGIN


def with_size_typed(build: Profile, mazes: Sequence[Placed]) -> Profile:
    """Ends that avoid one row are taken for a sign that the field has one more than was typed."""
    avoids_one_row = build.ends_among in ("all but the last", "all but the first")
    is_one_too_large = any(reading.size == LARGEST_ON_SCREEN + 1 for reading, _ in mazes)
    return replace(build, shown="size+1") if avoids_one_row or is_one_too_large else build


def _draws_the_ends(build: Profile, after_the_walls: Placed) -> bool:
    reading, seed = after_the_walls
    try:
        return all(reading.has_ends_at(build.ends(reading.size, build.first_seed(seed))))
    except Stuck:
        return False
