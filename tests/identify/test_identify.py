"""`labyrinth identify`, and the profiles that it saves."""

import json
import random
from pathlib import Path

import pytest

from labyrinth_app.mazes import Maze, load_maze
from support.mazes import passages
from support.screens import other_maze, other_screen, photograph

# Multiplier, increment and modulus, written out apart from the product's table.
GENERATORS = [
    (25173, 13849, 65536),  # Grogono's Pascal textbook
    (7**5, 0, 2147483647),  # Park and Miller
    (48271, 0, 2147483647),
    (69069, 1, 4294967296),  # VAX
    (69069, 0, 4294967296),
    (2**16 + 3, 0, 2147483648),  # RANDU
    (0x41C64E6D, 0x3039, 2147483648),  # ANSI C
    (0x41C64E6D, 0x3039, 4294967296),
    (0x08088405, 1, 4294967296),  # Turbo Pascal
    (0x19660D, 0x3C6EF35F, 4294967296),  # Numerical Recipes
    (0x19660D, 1, 4294967296),
    (0x015A4E35, 1, 4294967296),  # Borland C
    (0x343FD, 0x269EC3, 4294967296),  # Microsoft C
    (75, 74, 65537),  # Sinclair
    (75, 0, 65537),
]
RECIPE = ((69069, 1, 2**32), "before", True, "rows", "top", 1, 101)
PROFILE = {
    "format": "labyrinth-profile",
    "version": 1,
    "seed": 49631,
    "multiplier": 69069,
    "increment": 1,
    "modulus": 4294967296,
    "value": "before",
    "range": "scaled",
    "order": "rows",
    "y_from": "top",
    "hidden_leading": 1,
    "filled_to": "maxSize",
    "endpoints_followed": True,
}


def visible(maze):
    return set(passages(maze).edges), maze.start, maze.goal


def shot(maze):
    return photograph(other_screen(maze, random.Random(0))[0], "shot.png")


@pytest.mark.parametrize("number", range(20))
def test_other_builds_are_read_identified_and_reproduced(labyrinth, number):
    rng = random.Random(number)
    size, hidden = rng.choice([7, 11, 13, 19, 25, 41, 55]), rng.randrange(2)
    choices = ("after", "before"), (True, False), ("columns", "rows"), ("bottom", "top")
    filled = rng.choice([size + hidden, size + hidden + 1, 101])
    maze = other_maze(size, GENERATORS[number % len(GENERATORS)], *map(rng.choice, choices), hidden, filled)
    photograph(
        other_screen(maze, rng)[0],
        name := "shot" + rng.choice([".png", ".bmp"]),
        scale=rng.choice([(1, 1), (1, 2), (2, 2), (3, 3)]),
        border=rng.choice([((0, 0), (0, 0)), ((36, 35), (21, 23))]),
        colour=rng.choice([(0, 0, 0), (255, 255, 255), (0, 0, 255)]),
    )
    outcome = labyrinth(f"identify {name} --size {size} --save-maze read.json --save-profile p.json")
    assert (outcome.status, outcome.err) == (0, "")
    assert "Start and goal follow" in outcome.out
    labyrinth(f"run --headless --size {size} --profile p.json --save-maze made.json")
    assert visible(load_maze(Path("read.json"))) == visible(maze) == visible(load_maze(Path("made.json")))


@pytest.mark.parametrize(
    ("size", "mode", "output"),
    [(100, 13, "--screenshot s.spr"), (100, 12, "--screenshot s.png"), (20, 27, "--spool s")],
)
def test_our_own_screen_gives_our_own_recipe(labyrinth, size, mode, output):
    labyrinth(f"run --headless --size {size} --mode {mode} {output}")
    outcome = labyrinth(f"identify {output.split()[1]} --size {size}")
    assert (outcome.status, "the port's own recipe" in outcome.out) == (0, True)


def test_an_exported_picture_with_thick_walls_is_read(labyrinth):
    labyrinth("export p.png --size 15 --solution")
    assert labyrinth("identify p.png --size 15").status == 0


def test_one_wrong_wall_is_no_match_but_the_maze_is_saved(labyrinth):
    maze = other_maze(20, *RECIPE)
    maze = maze.with_wall((7, 7), "right", not maze.barrier((7, 7), "right"))
    outcome = labyrinth("identify --size 20 --save-maze m.json --save-profile p.json", shot(maze))
    assert (outcome.status, "Nothing matched" in outcome.out, Path("p.json").exists()) == (1, True, False)
    assert visible(load_maze(Path("m.json"))) == visible(maze)


def test_another_generator_can_be_named(labyrinth):
    name = shot(other_maze(12, (25214903917, 11, 2**48), *RECIPE[1:]))
    assert labyrinth("identify --size 12", name).status == 1
    assert labyrinth(f"identify --size 12 --lcg 25214903917,11,{2**48}", name).status == 0


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_small_maze_decides_nothing(labyrinth, size):
    maze = other_maze(size, *RECIPE)
    photograph(other_screen(maze, random.Random(0))[0], "s.png", border=((9, 9), (9, 9)), colour=(99, 99, 99))
    outcome = labyrinth(f"identify s.png --size {size} --save-maze m.json")
    assert visible(load_maze(Path("m.json"))) == visible(maze)
    assert (outcome.status, "too small to decide" in outcome.out) == (1, True)


def test_endpoints_that_do_not_follow_are_recorded_and_run_says_so(labyrinth):
    name = shot(Maze(other_maze(20, *RECIPE).w, (0, 0), (19, 19)))
    assert "do not follow" in labyrinth("identify --size 20 --save-profile p.json", name).out
    assert json.loads(Path("p.json").read_text()) == PROFILE | {"endpoints_followed": False}
    assert "unproven" in labyrinth("run --headless --size 5 --profile p.json").err


@pytest.mark.parametrize("number", range(4))
def test_a_field_without_a_border_needs_its_area(labyrinth, number):
    pixels, corners = other_screen(other_maze(20, *RECIPE), random.Random(number), border=False)
    photograph(pixels, "shot.png", scale=(2, 2))
    assert "--area" in labyrinth("identify shot.png --size 20").refusal
    area = ",".join(str(2 * corner + number % 2) for corner in corners)
    assert labyrinth(f"identify shot.png --size 20 --area {area}").status == 0


@pytest.mark.parametrize("size", [10, 19, 21, 40])
def test_a_wrong_size_is_refused_and_the_right_one_named(labyrinth, size):
    assert "try --size 20" in labyrinth(f"identify --size {size}", shot(other_maze(20, *RECIPE))).refusal


def test_a_stored_profile_serves_export_and_survey(labyrinth):
    Path("p.json").write_text(json.dumps(PROFILE), "utf-8-sig")
    labyrinth("export m.json --size 9 --profile p.json")
    assert load_maze(Path("m.json")).w == other_maze(9, *RECIPE).w
    second = labyrinth("run --headless --json --size 9 --rounds 2 --profile p.json").json[1]
    (figures,) = labyrinth(f"survey --json --size 9 --rounds 1 --profile p.json --seed {second['seed']}").json
    assert figures["solvers"]["possible"]["mean_visited"] == second["visited"]


@pytest.mark.parametrize(
    ("changes", "size", "cause"),
    [
        ({"order": "diagonal"}, 9, '"order" must be "columns" or "rows"'),
        ({"hidden_leading": True}, 9, '"hidden_leading"'),
        ({"modulus": 0}, 9, '"modulus"'),
        ({"seed": 2**32}, 9, '"seed"'),
        ({"version": 2}, 9, "upgrade"),
        ({"range": "mod"}, 2, "goal on the start"),
        ({}, 101, "100 or less"),
    ],
)
def test_a_profile_that_cannot_be_used(labyrinth, changes, size, cause):
    Path("p.json").write_text(json.dumps(PROFILE | changes))
    assert cause in labyrinth(f"export m.json --profile p.json --size {size}").refusal
