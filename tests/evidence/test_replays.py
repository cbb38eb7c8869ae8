"""`identify` on builds that do not share the port's choices: it reads them exactly, and claims no more."""

import random
import re
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from labyrinth_app.mazes import generate, load_profile, save_maze
from support.builds import PRIORITIES, Build
from support.long_runs import only
from support.replaying import round_trip

BEARINGS = {
    "N": (0, 5),
    "NNE": (2, 5),
    "NE": (5, 5),
    "ENE": (5, 2),
    "E": (5, 0),
    "ESE": (5, -2),
    "SE": (5, -5),
}
BEARINGS |= {"SSE": (2, -5), "S": (0, -5), "SSW": (-2, -5), "SW": (-5, -5), "WSW": (-5, -2), "W": (-5, 0)}
BEARINGS |= {"WNW": (-5, 2), "NW": (-5, 5), "NNW": (-2, 5)}
NAMES = {1: "up", 2: "right", 4: "down", 8: "left"}
LINES = 42  # a seed that gives a plain screen, white on black, with a trail of lines
WITHOUT_A_FRAME = 15, 49, 78  # seeds of builds that have none on two sides
ALL = {"walls": True, "ends": True, "trail": True}


def identified(labyrinth, *builds, seed=0, options=""):
    for number, build in enumerate(builds):
        build.screen(random.Random(seed)).save(f"{number}.png")
    names = [f"{number}.png" for number in range(len(builds))]
    (found,) = labyrinth(f"identify --json {options}", *names).json
    return found, {guess["key"]: guess["status"] for guess in found["guesses"]}


@pytest.mark.parametrize("seed", [*only([0, 1, 2, 3, 4, 10], among=range(13)), *WITHOUT_A_FRAME])
def test_the_port_replays_a_build_with_its_look(tmp_path, seed):
    build = Build.random(random.Random(seed))
    found, right, alike = round_trip(build, seed, tmp_path)
    assert right == ALL
    assert False not in found["pictures"][0]["replays"].values()
    assert alike >= 0.99 or not build.is_plain
    for name, entry in (found["tries"] or {}).items():
        assert " ".join(map(NAMES.get, PRIORITIES[build.priority](*BEARINGS[name]))) in entry["possible"]


@pytest.mark.parametrize(
    ("choices", "key", "value"),
    [
        ({"masks": (0, 1, 2, 4, 8)}, "number_is", "one wall"),
        ({"axis": "up is minus"}, "up_is", "below"),
        ({"ranging": "round"}, "range", "round"),
        ({"border": "assigned"}, "border", "assigned"),
        ({"loops": "0..n"}, "ends_among", "all but the last"),
        ({"unmarks": True, "border": "assigned", "ranging": "round"}, "visited_flag", "cleared"),
    ],
)
def test_another_choice_is_corrected_and_marked_as_proved(labyrinth, choices, key, value):
    found, statuses = identified(labyrinth, Build(16, **choices), seed=LINES, options="--save-profile p.toml")
    profile = load_profile("p.toml")
    assert (getattr(profile, key), statuses[key], key in profile.proved) == (value, "corrected", True)
    assert (found["pictures"][0]["size_typed"], "largest_size" in profile.proved) == (16, False)


def test_our_own_choices_replay_and_are_confirmed(labyrinth):
    found, statuses = identified(labyrinth, Build(20))
    assert found["pictures"][0]["replays"] == {"walls": True, "ends": True, "trail": True}
    assert statuses["formula"] == statuses["endpoints_followed"] == "confirmed"
    out = labyrinth("identify 0.png --report r.html").out
    assert out.startswith("Replay of 0.png: walls the same, ends the same, trail the same.")
    assert "</h1>\n<p>Replay of 0.png: walls the same" in Path("r.html").read_text("utf-8")


def test_a_table_that_no_rule_gives_is_inferred_and_its_unused_entries_are_named(labyrinth):
    """The search never stands to the left of the goal's column and below it."""
    build = Build(20, priority="clockwise")
    assert all(x >= build.goal[0] or y >= build.goal[1] for x, y in build.visited)
    found, statuses = identified(labyrinth, build, seed=LINES)
    assert (found["pictures"][0]["replays"], found["orders"], statuses["tries"]) == (ALL, [], "corrected")
    assert (len(found["tries"]["NE"]["possible"]), statuses["first_axis"]) == (24, "open")
    assert re.search(r"never used for .*\bNE\b", labyrinth("identify 0.png").out)


def test_ends_that_no_way_of_drawing_gives_cost_only_themselves(labyrinth):
    build = Build(20)
    build.start, build.goal = (1, 2), (17, 11)
    build._search()
    found, statuses = identified(labyrinth, build, seed=LINES)
    assert found["pictures"][0]["replays"] == {"walls": True, "ends": False, "trail": False}
    assert (statuses["formula"], statuses["ends_order"], found["profile"]["palette"]) == (
        "confirmed",
        "open",
        "bbc",
    )


def test_a_look_that_the_port_cannot_draw_is_not_proved(labyrinth):
    """Its marks are round."""
    build = Build(20)
    screen = build.screen(random.Random(LINES))
    left, top, right, bottom = build.field
    x, y = (
        left + (right - left) * (build.start[0] + 0.5) / 20,
        bottom - (bottom - top) * (build.start[1] + 0.5) / 20,
    )
    ImageDraw.Draw(screen).rectangle((x - 8, y - 8, x + 8, y + 8), "#000")
    ImageDraw.Draw(screen).ellipse((x - 6, y - 6, x + 6, y + 6), "#0f0")
    screen.save("a.png")
    proved = labyrinth("identify a.png --json").json[0]["profile"]["proved"]
    assert ("frames" in proved, "marks" in proved) == (True, False)


def test_a_part_of_a_field_is_never_matched(labyrinth):
    """Its walls are thick, so that it is read by its closed border, which here cuts off two sides."""
    labyrinth("export a.png --size 30")
    picture = Image.open("a.png").convert("RGB")
    pitch = picture.width // 32
    ImageDraw.Draw(picture).rectangle(
        (pitch, 11 * pitch, 21 * pitch + 3, 31 * pitch + 3), outline="#000", width=4
    )
    ImageDraw.Draw(picture).rectangle((0, 0, picture.width, 3 * pitch), "#fff")
    picture.save("a.png")
    assert "edge cannot be found" in labyrinth("identify a.png").refusal


def test_one_wall_that_differs_confirms_nothing(labyrinth):
    maze = generate(20)
    save_maze(maze.with_wall((3, 3), "right", not maze.barrier((3, 3), "right")), "m.json")
    outcome = labyrinth("identify m.json --json")
    assert (outcome.status, outcome.json[0]["pictures"][0]["replays"]["walls"]) == (1, False)
    assert {guess["status"] for guess in outcome.json[0]["guesses"]} == {"open"}


def test_a_later_maze_is_found_from_its_picture_alone(labyrinth):
    found, _ = identified(labyrinth, Build(40, (16807, 0, 2**31 - 1), earlier=(40, 40)))
    (picture,) = found["pictures"]
    assert (picture["round"], picture["replays"]["walls"], found["profile"]["multiplier"]) == (3, True, 16807)


def test_a_later_maze_after_other_sizes_has_a_seed_and_no_round(labyrinth):
    build = Build(24, earlier=(10, 25))
    found, statuses = identified(labyrinth, build, seed=LINES, options="--save-profile p.json")
    (picture,) = found["pictures"]
    assert (picture["round"], picture["replays"], statuses["value"]) == (None, ALL, "open")
    (result,) = labyrinth(f"--headless --json --profile p.json --size 24 --seed {picture['seed']}").json
    assert (result["start"], result["visited"]) == ([*build.start], len(build.visited))


def test_pictures_of_one_run_may_have_any_sizes(labyrinth):
    found, _ = identified(labyrinth, Build(12), Build(30, earlier=(12,)), Build(9, earlier=(12, 30)))
    assert [(each["round"], each["replays"]["walls"]) for each in found["pictures"]] == [
        (1, True),
        (2, True),
        (3, True),
    ]
    assert found["profile"]["size_asked"] == "each maze"
