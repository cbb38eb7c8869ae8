"""`labyrinth run` from end to end, against virtual time."""

from importlib.metadata import version
from textwrap import wrap
from traceback import walk_stack

import numpy as np
import pytest
from PIL import Image

from labyrinth_app.mazes import Profile, Source, save_profile
from labyrinth_app.messages import LANGUAGES, messages
from labyrinth_app.view.layout import demo_screen
from riscos_compat import Button, ButtonDown, Key
from riscos_compat.hosts import Scripted
from riscos_compat.vdu import GLYPHS, MODES
from support import rgb

KEYS = ("seed", "start", "goal", "outcome", "visited", "max_depth", "path_length", "shortest_length")
# By size and round, from a model that is independent of this code.
TABLE = {
    (20, 1): (49631, [6, 19], [6, 6], "found", 122, 41, 35, 35),
    (20, 2): (22267, [19, 18], [14, 17], "found", 13, 13, 12, 12),
    (30, 1): (49631, [25, 2], [18, 20], "no-path", 1, 1, None, None),
    (30, 2): (44919, [18, 22], [5, 10], "found", 131, 58, 47, 39),
    (100, 1): (49631, [40, 9], [44, 46], "found", 5710, 1092, 107, 83),
    (100, 3): (36183, [65, 31], [38, 37], "no-path", 8176, 1290, None, None),
}


@pytest.mark.parametrize(("size", "number"), TABLE)
def test_the_sequence_of_mazes(labyrinth, size, number):
    result = labyrinth(f"run --headless --json --size {size} --rounds {number}").json[-1]
    constant = {"round": number, "size": size, "maze": "original", "solver": "possible"}
    constant |= {"port_version": version("labyrinth-riscos"), "profile": None, "profile_keys": None}
    assert result == constant | dict(zip(KEYS, TABLE[size, number], strict=True))


def test_a_rounds_seed_makes_its_maze_the_first(labyrinth):
    third = labyrinth("--headless --json --size 9 --rounds 3").json[-1]
    assert labyrinth(f"--headless --json --size 9 --seed {third['seed']}").json == [third | {"round": 1}]


@pytest.mark.parametrize("answer", [" 12 ", "012", "+12", "12\r"])
def test_spellings_of_a_size(labyrinth, answer):
    assert labyrinth("--headless --json", stdin=answer + "\n").json[0]["size"] == 12


@pytest.mark.parametrize("answer", ["", "1", "101", "-5", "2.5", "ten", "1_0", "²", "\x16\x00", "9" * 5000])
def test_a_bad_size_gets_a_sentence_and_the_question_again(labyrinth, answer):
    outcome = labyrinth("--headless --json", stdin=answer + "\n7\n")
    assert outcome.err.count("(2 to 100)?") == 2
    assert "must be a whole number from 2 to 100" in outcome.err
    assert outcome.json[0]["size"] == 7


def test_when_input_ends_the_size_is_20_and_the_answer_no(labyrinth):
    assert [result["size"] for result in labyrinth("--headless --json").json] == [20]


def test_the_dialogue_is_on_stdout(labyrinth):
    outcome = labyrinth("--headless --language de", stdin="5\nY\nn\ny\n")
    assert (outcome.out.count("Noch ein Labyrinth?"), outcome.err) == (2, "")


def test_the_bell_rings_only_for_a_path(labyrinth):
    outcomes = labyrinth("--json --size 30 --rounds 2", host=(host := Scripted(30))).json
    assert ([result["outcome"] for result in outcomes], host.bells) == (["no-path", "found"], 1)


def test_escape_stops_the_search_and_then_the_program(labyrinth):
    host = Scripted(2, Key.ESCAPE, 1, Key.ESCAPE, 1)
    (result,) = labyrinth("--json --size 20", host=host).json
    assert (result["outcome"], result["path_length"]) == ("escape", None)
    assert "Another maze?" in host.printed
    assert not host.ran_out


def test_escape_at_the_size_prompt_ends_the_program(labyrinth):
    assert labyrinth("--json", host=(host := Scripted("2", Key.ESCAPE, 1))) == (0, "", "")
    assert not host.ran_out


def test_the_last_round_stays_up_until_a_click(labyrinth):
    labyrinth("--size 4 --rounds 1", host=(host := Scripted(60, ButtonDown(Button.SELECT, 0, 0), 1)))
    assert 60 < host.now < 61


def test_closing_the_window_1000_calls_deep(labyrinth):
    def close_when_deep():
        while sum(1 for _ in walk_stack(None)) < 1000:
            yield 0

    host = Scripted(close_when_deep())
    assert labyrinth("--json --size 100 --screenshot s.png", host=host) == (0, "", "")
    assert rgb("s.png").shape == (480, 640, 3)


def test_the_hourglass_counts_while_the_field_is_made(labyrinth):
    shapes = []
    host = Scripted(1.5, lambda: shapes.append(host.display.look(host.now).pointer[0].rgba.shape))
    labyrinth("--size 100", host=host)
    assert shapes == [(30, 24)]


def test_a_limit_of_1200_first_strikes_in_round_3(labyrinth):
    results = labyrinth("--headless --json --size 100 --rounds 3 --stack-limit 1200").json
    assert [result["outcome"] for result in results] == ["found", "no-path", "stack-overflow"]
    assert results[2]["max_depth"] == 1201


def test_the_crash_freezes_the_hourglass_until_escape(labyrinth):
    pictures = []

    def photograph():
        pictures.append(host.picture())

    host = Scripted(3, photograph, 0.2, photograph, "y", 5, Key.ESCAPE, 1)
    (result,) = labyrinth("--json --size 20 --stack-limit 5", host=host).json
    assert np.array_equal(*pictures)
    assert (result["outcome"], host.printed.count("Another maze?")) == ("stack-overflow", 1)


@pytest.mark.parametrize(
    ("speed", "least", "most"), [("", 5, 6), ("--speed 10", 20, 22), ("--speed arm2", 0.2, 0.6)]
)
def test_the_208_moves_of_the_first_maze_take_their_time(labyrinth, speed, least, most):
    host = Scripted(60)
    host.bell = lambda: rung.append(host.now)
    rung = []
    labyrinth(f"--size 20 {speed}", host=host)
    assert least < rung[0] < most


@pytest.mark.parametrize("mode", [13, 15, 28])
@pytest.mark.parametrize("palette", ["desktop", "bbc"])
def test_256_colour_modes_show_the_nearest_colours(labyrinth, mode, palette):
    shown = {}
    for each in 27, mode:
        labyrinth(f"--headless --size 20 --mode {each} --palette {palette} --screenshot s.png")
        with Image.open("s.png") as image:
            offered = np.reshape(image.getpalette(), (-1, 3))
            shown[each] = {tuple(offered[value]) for value in np.unique(image)}
    assert len(shown[27]) == 6
    assert shown[mode] == {
        tuple(offered[np.square(offered - wanted).sum(axis=1).argmin()]) for wanted in shown[27]
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_font_has_every_character_of_the_wording(language):
    assert set(map(ord, "".join(messages(language)["demo"].values()))) <= set(GLYPHS)


@pytest.mark.parametrize("mode", [2, 13, 12])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_result_scrolls_the_screen(mode, language):
    screen = demo_screen(MODES[mode], "desktop", language, Source("kruskal"))
    words = screen.words
    for key in "found", "no-path", "often_no_path", "escape", "stack-overflow", "loop", "paused":
        texts = words[key].format(length=19999, visited=10000, depth=10000), words["ask_another"]
        assert (
            screen.resultRow + sum(len(wrap(text, screen.columns - 1)) for text in texts) < MODES[mode].rows
        )


def test_a_font_file_replaces_the_glyphs(labyrinth, tmp_path):
    (tmp_path / "font").write_bytes(bytes([23, ord("M")]) + b"\xff" * 8)
    labyrinth("--headless --size 2 --font font --screenshot s.png")
    assert not rgb("s.png")[:8, :8].any()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--size 101", "from 2 to 100"),
        ("--rounds 0", "1 or more"),
        ("--seed 65536", "65535"),
        ("--speed nan", "arm2"),
        ("--mode 0", "only 2 colours; the demo works in modes 2, 9, 10, 12"),
        ("--mode 32", "no screen mode 32"),
        ("--mode 2 --size 50", "sizes 2 to 38"),
        ("--screenshot s.jpg", ".png"),
        ("--screenshot nowhere/s.png", "cannot write nowhere"),
        ("--font missing", "missing"),
        (f"--font {__file__}", "VDU 23"),
        ("--colour", "--colour"),
    ],
)
def test_bad_options_get_one_line(labyrinth, options, cause):
    assert cause in labyrinth(f"run --headless {options}").refusal


@pytest.mark.parametrize(("option", "is_silent"), [("", False), ("--mute", True)])
def test_mute_opens_the_window_without_sound(labyrinth, monkeypatch, option, is_silent):
    volumes = []
    monkeypatch.setattr(
        "labyrinth_app.cli.session.open_window",
        lambda mode, window: volumes.append(window.volume) or Scripted(),
    )
    labyrinth(f"run {option}")
    assert (volumes == [0]) == is_silent


def test_a_survey_says_when_the_generator_has_come_round(labyrinth):
    save_profile(Profile(seed=1, multiplier=5, increment=1, modulus=16), "p.json")
    assert "different)" in labyrinth("survey --size 3 --rounds 40 --profile p.json").out
    assert "different)" not in labyrinth("survey --size 3 --rounds 40").out


def test_an_unknown_option_points_to_the_help_of_its_own_command(labyrinth):
    assert "`labyrinth survey --help`" in labyrinth("survey --size 5 --colour red").refusal
