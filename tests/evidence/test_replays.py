"""`identify` on builds that do not share the port's choices: it reads them exactly, and claims no more."""

import random
from pathlib import Path

import pytest

from labyrinth_app.mazes import generate, load_maze, save_maze
from support.builds import WAYS, Build

SIDES = dict(zip(WAYS, ["up", "right", "down", "left"], strict=True))


def has_the_walls(maze, build):
    ways = [(cell, way) for cell in build.cells for way in WAYS]
    return maze.size == build.size and all(
        build.is_open(cell, way) == (not maze.barrier(cell, SIDES[way])) for cell, way in ways
    )


def identified(labyrinth, *builds, seed=0, options=""):
    for number, build in enumerate(builds):
        build.screen(random.Random(seed)).save(f"{number}.png")
    names = [f"{number}.png" for number in range(len(builds))]
    (found,) = labyrinth(f"identify --json {options}", *names).json
    return found, {guess["key"]: guess["status"] for guess in found["guesses"]}


@pytest.mark.parametrize("seed", range(16))
def test_a_part_replays_only_if_the_port_then_makes_it_as_the_build_did(labyrinth, seed):
    build = Build.random(random.Random(seed))
    found, _ = identified(labyrinth, build, seed=seed, options="--save-maze read.json --save-profile p.json")
    (picture,) = found["pictures"]
    assert has_the_walls(load_maze("read.json"), build)
    assert (picture["start"], picture["goal"]) == ([*build.start], [*build.goal])
    if found["verdict"] != "match":
        assert (build.border, picture["replays"]) == ("assigned", dict.fromkeys(["walls", "ends", "trail"]))
        return
    (result,) = labyrinth(
        f"--headless --json --profile p.json --size {picture['size_typed']} --save-maze m.json"
    ).json
    made = load_maze("m.json")
    assert picture["replays"]["walls"] == has_the_walls(made, build)
    assert picture["replays"]["ends"] == ((made.start, made.goal) == (build.start, build.goal))
    if picture["replays"]["trail"]:
        assert (result["visited"], result["path_length"] or -1) == (len(build.visited), len(build.path) - 1)


def test_our_own_choices_replay_and_are_confirmed(labyrinth):
    found, statuses = identified(labyrinth, Build(20))
    assert found["pictures"][0]["replays"] == {"walls": True, "ends": True, "trail": True}
    assert statuses["formula"] == statuses["endpoints_followed"] == "confirmed"
    out = labyrinth("identify 0.png --report r.html").out
    assert out.startswith("Replay of 0.png: walls the same, ends the same, trail the same.")
    assert "</h1>\n<p>Replay of 0.png: walls the same" in Path("r.html").read_text("utf-8")


def test_the_best_of_wrong_orders_is_no_order(labyrinth):
    found, statuses = identified(labyrinth, Build(20, priority="clockwise"))
    assert (found["pictures"][0]["replays"], found["orders"]) == (
        {"walls": True, "ends": True, "trail": False},
        [],
    )
    assert {statuses[key] for key in ("first_axis", "last_retreat", "level_x", "level_y", "trail")} == {
        "open"
    }


def test_one_wall_that_differs_confirms_nothing(labyrinth):
    maze = generate(20)
    save_maze(maze.with_wall((3, 3), "right", not maze.barrier((3, 3), "right")), "m.json")
    outcome = labyrinth("identify m.json --json")
    assert (outcome.status, outcome.json[0]["pictures"][0]["replays"]["walls"]) == (0, False)
    assert {guess["status"] for guess in outcome.json[0]["guesses"]} == {"open"}


def test_a_later_maze_is_found_from_its_picture_alone(labyrinth):
    found, _ = identified(labyrinth, Build(40, (16807, 0, 2**31 - 1), earlier=(40, 40)))
    (picture,) = found["pictures"]
    assert (picture["round"], picture["replays"]["walls"], found["profile"]["multiplier"]) == (3, True, 16807)


def test_pictures_of_one_run_may_have_any_sizes(labyrinth):
    found, _ = identified(labyrinth, Build(12), Build(30, earlier=(12,)), Build(9, earlier=(12, 30)))
    assert [(each["round"], each["replays"]["walls"]) for each in found["pictures"]] == [
        (1, True),
        (2, True),
        (3, True),
    ]


def test_a_generator_without_an_increment_is_swept(labyrinth):
    found, _ = identified(labyrinth, Build(40, (4485, 0, 65536)))
    assert (found["profile"]["multiplier"], found["profile"]["increment"]) == (4485, 0)
