"""The keys that work a search, and what it leaves on the screen."""

import random
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.mazes import Source, solve
from labyrinth_app.messages import LANGUAGES, messages
from labyrinth_app.original import Draw_Stretch, Inside, Labyrinth
from labyrinth_app.view.layout import demo_arena, demo_screen
from labyrinth_app.view.searching import Stretches
from riscos_compat import Key, Machine
from riscos_compat.hosts import Scripted
from riscos_compat.xlib import Seed
from support import ROOT, rgb
from support.mazes import random_maze


def test_space_pauses_and_right_steps(labyrinth):
    host = Scripted(" ", 30, Key.RIGHT, Key.RIGHT, 30, Key.RIGHT, 1, Key.ESCAPE, 1)
    (result,) = labyrinth("--json --size 20", host=host).json
    assert (result["outcome"], result["visited"], "Paused." in host.printed) == ("escape", 5, True)


def test_a_pause_leaves_no_mark_and_a_late_step_is_no_answer(labyrinth):
    host = Scripted(1, " ", 1, " ", 1, [Key.RIGHT] * 400, 1)
    labyrinth("--size 20 --screenshot s.png", host=host)
    assert host.ran_out
    assert np.array_equal(rgb("s.png"), rgb(ROOT / "tests/golden/size-20.png"))


@pytest.mark.parametrize(
    ("speed", "keys", "seconds"),
    [("10", "++", 5.2), ("40", "-", 10.4), ("0.01", "+" * 10, 20.3), ("arm2", "---", 1)],
)
def test_plus_and_minus_double_and_halve_the_speed_of_208_moves(labyrinth, speed, keys, seconds):
    host, rung = Scripted(keys, 60), []
    host.bell = lambda: rung.append(host.now)
    labyrinth(f"--size 20 --speed {speed}", host=host)
    assert seconds < rung[0] < seconds + 0.6


@pytest.mark.parametrize("maze", ["original", "kruskal"])
def test_escape_acts_at_once_however_slow_the_search(labyrinth, maze):
    (result,) = labyrinth(
        f"--json --size 9 --speed 0.01 --maze {maze}", host=Scripted(5, Key.ESCAPE, 0.05)
    ).json
    assert result["outcome"] == "escape"


def test_the_program_with_its_own_procedures_is_the_demo():
    with Machine(host=Scripted("20\r", 5)) as machine:
        Labyrinth(demo_screen(machine.vdu.mode, "desktop", "en", Source()), Seed(1))
    assert np.array_equal(machine.vdu.palette[0][machine.vdu.pixels], rgb(ROOT / "tests/golden/size-20.png"))


def test_a_spool_takes_the_whole_screen_before_it_clears_it(labyrinth, tmp_path):
    labyrinth("--headless --size 2 --spool s")
    assert b"\x1a\x11\x07\x11\x80\x0c" in (tmp_path / "s").read_bytes()


def test_a_trail_that_crosses_itself_is_dark_just_where_it_stands():
    def dark():
        """The cells and the stretches whose middle is dark blue."""
        places = {(a, b) for _, *move in trace.moves for a in move for b in move if {a, b}.isdisjoint(ends)}
        return {
            (a, b) for a, b in places if colour(np.add(Inside(grid, a, 0.4), Inside(grid, b, 0.4)) // 2) == 8
        }

    def colour(corners):
        return machine.vdu.colour_at(*(corners[:2] + corners[2:]) // 2)

    def standing(cells):
        pairs = [*pairwise(cells), *pairwise(cells[::-1]), *zip(cells, cells, strict=True)]
        return {pair for pair in pairs if ends.isdisjoint(pair)}

    rng = random.Random(5)
    for maze in filter(lambda maze: maze.size in (4, 5), (random_maze(rng) for _ in range(60))):
        trace, ends = solve(maze, "by-direction"), {maze.start, maze.goal}
        with Machine(headless=True) as machine:
            grid = demo_arena(machine.vdu.mode, "desktop").grid(maze.size)
            trail = Stretches(partial(Draw_Stretch, grid, maze.to_pascal()))
            for number, move in enumerate(trace.moves, 1):
                trail.show(move)
                assert dark() == standing(trace.step(number).trail)
            trail.finish(trace)
            assert dark() == standing(trace.path or [])


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_only_keys_that_english_has(language):
    assert {name: list(texts) for name, texts in messages(language).items() if name != "wimp"} == {
        name: list(texts) for name, texts in messages("en").items() if name != "wimp"
    }


def test_a_step_during_a_search_goes_on_from_where_it_is(labyrinth):
    def moves_made(*keys):
        labyrinth("--size 20 --speed 10 --trace t", host=Scripted(2, keys, 0.5, Key.ESCAPE, 0.1))
        return len(Path("t").read_text().splitlines())

    assert moves_made(Key.RIGHT, Key.RIGHT) == moves_made(" ") + 2 > 15
