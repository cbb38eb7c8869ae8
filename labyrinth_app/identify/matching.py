"""Searches the well-known generators, and every recipe, for those that make the walls of a maze."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from riscos_compat import InputError

from ..mazes import Maze, Profile
from ..mazes.profile import CHOICES, filled_at_once
from ..mazes.walls import Walls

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
RECIPES = [dict(zip(CHOICES, choice, strict=True)) for choice in product(*CHOICES.values())]

# Each of the 2n(n-1) visible walls is worth about a bit. From here on, a match by chance is below 1 in 10^8.
DECISIVE_SIZE = 5


def matches(maze: Maze, first_value: int, generators: Iterable[Constants]) -> Iterator[Profile]:
    """Only exact matches of all visible walls."""
    size, seen = maze.size, maze.walls
    for constants, recipe in product(generators, RECIPES):
        profile = Profile(first_value % constants[2], *constants, **recipe)
        if profile.holds(size):
            cells = profile.shown(filled_at_once(profile.side(size), profile.first_seed()), size)
            if all(map(np.array_equal, seen, Walls.of(cells))):
                yield replace(profile, endpoints_followed=_ends_follow(profile, maze))


def _ends_follow(profile: Profile, maze: Maze) -> bool:
    try:
        made = profile.maze(maze.size, profile.first_seed())
    except InputError:
        return False
    return (made.start, made.goal) == (maze.start, maze.goal)


def differ_only_in_bound(one: Profile, other: Profile) -> bool:
    """Near size 100, "to the size" and "to maxSize" are the same array."""
    return one == replace(other, filled_to=one.filled_to, endpoints_followed=one.endpoints_followed)
