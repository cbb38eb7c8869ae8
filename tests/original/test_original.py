"""The 1995 program's parts: its field, its search and its drawing."""

import random
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest

from labyrinth_app.mazes import Maze, solve
from labyrinth_app.original import (
    Draw_Lab,
    Draw_Stretch,
    Init_Maze,
    Init_Priority,
    down,
    left,
    right,
    tLab,
    tMaze,
    up,
)
from labyrinth_app.view.layout import demo_arena
from riscos_compat import Machine
from riscos_compat.vdu import MODES
from riscos_compat.xlib import Seed
from support.mazes import passages, random_maze


def test_the_first_maze_of_size_4():
    with Machine(headless=True):
        maze = Init_Maze(4, Seed())
    rows = ["".join(str(maze.lab.w[x][y]) for x in range(4)) for y in (3, 2, 1, 0)]
    assert (rows, maze.start, maze.goal) == (["1414", "3223", "3310", "4203"], (1, 0), (2, 1))


@pytest.mark.parametrize(
    ("goal", "order"),
    [
        ((3, 1), [right, up, down, left]),
        ((-1, -3), [down, left, right, up]),
        ((-2, 2), [left, up, down, right]),
        ((0, -1), [down, right, left, up]),
    ],
)
def test_priority(goal, order):
    assert [entry.go for entry in Init_Priority(0, 0, *goal)] == order


def test_the_search_finds_a_lawful_path_exactly_when_there_is_one():
    rng, outcomes = random.Random(1), set()
    for _ in range(300):
        maze = random_maze(rng)
        graph, search = passages(maze), solve(maze)
        outcomes.add(search.outcome)
        assert (search.outcome == "found") == nx.has_path(graph, maze.start, maze.goal)
        if search.outcome == "found":
            assert (search.path[0], search.path[-1]) == (maze.start, maze.goal)
            assert all(graph.has_edge(*move) for move in pairwise(search.path))
        else:
            assert search.visited == len(nx.node_connected_component(graph, maze.start))
    assert outcomes == {"found", "no-path"}


def test_the_deepest_possible_recursion_overflows_nothing():
    lab = tLab(100)
    for x in range(99):
        lab.w[x][:] = [right] * 100
        lab.w[x][0 if x % 2 else 99] = 0
    assert solve(Maze(lab.w, (0, 0), (99, 0))).max_depth == 10_000


@pytest.mark.parametrize("mode", [12, 20, 27])
def test_cells_are_square_and_a_trail_touches_no_wall_line_at_any_size(mode):
    field = demo_arena(MODES[mode], "desktop")
    for size in range(2, 101):
        grid = field.grid(size)
        assert grid.pitch % field.px == grid.pitch % field.py == 0
        assert field.area.x0 <= grid.x0 <= field.area.x1 - grid.pitch * size
        assert field.area.y0 - field.py < grid.y0 <= field.area.y1 - grid.pitch * size

        # A cross of passages around (1, 1), with every other wall standing.
        lab = tLab(size)
        arms = [cell for cell in [(0, 1), (1, 0), (2, 1), (1, 2)] if max(cell) < size]
        for x in range(min(size, 3)):
            for y in range(min(size, 3)):
                lab.w[x][y] = 15
        lab.w[1][1] = 0
        for x, y in arms:
            lab.w[x][y] -= {(0, 1): right, (1, 0): up, (2, 1): left, (1, 2): down}[x, y]
        maze = tMaze(lab, arms[0], arms[1])
        with Machine(mode, headless=True) as machine:
            Draw_Lab(grid, maze)
            before = machine.vdu.pixels.copy()
            for arm in arms:
                Draw_Stretch(grid, maze, arm, (1, 1), False)
                Draw_Stretch(grid, maze, (1, 1), arm, True)
        after = machine.vdu.pixels
        assert set(before[before != 0].tobytes()) == {7, 10, 11}
        assert set(after[after != 0].tobytes()) - {8} == {7, 10, 11, 15}
        assert np.array_equal(after[before != 0], before[before != 0])
