"""A generator's numbers in bulk, for where no hourglass is shown."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from riscos_compat.xlib import Seed

from .walls import Cells

WALL_VALUES = 5  # as in the help file's RandomInt(5)


def sequence(seed: Seed, steps: int) -> NDArray[Any]:
    """The seed's value and the next `steps`. Each pass doubles the stretch that one formula jumps over."""
    modulus = seed.modulus
    values = np.empty(steps + 1, np.uint64 if modulus <= 1 << 32 else object)  # products must not overflow
    values[0] = seed.value
    known = 1
    multiplier = seed.multiplier % modulus
    increment = seed.increment % modulus
    while known <= steps:
        new = values[known : 2 * known]
        new[:] = (values[: len(new)] * multiplier + increment) % modulus
        known *= 2
        increment = (multiplier + 1) * increment % modulus
        multiplier = multiplier**2 % modulus
    return values


def cell_numbers(values: NDArray[Any], seed: Seed) -> Cells:
    """What RandomInt(5) makes of each of a generator's values."""
    return np.asarray(seed.below(WALL_VALUES, values), np.uint8)


def filled_at_once(side: int, seed: Seed) -> Cells:
    """The array that `Init_Lab` fills."""
    values = sequence(seed, side * side)
    seed.value = int(values[-1])
    taken = values[:-1] if seed.value_before else values[1:]
    return cell_numbers(taken, seed).reshape(side, side)
