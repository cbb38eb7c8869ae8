"""Searches all 2^29 generators modulo 65536 that have the full period, under one recipe.

After k steps the seed has grown by t × (1 + a + ... + a^(k-1)), where t is what the first step adds. If 2^j
divides k, that depends only on the low 16 - j bits of t and the low 17 - j bits of the multiplier a. So the
pairs grow bit by bit, and each new bit is held against the cells that it settles.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..mazes import Profile
from ..original.lab import down, right, up
from .reading import UNKNOWN, Chances, is_sure

MODULUS = 1 << 16
PAIRS = 1 << 29  # a is 1 more than a multiple of 4, and the increment is odd

_Numbers = NDArray[Any]
_BATCH = 1 << 15  # pairs that are grown at a time
_MOST_CELLS = 150  # for each bit


def _sums(steps: int) -> _Numbers:
    """1 + a + ... + a^(steps-1) for each multiplier, by doubling."""
    a = np.arange(1, MODULUS, 4, dtype=np.uint16)
    total, power = np.zeros_like(a), np.ones_like(a)
    for bit in f"{steps:b}":
        total, power = total * (power + 1), power * power
        if bit == "1":
            total, power = total + power, power * a
    return total


def _ruled_out(walls: Chances) -> _Numbers:
    """For each cell, a bit for each of the values 0 to 4 that the sure walls around it contradict."""

    def values(bit: int, *, having: bool) -> int:
        return sum(1 << value for value in range(5) if bool(value & bit) == having)

    beside, above = (is_sure(each) * np.sign(each - UNKNOWN) for each in walls)
    cells = np.zeros((len(above),) * 2, np.int64)
    cells[:-1] |= (beside > 0) * values(right, having=False) | (beside < 0) * values(right, having=True)
    cells[:, :-1] |= (above < 0) * values(up, having=True)
    cells[:, 1:] |= (above < 0) * values(down, having=True)
    return cells


def pairs_that_fit(walls: Chances, recipe: Profile) -> Iterator[tuple[int, int]]:
    """Multiplier and increment of those that contradict few cells. A maze that tells more is allowed more."""
    size, ruled_out = len(walls.above), _ruled_out(walls)
    side, telling = recipe.side(size), ruled_out > 0
    steps = recipe.shown(np.arange(side * side).reshape(side, side), size) + (recipe.value == "after")
    seeds = (recipe.seed + np.arange(MODULUS)) % MODULUS
    values = seeds % 5 if recipe.range == "mod" else seeds * 5 // MODULUS
    opposite = np.roll(values, MODULUS // 2)
    faults = {
        mask: (mask >> values & 1 | (mask >> opposite & 1) << 8).astype(np.uint16)
        for mask in np.unique(ruled_out).tolist()
    }
    by_chance = sum(ruled_out[telling] >> value & 1 for value in range(5)) / np.float64(5)  # for each cell
    leniency, rate = (
        float(np.clip((-np.log2(1 - by_chance).sum() - 56) / 250, 0, 1)),
        float(0.4 * by_chance.mean()),
    )

    cells: list[list[tuple[int, int]]] = [[] for _ in range(16)]  # by the power of 2 in their steps
    for step, mask in zip(steps[telling].tolist(), ruled_out[telling].tolist(), strict=True):
        if step:
            cells[(step & -step).bit_length() - 1].append((step, mask))
    sums = cache(_sums)

    def allowed(seen: int) -> int:
        return int(leniency * (2 + seen * rate) + 0.5)

    def grown(
        j: int, quarter: _Numbers, t: _Numbers, wrong: _Numbers, seen: int
    ) -> Iterator[tuple[int, int]]:
        """`quarter` is a div 4. The next bit of it and that of t each add 2^15 to the cells of level j.

        So a byte of `both` counts the faults if the two bits are alike, and the other byte if they differ.
        """
        both, level = wrong * np.uint16(0x0101), cells[j][:_MOST_CELLS]
        for number, (step, mask) in enumerate(level, 1):
            both += faults[mask].take(sums(step).take(quarter) * t)
            if number % 8 == 0:
                kept = np.flatnonzero(np.minimum(both & 255, both >> 8) <= allowed(seen + number))
                quarter, t, both = quarter.take(kept), t.take(kept), both.take(kept)
                if not len(kept):
                    return
        children = []
        for differ, faulty in enumerate((both & 255, both >> 8)):
            kept = np.flatnonzero(faulty <= allowed(seen + len(level)))
            low, added, count = quarter.take(kept), t.take(kept), faulty.take(kept)
            children += [
                (low + (bit << 14 - j), added + ((bit ^ differ) << 15 - j), count)
                for bit in range(1 + (j > 0))
            ]
        quarter, t, wrong = map(np.concatenate, zip(*children, strict=True))
        if not j:
            for each, first_step in zip(quarter.tolist(), t.tolist(), strict=True):
                yield 4 * each + 1, (first_step - 4 * each * recipe.seed) % MODULUS
        for first in range(0, len(t) if j else 0, _BATCH):
            part = slice(first, first + _BATCH)
            yield from grown(j - 1, quarter[part], t[part], wrong[part], seen + len(level))

    return grown(14, np.zeros(1, np.intp), np.ones(1, np.uint16), np.zeros(1, np.uint16), 0)
