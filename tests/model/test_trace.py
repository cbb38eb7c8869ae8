"""Mazes and searches as a programmer uses them."""

import io
import json
import random
import sys
from dataclasses import replace
from itertools import islice, product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from labyrinth_app.mazes import GENERATORS, SOLVERS, Kind, Maze, Profile, generate, load_maze, rounds, solve
from labyrinth_app.model.profile_keys import RECIPE
from labyrinth_app.original import Init_Lab, Init_Points, Possible, tSearch
from riscos_compat import InputError, Machine
from riscos_compat.xlib import Seed
from support import DATA
from support.mazes import passages, random_maze

WAYS = {"up": (0, 1, 1, 4), "right": (1, 0, 2, 8), "down": (0, -1, 4, 1), "left": (-1, 0, 8, 2)}


def model(maze, by_direction):
    """For each step, the stack and every level's table, noted while the search runs."""

    def level(x, y):
        dx, dy = maze.goal[0] - x, maze.goal[1] - y
        across, along = ["right", "left"][:: 1 if dx >= 0 else -1], ["up", "down"][:: 1 if dy >= 0 else -1]
        first, second = (across, along) if abs(dx) >= abs(dy) else (along, across)
        table = dict.fromkeys([first[0], *second, first[1]], "untried")
        stack.append(((x, y), table))
        if (x, y) == maze.goal:
            return note() or True
        for name in table:
            ox, oy, own, theirs = WAYS[name]
            u, v = x + ox, y + oy
            mark = (u, v, name * by_direction)
            reasons = {
                "edge": not (0 <= u < maze.size and 0 <= v < maze.size),
                "own-wall": maze.w[x][y] & own,
                "neighbours-wall": maze.w[u % maze.size][v % maze.size] & theirs,
                "visited": mark in marks,
                "taken": True,
            }
            table[name] = next(reason for reason, holds in reasons.items() if holds)
            if table[name] == "taken":
                marks.add(mark)
                note()
                if level(u, v):
                    return True
                table[name] = "dead-end"
        note()
        stack.pop()
        return False

    def note():
        steps.append([(cell, list(table.items())) for cell, table in stack])

    stack, steps, marks = [], [], {(*maze.start, "")}
    level(*maze.start)
    return steps


@pytest.mark.parametrize("solver", ["possible", "by-direction"])
def test_every_step_has_the_stack_and_the_tables_of_a_model(solver):
    rng, results = random.Random(solver), set()
    for maze in filter(lambda maze: maze.size < 7, (random_maze(rng) for _ in range(120))):
        trace, expected, seen = solve(maze, solver), model(maze, solver == "by-direction"), set()
        assert len(trace.moves) + 1 == len(expected)
        for number, levels in enumerate(expected):
            step = trace.step(number)
            tables = [
                [(go.name.lower(), why) for go, why in step.tries(level)] for level in range(step.depth)
            ]
            assert list(zip(step.stack, tables, strict=True)) == levels
            assert (step.cell, step.tries()) == (levels[-1][0], step.tries(step.depth - 1))
            seen.add(step.cell)
            assert (step.visited, step.has_visited(maze.goal)) == (len(seen), maze.goal in seen)
            results |= {why for _, why in tables[-1]}
    assert len(results) == 7


@pytest.mark.parametrize(
    ("size", "number", "figures"), [(20, 1, (91, 86, 35)), (20, 2, (20, 27, 12)), (100, 1, (6994, 5498, 563))]
)
def test_by_direction_gives_the_figures_of_an_independent_model(labyrinth, size, number, figures):
    result = labyrinth(f"--headless --json --solver by-direction --size {size} --rounds {number}").json[-1]
    assert (result["visited"], result["max_depth"], result["path_length"]) == figures


def test_by_direction_overflows_too(labyrinth):
    (result,) = labyrinth("--headless --json --solver by-direction --size 20 --stack-limit 50").json
    assert (result["outcome"], result["max_depth"]) == ("stack-overflow", 51)


def test_the_moves_of_a_wave_and_of_a_walker():
    maze = Maze([[0, 2], [0, 0]], (0, 0), (1, 1))
    wave = solve(maze, "shortest")
    assert [kind for kind, *_ in wave.moves] == ["wave"] * 3 + ["walk"] * 2
    assert (wave.step(3).trail, wave.step(-1).trail, wave.step(3).stack) == ([(0, 0)], wave.path, [])
    walker = solve(maze.with_ends(start=(0, 1)), "right-hand")
    assert walker.path == [(0, 1), (0, 0), (1, 0), (1, 1)]
    with pytest.raises(InputError, match="0 to 5"):
        wave.step(6)


def test_the_api_gives_what_run_reports_and_leaves_the_recursion_limit(labyrinth):
    limit = sys.getrecursionlimit()
    results = labyrinth("--headless --json --size 100 --rounds 2").json
    for (_, seed, maze), result in zip(rounds(np.int8(100)), results, strict=False):
        trace = solve(maze)
        assert all(
            getattr(trace, key) == result[key] for key in ("outcome", "visited", "max_depth", "path_length")
        )
        assert maze == generate(100, seed=np.int32(result["seed"])) == generate(100, seed)
    assert sys.getrecursionlimit() == limit


def test_the_pascal_names_alone_search_a_field_of_100():
    seed = Seed()
    lab, (start, goal) = Init_Lab(100, seed), Init_Points(100, seed)
    assert Possible(*np.uint8(start), *np.uint8(goal), lab, search := tSearch([start]), lambda *step: None)
    assert (search.visited, search.max_depth) == (5710, 1092)


def test_generating_spends_no_time_of_a_running_machine():
    with Machine(headless=True) as machine:
        list(islice(rounds(5, kind="kruskal"), 3))
    assert machine.now == 0


@pytest.mark.parametrize("modulus", [1000, 2**16, 2**31 - 1, 2**64])
def test_every_recipe_is_the_same_by_the_program_and_at_once(modulus):
    for choice in random.Random(modulus).sample(list(product(*(key.choices for key in RECIPE.values()))), 12):
        profile = Profile(7, 6364136223846793021, 3, modulus, **dict(zip(RECIPE, choice, strict=True)))
        one, other = profile.first_seed(), profile.first_seed()
        assert (profile.maze_of_the_program(13, one), one) == (profile.maze(13, other), other)


def test_run_takes_a_profile_through_the_real_init_lab(labyrinth, monkeypatch):
    sides = []
    monkeypatch.setattr(
        "labyrinth_app.model.profile.Init_Lab", lambda *given: sides.append(given[0]) or Init_Lab(*given)
    )
    labyrinth("--headless --size 9 --save-maze m.json --profile", path := DATA / "released/profile-1.json")
    assert (sides, load_maze("m.json")) == ([101], generate(9, profile=path))


def test_editing_a_wall_changes_that_passage_alone():
    rng = random.Random(4)
    for maze in (random_maze(rng) for _ in range(50)):
        cell, side = (rng.randrange(maze.size - 1), rng.randrange(maze.size - 1)), rng.choice(["up", "right"])
        edge = (cell, (cell[0] + WAYS[side][0], cell[1] + WAYS[side][1]))
        before = set(passages(maze).edges)
        assert set(passages(maze.with_wall(cell, side)).edges) == before - {edge}
        assert set(passages(maze.with_wall(cell, side, False)).edges) == before | {edge}
        assert set(passages(maze).edges) == before


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: generate(1), "2 to 2000"),
        (lambda: generate(10**9), "2 to 2000"),
        (lambda: generate(5, 65536), "0 to 65535"),
        (lambda: generate(5, kind="prim"), "original, kruskal"),
        (lambda: generate(5, kind="kruskal", profile=Profile()), "profile"),
        (lambda: solve(generate(5), "best"), "possible, shortest"),
        (lambda: generate(5).with_wall((5, 0), "up"), "outside"),
        (lambda: generate(5).with_wall((0, 0), "left", False), "edge"),
        (lambda: generate(5).with_ends((1, 1), (1, 1)), "same cell"),
        (lambda: replace(generate(5), w=[[0, 16], [0, 0]]), "0 to 15"),
    ],
)
def test_a_bad_argument_gets_a_sentence(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_a_notebook_shows_a_maze_and_a_trace_as_pictures():
    maze = generate(20)
    colours = [len(Image.open(io.BytesIO(each._repr_png_())).getcolors()) for each in (maze, solve(maze))]
    assert colours == [4, 5]


def test_one_entry_in_a_table_reaches_the_commands(labyrinth, monkeypatch):
    def straight(maze, trace):
        trace.record(Kind.WALK, (0, 0), (1, 0))
        return "found"

    monkeypatch.setitem(SOLVERS, "straight", straight)
    monkeypatch.setitem(
        GENERATORS, "empty", lambda size, seed: Maze(np.zeros((size, size), int), (0, 0), (1, 0))
    )
    (result,) = labyrinth("--headless --json --size 5 --maze empty --solver straight").json
    assert (result["maze"], result["path_length"]) == ("empty", 1)
    assert labyrinth("survey --json --size 5 --maze empty").json[0]["solvers"]["straight"]["found"] == 1


def test_run_writes_the_trace_as_json_lines(labyrinth):
    results = labyrinth("--headless --json --size 6 --rounds 2 --trace t.jsonl").json
    lines = [json.loads(line) for line in Path("t.jsonl").read_text().splitlines()]
    for result, (number, _, maze) in zip(results, rounds(6), strict=False):
        head, *moves = (line for line in lines if line["round"] == number)
        assert head.items() >= (result | {"format": "labyrinth-trace", "version": 1}).items()
        steps = model(maze, False)
        for move, before, after in zip(moves, steps[:-1], steps[1:], strict=True):
            assert (tuple(move["from"]), list(move["tries"].items())) == before[-1]
            assert (tuple(move["to"]), move["depth"]) == (after[-1][0], len(after))
            assert move["kind"] == ("forward" if len(after) > len(before) else "back")
