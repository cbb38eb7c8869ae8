"""`labyrinth identify` on clean screens and typed mazes, and the profiles that it saves."""

import json
import random
import re
import sys
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from labyrinth_app.mazes import (
    Maze,
    Order,
    Profile,
    generate,
    load_maze,
    load_profile,
    rounds,
    save_maze,
    save_profile,
    solve,
)
from support.long_runs import only
from support.mazes import passages
from support.pictures import ORDERS, drawn
from support.screens import other_maze, other_search, photograph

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
LIKE_OURS = 2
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


def shot(maze, name="shot.png", order=ORDERS[0], **options):
    """In the desktop's palette, with lines."""
    return photograph(drawn(maze, order, random.Random(LIKE_OURS), **options).rgb, name)


def statuses(outcome):
    return {guess["key"]: guess["status"] for guess in outcome.json[0]["guesses"]}


@pytest.mark.parametrize("lcg", GENERATORS)
def test_each_published_generator_is_known(labyrinth, lcg):
    save_maze(other_maze(12, lcg, *RECIPE[1:]), "m.json")
    (found,) = labyrinth("identify m.json --json").json
    assert (found["verdict"], found["profile"]["multiplier"]) == ("match", lcg[0])
    assert found["pictures"][0]["replays"]["walls"]


@pytest.mark.parametrize("number", only([1, 3, 4, 8, 14], among=range(len(GENERATORS))))
def test_other_builds_are_read_identified_and_reproduced(labyrinth, number):
    rng = random.Random(number)
    size, hidden = rng.choice([7, 11, 13, 19, 25, 41, 55]), rng.randrange(2)
    choices = ("after", "before"), (True, False), ("columns", "rows"), ("bottom", "top")
    filled = rng.choice([size + hidden, size + hidden + 1, 101])
    maze = other_maze(size, GENERATORS[number % len(GENERATORS)], *map(rng.choice, choices), hidden, filled)
    photograph(
        (screen := drawn(maze, order := rng.choice(ORDERS), rng)).rgb,
        name := "shot" + rng.choice([".png", ".bmp"]),
        scale=rng.choice([(1, 1), (1, 2), (2, 2), (3, 3)]),
        border=rng.choice([((0, 0), (0, 0)), ((36, 35), (21, 23))]),
        colour=rng.choice([(0, 0, 0), (255, 255, 255), (0, 0, 255)]),
    )
    outcome = labyrinth(f"identify {name} --save-maze read.json --save-profile p.json")
    assert (outcome.status, outcome.err) == (0, "")
    assert "Start and goal follow" in outcome.out
    labyrinth(f"run --headless --size {size} --profile p.json --save-maze made.json --trace t")
    moves = [json.loads(line) for line in Path("t").read_text().splitlines()[1:]]
    stretches = [(b, a, True) if failed else (a, b, False) for a, b, failed in other_search(maze, *order)]
    made = [(tuple(move["from"]), tuple(move["to"]), move["kind"] == "back") for move in moves]
    if screen.trail == "lines":
        assert set(made) == set(stretches)
    assert {(a if back else b, back) for a, b, back in made} == {
        (a if back else b, back) for a, b, back in stretches
    }
    assert load_profile("p.json").palette == screen.palette
    assert visible(load_maze(Path("read.json"))) == visible(maze) == visible(load_maze(Path("made.json")))


@pytest.mark.parametrize(
    ("size", "mode", "output"),
    [(100, 13, "--screenshot s.spr"), (100, 12, "--screenshot s.png"), (20, 27, "--spool s")],
)
def test_our_own_screen_gives_our_own_recipe(labyrinth, size, mode, output):
    labyrinth(f"run --headless --size {size} --mode {mode} {output}")
    outcome = labyrinth(f"identify {output.split()[1]}")
    assert (outcome.status, "the port's own recipe" in outcome.out) == (0, True)


def test_an_exported_picture_with_thick_walls_is_read(labyrinth):
    labyrinth("export p.png --size 15 --solution")
    assert labyrinth("identify p.png --size 15").status == 0


def flipped(maze, count):
    for cell in random.Random(1).sample(
        [(x, y) for x in range(maze.size - 1) for y in range(maze.size)], count
    ):
        maze = maze.with_wall(cell, "right", not maze.barrier(cell, "right"))
    return maze


@pytest.mark.parametrize(("lcg", "wrong"), [(RECIPE[0], 1), (RECIPE[0], 70), ((4521, 777, 65536), 60)])
@pytest.mark.usefixtures("short_sweep")
def test_wrong_walls_are_counted_and_are_no_match(labyrinth, lcg, wrong):
    save_maze(maze := flipped(other_maze(34, lcg, *RECIPE[1:]), wrong), "typed.json")
    (found,) = labyrinth("identify typed.json --json --save-maze m.json").json
    assert (found["verdict"], found["profile"], found["pictures"][0]["misread"]) == ("no-match", None, wrong)
    assert visible(load_maze("m.json")) == visible(maze)


@pytest.mark.parametrize("form", ["micromouse", "utf-16"])
def test_a_typed_maze(labyrinth, form):
    labyrinth("export m.txt --size 8")
    if form == "utf-16":
        Path("m.txt").write_text(Path("m.txt").read_text(), "utf-16", newline="\r\n")
    found = statuses(labyrinth("identify m.txt --json"))
    assert (found["formula"], found["first_axis"], found["palette"]) == ("confirmed", "open", "open")


@pytest.mark.usefixtures("short_sweep")
def test_nothing_matches_a_random_maze_which_is_saved_all_the_same(labyrinth):
    maze = Maze(np.random.default_rng(0).integers(5, size=(34, 34)), (3, 4), (20, 9))
    outcome = labyrinth("identify --save-maze m.json --save-profile p.json", shot(maze))
    assert (outcome.status, "Nothing matched" in outcome.out, Path("p.json").exists()) == (1, True, False)
    assert visible(load_maze(Path("m.json"))) == visible(maze)


def test_a_second_maze_decides_what_the_first_cannot(labyrinth):
    """Each has 40 walls, and of those in the first picture a third are painted over."""
    first, second, third = (shot(each.maze, f"{each.number}.png") for each in islice(rounds(5), 3))
    pixels = np.array(Image.open(first))
    left, top, right, bottom = drawn(generate(5), ORDERS[0], random.Random(LIKE_OURS)).corners
    pixels[top + 2 : (top + bottom) // 2, left + 2 : (left + right) // 2] = 0, 255, 255
    pixels[top + 2 : bottom - 1, left + 2 : left + (right - left) // 4] = 0, 255, 255
    Image.fromarray(pixels).save("hidden.png")
    assert labyrinth("identify hidden.png").status != 0
    (found,) = labyrinth("identify --json hidden.png", third, second).json
    assert [picture["round"] for picture in found["pictures"]] == [1, 3, 2]
    (found,) = labyrinth("identify --json hidden.png", first).json
    assert (found["verdict"], [picture["round"] for picture in found["pictures"]]) == ("match", [1, 1])


def test_a_later_picture_that_does_not_follow_is_named(labyrinth):
    outcome = labyrinth("identify", shot(generate(9)), shot(generate(9, 5), "other.png"))
    assert "other.png shows none of its first 32 mazes" in outcome.out


def test_it_says_which_parts_of_the_order_the_trail_decides(labyrinth):
    """By the model: a part is decided if all orders that leave this trail agree on it."""
    maze, truth = generate(20), ("y unless level", "second axis", "left", "down")
    alike = [order for order in ORDERS if set(other_search(maze, *order)) == set(other_search(maze, *truth))]
    outcome = labyrinth("identify --json", shot(maze, order=truth))
    assert {tuple(order.values()) for order in outcome.json[0]["orders"]} == set(alike)
    for key, ours, values in zip(Order._fields, ORDERS[0], zip(*alike, strict=True), strict=True):
        expected = "corrected" if ours not in values else "confirmed" if len(set(values)) == 1 else "open"
        assert statuses(outcome)[key] == expected


def test_a_search_that_was_caught_midway(labyrinth):
    truth = ("x unless level", "first axis", "right", "up")
    (found,) = labyrinth("identify --json", shot(generate(20), order=truth, moves=40)).json
    so_far = {order: set(other_search(generate(20), *order)[:40]) for order in ORDERS}
    alike = {order for order in ORDERS if so_far[order] == so_far[truth]}
    assert alike <= {tuple(order.values()) for order in found["orders"]} < set(ORDERS)


def test_the_trail_of_another_search_leaves_the_order_open(labyrinth):
    labyrinth("run --headless --size 20 --solver shortest --screenshot s.png")
    outcome = labyrinth("identify s.png")
    assert (outcome.status, "fits no order of tries that we know" in outcome.out) == (0, True)


def test_the_report_needs_no_other_file_and_a_name_stays_text(labyrinth):
    labyrinth("identify --report r.html", shot(generate(12), "a&amp;b.png"))
    page = Path("r.html").read_text("utf-8")
    assert "a&amp;amp;b.png" in page
    assert {link[:10] for link in re.findall(r'(?:href|src)="([^"]*)', page)} == {"data:image"}
    assert page.count("<svg") == 3
    assert page.count('<tr class="') == len(statuses(labyrinth("identify --json a&amp;b.png")))


def test_another_generator_can_be_named(labyrinth):
    name = shot(other_maze(12, (25214903917, 11, 2**48), *RECIPE[1:]))
    assert labyrinth(f"identify --size 12 --lcg 25214903917,11,{2**48}", name).status == 0


@pytest.mark.parametrize("size", [2, 3, 4])
def test_a_small_maze_decides_nothing(labyrinth, size):
    maze = other_maze(size, *RECIPE)
    photograph(
        drawn(maze, ORDERS[0], random.Random(0)).rgb, "s.png", border=((9, 9), (9, 9)), colour=(99, 99, 99)
    )
    outcome = labyrinth(f"identify s.png --size {size} --save-maze m.json")
    assert visible(load_maze(Path("m.json"))) == visible(maze)
    assert (outcome.status, "too small to decide" in outcome.out) == (1, True)


def test_endpoints_that_do_not_follow_are_recorded_and_run_says_so(labyrinth):
    name = shot(Maze(other_maze(20, *RECIPE).w, (0, 0), (19, 19)))
    assert "do not follow" in labyrinth("identify --size 20 --save-profile p.json", name).out
    assert (
        json.loads(Path("p.json").read_text()).items()
        > (PROFILE | {"endpoints_followed": False, "version": 4}).items()
    )
    assert "unproven" in labyrinth("run --headless --size 5 --profile p.json").err


@pytest.mark.parametrize("number", range(4))
def test_without_opencv_a_field_without_a_border_is_read_with_or_without_its_area(
    labyrinth, monkeypatch, number
):
    screen = drawn(other_maze(20, *RECIPE), ORDERS[0], random.Random(number), border=False)
    monkeypatch.setitem(sys.modules, "cv2", None)
    photograph(screen.rgb, "shot.png", scale=(2, 2))
    assert labyrinth("identify shot.png").status == 0
    Image.open("shot.png").save("shot.jpg")
    assert re.search(r'pip install "\.\[photos\]".*--area', labyrinth("identify shot.jpg").refusal)
    area = ",".join(str(2 * corner + number % 2) for corner in screen.corners)
    assert labyrinth(f"identify shot.png --area {area}").status == 0


@pytest.mark.parametrize("size", [10, 18, 21, 40])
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
        ({"version": 5}, 9, "upgrade"),
        ({"range": "mod"}, 2, "goal on the start"),
        ({}, 101, "100 or less"),
    ],
)
def test_a_profile_that_cannot_be_used(labyrinth, changes, size, cause):
    Path("p.json").write_text(json.dumps(PROFILE | changes))
    assert cause in labyrinth(f"export m.json --profile p.json --size {size}").refusal


OTHER = Profile(first_axis="y unless level", last_retreat="second axis", level_x="left", palette="bbc")


@pytest.mark.parametrize("order", ORDERS)
def test_solve_follows_an_order(order):
    maze = generate(14, 13111)
    moves = [
        (b, a, True) if kind == "back" else (a, b, False)
        for kind, a, b in solve(maze, order=Order(*order)).moves
    ]
    assert moves == other_search(maze, *order)


def test_the_report_names_a_picture_without_its_folder(labyrinth):
    Path("private").mkdir()
    labyrinth("export private/a.png")
    labyrinth("export private/b.png --seed 5")
    labyrinth("identify private/a.png private/b.png --report r.html")
    report = Path("r.html").read_text("utf-8")
    assert ("But b.png shows none" in report, "private" in report) == (True, False)


def test_every_command_follows_the_profiles_order_and_the_screens_its_palette(labyrinth):
    save_profile(OTHER, "p.json")
    stretches = other_search(generate(20), *OTHER.search_order)
    visited = 1 + sum(not failed for *_, failed in stretches)
    assert visited != 122  # the port's own
    labyrinth("export m.json")
    for maze in "--size 20", "--load-maze m.json":
        assert (
            labyrinth(f"run --headless --json {maze} --profile p.json --screenshot s.png").json[0]["visited"]
            == visited
        )
    assert labyrinth("identify s.png --json").json[0]["profile"]["palette"] == "bbc"
    (figures,) = labyrinth("survey --json --size 20 --rounds 1 --profile p.json").json
    assert figures["solvers"]["possible"]["mean_visited"] == visited
    labyrinth("export a.svg --solver possible --profile p.json")
    points = re.search('points="([^"]*)', Path("a.svg").read_text("utf-8"))[1].split()
    assert len(points) == 1 + sum(-1 if failed else 1 for *_, failed in stretches)

    Path("e.toml").write_text('scenes = ["demo"]\n[sizes]\ndemo = [20]')
    labyrinth("exhibit --headless --config e.toml --profile p.json --screenshot e.png")
    shown = labyrinth("identify --json e.png").json[0]
    assert {guess["key"]: guess["possible"] for guess in shown["guesses"]}["palette"] == [
        "a mode's default, white on black"
    ]
    assert OTHER.search_order._asdict() in shown["orders"]


def test_the_reports_path_is_dark_blue_and_its_dead_ends_light_blue(labyrinth):
    labyrinth("identify --report r.html", shot(generate(20), "a.png"))
    drawing = ElementTree.fromstring(re.findall("<svg.*?</svg>", Path("r.html").read_text("utf-8"))[-1])
    light, dark = (each for each in drawing if each.get("stroke") in ("#00BBFF", "#004499"))
    moves = other_search(generate(20), "longer, x on ties", "first axis", "right", "up")
    assert (light.get("stroke"), light.get("d").count("M")) == (
        "#00BBFF",
        sum(not failed for *_, failed in moves),
    )
    assert (dark.get("stroke"), len(dark.get("points").split())) == ("#004499", 36)  # a path of 35 steps
