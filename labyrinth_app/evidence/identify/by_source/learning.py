"""Learns from one run how a source turns numbers into walls. Generators can then be judged without a run."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product, takewhile
from math import isqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat.xlib import Seed

from ....model import Profile
from ....model.profile_keys import RECIPE
from ....model.sequences import WALL_VALUES, cell_numbers, sequence
from ....model.walls import Cells
from ..generator.matching import Scales
from ..generator.rim_and_ends import inner_walls
from ..generator.sweep import MODULUS, MOST_PAIRS, pairs_that_fit
from ..reading.seen import Reading
from .rehearsal import KNOWN, Rehearsal

_ARRANGING = "number_is", "up_is", "order", "y_from", "hidden_leading"
_LEAST_BITS = 40  # of evidence, that a way explains the run
_LARGEST_SIDE = 1000  # of an array that a profile can describe
_WORD = 1 << 32


class Way(NamedTuple):
    """How a source makes its walls. `arrangement` says where the numbers go, and which walls they mean."""

    arrangement: Profile
    first_seed: int
    among: int | None  # how many values `Random` chooses from, or None if the source calls `Rnd`
    reducing: str | int  # a profile's `range`; or for `Random`, what is added before the remainder is taken

    def numbers(self, values: NDArray[Any], generator: Seed) -> Cells:
        if self.among is None:
            return cell_numbers(values, replace(generator, ranging=str(self.reducing)))
        drawn = generator.below(self.among, values)
        if isinstance(self.reducing, int):
            return np.asarray((drawn + self.reducing) % WALL_VALUES, np.uint8)
        return np.asarray(drawn * WALL_VALUES // self.among, np.uint8)

    def walls(self, candidate: Profile, size: int) -> Cells:
        generator = candidate.first_seed(self.first_seed % candidate.modulus)
        side = self.arrangement.side(size)
        values = sequence(generator, side * side)
        taken = values[:-1] if generator.value_before else values[1:]
        return self.arrangement.walls_from(self.numbers(taken, generator).reshape(side, side), size)

    def swept(self, usage: Profile, seen: Reading) -> Iterator[Profile]:
        """The generators modulo 65536 that may give those walls, if they are used as that profile says."""
        numbers = self.numbers(np.arange(MODULUS), usage.first_seed()).tobytes()
        recipe = replace(self.arrangement, seed=self.first_seed % MODULUS, value=usage.value)
        for multiplier, increment in islice(pairs_that_fit(seen.walls, recipe, numbers), MOST_PAIRS):
            yield replace(usage, multiplier=multiplier, increment=increment)


def learnt(rehearsal: Rehearsal) -> Way | None:
    """It knows square arrays that get one number for each cell, before any other is drawn."""
    draws = rehearsal.played.draws
    if not (rehearsal.sighting and draws):
        return None
    reading = inner_walls(rehearsal.sighting.reading)
    scales = Scales(reading)
    count = draws[0]
    side = isqrt(sum(1 for _ in takewhile(lambda each: each == count, draws)))
    if not reading.size <= side <= _LARGEST_SIDE:
        return None
    reducings: list[str | int] = (
        [*range(WALL_VALUES), "scaled"] if count else ["scaled", "round", "15 bits mod"]
    )
    for reducing, *choices in product(reducings, *(RECIPE[key].choices for key in _ARRANGING)):
        chosen = dict(zip(_ARRANGING, choices, strict=True))
        arrangement = Profile(filled_to="maxSize-1", largest_size=side, **chosen)
        if arrangement.holds(reading.size):
            way = Way(arrangement, rehearsal.played.first_seed % _WORD, count, reducing)
            cells = way.walls(KNOWN, reading.size)
            if not scales.misread(cells) and scales.of_walls(cells) >= _LEAST_BITS:
                return way
    return None
