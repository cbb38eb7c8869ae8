"""Looks for some walls among the numbers of known generators: at their beginning, or anywhere in them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from ....model import Profile
from ....model.profile_keys import RECIPE
from ....model.sequences import cell_numbers, sequence
from ..reading.seen import Chances
from .clues import MASK_RECIPES, RECIPES, Clues, Numbers, ruled_out_by, steps_to_the_field
from .published import Formula

REACH = 1 << 17  # numbers that are looked through for a later maze. Twelve of the largest take as many.

_ENOUGH = 150  # clues
_FIRST_SIFT = 24  # clues that are held against every place in a sequence
_MOST_FAULTS_IN_IT = 4  # so that a few misread walls do not lose the place
_SHARE_OF_CHANCE = 0.55  # of the faults that a wrong generator has
_RANGES = list(RECIPE["range"].choices)


class Candidate(NamedTuple):
    profile: Profile
    skipped: int = 0  # steps of the generator before the maze


class _Layout(NamedTuple):
    """The recipes that fill an array alike, so that they differ only in where the field begins."""

    clues: Clues
    recipes: list[Profile]

    @property
    def most_faults(self) -> float:
        return float(_SHARE_OF_CHANCE * self.clues.chances.sum())


def at_the_beginning(walls: Chances, seed: int, generators: Sequence[Formula]) -> Iterator[Candidate]:
    """Those of which the first maze may have the walls."""
    size = len(walls.above)
    layouts = _layouts(walls, RECIPES)
    steps = max(_last_step(layout, size) for layout in layouts)
    numbers = np.array([list(_numbers(formula, seed, steps)) for formula in generators])
    found = []
    for layout in layouts:
        for recipe in layout.recipes:
            faults = layout.clues.faults(numbers[..., layout.clues.places + steps_to_the_field(recipe, size)])
            for generator, range_ in np.argwhere(faults <= layout.most_faults).tolist():
                found.append(
                    (generator, Candidate(_profile(recipe, generators[generator], seed, _RANGES[range_])))
                )
    return (candidate for _, candidate in sorted(found, key=lambda each: each[0]))


def anywhere(walls: Chances, seed: int, generators: Sequence[Formula]) -> Iterator[list[Candidate]]:
    """The places in their sequences that may have the walls. Generators of one multiplier come together."""
    size = len(walls.above)
    layouts = _layouts(walls, MASK_RECIPES)
    beyond = max(_last_step(layout, size) for layout in layouts)
    for multiplier in dict.fromkeys(formula.multiplier for formula in generators):
        found = []
        for formula in (each for each in generators if each.multiplier == multiplier):
            reach = min(REACH, formula.modulus)
            for range_, numbers in zip(_RANGES, _numbers(formula, seed, reach + beyond), strict=True):
                for layout, place in _places(numbers, layouts, reach):
                    for recipe in layout.recipes:
                        skipped = place - steps_to_the_field(recipe, size)
                        if skipped > 0:
                            found.append(Candidate(_profile(recipe, formula, seed, range_), skipped))
        yield found


def _places(numbers: Numbers, layouts: list[_Layout], reach: int) -> Iterator[tuple[_Layout, int]]:
    """For each layout that fits somewhere, the step at which its first cell then draws its number."""

    @cache
    def contradicts(ruled_out: int) -> Numbers:
        return np.uint8(ruled_out) >> numbers & 1

    for layout in layouts:
        places, ruled_out = layout.clues
        faults = np.zeros(reach, np.uint8)
        for clue in np.argsort(-layout.clues.chances, kind="stable")[:_FIRST_SIFT].tolist():
            faults += contradicts(int(ruled_out[clue]))[places[clue] : places[clue] + reach]
        best = np.flatnonzero(faults <= min(faults.min() + 1, _MOST_FAULTS_IN_IT))[:_ENOUGH]
        if len(best):
            all_faults = layout.clues.faults(numbers[best[:, None] + places])
            if all_faults.min() <= layout.most_faults:
                yield layout, int(best[all_faults.argmin()])


def _layouts(walls: Chances, recipes: list[dict[str, Any]]) -> list[_Layout]:
    size = len(walls.above)
    ruled_out = cache(lambda masks: ruled_out_by(walls, masks))
    layouts: dict[object, _Layout] = {}
    for choices in recipes:
        if choices["range"] != _RANGES[0]:
            continue
        recipe = Profile(**choices)
        if recipe.holds(size):
            key = recipe.masks, recipe.order, recipe.y_from, recipe.side(size)
            if key not in layouts:
                layouts[key] = _Layout(Clues.of(ruled_out(recipe.masks), recipe, _ENOUGH), [])
            layouts[key].recipes.append(recipe)
    return list(layouts.values())


def _last_step(layout: _Layout, size: int) -> int:
    return int(layout.clues.places.max(initial=0)) + max(
        steps_to_the_field(recipe, size) for recipe in layout.recipes
    )


def _numbers(formula: Formula, seed: int, steps: int) -> Iterator[Numbers]:
    """For each way of ranging, what a cell would draw after each number of steps."""
    generator = _profile(Profile(), formula, seed, Profile.range).first_seed()
    values = sequence(generator, steps)
    return (cell_numbers(values, replace(generator, ranging=range_)) for range_ in _RANGES)


def _profile(recipe: Profile, formula: Formula, seed: int, range_: str) -> Profile:
    return replace(recipe, seed=seed % formula.modulus, range=range_, **formula._asdict())
