"""`identify` claims nothing false: not of a damaged picture, and not of what the port draws."""

import json
import random
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

from labyrinth_app.mazes import load_profile
from support import DATA, rgb
from support.builds import Build
from support.long_runs import only

PICTURES = DATA / "faults/pictures"
LIKELY = DATA / "likely-sources"
SHARED_CHOICES = {
    "value": "after",
    "range": "scaled",
    "order": "columns",
    "y_from": "bottom",
    "up_is": "above",
}


@pytest.mark.parametrize("name", ["column-cut-off.png", "one-wall-added.png"])
@pytest.mark.usefixtures("short_sweep")
def test_walls_that_do_not_replay_are_no_match(labyrinth, name):
    outcome = labyrinth("identify --save-profile p.json", PICTURES / name)
    assert (outcome.status, Path("p.json").exists()) == (1, False)
    assert not re.search("100%|generator matches|seed :=", outcome.out)


def test_the_first_line_counts_the_walls_that_differ_in_a_photo(labyrinth):
    first = labyrinth("identify", PICTURES / "four-walls-added.jpg").out.splitlines()[0]
    assert ("4 walls differ" in first, "walls the same" in first) == (True, False)


def test_a_heic_photo_gets_its_advice_under_any_name(labyrinth):
    assert "heif-convert" in labyrinth("identify", PICTURES / "heic-inside.jpg").refusal


def damaged(build, rng):
    """Its screen, with lines of cells cut off or moved round, or with walls drawn in."""
    image = build.screen(rng)
    left, top, right, bottom = build.field
    across, down = (right - left) / build.size, (bottom - top) / build.size
    columns, rows = rng.choice([(1, 0), (0, 1), (1, 1), (2, 2)])
    dx, dy = round(columns * across), round(rows * down)
    match rng.choice(["cut before", "cut after", "shift", "edit"]):
        case "cut before":
            return image.crop((left + dx, top + dy, *image.size))
        case "cut after":
            return image.crop((0, 0, right + 1 - dx, bottom + 1 - dy))
        case "shift":
            field = np.asarray(image)[top:bottom, left:right]
            image.paste(Image.fromarray(np.roll(field, (dy, dx), (0, 1))), (left, top))
        case "edit":
            for _ in range(rng.randint(1, 4)):
                x = left + round(rng.randrange(1, build.size) * across)
                y = top + round(rng.randrange(build.size) * down)
                ImageDraw.Draw(image).line((x, y, x, y + down), image.getpixel((left, top)))
    return image


@pytest.mark.parametrize("seed", only([0, 3], among=range(60)))
@pytest.mark.usefixtures("short_sweep")
def test_a_damaged_screenshot_gives_the_true_formula_or_none(labyrinth, seed):
    rng = random.Random(seed)
    build = Build(rng.randint(12, 24), rng.choice([(25173, 13849, 65536), (16807, 0, 2**31 - 1)]))
    damaged(build, rng).save("s.png")
    status = labyrinth("identify s.png --save-profile p.json").status
    assert Path("p.json").exists() == (status == 0)
    if status == 0:
        found = load_profile("p.json")
        assert (found.multiplier, found.increment, found.modulus) == build.lcg


@pytest.mark.parametrize(("name", "width"), [("07", 505), ("10", 640)])  # 07 has its texts beside the field
def test_run_draws_the_pixels_that_identify_says_it_draws(labyrinth, name, width):
    size = json.loads((LIKELY / f"{name}.json").read_text())["size"]
    assert "draws 100%" in labyrinth("identify --save-profile p.json", LIKELY / f"{name}.png").out
    labyrinth(f"run --headless --size {size} --profile p.json --screenshot s.png")
    assert np.array_equal(rgb(LIKELY / f"{name}.png")[:, :width], rgb("s.png")[:, :width])


def test_a_formula_with_a_rival_is_not_proved_until_a_second_maze_tells(labyrinth):
    first, second = LIKELY / "03.png", LIKELY / "03-second.png"
    labyrinth("identify --save-profile one.json", first)
    assert not {"modulus", "rnd_bits"} & set(load_profile("one.json").proved)
    labyrinth("identify --save-profile two.json", first, second)
    found = load_profile("two.json")
    assert (found.multiplier, found.rnd_bits, "rnd_bits" in found.proved) == (1103515245, "16 to 30", True)


def test_the_size_is_the_one_that_was_typed_also_for_a_field_from_0(labyrinth):
    (found,) = labyrinth("identify --json --size 20", LIKELY / "04.png").json
    assert (found["verdict"], found["profile"]["shown"]) == ("match", "size+1")
