"""Each option, setting and profile key changes what it should, in each front end that takes it.

The cases are held against the product's own tables, so a new entry there fails here until it has a case.
"""

from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from labyrinth_app.cli import exhibit, session
from labyrinth_app.exhibit.scenes import history_art
from labyrinth_app.exhibit.scenes.catalogue import SCENES, show_scene
from labyrinth_app.exhibit.settings.config import Config
from labyrinth_app.exhibit.settings_file import read_config
from labyrinth_app.exhibit.stage import Stage
from labyrinth_app.mazes import Profile, Source, generate, save_maze, save_profile
from labyrinth_app.model import profile_keys as keys
from labyrinth_app.view.options import OPTIONS
from labyrinth_app.web.links import read_link
from labyrinth_app.web.museum import museum_from
from labyrinth_app.web.page import Page
from riscos_compat import Key, Machine
from riscos_compat.hosts import Host, Scripted
from riscos_compat.pen import Colour
from riscos_compat.vdu import Rect
from support.teacher import Teacher

# Profiles

BUILD = Profile(seed=1115)  # in whose first maze of size 12 each key of the search makes a difference
# For each key another value, and what a build needs for that to show.
OTHER = {
    **{name: ([*key.choices][1], {}) for name, key in keys.KEYS.items() if key.choices},
    **dict.fromkeys(keys.COLOURS, (14, {})),
    "seed": (7, {}),
    "multiplier": (4521, {}),
    "increment": (777, {}),
    "modulus": (2**20, {}),
    "rnd_bits": ("16 to 30", {"modulus": 2**32}),
    "border": ("assigned", {}),
    "largest_size": (30, {"filled_to": "maxSize"}),
    "ends_order": ("fx fy sx sy", {}),
    "first_axis": ("y unless level", {}),
    "tries": (dict.fromkeys(["S", "SSW", "SSE", "N", "E", "W"], "left up right down"), {}),
    "mode": (12, {}),
    "room": ((0, 0, 600, 600), {}),
    "place": ("corner", {"room": (0, 0, 610, 610)}),
    "cells": ("trunc", {"room": (0, 0, 610, 610)}),
    "cell": ((30, 20), {}),
    "frames": ((0, 6), {}),
    "wall_inset": ((2, 2), {}),
    "trail_box": ((0.5, 0.5, 0.5, 0.5), {}),
    "mark_box": ((0.5, 0.5, 0.5, 0.5), {}),
    "texts": ({"title": "Mine"}, {}),
}
# These show only in a dialogue or in a rare maze. tests/model/test_profiles.py has a test for each.
ELSEWHERE = {
    "smallest_size",
    "size_asked",
    "goal_redrawn",
    "endpoints_followed",
    "hourglass",
    "bell",
    "after_escape",
}
MAZES = (keys.GENERATOR | keys.RECIPE | keys.FIELD | keys.ENDS).keys() - ELSEWHERE
SEARCH = {*keys.ORDER, *keys.SEARCH}
PLACING = {"mode", "room", "place", "cells", "cell"}
LOOK = keys.LOOK.keys() - PLACING


def output_of(line, name):
    def output(labyrinth, profile):
        save_profile(profile, "p.json")
        outcome = labyrinth(f"{line} --profile p.json")
        assert outcome.status == 0
        return Path(name).read_bytes() if name else outcome.json[0]["solvers"]

    return output


def on_the_desktop(labyrinth, profile):
    teacher = Teacher(Path(), size=12, source=Source(profile=profile))
    teacher.do(Key.COPY)
    return teacher.pixels.tobytes()


def in_a_scene(name):
    def screen(labyrinth, profile):
        save_profile(profile, "p.json")
        Path("c.toml").write_text('profile = "p.json"\nsizes.demo = 12')
        with Machine(host=Host()) as machine:
            stage = Stage(machine, read_config(Path("c.toml")))
            SCENES[name].play(stage, stage.playlists.pick(SCENES["demo"].wish(stage.config.sizes)))
        return machine.vdu.palette[0][machine.vdu.pixels].tobytes()

    return screen


PASCAL = """program p; var s: integer;
import function Rnd(var s: integer): real;
import function Random(a, b: integer; var s: integer): integer;
begin s := 5; writeln(Rnd(s), Random(0, 999, s)) end."""

# As the table in docs/formats.md has it: who takes which keys.
FRONT_ENDS = {
    "run": (
        output_of("run --headless --size 12 --force --spool o", "o"),
        MAZES | SEARCH | LOOK | PLACING | {"texts"},
    ),
    "desktop": (on_the_desktop, MAZES | SEARCH | LOOK),
    "demo scene": (in_a_scene("demo"), MAZES | LOOK | {"first_axis"}),
    "crash scene": (in_a_scene("crash"), LOOK | {"seed", "first_axis"}),
    "export": (output_of("export o.png --size 12 --solver possible", "o.png"), {"seed", "order", "trail"}),
    "survey": (output_of("survey --json --size 12 --rounds 9", None), MAZES | SEARCH),
    "pascal": (
        output_of("pascal p.pas --headless --screenshot o.png", "o.png"),
        {*keys.GENERATOR, "value", "range", "mode", "palette"} - {"seed"},
    ),
}


def test_every_key_of_a_profile_has_a_case():
    assert FRONT_ENDS["run"][1] | ELSEWHERE == keys.KEYS.keys()


@pytest.mark.parametrize("front_end", FRONT_ENDS)
def test_each_key_of_a_profile_arrives(labyrinth, front_end):
    Path("p.pas").write_text(PASCAL)
    shown, taken = FRONT_ENDS[front_end]
    usual = shown(labyrinth, BUILD)
    lost = []
    for key in sorted(taken):
        value, needed = OTHER[key]
        without = shown(labyrinth, replace(BUILD, **needed)) if needed else usual
        if shown(labyrinth, replace(BUILD, **needed, **{key: value})) == without:
            lost.append(key)
    assert lost == []


@pytest.mark.parametrize(("place", "left"), [("corner", 100), ("centred", 200)])
def test_a_field_stands_in_the_corner_or_the_middle_of_its_room(labyrinth, place, left):
    save_profile(
        Profile(room=(200, 0, 800, 800), cell=(40, 40), place=place, paper_colour=0, frame_colour=11),
        "p.json",
    )
    labyrinth("run --headless --size 10 --profile p.json --screenshot s.png")
    assert np.argwhere(np.asarray(Image.open("s.png")) == 11)[:, 1].min() == left


# Options

OF_THE_MAZE = {
    "size": "--size 9",
    "maze": "--maze kruskal",
    "seed": "--seed 7",
    "profile": "--profile p.json",
    "ends": "--ends farthest",
    "start": "--start 0,0",
    "goal": "--goal 0,0",
    "load_maze": "--load-maze m.json",
    "solver": "--solver shortest",
}
OF_THE_SCREEN = {"language": "--language de", "mode": "--mode 12", "font": "--font f", "speed": "--speed 3"}
OF_THE_WINDOW = {"fullscreen": "--fullscreen", "scale": "--scale fit", "mute": "--mute"}
CASES = (
    OF_THE_MAZE
    | OF_THE_SCREEN
    | OF_THE_WINDOW
    | {"stack_limit": "--stack-limit 2", "palette": "--palette bbc"}
)
OF_OUTPUTS = {
    "screenshot",
    "record",
    "spool",
    "force",
    "headless",
    "duration",
    "rounds",
}  # see test_replacing.py
COMMANDS = {
    "run": CASES,
    "desktop": CASES.keys() - {"palette", "font"},
    "replay v": {*OF_THE_WINDOW, "mode", "palette", "font", "speed"},
    "pascal p.pas": {*OF_THE_WINDOW, "mode", "palette", "font", "profile"},
    "export o.svg": OF_THE_MAZE.keys() | {"language"},
}


def test_every_option_has_a_case():
    assert CASES.keys() | OF_OUTPUTS == OPTIONS.keys()


@pytest.fixture
def windows(monkeypatch):
    """The options of each window that a command opens, and what it shows there in its first three seconds."""
    opened = []

    def open_window(mode, options):
        screens = []

        def look():
            screens.append(host.display.vdu.palette[0][host.display.vdu.pixels[::2]].tobytes())

        host = Scripted(0.1, look, [] if options.kiosk else "20\r", 0.5, look, 2, look)
        opened.append((options, screens))
        return host

    for command in session, exhibit:
        monkeypatch.setattr(command, "open_window", open_window)
    return opened


@pytest.mark.parametrize("command", COMMANDS)
def test_each_option_arrives(labyrinth, windows, command):
    save_profile(Profile(multiplier=4521), "p.json")
    save_maze(generate(5), "m.json")
    Path("f").write_bytes(b"".join(bytes([23, code, *[255] * 8]) for code in range(32, 127)))
    Path("v").write_text("Some text")
    Path("p.pas").write_text(PASCAL)

    def shown(option):
        assert labyrinth(f"{command} {option}").status == 0
        return windows.pop() if windows else Path("o.svg").read_bytes()

    usual = shown("")
    assert shown("") == usual
    assert [name for name in sorted(COMMANDS[command]) if shown(CASES[name]) == usual] == []


# The exhibit's settings

SETTINGS = {
    "scenes": 'scenes = "history"',
    "cards": 'scenes = "a"\ncards.a.text = "Ours"',
    "languages": 'languages = "fr"',
    "input": 'input = "touch"',
    "keys": 'keys.up = "w"',
    "idle_seconds": "idle_seconds = 5",
    "pace": "pace = 3",
    "sizes": "sizes.demo = 9",
    "profile": 'profile = "p.json"',
}
OF_A_GALLERY = {
    "exit_chord": 'exit_chord = "ctrl+x"',
    "volume": "volume = 1",
    "screen": "screen = 1",
    "scale": 'scale = "whole"',
}


def test_every_setting_has_a_case():
    with_tests_of_their_own = {"hours", "usage_log", "files", "programs", "label"}
    assert {*SETTINGS, *OF_A_GALLERY, *with_tests_of_their_own} == {each.name for each in fields(Config)}


def test_each_setting_arrives_in_the_gallery(labyrinth, windows):
    save_profile(Profile(seed=7), "p.json")

    def shown(setting):
        Path("c.toml").write_text(setting if "scenes" in setting else f'scenes = "demo"\n{setting}')
        assert labyrinth("exhibit --config c.toml").status == 0
        return windows.pop()

    usual = shown("")
    by_a_visitor = {"keys", "idle_seconds"}  # see tests/exhibit/test_visitors.py
    assert [
        key
        for key, line in (SETTINGS | OF_A_GALLERY).items()
        if shown(line) == usual and key not in by_a_visitor
    ] == []


def page_of(settings=None, profile=None):
    Path("baked").mkdir(exist_ok=True)
    for name, data in museum_from(settings, profile).files.items():
        Path("baked", name).write_bytes(data)
    return Page(None, Path("baked"))


@pytest.mark.parametrize("key", SETTINGS)
def test_each_setting_arrives_on_the_page(labyrinth, key):
    save_profile(Profile(seed=7), "p.json")
    (path := Path("c.toml")).write_text(SETTINGS[key])
    assert (
        getattr(page_of(path)._config, key)
        == getattr(read_config(path), key)
        != getattr(read_config(None), key)
    )


def test_the_page_takes_a_profile_with_its_mode(labyrinth):
    save_profile(profile := Profile(mode=12, palette="bbc"), "p.json")
    settings = page_of(profile=Path("p.json"))._settings(read_link("http://x/", ["en"]))
    assert (settings.mode, settings.palette, settings.source.profile) == (12, "bbc", profile)


def seconds_of(scene, setting):
    Path("c.toml").write_text(setting)
    with Machine(host=Host()) as machine:
        show_scene(Stage(machine, read_config(Path("c.toml"))), scene)
    return machine.now


@pytest.mark.parametrize("scene", [name for name in SCENES if name != "history"])
def test_a_greater_pace_shortens_each_scene(labyrinth, scene):
    assert seconds_of(scene, "pace = 10") < seconds_of(scene, "pace = 5")


@pytest.mark.parametrize(("letters", "seconds"), [(5, 8), (300, 3 + 300 / 15)])
def test_a_card_stays_for_as_long_as_it_takes_to_read(labyrinth, letters, seconds):
    assert seconds_of("a", f'cards.a.text = "{"word " * (letters // 5)}"') == pytest.approx(seconds, abs=0.2)


# What else is passed on


@pytest.mark.parametrize(("room", "place"), [((0, 0, 800, 800), "corner"), ((240, 0, 800, 800), "centred")])
def test_identify_saves_where_the_field_stands(labyrinth, room, place):
    save_profile(Profile(room=room), "p.json")
    labyrinth("run --headless --size 10 --profile p.json --screenshot s.png")
    assert labyrinth("identify s.png --json").json[0]["profile"]["place"] == place


@pytest.mark.parametrize("film", ["f.gif", "f.mp4"])
def test_the_bell_is_heard_while_it_is_filmed(labyrinth, film):
    host = Scripted(1)
    labyrinth(f"run --size 4 --maze kruskal --solver shortest --speed 999 --record {film}", host=host)
    assert host.bells == 1


def test_each_card_of_the_history_has_its_own_drawing(labyrinth):
    names = "maze", "help_file", "computer", "compiler", "through_the_wall", "overflow", "window"
    area = Rect.sized(432, 62, history_art.WIDTH, history_art.HEIGHT)
    shown = []
    with Machine(host=Host()) as machine:
        stage = Stage(machine, read_config(None))
        stage.hold = lambda seconds: shown.append(machine.vdu.pixels[area.slices].copy())
        SCENES["history"](stage)
        for name, pixels in zip(names, shown, strict=True):
            stage.canvas.fill(area, Colour.CREAM)
            getattr(history_art, name)(stage.canvas.within(area, area[:2]))
            assert np.array_equal(machine.vdu.pixels[area.slices], pixels), name
