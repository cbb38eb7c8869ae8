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

from ...mazes import Maze, Profile
from ...mazes.profile import RECIPE, filled_at_once, skip
from ...mazes.walls import Cells, Flags, Walls
from .field import Map
from .reading import UNKNOWN, Reading, is_sure
from .sweep import MODULUS, pairs_that_fit

Constants = tuple[int, int, int]  # multiplier, increment, modulus

PUBLISHED: tuple[Constants, ...] = (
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
    (7141, 54773, 259200),  # the three parts of RAN1 in Numerical Recipes
    (8121, 28411, 134456),
    (4561, 51349, 243000),
    (31415821, 1, 10**8),  # as in R. Geurtsen's RANDOM of 1987
    (125, 0, 2796203),  # Pike and Hill's Algorithm 266 in the Communications of the ACM
)
RECIPES = [dict(zip(RECIPE, choice, strict=True)) for choice in product(*RECIPE.values())]

MARGIN = 24  # bits, beyond those that the number of candidates takes
LAST_ROUND = 32  # up to which a later maze is sought
LAST_LONE_ROUND = 8  # the same, without a picture of the first maze

_DRAWS_FOR_ENDS = 4  # unless the goal falls on the start, once in as many mazes as there are cells
_MISREAD = 0.02  # the least chance that is allowed for a wall being read wrongly
_MOST_MISREAD = 0.12  # the share of the sure walls that may contradict a match
_LEAST_BITS = 15  # for a candidate to be kept at all
_EVEN_CHANCE_BITS = 1
_MOST_PAIRS = 200  # of one recipe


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

    def ends_agree(self, maze: Maze) -> list[bool]:
        """For each end that can be seen, whether the maze has it there."""
        pairs = (self.reading.start, maze.start), (self.reading.goal, maze.goal)
        return [seen == made for seen, made in pairs if seen]

    def of_maze(self, maze: Maze) -> float:
        """The bits in walls and ends. The ends have an even chance of having been drawn in another way."""
        wall_bits = self.of_walls(maze.cells)
        ends_agree = self.ends_agree(maze)
        if not wall_bits or not ends_agree:
            return wall_bits
        bits_for_ends = len(ends_agree) * math.log2(maze.size**2) if all(ends_agree) else 0
        return wall_bits + bits_for_ends - _EVEN_CHANCE_BITS


def _share_standing(chances: Map) -> float:
    """Of the walls that can be seen. Half a wall is added, so that it is never 0 or 1."""
    return float(((chances > UNKNOWN).sum() + 0.5) / ((chances != UNKNOWN).sum() + 1))


def _flat_walls(cells: Cells) -> Flags:
    return np.concatenate(Walls.of(cells), axis=None)


class Sequel(NamedTuple):
    """The round in which a profile makes a maze that was read."""

    round: int
    maze: Maze
    bits: float
    seed: int  # as it stands after this maze


class Match(NamedTuple):
    profile: Profile
    sequels: list[Sequel | None]  # for each reading

    @property
    def bits(self) -> float:
        return sum(sequel.bits for sequel in self.sequels if sequel)


def published(
    first: Scales, seed: int, generators: Iterable[Constants], round_: int = 1
) -> Iterator[Profile]:
    """Those of the generators that make the walls in that round, under each recipe that does."""
    size = first.reading.size

    @cache
    def filled(numbers: Profile, side: int) -> Cells:
        state = numbers.first_seed()
        skip(state, (round_ - 1) * (side**2 + _DRAWS_FOR_ENDS))
        return filled_at_once(side, state)

    for (multiplier, increment, modulus), recipe in product(generators, RECIPES):
        profile = Profile(seed % modulus, multiplier, increment, modulus, **recipe)
        if not profile.holds(size):
            continue
        # Many recipes draw the same numbers, and differ only in where they put them.
        numbers = Profile(
            profile.seed, multiplier, increment, modulus, value=profile.value, range=profile.range
        )
        cells = profile.shown(filled(numbers, profile.side(size)), size)
        if first.of_walls(cells):
            yield profile


def swept(first: Scales, seed: int, recipes: Iterable[dict[str, object]]) -> Iterator[Profile]:
    """The generators modulo 65536 that may make the walls."""
    for choices in recipes:
        recipe = Profile(seed % MODULUS, modulus=MODULUS, **choices)  # type: ignore[arg-type]
        if recipe.holds(first.reading.size):
            for multiplier, increment in islice(pairs_that_fit(first.reading.walls, recipe), _MOST_PAIRS):
                yield replace(recipe, multiplier=multiplier, increment=increment)


def matches(
    candidates: Iterable[Profile], first: Scales, all_: Sequence[Scales], last_round: int = 1
) -> list[Match]:
    """Those that make `first` in a round up to that one."""
    found = []
    for profile in candidates:
        opening = _sequel(profile, first, last_round)
        if not opening or opening.bits < _LEAST_BITS:
            continue
        sequels: list[Sequel | None] = []
        for scales in all_:
            before = sequels[-1] if sequels else None
            sequels.append(opening if scales is first else _later(profile, scales, before))
        ends_agree: list[bool] = []
        for scales, sequel in zip(all_, sequels, strict=True):
            if sequel:
                ends_agree += scales.ends_agree(sequel.maze)
        is_followed = bool(ends_agree) and all(ends_agree)
        found.append(Match(replace(profile, endpoints_followed=is_followed), sequels))
    return found


def _later(profile: Profile, scales: Scales, before: Sequel | None) -> Sequel | None:
    """In a run at its own size, or else in the run of the picture before, which may have had another."""
    sequel = _sequel(profile, scales, LAST_ROUND)
    if before and not sequel:
        sequel = _sequel(profile, scales, LAST_ROUND, before)
    return sequel and sequel._replace(bits=sequel.bits - _EVEN_CHANCE_BITS)


def _sequel(profile: Profile, scales: Scales, rounds: int, after: Sequel | None = None) -> Sequel | None:
    """Of so many rounds, from the start or after that one, the round whose maze fits the reading best."""
    size = scales.reading.size
    if not profile.holds(size):
        return None
    seed = profile.first_seed(after.seed if after else None)
    first = after.round + 1 if after else 1
    bits_for_the_choice = math.log2(rounds)  # any of the rounds might have fitted by chance
    best = None
    for number in range(first, first + rounds):
        cells = profile.shown(filled_at_once(profile.side(size), seed), size)
        try:
            maze = profile.with_ends(cells, seed)
        except InputError:  # the generator gives no ends, but the walls may fit all the same
            bits = scales.of_walls(cells) - bits_for_the_choice
            if bits > 0 and not best:
                return Sequel(number, Maze(cells, (0, 0), (0, 1)), bits, seed.value)
            return best
        bits = scales.of_maze(maze) - bits_for_the_choice
        if bits > (best.bits if best else 0):
            best = Sequel(number, maze, bits, seed.value)
    return best


def differ_only_in_bound(one: Profile, other: Profile) -> bool:
    """Near size 100, "to the size" and "to maxSize" are the same array."""
    return one == replace(other, filled_to=one.filled_to, endpoints_followed=one.endpoints_followed)
