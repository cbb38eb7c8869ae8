"""A curator's Pascal programs in the exhibit."""

from pathlib import Path
from shutil import copy

import numpy as np
import pytest

from labyrinth_app.exhibit.screen.canvas import LARGE, WIDE
from labyrinth_app.mazes import Profile, save_profile
from riscos_compat import Key
from support import DATA, rgb
from support.lettering import WHITE, find, has_heading
from support.visitor import Visitor

LIKELY = DATA / "likely-sources"
THEIRS = """
[programs.theirs]
source = "10.pas"
profile = "p.json"
title.en = "As it was found"
title.de = "Wie gefunden"
"""


@pytest.fixture
def settings(labyrinth):
    copy(LIKELY / "10.pas", "10.pas")
    save_profile(Profile(multiplier=31415821, increment=1, modulus=10**8), "p.json")
    return lambda text: Path("c.toml").write_text(text)


def test_it_has_the_whole_screen_and_its_last_picture_stays(labyrinth, settings):
    settings(f'scenes = "theirs"\n{THEIRS}answers = [20, "y", "n"]\nseconds = 40')
    for options in "", "--duration 39":
        assert labyrinth(f"exhibit --config c.toml --headless --screenshot s.png {options}") == (0, "", "")
        assert np.array_equal(rgb("s.png"), rgb(LIKELY / "10-second.png"))
    labyrinth("exhibit --config c.toml --headless --screenshot s.png --duration 41")
    assert find(rgb("s.png"), "As it was found", WHITE, WIDE)


@pytest.mark.parametrize(
    ("body", "errors"),
    [
        ("while true do", 0),
        (
            "write(chr(22), chr(2), chr(21), chr(25)); Hourglass_On; write(1 div (1 - 1))",
            1,
        ),
    ],
)
def test_nothing_that_it_does_stops_or_spoils_the_show(labyrinth, body, errors):
    Path("p.pas").write_text(f"program p; import procedure Hourglass_On; begin {body} end.")
    Path("c.toml").write_text(
        'scenes = ["p", "p", "explain"]\nprograms.p = { source = "p.pas", seconds = 1 }'
    )
    outcome = labyrinth("exhibit --config c.toml --headless --screenshot s.png --duration 3")
    assert (outcome.status, outcome.err.count("\n"), has_heading(rgb("s.png"), "explain")) == (
        0,
        errors,
        True,
    )


def test_the_check_names_every_fault_and_the_sources_by_line(labyrinth):
    Path("p.pas").write_text("program p;\nbegin\n  x := 1\nend.")
    Path("c.toml").write_text(
        '[programs]\np = { source = "p.pas", seconds = 0, menu = 3 }\nq = {}\ndemo.source = "p.pas"'
    )
    faults = labyrinth("exhibit --check --config c.toml").refusals
    causes = "p.pas: line 3", "p.seconds", "p.menu", 'q has no "source"', 'scene "demo" already'
    assert [sum(cause in fault for fault in faults) for cause in causes] == [1] * len(faults)


@pytest.mark.parametrize("kind", ["touch", "keyboard"])
def test_a_visitor_runs_it_from_the_keypad(labyrinth, settings, kind):
    def by_touch(visitor):
        yield visitor.click_on("As it was found", LARGE), 1
        for digit in "2", "0", "OK":
            yield visitor.click_on(digit, LARGE, right_of=420), 0.1
        yield 9
        yield visitor.click_on("Yes", right_of=420), 3.5
        screens.append(visitor.sees)
        yield 5
        yield visitor.click_on("Menu", right_of=420), 1

    def by_keys(visitor):
        yield "3", 1, "2", 0.1, "0", 0.1, Key.RETURN, 9, "y", 3.5
        screens.append(visitor.sees)
        yield Key.ESCAPE, 1

    def visit(visitor):
        yield 1, "x", 1
        yield from (by_touch if kind == "touch" else by_keys)(visitor)
        screens.append(visitor.sees)

    screens = []
    settings(f'input = "{kind}"\n{THEIRS}menu = true')
    assert labyrinth("exhibit --config c.toml", host=Visitor(visit)) == (0, "", "")
    labyrinth("pascal 10.pas --headless --profile p.json --screenshot s.png", stdin="20\ny\n")
    second_maze, menu = screens
    assert (np.array_equal(second_maze, rgb("s.png")), has_heading(menu, "menu")) == (True, True)
