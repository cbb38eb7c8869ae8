"""Searches all 2^29 generators modulo 65536 that have the full period, and those without an increment.

After k steps the seed has grown by t × (1 + a + ... + a^(k-1)), where t is what the first step adds. If 2^j
divides k, that depends only on the low 16 - j bits of t and the low 17 - j bits of the multiplier a. So the
pairs grow bit by bit, and each new bit is held against the cells that it settles.
"""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from riscos_compat.xlib import Seed

from ....model import Profile
from ....model.sequences import cell_numbers
from ..reading.seen import Chances
from .clues import MASK_RECIPES, Clues, ruled_out_by, steps_to_the_field
from .lookup import Candidate

MODULUS = 1 << 16  # the only one that is small enough to be searched whole
_FULL_PERIOD = 1 << 29  # a is 1 more than a multiple of 4, and the increment is odd
_MULTIPLICATIVE = 1 << 15  # a is odd, and there is no increment
PAIRS = _FULL_PERIOD + _MULTIPLICATIVE

Progress = Callable[[list[Any]], Iterable[Any]]
_Numbers = NDArray[Any]

_THREADS = 2  # numpy lets go of the interpreter while it works
_BATCH = 1 << 17  # pairs that are grown at a time
_MOST_CELLS = 150  # for each bit
_WEED_EVERY = 8  # cells
MOST_PAIRS = 200  # of one recipe
_TOP_LEVEL = 14  # the bits of a multiplier that are free

# A maze with little to tell must fit exactly. Leniency then grows from 0 to 1 with the bits that it tells.
_STRICT_BITS = 56
_LENIENT_RANGE = 250  # bits
_FREE_FAULTS = 2  # however few cells have been seen
_SHARE_OF_CHANCE = 0.4  # of the faults that a wrong generator has


class _Pairs(NamedTuple):
    """Generators of which the low bits are chosen."""

    quarter: _Numbers  # the multiplier, div 4
    first_step: _Numbers  # t
    faults: _Numbers  # how many cells each has contradicted

    def only(self, chosen: _Numbers | slice) -> "_Pairs":
        return _Pairs(self.quarter[chosen], self.first_step[chosen], self.faults[chosen])


def swept(walls: Chances, seed: int, progress: Progress) -> Iterator[Candidate]:
    """The generators modulo 65536 of which the first maze may have the walls."""

    def candidates(recipe: Profile) -> list[Candidate]:
        pairs = islice(pairs_that_fit(walls, recipe, numbers_by(recipe.range)), MOST_PAIRS)
        return [
            Candidate(replace(recipe, multiplier=multiplier, increment=increment))
            for multiplier, increment in pairs
        ]

    recipes = [Profile(seed % MODULUS, modulus=MODULUS, **choices) for choices in MASK_RECIPES]
    pool = ThreadPoolExecutor(_THREADS)
    try:
        jobs = [pool.submit(candidates, recipe) for recipe in recipes if recipe.holds(len(walls.above))]
        for job in progress(jobs):
            yield from job.result()
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def numbers_by(range_: str) -> bytes:
    return cell_numbers(np.arange(MODULUS), Seed(ranging=range_, modulus=MODULUS)).tobytes()


def pairs_that_fit(walls: Chances, recipe: Profile, numbers: bytes) -> Iterator[tuple[int, int]]:
    """Multiplier and increment of those that contradict few cells. A maze that tells more is allowed more.

    `numbers` has what a cell draws for each value of the generator.
    """
    root = _Pairs(np.zeros(1, np.intp), np.ones(1, np.uint16), np.zeros(1, np.uint16))
    sweep = _Sweep(walls, recipe, numbers)
    return chain(sweep.multiplicative(), sweep.grown(root, _TOP_LEVEL, seen=0))


class _Sweep:
    """A cell's level is the power of 2 in its number of steps. The highest level is settled first."""

    def __init__(self, walls: Chances, recipe: Profile, numbers: bytes) -> None:
        self._seed = recipe.seed
        clues = Clues.of(ruled_out_by(walls, recipe.masks), recipe)
        steps = clues.places + steps_to_the_field(recipe, len(walls.above))

        self._levels: list[list[tuple[int, int]]] = [[] for _ in range(16)]
        for step, mask in zip(steps.tolist(), clues.ruled_out.tolist(), strict=True):
            if step:
                lowest_bit = step & -step
                self._levels[lowest_bit.bit_length() - 1].append((step, mask))
        self._fault_tables = {
            mask: _fault_table(recipe.seed, numbers, mask) for mask in np.unique(clues.ruled_out).tolist()
        }

        faults_by_chance = clues.chances
        bits = -np.log2(1 - faults_by_chance).sum()
        self._leniency = float(np.clip((bits - _STRICT_BITS) / _LENIENT_RANGE, 0, 1))
        self._fault_rate = float(_SHARE_OF_CHANCE * faults_by_chance.mean())

    def multiplicative(self) -> Iterator[tuple[int, int]]:
        """These are few enough to be held against the cells all at once. Odd steps tell most."""
        multipliers = np.arange(1, MODULUS, 2, dtype=np.uint16)
        faults = np.zeros_like(multipliers)
        cells = [cell for level in self._levels for cell in level][:_MOST_CELLS]
        for number, (step, mask) in enumerate(cells, 1):
            growth = (multipliers ** np.uint16(step) - np.uint16(1)) * np.uint16(self._seed)
            faults += self._fault_tables[mask].take(growth) & 1
            kept = faults <= self._allowed(number)
            multipliers, faults = multipliers[kept], faults[kept]
            if not len(multipliers):
                return
        for multiplier in multipliers.tolist():
            yield multiplier, 0

    def grown(self, pairs: _Pairs, level: int, seen: int) -> Iterator[tuple[int, int]]:
        """The whole generators that grow from those pairs. `seen` counts the cells of the higher levels."""
        cells = self._levels[level][:_MOST_CELLS]
        pairs = self._held_against(pairs, cells, seen)
        seen += len(cells)
        if not len(pairs.quarter):
            return
        children = _with_next_bits(pairs, level, self._allowed(seen))
        if level == 0:
            for quarter, first_step in zip(
                children.quarter.tolist(), children.first_step.tolist(), strict=True
            ):
                yield 4 * quarter + 1, (first_step - 4 * quarter * self._seed) % MODULUS
            return
        for first in range(0, len(children.quarter), _BATCH):
            yield from self.grown(children.only(slice(first, first + _BATCH)), level - 1, seen)

    def _held_against(self, pairs: _Pairs, cells: list[tuple[int, int]], seen: int) -> _Pairs:
        """The pairs that may still fit, with two counts of faults in each number.

        The next bit of the multiplier and the next bit of t each add 2^15 to the seed at these cells. So the
        low byte counts the faults if the two bits are alike, and the high byte if they differ.
        """
        quarter, first_step, _ = pairs
        faults = pairs.faults * np.uint16(0x0101)  # the same count in both bytes
        for number, (step, mask) in enumerate(cells, 1):
            growth = _sums(step).take(quarter, mode="clip") * first_step
            faults += self._fault_tables[mask].take(growth, mode="clip")  # which spares a check
            if number % _WEED_EVERY == 0:
                fewest = np.minimum(faults & 255, faults >> 8)
                kept = np.flatnonzero(fewest <= self._allowed(seen + number))
                quarter, first_step, faults = quarter.take(kept), first_step.take(kept), faults.take(kept)
                if not len(kept):
                    break
        return _Pairs(quarter, first_step, faults)

    def _allowed(self, seen: int) -> int:
        """How many faults a pair may have after that many cells."""
        return int(self._leniency * (_FREE_FAULTS + seen * self._fault_rate) + 0.5)


def _with_next_bits(pairs: _Pairs, level: int, most_faults: int) -> _Pairs:
    """Each pair with each choice of the two bits that leaves it few enough faults."""
    multiplier_bits = (0, 1) if level else (0,)  # the multiplier is complete one level before t
    children = []
    for do_bits_differ, faults in (0, pairs.faults & 255), (1, pairs.faults >> 8):
        kept = pairs._replace(faults=faults).only(np.flatnonzero(faults <= most_faults))
        for multiplier_bit in multiplier_bits:
            step_bit = multiplier_bit ^ do_bits_differ
            quarter = kept.quarter + (multiplier_bit << (_TOP_LEVEL - level))
            first_step = kept.first_step + (step_bit << (_TOP_LEVEL + 1 - level))
            children.append(_Pairs(quarter, first_step, kept.faults))
    return _Pairs(*(np.concatenate(column) for column in zip(*children, strict=True)))


@lru_cache(maxsize=128)
def _fault_table(seed: int, numbers: bytes, ruled_out: int) -> _Numbers:
    """For each growth of the seed: whether the cell's number is ruled out.

    The answer is in the low byte. The high byte has it for a growth of 2^15 more.
    """
    seeds = (seed + np.arange(MODULUS)) % MODULUS
    low = np.uint16(ruled_out) >> np.frombuffer(numbers, np.uint8)[seeds] & 1
    high = np.roll(low, MODULUS // 2)
    return np.asarray(low | high.astype(np.uint16) << 8, np.uint16)


@lru_cache(maxsize=3000)  # of 32 kB each
def _sums(steps: int) -> _Numbers:
    """1 + a + ... + a^(steps-1) for each multiplier, by doubling."""
    a = np.arange(1, MODULUS, 4, dtype=np.uint16)
    total = np.zeros_like(a)
    power = np.ones_like(a)
    for bit in f"{steps:b}":
        total = total * (power + 1)
        power = power * power
        if bit == "1":
            total = total + power
            power = power * a
    return total
