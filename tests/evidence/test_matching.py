"""The search of all generators modulo 65536, and the guard against matches by chance."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.evidence.identify.findings import identified
from labyrinth_app.evidence.identify.generator.clues import MASK_RECIPES
from labyrinth_app.evidence.identify.generator.lookup import anywhere, at_the_beginning
from labyrinth_app.evidence.identify.generator.matching import Scales, matches
from labyrinth_app.evidence.identify.generator.published import PUBLISHED
from labyrinth_app.evidence.identify.generator.sweep import numbers_by, pairs_that_fit
from labyrinth_app.evidence.identify.reading.seen import Reading
from labyrinth_app.evidence.identify.reading.sighting import Sighting
from labyrinth_app.mazes import Maze, Profile, generate
from support.builds import Build
from support.screens import other_maze

OF_VERSION_1 = [
    each for each in MASK_RECIPES if each["range"] in ("scaled", "mod") and each["up_is"] == "above"
]


@pytest.mark.parametrize("number", range(0, len(OF_VERSION_1), 3))
def test_under_a_recipe_the_sweep_finds_a_random_pair(number):
    rng, recipe = random.Random(number), Profile(**OF_VERSION_1[number])
    pair, size = (4 * rng.randrange(1 << 14) + 1, 2 * rng.randrange(1 << 15) + 1), rng.randint(7, 33)
    choices = recipe.value, recipe.range == "scaled", recipe.order, recipe.y_from, recipe.hidden_leading
    maze = other_maze(size, (*pair, 65536), *choices, recipe.side(size))
    found = list(pairs_that_fit(Reading.of(maze).walls, recipe, numbers_by(recipe.range)))
    assert pair in found
    assert len(found) < 50


@pytest.mark.parametrize(
    ("pair", "choices", "recipe"),
    [
        ((4485, 0), {}, Profile()),
        ((4521, 777), {"ranging": "round", "axis": "up is minus"}, Profile(range="round", up_is="below")),
        ((4521, 777), {"ranging": "short"}, Profile(range="15 bits mod")),
    ],
)
def test_the_sweep_knows_the_other_ranges_and_generators_without_an_increment(pair, choices, recipe):
    build = Build(20, (*pair, 65536), **choices)
    cells = [[build.cells[x, y] for y in range(20)] for x in range(20)]
    assert pair in pairs_that_fit(
        Reading.of(Maze(cells, (0, 0), (1, 1))).walls, recipe, numbers_by(recipe.range)
    )


@pytest.mark.parametrize("size", [6, 7, 8, 12, 20])
def test_no_published_generator_comes_near_a_random_maze(size):
    cells = np.random.default_rng(size).integers(5, size=(size, size))
    scales = Scales(Reading.of(Maze(cells, (0, 1), (3, 2))))
    walls = scales.reading.walls
    assert not list(matches(at_the_beginning(walls, 49631, PUBLISHED), scales, [scales]))
    for candidates in anywhere(walls, 49631, PUBLISHED[:2]):
        assert all(match.bits < 45 for match in matches(candidates, scales, [scales]))


def test_a_full_grid_is_no_evidence():
    """seed + 1 makes one, but so does graph paper."""
    assert Scales(Reading.of(Maze(cells := np.full((20, 20), 3), (0, 0), (1, 1)))).of_walls(cells) < 2


@pytest.mark.parametrize(("wrong", "fits"), [(91, True), (92, False)])
def test_at_most_12_in_100_walls_may_be_misread(wrong, fits):
    """Size 20 has 760 walls."""
    maze = generate(20)
    reading = Reading.of(maze)
    beside = reading.walls.beside.flat
    beside[:wrong] = 1 - beside[:wrong]
    assert (Scales(reading).misread(maze.cells), Scales(reading).of_walls(maze.cells) > 0) == (wrong, fits)


def test_what_one_picture_of_a_maze_hides_another_may_show():
    maze = generate(12)
    halves = replace(Reading.of(maze), start=None), replace(Reading.of(maze), goal=None)
    (shown,) = identified([Sighting(Path(), half) for half in halves], 49631, PUBLISHED[:1]).shown
    assert (shown.reading.start, shown.reading.goal) == (maze.start, maze.goal)
