"""`labyrinth identify` on simulated photos, forum JPEGs and grabs of a window."""

import io
import random
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter

from labyrinth_app.mazes import generate, load_profile
from support.long_runs import long, only
from support.pictures import KINDS, ORDERS, drawn, photo
from support.screens import other_maze, other_search

RECIPE = ((1664525, 1, 2**32), "before", True, "rows", "top", 0, 101)


def chances(picture):
    return np.concatenate([picture["walls"]["beside"], picture["walls"]["above"]], axis=None)


def photographed(maze, seed=0, **options):
    rng = random.Random(seed)
    return photo(drawn(maze, ORDERS[0], rng, least=16).rgb, rng, **options)


@pytest.mark.parametrize("number", only([0, 2, 4, 7], among=range(12)))  # one of each kind
def test_a_picture_under_a_pointer_leads_to_the_owners_program(labyrinth, number):
    rng = random.Random(number)
    maze, order = other_maze(rng.choice([14, 20, 27]), *RECIPE), rng.choice(ORDERS)
    screen = drawn(maze, order, rng, pointer=True, least=16)
    Path("picture").write_bytes(KINDS[min(number % 6, 3)](screen.rgb, rng))
    (picture,) = labyrinth("identify picture --json --save-profile p.json").json[0]["pictures"]
    assert np.mean((chances(picture) > 0.5) != np.concatenate(maze.walls, axis=None)) < 0.04
    assert picture["misread"] <= 1
    assert load_profile("p.json").palette == screen.palette
    (result,) = labyrinth(f"run --headless --json --size {maze.size} --profile p.json").json
    assert (*result["start"], *result["goal"]) == (*maze.start, *maze.goal)
    assert result["visited"] == 1 + sum(not failed for *_, failed in other_search(maze, *order))


@pytest.mark.parametrize("number", [1000, 1072])
def test_a_pointers_red_button_is_not_taken_for_the_goal(labyrinth, number):
    """These numbers give a pointer in the shape of a mouse, in the very red of the goal."""
    rng = random.Random(number)
    maze, order = other_maze(rng.randint(8, 50), *RECIPE), rng.choice(ORDERS)
    screen = drawn(maze, order, rng, pointer=rng.random() < 0.7, least=14)
    Image.fromarray(screen.rgb).save("a.png")
    (picture,) = labyrinth("identify a.png --json").json[0]["pictures"]
    assert picture["replays"] == {"walls": True, "ends": True, "trail": True}


def test_our_own_screen_with_text_close_to_the_field(labyrinth):
    labyrinth("run --headless --size 25 --screenshot s.png")
    Path("s.jpg").write_bytes(photo(np.asarray(Image.open("s.png").convert("RGB")), random.Random(3)))
    assert "the port's own recipe" in labyrinth("identify s.jpg").out


def test_what_glare_hides_is_unknown(labyrinth):
    Path("a.jpg").write_bytes(photographed(generate(20), 2, glare=True))
    (picture,) = labyrinth("identify a.jpg --json").json[0]["pictures"]
    assert picture["hidden"] == (chances(picture) == 0.5).sum() > 8
    assert picture["misread"] == 0


def test_a_photo_is_turned_by_its_exif(labyrinth):
    (exif := Image.Exif())[0x112] = 6
    Image.open(io.BytesIO(photographed(generate(16)))).rotate(90, expand=True).save("a.jpg", exif=exif)
    assert labyrinth("identify a.jpg").status == 0


@pytest.mark.parametrize("form", ["{},{} {},{} {},{} {},{}", "{},{},{},{},{},{},{},{}"])
def test_rough_corners_pick_one_field_of_two(labyrinth, form):
    screens = [drawn(maze, ORDERS[0], random.Random(1)) for maze in (generate(12), generate(20))]
    Image.fromarray(np.hstack([screen.rgb for screen in screens])).save("two.jpg", quality=90)
    left, top, right, bottom = screens[0].corners
    corners = form.format(left + 3.5, top, right, top + 4, right - 2, bottom + 3, left, bottom - 3)
    assert "size 12" in labyrinth(f"identify two.jpg --corners {corners}").out


@pytest.mark.usefixtures("short_sweep")
def test_a_picture_that_is_much_hidden_gets_no_negative_verdict(labyrinth):
    screen = drawn(generate(40, 1234), ORDERS[0], random.Random(1))
    left, top, right, bottom = screen.corners
    screen.rgb[top + 9 : bottom - 9, left + 9 : (3 * left + right) // 4] = 0, 255, 255
    Image.fromarray(screen.rgb).save("a.png")
    outcome = labyrinth("identify a.png --report r.html")
    assert "in doubt" in outcome.refusal
    assert (outcome.out, Path("r.html").exists()) == ("", True)


@pytest.mark.parametrize(
    ("kind", "hint"),
    [
        *product(["blank", "tiny"], ["", "--size 24"]),
        ("blurred", ""),
        ("noise", "--size 24"),
        long("blurred", "--size 24"),
        long("noise", ""),
    ],
)
def test_without_a_field_it_says_what_to_do_and_names_no_size(labyrinth, kind, hint):
    make = {
        "blurred": lambda: Image.open(io.BytesIO(photographed(generate(30)))).filter(ImageFilter.BoxBlur(14)),
        "noise": lambda: Image.fromarray(
            np.random.default_rng(0).integers(256, size=(300, 400, 3), dtype=np.uint8)
        ),
        "blank": lambda: Image.new("RGB", (640, 480), "white"),
        "tiny": lambda: Image.new("RGB", (1, 1)),
    }
    make[kind]().save("a.png", compress_level=1)
    refusal = labyrinth(f"identify a.png {hint}").refusal
    assert "take it again" in refusal
    assert "try --size" not in refusal
