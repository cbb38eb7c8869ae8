"""A profile that is written by hand, and how the program follows each of its keys."""

import json
import random
from dataclasses import replace
from importlib.metadata import version
from itertools import islice
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.mazes import Maze, Profile, generate, load_profile, rounds, save_profile, solve
from labyrinth_app.model import tries
from labyrinth_app.model.profile_keys import KEYS
from riscos_compat import Key
from riscos_compat.hosts import Scripted
from riscos_compat.xlib import Rnd
from support import DATA, rgb
from support.builds import Build
from support.replaying import has_the_walls

EXAMPLE = Path(__file__).parents[2] / "docs/examples/profile.toml"
VERSION = version("labyrinth-riscos")
HEAD = 'format = "labyrinth-profile"\nversion = 3\n'
BLACK, WHITE, YELLOW, GREEN, BLUE = (0, 0, 0), (255, 255, 255), (255, 255, 0), (0, 255, 0), (0, 0, 255)
ODD = Profile(
    range="round",
    ends_order="fx fy sx sy",
    tries={"N": "left up right down"},
    mode=12,
    palette="bbc",
    wall_colour=3,
    room=(8, 8, 900, 900),
    frames=(),
    trail_box=(0.5, 0.5, 0.5, 0.5),
    texts={"no-path": 'Kein "Weg", Größe {visited}'},
    proved=("mode", "range"),
)


def written(*lines):
    Path("p.toml").write_text(HEAD + "\n".join(lines), "utf-8")
    return "--profile p.toml"


@pytest.mark.parametrize("name", ["p.json", "p.toml", "P.TOML"])
def test_both_kinds_of_file_hold_every_key(tmp_path, name):
    save_profile(ODD, tmp_path / name)
    loaded = load_profile(tmp_path / name)
    assert (loaded, loaded.proved) == (ODD, ODD.proved)
    assert all(key in (tmp_path / name).read_text("utf-8") for key in KEYS)


def test_toml_says_which_keys_are_proved(tmp_path):
    save_profile(ODD, tmp_path / "p.toml")
    text = (tmp_path / "p.toml").read_text("utf-8")
    assert ("# Screen mode. Proved." in text, "# Palette. A guess." in text) == (True, True)


def test_the_example_is_the_ports_own_and_each_key_that_it_leaves_out_can_be_put_in(tmp_path):
    save_profile(Profile(), tmp_path / "p.toml")
    text = EXAMPLE.read_text("utf-8")
    assert text == (tmp_path / "p.toml").read_text("utf-8")
    for key in KEYS:
        text = text.replace(f"# {key} = ", f"{key} = ")
    (tmp_path / "p.toml").write_text(text, "utf-8")
    assert None not in vars(load_profile(tmp_path / "p.toml")).values()


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('boarder = "added"', "did you mean border?"),
        ('ends_order = "sx sx fx fy"', "in some order"),
        ('tries = { N = "up up down left" }', '"tries.N" must be the four directions'),
        ('tries = { north = "up right down left" }', '"tries.north" is unknown'),
        ("mode = 0", '"mode" must be'),
        ("room = [0, 0, 900]", "[x, y, width, height]"),
        ("room = [600, 0, 900, 900]", "reaches beyond mode 27"),
        ("room = [0, 0, 60, 60]", "choose 15 or less"),
        ("trail_box = [0.6, 0, 0.4, 1]", "left <= right"),
        ('texts = { title = "{round.__class__}" }', "placeholder"),
        ("smallest_size = 30", "choose from 30 to 100"),
        ("smallest_size = 30\nlargest_size = 25", "change one"),
    ],
)
def test_a_fault_gets_one_sentence(labyrinth, line, cause):
    assert cause in labyrinth(f"--headless --size 20 {written(line)}").refusal


def test_an_older_version_opens_as_it_did(labyrinth):
    save_profile(Profile(), "p.json")
    fields = json.loads(Path("p.json").read_text())
    old = {
        key: fields[key]
        for key in [*[*fields][:6], "value", "range", "order", "y_from", "hidden_leading", "filled_to"]
    }
    Path("p.json").write_text(json.dumps(old | {"version": 2, "endpoints_followed": True, "mode": 12}))
    outcome = labyrinth("--headless --size 5 --profile p.json --screenshot s.png")
    assert ('"mode" has no effect unless "version" is 3' in outcome.err, rgb("s.png").shape) == (
        True,
        (480, 640, 3),
    )


@pytest.mark.parametrize(
    ("choices", "profile"),
    [
        ({"ranging": "short", "border": "assigned"}, Profile(range="15 bits mod", border="assigned")),
        ({"ranging": "round", "draws": (1, 3, 0, 2)}, Profile(range="round", ends_order="fx sx fy sy")),
        ({"loops": "0..n"}, Profile(shown="size+1", ends_among="all but the last")),
        ({"masks": (0, 1, 2, 4, 8), "axis": "up is minus"}, Profile(number_is="one wall", up_is="below")),
    ],
)
def test_the_mazes_are_those_of_an_independent_build_even_where_the_goal_fell_on_the_start(
    labyrinth, choices, profile
):
    profile = replace(profile, goal_redrawn=False)
    builds = [Build(3, earlier=(3,) * number, **choices) for number in range(30)]
    assert any(build.start == build.goal for build in builds)
    save_profile(profile, "p.json")
    results = labyrinth("--headless --json --size 3 --rounds 30 --profile p.json").json
    for build, (_, _, maze), result in zip(
        builds, islice(rounds(3, profile=profile), 30), results, strict=True
    ):
        assert has_the_walls(maze, build)
        assert (maze.start, tuple(result["start"])) == (build.start, build.start)
        assert maze.goal == build.goal or build.start == build.goal


@pytest.mark.parametrize("seed", range(8))
def test_a_search_that_clears_its_flags_and_is_hurried_leaves_the_same_picture(seed):
    rng = random.Random(seed)
    build = Build(5, (69069, rng.randrange(1, 999, 2), 2**32), unmarks=True)
    maze = Maze([[build.cells[x, y] for y in range(5)] for x in range(5)], build.start, build.goal)
    order = Profile(visited_flag="cleared").search_order
    moves = [
        (b, a, True) if kind == "back" else (a, b, False) for kind, a, b in solve(maze, order=order).moves
    ]
    assert moves == build.stretches
    hurried = []
    tries.backtrack(maze, order, lambda *stretch: hurried.append(stretch), patience=seed * 4)
    last_colours = [
        {frozenset(ends): failed for *ends, failed in each} for each in (hurried, build.stretches)
    ]
    assert last_colours[0] == last_colours[1]


def test_the_screen_has_the_mode_the_room_the_colours_and_the_shapes(labyrinth):
    """In mode 12 a pixel is 2 by 4 units, so each of the 20 cells has 20 by 10. The start is (6, 19)."""
    look = 'mode = 12\npalette = "bbc"\nwall_colour = 3\nroom = [40, 40, 800, 800]\nframes = [8]'
    shapes = "trail_box = [0.5, 0.5, 0.5, 0.5]\nmark_box = [0, 0, 1, 1]\nmarks = 'outlined'"
    labyrinth(f"--headless --size 20 --screenshot s.png {written(look, shapes)}")
    screen = rgb("s.png")[::-1].swapaxes(0, 1)
    assert screen.shape == (640, 256, 3)
    assert (screen[16:425, [8, 212]] == YELLOW).all()
    assert (screen[[140, 160], 201:210] == GREEN).all()
    assert [tuple(each) for each in screen[149:152, 202]] == [BLACK, BLUE, BLACK]
    assert (screen[432:] == YELLOW).all(axis=2).any()  # the texts
    assert not screen[:425, 213:].any()


def test_the_dialogue_has_the_limits_and_the_texts_and_may_ask_each_time(labyrinth):
    lines = "smallest_size = 10", "largest_size = 40", 'size_asked = "each maze"', 'shown = "size+1"'
    texts = 'texts = { ask_size = "Größe {low}..{high}:", title = "Nr. {round}: {size}" }'
    out = labyrinth(f"--headless {written(*lines, texts)}", stdin="9\n10\ny\n12\nn\n").out
    assert (out.count("Größe 10..40:"), "Nr. 1: 10" in out, "Nr. 2: 12" in out) == (3, True, True)
    results = labyrinth("--headless --json --profile p.toml", stdin="10\ny\n12\nn\n").json
    assert [result["size"] for result in results] == [11, 13]


@pytest.mark.parametrize(
    ("line", "bells", "asks"), [("", 0, True), ('bell = "always"\nafter_escape = "end"', 1, False)]
)
def test_what_follows_an_escape(labyrinth, line, bells, asks):
    labyrinth(f"--size 20 {written(line)}", host=(host := Scripted(1, Key.ESCAPE, 1)))
    assert (host.bells, host.ran_out) == (bells, asks)


@pytest.mark.parametrize(("choice", "shows"), [("throughout", True), ("making", False)])
def test_the_hourglass_during_the_search(labyrinth, choice, shows):
    def pointer_during(*options):
        seen = []
        labyrinth("--size 20", *options, host=(host := Scripted(2, lambda: seen.append(host.picture()))))
        return (seen[0] == (0, 255, 255)).all(axis=2)

    profile = written(f"hourglass = {choice!r}").split()
    assert np.array_equal(pointer_during(*profile), pointer_during()) == shows


@pytest.mark.parametrize("command", ["desktop --size 20 --duration 1", "exhibit --config e.toml"])
def test_the_other_front_ends_take_the_colours(labyrinth, command):
    Path("e.toml").write_text('scenes = ["demo"]\npace = 10\n[sizes]\ndemo = [20]')
    profile = written("paper_colour = 13", "wall_colour = 9", "trail = 'arrows'", "frames = []")
    assert labyrinth(f"{command} --headless --screenshot s.png {profile}").status == 0
    olive, yellow = (
        (rgb("s.png") == colour).all(axis=2).sum() for colour in ((0x55, 0x88, 0), (0xEE, 0xEE, 0))
    )
    assert (olive > 50_000, yellow > 5000) == (True, True)


def test_a_sheet_takes_the_style_of_the_trail(labyrinth):
    labyrinth(f"export a.svg --solution {written('trail = ' + repr('blocks'))}")
    assert (
        Path("a.svg").read_text("utf-8").count('fill="#004499"')
        == solve(generate(20), "shortest").path_length
    )


@pytest.mark.parametrize("command", ["run --headless", "export m.png", "survey --rounds 1"])
def test_every_command_keeps_to_the_builds_largest_size(labyrinth, command):
    assert "from 2 to 50" in labyrinth(f"{command} --size 60 {written('largest_size = 50')}").refusal


def test_a_text_that_the_font_lacks_is_refused(labyrinth):
    assert (
        "U+041B"
        in labyrinth("run --headless --size 5 --profile", DATA / "faults/profiles/cyrillic.toml").refusal
    )


def test_ansi_cs_rand_gives_the_numbers_of_the_standards_sample():
    profile = Profile(seed=1, multiplier=1103515245, increment=12345, modulus=2**32, rnd_bits="16 to 30")
    seed = profile.first_seed()
    assert [Rnd(seed) * 32768 for _ in range(5)] == [16838, 5758, 10113, 17515, 31051]


def test_results_name_the_ports_version_and_the_profile(labyrinth):
    profile = written('number_is = "one wall"')
    (result,) = labyrinth(f"run --headless --json --size 5 --trace t {profile}").json
    (figures,) = labyrinth(f"survey --json --size 5 --rounds 2 {profile}").json
    head = json.loads(Path("t").read_text().splitlines()[0])
    rests_on = {"port_version": VERSION, "profile": "p.toml", "profile_keys": {"number_is": "one wall"}}
    assert [{key: each[key] for key in rests_on} for each in (result, figures, head)] == [rests_on] * 3
    last = labyrinth(f"survey --size 5 --rounds 2 {profile}").out.strip().splitlines()[-1]
    assert (VERSION in last, "p.toml" in last) == (True, True)
