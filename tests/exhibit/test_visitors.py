"""What visitors can do in the exhibit, against virtual time."""

import random
from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.exhibit import menu
from labyrinth_app.exhibit.canvas import LARGE
from labyrinth_app.exhibit.playlist import Playlists
from labyrinth_app.mazes import shortest_path
from riscos_compat import Button, ButtonDown, Key, KeyDown, Motion
from support.lettering import WHITE, WORDS, find, has_count, has_heading, is_attracting
from support.visitor import Visitor, arrows_along

EN = WORDS["en"]
FIRST_WALK = Playlists({"walk": [12]}).pick("walk").maze  # 12 steps at best, and 18 for the 1995 search


@pytest.fixture
def visit(labyrinth):
    """As a decorator, runs a visit to its end."""

    def run(steps):
        visitor = Visitor(steps)
        assert labyrinth("exhibit", host=visitor) == (0, "", "")
        assert visitor.ran_out

    return run


def middle_of(cell):
    """At size 12."""
    return 11 + 33 * cell[0] + 16, 444 - 33 * cell[1] - 16


@pytest.mark.parametrize(
    "event", ["x", " ", Key.ESCAPE, KeyDown(Key.SHIFT), Key.F1, Key.UP, ButtonDown(Button.ADJUST, 300, 100)]
)
def test_any_key_or_click_opens_the_menu_and_does_no_more(visit, event):
    @visit
    def _(visitor):
        yield from (1, Motion(5, 5), 0.1)
        assert is_attracting(visitor.sees)
        yield from (event, 1)
        assert has_heading(visitor.sees, "menu")


def test_the_1995_program_with_a_mouse_alone(visit):
    @visit
    def _(visitor):
        yield ButtonDown(Button.SELECT, 0, 0)
        yield from (visitor.click_on(EN["run_program"], LARGE), 0.1)
        for label in "29":
            yield visitor.click_on(f" {label} ", LARGE)
        yield visitor.click_on("Del")
        yield visitor.click_on(" 0 ", LARGE)
        yield from (visitor.click_on("OK", LARGE), 1)
        yield from (visitor.click_on(EN["pause"]), 30)
        yield from (visitor.click_on(EN["step"]), 1)
        yield from (visitor.click_on(EN["resume"]), 15)
        assert "Path found. Length: 35, cells visited: 122." in visitor.printed
        yield from (visitor.click_on(EN["another"]), 0.1)
        assert has_count(visitor.sees, "seed", 22267)
        yield from (visitor.click_on(EN["stop"]), 1)
        assert "stopped by Escape" in visitor.printed
        yield from (visitor.click_on(EN["to_menu"]), 0.1)
        yield from (visitor.click_on(EN["watch"], LARGE), 0.1)
        assert is_attracting(visitor.sees)


def test_space_pauses_and_an_arrow_then_steps(visit):
    @visit
    def _(visitor):
        yield from ("x", Key.RETURN, 0.1, "2", "0", Key.RETURN, " ", 20)
        assert has_count(visitor.sees, "visited", 2)
        yield from (Key.LEFT, 1, Key.UP, 1, "x", 1)
        assert has_count(visitor.sees, "visited", 4)
        yield from (" ", 15, Key.RIGHT, " ", 1)  # too late, but not taken for a no
        assert has_count(visitor.sees, "visited", 122)
        yield from ("n", 0.1)
        assert has_heading(visitor.sees, "menu")


@pytest.mark.parametrize(
    ("detours", "judgement"), [(0, "Perfect!"), (1, "Well done!"), (3, "A draw"), (4, "You made")]
)
def test_a_walk_by_arrow_keys_is_set_against_both_searches(visit, detours, judgement):
    path = shortest_path(FIRST_WALK)

    @visit
    def _(visitor):
        yield from ("x", Key.DOWN, Key.RETURN)
        yield from arrows_along(path[:2] * detours + path)
        assert find(visitor.sees, judgement)
        assert has_count(visitor.sees, "your_steps", 12 + 2 * detours)
        assert has_count(visitor.sees, "length_1995", 18)
        assert find(visitor.sees[:, 500:], "12", (0, 0x44, 0x99), LARGE)
        assert {8, 14, 15} < set(np.unique(visitor.display.vdu.pixels[40:450, :420]))
        assert visitor.bells == 1


@pytest.mark.parametrize(
    "point_at", [lambda x, y: ButtonDown(Button.SELECT, x, y), lambda x, y: Motion(x, y, dragging=True)]
)
def test_a_walk_by_clicks_or_by_dragging(visit, point_at):
    @visit
    def _(visitor):
        yield from ("x", "2")
        for cell in shortest_path(FIRST_WALK)[::2]:
            yield from (point_at(*middle_of(cell)), 0.2)
        assert find(visitor.sees, "Perfect!")
        yield visitor.click_on(EN["walk_again"])
        assert has_heading(visitor.sees, "walk")
        assert not find(visitor.sees, "Seed 33207", WHITE)


def test_a_click_on_the_goal_does_not_solve_the_maze(visit):
    @visit
    def _(visitor):
        yield from ("x", "2", ButtonDown(Button.SELECT, *middle_of(FIRST_WALK.goal)), 3)
        assert has_heading(visitor.sees, "walk")


@pytest.mark.parametrize("keys", ["", "1", "120\r ", "14\r", "2", "2\r", "4"])
def test_the_idle_time_brings_back_the_loop_and_the_language(visit, keys):
    @visit
    def _(visitor):
        yield from ("x", "3", *keys, 59.8)
        assert not is_attracting(visitor.sees)
        assert is_attracting(visitor.sees, "de") == (keys == "4")
        yield 0.4
        assert is_attracting(visitor.sees)


def test_a_failing_visitor_screen_is_logged_and_the_loop_returns(labyrinth, monkeypatch):
    monkeypatch.setattr(menu, "walk", lambda stage: 1 / 0)

    def steps(visitor):
        yield from ("x", "2", 0.1)
        assert is_attracting(visitor.sees)

    status, _, err = labyrinth("exhibit", host=Visitor(steps))
    assert (status, len(err.splitlines())) == (0, 1)
    assert "ZeroDivisionError" in err


def test_a_monkey_cannot_end_it(visit):
    chance = random.Random(1995)
    keys = [*list(Key)[:16], KeyDown(Key.SHIFT), *"\x15\r\r\r   yyn112234567890qß€漢"]
    keys += [Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT] * 2

    @visit
    def _(visitor):
        for _ in range(20_000):
            if chance.random() < 0.6:
                yield chance.choice(keys)
            else:
                x, y = chance.randrange(640), chance.randrange(480)
                yield ButtonDown(chance.choice(list(Button)), x, y)
                yield Motion(y, x * 3 // 4, dragging=chance.random() < 0.3)
            if chance.random() < 0.01:
                yield chance.random()
        yield 60.1
        assert is_attracting(visitor.sees)
        assert all(text in visitor.printed for text in ("Path found", "Weg gefunden", "Escape", "must be"))

    assert not list(Path().iterdir())
