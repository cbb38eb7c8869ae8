"""What the walls that were read say of the numbers that the cells drew."""

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....model import Profile
from ....model.profile_keys import RECIPE
from ....model.sequences import WALL_VALUES
from ....model.walls import DOWN, LEFT, RIGHT, UP
from ..reading.seen import UNKNOWN, Chances, is_sure

Numbers = NDArray[Any]

RECIPES = [
    dict(zip(RECIPE, choice, strict=True)) for choice in product(*(key.choices for key in RECIPE.values()))
]
# The long searches keep to the help file's powers of two.
MASK_RECIPES = [recipe for recipe in RECIPES if recipe["number_is"] == "mask"]


class Clues(NamedTuple):
    """The cells that tell something, in the order in which they were filled."""

    places: Numbers  # how many draws each came after the field's first cell
    ruled_out: Numbers  # a bit for each of the numbers that it cannot have drawn

    @classmethod
    def of(cls, ruled_out: Numbers, recipe: Profile, enough: int | None = None) -> "Clues":
        """From the array of `ruled_out_by`. With `enough`, only so many of the first."""
        cells = ruled_out if recipe.y_from == "bottom" else ruled_out[:, ::-1]
        lines = cells if recipe.order == "columns" else cells.T
        outer, inner = np.nonzero(lines)
        outer, inner = outer[:enough], inner[:enough]
        return cls(outer * recipe.side(len(lines)) + inner, lines[outer, inner])

    @property
    def chances(self) -> Numbers:
        """For each, how likely a wrong generator contradicts it."""
        return np.asarray(
            sum(self.ruled_out >> value & 1 for value in range(WALL_VALUES)) / np.float64(WALL_VALUES)
        )

    def faults(self, numbers: Numbers) -> Numbers:
        """How many are contradicted by the numbers along the last axis."""
        return np.asarray((self.ruled_out >> numbers & 1).sum(axis=-1))


def steps_to_the_field(recipe: Profile, size: int) -> int:
    """How many steps the generator has made in a maze when the field's first cell gets its number."""
    hidden = recipe.hidden_leading * (recipe.side(size) + 1)
    return hidden + 1 if recipe.value == "after" else hidden


def ruled_out_by(walls: Chances, masks: tuple[int, ...]) -> Numbers:
    """For each cell, a bit for each of the numbers that the sure walls around it contradict.

    `masks` has the walls that each number gives.
    """

    def numbers(side: int, *, having: bool) -> int:
        return sum(1 << number for number, mask in enumerate(masks) if bool(mask & side) == having)

    is_open_beside = is_sure(walls.beside) & (walls.beside < UNKNOWN)
    is_open_above = is_sure(walls.above) & (walls.above < UNKNOWN)
    size = len(walls.above)
    ruled_out = np.zeros((size, size), np.uint8)
    ruled_out[:-1][is_open_beside] |= numbers(RIGHT, having=True)
    ruled_out[1:][is_open_beside] |= numbers(LEFT, having=True)
    ruled_out[:, :-1][is_open_above] |= numbers(UP, having=True)
    ruled_out[:, 1:][is_open_above] |= numbers(DOWN, having=True)
    if not numbers(LEFT, having=True):  # so that an upright wall can only be the left cell's
        ruled_out[:-1][is_sure(walls.beside) & ~is_open_beside] |= numbers(RIGHT, having=False)
    return ruled_out
