"""The search of all generators modulo 65536, and the guard against matches by chance."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.evidence.identify.findings import identified
from labyrinth_app.evidence.identify.matching import PUBLISHED, RECIPES, Scales, matches, published
from labyrinth_app.evidence.identify.reading import Reading
from labyrinth_app.evidence.identify.sources import Sighting
from labyrinth_app.evidence.identify.sweep import pairs_that_fit
from labyrinth_app.mazes import Maze, Profile, generate
from support.screens import other_maze


@pytest.mark.parametrize("number", range(len(RECIPES)))
def test_under_each_recipe_the_sweep_finds_a_random_pair(number):
    rng, recipe = random.Random(number), Profile(**RECIPES[number])
    pair, size = (4 * rng.randrange(1 << 14) + 1, 2 * rng.randrange(1 << 15) + 1), rng.randint(7, 33)
    choices = recipe.value, recipe.range == "scaled", recipe.order, recipe.y_from, recipe.hidden_leading
    maze = other_maze(size, (*pair, 65536), *choices, recipe.side(size))
    found = list(pairs_that_fit(Reading.of(maze).walls, recipe))
    assert pair in found
    assert len(found) < 50


@pytest.mark.parametrize("size", [5, 6, 7, 8, 12, 20])
def test_no_published_generator_comes_near_a_random_maze(size):
    for cells in np.random.default_rng(size).integers(5, size=(4, size, size)):
        scales = Scales(Reading.of(Maze(cells, (0, 1), (3, 2))))
        assert not matches(published(scales, 49631, PUBLISHED), scales, [scales])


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
