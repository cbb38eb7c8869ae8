"""Searches the well-known generators, and every recipe, for those that make the walls of a maze."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from riscos_compat.xlib import Seed

from .._mazes.profile import Profile
from .._mazes.recipe import CHOICES, Recipe
from .._mazes.walls import Walls, to_cells
from ..original.lab import tMaze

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
RECIPES = [Recipe(**dict(zip(CHOICES, choice, strict=True))) for choice in product(*CHOICES.values())]

# Each of the 2n(n-1) visible walls is worth about a bit. From here on, a match by chance is below 1 in 10^8.
DECISIVE_SIZE = 5


def matches(maze: tMaze, first_value: int, generators: Iterable[Constants]) -> Iterator[Profile]:
    """Only exact matches of all visible walls."""
    size, seen = maze.lab.size, Walls.of(to_cells(maze.lab))
    for constants, recipe in product(generators, RECIPES):
        first = Seed(first_value % constants[2], *constants)
        seed = replace(first)
        if recipe.holds(size) and all(map(np.array_equal, seen, Walls.of(recipe.cells(size, seed)))):
            yield Profile(first, recipe, recipe.points(size, seed) == (maze.start, maze.goal))


def differ_only_in_bound(one: Profile, other: Profile) -> bool:
    """Near size 100, "to the size" and "to maxSize" are the same array."""
    return one.seed == other.seed and one.recipe == replace(other.recipe, filled_to=one.recipe.filled_to)
