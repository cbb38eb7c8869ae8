"""Finds the generators and recipes that explain some mazes, and weighs the evidence for each, in bits.

The evidence is the logarithm of how much likelier the reading is if the candidate made the maze than if its
walls fell at random. By Markov's inequality, chance gives any one candidate b bits at most once in 2^b times.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from ....model import Cell, Profile
from ....model.sequences import filled_at_once, sequence
from ....model.walls import Cells, Flags, Walls
from ....original import Stuck
from ..reading.field import Map
from ..reading.seen import UNKNOWN, Reading, is_sure
from .lookup import Candidate

MARGIN = 24  # bits, beyond those that the number of candidates takes
LAST_ROUND = 32  # up to which a later maze is sought

_MISREAD = 0.02  # the least chance that is allowed for a wall being read wrongly
_MOST_MISREAD = 0.12  # the share of the sure walls that may contradict a match
LEAST_BITS = 15  # for a candidate to be kept at all
_EVEN_CHANCE_BITS = 1  # since the ends may as well not follow


class Scales:
    """Weighs mazes against one reading."""

    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        chances = reading.walls.flat
        self._sure = is_sure(chances)
        self._standing = chances > UNKNOWN
        # Chance is allowed to know how common upright and level walls are in this very picture.
        share = np.repeat([_share_standing(each) for each in reading.walls], len(chances) // 2)
        stands = chances.clip(_MISREAD, 1 - _MISREAD)
        by_chance = share * stands + (1 - share) * (1 - stands)
        self._bits_if_all_open = float(np.log2((1 - stands) / by_chance).sum())
        self._bits_for_each_wall = np.log2(stands / (1 - stands))

    def misread(self, cells: Cells) -> int:
        """How many walls that were read as sure are not as those cells have them."""
        differing = self._standing != _flat_walls(cells)
        return int((self._sure & differing).sum())

    def of_walls(self, cells: Cells) -> float:
        """The bits of evidence in the walls, or 0 if they do not fit."""
        bits = self._bits_if_all_open + float((self._bits_for_each_wall * _flat_walls(cells)).sum())
        if bits <= 0 or self.misread(cells) > _MOST_MISREAD * self._sure.sum():
            return 0.0
        return bits

    def of_maze(self, cells: Cells, ends: tuple[Cell, Cell] | None) -> float:
        """The bits in walls and ends. The ends have an even chance of having been drawn in another way."""
        wall_bits = self.of_walls(cells)
        ends_agree = self.reading.has_ends_at(ends) if ends else []
        if not wall_bits or not ends_agree:
            return wall_bits
        bits_for_ends = len(ends_agree) * math.log2(len(cells) ** 2) if all(ends_agree) else 0
        return wall_bits + bits_for_ends - _EVEN_CHANCE_BITS


def _share_standing(chances: Map) -> float:
    """Of the walls that can be seen. Half a wall is added, so that it is never 0 or 1."""
    return float(((chances > UNKNOWN).sum() + 0.5) / ((chances != UNKNOWN).sum() + 1))


def _flat_walls(cells: Cells) -> Flags:
    return np.concatenate(Walls.of(cells), axis=None)


class Sequel(NamedTuple):
    """Where in its sequence a profile makes a maze that was read."""

    round: int | None  # None if the sizes of the mazes before it are not known
    seed: int  # as it stands before this maze
    next_seed: int  # and after it
    bits: float
    is_of_one_size: bool = True  # whether a run at this one size comes to it
    is_refuted: bool = False  # by a wall that cannot have been misread


class Match(NamedTuple):
    profile: Profile
    sequels: list[Sequel | None]  # for each reading

    @property
    def bits(self) -> float:
        return sum(sequel.bits for sequel in self.sequels if sequel)

    @property
    def flaws(self) -> tuple[int, int]:
        """How many mazes it does not make, and for how many it cannot name the round."""
        return self.sequels.count(None), sum(sequel.round is None for sequel in self.sequels if sequel)

    @property
    def is_refuted(self) -> bool:
        return any(sequel.is_refuted for sequel in self.sequels if sequel)

    def is_the_recipe_of(self, other: "Match") -> bool:
        """Whether the two differ only in what these mazes cannot tell.

        Near size 100, "to the size" and "to maxSize" are the same array. And without its round, a maze does
        not tell how many numbers were drawn just before it. ANSI C's `rand` gives nearly the numbers of its
        formula modulo 2^31.
        """
        open_keys = ["filled_to", "goal_redrawn"]
        if self.flaws[1]:
            open_keys += ["value", "hidden_leading"]
        if not (self.profile.has_ours(["rnd_bits"]) and other.profile.has_ours(["rnd_bits"])):
            open_keys += ["modulus", "rnd_bits", "range"]
        return self.profile == replace(
            other.profile, **{key: getattr(self.profile, key) for key in open_keys}
        )


def matches(candidates: Iterable[Candidate], first: Scales, all_: Sequence[Scales]) -> Iterator[Match]:
    """Those that make `first`, each with the other mazes that it makes."""
    for profile, skipped in candidates:
        seed = int(sequence(profile.first_seed(), skipped)[-1])
        opening = _next(profile, first, Sequel(None if skipped else 0, seed, seed, 0))
        if opening.bits < LEAST_BITS:
            continue
        redrawing = (True, False) if skipped or len(all_) > 1 else (True,)
        for goal_redrawn in redrawing:  # which shifts the mazes that come after
            yield _match(replace(profile, goal_redrawn=goal_redrawn), opening, first, all_)


def _match(profile: Profile, opening: Sequel, first: Scales, all_: Sequence[Scales]) -> Match:
    if opening.round is None:
        in_own_run = (each for each in _rounds(profile, first, None) if each.seed == opening.seed)
        opening = next(in_own_run, opening._replace(is_of_one_size=False))
    sequels: list[Sequel | None] = []
    for scales in all_:
        before = sequels[-1] if sequels else None
        sequels.append(opening if scales is first else _later(profile, scales, before))
    return Match(profile, sequels)


def _later(profile: Profile, scales: Scales, before: Sequel | None) -> Sequel | None:
    """In a run at its own size, or else in the run of the picture before, which may have had another."""
    bits_for_the_choice = math.log2(2 * LAST_ROUND)  # any of these rounds might have fitted by chance
    for after in dict.fromkeys([None, before]):
        best = max(_rounds(profile, scales, after), key=lambda each: each.bits, default=None)
        if best and best.bits > bits_for_the_choice:
            return best._replace(bits=best.bits - bits_for_the_choice, is_of_one_size=not after)
    return None


def _rounds(profile: Profile, scales: Scales, after: Sequel | None) -> Iterator[Sequel]:
    """The rounds at the reading's size, from the start or after that one."""
    if profile.holds(scales.reading.size):
        sequel = after or Sequel(0, profile.seed, profile.seed, 0)
        for _ in range(LAST_ROUND):
            sequel = _next(profile, scales, sequel)
            yield sequel


def _next(profile: Profile, scales: Scales, before: Sequel) -> Sequel:
    size = scales.reading.size
    seed = profile.first_seed(before.next_seed)
    cells = profile.walls_from(filled_at_once(profile.side(size), seed), size)
    try:
        ends = profile.ends(size, seed)
    except Stuck:  # the generator gives no ends, but the walls may fit all the same
        ends = None
    number = None if before.round is None else before.round + 1
    bits = scales.of_maze(cells, ends)
    is_refuted = bits > 0 and scales.reading.is_exact and scales.misread(cells) > 0
    return Sequel(number, before.next_seed, seed.value, bits, is_refuted=is_refuted)
