"""What visitors can do in the exhibit, against virtual time."""

from pathlib import Path

import numpy as np
import pytest

from labyrinth_app.exhibit.controls import ARROWS
from labyrinth_app.exhibit.scenes.catalogue import SCENES
from labyrinth_app.exhibit.screen.canvas import LARGE, Style
from labyrinth_app.exhibit.visitor import menu
from labyrinth_app.mazes import shortest_path
from riscos_compat import Button, ButtonDown, Key, KeyDown, KeyUp, Motion
from riscos_compat.hosts import click, press
from riscos_compat.pen import Colour
from support.lettering import NAVY, WHITE, WORDS, find, has_count, has_heading, is_attracting
from support.monkeys import random_visit
from support.picks import first_pick
from support.screens import other_search
from support.visitor import Visitor, arrows_along, middle_of

EN = WORDS["en"]
MAZES = {level: first_pick(f"level_{level}").maze for level in (1, 2, 3)}
PATHS = {level: shortest_path(maze) for level, maze in MAZES.items()}
THEIRS = {
    level: len(other_search(maze, "longer, x on ties", "first axis", "right", "up"))
    for level, maze in MAZES.items()
}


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


@pytest.mark.parametrize("scene", SCENES)
def test_a_key_opens_the_menu_from_the_middle_of_any_scene(visit, scene):
    Path("c.toml").write_text(f'scenes = "{scene}"')

    @visit
    def _(visitor):
        yield 1
        assert not has_heading(visitor.sees, "menu")
        yield from ("x", 0.1)
        assert has_heading(visitor.sees, "menu")


def test_every_screen_by_touch_alone(visit):
    Path("c.toml").write_text('input = "touch"')

    @visit
    def _(visitor):
        def touch(key, style=LARGE, language="en"):
            yield visitor.click_on(WORDS[language].get(key, key), style)
            yield 0.5
            assert np.array_equal(visitor.picture()[40:, 420:], visitor.sees[40:, 420:])  # no pointer
            assert not find(visitor.sees, "Esc", (0x55, 0x55, 0x55))

        small = Style(1, 2)
        yield from (
            click(0, 0),
            0.1,
            touch("run_program"),
            touch(" 2 "),
            touch(" 9 "),
            touch("delete", small),
        )
        yield from (touch(" 0 "), touch("ok"), 1, touch("pause", small), 30, touch("step", small))
        yield from (touch("back", small), touch("resume", small), 15)
        assert "Path found. Length: 35, cells visited: 122." in visitor.printed
        yield touch("another", small)
        assert has_count(visitor.sees, "seed", 22267)
        yield from (15, touch("another", small), 1, touch("stop", small))
        yield touch("to_menu", small)
        assert ("Search stopped. Cells" in visitor.printed, "SELECT" in visitor.printed) == (True, False)
        for level, path in PATHS.items():
            yield from (touch("run_walk"), touch(f"level_{level}"))
            yield [[click(*middle_of(cell, MAZES[level].size)), 0.1] for cell in path[1:]]
            yield 3
            assert find(visitor.sees, "Perfect!")
            yield from (touch("walk_again", small), touch("give_up", small), touch("to_menu", small))
        yield from (touch("run_walk"), touch("leave_levels"), touch("Deutsch"), touch("watch", language="de"))
        assert is_attracting(visitor.sees, "de", "invitation_touch")


@pytest.mark.parametrize(
    "keys", [[Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT, Key.RETURN], ["r", "g", "f", "d", Key.CTRL]]
)
def test_every_screen_by_stick_alone(visit, keys):
    Path("c.toml").write_text(
        'input = "stick"\n[keys]\nup = "R"\nright = "g"\ndown = ["f"]\nleft = "d"\nbutton = "ctrl"'
    )

    def stick(moves):
        return [[press(keys["urdl.".index(move)], 0.05), 0.5 if move == "." else 0.05] for move in moves]

    @visit
    def _(visitor):
        yield from (stick(".."), 0.2)
        assert has_heading(visitor.sees, "program")
        yield stick("ddd." + "l." + "ruuu." + "ddd." + "r.")  # 0, rub it out, 2, 0, OK
        yield from (1, stick("rl."), 15)
        assert "Path found. Length: 35, cells visited: 122." in visitor.printed
        yield from (stick("."), 15, stick(".d."), 0.2, stick("d."))  # two more, stop the second, and leave
        assert "Search stopped." in visitor.printed
        assert has_heading(visitor.sees, "menu")
        yield stick(".u.")
        assert has_heading(visitor.sees, "menu")
        yield stick("d")
        for level, path in PATHS.items():
            yield stick("." + "d" * (level - 1) + ".")
            yield stick("urdl"[ARROWS.index(each)] for each in arrows_along(path))
            yield 3
            assert find(visitor.sees, "Perfect!")
            yield stick("..d.")
        yield stick(".u.d.d.")
        assert is_attracting(visitor.sees, "de", "invitation_stick")


def test_left_steps_back_to_the_very_pixels(visit):
    @visit
    def _(visitor):
        yield from ("x", Key.RETURN, 0.1, "2", "0", Key.RETURN, " ", 20)
        assert has_count(visitor.sees, "visited", 1)
        seen = []
        for _ in range(60):
            seen.append(visitor.sees)
            yield from (Key.RIGHT, 0.02)
        assert has_count(visitor.sees, "visited", 48)
        for picture in reversed(seen):
            yield from (Key.LEFT, 0.02)
            assert np.array_equal(visitor.sees, picture)
        yield from (" ", 15, Key.RIGHT, " ", 1)  # too late, but not taken for a no
        assert has_count(visitor.sees, "visited", 122)
        finished = visitor.sees
        yield from (Key.LEFT, Key.LEFT, 0.1)
        assert (has_count(visitor.sees, "length", 33), find(visitor.sees, EN["found"], WHITE)) == (True, None)
        yield from (Key.RIGHT, Key.RIGHT, 0.1)
        assert np.array_equal(visitor.sees, finished)
        yield from ("n", 0.1)
        assert has_heading(visitor.sees, "menu")


@pytest.mark.parametrize(("more", "judgement"), [(-2, "Well done!"), (0, "A draw"), (2, "You made")])
def test_both_racers_count_every_step(visit, more, judgement):
    path, theirs = PATHS[1], THEIRS[1]

    @visit
    def _(visitor):
        yield from ("x", "2", "1")
        yield from arrows_along(path[:2] * ((theirs + more - len(path) + 1) // 2) + path)
        assert bool(find(visitor.sees, EN["won"], style=Style(3, 5))) == (more < 0)
        yield 3
        assert find(visitor.sees, judgement)
        assert has_count(visitor.sees, "your_steps", theirs + more)
        assert has_count(visitor.sees, "length_1995", theirs)
        yield from (Key.ESCAPE, 0.1)
        assert has_heading(visitor.sees, "menu")
        yield from ("2", 0.1)
        best = find(visitor.sees, "Best today: won by 2", NAVY)
        assert bool(best) == (more < 0)
        assert not best or best[1] == find(visitor.sees, EN["level_1_help"], (0x55, 0x55, 0x55))[1]

    @visit
    def _after_a_restart(visitor):
        yield from ("x", "2", 0.1)
        assert bool(find(visitor.sees, "Best today: won by 2", NAVY)) == (more < 0)


def test_in_the_dark_only_the_cells_that_were_visited_show(visit):
    @visit
    def _(visitor):
        yield from ("x", "2", "3", *arrows_along(PATHS[3][:4]), 0.1)
        board = visitor.display.vdu.pixels[52:440, 16:404]
        cells = {(x, y) for x in range(12) for y in range(12)}
        assert {cell for cell in cells if visitor.display.vdu.pixels[middle_of(cell)[::-1]] != 3} == set(
            PATHS[3][:4]
        )
        assert (np.isin(board, (11, 14)).any(), (board == 7).sum() < 4 * 3 * 4 * 37 + 250) == (False, True)


def test_a_click_on_the_goal_does_not_solve_the_maze(visit):
    @visit
    def _(visitor):
        yield from ("x", "2", 0.5, "2", ButtonDown(Button.SELECT, *middle_of(MAZES[2].goal)), 3)
        assert has_heading(visitor.sees, "walk")


@pytest.mark.parametrize("keys", ["", "1", "120\r ", "14\r", "2", "21", "23\r"])
def test_the_idle_time_brings_back_the_loop_and_the_language(visit, keys):
    @visit
    def _(visitor):
        yield from ("x", "3", *keys, 59.8)
        assert not is_attracting(visitor.sees)
        yield 0.4
        assert is_attracting(visitor.sees)


@pytest.mark.parametrize("key", ["1", Key.DOWN])
def test_a_stuck_key_neither_keeps_the_loop_away_nor_hinders_the_next_visitor(visit, key):
    Path("c.toml").write_text("idle_seconds = 8")

    @visit
    def _(visitor):
        yield from (KeyDown(key), [[key, 0.03]] * 250)
        assert is_attracting(visitor.sees)
        yield from (press("x"), key, press("2"), key, 0.1)
        assert has_heading(visitor.sees, "levels")
        yield KeyUp(key)


def test_the_goal_stays_red_when_the_search_has_arrived_first(visit):
    @visit
    def _(visitor):
        yield from ("x", "2", "1", *arrows_along(PATHS[1][:2] * THEIRS[1]), 0.1)
        assert find(visitor.sees, "Walk on!", WHITE)
        x, y = middle_of(MAZES[1].goal, 8)
        cell = visitor.display.vdu.pixels[y - 23 : y + 23, x - 23 : x + 23]
        assert ((cell == Colour.RED).mean() > 0.4, (cell == Colour.ORANGE).mean() > 0.3) == (True, True)


def test_the_size_shows_large_beside_the_keypad_as_it_is_typed(visit):
    @visit
    def _(visitor):
        yield from ("x", Key.RETURN)
        for key, line in (
            ("7", "7"),
            ("5", "75"),
            ("9", "759"),
            (Key.DELETE, "75"),
            ("0", "750"),
            (Key.RETURN, ""),
        ):
            yield from (key, 0.1)
            assert find(visitor.sees[170:222, 420:], f" {line}_ ", NAVY, Style(4, 4))


def test_each_of_several_languages_can_be_chosen_by_its_name(visit):
    for number in range(9):
        Path(f"x{number}.toml").write_text(f'language.name = "Name {number}"\nexhibit.menu = "Menu {number}"')
    own = [f"x{number}.toml" for number in range(9)]
    for offered, name, style, heading in [
        (["en", "de", "fr", "nl"], "Nederlands", LARGE, WORDS["nl"]["menu"]),
        (["en", "de", *own], "Name 8", Style(1, 2), "Menu 8"),
    ]:
        Path("c.toml").write_text(f"languages = {offered}")

        @visit
        def _(visitor, name=name, style=style, heading=heading):
            yield from ("x", "3", 0.1)
            yield from (visitor.click_on(name, style), 0.1)
            assert find(visitor.sees, heading, WHITE, LARGE)


def test_a_pads_button_can_be_named_and_the_others_stay_the_button(visit):
    Path("c.toml").write_text('keys.down = "pad_12"')

    def button(name):
        return KeyDown(name), Key.RETURN, KeyUp(name), 0.5

    @visit
    def _(visitor):
        yield from (button("pad_0"), button("pad_12"), button("pad_3"))
        assert has_heading(visitor.sees, "levels")


def test_one_language_has_no_entry(visit):
    Path("c.toml").write_text('languages = "fr"')

    @visit
    def _(visitor):
        yield from ("x", 0.1)
        assert (
            bool(find(visitor.sees, "3  Regarder seulement", style=LARGE)),
            find(visitor.sees, "4  ", style=LARGE),
        ) == (True, None)


def test_a_failing_visitor_screen_is_logged_and_the_loop_returns(labyrinth, monkeypatch):
    monkeypatch.setattr(menu, "race", lambda stage, level: 1 / 0)

    def steps(visitor):
        yield from ("x", "2", "1", 0.1)
        assert is_attracting(visitor.sees)

    status, _, err = labyrinth("exhibit", host=Visitor(steps))
    assert (status, len(err.splitlines())) == (0, 1)
    assert "ZeroDivisionError" in err


@pytest.mark.parametrize("kind", ["keyboard", "mouse", "touch", "stick"])
def test_a_monkey_cannot_end_it(visit, kind):
    Path("c.toml").write_text(
        f'input = "{kind}"\nlanguages = ["en", "de", "fr", "nl"]\npace = 10\nidle_seconds = 10'
    )

    @visit
    def _(visitor):
        yield from random_visit(kind, 600 if kind in ("keyboard", "stick") else 250)
        yield 10.1
        assert is_attracting(visitor.sees, "en", f"invitation_{kind}")
        assert "(1995)" in visitor.printed  # the program was reached

    assert [path.name for path in Path().iterdir()] == ["c.toml"]
