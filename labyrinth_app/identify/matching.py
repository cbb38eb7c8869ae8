"""Finds the generators and recipes that explain some mazes, and weighs the evidence for each, in bits.

The evidence is the logarithm of how much likelier the reading is if the candidate made the maze than if its
walls fell at random. By Markov's inequality, chance gives any one candidate b bits at most once in 2^b times.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import islice, product
from typing import NamedTuple

import numpy as np

from riscos_compat import InputError

from ..mazes import Maze, Profile
from ..mazes.profile import RECIPE, filled_at_once
from ..mazes.walls import Cells, Walls
from .reading import UNKNOWN, Reading, is_sure
from .sweep import MODULUS, pairs_that_fit

Constants = tuple[int, int, int]  # multiplier, increment, modulus

GENERATORS: tuple[Constants, ...] = (
    (25173, 13849, 2**16),
    (16807, 0, 2**31 - 1),
    (48271, 0, 2**31 - 1),
    (69069, 1, 2**32),
    (69069, 0, 2**32),
    (65539, 0, 2**31),
    (1103515245, 12345, 2**31),
    (1103515245, 12345, 2**32),
    (134775813, 1, 2**32),
    (1664525, 1013904223, 2**32),
    (1664525, 1, 2**32),
    (22695477, 1, 2**32),
    (214013, 2531011, 2**32),
    (75, 74, 2**16 + 1),
    (75, 0, 2**16 + 1),
)
RECIPES = [dict(zip(RECIPE, choice, strict=True)) for choice in product(*RECIPE.values())]

MARGIN = 24  # bits, beyond those that the number of candidates takes
LAST_ROUND = 32  # up to which a later maze is sought

_MISREAD = 0.02  # the least chance that is allowed for a wall being read wrongly
_MOST_MISREAD = 0.12
_LEAST_BITS = 15
_MOST_PAIRS = 200  # of one recipe


class Scales:
    """Weighs mazes against one reading."""

    def __init__(self, reading: Reading) -> None:
        self.reading, chances = reading, reading.walls.flat
        self._sure, self._standing = is_sure(chances), chances > UNKNOWN
        # Chance is allowed to know how common upright and level walls are in this very picture.
        shares = [((each > UNKNOWN).sum() + 0.5) / ((each != UNKNOWN).sum() + 1) for each in reading.walls]
        share, stands = np.repeat(shares, len(chances) // 2), chances.clip(_MISREAD, 1 - _MISREAD)
        self._if_all_open = float(np.log2((1 - stands) / (share * stands + (1 - share) * (1 - stands))).sum())
        self._for_each_wall = np.log2(stands / (1 - stands))

    def misread(self, cells: Cells) -> int:
        return int((self._sure & (self._standing != np.concatenate(Walls.of(cells), axis=None))).sum())

    def of_walls(self, cells: Cells) -> float:
        """0 if they do not fit."""
        bits = self._if_all_open + float(
            (self._for_each_wall * np.concatenate(Walls.of(cells), axis=None)).sum()
        )
        return bits if bits > 0 and self.misread(cells) <= _MOST_MISREAD * self._sure.sum() else 0.0

    def ends_agree(self, maze: Maze) -> list[bool]:
        """For each that can be seen."""
        pairs = (self.reading.start, maze.start), (self.reading.goal, maze.goal)
        return [seen == made for seen, made in pairs if seen]

    def of_maze(self, maze: Maze) -> float:
        """The ends may have been drawn in another way, which is given an even chance."""
        agree, walls = self.ends_agree(maze), self.of_walls(maze.cells)
        return walls and walls + len(agree) * all(agree) * math.log2(maze.size**2) - bool(agree)


class Sequel(NamedTuple):
    """The round in which a profile makes a maze that was read."""

    round: int
    maze: Maze
    bits: float


class Match(NamedTuple):
    profile: Profile
    sequels: list[Sequel | None]  # for each reading

    @property
    def bits(self) -> float:
        return sum(sequel.bits for sequel in self.sequels if sequel)


def published(first: Scales, seed: int, generators: Iterable[Constants]) -> Iterator[Profile]:
    size = first.reading.size

    @cache
    def filled(numbers: Profile, side: int) -> Cells:
        return filled_at_once(side, numbers.first_seed())

    for constants, recipe in product(generators, RECIPES):
        numbers = Profile(seed % constants[2], *constants, **{key: recipe[key] for key in ("value", "range")})
        profile = Profile(seed % constants[2], *constants, **recipe)
        if profile.holds(size) and first.of_walls(profile.shown(filled(numbers, profile.side(size)), size)):
            yield profile


def swept(first: Scales, seed: int, recipes: Iterable[dict[str, object]]) -> Iterator[Profile]:
    for choices in recipes:
        recipe = Profile(seed % MODULUS, modulus=MODULUS, **choices)  # type: ignore[arg-type]
        if recipe.holds(first.reading.size):
            for multiplier, increment in islice(pairs_that_fit(first.reading.walls, recipe), _MOST_PAIRS):
                yield replace(recipe, multiplier=multiplier, increment=increment)


def matches(candidates: Iterable[Profile], first: Scales, all_: Sequence[Scales]) -> list[Match]:
    """Those that make `first` as their first maze, the best first."""
    found = []
    for profile in candidates:
        if (opening := _sequel(profile, first, 1)) and opening.bits >= _LEAST_BITS:
            sequels = [opening if each is first else _sequel(profile, each, LAST_ROUND) for each in all_]
            agree = [
                is_so
                for each, sequel in zip(all_, sequels, strict=True)
                if sequel
                for is_so in each.ends_agree(sequel.maze)
            ]
            found.append(Match(replace(profile, endpoints_followed=any(agree) and all(agree)), sequels))
    return sorted(found, key=lambda match: (match.sequels.count(None), -match.bits))


def _sequel(profile: Profile, scales: Scales, last_round: int) -> Sequel | None:
    size, seed, best = scales.reading.size, profile.first_seed(), None
    for number in range(1, last_round + 1 if profile.holds(size) else 0):
        cells = profile.shown(filled_at_once(profile.side(size), seed), size)
        try:
            maze = profile.with_ends(cells, seed)
        except InputError:  # the walls may fit all the same
            bits = scales.of_walls(cells)
            return best or (Sequel(number, Maze(cells, (0, 0), (0, 1)), bits) if bits else None)
        if (bits := scales.of_maze(maze) - math.log2(last_round)) > (best.bits if best else 0):
            best = Sequel(number, maze, bits)
    return best


def differ_only_in_bound(one: Profile, other: Profile) -> bool:
    """Near size 100, "to the size" and "to maxSize" are the same array."""
    return one == replace(other, filled_to=one.filled_to, endpoints_followed=one.endpoints_followed)
